use predicates::str::ends_with;

use crate::{HANOI, PUZZLES, output, run};

/// The disk and the two pegs of each move, in any of our wordings.
fn moves_in(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| {
        line.contains(" to ") && !line.contains([':', '>']) && !line.contains("carry")
    });
    let is_a_value = |word: &&str| !["move", "disk", "from", "to"].contains(word);
    let last_three = |line: &str| {
        line.rsplit([' ', ',']).filter(|word| !word.is_empty()).filter(is_a_value).take(3).collect()
    };
    lines.map(last_three).collect()
}

#[test]
fn the_moves_of_a_trace_are_the_listings() {
    let far = format!("1000 --skip {} --limit 30", "7".repeat(400));
    for puzzle in
        ["0", "4", "4 --from C --to B --pegs L,M,R", "5 --from BCABA --to ACBBC --skip 7", &far]
    {
        let listing = output(HANOI, puzzle);
        for method in ["recursive", "stack"] {
            let trace = output(HANOI, &format!("{puzzle} --trace -m {method}"));
            assert_eq!(moves_in(&trace), moves_in(&listing), "{puzzle} {method}");
            assert_eq!(trace.lines().last(), listing.lines().last());
        }
    }
}

#[test]
fn a_trace_of_a_part_marks_the_calls_that_it_cuts() {
    let expected = "\
2 disks from A to B, moves 1 to 4 of 4: a part of \"carry 2 disks from A to C\"
carry 2 disks from A to C (left unfinished)
  carry 1 disk from A to C
    move disk 1 from A to B
    move disk 1 from B to C
  move disk 2 from A to B
  carry 1 disk from C to A (left unfinished)
    move disk 1 from C to B
Total moves: 4
";
    assert_eq!(output(HANOI, "2 --trace --to B"), expected);
    let back = output(HANOI, "2 --trace --from B --to A");
    assert!(back.contains("\ncarry 2 disks from C to A (entered late)\n"), "{back}");
}

#[test]
fn a_trace_of_a_part_numbers_the_moves_of_the_users_own_puzzle() {
    let trace = output(HANOI, "3 --trace --from B --skip 3 --limit 4");
    assert!(trace.starts_with("3 disks from B to C, moves 4 to 7 of 13: "), "{trace}");
    assert!(trace.ends_with("Total moves: 13\n"), "{trace}");
}

#[test]
fn a_deep_stack_shows_only_its_top() {
    let trace = output(HANOI, "1000 --trace -m stack --limit 1 --no-total");
    assert!(trace.contains(" ... 10 9 8 7 6 5 4 3 2 1 ") && trace.len() < 800, "{trace}");
    let last = "stack: ... 0,12 0,13 0,14 0,15 0,16 0,17 0,18 0,19\nRoute: 19 steps\n";
    run(PUZZLES, "maze --trace", "0".repeat(20)).success().stdout(ends_with(last));
}

/// Applies a line of a trace to `stack`, and says whether it was a push or a pop.
fn replay<'a>(line: &'a str, stack: &mut Vec<&'a str>) -> bool {
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["push", cell, ..] => stack.push(cell),
        ["pop", cell, ..] => assert_eq!(stack.pop(), Some(cell)),
        _ => return false,
    }
    true
}

fn maze(arguments: &str) -> String {
    let done = run(PUZZLES, &format!("maze {arguments}"), "S...#\n.##.#\n.#..#\n...#E\n.#...");
    String::from_utf8(done.success().get_output().stdout.clone()).unwrap()
}

#[test]
fn replaying_the_mouse_gives_its_route() {
    let (trace, mut stack) = (maze("--trace"), Vec::new());
    let others: Vec<_> = trace.lines().filter(|line| !replay(line, &mut stack)).collect();
    assert_eq!(others, [format!("Route: {} steps", stack.len() - 1)]);
    assert!(maze("--json").ends_with(&format!("\"route\":[[{}]]}}\n", stack.join("],["))));
}

#[test]
fn the_queue_gives_up_its_cells_in_the_order_that_they_came() {
    let trace = maze("--trace --shortest");
    let cells = |verb| -> Vec<_> {
        trace.lines().filter_map(|line| line.strip_prefix(verb)?.split(' ').next()).collect()
    };
    assert!(cells("pop ").len() > 10 && cells("push ").starts_with(&cells("pop ")));
    assert!(trace.contains("queue: 0,0 0,1 1,0\n") && trace.ends_with("Route: 9 steps\n"));
}

#[test]
fn replaying_the_queens_gives_their_solutions() {
    for selection in ["6", "7 --unique", "8 --limit 3"] {
        let trace = output(PUZZLES, &format!("queens {selection} --trace"));
        let (mut stack, mut replayed) = (Vec::new(), String::new());
        for line in trace.lines() {
            if !replay(line, &mut stack) && line.starts_with("Solution ") {
                let rows: Vec<_> = stack.iter().map(|cell| &cell[..1]).collect();
                assert!(line.ends_with(&rows.join(" ")), "{line}");
                replayed += &(rows.join(" ") + "\n");
            }
        }
        assert_eq!(replayed, output(PUZZLES, &format!("queens {selection} -f list")));
    }
}

