use hanoi_adj::check::{Checker, Outcome, ReadError, Verdict, check};
use hanoi_adj::output::{Format, Listing};
use hanoi_adj::{Method, PegNames, Puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{puzzle, puzzles, seeded, text_of};

/// The verdict on `list`, or the error.
fn judge(disks: usize, list: &str) -> String {
    said(check(&Puzzle::standard(disks).unwrap(), list))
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

/// The solution for two disks, spelled as `template` with `pegs`.
fn spelled(template: &str, pegs: &str) -> String {
    let format = Format::from_template(template.parse().unwrap());
    let format = format.with_pegs(pegs.parse().unwrap()).unwrap();
    text_of(&Listing::new(&Puzzle::standard(2).unwrap(), Method::Stack, &format))
}

const OPTIMAL: &str = "optimal: 8 moves, the fewest possible";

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
    assert_eq!(record("AB"), format!(r#"{{"verdict":"unfinished",{counts}}}"#));
    let reason = "a disk cannot go from C to B: peg C is empty";
    let illegal = format!(r#"{{"verdict":"illegal",{counts},"line":2,"reason":"{reason}"}}"#);
    assert_eq!(record("AB\nCB"), illegal);
}

/// Spellings that name the disk.
const WITH_DISKS: &[&str] = &[
    "Move {disk} from  {from}  to {to} ",
    "Move disk {disk} from peg {from} to peg {to}.",
    "{step}. Take the top disk, disk {disk}, from {from} and put it on {to}",
    "Step {step}: disc #{disk} {from} → {to}",
    "Move #{step}: ring {disk} to {to} from {from}",
    "#{step} move {disk} from {from} to {to}",
    "({step}) D{disk} {from}=>{to}",
    "[{step}] disk{disk}: {from}-{to}",
    "{step} {disk} {from} {to}",
    "{step} disk {disk} {from} {to}",
    "{from} {to} {disk}",
    "{from}, disk {disk}, {to}",
    "{disk}{from}{to}",
    "{step}.0,{disk}.0,{from},{to}",
    "\"{disk}\";\"{from}\";\"{to}\";;",
    "{disk}\t{from}\t{to}",
    "| {step} | {disk} | {from} | {to} |",
    "({disk}, '{from}', '{to}'),",
    "{{\"to\": \"{to}\", \"move\": {step}, \"disk\": {disk}, \"from\": \"{from}\"}}",
    "- **Disk {disk}** moves from the {from} rod to the {to} rod # from A to C",
    "to peg {to} disk {disk} from {from}",
];

const WITHOUT_DISKS: &[&str] = &[
    "{from}->{to}",
    "{to} <- {from}",
    "to the {to} from the {from}",
    "{from} {to} #1 so far",
    "> {from},{to} // fine",
    "{step}) {from} --> {to}",
    "{step}: {from} {to}",
    "{step} {from} {to}",
    "Move {step} {from} -> {to}",
    "Move a disk from {from} onto {to}!",
    "I'm going to shift {from} to {to}",
    "We move the top disk {from} {to}",
    "Pick up from {from}, drop at {to}",
];

#[test]
fn moves_are_read_as_people_and_programs_spell_them() {
    for template in WITH_DISKS.iter().chain(WITHOUT_DISKS) {
        for pegs in ["A,B,C", "l,m,r", "Left,Mid,Right", "LEFT,middle,C", "a,centre,c"] {
            if *template != "{disk}{from}{to}" || pegs.len() == 5 {
                assert_eq!(judge(2, &spelled(template, pegs)), OPTIMAL, "{template} {pegs}");
            }
        }
    }
}

#[test]
fn a_named_disk_is_checked_in_every_spelling() {
    for template in WITH_DISKS {
        let verdict = judge(2, &spelled(&template.replace("{disk}", "1"), "A,B,C"));
        assert!(
            verdict.starts_with("illegal: line 3, move 3: disk 1 cannot"),
            "{template}: {verdict}"
        );
    }
}

#[test]
fn bare_numbers_are_steps_only_when_the_first_three_count_up() {
    for (list, start) in [
        ("0 A B\n1 B C\n2 A B", "unfinished: 3 moves"),
        ("1 A B\n2 B C", "illegal: line 2"),
        ("1 A B\n2 B C\n2 A B", "illegal: line 2"),
        ("1 A B\n2 B C\nA B", "illegal: line 2"),
        ("1 A B", "unfinished: 1 move"),
        ("move 1 from A to B\nmove 2 from B to C\nmove 3 from A to B", "illegal: line 2"),
        ("1 A B\nwhat now", "line 2: cannot read"),
    ] {
        assert!(judge(2, list).starts_with(start), "{list}: {}", judge(2, list));
    }
}

#[test]
fn numbered_pegs_are_read_where_the_numbering_is_certain() {
    let two = Puzzle::standard(2).unwrap();
    for (template, written, given) in [
        ("Move disk {disk} from Peg {from} to Peg {to}.", "1,2,3", ""),
        ("tower #{from} -> {to}", "1,2,3", ""),
        ("[{disk}, {from}, {to}],  # disk {disk}", "0,1,2", ""),
        ("Step {step}: ({disk} {from} {to})", "0,1,2", ""),
        ("[{disk},{from},{to}]", "0,1,2", "X,Y,Z"),
        ("[{disk},{from},{to}]", "1,2,3", "1,2,3"),
        ("peg {from} to peg {to}", "0,1,2", "0,1,2"),
        ("{disk} {from} {to}", "1,2,3", "1,2,3"),
        ("{step}: {from}-{to}", "1,2,3", "1,2,3"),
        ("disk {disk}: {from} to {to}", "3,2,1", "3,2,1"),
        ("{disk} {from} {to}", "1,X,3", "1,x,3"),
        ("{from}{to}", "X,Y,Z", "x,y,z"),
    ] {
        assert_eq!(judge_with(&two, given, "", &spelled(template, written)), OPTIMAL, "{template}");
    }
    assert!(judge_with(&two, "p1,p2,p3", "", "1p1 p2").contains("two pegs"));
    for list in ["move 1 from 2", "move 1 to peg 2", "1 4", "A B"] {
        let error = judge_with(&two, "1,2,3", "", list);
        assert!(error.contains("two pegs out of 1/2/3"), "{list}: {error}");
    }
}

#[test]
fn titles_totals_and_ways_of_saving_change_nothing() {
    let moves = spelled("{from}->{to}", "a,b,c");
    for title in [
        "My solution for 2 disks\n",
        "\u{feff}Tower of Hanoi, N = 2\n=====\nMoves:",
        "Move 2 disks from A to B",
        "Solution from A to C",
        "Moves for problem 3",
        "Steps (attempt 3)",
        "Written on a train [draft]",
        "My moves",
        "2026-12-25",
        "8",
        "#1 attempt\n#9 moves\n# A -> C",
        "How to move from",
        "汉诺塔",
        "```text",
    ] {
        assert_eq!(judge(2, &format!("{title}\n{moves}")), OPTIMAL, "{title}");
    }
    for total in [
        "It will move 8 steps",
        "Solved in 8 moves.",
        "total,8,",
        "Moves for 2 disks: 8",
        "Moves for N = 2: 8",
    ] {
        assert_eq!(
            judge(2, &format!("{moves}#1 attempt\n,,\n\"\";\"\"\n```\n{total}")),
            OPTIMAL,
            "{total}"
        );
        let wrong = judge(2, &format!("{}\n{moves}", total.replace('8', "7")));
        assert!(wrong.starts_with("miscounted"), "{total}");
    }
    for ending in ["\r\n", "\r", "\n\n", " \r\r\n"] {
        assert_eq!(judge(2, moves.replace('\n', ending).trim_end()), OPTIMAL);
    }
}

#[test]
fn a_header_gives_the_columns_their_roles() {
    let two = Puzzle::standard(2).unwrap();
    for (header, row, pegs) in [
        ("\u{feff}Disk,From,To", "{disk},\"{from}\",\"{to}\"", "A,B,C"),
        ("To;From;Notes", "{to};{from};not A or C", "A,B,C"),
        ("Move From To", "7 {from} {to}", "A,B,C"),
        ("from,to,target disk", "{from},{to},7", "A,B,C"),
        ("from to disk", "{from}  {to} {disk}", "1,2,3"),
        ("Move No.\tTarget Peg\tMove Disk\tsource_peg", "7\t{to}\t{disk}\t{from}", "1,2,3"),
        ("| Step | From | To |\n|--|--|--|", "| 7 | {from} | {to} |", "A,B,C"),
        ("disk,from,to", "{from} -> {to}", "A,B,C"),
        ("disk,from,to", "{disk},{from},{to}", "source,target,spare"),
    ] {
        let list = format!("{header}\n{}", spelled(row, pegs));
        assert_eq!(judge_with(&two, pegs, "", &list), OPTIMAL, "{header}");
    }
    for list in ["to,from\nB A", "to,from\nB,A,C", "to,from\nhere,there", "disk,from,to\nbig,A,B"] {
        assert!(judge(2, list).ends_with("it does not fit the columns of the header"), "{list}");
    }
}

#[test]
fn lists_in_brackets_may_break_their_lines_anywhere() {
    for list in [
        "moves = [\n    [1, 0, 1],  # disk 1\n    [1, 1, 2],\n]",
        "m = [[1,0,1],\n[1,1,2]];",
        "[[1,0,1],[1,1,2]]",
        "[\n[\n1, 0, 1\n],\n[\n1,\n\n1,\n2\n]\n]",
        "[('A', 'B'), ('B', 'C')]",
        "[\n\"A->B\",\n\"B->C\"\n]",
        "Solution (short :( [[1,0,1],[1,1,2]]",
        "{\"n\": 1, \"moves\": [{\n\"from\": \"A\", \"to\": \"B\",\n\"disk\": 1}, {\"to\": \"C\", \"from\": \"B\"}\n],\n\"total\": 2\n}",
    ] {
        assert_eq!(judge(1, list), "optimal: 2 moves, the fewest possible", "{list}");
    }
    for empty in ["[]", "moves = []", "{\"moves\":[]}", "Title here\ndisk,from,to"] {
        assert!(judge(0, empty).starts_with("optimal"), "{empty}");
    }
    assert!(judge(1, "[\n[1,0,1],\n[\n1,\n0,\n1]]").starts_with("illegal: line 3, move 2"));
    assert!(
        judge(1, "[\n{\n\"from\":\"A\",\"to\":\"B\",\n\"disk\":2}]").starts_with("illegal: line 2")
    );
    let one_move =
        check(&puzzle(1, "A", "B"), r#"{"total":2,"moves":[{"disk":1,"from":"A","to":"B"}]}"#);
    assert_eq!(one_move.unwrap().outcome, Outcome::Miscounted { stated: "2".into() });
}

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

const PEGS: &[&str] =
    &["", "", "1,2,3", "C,B,A", "左,中,右", "from,via,to", "move,disk,Total", "p1,2p,मध्य"];
const TEMPLATES: &[&str] = &[
    "#{to}<{from}",
    "{step}{disk} {from}{to}",
    "{step}2{disk} {from}{to}",
    "{step}8{disk} {from}{to}",
    "[{{{disk}\t{to}.{from} {step}/{step} ",
];

fn written(puzzle: &Puzzle, mut format: Format, numbered: bool, pegs: &str) -> (String, String) {
    if numbered {
        format = format.clone().numbered().unwrap_or(format);
    }
    let named =
        pegs.parse::<PegNames>().ok().and_then(|names| format.clone().with_pegs(names).ok());
    let pegs = if named.is_some() { pegs } else { "" };
    (text_of(&Listing::new(puzzle, Method::Stack, &named.unwrap_or(format))), pegs.into())
}

fn formats() -> impl Strategy<Value = Format> {
    select(Format::names().filter_map(Format::named).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn whatever_is_written_is_optimal(puzzle in puzzles(0..=4), format in formats(), numbered: bool, pegs in select(PEGS)) {
        let (list, pegs) = written(&puzzle, format, numbered, pegs);
        let mut lists = vec![list.clone()];
        if let Ok(json) = serde_json::from_str::<serde_json::Value>(&list) {
            lists.extend([format!("{json}"), format!("{json:#}")]);
        }
        for list in lists {
            let verdict = judge_with(&puzzle, &pegs, "", &list);
            prop_assert!(verdict.starts_with("optimal"), "{verdict}\n{list}");
        }
    }

    #[test]
    fn whatever_a_template_writes_is_optimal(puzzle in puzzles(0..=4), template in select(TEMPLATES), numbered: bool, pegs in select(PEGS)) {
        let format = Format::from_template(template.parse().unwrap());
        let (list, pegs) = written(&puzzle, format, numbered, pegs);
        let verdict = judge_with(&puzzle, &pegs, template, &list);
        prop_assert!(verdict.starts_with("optimal"), "{verdict}\n{list}");
    }

    #[test]
    fn one_move_changed_dropped_or_doubled_is_never_optimal(
        puzzle in puzzles(2..=4), format in formats(), numbered: bool, which: Index, other: Index, edit in 0..3
    ) {
        let (list, _) = written(&puzzle, format.without_total(), numbered, "");
        let moves: Vec<_> = puzzle.moves(Method::Stack).collect();
        prop_assume!(moves.len() > 1);
        let mut lines: Vec<_> = list.lines().collect();
        let header = usize::from(lines.len() > moves.len());
        let (which, other) = (which.index(moves.len()), other.index(moves.len()));
        match edit {
            0 => drop(lines.remove(header + which)),
            1 => lines.insert(header + which, lines[header + which]),
            _ => {
                prop_assume!(moves[which].hop != moves[other].hop);
                lines[header + which] = lines[header + other];
            }
        }
        prop_assert_ne!(check(&puzzle, &lines.join("\n")).unwrap().outcome, Outcome::Optimal);
    }

    #[test]
    fn any_bytes_give_the_same_result_however_they_are_cut(
        pieces in prop::collection::vec(prop_oneof![
            1 => any::<Vec<u8>>(),
            20 => "AB|BA|[ABC1-3#,:é\\[\\]{}()]|\r|\n|\r\n| |from|to|disk|peg|total|->".prop_map(String::into_bytes),
        ], 0..20),
        size in 1..5_usize,
    ) {
        let bytes = pieces.concat();
        let [whole, cut] = [usize::MAX, size].map(|size| {
            let mut checker = Checker::new(&puzzle(2, "A", "C"));
            bytes.chunks(size).for_each(|chunk| _ = checker.feed(chunk));
            checker.finish()
        });
        prop_assert_eq!(whole, cut);
    }
}
