//! Tests of the two programs as a user runs them, a module a feature.

mod check;
#[cfg(target_os = "linux")]
mod completions;
#[cfg(target_os = "linux")]
mod emulator;
#[cfg(target_os = "linux")]
mod faults;
#[cfg(target_os = "linux")]
mod gradebook;
mod listing;
#[cfg(target_os = "linux")]
mod manual;
mod mistakes;
mod pictures;
mod puzzles;
#[cfg(target_os = "linux")]
mod screen_traces;
mod stack;
#[cfg(target_os = "linux")]
mod terminal;
mod traces;
mod usage;
#[cfg(windows)]
mod windows;

use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::contains;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi-adj");
const PUZZLES: &str = env!("CARGO_BIN_EXE_stack-puzzles");

/// Runs `program` with the words of `arguments`.
fn run(program: &str, arguments: &str, input: impl Into<Vec<u8>>) -> Assert {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .write_stdin(input)
        .timeout(Duration::from_secs(60))
        .assert()
}

/// What a run that succeeds, and says nothing else, prints.
fn output(program: &str, arguments: &str) -> String {
    let done = run(program, arguments, "").success().stderr("");
    String::from_utf8(done.get_output().stdout.clone()).unwrap()
}

fn assert_refused(done: Assert, message: &str) {
    done.code(2).stdout("").stderr(contains(message));
}

/// Runs `script` in an empty folder, with both programs on the path.
#[cfg(target_os = "linux")]
fn shell(script: &str) -> Assert {
    shell_in(tempfile::tempdir().unwrap().path(), script)
}

#[cfg(target_os = "linux")]
fn shell_in(folder: &std::path::Path, script: &str) -> Assert {
    let programs = std::path::Path::new(HANOI).parent().unwrap().display();
    let path = format!("{programs}:{}", std::env::var("PATH").unwrap());
    // Whatever started the tests may ignore some signals.
    let mut bash = Command::new("env");
    bash.args(["--default-signal", "bash", "-o", "pipefail", "-c", script])
        .env("PATH", path)
        .current_dir(folder);
    bash.timeout(Duration::from_secs(300)).assert()
}

/// `text` as PowerShell saves it.
fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}
