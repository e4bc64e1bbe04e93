//! Nothing of the teacher's is lost, and the script behaves well in a shell.

use std::os::unix::process::ExitStatusExt;

use predicates::prelude::*;
use predicates::str::contains;
use rustix::process::Signal;

use super::{RECIPE, with_a_class};
use crate::emulator::Terminal;

#[test]
#[ignore = "needs python3"]
fn earlier_results_are_kept_whole_and_stay_private() {
    let script = "add a 'hanoi-adj 1'; grade class 1; echo typed >> grades.csv
        chmod 600 grades.csv; chmod 700 out; rm class/a; add b 'hanoi-adj 2'
        grade class 1; grade class 2; find grades.csv out old-grades -type f ! -name *.err | sort
        tail -n 1 old-grades/1/grades.csv; stat -c %a grades.csv old-grades/*/grades.csv out";
    with_a_class(script)
        .stdout(
            "grades.csv\nold-grades/1/grades.csv\nold-grades/1/out/1/a.txt\n\
             old-grades/2/grades.csv\nold-grades/2/out/1/b.txt\nout/2/b.txt\n\
             typed\n600\n600\n600\n700\n",
        )
        .stderr(contains("note: the earlier results are now in old-grades/2\n"));
}

#[test]
#[ignore = "needs python3"]
fn a_run_that_fails_while_it_moves_the_results_puts_the_old_ones_back() {
    let script = r#"add a true; grade class 1; echo typed > grades.csv
        python3 -c 'import runpy, sys
def refuse(event, names):
    if event == "os.rename" and ".grading-" in str(names[0]) and str(names[1]) == "grades.csv":
        raise PermissionError("refused")
sys.addaudithook(refuse)
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")' "$recipe" class 2
        echo $?; cat grades.csv; ls out"#;
    with_a_class(script).stdout("2\ntyped\n1\n").stderr(contains("error: refused"));
}

#[test]
#[ignore = "needs python3"]
fn its_own_files_are_no_students() {
    let script = r#"add a 'hanoi-adj 1'; cp "$recipe" class; cd class
        for run in 1 2 3; do python3 grade.py . 1; done; show student
        mkdir results; cd results; python3 ../grade.py .. 1; show student"#;
    with_a_class(script).stdout("a\na\n");
}

#[test]
#[ignore = "needs python3"]
fn a_wrong_command_is_one_line_and_loses_nothing() {
    for (command, message) in [
        ("grade class three", "each N must be a whole number"),
        ("grade class 2 1001", "from 0 to 1000"),
        ("grade class 2 --pegs X,Y", "expected three names"),
        ("grade class 2 --pegs X,Y,Z 3", "must come last"),
        ("grade class 2 --format tsv", "must come last"),
        ("grade class 2 --seconds nan", "must be more than 0"),
        ("ln -s class out; grade out 2; code=$?; rm out; (exit $code)", "where the results go"),
        ("grade missing 2", "'missing': No such file or directory"),
        ("mkdir empty; grade empty 2", "there is no program in 'empty'"),
        (
            "mkdir bin; ln -s $(python3 -c 'import sys; print(sys.executable)') bin/python3
          PATH=$PWD/bin grade class 2",
            "hanoi-adj is not on the PATH",
        ),
    ] {
        let script = format!(
            "add a true; echo old > grades.csv; {command}; echo $?; cat grades.csv; test ! -e out"
        );
        let is_one_line = predicate::function(|text: &str| text.lines().count() == 1);
        with_a_class(&script)
            .success()
            .stdout("2\nold\n")
            .stderr(contains(message).and(is_one_line));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_signal_stops_the_program_and_leaves_the_old_results() {
    for (signal, code) in [("INT", 130), ("TERM", 143), ("HUP", 129), ("QUIT", 131)] {
        let script = format!(
            "add a 'echo old'; grade class 2; echo typed > grades.csv; ulimit -c 0
            add a \"echo \\$\\$ > $PWD/began; exec sleep 900\"
            python3 \"$recipe\" class 2 --seconds 900 2> errors &
            until [ -s began ]; do sleep 0.1; done; kill -{signal} $!; wait $!; echo $?
            cat grades.csv out/2/a.txt errors; kill -0 $(cat began) && echo still running; ls -A"
        );
        with_a_class(&script)
            .stdout(format!("{code}\ntyped\nold\nbegan\nclass\nerrors\ngrades.csv\nout\n"));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_pause_holds_the_program_too_and_costs_it_no_time() {
    let script = r#"add a "echo \$\$ > $PWD/began; until [ -e $PWD/go ]; do sleep 0.1; done; hanoi-adj 1"
        set -m; python3 "$recipe" class 1 --seconds 3 & script=$!; set +m
        is_paused() { grep -q 'T (stopped)' /proc/$1/status; }
        until [ -s began ]; do sleep 0.1; done; kill -TSTP $script
        until is_paused $script; do sleep 0.1; done; sleep 4
        is_paused $(cat began) && echo paused; touch go; kill -CONT $script
        until [ -e grades.csv ]; do sleep 0.1; done; show status grade"#;
    with_a_class(script).stdout("paused\n0 pass\n");
}

#[test]
#[ignore = "needs python3"]
fn a_terminal_shows_progress_and_ctrl_c_ends_the_script_by_its_signal() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.py"), "").unwrap();
    std::fs::write(folder.path().join("b.py"), "import time; time.sleep(900)").unwrap();
    let path = std::path::Path::new(crate::HANOI).parent().unwrap().display();
    let path = format!("{path}:{}", std::env::var("PATH").unwrap());
    let mut terminal = Terminal::run("python3", "", |command| {
        command.args([RECIPE, ".", "1", "--seconds", "900"]).env("PATH", path).current_dir(&folder)
    });
    let ended = terminal.expect("2 of 2").press("\x03").end();
    assert_eq!(ended.signal(), Some(Signal::INT.as_raw()));
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
