//! Lines above and below the moves.

use super::{Case, cases};
use crate::check::report::{SURE, moves};

pub fn a_line_above_or_below_the_moves_is_a_remark_or_a_doubt() -> Vec<Case> {
    let list = moves(2, "{from} -> {to}\n", "A B C");
    let (above, below) =
        (|line: &str| format!("{line}\n{list}"), |line: &str| format!("{list}{line}\n"));
    let (number, pegs) = ("optimal…may be a wrong total", "optimal…names pegs");
    cases(&[
        ("remark", "2", below("Antal drag: 8"), SURE),
        (
            "stray_number",
            "2",
            below("Antal drag: 9"),
            "optimal…line 9 ('Antal drag: 9') has a number",
        ),
        ("stray_number", "2", below("Antal drag: -8"), number),
        ("remark", "2", above("Antal skivor: 2"), SURE),
        (
            "remark",
            "2",
            below("Took 12 ms, 0.25 of it waiting, on 2026-12-25 at 12:30:01,250"),
            SURE,
        ),
        ("remark", "2", below("real 0m0.003s on 25/12/2026"), SURE),
        ("stray_number", "2", below("12 steg"), number),
        ("start_and_goal", "2", above("Going from A to C"), SURE),
        ("stray_pegs", "2", below("Going from A to C"), pegs),
        ("start_and_goal", "2", below("8 drag from A to C"), SURE),
        ("stray_pegs", "2", above("Going from C to A"), pegs),
        ("stray_pegs", "2", above("Solution from A to B"), pegs),
        ("remark", "2", above("From A to C using B"), SURE),
        ("names_of_the_pegs", "2", above("Pegs: A B C"), SURE),
        ("more_than_a_move", "2", above("A -> B -> C"), pegs),
        ("remark", "2", above("This is a classic in C"), SURE),
        ("remark", "2", below("Everything is on C"), SURE),
        ("all_the_towers", "2", above("A=[2, 1] B=[] C=[]"), SURE),
        ("all_the_towers", "2", above("A: 2 1 B: C:"), SURE),
        ("stray_number", "2", above("[3, 1] [] []"), number),
        ("bare_number", "2", above("55\n720"), "optimal…line 1 ('55')…(and 1 more line like it)"),
        ("bare_number", "2", above("2\n8\n8"), SURE),
        ("bare_number", "2", above("2\n9"), "miscounted"),
        ("bare_number", "2", below("2"), "miscounted"),
        ("answer_to_a_prompt", "2", above("How many disks? 9"), "miscounted"),
        ("remark", "2", above("How many disks? 2"), SURE),
        ("stray_number", "2", above("Room: 9"), number),
        ("stray_number", "2", above(&"word ".repeat(600)), number),
        ("comment", "2", above(&"# c\n".repeat(1100)), SURE),
        ("comment", "2", above(&format!("Title\n{}", "// c\n----\n".repeat(1100))), SURE),
        (
            "stray_number",
            "2",
            below(&"Run 77\n".repeat(50)),
            "optimal…line 9 ('Run 77') has a number that may be a wrong total (and 49 more lines like it) | ",
        ),
        ("foreign_own_wording", "2", below("Move disk from C to A again"), "illegal: line 9"),
        (
            "two_pegs_in_a_remark",
            "2",
            below("Flytta disk 1 från C till A"),
            "error: line 9…a move or a remark",
        ),
        ("nearly_a_move", "2", above("Disks? A -> D"), "error: line 1…like the others"),
        ("nearly_a_move", "2", below("D -> E"), "error: line 9…like the others"),
        ("remark", "2", below("Input -> Output"), SURE),
        ("key_to_a_peg", "2", above("Start: A"), SURE),
        ("not_two_pegs", "2", below("go to C"), "error: line 9…two pegs"),
        ("misplaced_word", "2", below("Undo: C -> B"), "error: line 9…'Undo' has no place"),
        ("prompt", "2", below("Solution: C -> B"), "unfinished"),
        ("farewell", "2", below("The solution had C -> B"), pegs),
    ])
}

