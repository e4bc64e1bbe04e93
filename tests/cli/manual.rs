//! Runs every `console` example in the README and `docs/`, so that none can go stale.

use std::path::Path;

use crate::shell_in;

/// The commands of a page, each with what it prints. Lines that begin with `> ` continue a command.
fn examples(page: &str) -> Vec<(String, String)> {
    let mut examples: Vec<(String, String)> = Vec::new();
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    for line in blocks.flat_map(|block| block.split_inclusive('\n')) {
        match (line.strip_prefix("$ "), line.strip_prefix("> "), examples.last_mut()) {
            (Some(command), ..) => examples.push((command.into(), String::new())),
            (_, Some(more), Some((command, output))) if output.is_empty() => command.push_str(more),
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
    let is_data = |line: &str| line.starts_with('{') || line.contains(",out/");
    let output: String = output.lines().filter(|line| !is_data(line)).collect();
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
        for file in ["docs/maze.txt", "docs/grade.py"] {
            std::fs::write(folder.path().join(file), page(file)).unwrap();
        }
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
    ["jq", "python3", "grades.csv", "out/2/"].iter().any(|word| command.contains(word))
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
