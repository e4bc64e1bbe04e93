//! Texts that never end.

use std::io::{self, Read};

use super::case::{Case, check};
use super::report;

/// The same text, again and again.
struct Endless(io::Cursor<String>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.set_position(self.0.position() % self.0.get_ref().len() as u64);
        self.0.read(buffer)
    }
}

#[track_caller]
fn assert_stops(start: &Case, repeated: &str, verdict: &str, limit: &str) {
    let endless = Endless(io::Cursor::new(repeated.repeat(1000)));
    let answer = report(&start.puzzle, &start.options, &mut start.text.as_bytes().chain(endless));
    let stop = format!("; reading stopped after {limit}");
    assert!(answer.starts_with(verdict) && answer.contains(&stop), "{answer}");
}

#[test]
fn endless_wrong_moves_fail_whether_or_not_they_are_legal() {
    assert_stops(&check("2"), "A>B\n", "illegal: line 2", "a million wrong moves");
    assert_stops(&check("3"), "A>B\nB>A\n", "unfinished", "a million wrong moves");
    assert_stops(&check("1").text("A>B\nB>C\n"), "C>B\nB>C\n", "unfinished", "a million wrong");
}

#[test]
fn endless_text_with_no_move_fails_only_a_list_that_has_a_wrong_move() {
    let prompt = format!("{}How many disks?\n", " ".repeat(500));
    assert_stops(&check("2").own_moves(), &prompt, "unsure: the 8 moves are right", "64 MiB");
    assert_stops(&check("2").text("A>B\nB>C\n"), "Again? ", "unsure", "64 MiB");
    assert_stops(&check("2").text("A>B\nB>C\nC>B"), "\n", "unfinished", "64 MiB");
}

#[test]
fn endless_right_lists_are_unsure_but_a_thousand_pass() {
    let right = check("2").own_moves().text("Total moves: 8\n").text;
    assert_stops(&check("2"), &right, "unsure: the 8 moves are right", "1,000 lists");
    check("2").text(&right.repeat(1000)).is("optimal");
}

#[test]
fn the_text_between_right_moves_has_no_limit_in_all() {
    let line = format!("{{from}}>{{to}}\n{}|\n", "-".repeat(100_000));
    check("6").moves(&line).is("optimal");
}

#[test]
fn reading_stops_some_way_below_the_first_wrong_move() {
    let (lenient, debugging) =
        (check("2 --lenient"), format!("depth{}\n", " ".repeat(2000)).repeat(9));
    assert_stops(
        &lenient,
        &format!("A>B\n{debugging}"),
        "illegal: line 11",
        "64 MiB of text below",
    );
}

#[test]
fn escape_codes_count_as_text() {
    let code = format!("\x1b[{}m", "0".repeat(100));
    assert_stops(&check("2").text("A>B\nA>B\n"), &code, "illegal: line 2", "64 MiB");
    assert_stops(&check("2").text("A>B\nB>C\nA>"), &code, "unsure", "64 MiB");
    assert_stops(&check("2").own_moves().text("\x1b]0;"), "a title", "unsure", "64 MiB");
    // The codes that one move has waited for are not read again for the next.
    let mut codes = Endless(io::Cursor::new(code.repeat(1000))).take(70 << 20);
    let list = check("4").own_moves();
    report(&list.puzzle, &list.options, &mut list.text.as_bytes().chain(&mut codes));
    assert!(codes.limit() > 0);
    let only_codes = &mut Endless(io::Cursor::new(code));
    let answer = report(&check("2").puzzle, &check("2").options, only_codes);
    assert!(answer.contains("found no move within the limit of 64 MiB"), "{answer}");
}

#[test]
fn a_right_list_may_be_longer_than_the_limit_and_a_line_above_it_does_not_fail_it() {
    let line = format!("{{from}}>{{to}}{}\n", " ".repeat(4000));
    check("9").moves(&line).is("optimal");
    check("6").moves(&format!("{{from}}>{{to}}\n\x1bP{}\x07", "~".repeat(100_000))).is("optimal");
    check("9").text("A>C\n\n").moves(&line).is_with("unsure", "line 3 begins a list that may be");
}
