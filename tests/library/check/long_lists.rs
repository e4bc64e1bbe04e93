//! Past the sample, most records take the fast path. Neither may show in a result.

use std::io::{self, Read};

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, ReadError, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::report::{SURE, assert_reports, moves};
use super::said;
use super::styles::{Style, solution, styles};
use crate::seeded;

/// A trace needs every line, so it keeps them all on the slow path.
fn by_both_paths(list: &str, lenient: bool) -> [Result<Verdict, ReadError>; 2] {
    let checker = || {
        let checker = Checker::new(&Puzzle::standard(7).unwrap());
        if lenient { checker.lenient() } else { checker }
    };
    let fast = checker().read(list.as_bytes(), None);
    let slow = checker().read(list.as_bytes(), Some(&mut |_| ()));
    [fast.unwrap(), slow.unwrap()]
}

fn plain(line: &str) -> Style {
    Style { head: String::new(), line: line.into(), pegs: "A B C", tail: String::new() }
}

/// What a log puts before each move.
const STAMPS: &[&str] =
    &["", "", "12:30:24 ", "2026-12-25 12:30:24,250 ", "[0.25] ", "7 ms ", "\x1b[32m", "0m0.003s "];
const EDITS: &[&str] = &["", "0", "7", "00", "2187", ".5", "-", " ", "#", "\n", "\n9\n", "\nx\n"];

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_fast_path_agrees_with_the_slow_one(
        style in styles(), stamp in select(STAMPS), at: Index, edit in select(EDITS), lenient: bool
    ) {
        let style = Style { line: format!("{stamp}{}", style.line), ..style };
        let mut list = style.write(7, &solution(7));
        let late = list.match_indices(|c: char| c.is_ascii_digit() || c == '\n');
        let late: Vec<_> = late.map(|(at, _)| at).filter(|at| *at > list.len() * 3 / 5).collect();
        let at = *at.get(&late);
        list.replace_range(at..=at, edit);
        let [fast, slow] = by_both_paths(&list, lenient);
        prop_assert_eq!(fast, slow);
    }
}

#[test]
fn a_time_that_loses_its_shape_is_read_alike_on_both_paths() {
    for (stamp, broken) in [("12:30:24", "12:30:2"), ("2026-12-25", "2026-12-5"), ("5.25", "5.0")] {
        let list =
            plain(&format!("{stamp} disk {{disk}} {{from}} {{to}}\n")).write(7, &solution(7));
        let (head, tail) = list.split_at(list.len() / 4 * 3);
        let [fast, slow] =
            by_both_paths(&(head.to_string() + &tail.replacen(stamp, broken, 1)), false);
        assert_eq!(fast, slow);
    }
}

#[test]
fn a_second_try_is_seen_however_long_the_first_is() {
    for disks in [2, 6, 7, 8] {
        let right = plain("{from} -> {to}\n").write(disks, &solution(disks));
        let wrong = right.replacen("B -> C", "A -> C", 1);
        let puzzle = Puzzle::standard(disks).unwrap();
        let judge = |mut checker: Checker, list: &str| {
            checker.feed(list.as_bytes());
            said(checker.finish())
        };
        let fenced = format!("```\n{wrong}```\nNo, rather:\n```\n{right}```\n");
        assert!(judge(Checker::new(&puzzle), &fenced).contains("between two lists"), "{disks}");
        let bare = format!("{wrong}No, rather:\n{right}");
        assert!(judge(Checker::new(&puzzle).lenient(), &bare).starts_with("optimal"), "{disks}");
    }
}

#[test]
fn an_endless_list_in_brackets_still_gets_its_verdict() {
    let mut checker = Checker::new(&Puzzle::standard(2).unwrap());
    checker.feed(b"[\n");
    assert!(!(0..200_000).all(|_| checker.feed(b"[1,0,2],\n")));
    assert!(said(checker.finish()).starts_with("illegal: line 2"));
}

/// Fails where the text should end, so that only rows that did not wait for the end are seen.
struct Failing;

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Other.into())
    }
}

#[test]
fn a_trace_does_not_hoard_comments() {
    for (title, comment) in [("", "# depth\n"), ("", "-----\n"), ("Title\n", "// x\n")] {
        let text = title.to_string() + &comment.repeat(120_000);
        let mut rows = 0;
        let checker = Checker::new(&Puzzle::standard(2).unwrap());
        let read = checker.read(text.as_bytes().chain(Failing), Some(&mut |_| rows += 1));
        assert!(read.is_err() && rows > 60_000, "{rows} rows of {comment}");
    }
}

/// Past the sample, records are known by their spelling, whether they are lines or not.
#[test]
fn a_fault_deep_in_brackets_has_its_line() {
    for (element, lines_each) in [
        ("[{disk},{from},{to}],", 0),
        (
            "{\r\n\"step\": {step},\r\n\"disk\": {disk},\r\n\"from\": {from}, \"to\": {to}\r\n},\r\n",
            5,
        ),
    ] {
        let mut wrong = solution(7);
        wrong[1500].disk += 1;
        let style =
            Style { head: "[".into(), line: element.into(), pegs: "0 1 2", tail: "]".into() };
        let illegal = format!("illegal: line {}, move 1501", 1500 * lines_each + 1);
        assert_reports(&[
            ("7", style.write(7, &solution(7)), SURE),
            ("7", style.write(7, &wrong), &illegal),
        ]);
    }
    let list = moves(7, "{step}: {from} -> {to}\n", "A B C");
    assert_reports(&[
        ("7", list.replace("\n2000: ", "\n: "), "optimal"),
        ("7", list.replace("\n2000: ", "\nwhat\n2000: "), "error: line 2000"),
        ("7", format!("{list}2187: C -> B\n2188: B -> C\n"), "longer…line 2187, move 2187"),
        ("7", format!("{list}Stack:\n{list}"), "optimal…2 lists"),
        ("8", list, "unfinished…the solution for 7 disks, not 8"),
        ("1", format!("A{}B\n{}\nB C", " ".repeat(5000), "-".repeat(5000)), SURE),
    ]);
}

/// What the fast path learns from one line must hold for the next.
#[test]
fn the_fast_path_frees_only_the_numbers_that_do_not_matter() {
    let broken = |line: &str, old: &str, new: &str| {
        let list = moves(7, line, "A B C");
        let at = list.match_indices(old).nth(1000).unwrap().0;
        format!("{}{new}{}", &list[..at], &list[at + old.len()..])
    };
    let escaped = "{\"from\":\"{from}\",\"to\":\"{to}\"}\n";
    let escaped = moves(7, escaped, "\\u0041 \\u0042 \\u0043");
    let (head, tail) = escaped.split_at(escaped.len() / 4 * 3);
    assert_reports(&[
        ("7", format!("{head}{}", tail.replacen("0043", "0044", 1)), "error…like the others"),
        ("7 --template {from} {to}", broken("{from} {to} 7\n", " 7", " 9"), "optimal…doubt"),
        ("7 --template {from} {to}", broken("(7) {from} {to}\n", "(7", "(9"), "optimal…doubt"),
        ("7", broken("{step},{disk},{from},{to}\n", ",1,", ",2,"), "illegal"),
        ("7", moves(7, "{from} {to}\n", "A B C") + "C B\nB C\nC B\nB C\n", "longer: 2190"),
    ]);
}
