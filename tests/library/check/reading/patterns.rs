//! Finding the wording of the moves, and the role of each number in it.

use super::{Case, cases};
use crate::check::report::{SURE, moves};

#[expect(clippy::too_many_lines, reason = "a table of cases")]
pub fn every_column_has_a_role() -> Vec<Case> {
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
    cases(&[
        (
            "main_wording",
            "2",
            abc("{step}: move 2 from {from} to {to}\n"),
            "illegal: line 1…the pegs are right",
        ),
        ("main_wording", "2", abc("Shift block {disk}0 from {from} to {to}\n"), "illegal: line 1"),
        (
            "main_wording",
            "2",
            abc("Step {step}: move {step} from {from} to {to}\n"),
            "illegal: line 2",
        ),
        (
            "misplaced_word",
            "2",
            abc("Move disk -{disk} from {from} to {to}\n"),
            "error: line 1…'-1' has no place in a move",
        ),
        (
            "unreadable_wording",
            "2",
            abc("Move disk {disk}.5 from {from} to {to}\n"),
            "error: line 1…the disk's number",
        ),
        ("main_wording", "2", abc("Flytta skiva {step} från {from} till {to}\n"), steps),
        ("main_wording", "2", abc("{step} {from} {to}\n"), SURE),
        ("main_wording", "2", abc("{from} {to} {step}\n"), SURE),
        ("main_wording", "2", abc("第{step}步 {from} {to}\n"), SURE),
        ("main_wording", "2", abc("Move #{step} {from} {to}\n"), SURE),
        ("main_wording", "2", abc("1. {from} {to}\n"), column),
        ("main_wording", "2", abc("Step 1: {from} {to}\n"), SURE),
        ("main_wording", "2", abc("[1] disk {disk} {from} {to}\n"), SURE),
        ("main_wording", "2", abc("Take 1 disk from {from} to {to}\n"), SURE),
        ("main_wording", "2", abc("Take 2 disk from {from} to {to}\n"), "illegal"),
        ("main_wording", "2", abc("Flytta 1 skiva från {from} till {to}\n"), column),
        ("main_wording", "2", abc("Flytta skiva 1 från {from} till {to}\n"), "illegal: line 3"),
        ("main_wording", "2", abc("Flytta 2 skiva från {from} till {to}\n"), "illegal: line 1"),
        ("main_wording", "2", abc("Block 1 goes from {from} to {to}\n"), "illegal: line 3"),
        ("main_wording", "2", abc("n=2 {from} -> {to}\n"), SURE),
        ("main_wording", "2", abc("Hanoi 7 {from} -> {to}\n"), SURE),
        ("main_wording", "2", abc("Step {step}/9 {from} -> {to}\n"), SURE),
        ("main_wording", "2", abc("Schritt {step} von 8 {from} -> {to}\n"), steps),
        ("main_wording", "2", abc("Step {step} block 3 {from} -> {to}\n"), "illegal"),
        ("main_wording", "2", abc("{step}. {from} -> {to} (moves: {step})\n"), column),
        ("main_wording", "2", abc("{step}. {from} -> {to}, {step} moves\n"), column),
        ("main_wording", "2", abc("disk {disk} {from} -> {to} depth {disk}\n"), SURE),
        ("main_wording", "2", abc("disk {disk} {from} -> {to} level 77\n"), column),
        ("main_wording", "2", abc("disk {disk} {from} -> {to} level 2\n"), SURE),
        ("main_wording", "2", abc("job 77 block {disk} {from} -> {to}\n"), column),
        (
            "unreadable_wording",
            "2",
            abc("{disk} {from} {to} {disk}0\n"),
            "error…which number is the disk",
        ),
        ("main_wording", "2", abc("disk {disk} 12:30:0{step} {from} {to}\n"), SURE),
        ("main_wording", "2", counted_down, SURE),
        ("main_wording", "2", timed, column),
        ("main_wording", "3", spared, SURE),
        ("main_wording", "3", numbers("{from}->{disk}->{to}\n"), SURE),
        ("main_wording", "3", numbers("[{disk}, {from}, {to}], "), SURE),
        ("main_wording", "3", numbers("we are to shift {from} {to}, "), SURE),
        ("main_wording", "3", numbers("{disk} -> {from} {to}\n"), SURE),
        ("prompt", "2", abc("{from}->{to} (disk {disk}), ").replacen("", "Disks? ", 1), SURE),
        ("main_wording", "5", moves(5, "{from}->{to} (disk {disk}), ", "A B C"), SURE),
        ("main_wording", "2", abc("{from} nach {to} dann "), SURE),
        ("main_wording", "2", abc("A disk goes from {from} to {to}\n"), SURE),
        ("main_wording", "2", abc("Then A goes: {from} to {to}\n"), SURE),
        ("main_wording", "2", abc("{from}to{to}\n"), SURE),
        ("main_wording", "2", abc("<{from}> <{to}>\n"), SURE),
        ("main_wording", "2", abc("{to}: gets it from {from}\n"), SURE),
        ("main_wording", "2", abc("off the big {from} {to}\n"), SURE),
        ("main_wording", "2", abc("Move {from} to {to} using B\n"), SURE),
        ("main_wording", "1", "1 A B\n2 B C".into(), steps),
        ("main_wording", "1", "move 1 from A to B!\nmove 2 from B to C!".into(), "illegal: line 2"),
        ("main_wording", "1", "A->1->B\nB->2->C".into(), "illegal: line 2"),
        ("main_wording", "1", "disk 1 A B\ndisk 2 B C".into(), "illegal: line 2"),
        ("main_wording", "1", "1 1 A B\n2 1 B C".into(), SURE),
        ("main_wording", "1", "1 disk 1 A B\n2 disk 1 B C".into(), SURE),
        ("main_wording", "1", "A B 1 1\nB C 2 2".into(), "illegal: line 2"),
        (
            "plain_own_wording",
            "2",
            "1 A to B\n2 B -> C\n3 A, B\n4 C - B".into(),
            "unfinished: 4 moves",
        ),
        ("plain_own_wording", "2", "1 A to B\n1 B -> C\n1 A, B\n1 C - B".into(), "illegal: line 3"),
    ])
}

