use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, check};

use super::{judge, judge_with, said};
use crate::puzzle;

#[test]
fn a_malformed_move_is_refused_even_as_the_first_line() {
    for (line, cause) in [
        ("move 1 from A to D", "two pegs"),
        ("move 1 from A", "two pegs"),
        ("move 1 from A to B to C", "two pegs"),
        ("move 1 from A to B to", "two pegs"),
        ("move 1 from here to there", "two pegs"),
        ("disk 1 goes somewhere else", "two pegs"),
        ("shift something from A somewhere", "two pegs"),
        ("from A to 2", "two pegs"),
        ("from peg A 2", "two pegs"),
        ("A to D to B", "'D' has no place"),
        ("A to [[1,0,1]]", "two pegs"),
        ("[[1], [1,0,1]]", "expected a move"),
        ("(1) 0 1", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("1,left,midle", "two pegs"),
        ("A ->", "two pegs"),
        ("1 A", "two pegs"),
        ("AD", "two pegs"),
        ("am", "two pegs"),
        ("#1 move 1 from X to Y", "two pegs"),
        ("mvoe 1 frm A ot B", "which way"),
        ("put on B the disk at A", "which way"),
        ("A <-> B", "which way"),
        ("from A from B", "which way"),
        ("A ↔ B", "'↔' has no place"),
        ("A to B?", "'?' has no place"),
        ("A \x1b[2J] B", "two pegs"),
        ("A \x07 B", "'\\u{7}' has no place"),
        ("do not move A to B", "'not' has no place"),
        ("move x from A to B", "'x' has no place"),
        ("move two from A to B", "'two' has no place"),
        ("move -1 from A to B", "'-' has no place"),
        ("move 1.1 from A to B", "'.' has no place"),
        ("move 1 from A to B 7", "at most a step number"),
        ("1 2 3 A B", "at most a step number"),
        ("disk 99999999999999999999 A B", "at most a step number"),
        ("Answer: A to B", "expected a move"),
        ("Answer: disk 1 from A to C", "expected a move"),
        ("Answer: disk 1 from A to D", "two pegs"),
        ("For 2 disks: move 1 from A to B", "expected a move"),
        ("n/a,A,B", "two pegs"),
        ("#DIV/0!,A,B", "#DIV/0! is a spreadsheet's error"),
        ("move 1.05 from A to B", "'.' has no place"),
        ("1 1 2", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("move 1 from 1 to 2", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("[0, 1]", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("[1, 1, 0, 1]", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("[disk 1 from 0 to 1]", "--pegs 0,1,2 or --pegs 1,2,3"),
        ("[1, 2, 3]", "use --pegs 1,2,3"),
        ("peg 0 to peg 1", "use --pegs 0,1,2"),
        ("A\0-\0>\0B\0", "NUL"),
        ("[1,0,1}", "'}' on this line has no partner"),
        ("[", "'[' on this line has no partner"),
    ] {
        for (before, place) in [("", "line 1: "), ("AB\nBA\n", "line 3: ")] {
            let error = judge(2, &format!("{before}{line}\nA B\n"));
            assert!(error.starts_with(place) && error.contains(cause), "{line}: {error}");
        }
    }
}

#[test]
fn other_text_is_refused_after_the_first_move_or_with_no_move() {
    for line in [
        "and so on",
        "...",
        "Title",
        "disk,from,to",
        "Total: 1 2",
        "disk 2 moves",
        "x = [1,1,2]",
        "Total: -1",
    ] {
        assert_eq!(
            check(&puzzle(1, "A", "C"), &format!("AB\n{line}")).unwrap_err().line(),
            2,
            "{line}"
        );
    }
    assert!(judge(1, "[\nA->B\nhello\nB->C\n]").starts_with("line 3: cannot read 'hello'"));
    assert!(
        judge(1, "[\nAB\nBA\n[\nAB\nhello\nB->C\n]]").starts_with("line 6: cannot read 'hello'")
    );
    let no_move = "cannot read 'hello': the text has no move in it";
    assert!(judge(1, "\nhello\nworld\nTotal moves: 2").starts_with(&format!("line 2: {no_move}")));
    assert!(judge(1, &"hello\n".repeat(2000)).starts_with(&format!("line 1001: {no_move}")));
}

#[test]
fn input_past_a_limit_is_refused_without_reading_on() {
    let nested = |depth| judge(0, &("[".repeat(depth) + &"]".repeat(depth)));
    assert!(nested(32).starts_with("optimal"));
    assert_eq!(nested(33), "line 1: brackets are nested deeper than the limit of 32");

    let padded = |bytes: usize| judge(0, &format!("[{}\n]", " ".repeat(bytes - 1)));
    assert!(padded(1 << 20).starts_with("optimal"));
    assert_eq!(
        padded((1 << 20) + 1),
        "line 1: the move that begins here runs on past the limit of 1 MiB"
    );

    let too_long = "line 2: the line is longer than the limit of 64 MiB";
    let mut checker = Checker::new(&puzzle(1, "A", "C"));
    assert!(checker.feed(b"AB\n"));
    let mebibyte = vec![b' '; 1 << 20];
    assert!((0..64).all(|_| checker.feed(&mebibyte)));
    assert!(!checker.feed(b" "));
    assert_eq!(said(checker.finish()), too_long);
    assert_eq!(judge(1, &format!("\n{}\n", " ".repeat((64 << 20) + 1))), too_long);
}

#[test]
fn a_template_reads_only_its_own_lines() {
    let one = Puzzle::standard(1).unwrap();
    let judge = |pegs, template, list| judge_with(&one, pegs, template, list);
    assert!(
        judge("", " {to} {from} ", "Title\n# note\nb a\n\n  C B\n2 moves").starts_with("optimal")
    );
    assert!(judge("", "{to} {from}", "A -> B").ends_with("it does not match the template"));
    assert!(
        judge("", "hop {from}{to}", "hop over there").ends_with("it does not match the template")
    );
    assert!(
        judge("", "{disk}{from}{to}{disk}", "1AB2").ends_with("it does not match the template")
    );
    assert!(
        judge("", "{disk} {from}{to}", "1000 AB").starts_with("illegal: line 1, move 1: disk 1000")
    );
    assert!(judge("a,aa,b", "{from}{to}", "aaa").contains("more than one move"));
    for template in ["{from}", "{disk} {to}"] {
        assert!(Checker::new(&one).with_template(template.parse().unwrap()).is_err());
    }
}
