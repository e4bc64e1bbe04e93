//! Past the sample, most records take the fast path. Neither may show in a result.

use std::io::{self, Read};

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, ReadError, Verdict};
use proptest::prelude::*;
use proptest::sample::{Index, select};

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
