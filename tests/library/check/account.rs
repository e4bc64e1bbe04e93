//! What each kind of text is taken for.
#![expect(clippy::format_collect, reason = "plain beats quick in a test")]

use hanoi_adj::check::Checker;

use super::styles::{Style, solution};
use crate::puzzle;

/// The verdict or error, then `sure` or the doubts, then the notes. `options` are N and flags.
fn report(options: &str, list: &str) -> String {
    let words: Vec<&str> = options.split(" --").collect();
    let value = |flag: &str| words.iter().find_map(|word| word.strip_prefix(flag));
    let (from, to) = (value("from ").unwrap_or("A"), value("to ").unwrap_or("C"));
    let mut checker = Checker::new(&puzzle(words[0].parse().unwrap(), from, to));
    if let Some(pegs) = value("pegs ") {
        checker = checker.with_pegs(pegs.parse().unwrap());
    }
    if let Some(template) = value("template ") {
        checker = checker.with_template(template.parse().unwrap()).unwrap();
    }
    checker = if words.contains(&"lenient") { checker.lenient() } else { checker };
    checker = if words.contains(&"strict") { checker.strict() } else { checker };
    checker.feed(list.as_bytes());
    let (line, doubts, notes) = match checker.finish() {
        Ok(verdict) => (verdict.to_string(), verdict.doubts().to_vec(), verdict.notes().to_vec()),
        Err(error) => (format!("error: {error}"), error.doubts().to_vec(), error.notes().to_vec()),
    };
    let doubts =
        if doubts.is_empty() { "sure".into() } else { format!("doubt: {}", doubts.join("; ")) };
    format!("{line} | {doubts} | {}", notes.join("; "))
}

/// The right moves of `disks` disks.
fn moves(disks: usize, line: &str, pegs: &'static str) -> String {
    Style { head: String::new(), line: line.into(), pegs, tail: String::new() }
        .write(disks, &solution(disks))
}

