//! Showing a student the first mistake.

use predicates::prelude::*;
use predicates::str::{contains, ends_with};

use crate::{HANOI, assert_refused, output, run};

/// The solution without its total, and without the move at `index`.
fn without_a_move(puzzle: &str, index: usize) -> String {
    let list = output(HANOI, &format!("{puzzle} --no-total"));
    let mut lines: Vec<&str> = list.split_inclusive('\n').collect();
    lines.remove(index);
    lines.concat()
}

#[test]
fn the_towers_and_the_reason_are_those_of_at_and_trace() {
    for puzzle in ["3", "3 -m stack", "3 --pegs X,Y,Z --from Z --to ABA", "2 --from C --to A"] {
        for before in [0, 1, 4] {
            let towers = output(HANOI, &format!("{puzzle} --at {before} --draw"));
            let why = format!("{puzzle} --trace --skip {before} --limit 1 --no-total");
            let why = output(HANOI, &why);
            let last_line = why.lines().last().unwrap().to_owned() + "\n";
            run(HANOI, &format!("{puzzle} --check --draw"), without_a_move(puzzle, before))
                .code(1)
                .stdout(contains(towers).and(ends_with(last_line)));
        }
    }
}

#[test]
fn it_says_what_was_made_and_what_was_due() {
    for (puzzle, list, made, due) in [
        ("2", "A>B\nB>A", "disk 1 from B to A (line 2), which undoes", "disk 1 from B to C"),
        ("2", "A>B\nC>B", "a disk from C to B (line 2), which breaks", "disk 1 from B to C"),
        ("2", "A>B\nB>C", "no move, since the list stops here", "disk 2 from A to B"),
        ("2", "", "no move, since the list stops here", "disk 1 from A to B"),
        (
            "1 --from B",
            "B>A",
            "disk 1 from B to A (line 1), which leads away",
            "disk 1 from B to C",
        ),
        ("1 --to B", "A>B\nB>C", "disk 1 from B to C (line 2), which leads away", "no move"),
    ] {
        run(HANOI, &format!("{puzzle} --check --draw"), list)
            .code(1)
            .stdout(contains(format!("\nmade: {made}")).and(contains(format!("\ndue:  {due}"))));
    }
}

#[test]
fn a_list_with_no_sure_mistake_in_its_moves_gets_only_its_verdict() {
    for list in ["A>B\nB>C", "A>B\nB>C\nTotal moves: 3", "B A\nC B", "A>B\nThen on to C"] {
        let plain = run(HANOI, "1 --check", list).get_output().clone();
        assert_eq!(*run(HANOI, "1 --check --draw", list).get_output(), plain);
    }
}

#[test]
fn five_disks_fit_eighty_columns() {
    for method in ["recursive", "stack"] {
        let done = run(HANOI, &format!("5 --check --draw -m {method}"), without_a_move("5", 121));
        let text = String::from_utf8_lossy(&done.get_output().stdout);
        assert!(
            text.lines().count() > 15 && text.lines().skip(1).all(|it| it.len() <= 80),
            "{text}"
        );
    }
}

#[test]
fn a_picture_has_no_place_in_data_or_in_a_trace() {
    for option in ["--json", "-f csv", "-f jsonl", "--trace"] {
        assert_refused(
            run(HANOI, &format!("1 --check --draw {option}"), ""),
            "cannot be used with",
        );
    }
}

#[test]
fn a_trace_marks_the_first_mistake_and_makes_no_move_after_an_illegal_one() {
    let rows = |list: String| {
        let done = run(HANOI, "3 --check --trace", list).code(1);
        let text = String::from_utf8_lossy(&done.get_output().stdout);
        let rows = text.lines().filter(|line| line.starts_with("line "));
        rows.map(|row| (row.contains("first mistake"), row.contains("not made")))
            .collect::<Vec<_>>()
    };
    let expected: Vec<_> = (0..25).map(|index| (index == 4, index >= 4)).collect();
    assert_eq!(rows(without_a_move("3", 4)), expected);
    assert_eq!(rows("A>B\nB>A\nA>B".into()), [(false, false), (true, false), (false, false)]);
}

#[cfg(target_os = "linux")]
#[test]
fn each_list_of_a_class_has_its_own_picture() {
    let script = "echo AC > a; hanoi-adj 1 > b; echo AB > c; hanoi-adj 1 --check --draw a b c";
    let shown = contains("to B\n\nb: optimal: 2 moves, the fewest possible\nc: unfinished");
    crate::shell(script).code(1).stdout(shown.and(contains("The towers").count(2)));
}

#[cfg(target_os = "linux")]
#[test]
fn draw_is_offered_on_a_terminal_where_it_can_be_added_and_has_something_to_show() {
    for (list, options, is_offered) in [
        ("AC", "", true),
        ("AC", "--trace", false),
        ("AC", "--draw", false),
        ("AC", "- /dev/null", false),
        ("AC", "2>&1 | cat", false),
        ("AB BC\nTotal: 3", "", false),
    ] {
        let script = format!("echo '{list}' | '{HANOI}' 1 --check {options}; echo ended");
        let mut terminal = crate::emulator::Terminal::script(&script);
        let screen = terminal.expect("ended").emulator.screen().contents();
        assert_eq!(
            screen.ends_with("--draw to see the first mistake\nended"),
            is_offered,
            "{screen}"
        );
    }
}
