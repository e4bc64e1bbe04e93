use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, check};

use super::{judge, judge_with, said};
use crate::puzzle;

#[test]
fn a_move_gone_wrong_is_refused_wherever_it_stands() {
    let moves = "move 1 from A to B\nmove 1 from B to C\nmove 2 from A to B\n";
    for (line, cause) in [
        ("move 1 from A to D", "like the others"),
        ("move 1 from A", "like the others"),
        ("move 1 from A to B to C", "like the others"),
        ("move 1 from here to there", "like the others"),
        ("move x from A to B", "like the others"),
        ("move undefined from A to B", "like the others"),
        ("move NaN from A to B", "like the others"),
        ("move n/a from A to B", "like the others"),
        ("move two from A to B", "like the others"),
        ("move 1.1 from A to B", "like the others"),
        ("move 1 from 1 to 2", "like the others"),
        ("disk 99999999999999999999 A B", "a move or a remark"),
        ("from A to 2", "two pegs"),
        ("A ->", "two pegs"),
        ("A to D to B", "'D' has no place"),
        ("mvoe 1 frm A ot B", "a move or a remark"),
        ("Move the tower from A to B", "a move or a remark"),
        ("A <-> B", "which way"),
        ("from A from B", "which way"),
        ("A ↔ B", "'↔' has no place"),
        ("A to B?", "'?' has no place"),
        ("A \x07 B", "'\\u{7}' has no place"),
        ("do not move A to B", "'not' has no place"),
        ("move -1 from A to B", "like the others"),
        ("1 2 3 A B", "which number is the disk"),
        ("#DIV/0!,A,B", "#DIV/0! is a spreadsheet's error"),
        ("A\0-\0>\0B\0", "NUL"),
        ("[[1,0,1}", "'}' on this line has no partner"),
        ("[", "'[' on this line has no partner"),
    ] {
        for (list, place) in
            [(format!("{line}\n{moves}"), "line 1: "), (format!("{moves}{line}"), "line 4: ")]
        {
            let error = judge(2, &list);
            assert!(error.starts_with(place) && error.contains(cause), "{line}: {error}");
        }
    }
}

#[test]
fn a_row_with_a_missing_value_is_refused_wherever_it_stands() {
    let rows = "1,A,B\n1,B,C\n2,A,B\n";
    for value in ["NaN", "n/a", "N/A", "null", "None", "-", ""] {
        for row in [format!("{value},A,B"), format!("1,{value},B"), format!("1,B,{value}")] {
            let first = judge(2, &format!("disk,from,to\n{row}\n{rows}"));
            assert!(first.starts_with("line 2: "), "{row}: {first}");
            let last = judge(2, &format!("disk,from,to\n{rows}{row}\n"));
            assert!(last.starts_with("line 5: "), "{row}: {last}");
        }
    }
}

#[test]
fn two_readings_are_refused_with_a_way_out() {
    for (disks, list, way_out) in [
        (2, "1 2", "--pegs 0,1,2 or --pegs 1,2,3"),
        (2, "move 1 from 1 to 2", "--pegs 0,1,2 or --pegs 1,2,3"),
        (1, "skiva 1 från A till B\nskiva 2 från B till C", "--template"),
        (1, "B ga A kara\nC ga B kara", "--template"),
        (1, "Try [[1,0,2]]\nNo, rather this:\n[[1,0,1],[1,1,2]]", "--lenient"),
    ] {
        let error = judge(disks, list);
        assert!(error.starts_with("line ") && error.contains(way_out), "{list}: {error}");
    }
}

#[test]
fn a_code_with_a_fourth_peg_is_refused() {
    assert!(judge(2, "AB\nBC\nAB\nCD").starts_with("line 4: cannot read 'CD'"));
}

#[test]
fn one_stray_peg_is_a_slip_and_not_a_way_of_naming() {
    let error = judge(2, "A -> B\nB -> D\nA -> B");
    assert!(error.starts_with("line 2: cannot read 'B -> D'"), "{error}");
}

#[test]
fn the_sample_is_bounded_in_lines_and_in_bytes() {
    let long = format!("A -> B{}\n", ".".repeat(10_000));
    for (line, most) in [("A -> B\n", 2000), (long.as_str(), 50)] {
        let mut checker = Checker::new(&puzzle(1, "A", "C"));
        assert!(!(0..most).all(|_| checker.feed(line.as_bytes())), "the second move is illegal");
    }
}

#[test]
fn other_text_is_refused_between_moves_or_with_no_move() {
    for line in ["and so on", "...", "Title", "disk,from,to", "7", "x = [1,1,2]", "Total: -1"] {
        let error = check(&puzzle(1, "A", "C"), &format!("AB\n{line}\nBC")).unwrap_err();
        assert_eq!(error.line(), 2, "{line}");
        assert!(error.to_string().contains("--lenient"), "{error}");
    }
    assert!(judge(1, "[\nA->B\nhello\nB->C\n]").starts_with("line 3: cannot read 'hello'"));
    let no_move = "cannot read 'hello': the text has no move in it";
    assert!(judge(1, "\nhello\nworld\nTotal moves: 2").starts_with(&format!("line 2: {no_move}")));
    assert!(judge(1, &"hello\n".repeat(2000)).starts_with(&format!("line 1001: {no_move}")));
}

#[test]
fn undecodable_bytes_are_put_down_to_the_encoding() {
    // 左 to 中 and 中 to 右, in GBK.
    let mut checker = Checker::new(&puzzle(1, "A", "C"));
    checker.feed(b"\xd7\xf3 -> \xd6\xd0\n\xd6\xd0 -> \xd3\xd2\n");
    assert!(said(checker.finish()).contains("its encoding is not UTF-8"));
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