pub fn a_remark_is_told_from_a_move() -> Vec<Case> {
    let abc = |line| moves(2, line, "A B C");
    let (arrows, digits) = (abc("{from} -> {to}\n"), moves(2, "{from} -> {to}\n", "1 2 3"));
    cases(&[
        (
            "two_pegs_in_a_remark",
            "2",
            format!("Moves from A to B:\n{arrows}"),
            "error: line 1…a move or a remark",
        ),
        (
            "start_and_goal",
            "2",
            format!(
                "Move the tower from A to C\n{}",
                abc("Take the disk on the peg from {from} to {to}\n")
            ),
            SURE,
        ),
        ("stray_pegs", "2", format!("{arrows}Now C is where C should be"), "optimal"),
        ("remark", "2", format!("{arrows}In C"), SURE),
        ("stray_pegs", "2", format!("{arrows}A, B and A"), "optimal…names pegs"),
        (
            "two_pegs_in_a_remark",
            "2",
            format!("{arrows}a nach b"),
            "error: line 9…a move or a remark",
        ),
        ("nearly_a_move", "2", format!("{arrows}Ende -> C"), "error: line 9…like the others"),
        ("remark", "2", format!("{digits}All is on peg 3"), SURE),
        ("stray_number", "2", format!("{digits}Last state 3"), "optimal…wrong total"),
        ("plain_own_wording", "2", format!("{digits}peg 3 peg 2"), "unfinished: 9"),
        (
            "all_the_towers",
            "2",
            format!("A=[2, 1] B=[] C=[]\n{}", abc("{disk} {from} {to} {step}\n")),
            SURE,
        ),
        ("remark", "2", format!("{}Bye C", abc("{from} {to}\n")), SURE),
        (
            "nearly_a_move",
            "2",
            format!("{}OK C", abc("{from} {to}\n")),
            "error: line 9…like the others",
        ),
        (
            "main_wording",
            "2",
            abc("Schritt {step}: von 8 {from} -> {to}\n")
                .replace(": von", " von")
                .replace("Schritt ", ""),
            SURE,
        ),
        ("main_wording", "1", "1 move 2 A B\n2 move 2 B C".into(), "illegal: line 1"),
        ("main_wording", "2", abc("{from} -> {to} (job 77, disk {disk}) \n"), "optimal…column"),
        ("main_wording", "2", "AB\nBC\nAB\nAC".into(), "illegal: line 4…C to B"),
        ("main_wording", "3", "AC\nAB\nCB".into(), "illegal…jumps between A and C"),
        ("main_wording", "2", "AB\nAC\nBC".into(), "illegal…jumps between A and C"),
        (
            "unlike_the_template",
            "1 --template {from} to {to}",
            "AtoB".into(),
            "error…does not match the template",
        ),
        ("template_line", "1 --template {step}/{step} {from}{to}", "1/2 AB\n2/2 BC".into(), SURE),
        (
            "nearly_a_move",
            "1 --template {disk} {from}{to}",
            " AB".into(),
            "error…does not match the template",
        ),
        ("stray_number", "1 --strict", "Title\nAB\nBC\nDrag: 3".into(), "error…ignored line 1"),
    ])
}

pub fn a_line_with_a_match_may_be_no_move() -> Vec<Case> {
    let announced =
        moves(2, "trying {from} -> {to}\nMove disk {disk} from {from} to {to}\n", "A B C");
    cases(&[
        ("echo", "2 --lenient", &announced[..], SURE),
        (
            "aim_like_a_move",
            "2 --to B",
            "Aim: A -> B\nA -> B\nB -> C\nA -> B",
            "unfinished…doubt: line 1 ('Aim: A -> B')",
        ),
        ("hash_comment", "1", "#9 moves\nAB\n#first half\nBC", SURE),
    ])
}