/// Each expectation is words that the report has, with `…` for anything between them.
fn assert_reports<List: AsRef<str>>(cases: &[(&str, List, &str)]) {
    let mut wrong = Vec::new();
    for (options, list, expected) in cases {
        let report = report(options, list.as_ref());
        let mut parts = expected.split('…');
        let rest = report.strip_prefix(parts.next().unwrap());
        if parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1)).is_none() {
            wrong.push(format!(
                "{options} {:.150?}\n  expected {expected}\n  found {report}",
                list.as_ref()
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

const SURE: &str = "optimal… | sure |";

#[test]
fn a_line_above_or_below_the_moves_is_a_remark_or_a_doubt() {
    let list = moves(2, "{from} -> {to}\n", "A B C");
    let (above, below) =
        (|line: &str| format!("{line}\n{list}"), |line: &str| format!("{list}{line}\n"));
    let (number, pegs) = ("optimal…may be a wrong total", "optimal…names pegs");
    assert_reports(&[
        ("2", below("Antal drag: 8"), SURE),
        ("2", below("Antal drag: 9"), "optimal…line 9 ('Antal drag: 9') has a number"),
        ("2", below("Antal drag: -8"), number),
        ("2", above("Antal skivor: 2"), SURE),
        ("2", below("Took 12 ms, 0.25 of it waiting, on 2026-12-25 at 12:30:01,250"), SURE),
        ("2", below("real 0m0.003s on 25/12/2026"), SURE),
        ("2", below("12 steg"), number),
        ("2", above("Going from A to C"), SURE),
        ("2", below("Going from A to C"), pegs),
        ("2", below("8 drag from A to C"), SURE),
        ("2", above("Going from C to A"), pegs),
        ("2", above("Solution from A to B"), pegs),
        ("2", above("From A to C using B"), SURE),
        ("2", above("Pegs: A B C"), SURE),
        ("2", above("A -> B -> C"), pegs),
        ("2", above("This is a classic in C"), SURE),
        ("2", below("Everything is on C"), SURE),
        ("2", above("A=[2, 1] B=[] C=[]"), SURE),
        ("2", above("A: 2 1 B: C:"), SURE),
        ("2", above("[3, 1] [] []"), number),
        ("2", above("55\n720"), "optimal…line 1 ('55')…line 2 ('720')"),
        ("2", above("2\n8\n8"), SURE),
        ("2", above("2\n9"), "miscounted"),
        ("2", below("2"), "miscounted"),
        ("2", above("How many disks? 9"), "miscounted"),
        ("2", above("How many disks? 2"), SURE),
        ("2", above("Room: 9"), number),
        ("2", above(&"word ".repeat(600)), number),
        ("2", above(&"# c\n".repeat(1100)), SURE),
        ("2", above(&format!("Title\n{}", "// c\n----\n".repeat(1100))), SURE),
        (
            "2",
            below(&"Run 77\n".repeat(50)),
            "optimal…line 18 ('Run 77') has a number that may be a wrong total | ",
        ),
        ("2", below("Move disk from C to A again"), "illegal: line 9"),
        ("2", below("Flytta disk 1 från C till A"), "error: line 9"),
        ("2", above("Disks? A -> D"), "error: line 1"),
        ("2", below("D -> E"), "error: line 9"),
        ("2", below("Input -> Output"), SURE),
        ("2", above("Start: A"), SURE),
        ("2", below("go to C"), "error: line 9…two pegs"),
        ("2", below("Undo: C -> B"), "error: line 9…'Undo' has no place"),
        ("2", below("Solution: C -> B"), "unfinished"),
        ("2", below("The solution had C -> B"), pegs),
    ]);
}

#[test]
fn a_total_is_labelled_in_english_or_chinese() {
    let with = |line: &str| format!("AB\nBC\n{line}");
    let (wrong, unlabelled) = ("miscounted…says 9 |", "optimal…may be a wrong total");
    assert_reports(&[
        ("1", with("Total moves: 3^1 - 1 = 9"), wrong),
        ("1", with("Total moves: 9 (3^1 - 1)"), wrong),
        ("1", with("Total: 9 moves in 0.5 ms"), wrong),
        ("1", with("Total moves for 5 disks: 9"), wrong),
        ("1", with("Total moves for the 5 disk case: 9"), wrong),
        ("1", with("Total moves, problem 5: 9"), wrong),
        ("1", with("Moves for n = 5: 9"), wrong),
        ("1", with("Moves in the solution: 9"), wrong),
        ("1", with("Solved in 9 move"), wrong),
        ("1", with("9 move"), wrong),
        ("1", with("5个盘子需要9步"), wrong),
        ("1", with("一共9"), wrong),
        ("1", with("Total moves: 9 or 2"), unlabelled),
        ("1", with("Total moves: 9 12"), unlabelled),
        ("1", with("Total moves: 9?"), unlabelled),
        ("1", with("Total time: 9"), unlabelled),
        ("1", with("Total for all disks 9"), unlabelled),
        ("1", with("Disk count: 9"), unlabelled),
        ("1", with("Total memory: 9"), unlabelled),
        ("1", with("Wasted moves: 9"), unlabelled),
        ("1", "AB\nTotal moves: 9\nBC".into(), wrong),
        ("1", "A->B B->C Total moves: 9".into(), wrong),
        ("1", "A->B B->C 9".into(), wrong),
        ("1", "1-2\n2-3\nTotal moves: 3^1 - 1 = 9".into(), wrong),
        ("1", "1,2\n2,3\nTotal moves = 2, 1 disk".into(), SURE),
        ("1", "8".into(), "unfinished…--count"),
        ("1", "Enter n:\n8".into(), "error…--count"),
        ("1", "1 # A--B\n1 # B--C\n2 # A--B".into(), "error"),
        ("0", "0".into(), "optimal: 0 moves, the fewest possible | sure | "),
    ]);
    assert!(!report("0", "Total moves: 0").contains("--count"));
    assert!(!report("1", "AB\n1").contains("--count"));
}

#[test]
fn every_column_has_a_role() {
    let (abc, numbers) = (|line| moves(2, line, "A B C"), |line| moves(3, line, "1 2 3"));
    let counted_down: String = (0..8)
        .rev()
        .zip(abc("{from} {to}\n").lines())
        .map(|(left, line)| format!("{line} {left}\n"))
        .collect();
    let timed: String = (10..)
        .step_by(9)
        .zip(abc("disk {disk} {from} {to}\n").lines())
        .map(|(n, line)| format!("{line} {}\n", n % 5))
        .collect();
    let spared = numbers("from {from} to {to} using X\n")
        .replace("1 to 2 using X", "1 to 2 using 3")
        .replace("2 to 1 using X", "2 to 1 using 3")
        .replace('X', "1");
    let (column, steps) =
        ("optimal…column of numbers that was not checked", "optimal…taken for steps");
    assert_reports(&[
        ("2", abc("{step}: move 2 from {from} to {to}\n"), "illegal: line 1…the pegs are right"),
        ("2", abc("Shift block {disk}0 from {from} to {to}\n"), "illegal: line 1"),
        ("2", abc("Step {step}: move {step} from {from} to {to}\n"), "illegal: line 2"),
        ("2", abc("Move disk -{disk} from {from} to {to}\n"), "error: line 1"),
        ("2", abc("Move disk {disk}.5 from {from} to {to}\n"), "error: line 1…the disk's number"),
        ("2", abc("Flytta skiva {step} från {from} till {to}\n"), steps),
        ("2", abc("{step} {from} {to}\n"), SURE),
        ("2", abc("{from} {to} {step}\n"), SURE),
        ("2", abc("第{step}步 {from} {to}\n"), SURE),
        ("2", abc("Move #{step} {from} {to}\n"), SURE),
        ("2", abc("1. {from} {to}\n"), column),
        ("2", abc("Step 1: {from} {to}\n"), SURE),
        ("2", abc("[1] disk {disk} {from} {to}\n"), SURE),
        ("2", abc("Take 1 disk from {from} to {to}\n"), SURE),
        ("2", abc("Take 2 disk from {from} to {to}\n"), "illegal"),
        ("2", abc("Flytta 1 skiva från {from} till {to}\n"), column),
        ("2", abc("Flytta skiva 1 från {from} till {to}\n"), "illegal: line 3"),
        ("2", abc("Flytta 2 skiva från {from} till {to}\n"), "illegal: line 1"),
        ("2", abc("Block 1 goes from {from} to {to}\n"), "illegal: line 3"),
        ("2", abc("n=2 {from} -> {to}\n"), SURE),
        ("2", abc("Hanoi 7 {from} -> {to}\n"), SURE),
        ("2", abc("Step {step}/9 {from} -> {to}\n"), SURE),
        ("2", abc("Schritt {step} von 8 {from} -> {to}\n"), steps),
        ("2", abc("Step {step} block 3 {from} -> {to}\n"), "illegal"),
        ("2", abc("{step}. {from} -> {to} (moves: {step})\n"), column),
        ("2", abc("{step}. {from} -> {to}, {step} moves\n"), column),
        ("2", abc("disk {disk} {from} -> {to} depth {disk}\n"), SURE),
        ("2", abc("disk {disk} {from} -> {to} level 77\n"), column),
        ("2", abc("disk {disk} {from} -> {to} level 2\n"), SURE),
        ("2", abc("job 77 block {disk} {from} -> {to}\n"), column),
        ("2", abc("{disk} {from} {to} {disk}0\n"), "error…which number is the disk"),
        ("2", abc("disk {disk} 12:30:0{step} {from} {to}\n"), SURE),
        ("2", counted_down, SURE),
        ("2", timed, column),
        ("3", spared, SURE),
        ("3", numbers("{from}->{disk}->{to}\n"), SURE),
        ("3", numbers("[{disk}, {from}, {to}], "), SURE),
        ("3", numbers("we are to shift {from} {to}, "), SURE),
        ("3", numbers("{disk} -> {from} {to}\n"), SURE),
        ("2", abc("{from}->{to} (disk {disk}), ").replacen("", "Disks? ", 1), SURE),
        ("5", moves(5, "{from}->{to} (disk {disk}), ", "A B C"), SURE),
        ("2", abc("{from} nach {to} dann "), SURE),
        ("2", abc("A disk goes from {from} to {to}\n"), SURE),
        ("2", abc("Then A goes: {from} to {to}\n"), SURE),
        ("2", abc("{from}to{to}\n"), SURE),
        ("2", abc("<{from}> <{to}>\n"), SURE),
        ("2", abc("{to}: gets it from {from}\n"), SURE),
        ("2", abc("off the big {from} {to}\n"), SURE),
        ("2", abc("Move {from} to {to} using B\n"), SURE),
        ("1", "1 A B\n2 B C".into(), steps),
        ("1", "move 1 from A to B!\nmove 2 from B to C!".into(), "illegal: line 2"),
        ("1", "A->1->B\nB->2->C".into(), "illegal: line 2"),
        ("1", "disk 1 A B\ndisk 2 B C".into(), "illegal: line 2"),
        ("1", "1 1 A B\n2 1 B C".into(), SURE),
        ("1", "1 disk 1 A B\n2 disk 1 B C".into(), SURE),
        ("1", "A B 1 1\nB C 2 2".into(), "illegal: line 2"),
        ("2", "1 A to B\n2 B -> C\n3 A, B\n4 C - B".into(), "unfinished: 4 moves"),
        ("2", "1 A to B\n1 B -> C\n1 A, B\n1 C - B".into(), "illegal: line 3"),
    ]);
}

#[test]
fn a_list_is_blamed_only_by_a_pattern_that_explains_it() {
    let towers = "[2, 1] [] []\n[2] [1] []\n[2] [] [1]\n[] [2] [1]\n[] [2, 1] []\n[1] [2] []";
    assert_reports(&[
        ("2", towers.into(), "error…show the towers"),
        ("2", "A -> B -> C\nC -> B -> A\nA -> B -> C".to_string(), "error…two pegs"),
        ("2", "1 -> 2 -> 3\n3 -> 2 -> 1\n1 -> 2 -> 3".into(), "error"),
        ("2", moves(2, "move {disk} to {to}\n", "1 2 3"), "error"),
        ("2", moves(2, "move {disk} to peg {to}\n", "0 1 2"), "error"),
        ("2", moves(2, "disk {disk} onto the rod named {to}\n", "A B C"), "error…two pegs"),
        ("2", "A B C\nB C A\nA B C".into(), "error"),
        ("1", "1. disc #1 to P2 from P1\n2. disc #1 to P3 from ".into(), "error"),
        ("1", "move 1 from A to B\nmove 1 from B to".into(), "error: line 2"),
        ("1", "1. 从a搬到b\n2. 从b搬到".into(), "error"),
        ("2", "move 1 from A to B\nmove 1 from B to C\nmove 2 from A t".into(), "error: line 3"),
        ("2", "[\n[1,0,1],\n[1,1,2],\n[0,1],\n[1,2,1]]".into(), "error: line 4"),
        ("2", "[\n[1,0,1],\n[1,1,2],\n[2]]".into(), "unfinished: 2"),
        (
            "1",
            r#"[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":null,"to":null}]"#.into(),
            "error",
        ),
        ("1", "1 2\n2 3\n3 2.5".into(), "error: line 3"),
        (
            "1",
            "AB\nBA\nAB\nBA\nAB\nB".into(),
            "error: line 6…line 2, move 2 leaves the shortest way",
        ),
        ("1", "A->B B->C, not C->B".into(), "error"),
    ]);
}

#[test]
fn what_stands_beside_a_move_is_accounted_for() {
    let pictures = [
        "[2] [1] []",
        "[2] [] [1]",
        "[] [2] [1]",
        "[] [2, 1] []",
        "[1] [2] []",
        "[1] [] [2]",
        "[] [1] [2]",
        "[] [] [2, 1]",
    ];
    let beside = |line: &str, pegs| -> String {
        moves(2, line, pegs)
            .lines()
            .zip(pictures)
            .map(|(line, picture)| line.replace('@', picture) + "\n")
            .collect()
    };
    let swedish = moves(2, "Flytta skiva {disk} från {from} till {to}\n", "A B C");
    let template = "2 --template Flytta skiva {disk} från {from} till {to}";
    assert_reports(&[
        ("2", beside("{from} -> {to} @\n", "A B C"), SURE),
        ("2", beside("@ hop {disk} from {from} to {to}\n", "1 2 3"), SURE),
        ("2", format!("Antal skivor: {swedish}"), "optimal…sure…took line 1 for a prompt"),
        (template, format!("Antal skivor: {swedish}"), SURE),
        (template, format!("{swedish}och Flytta skiva 1 från C till B"), "error: line 9…template"),
        (template, swedish.replace('\n', ".\n"), SURE),
        (template, swedish.replace('\n', " # ok\n"), SURE),
        ("2", swedish.replacen("Flytta skiva 2", "Sedan flyttas skivan 2", 1), SURE),
        ("2", format!("Enter the disk count from 1 to 9: {swedish}"), "optimal"),
        ("2", format!("Input n {swedish}"), SURE),
        ("1", "Disks (not 0): A -> B\nB -> C".into(), "optimal"),
        ("1", "How many disks? Move disk 1 from X to Y.\nNow take disk 1 from Y to Z".into(), SURE),
        ("1", "How many disks? Disk 1 goes from A to C".into(), "illegal"),
        ("3", "How many? A -> C\nA -> B\nC -> B\nA -> C".into(), "illegal: line 1…classic"),
        ("2", "How many? move 1 A -> C\nmove 1 A -> B\nmove 1 B -> C".into(), "illegal: line 1"),
        (
            "2",
            "Aim: move 2 A -> C\nmove 1 A -> B\nmove 1 B -> C\nmove 2 A -> B".into(),
            "unfinished: 3",
        ),
        ("2", "A -> B\nB -> C\ndisk 1: A -> B\nC -> B".into(), "illegal: line 3"),
        (
            "2",
            "A -> B\nB -> C\nA -> B (that is 7 now, 9 later)\nC -> B".into(),
            "unfinished: 4…line 3",
        ),
        (
            "2 --template {from} {to}",
            "A B 7\nB C 8".into(),
            "unfinished: 2…doubt: line 1 ('A B 7') has a number that may be a wrong total |",
        ),
        ("2", "from <L< to |M|\nfrom |M| to >R>\nfrom <L< to |M|".into(), "unfinished: 3"),
        ("1", "(src, tmp), (tmp, dst)".into(), SURE),
        ("1", "AB\nBC\nI am done".into(), SURE),
        ("1", "1 2 3\n1 -> 2\n2 -> 3\n3^1 - 1 = 2".into(), "optimal"),
        ("1", "Hanoi(1, 1, 2, 3)\n1 -> 2\n2 -> 3".into(), "optimal"),
        ("2", "1 2\n2 3\n1,2\n3 2".into(), "unfinished: 4"),
        ("1 --from A --to B", "A to B\nAll disks went A to B".into(), "optimal"),
    ]);
}

#[test]
fn what_was_guessed_is_a_doubt_and_strict_says_what_settles_it() {
    let trees = moves(2, "{from} -> {to}\n", "eik iep es");
    let pieces = moves(2, "{\"piece\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n", "A B C");
    let keys = r#"{"first":[["A","B"],["B","C"]],"second":[["A","B"]]}"#;
    assert_reports(&[
        ("2", trees.clone(), "optimal…taken to be eik,iep,es"),
        (
            "2 --strict",
            trees.clone(),
            "error: the verdict 'optimal' is not sure; --pegs eik,iep,es settles…doubt: the pegs",
        ),
        ("2 --strict --pegs eik,iep,es", trees, SURE),
        (
            "2 --from C --to A",
            moves(2, "{from} -> {to}\n", "eik iep es"),
            "optimal…taken to be es,iep,eik",
        ),
        ("2", moves(2, "de {from} vers {to}\n", "ля ле ли").to_uppercase(), "optimal…taken to be"),
        ("2", moves(2, "从{from}到{to}\n", "左边 中间 右边"), SURE),
        ("2", moves(2, "{from} -> {to}\n", "A B D"), "optimal…taken to be A,B,D"),
        ("2", pieces.clone(), "optimal…key of numbers was ignored"),
        ("2 --strict", pieces.clone(), "error…calling it 'disk'"),
        ("2", pieces.replace("piece", "disk_size"), "illegal: line 3"),
        ("2", pieces.replace("1,", "\"x\","), SURE),
        (
            "2",
            moves(2, "{\"ms\":1,\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}\n", "A B C"),
            SURE,
        ),
        ("1", keys.into(), "optimal…one list was chosen"),
        ("1 --strict", keys.into(), "error…save the list by itself"),
        ("1", r#"{"moves":[["A","C"]],"solution":[["A","B"],["B","C"]]}"#.into(), "illegal"),
        ("1", r#"{"moves":[["A","B"],["B","C"]],"tags":[["x"],["y"],["z"]]}"#.into(), SURE),
        ("1 --strict", "AB\nBC\nDrag: 3".into(), "error…begin it with #…line 3"),
        ("1 --strict", "1 A B\n2 B C".into(), "error…--template settles"),
    ]);
}

#[test]
fn moves_that_start_again_at_the_goal_are_another_list() {
    assert_reports(&[
        ("1", "Recursive:\nAB\nBC\nStack:\nAB\nBC", "optimal…sure…2 lists, and each is optimal"),
        ("1", "AB\nBC\nTotal moves: 2\nAB\nBC\nTotal moves: 2\nAB\nBC", "optimal…3 lists"),
        ("1", "AB\nBC\n----\nAB\nBC", SURE),
        ("1", "A -> B\nB -> C\nStack: A -> B\nB -> C", SURE),
        ("1", "from,to\nA,B\nB,C\nfrom,to\nA,B\nB,C", SURE),
        ("1", "AB\nBC\nStack:\nAB", "unfinished…of list 2"),
        ("1", "AB\nBC\nStack:\nAC", "illegal: line 4, move 1"),
        ("1", "AB\nBA\nAB\nBC\nStack:\nAB", "longer…of list 1"),
        ("1", "AB\nBC\n3\nAB\nBC\n2", "miscounted…of list 1"),
        ("1", "2\nAB\nBC\n3\nAB\nBC", "miscounted…of list 2"),
        ("1", "AB\nBC\nAB\nBC", "illegal: line 3"),
        ("1", "AB\nBC\nTotal moves: 2\nBA", "illegal: line 4, move 3"),
        ("1", "AB\nBC\nStack:\nCB", "error: line 3"),
        ("1", "AB\nBA\nStack:\nAB\nBC", "error: line 3"),
        ("1", "AB\nBA\n# c\nAB\nBC", "longer: 4"),
        ("2 --from AA --to AC", "AB\nBC\nStack:\nAB\nBC", SURE),
        ("2 --from AB --to BB", "BC\nAB\nCB\nStack:\nBC\nAB\nCB", SURE),
        ("2 --from AB --to BB", "BC\nAB\nCB\n# c\nBA\nAB", "longer: 5"),
    ]);
}

#[test]
fn a_lenient_reader_takes_the_last_list_of_any_kind() {
    let chosen = "optimal…one list was chosen";
    assert_reports(&[
        ("1 --lenient", "Draft: [[1,0,1],[1,1,2]]\nFinal:\ndisk,from,to\n1,0,2", "illegal: line 4"),
        ("1 --lenient", "Draft: [[1,0,1],[1,1,0]]\nFinal:\nA -> B\nB -> C", chosen),
        ("1 --lenient", "from,to\nA,C\nNo:\nto,from\nB,A\nC,B", chosen),
        ("1 --lenient", "from,to\nA,C\nmoves = [[1,0,1],[1,1,2]]", chosen),
        (
            "2 --lenient --to AC",
            "A -> B\nA -> C\nNo, again:\nA -> B\nB -> C",
            "optimal…chosen…the last of 2 lists",
        ),
        ("1 --lenient", "A -> B\ndebug\nA -> B\nB -> C", "illegal: line 3"),
        ("2 --lenient", "A -> B\nx\nB -> C\nx\nC -> B\nx\nA -> B\nx\nB -> C", "illegal: line 7"),
        ("2 --lenient", "A -> B\nB -> C\ndebug\nA -> B", "unfinished: 3"),
        ("1 --lenient", "AB\nBA\nAB\nBC\nShorter:\nAB\nBC", chosen),
        (
            "1 --lenient",
            "m = [[1,0,1],[1,1,2]]\n```\ndef f(a, b, c):\n  move(a, b)\n  move(b, a)\n```",
            SURE,
        ),
        ("1 --lenient", "```\ndef f():\n  return [[1,0,1],[1,1,2]]\n```", SURE),
        (
            "1 --lenient",
            "[[1,0,1],[1,1,2]]\nSo it goes A -> B.\nThen we rest.\nAnd think.\nAt length.\nIndeed.\nIt goes B -> C.",
            chosen,
        ),
        ("1 --lenient", "Only this: [[1,0,2]]", "illegal"),
        ("1 --lenient", "A -> B\n[[1,0,2]]\nB -> C", "optimal"),
        (
            "1 --lenient",
            "{\n\"from\": \"A\",\n\"to\": \"B\"\n}\n{\n\"from\": \"B\",\n\"to\": \"C\"\n}",
            SURE,
        ),
        ("2 --lenient", "A -> B\nB -> C\ntrying C -> B\nA -> B\nC -> B", "unfinished: 4…line 3"),
        ("2 --lenient", "A -> B\nB -> C\nperhaps C to B\nA -> B\nC -> B", "unfinished: 4…line 3"),
        ("2 --lenient", "First A -> B\nSecond B -> C\nThird A -> B", "unfinished: 3"),
        ("1 --lenient", "0 -> 1\nhanoi(1, 0, 1, 2)\n1 -> 2\nhanoi(1, 0, 1, 2)", "optimal"),
        ("1 --lenient", "A -> B\n17\nB -> C", "optimal…line 2 ('17')"),
        ("1 --lenient", "AB\nx\0\nBC", "error…NUL"),
        ("1 --lenient", "=1=  |  |\nA B C\nA -> B\nA B C\nB -> C\n|  |  =1=\nA B C", SURE),
        (
            "2 --lenient",
            "carry 2 from A to C\ncarry 1 from A to C\nmove 1 from A to B\nmove 1 from B to C\nmove 2 from A to B\ncarry 1 from C to A",
            "unfinished: 3",
        ),
    ]);
}

#[test]
fn tables_and_brackets_as_people_write_them() {
    assert_reports(&[
        ("1", "\"time, s\";to;from\n5;B;A\n7;C;B", "optimal"),
        ("1", "To   From   Piece\nB    A      1\nC    B      1", "optimal"),
        ("1", "from,to\nsource,spare\nsource,target", "illegal: line 3"),
        ("1", "to,from\n# B,A\nB,A\n// x\nC,B", SURE),
        ("1", "note,from,to\n\"two\nlines\",A,B\nx,B,C", SURE),
        ("1", "note,from,to\n\"open,A,B\nx,B,C", "error: line 2…'\"'"),
        ("1", "int m[][3] = {\n  {1,0,1},\n/*\n  {1,1,2}\n*/\n};", "unfinished"),
        ("1", "[[1,0,1], /* [1,1,0], */ [1,1,2]]", SURE),
        ("1", "# was [[1,0,2]]\n// or [[1,0,2]]\n((\"A\",\"B\"),(\"B\",\"C\"))", SURE),
        ("1", "moves = [  # all\n'A->B',\n'B->C']", SURE),
        ("1", "[\"A->B\", \"B->C\"]", SURE),
        ("1", "[\nmove #1 from A to B\nmove #1 from B to C\n]", "optimal"),
        ("1", "[\nAB,\nBC\n]", SURE),
        ("1", "[\nit's A->B,\nit's B->C\n]", SURE),
        ("1", "{\"run\": {\"moves\": [[1,0,1],[1,1,2]], \"total\": 3}}", "miscounted"),
        (
            "1",
            "[{\"from\":\"A\",\"to\":\"B\",\"state\":[[],[1],[]],\"total\":1},{\"from\":\"B\",\"to\":\"C\",\"state\":[[],[],[1]],\"total\":2}]",
            "optimal",
        ),
        ("1", "\x1b[1;32mA\x1b[0m -> B\nB -> C\x1b[K", "error: line 2"),
    ]);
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

/// Each of these is the ordinary input that one small rule is there for.
#[test]
fn each_rule_of_a_pattern_has_its_input() {
    let (abc, numbers) = (|line| moves(2, line, "A B C"), |line| moves(2, line, "1 2 3"));
    let swedish = abc("Flytta skiva {disk} från {from} till {to}\n");
    let two_ways: String = swedish
        .lines()
        .zip(abc("Skiva {disk}: {from} mot {to}\n").lines())
        .enumerate()
        .map(|(at, lines)| format!("{}\n", if at < 5 { lines.0 } else { lines.1 }))
        .collect();
    assert_reports(&[
        ("2", format!("Titel\n{}{swedish}", "# c\n// d\n----\n".repeat(1100)), SURE),
        ("2", two_ways, SURE),
        ("2", abc("{from} nach {to} dann ").trim_end_matches(" dann ").into(), SURE),
        ("2", moves(2, "диск {disk} с {from} в {to}\n", "А Б В"), "optimal"),
        (
            "2",
            moves(2, "de {from} vers {to}\n", "la_gauche le_milieu la_droite").replace('_', " "),
            "optimal",
        ),
        ("2", numbers("the {disk}th disk {from} {to}\n"), SURE),
        ("2", numbers("{step}th: P{from} -> P{to}\n"), SURE),
        ("2", abc("D{disk} {from} {to}\n").replace("D2", "D3"), "illegal: line 3"),
        ("1", "D1 A B\nD2 B C".into(), "illegal: line 2"),
        ("1", "the 1st disk A B\nthe 2nd disk B C".into(), "illegal: line 2"),
        ("2", "the 5th move A B".into(), "unfinished: 1"),
        ("2", "step: 5 A B".into(), "unfinished: 1"),
        ("2", "5: A B\n3: B C".into(), "unfinished: 2"),
        ("2", "from the big A B".into(), "unfinished: 1"),
        ("2", "from A <- B".into(), "error…which way"),
        ("2", "A ga B kara".into(), "error"),
        ("2", "disk 1 A nach B".into(), "unfinished: 1"),
        ("2", "A nach B\nA nach B".into(), "illegal: line 2"),
        ("2", "peg 1 to peg 2".into(), "unfinished: 1"),
        ("2", "(1, 2)".into(), "error…--pegs"),
        ("2", "1, 1, 2".into(), "error…--pegs"),
        ("2", "hello A\nthere B\nnow C".into(), "error…no move in it"),
        ("2", "A B\nA A".into(), "illegal: line 2"),
        ("2", "A A".into(), "illegal: line 1"),
    ]);
}

#[test]
fn each_rule_of_the_account_has_its_input() {
    let abc = |line| moves(2, line, "A B C");
    let (arrows, digits) = (abc("{from} -> {to}\n"), moves(2, "{from} -> {to}\n", "1 2 3"));
    assert_reports(&[
        ("2", format!("Moves from A to B:\n{arrows}"), "error: line 1"),
        (
            "2",
            format!(
                "Move the tower from A to C\n{}",
                abc("Take the disk on the peg from {from} to {to}\n")
            ),
            SURE,
        ),
        ("2", format!("{arrows}Now C is where C should be"), "optimal"),
        ("2", format!("{arrows}In C"), SURE),
        ("2", format!("{arrows}A, B and A"), "optimal…names pegs"),
        ("2", format!("{arrows}a nach b"), "error: line 9"),
        ("2", format!("{arrows}Ende -> C"), "error: line 9"),
        ("2", format!("{digits}All is on peg 3"), SURE),
        ("2", format!("{digits}Last state 3"), "optimal…wrong total"),
        ("2", format!("{digits}peg 3 peg 2"), "unfinished: 9"),
        ("2", format!("A=[2, 1] B=[] C=[]\n{}", abc("{disk} {from} {to} {step}\n")), SURE),
        ("2", format!("{}Bye C", abc("{from} {to}\n")), SURE),
        ("2", format!("{}OK C", abc("{from} {to}\n")), "error: line 9"),
        (
            "2",
            abc("Schritt {step}: von 8 {from} -> {to}\n")
                .replace(": von", " von")
                .replace("Schritt ", ""),
            SURE,
        ),
        ("1", "1 move 2 A B\n2 move 2 B C".into(), "illegal: line 1"),
        ("2", abc("{from} -> {to} (job 77, disk {disk}) \n"), "optimal…column"),
        ("2", "AB\nBC\nAB\nAC".into(), "illegal: line 4…C to B"),
        ("3", "AC\nAB\nCB".into(), "illegal…jumps between A and C"),
        ("2", "AB\nAC\nBC".into(), "illegal…jumps between A and C"),
        ("1 --template {from} to {to}", "AtoB".into(), "error"),
        ("1 --template {step}/{step} {from}{to}", "1/2 AB\n2/2 BC".into(), SURE),
        ("1 --template {disk} {from}{to}", " AB".into(), "error"),
        ("1 --strict", "Title\nAB\nBC\nDrag: 3".into(), "error…passed over line 1"),
    ]);
}

#[test]
fn each_rule_of_cutting_has_its_input() {
    assert_reports::<String>(&[
        ("1", "Results (see below) ((draft))\n{x}\nA=[] is empty\nAB\nBC".into(), "optimal"),
        ("1", "m = [ // all\n[1,0,1], // one/two\n[1,1,2]]".into(), SURE),
        ("1", "[\n'A',\n'B'\n]".into(), "unfinished: 1"),
        ("1", "[[1,0,1],[1,1,2],[]]".into(), SURE),
        ("1", "[\nstep 1: A -> B,\nstep 2: B -> C\n]".into(), SURE),
        (
            "1",
            "[{\"from\":\"A\",\"to\":\"B\",\"at\": 12:30},{\"from\":\"B\",\"to\":\"C\"}]".into(),
            SURE,
        ),
        ("1", "{\"b\":[[1,0,1],[1,1,2]],\"z\":[[7]]}".into(), SURE),
        ("1", "```A->B```\n```B->C```".into(), SURE),
        ("1", "from,to,note\nA,B,x\nB,C,y\n,,the end".into(), SURE),
        ("1", format!("from,to\n\"{}", "x\n".repeat(1 << 21)), "error: line 2…1 MiB"),
        (
            "1 --lenient",
            "Like so: A -> B\n```\nfrom,to\nA,B\nB,C\n```\nor A -> C".into(),
            "optimal…opens on line 2",
        ),
        (
            "1 --lenient",
            "[[1,0,1],[1,1,2]]\n[[1,0,2]]\nThanks".into(),
            "optimal…sure…opens on line 1",
        ),
        ("1 --lenient", "Say [[1,0,2]].\nA -> B".into(), "unfinished: 1"),
        ("1 --lenient", "m = [\n'A->B'\n'B->C'\n]\nBye".into(), "optimal…opens on line 1"),
        ("1 --lenient", "[[1,0,1],[1,1,0]] or [[1,0,1],[1,1,2]]".into(), "optimal…1 earlier list"),
    ]);
}

#[test]
fn what_the_releases_read_is_still_read() {
    let abc = |line| moves(2, line, "A B C");
    assert_reports(&[
        ("2", abc("INFO: {\"from\": \"{from}\", \"to\": \"{to}\"}\n"), SURE),
        ("2", abc("{step}: {'from': '{from}', 'to': '{to}'}\n"), "optimal…doubt…column"),
        ("1", "{'from': 'A', 'to': 'B'}\nB A: {'from': 'B', 'to': 'C'}".into(), "error: line 2"),
        ("2", abc("{'from': '{from}', 'to': '{to}'} (ok)\n"), SURE),
        ("1", "{'from': 'A', 'to': 'B'}\n{'from': 'B', 'to': 'C'} total 3".into(), "miscounted"),
        ("2", format!("Pegs: A B C\n{}B to A", abc("{from} to {to}\n")), "illegal: line 10"),
        ("1", "{'from': 'A', 'to': 'B'}; {'from': 'B', 'to': 'C'}".into(), SURE),
        ("1", "A to B [1]\nB to C [2]".into(), "optimal"),
        ("2", moves(2, "{disk};{from};{to}, ", "1 2 3"), SURE),
        ("2", abc("({step}) move {disk} from {from} to {to} [{step}]\n"), SURE),
        ("2", abc("({step}) move {step} from {from} to {to}\n"), "illegal: line 2"),
        ("1", "1 A B [1]\n1 B C [2]".into(), SURE),
        ("1", "1/2 A -> B\n2/2 B -> C".into(), "optimal"),
        ("1", "[[1/2, A, B],\n[2/2, B, C]]".into(), SURE),
        ("1", "AB\nBC\nI am done".into(), SURE),
        ("1", "起点 -> 中转\n中转 -> 终点".into(), "optimal…起点,中转,终点"),
        ("2 --lenient", format!("```\nHanoi\n{}\nDone\n```", abc("{from} {to}, ")), "optimal"),
    ]);
}

#[test]
fn moves_that_turn_unreadable_are_not_taken_for_a_smaller_puzzle() {
    assert!(report("2", "A -> B\nB -> C").contains("solution for 1 disk"));
    assert!(!report("2", "A -> B\nB -> C\nA -> D").contains("solution for 1 disk"));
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
        ("7", format!("{head}{}", tail.replacen("0043", "0044", 1)), "error"),
        ("7 --template {from} {to}", broken("{from} {to} 7\n", " 7", " 9"), "optimal…doubt"),
        ("7 --template {from} {to}", broken("(7) {from} {to}\n", "(7", "(9"), "optimal…doubt"),
        ("7", broken("{step},{disk},{from},{to}\n", ",1,", ",2,"), "illegal"),
        ("7", moves(7, "{from} {to}\n", "A B C") + "C B\nB C\nC B\nB C\n", "longer: 2190"),
    ]);
}
