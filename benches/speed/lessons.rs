//! The features that teach: arithmetic, the stack, traces and drawings.

use std::path::PathBuf;
use std::{env, fs, io};

use crate::race::{output, race, timed};

const JOBS: [&str; 4] = [
    "stack-puzzles eval <sums",
    "stack-puzzles stack <operations",
    "hanoi-adj 12 --trace -m stack",
    "hanoi-adj 10 --draw",
];

pub fn run() -> io::Result<()> {
    let sum = |n: usize| {
        let [a, b, c] = [10 + n % 89, 100 + n % 887, 100 + n % 797];
        format!("({a} + {b}) * {} - {c} * {a}\n", 10 + n % 83)
    };
    fs::write("sums", (0..200_000).map(sum).collect::<String>())?;
    let operations = |n: usize| format!("push {n}\npush {}\npop\n", n % 1000);
    fs::write("operations", (0..100_000).map(operations).collect::<String>())?;
    let earlier = env::var_os("EARLIER").map(PathBuf::from);
    if let Some(folder) = &earlier {
        for program in ["hanoi-adj", "stack-puzzles"] {
            fs::copy(folder.join(program), format!("old-{program}"))?;
        }
    }
    for job in JOBS {
        let mut lines = Vec::new();
        lines.extend(job.contains("eval").then(|| "bc <sums".to_owned()));
        lines.extend(earlier.as_ref().map(|_| format!("./old-{job}")));
        let (rivals, own) = (lines.len(), format!("./{job}"));
        assert!(lines.iter().all(|rival| without_spaces(rival) == without_spaces(&own)), "{job}");
        lines.push(own);
        race("Milliseconds for a lesson", 21, rivals, lines.iter().map(|it| timed(it)).collect());
    }
    Ok(())
}

/// The output of a command. Releases may differ in the widths of their columns.
fn without_spaces(line: &str) -> String {
    output(line).replace(' ', "")
}
