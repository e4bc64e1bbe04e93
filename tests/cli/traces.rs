use predicates::str::ends_with;

use crate::{HANOI, PUZZLES, output, run};

fn moves_in(text: &str) -> Vec<&str> {
    text.lines().filter_map(|line| line.find("move ").map(|at| &line[at..])).collect()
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
fn a_window_opens_with_the_calls_that_are_under_way() {
    let expected = "\
carry 3 from A to C
  carry 2 from C to A
    carry 1 from C to A
      move 1 from B to A
    move 2 from C to B
";
    assert_eq!(output(HANOI, "3 --trace --skip 10 --limit 2 --no-total"), expected);
}

#[test]
fn a_deep_stack_shows_only_its_top() {
    let trace = output(HANOI, "1000 --trace -m stack --limit 1 --no-total");
    assert!(trace.contains(" ... 10 9 8 7 6 5 4 3 2 1 ") && trace.len() < 400, "{trace}");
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
