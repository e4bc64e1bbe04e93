mod doubts;
mod guesses;
mod long_lists;
mod notes;
mod pool;
mod programs;
mod properties;
mod reading;
mod refusals;
mod releases;
mod report;
mod spellings;
mod styles;

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, ReadError, Verdict, check};

/// The verdict on `list`, or the error.
fn judge(disks: usize, list: &str) -> String {
    said(check(&Puzzle::standard(disks).unwrap(), list))
}

fn doubts(disks: usize, list: &str) -> Vec<String> {
    check(&Puzzle::standard(disks).unwrap(), list)
        .map_or(Vec::new(), |verdict| verdict.doubts().to_vec())
}

fn judge_with(puzzle: &Puzzle, pegs: &str, template: &str, list: &str) -> String {
    let mut checker = Checker::new(puzzle);
    if !pegs.is_empty() {
        checker = checker.with_pegs(pegs.parse().unwrap());
    }
    if !template.is_empty() {
        checker = checker.with_template(template.parse().unwrap()).unwrap();
    }
    checker.feed(list.as_bytes());
    said(checker.finish())
}

fn said(result: Result<Verdict, ReadError>) -> String {
    result.map_or_else(|error| error.to_string(), |verdict| verdict.to_string())
}

#[test]
fn each_verdict_has_its_sentence() {
    for (disks, list, sentence) in [
        (0, "", "optimal: 0 moves, the fewest possible"),
        (1, "# none\n", "unfinished: 0 moves made, 2 left; next, move 1 from A to B"),
        (2, "AB", "unfinished: 1 move made, 7 left; next, move 1 from B to C"),
        (1, "AB\nBA\nAB\nBC", "longer: 4 moves, where the optimum is 2"),
        (
            1,
            "AB\nBC\nTotal moves: 9",
            "miscounted: the goal is reached in 2 moves, but the list says 9",
        ),
        (
            1,
            "2 moves\n02 moves\nAB\nBC\n0 moves",
            "miscounted: the goal is reached in 2 moves, but the list says 0",
        ),
        (
            1,
            "AB\nBC\nTotal: 1,002",
            "miscounted: the goal is reached in 2 moves, but the list says 1002",
        ),
        (
            2,
            "\r\nmove 1 from A to B\r\n\r\nmove 2 from A to C\r\nnever read",
            "illegal: line 4, move 2: disk 2 cannot go from A to C: the pegs are not neighbours",
        ),
    ] {
        assert_eq!(judge(disks, list), sentence);
    }
}

#[test]
fn the_record_is_json() {
    let record = |list| check(&Puzzle::standard(2).unwrap(), list).unwrap().to_json();
    let counts = r#""moves":1,"optimum":8,"remaining":7,"position":"AB""#;
    let rest = r#""summary":"unfinished: 1 move made, 7 left; next, move 1 from B to C","notes":[],"doubts":[]"#;
    assert_eq!(record("AB"), format!(r#"{{"verdict":"unfinished",{counts},{rest}}}"#));
    let stated = format!(r#"{{"verdict":"unfinished",{counts},"stated":8,{rest}}}"#);
    assert_eq!(record("AB\n8 moves"), stated);
    let reason = "a disk cannot go from C to B: peg C is empty";
    let note = "line 2, move 2 leaves the shortest way; the right move was disk 1 from B to C";
    let illegal = format!(
        r#"{{"verdict":"illegal",{counts},"line":2,"reason":"{reason}","summary":"illegal: line 2, move 2: {reason}","notes":["{note}"],"doubts":[]}}"#
    );
    assert_eq!(record("AB\nCB"), illegal);
}

#[test]
fn an_interrupted_read_is_tried_again() {
    use std::io::{self, Read};

    struct InterruptedOnce(bool);
    impl Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }
    let text = b"AB\n".chain(InterruptedOnce(true)).chain(&b"BC\n"[..]);
    let verdict = Checker::new(&Puzzle::standard(1).unwrap()).read(text, None).unwrap();
    assert!(said(verdict).starts_with("optimal"));
}
