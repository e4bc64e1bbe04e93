use predicates::prelude::*;
use predicates::str::contains;

use crate::{HANOI, PUZZLES, assert_refused, output, run};

#[test]
fn a_bad_value_is_told_what_is_allowed() {
    let disks = "expected a whole number from 0 to 1000, or to 1000000 with --count";
    for (arguments, message) in [
        ("", "only to the peg beside it.\n\nUsage: hanoi-adj <N>"),
        ("-m stack", "<N>"),
        ("abc", disks),
        ("-3", disks),
        ("2.5", disks),
        ("1001", disks),
        ("1000001 --count", disks),
        ("1001 --check", "with --count\n"),
        ("3 --from AB", "--from: expected a position of 3 letters, one a disk, but found 2"),
        ("3 --to ABD", "--to: expected a peg (A, B, C, left, middle, mid, right) or a position"),
        ("3 --template {peg}", "expected {disk}, {from}, {to} or {step}"),
        ("3 --template {disk", "but found '{disk'"),
        ("3 --pegs X,Y,x", "expected three different names"),
        ("3 --pegs X,Y", "expected three names"),
        ("3 --pegs X,,Z", "expected a word of letters or digits"),
        ("3 --pegs X,Y_,Z", "expected a word of letters or digits"),
        ("3 --at 27", "expected a number from 0 to 26"),
        ("3 --skip -1", "expected a whole number, 0 or more"),
        ("3 --limit 1_0", "expected a whole number, 0 or more"),
        ("3 -f xml", "text, direction, judge, csv, tsv, jsonl, json, triples"),
        ("3 -f triples -n", "the triples format has no place for step numbers"),
        ("3 -f triples --pegs X,Y,Z", "the triples format has no place for peg names"),
        ("3 -f csv --draw", "the csv format has no place for pictures"),
        ("3 -f csv --template {to}", "cannot be used with"),
        ("3 --check --template {to}", "needs both {from} and {to}"),
        ("1 --pegs C,B,A --to A", "write right for the right peg, or write left for the left peg"),
        ("1 --pegs right,x,left --from left", "write C for the right peg, or write A for the left"),
        ("2 --pegs AB,x,y --to ab", "write left for the left peg, or give that peg another name"),
        ("3 --pegs X,Y,Z --to W", "a peg may also be X, Y or Z"),
        ("3 --animate", "use --draw"),
        ("3 --play", "use --draw"),
        ("3 --generate man", "cannot be used with"),
    ] {
        assert_refused(run(HANOI, arguments, ""), message);
    }
}

#[test]
fn what_a_newcomer_types_leads_to_the_right_spelling() {
    for (program, arguments, advice) in [
        (HANOI, "3 stack", "did you mean --method stack?"),
        (HANOI, "3 --stack", "did you mean --method stack?"),
        (HANOI, "Recursive 3", "did you mean --method recursive?"),
        (HANOI, "3 --verify", "did you mean --check?"),
        (HANOI, "3 --iterative", "did you mean --method stack?"),
        (HANOI, "--verbose 3", "did you mean --trace?"),
        (HANOI, "3 --check --explain", "did you mean --trace?"),
        (HANOI, "3 --total", "did you mean --count?"),
        (HANOI, "3 --output=moves.txt", "write > before the file's name"),
        (PUZZLES, "maze --bfs", "did you mean --shortest?"),
        (PUZZLES, "queens --total", "did you mean --count?"),
        (HANOI, "3 --csv", "did you mean --format csv?"),
        (HANOI, "3 --svg out.svg", "write > out.svg"),
        (HANOI, "3 --svg $(x).svg", "write > before the file's name"),
        (HANOI, "--check out.txt", "give the number of disks first"),
        (PUZZLES, "eval 1 --postfix", "--notation postfix or --to postfix"),
    ] {
        assert_refused(run(program, arguments, ""), advice);
    }
}

#[test]
fn the_short_help_is_for_the_short_flag_wherever_it_stands() {
    for arguments in ["-nh", "-n -h", "3 -hn", "-n -n -h --oops"] {
        assert_eq!(output(HANOI, arguments), output(HANOI, "-h"), "{arguments}");
    }
    assert_eq!(output(HANOI, "--template -h --help"), output(HANOI, "--help"));
}

#[test]
fn the_start_and_the_goal_may_use_the_names_of_the_pegs() {
    assert_eq!(output(HANOI, "1 --pegs X,Y,Z --from z --to Y --no-total"), "move 1 from Z to Y\n");
    assert_eq!(output(HANOI, "3 --pegs X,Y,Z --to Y --count"), "13\n");
    assert_eq!(output(HANOI, "1 --pegs C,B,A --to B --no-total"), "move 1 from C to B\n");
    assert!(output(HANOI, "1 --pegs C,B,A").ends_with("from B to A\nTotal moves: 2\n"));
}

#[test]
fn the_word_that_is_offered_for_a_peg_is_whole_and_means_that_peg() {
    let (puzzle, tower) = ("100 --pegs right,C,x --count", "C".repeat(100));
    let refusal = run(HANOI, &format!("{puzzle} --to right"), "");
    assert_refused(refusal, &format!("write {tower} for the right peg"));
    assert_eq!(output(HANOI, &format!("{puzzle} --to {tower}")), output(HANOI, "100 --count"));
}

