//! A grade needs evidence, and its reason says what happened.

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use super::with_a_class;

#[test]
#[ignore = "needs python3"]
fn each_student_has_one_row_which_is_the_worst() {
    let script = "add a 'read n; hanoi-adj $n; exit 3'; add b 'hanoi-adj 1'
        add c 'read n; test $n = 2 && echo AC'; add d 'read n; test $n = 1 && hanoi-adj 1'
        add e 'test $# = 1 && hanoi-adj $1'
        touch class/.DS_Store; grade class 1 2; grade class 2 1; sed 's/,\".*\",/,,/' grades.csv";
    with_a_class(script).stdout(
        "status,file,grade,verdict,moves,stated,disks,reason,lists,n,student\n\
         3,out/1/a.txt,pass,optimal,2,2,yes,,1,1,a\n\
         0,out/2/b.txt,fail,unfinished,2,,yes,,0,2,b\n\
         0,out/2/c.txt,fail,illegal,0,,no,,0,2,c\n\
         1,out/2/d.txt,look,unreadable,,,,,,2,d\n\
         0,out/1/e.txt,pass,optimal,2,2,yes,,1,1,e\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_may_be_right_does_not_fail() {
    let script = r#"title='echo "Moving $1 disks from A to C"'
        steps='hanoi-adj $1 > .moves; read n; exec 3< .moves; while read move <&3; do echo $move'
        add enter "$steps; read key || exit 1; done"
        add enter-quietly "$steps; read key || exit 0; done"
        add enter-with-title "$title; $steps; read key || exit 1; done"
        add enter-before-total 'read n; hanoi-adj $n --no-total; read key && echo Total: 8'
        add file 'hanoi-adj $1 > moves.txt; echo Total moves: 8'
        add file-with-title "$title; hanoi-adj 2 > moves.txt"
        put clears.py 'print("\033[H\033[2J", end=""); import colours'
        add quiet true; add title "$title; exit 1"
        add usage 'echo "usage: hanoi N FROM TO"; echo "as in: hanoi 3 A C"'
        grade class 2; show grade | uniq -c | xargs; show student reason"#;
    let reasons = contains("\nenter-quietly it waits for more input than N")
        .and(contains("\nfile it wrote to moves.txt; it printed no list of moves"))
        .and(contains("\nclears.py ModuleNotFoundError: No module named 'colours'"));
    with_a_class(script).stdout(predicates::str::starts_with("10 look\n").and(reasons));
}

#[test]
#[ignore = "needs python3"]
fn a_mistake_that_was_shown_fails_however_the_program_ends() {
    let script = r"add classic 'printf %s\\n AB AC BC; exit 1'
        add jumps 'touch log; printf %s\\n AC AB CB; exit 1'
        add back 'printf %s\\n AB BA; exit 1'; add early 'hanoi-adj 2 | head -n 3'
        add no-total 'hanoi-adj 2 --no-total; exit 7'
        add wrong-total 'hanoi-adj 2 --no-total; echo Total: 9; kill -SEGV $$'
        grade class 2; show grade verdict | xargs";
    with_a_class(script).stdout(
        "fail unfinished fail illegal fail unfinished fail illegal fail miscounted fail miscounted\n",
    );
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
#[ignore = "needs python3 and cc"]
fn a_reason_begins_with_what_happened() {
    let script = r#"put a.py $'def f(): g()\ndef g(): f() # '$(printf %0500d 0)$'\nf()'
        put b.c $'#warning first\nint main() { return x; }'
        put c.c 'int main() { return *(volatile int *) 0; }'
        put d.c 'int carry(); int main() { return carry(); }'
        add e 'echo "Usage: hanoi 1 2"'; add f 'echo Enter N:; echo oops >&2; exit 1'
        put g.pdf ''; grade class 2; show status reason; cat grades.csv out/2/f.err"#;
    let reasons =
        predicates::str::starts_with("1 RecursionError: maximum recursion depth exceeded")
            .and(contains("\nnot started b.c:2:21: error: "))
            .and(contains("\nSIGSEGV SIGSEGV; it printed nothing\n"))
            .and(contains("undefined reference to `carry'"))
            .and(contains("\n1 oops; it printed no list of moves, and began with: Enter N:\n"))
            .and(contains("\nnot started no source or executable was found in g.pdf\n"))
            .and(contains("; open out/2/f.txt and out/2/f.err"));
    with_a_class(script).stdout(reasons.and(contains("--pegs").not()).and(ends_with("oops\n")));
}

#[test]
#[ignore = "needs python3"]
fn names_and_errors_stay_text() {
    let script = r"add '=é;1' 'echo =1+1 >&2; exit 1'; add $'-\e[2J\n\xff' 'hanoi-adj 2'
        grade class 2; cut -d, -f3,8- grades.csv | tail -n +2";
    with_a_class(script).stdout(
        "pass,,1,2,'-\\x1b[2J\\n\\udcff\n\
         look,\"'=1+1; it printed nothing; open out/2/=é;1.txt and out/2/=é;1.err\",,2,\"'=é;1\"\n",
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
#[ignore = "needs python3"]
fn a_template_drops_no_line_unless_that_is_asked_for() {
    let script = "add a 'hanoi-adj 2'; add b 'hanoi-adj 2 | sed /^move.2/s/move/muve/'
        grade class 2 --template='move {disk} from {from} to {to}'; show grade
        add b 'hanoi-adj 2 | sed 3idebugging'
        grade class 2 --template 'move {disk} from {from} to {to}' --lenient; show grade";
    with_a_class(script).stdout("pass\nlook\npass\npass\n");
}
