//! Runs every `console` example in the README and `docs/`, so that none can go stale.

use std::path::Path;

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
    if ["error: ", "unreadable: ", "unsure: ", ",look,"].iter().any(|it| output.contains(it)) {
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
    command.contains("jq") || command.contains("python3")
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

/// Runs `script` in a folder that has the gradebook's `recipe`. `add NAME CODE` adds a student.
fn with_the_recipe(seconds: u32, script: &str) -> assert_cmd::assert::Assert {
    let recipes = examples(&page("docs/recipes.md"));
    let (recipe, _) = recipes.iter().find(|(command, _)| command.contains("timeout")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let recipe = recipe.replace("-k 2 10", &format!("-k 2 {seconds}"));
    std::fs::write(folder.path().join("recipe"), recipe).unwrap();
    let recipes = page("docs/recipes.md");
    let recipe = recipes.split("```powershell").nth(1).unwrap().split("```").next().unwrap();
    let recipe = recipe.replace("10000", &format!("{seconds}000"));
    std::fs::write(folder.path().join("recipe.ps1"), recipe).unwrap();
    let add = r#"add() { printf '#!/bin/sh\n%s\n' "$2" > class/$1; chmod +x class/$1; }"#;
    shell_in(folder.path(), &format!("mkdir class; {add}; {script}"))
}

#[test]
#[ignore = "needs zsh"]
fn the_gradebook_works_in_other_shells_and_shows_a_program_that_hangs() {
    let class = "add detaches 'hanoi-adj 2; sleep 20 &'; add hangs 'hanoi-adj 2; sleep 90'";
    for shell in ["sh", "zsh"] {
        let done = with_the_recipe(2, &format!("{class}; {shell} recipe; cat grades.csv"));
        done.stdout(contains("out/detaches,pass,").and(contains("out/hangs.exit-124,pass,")));
    }
}

#[test]
#[ignore = "needs pwsh"]
fn the_gradebook_works_in_powershell() {
    let class = "add a 'read n; hanoi-adj $n'; add b 'hanoi-adj 1; exit 3'; add c 'sleep 90'";
    let done = with_the_recipe(4, &format!("{class}; pwsh -NoProfile recipe.ps1; cat grades.csv"));
    let rows = contains("out/a,pass,").and(contains("out/b.exit-3,fail,unfinished"));
    done.stdout(rows.and(contains("out/c.exit-137,fail,")));
}

#[test]
fn ctrl_c_stops_the_gradebook() {
    // The terminal sends the signal to the whole job.
    let script = "add a 'touch began; exec sleep 900'; add b 'hanoi-adj 2'; set -m; bash recipe &
        until [ -e began ]; do sleep 0.1; done; kill -INT -$!; wait $!; ls out; ls grades.csv";
    with_the_recipe(900, script).stdout("a\n");
}