#[test]
fn an_unknown_option_is_not_offered_as_a_value() {
    for (program, arguments) in
        [(PUZZLES, "eval 1+2 --animate"), (PUZZLES, "eval --animate 1+2"), (HANOI, "3 --shortest")]
    {
        let advises_two_dashes = contains("-- -").or(contains(" --\n"));
        run(program, arguments, "")
            .code(2)
            .stderr(contains("unexpected").and(advises_two_dashes.not()));
    }
}

#[test]
fn the_help_and_the_man_pages_have_the_keys_and_each_usage() {
    for option in ["--help", "--generate man"] {
        let (hanoi, puzzles) = (output(HANOI, option), output(PUZZLES, option));
        assert!(hanoi.contains("Give a hint") && hanoi.contains("Pause, or go on"), "{hanoi}");
        for text in ["Pause, or go on", "[OPERATION]...", "maze [OPTIONS] [FILE]", "eval [OPTIONS]"]
        {
            assert!(puzzles.contains(text), "no {text} in {puzzles}");
        }
    }
    assert!(output(HANOI, "-h").contains("--no-total"));
}

#[test]
fn a_man_page_has_its_date_and_then_its_version() {
    let title = format!(".TH hanoi-adj 1 2027-01-04 \"hanoi-adj {}\"", env!("CARGO_PKG_VERSION"));
    assert!(output(HANOI, "--generate man").contains(&title));
}

#[test]
fn no_option_is_silently_ignored() {
    let actions = [
        ("list", "2"),
        ("count", "2 --count"),
        ("at", "2 --at 1"),
        ("check", "2 --check"),
        ("animate", "2 --animate"),
        ("play", "2 --play"),
        ("trace", "2 --trace"),
        ("svg", "2 --svg"),
        ("generate", "--generate man"),
    ];
    // Each option, and the actions that use it.
    for (option, users) in [
        ("-m stack", "list count at check animate play trace svg generate"),
        ("--from B", "list count at check animate play trace svg"),
        ("--to B", "list count at check animate play trace svg"),
        ("-f text", "list"),
        ("-f csv", "list check"),
        ("-n", "list trace"),
        ("--skip 1", "list trace svg"),
        ("--limit 1", "list trace svg"),
        ("--no-total", "list check trace svg"),
        ("--template {from}{to}", "list check"),
        ("--pegs X,Y,Z", "list check animate play trace svg"),
        ("--draw", "list at check"),
        ("--json", "check"),
        ("--lenient", "check"),
        ("--require-total", "check"),
        ("--delay 1", "animate"),
        ("--count", "list count"),
        ("--play", "list play"),
        ("--trace", "list check trace"),
        ("--svg", "list at animate svg"),
    ] {
        for (name, action) in actions {
            let done = run(HANOI, &format!("{action} {option}"), "");
            let error = String::from_utf8_lossy(&done.get_output().stderr);
            let accepted = !error.starts_with("error") || error.contains("needs a terminal");
            let is_user = users.split(' ').any(|user| user == name);
            assert_eq!(accepted, is_user, "{action} {option}: {error}");
        }
    }
}

#[test]
fn quoted_input_is_cut_short_and_cannot_steer_the_terminal() {
    let hostile = format!("\x1b]0;x\x07\u{202e}{}", "x".repeat(200));
    for arguments in
        ["", "--", "3 --from ", "3 --pegs X,Y,", "3 -f ", "3 --check ", "3 --template "]
    {
        let done = run(HANOI, &format!("{arguments}{hostile}"), "").code(2);
        let error = String::from_utf8_lossy(&done.get_output().stderr);
        assert!(error.contains("\\u{1b}]0;x\\u{7}\\u{202e}") && error.contains("x..."), "{error}");
        assert!(!error.contains(['\x1b', '\x07']) && !error.contains(&"x".repeat(99)), "{error}");
    }
}

#[test]
fn of_two_values_the_last_wins() {
    assert_eq!(
        output(HANOI, "1 -f csv --no-total --to B -f text --no-total --to mid"),
        "move 1 from A to B\n"
    );
    assert_eq!(output(PUZZLES, "eval 1/3 --decimals 1 --decimals 2"), "0.33\n");
}

#[test]
fn the_short_help_fits_a_screen_and_names_only_real_options() {
    let (short, long) = (output(HANOI, "3 -h"), output(HANOI, "--help"));
    assert!(short.lines().count() <= 24 && short.lines().all(|line| line.len() < 80), "{short}");
    for option in short.split([' ', ',', '\n']).filter(|word| word.starts_with('-')) {
        assert!(long.contains(&format!(" {option}")), "{option}");
    }
}

#[test]
fn man_pages_and_completions_have_the_options() {
    for (program, option) in [(HANOI, "template"), (PUZZLES, "shortest"), (PUZZLES, "decimals")] {
        for what in ["man", "bash", "zsh", "fish", "powershell"] {
            assert!(output(program, &format!("--generate {what}")).contains(option), "{what}");
        }
    }
}

#[test]
fn no_tip_names_an_option_that_cannot_be_used() {
    for (program, arguments) in
        [(HANOI, "3 --bfs"), (HANOI, "3 --check --total"), (PUZZLES, "queens --verify")]
    {
        let done = run(program, arguments, "").code(2);
        assert!(!String::from_utf8_lossy(&done.get_output().stderr).contains("tip"), "{arguments}");
    }
}
