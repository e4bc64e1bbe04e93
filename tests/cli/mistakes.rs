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
fn the_towers_are_those_of_at() {
    for puzzle in ["3", "3 -m stack", "3 --pegs X,Y,Z --from Z --to ABA", "2 --from C --to A"] {
        for before in [0, 1, 4] {
            let towers = output(HANOI, &format!("{puzzle} --at {before} --draw"));
            run(HANOI, &format!("{puzzle} --check --draw"), without_a_move(puzzle, before))
                .code(1)
                .stdout(contains(towers));
        }
    }
}

/// A student's recursion, which notes the calls that are under way at each of its moves.
fn carry(disks: usize, [near, far]: [char; 2], callers: &[String], notes: &mut Vec<String>) {
    let call =
        format!("carry {disks} disk{} from {near} to {far}", if disks > 1 { "s" } else { "" });
    let line = |part: String| format!("{}{call}: {part}\n", "  ".repeat(callers.len() + 1));
    for (ordinal, way) in [("first", [near, far]), ("second", [far, near]), ("third", [near, far])]
    {
        let (first, inside) = (notes.len(), line(format!("in its {ordinal} call")));
        if disks > 1 {
            carry(disks - 1, way, &[callers, std::slice::from_ref(&inside)].concat(), notes);
            let beginning = line(format!("its {ordinal} call begins here"));
            notes[first] = notes[first].replace(&inside, &beginning);
        }
        if ordinal != "third" {
            notes.push(callers.concat() + &line(format!("its {ordinal} move")));
        }
    }
}

#[test]
fn each_call_is_named_with_the_part_that_a_real_recursion_has_reached() {
    let mut notes = Vec::new();
    carry(3, ['A', 'C'], &[], &mut notes);
    assert_eq!(notes.len(), 26);
    for (before, calls) in notes.iter().enumerate() {
        run(HANOI, "3 --check --draw", output(HANOI, &format!("3 --limit {before} --no-total")))
            .stdout(ends_with(format!("\nThat move is due in these calls:\n{calls}")));
    }
}

#[test]
fn another_start_or_goal_has_the_calls_of_the_whole_way() {
    let calls = "  carry 1 disk from C to A: its second move\n\
        The calls are those of the whole way from C to A; your puzzle is a part of it.\n";
    run(HANOI, "1 --from B --to A --check --draw", "").stdout(ends_with(calls));
}

#[test]
fn the_stack_method_shows_the_four_hops_with_their_reasons() {
    let hops = "
The rules leave only that move:
  A to B  larger: it puts a larger disk on disk 1
> B to C  the only one left: disk 1 goes next
  C to B  empty: peg C has no disk
  B to A  reverse: it undoes the last move
";
    run(HANOI, "2 --check --draw -m stack", "A>B\nB>A").stdout(ends_with(hops));
}

#[test]
fn the_advice_on_another_number_of_disks_fits_the_method() {
    let list = output(HANOI, "1 --no-total");
    run(HANOI, "2 --check", list.clone()).stderr(contains("not 2; look at the base case"));
    run(HANOI, "2 --check -m stack", list)
        .stderr(contains("not 2; look at when the loop ends").and(contains("base case").not()));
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
fn any_number_of_disks_fits_eighty_columns() {
    let done = run(HANOI, "1000 --check --draw", "A>C");
    let text = String::from_utf8_lossy(&done.get_output().stdout);
    let calls = text.lines().skip_while(|line| !line.starts_with("That move")).skip(1);
    assert_eq!(
        calls.filter(|line| line.len() <= 80 && line.contains(": its first ")).count(),
        1000
    );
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
    let shown = contains("first move\n\nb: optimal: 2 moves, the fewest possible\nc: unfinished");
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

#[cfg(target_os = "linux")]
#[test]
fn a_source_file_that_does_not_pass_is_to_be_run() {
    let script = r#"printf 'def f(n):\n  return n\nf(2, "A", "C")\n' > Hanoi.PY
        echo '[(1, 0, 1), (1, 1, 2)]' > moves.py; cp Hanoi.PY notes.txt
        hanoi-adj 1 --check Hanoi.PY moves.py missing.c notes.txt 2>&1 | grep -e 'run it' -e template"#;
    let note = "note: Hanoi.PY: this file may be a program; run it, and pipe what it prints: \
        prog | hanoi-adj 1 --check\nnotes.txt: unsure";
    crate::shell(script).stdout(predicates::str::starts_with(note));
}

#[cfg(target_os = "linux")]
#[test]
fn a_silent_pipe_gets_one_note_on_a_terminal_and_is_still_read() {
    let program = "{ echo 'A>B'; read < /dev/tty; sleep 4; echo 'B>C'; }";
    let script = format!(
        "{{ sleep 4; echo AB BC; }} | '{HANOI}' 1 --check 2>&1 | cat & {program} | '{HANOI}' 1 --check
        wait; echo ended"
    );
    let mut terminal = crate::emulator::Terminal::script(&script);
    terminal.expect("echo 1 | timeout 5 prog | hanoi-adj 1 --check").press("\n");
    let screen = terminal.expect("ended").emulator.screen().contents();
    let counts = ["still waiting", "optimal"].map(|words| screen.matches(words).count());
    assert_eq!(counts, [1, 2], "{screen}");
}