/// The rows of an expression's trace, with ` | ` between their cells.
fn rows(arguments: &str, expression: &str) -> Vec<String> {
    let done = run(PUZZLES, &format!("eval {arguments}"), expression).success();
    let cells = |line: &str| {
        line.split("  ")
            .map(str::trim)
            .filter(|cell| !cell.is_empty())
            .collect::<Vec<_>>()
            .join(" | ")
    };
    String::from_utf8_lossy(&done.get_output().stdout).lines().map(cells).collect()
}

#[test]
fn an_expression_shows_its_stacks_after_each_token() {
    let infix = [
        "- | neg",
        "( | neg (",
        "1 | neg ( | 1",
        ") | neg | 1",
        "/ | / | -1",
        "3 | / | -1, 3",
        "end | -1/3",
        "-1/3",
    ];
    assert_eq!(rows("--trace", "-(1)/3")[1..], infix);
    assert_eq!(
        rows("--trace --notation prefix", "- 5 2")[3..],
        ["2 | 2", "5 | 2, 5", "- | 3", "3"]
    );
    assert_eq!(rows("--trace --notation postfix", "10 99 ^")[3], "^ | <about 100 digits>");
    let deep = rows("--trace --notation postfix", &("1".repeat(17) + &"+".repeat(16)));
    assert!(!deep[16].contains("...") && deep[17].starts_with("1 | ..., 1"));
    let long =
        rows("--trace --notation postfix --to infix", &format!("a b - {} *", "n".repeat(39)));
    assert_eq!([&long[3], &long[5]], ["- | a - b", "* | <long>"]);
}

#[test]
fn each_action_has_its_reason_and_its_sum() {
    let actions = |options: &str, expression: &str| -> Vec<String> {
        let rows = rows(&format!("--trace=steps {options}"), expression);
        let actions =
            rows.iter().map(|row| row.split(" | ").skip(1).take(2).collect::<Vec<_>>().join(" | "));
        actions
            .filter(|action| !action.is_empty() && !action.ends_with("it is an operand"))
            .skip(1)
            .collect()
    };
    let expected = [
        "push neg | a sign waits for its operand",
        "push [ | it waits for its partner",
        "ignore + | a plus sign changes nothing",
        "push ^ | no operator waits above [",
        "push ^ | ^ goes right to left",
        "apply ^: 1 ^ 0 = 1 | ^ binds tighter than /",
        "apply ^: 2 ^ 1 = 2 | ^ binds tighter than /",
        "push / | no operator waits above [",
        "apply /: 2 / 3 = 2/3 | ] ends its group",
        "pop [ | it has met its partner",
        "apply neg | neg binds tighter than -",
        "push - | no operator is waiting",
        "apply -: (-2/3) - 1 = -5/3 | the input has ended",
    ];
    assert_eq!(actions("", "-[+2^1^0/3]-1"), expected);
    for (notation, expression) in [("prefix", "- 9 6"), ("postfix", "9 6 -")] {
        let applied = ["apply -: 9 - 6 = 3 | its two operands are on top"];
        assert_eq!(actions(&format!("--notation {notation}"), expression), applied);
    }
}

#[test]
fn the_textbook_table_ends_in_the_postfix() {
    let expression = "-(a+b)^c^d*[e-f]/g";
    let converted = rows("--to postfix", expression);
    assert_eq!(rows("--to postfix --trace=steps", expression).last(), converted.last());
}

#[test]
fn only_the_way_from_infix_to_postfix_has_an_output_column() {
    let table =
        ["token | operators | output", "a | a", "* | * | a", "b | * | a b", "+ | + | a b *"];
    assert_eq!(rows("--to postfix --trace", "a*b+c")[..5], table);
    for trace in ["--trace", "--trace=steps"] {
        assert!(rows(&format!("--to prefix {trace}"), "a*b+c")[0].ends_with("| operands"));
    }
}

#[test]
fn columns_are_measured_by_their_width_on_a_screen() {
    let trace = output(PUZZLES, "eval 甲甲甲+乙 --to postfix --trace");
    assert!(trace.starts_with("token   operators  output\n甲甲甲             甲甲甲\n"), "{trace}");
}

#[test]
fn the_call_tree_numbers_its_moves_as_a_listing_does() {
    let tree = output(HANOI, "3 --trace --number --skip 7 --limit 2 --no-total");
    assert!(tree.ends_with("      8: move disk 1 from B to C\n  9: move disk 3 from A to B\n"));
    assert_eq!(output(HANOI, "2 --trace -m stack -n"), output(HANOI, "2 --trace -m stack"));
}
