use predicates::str::{contains, ends_with};

use crate::{PUZZLES, assert_refused, output, run, utf16};

const MOUSE: &str = "111111111111\n100000000111\n111011110011\n111010011111\n111010110001\n\
    110000111011\n110111100001\n110111101101\n100000001101\n111111111111\n";
const TRAIL: &str = "111111111111\n122222222111\n111211112211\n111212211111\n111212112221\n\
    112222111211\n112111122221\n112111121121\n102222221121\n111111111111\n";

#[test]
fn the_mouse_leaves_its_trail() {
    run(PUZZLES, "maze --trail", MOUSE).success().stdout(TRAIL);
    run(PUZZLES, "maze --shortest --start 1,1 --goal 8,10", utf16(MOUSE))
        .success()
        .stdout(ends_with("\nRoute: 22 steps\n"));
    run(PUZZLES, "maze --json --wall 0 --start 1,0 --goal 1,0", "11\n10")
        .success()
        .stdout("{\"steps\":0,\"route\":[[1,0]]}\n");
}

#[test]
fn one_step_is_not_steps() {
    run(PUZZLES, "maze", "SE").stdout("SE\nRoute: 1 step\n");
}

#[test]
fn no_route_exits_1_and_says_so() {
    let statement = "No route from 0,0 to 0,2\n";
    run(PUZZLES, "maze", "010").code(1).stdout(statement).stderr("");
    run(PUZZLES, "maze --trail", "010").code(1).stdout("210\n").stderr(statement);
    run(PUZZLES, "maze --json", "010")
        .code(1)
        .stdout("{\"steps\":null,\"route\":[]}\n")
        .stderr(statement);
}

#[test]
fn queens_are_drawn_listed_and_counted() {
    let board = "Solution 1\n. . Q .\nQ . . .\n. . . Q\n. Q . .\n\n";
    assert_eq!(output(PUZZLES, "queens 4 --limit 1"), format!("{board}Solutions shown: 1\n"));
    assert_eq!(output(PUZZLES, "queens 3"), "Total solutions: 0\n");
    assert_eq!(output(PUZZLES, "queens --count"), "92\n");
    assert_eq!(output(PUZZLES, "queens --count --unique"), "12\n");
}

#[test]
fn an_expression_may_begin_with_a_minus_sign() {
    assert_eq!(output(PUZZLES, "eval -2^2"), "-4\n");
    assert_eq!(output(PUZZLES, "eval --2/3 --decimals 4"), "0.6667\n");
    assert_eq!(output(PUZZLES, "eval --notation prefix --to infix -ab"), "a - b\n");
}

#[test]
fn names_get_values_and_division_may_truncate() {
    assert_eq!(output(PUZZLES, "eval --let x=2 --let y=x/4 x*y+1"), "2\n");
    assert_eq!(output(PUZZLES, "eval --integer -7/2"), "-3\n");
    run(PUZZLES, "eval --integer", "7/2*2\n7/-8\n1/0.3\n7.0/2").stdout("6\n0\n3\n3\n");
    assert_eq!(output(PUZZLES, "eval --notation prefix --to infix --abc"), "a - b - c\n");
}

#[test]
fn each_line_gets_its_answer_even_after_a_bad_one() {
    let lines = "# sums\n1+2\n\n（1÷0）\n7/2 # half";
    for input in [
        lines.into(),
        lines.replace('\n', "\r").into_bytes(),
        lines.replace('\n', "\r\r\n").into_bytes(),
        utf16(lines),
    ] {
        let error = "error: line 4, column 3: division by zero\n  （1÷0）\n     ^\n";
        run(PUZZLES, "eval", input).code(2).stdout("3\n3.5\n").stderr(error);
    }
}

#[test]
fn the_limit_is_on_each_line_whatever_ends_it() {
    let longest = format!("1{}", " ".repeat((1 << 20) - 1));
    for end in ["\n", "\r\n", "\r"] {
        let done = run(PUZZLES, "eval", format!("{longest}{end}2{end}{longest} ")).code(2);
        done.stdout("1\n2\n").stderr(contains("line 3: the line is longer than the limit"));
    }
}

#[test]
fn a_caret_points_into_a_long_line() {
    let (ones, shown) = ("1+".repeat(100), "1+".repeat(17));
    let error = format!("  ...+{shown}\\u{{1b}}{shown}...\n  {}^\n", " ".repeat(38));
    run(PUZZLES, "eval", format!("{ones}\x1b{ones}")).code(2).stderr(ends_with(error));
}

#[test]
fn two_hundred_thousand_levels_evaluate_and_convert() {
    let n = 200_000;
    let sum = "1+(".repeat(n) + "1" + &")".repeat(n);
    run(PUZZLES, "eval", sum.clone()).success().stdout("200001\n");
    run(PUZZLES, "eval --to prefix", sum).success().stdout("+ 1 ".repeat(n) + "1\n");
}

#[test]
fn bad_usage_and_input_are_refused() {
    for (arguments, input, message) in [
        ("", "", "Usage"),
        ("queens 33", "", "expected a whole number from 0 to 32"),
        ("queens --count --limit 1", "", "cannot be used with"),
        ("maze --trail --json", "0", "cannot be used with"),
        ("maze --start -1,0", "0", "expected a row and a column"),
        ("maze --goal 0,1", "01", "the goal 0,1 is in a wall"),
        ("maze", "00\n0\n00", "standard input: line 2: this is not like the rows"),
        ("eval 1 --to prefix --decimals 1", "", "cannot be used with"),
        ("eval 9^9^9", "", "1000000 digits"),
        ("eval --tace 1", "", "unexpected option '--tace'"),
        ("eval --tace", "1", "unexpected option '--tace'"),
        ("eval 1 + 2", "", "in quotes if it has spaces"),
        ("eval x --let neg=1", "", "expected a name"),
        ("eval x --let x", "", "expected NAME=VALUE"),
        ("eval x --let x=1 --let x=2", "", "has a value already"),
        ("eval 1 --integer --to prefix", "", "cannot be used with"),
        ("maze --trace --svg", "0", "cannot be used with"),
        ("maze --trail --trace", "0", "cannot be used with"),
        ("maze --animate", "0", "needs a terminal"),
        ("queens --delay 1", "", "--delay goes with --animate"),
        ("queens --count --svg", "", "cannot be used with"),
    ] {
        assert_refused(run(PUZZLES, arguments, input), message);
    }
    run(PUZZLES, "--generate man queens", "").code(2).stderr(contains("queens"));
}

#[test]
fn walls_add_up() {
    run(PUZZLES, "maze --wall ~ --wall %", "S~E\n.%.\n...")
        .stdout("S#E\n*#*\n***\nRoute: 6 steps\n");
}