pub fn a_list_is_blamed_only_by_a_pattern_that_explains_it() -> Vec<Case> {
    let towers = "[2, 1] [] []\n[2] [1] []\n[2] [] [1]\n[] [2] [1]\n[] [2, 1] []\n[1] [2] []";
    cases(&[
        ("all_the_towers", "2", towers.into(), "error…show the towers"),
        (
            "more_than_a_move",
            "2",
            "A -> B -> C\nC -> B -> A\nA -> B -> C".to_string(),
            "error…two pegs",
        ),
        (
            "stray_number",
            "2",
            "1 -> 2 -> 3\n3 -> 2 -> 1\n1 -> 2 -> 3".into(),
            "error…no move in it",
        ),
        ("stray_number", "2", moves(2, "move {disk} to {to}\n", "1 2 3"), "error…no move in it"),
        (
            "stray_number",
            "2",
            moves(2, "move {disk} to peg {to}\n", "0 1 2"),
            "error…no move in it",
        ),
        (
            "stray_number",
            "2",
            moves(2, "disk {disk} onto the rod named {to}\n", "A B C"),
            "error…two pegs",
        ),
        ("names_of_the_pegs", "2", "A B C\nB C A\nA B C".into(), "error…no move in it"),
        (
            "main_wording",
            "1",
            "1. disc #1 to P2 from P1\n2. disc #1 to P3 from ".into(),
            "error…numbered pegs may count from 0 or from 1",
        ),
        (
            "nearly_a_move",
            "1",
            "move 1 from A to B\nmove 1 from B to".into(),
            "error: line 2…like the others",
        ),
        ("nearly_a_move", "1", "1. 从a搬到b\n2. 从b搬到".into(), "error…like the others"),
        (
            "nearly_a_move",
            "2",
            "move 1 from A to B\nmove 1 from B to C\nmove 2 from A t".into(),
            "error: line 3…like the others",
        ),
        (
            "nearly_a_move",
            "2",
            "[\n[1,0,1],\n[1,1,2],\n[0,1],\n[1,2,1]]".into(),
            "error: line 4…like the others",
        ),
        ("bare_number", "2", "[\n[1,0,1],\n[1,1,2],\n[2]]".into(), "unfinished: 2"),
        (
            "broken_fields",
            "1",
            r#"[{"from":"A","to":"B"},{"from":"B","to":"C"},{"from":null,"to":null}]"#.into(),
            "error…like the others",
        ),
        ("nearly_a_move", "1", "1 2\n2 3\n3 2.5".into(), "error: line 3…like the others"),
        (
            "nearly_a_move",
            "1",
            "AB\nBA\nAB\nBA\nAB\nB".into(),
            "error: line 6…line 2, move 2 leaves the shortest way",
        ),
        ("unclear_beside_a_move", "1", "A->B B->C, not C->B".into(), "error…a move or a remark"),
    ])
}

