//! `docs/grade.py`, on classes of model-written programs.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::shell;

/// In `script`, `add NAME CODE` adds a student's shell script to `class`, and `grade` runs the recipe.
fn with_a_class(script: &str) -> Assert {
    let recipe = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/grade.py");
    let add = r#"add() { printf '#!/bin/sh\n%s\n' "$2" > "class/$1"; chmod +x "class/$1"; }"#;
    shell(&format!(
        "mkdir class; {add}; recipe='{recipe}'; grade() {{ python3 \"$recipe\" \"$@\"; }}\n{script}"
    ))
}

#[test]
#[ignore = "needs python3"]
fn each_student_has_one_row_which_is_the_worst() {
    let script = "add a 'read n; hanoi-adj $n; exit 3'; add b 'hanoi-adj 1'
        add c 'read n; test $n = 2 && echo AC'; add d 'read n; test $n = 1 && hanoi-adj 1'
        touch class/.DS_Store; grade class 1 2; grade class 2 1; sed 's/,\".*\",/,,/' grades.csv";
    with_a_class(script).stdout(
        "status,file,grade,verdict,moves,stated,disks,reason,lists,n\n\
         3,out/1/a.txt,pass,optimal,2,2,yes,,1,1\n\
         0,out/2/b.txt,fail,unfinished,2,,yes,,0,2\n\
         0,out/2/c.txt,fail,illegal,0,,no,,0,2\n\
         1,out/2/d.txt,look,unreadable,,,,,,2\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn a_look_says_what_happened_and_which_file_to_open() {
    let script = "add crashes 'echo oops >&2; exit 1'; add '=é;1' 'echo =1+1'; add quiet true
        mkdir class/folder; echo 'int main() {}' > class/main.c
        grade class 2; cat grades.csv out/2/crashes.err";
    let rows = contains(
        "nothing, and it ended with status 1; open out/2/crashes.txt and out/2/crashes.err",
    )
    .and(contains("\n0,\"out/2/=é;1.txt\",look,"))
    .and(contains("it is a folder; open 'class/folder'"))
    .and(contains("compile it, or install what runs it; open 'class/main.c'"))
    .and(contains("\n0,out/2/quiet.txt,fail,"));
    with_a_class(script).stdout(rows.and(ends_with("oops\n")));
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_is_stopped_fails_only_for_a_mistake_that_it_has_shown() {
    let script = r#"add detaches 'hanoi-adj 2; sleep 90 &'; add hangs 'hanoi-adj 2; sleep 90'
        add loops 'yes "$(printf "A->B\nB->A")"'; add slow 'hanoi-adj 2 | head -n 3; sleep 90'
        add talks 'head -c 20000000 /dev/zero >&2; hanoi-adj 2'
        grade class 2 --seconds 3; cut -d, -f1-3 grades.csv; wc -c < out/2/talks.err"#;
    with_a_class(script).stdout(
        "status,file,grade\n0,out/2/detaches.txt,pass\nout of time,out/2/hangs.txt,pass\n\
         too much output,out/2/loops.txt,fail\nout of time,out/2/slow.txt,look\n\
         0,out/2/talks.txt,pass\n100000\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn other_options_go_to_the_checker_and_a_programs_files_go_nowhere() {
    let script = "add a 'touch junk; echo B A; echo C B'
        grade class 1 --no-total --template '{to} {from}'; cut -d, -f3 grades.csv; ls -A . class";
    with_a_class(script).stdout("grade\npass\n.:\nclass\ngrades.csv\nout\n\nclass:\na\n");
}

#[test]
#[ignore = "needs python3, node and java"]
fn it_runs_python_javascript_and_java() {
    let script = r#"echo 'print("左>中 中>右 \nTotal:", 2 * int(input()))' > class/a.py
        echo 'console.log("A>B\nB>C\nTotal: 2")' > class/b.js
        java() { echo "$1 class M { public static void main(String[] a) { System.out.println(\"$2\"); } }"; }
        java '' '左>中\n中>右\nTotal: 2' > class/c.java; java '' 'A>C' > class/d.java
        java 'class Helper {}' 'A>B\nB>C\nTotal: 2' > class/e.java
        LC_ALL=C grade class 1 --seconds 120; cut -d, -f3 grades.csv | xargs"#;
    // Whether the launcher finds a main class below a helper depends on the JDK.
    let grades = contains("grade pass pass pass fail ").and(ends_with("fail\n").not());
    with_a_class(script).stdout(grades);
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
fn a_signal_stops_the_program_and_leaves_the_old_grades() {
    for (signal, code) in [("INT", 130), ("TERM", 143), ("HUP", 129)] {
        let script = format!(
            "add a \"echo \\$\\$ > $PWD/began; exec sleep 900\"; echo old > grades.csv
            python3 \"$recipe\" class 2 --seconds 900 &
            until [ -s began ]; do sleep 0.1; done; kill -{signal} $!; wait $!; echo $?
            cat grades.csv; kill -0 $(cat began) 2> /dev/null && echo still running"
        );
        with_a_class(&script).stdout(format!("{code}\nold\n")).stderr("");
    }
}
