//! From a file or a folder to a program that runs.

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::with_a_class;

#[test]
#[ignore = "needs python3 and node"]
fn the_program_is_found_among_the_other_files_of_a_folder() {
    let script = r#"right='print("左>中 中>右 \nTotal:", 2 * int(input()))'
        put a/Lab/hanoi.py "import stack; stack.show()"$'\n'"$right"
        put a/Lab/stack.py $'def show(): pass\nif __name__ == "__main__":\n  print("A>C")'
        put a/Lab/unused.py 'class Queue: pass'
        put a/Lab/test_hanoi.py $'import unittest, hanoi\nunittest.main()'
        put a/__MACOSX/Lab/hanoi.py 'print(1)'; put a/env/pyvenv.cfg; put a/env/x.py 'print(1)'
        put a/report.pdf; chmod +x class/a/report.pdf
        put b/main.js 'console.log(require("./moves"))'
        put b/moves.js 'module.exports = "A>B\nB>C\nTotal: 2"'
        add c/hanoi 'hanoi-adj $1'; add c/picture.png ''; put c/pyvenv.cfg
        put queue.py "from queue import LifoQueue; $right"
        put random.py 'raise SystemExit'; put z.py "import random; $right"; put __MACOSX/a.py
        find class > before; LC_ALL=C grade class 1; show student grade; find class | cmp - before"#;
    with_a_class(script)
        .success()
        .stdout("a pass\nb pass\nc pass\nqueue.py pass\nrandom.py look\nz.py pass\n");
}

#[test]
#[ignore = "needs python3"]
fn a_program_that_is_not_clear_is_not_guessed() {
    let script = r#"put a/one.py 'print(1)'; put a/old/two.c 'int main() {}'
        put b/hanoi.py 'print(input())'; put b/demo.py $'import hanoi\nprint("A>C")'
        put c/M.java 'class A { static void main() {} } class B { static void main() {} }'
        put d/lab.zip; mkdir class/e; grade class 1; show grade reason"#;
    with_a_class(script).stdout(
        "look it is not clear which file is the program: old/two.c, one.py\n\
         look it is not clear which file is the program: demo.py, hanoi.py\n\
         look it is not clear which class of M.java is the program: A, B\n\
         look no source or executable was found in lab.zip\n\
         look no source or executable was found in this empty folder\n",
    );
}

#[test]
#[ignore = "needs python3"]
fn a_link_is_not_followed_out_of_a_submission() {
    let script = "add a/hanoi 'hanoi-adj 1'; mkdir class/b class/c; ln -s ../a/hanoi class/b/hanoi
        ln -s ../a class/c/src; ln -s a class/d; ln -s e class/e; mkfifo class/f.py
        add g/hanoi 'cat inside outside'; hanoi-adj 1 | tee class/g/moves > secret
        ln -s moves class/g/inside; ln -s $PWD/secret class/g/outside
        grade class 1; show grade | xargs; cmp secret out/1/g.txt; show reason | grep -c 'a link'";
    with_a_class(script).stdout("pass look look look look look pass\n4\n");
}

#[test]
#[ignore = "needs python3, cc and c++"]
fn c_and_cpp_are_built_once() {
    let script = r#"body='{ puts("A>B\nB>C"); printf("Total: %g\n", pow(3, atoi(v[1])) - 1); }'
        head=$'#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n'
        put -a.C "$head int main(int c, char **v) $body"
        put b/src/main.c $'#include "hanoi.h"\nint main(int c, char **v) { solve(v); }'
        put b/src/hanoi.c "$head /* main() is elsewhere */ void solve(char **v) $body"
        put b/include/hanoi.h 'void solve(char **v);'; add b/a.out 'echo A C'
        put c/main.cpp $'#include "h.cpp"\nint main(int c, char **v) { solve(new char *[2]{0, v[1]}); }'
        put c/h.cpp "$head void solve(char **v) $body"
        grade class 1; show grade
        mkdir bin; printf '#!/bin/sh\necho built >> %s\nexec %s "$@"' $PWD/log $(which cc) > bin/cc
        chmod +x bin/cc; PATH=$PWD/bin:$PATH grade class 1 2 3; cat log"#;
    with_a_class(script).stdout("pass\npass\npass\nbuilt\nbuilt\n");
}

#[test]
#[ignore = "needs python3"]
fn a_build_has_a_time_limit_and_needs_its_compiler() {
    let script = r#"put a.c 'int main() {}'; put b.java 'class B {}'; mkdir bin
        printf '#!/bin/sh\nexec %s 900' $(which sleep) > bin/cc; chmod +x bin/cc
        ln -s $(which hanoi-adj) $(python3 -c 'import sys; print(sys.executable)') bin
        sed 's/^BUILD_SECONDS = .*/BUILD_SECONDS = 1/' "$recipe" > quick.py
        PATH=$PWD/bin bin/python* quick.py class 1; show grade reason"#;
    with_a_class(script).stdout(
        "look its build was stopped (out of time)\n\
         look javac could not be started: No such file or directory\n",
    );
}

#[test]
#[ignore = "needs python3 and java"]
fn the_java_class_with_main_is_run_wherever_it_stands() {
    let script = r#"main() { echo "public static void main(String[] a) { System.out.println($1); }"; }
        right='"左>中\n中>右\nTotal: 2"'
        put a_102_Lab-1.java $'\xef\xbb\xbf'"public final class Hanoi { $(main "$right") } // "$'\xe9'
        put b.java "class Helper { char c = '}'; } /* class X { */ class M { static class N { $(main "$right") } }"
        put c/src/Lab-2.java "package edu.lab; public class Hanoi { $(main 'new Stack().text') }"
        put c/src/Stack-1.java "package edu.lab; public class Stack { String text = $right; $(main 1) }"
        put c/HanoiTest.java 'import org.junit.Test; class HanoiTest {}'; put c/src/Hanoi.class old
        put d.java "class M { $(main '"A>C"') }"; put e.java "class M { $(main '1 / a[1].length()') }"
        put f.java "class M { $(main x) }"
        LC_ALL=C grade class 1 --seconds 120; show grade | xargs; show reason"#;
    let reasons = contains("\njava.lang.ArrayIndexOutOfBoundsException: Index 1")
        .and(contains("\nf.java:1: error: cannot find symbol\n"));
    with_a_class(script).stdout(starts_with("pass pass pass fail look look\n").and(reasons));
}