/// Each of these is the ordinary input that one small rule is there for.
pub fn labels_and_few_moves_still_give_a_pattern() -> Vec<Case> {
    let (abc, numbers) = (|line| moves(2, line, "A B C"), |line| moves(2, line, "1 2 3"));
    let swedish = abc("Flytta skiva {disk} från {from} till {to}\n");
    let two_ways: String = swedish
        .lines()
        .zip(abc("Skiva {disk}: {from} mot {to}\n").lines())
        .enumerate()
        .map(|(at, lines)| format!("{}\n", if at < 5 { lines.0 } else { lines.1 }))
        .collect();
    cases(&[
        ("comment", "2", format!("Titel\n{}{swedish}", "# c\n// d\n----\n".repeat(1100)), SURE),
        ("second_wording", "2", two_ways, SURE),
        (
            "main_wording",
            "2",
            abc("{from} nach {to} dann ").trim_end_matches(" dann ").into(),
            SURE,
        ),
        ("main_wording", "2", moves(2, "диск {disk} с {from} в {to}\n", "А Б В"), "optimal"),
        (
            "main_wording",
            "2",
            moves(2, "de {from} vers {to}\n", "la_gauche le_milieu la_droite").replace('_', " "),
            "optimal",
        ),
        ("main_wording", "2", numbers("the {disk}th disk {from} {to}\n"), SURE),
        ("main_wording", "2", numbers("{step}th: P{from} -> P{to}\n"), SURE),
        ("main_wording", "2", abc("D{disk} {from} {to}\n").replace("D2", "D3"), "illegal: line 3"),
        ("main_wording", "1", "D1 A B\nD2 B C".into(), "illegal: line 2"),
        ("plain_own_wording", "1", "the 1st disk A B\nthe 2nd disk B C".into(), "illegal: line 2"),
        ("main_wording", "2", "the 5th move A B".into(), "unfinished: 1"),
        ("main_wording", "2", "step: 5 A B".into(), "unfinished: 1"),
        ("main_wording", "2", "5: A B\n3: B C".into(), "unfinished: 2"),
        ("main_wording", "2", "from the big A B".into(), "unfinished: 1"),
        ("unreadable_wording", "2", "from A <- B".into(), "error…which way"),
        ("two_pegs_in_a_remark", "2", "A ga B kara".into(), "error…a move or a remark"),
        ("main_wording", "2", "disk 1 A nach B".into(), "unfinished: 1"),
        ("main_wording", "2", "A nach B\nA nach B".into(), "illegal: line 2"),
        ("main_wording", "2", "peg 1 to peg 2".into(), "unfinished: 1"),
        ("main_wording", "2", "(1, 2)".into(), "error…--pegs"),
        ("main_wording", "2", "1, 1, 2".into(), "error…--pegs"),
        ("remark", "2", "hello A\nthere B\nnow C".into(), "error…no move in it"),
        ("main_wording", "2", "A B\nA A".into(), "illegal: line 2"),
        ("main_wording", "2", "A A".into(), "illegal: line 1"),
    ])
}

