//! Runs every `console` example in the README and `docs/`, so that none can go stale.

use std::path::Path;

use predicates::function::function;
use predicates::prelude::*;
use predicates::str::contains;

use crate::shell_in;

/// The commands of a page, each with what it prints. Lines that begin with `> ` continue a command.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    for line in blocks.flat_map(|block| block.split_inclusive('\n')) {
        match (line.strip_prefix("$ "), line.strip_prefix("> "), examples.last_mut()) {
            (Some(command), ..) => examples.push((command.into(), String::new())),
            (_, Some(more), Some((command, _))) => command.push_str(more),
            (.., last) => last.unwrap().1.push_str(line),
        }
    }
    examples
}

/// The exit code that goes with what an example prints.
fn exit_code(output: &str) -> i32 {
    let negative = [
        "longer: ",
        "unfinished: ",
        "illegal: ",
        "miscounted: ",
        "No route",
        "flow  ",
        " fail, 0 look",
    ];
    let output: String = output.lines().filter(|line| !line.starts_with('{')).collect();
    if ["error: ", "unreadable: ", "unsure: "].iter().any(|it| output.contains(it)) {
        2
    } else {
        negative.iter().any(|answer| output.contains(answer)).into()
    }
}

fn page(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

/// Runs the examples that are `wanted`, and says how many they are.
fn run_examples(wanted: fn(&str) -> bool) -> usize {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs").read_dir().unwrap();
    let names = docs.map(|entry| format!("docs/{}", entry.unwrap().file_name().to_string_lossy()));
    let mut count = 0;
    for name in names.filter(|name| name.contains(".md")).chain(["README.md".into()]) {
        // A page's examples share a folder, so one may save a file for the next.
        let folder = tempfile::tempdir().unwrap();
        std::fs::create_dir(folder.path().join("docs")).unwrap();
        std::fs::write(folder.path().join("docs/maze.txt"), page("docs/maze.txt")).unwrap();
        std::fs::write(folder.path().join("grade.py"), gradebook_script()).unwrap();
        for (command, expected) in
            examples(&page(&name)).into_iter().filter(|(command, _)| wanted(command))
        {
            let done = shell_in(folder.path(), &format!("exec 2>&1\n{command}"));
            assert_eq!(String::from_utf8_lossy(&done.get_output().stdout), expected, "{command}");
            assert_eq!(done.get_output().status.code(), Some(exit_code(&expected)), "{command}");
            count += 1;
        }
    }
    count
}

fn needs_a_tool(command: &str) -> bool {
    ["jq", "python3", "grades.csv"].iter().any(|word| command.contains(word))
}

#[test]
fn the_examples_print_what_the_manual_shows() {
    assert!(run_examples(|command| !needs_a_tool(command)) > 20);
}

#[test]
#[ignore = "needs jq and python3"]
fn the_examples_with_other_tools_print_what_the_manual_shows() {
    assert!(run_examples(needs_a_tool) > 1);
}

fn gradebook_script() -> String {
    page("docs/recipes.md").split("```python\n").nth(1).unwrap().split("```").next().unwrap().into()
}

/// Runs `script` in a folder that has `grade.py`. `add NAME CODE` adds a student's shell script.
fn with_the_gradebook(seconds: u32, script: &str) -> assert_cmd::assert::Assert {
    let folder = tempfile::tempdir().unwrap();
    let grade = gradebook_script().replace("BYTES = 10,", &format!("BYTES = {seconds},"));
    std::fs::write(folder.path().join("grade.py"), grade).unwrap();
    let add = r#"add() { printf '#!/bin/sh\n%s\n' "$2" > "class/$1"; chmod +x "class/$1"; }"#;
    shell_in(folder.path(), &format!("mkdir class; {add}; {script}"))
}

#[test]
#[ignore = "needs python3"]
fn the_gradebook_has_one_row_for_each_student_however_often_it_runs() {
    let class = "add detaches 'hanoi-adj 2; sleep 90 &'; add hangs 'hanoi-adj 2; sleep 90'
        add '=é;1' 'echo =1+1'; touch class/.DS_Store";
    let script =
        format!("{class}; python3 grade.py class 2; python3 grade.py class 2; cat grades.csv");
    let rows = contains("\n0,\"out/=é;1.txt\",look,")
        .and(contains("\n0,out/detaches.txt,pass,"))
        .and(contains("\nout of time,out/hangs.txt,pass,"));
    with_the_gradebook(2, &script).stdout(rows.and(function(|csv: &str| csv.lines().count() == 4)));
    assert!(gradebook_script().lines().count() < 40);
}

#[test]
#[ignore = "needs python3, node and java"]
fn the_gradebook_runs_python_javascript_and_java() {
    let script = r#"echo 'print("左>中 中>右 \nTotal:", 2 * int(input()))' > class/a.py
        echo 'console.log("A>B\nB>C\nTotal: 2")' > class/b.js
        echo 'class C { public static void main(String[] a) { System.out.println("A>C"); } }' > class/c.java
        python3 grade.py class 1; cut -d, -f1-3 grades.csv"#;
    let rows = "0,out/a.py.txt,pass\n0,out/b.js.txt,pass\n0,out/c.java.txt,fail\n";
    with_the_gradebook(120, script).stdout(format!("status,file,grade\n{rows}"));
}

#[test]
#[ignore = "needs python3"]
fn ctrl_c_stops_the_gradebook_and_the_program() {
    // The terminal sends the signal to the whole job.
    let script = "add a 'echo $$ > began; exec sleep 900'; add b 'hanoi-adj 2'; set -m
        python3 grade.py class 2 &
        until [ -s began ]; do sleep 0.1; done; sleep 0.5; kill -INT -$!; wait $!
        ls out grades.csv; kill -0 $(cat began) && echo still running";
    with_the_gradebook(900, script).stdout("out:\na.txt\ninput\n");
}
