//! What only Windows needs. `.ci/windows` tries the console.

use std::io::Read;
use std::process::{Command, Stdio};

use predicates::str::contains;

use crate::{HANOI, PUZZLES, assert_refused, output, run};

fn in_a_class(program: &str, arguments: &str) -> assert_cmd::assert::Assert {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("out[1]")).unwrap();
    for name in [r"out[1]\ada.txt", r"out[1]\BEN.TXT", r"out[1]\notes.md", "2023"] {
        std::fs::write(folder.path().join(name), output(HANOI, "1")).unwrap();
    }
    assert_cmd::Command::new(program).args(arguments.split(' ')).current_dir(&folder).assert()
}

#[test]
fn wildcards_are_expanded_in_the_names_of_files_and_nowhere_else() {
    let class = in_a_class(HANOI, r"1 --check -f csv out[1]\*.txt").success();
    class.stdout(contains(r"out[1]\BEN.TXT,pass")).stderr("2 lists: 2 pass, 0 fail, 0 look\n");
    assert_refused(in_a_class(HANOI, "1 --check *.csv"), "no file has such a name");
    in_a_class(PUZZLES, "eval 2*3").stdout("6\n");
}

#[test]
fn an_offer_has_the_quotes_of_cmd() {
    run(PUZZLES, "maze", "S&E\n.&.\n...").stderr(contains(r#"--wall "&""#));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let mut command = Command::new(HANOI);
    command.arg("30").stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let done = child.wait_with_output().unwrap();
    assert_eq!((done.status.code(), String::from_utf8_lossy(&done.stderr)), (Some(0), "".into()));
}