pub fn what_was_guessed_is_a_doubt_and_strict_says_what_settles_it() -> Vec<Case> {
    let trees = moves(2, "{from} -> {to}\n", "eik iep es");
    let pieces = moves(2, "{\"piece\":1,\"from\":\"{from}\",\"to\":\"{to}\"}\n", "A B C");
    let keys = r#"{"first":[["A","B"],["B","C"]],"second":[["A","B"]]}"#;
    cases(&[
        ("main_wording", "2", trees.clone(), "optimal…taken to be eik,iep,es"),
        (
            "main_wording",
            "2 --strict",
            trees.clone(),
            "error: the verdict 'optimal' is not sure; --pegs eik,iep,es settles…doubt: the pegs",
        ),
        ("main_wording", "2 --strict --pegs eik,iep,es", trees, SURE),
        (
            "main_wording",
            "2 --from C --to A",
            moves(2, "{from} -> {to}\n", "eik iep es"),
            "optimal…taken to be es,iep,eik",
        ),
        (
            "main_wording",
            "2",
            moves(2, "de {from} vers {to}\n", "ля ле ли").to_uppercase(),
            "optimal…taken to be",
        ),
        ("second_wording", "2", moves(2, "从{from}到{to}\n", "左边 中间 右边"), SURE),
        ("main_wording", "2", moves(2, "{from} -> {to}\n", "A B D"), "optimal…taken to be A,B,D"),
        ("main_wording", "2", pieces.clone(), "optimal…key of numbers was ignored"),
        ("main_wording", "2 --strict", pieces.clone(), "error…calling it 'disk'"),
        ("main_wording", "2", pieces.replace("piece", "disk_size"), "illegal: line 3"),
        ("main_wording", "2", pieces.replace("1,", "\"x\","), SURE),
        (
            "main_wording",
            "2",
            moves(2, "{\"ms\":1,\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}\n", "A B C"),
            SURE,
        ),
        ("main_wording", "1", keys.into(), "optimal…one list was chosen"),
        ("main_wording", "1 --strict", keys.into(), "error…save the list by itself"),
        (
            "main_wording",
            "1",
            r#"{"moves":[["A","C"]],"solution":[["A","B"],["B","C"]]}"#.into(),
            "illegal",
        ),
        (
            "main_wording",
            "1",
            r#"{"moves":[["A","B"],["B","C"]],"tags":[["x"],["y"],["z"]]}"#.into(),
            SURE,
        ),
        ("stray_number", "1 --strict", "AB\nBC\nDrag: 3".into(), "error…begin it with #…line 3"),
        ("main_wording", "1 --strict", "1 A B\n2 B C".into(), "error…--template settles"),
    ])
}

pub fn pegs_may_come_with_roles_a_spare_or_no_space() -> Vec<Case> {
    let renamed = |line: &str, [a, b, c]: [&str; 3]| {
        moves(2, line, "<A> <B> <C>").replace("<A>", a).replace("<B>", b).replace("<C>", c)
    };
    let with_spare = |link: &str| {
        let list = moves(2, "move {disk} from {from} to {to}\n", "A B C");
        let spare = |line: &str| if line.contains('A') { 'C' } else { 'A' };
        list.lines().map(|line| format!("{line}{link}{}\n", spare(line))).collect::<String>()
    };
    let jump =
        moves(2, "move {disk} from {from} to {to}\nchecked\n", "A B C").replacen('B', "C", 1);
    cases(&[
        ("main_wording_among_words", "2", with_spare(" via "), SURE),
        ("main_wording_among_words", "2", with_spare("，借助"), SURE),
        (
            "main_wording",
            "2",
            renamed("Flytta från {from} till {to}\n", ["A - Start", "B - Mitten", "C - Slut"]),
            SURE,
        ),
        (
            "main_wording",
            "2",
            renamed("{from} -> {to}\n", ["A (left)", "B (middle)", "C (right)"]),
            SURE,
        ),
        (
            "main_wording",
            "2",
            renamed("von {from} nach {to}\n", ["1 (start)", "2 (aux)", "3 (end)"]),
            SURE,
        ),
        ("main_wording", "2", moves(2, "Move Disk{disk}from {from}to {to}\n", "A B C"), SURE),
        ("main_wording", "2", moves(2, "Scheibe{disk}von{from}nach{to}\n", "A B C"), SURE),
        ("main_wording", "3 --pegs 1,2,3", moves(3, "{disk}号圆盘：{from}->{to}\n", "1 2 3"), SURE),
        (
            "main_wording",
            "3 --pegs 1,2,3",
            moves(3, "{disk}番の円盤 {from} -> {to}\n", "1 2 3"),
            SURE,
        ),
        ("template_line", "2", moves(2, "{from}{to}\n", "1 2 3") + "8", SURE),
        (
            "template_line",
            "2",
            moves(2, "{from}{to}\n", "0 1 2").replacen("12", "02", 1),
            "illegal: line 2",
        ),
        ("main_wording", "1", "{{1, 0, 1},\n{2, 1, 2}}".into(), "illegal: line 2"),
        ("main_wording", "1", "1\n1:  0 => 2".into(), "illegal: line 2"),
        ("main_wording", "2 --lenient", jump, "illegal: line 1"),
    ])
}
