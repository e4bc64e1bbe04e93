//! Advice on a list that needs more than its text: how its program works, and where it comes from.

use std::path::Path;

use crate::Method;
use crate::check::{Outcome, Verdict};

const SOURCE_SUFFIXES: [&str; 18] = [
    "c", "cc", "cpp", "cs", "cxx", "go", "hs", "ipynb", "java", "js", "kt", "mjs", "php", "py",
    "rb", "rs", "sh", "ts",
];

pub fn is_source_code(path: &Path) -> bool {
    let suffix = path.extension().unwrap_or_default();
    SOURCE_SUFFIXES.iter().any(|it| suffix.eq_ignore_ascii_case(it)) && path.is_file()
}

/// The checker's advice is for the output of a recursion. This fits it to the `method` and the file.
pub fn fitted(mut verdict: Verdict, method: Method, path: &Path) -> Verdict {
    if let (Some(mistake), Method::Stack) = (&mut verdict.mistake, method) {
        let advice = "look at when the loop ends, and at the disks that are pushed at first";
        *mistake = mistake.replace(Verdict::BASE_CASE_ADVICE, advice);
    }
    if let Outcome::Unsure { remedy, .. } = &mut verdict.outcome {
        if remedy.contains("--template") && is_source_code(path) {
            *remedy = "look at that line".into();
        }
    }
    verdict
}

pub fn on_source_code(disks: usize) -> String {
    format!(
        "this file may be a program; run it, and pipe what it prints: prog | hanoi-adj {disks} --check"
    )
}

pub fn on_a_silent_pipe(disks: usize) -> String {
    // The `timeout` of Windows only sleeps.
    let program = if cfg!(windows) { "prog" } else { "timeout 5 prog" };
    format!(
        "still waiting for moves. Your program may be stuck. Or it may be asking\n  \
         for N, and its question has gone into the pipe. Press Ctrl-C, and try:\n    \
         echo {disks} | {program} | hanoi-adj {disks} --check"
    )
}
