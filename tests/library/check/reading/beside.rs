//! What shares a line with a move.

use super::{Case, cases};
use crate::check::report::{SURE, moves};

#[expect(clippy::too_many_lines, reason = "a table of cases")]
pub fn what_stands_beside_a_move_is_accounted_for() -> Vec<Case> {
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
    cases(&[
        ("main_wording", "2", beside("{from} -> {to} @\n", "A B C"), SURE),
        ("main_wording", "2", beside("@ hop {disk} from {from} to {to}\n", "1 2 3"), SURE),
        (
            "prompt",
            "2",
            format!("Antal skivor: {swedish}"),
            "optimal…sure…took line 1 for a prompt",
        ),
        ("template_line", template, format!("Antal skivor: {swedish}"), SURE),
        (
            "unlike_the_template",
            template,
            format!("{swedish}och Flytta skiva 1 från C till B"),
            "error: line 9…template",
        ),
        ("main_wording", template, swedish.replace('\n', ".\n"), SURE),
        ("template_line", template, swedish.replace('\n', " # ok\n"), SURE),
        (
            "foreign_own_wording",
            "2",
            swedish.replacen("Flytta skiva 2", "Sedan flyttas skivan 2", 1),
            SURE,
        ),
        (
            "number_beside_a_move",
            "2",
            format!("Enter the disk count from 1 to 9: {swedish}"),
            "optimal",
        ),
        ("prompt", "2", format!("Input n {swedish}"), SURE),
        ("number_beside_a_move", "1", "Disks (not 0): A -> B\nB -> C".into(), "optimal"),
        (
            "prompt",
            "1",
            "How many disks? Move disk 1 from X to Y.\nNow take disk 1 from Y to Z".into(),
            SURE,
        ),
        ("prompt", "1", "How many disks? Disk 1 goes from A to C".into(), "illegal"),
        (
            "prompt",
            "3",
            "How many? A -> C\nA -> B\nC -> B\nA -> C".into(),
            "illegal: line 1…classic",
        ),
        (
            "prompt",
            "2",
            "How many? move 1 A -> C\nmove 1 A -> B\nmove 1 B -> C".into(),
            "illegal: line 1",
        ),
        (
            "whole_tower",
            "2",
            "Aim: move 2 A -> C\nmove 1 A -> B\nmove 1 B -> C\nmove 2 A -> B".into(),
            "unfinished: 3",
        ),
        (
            "plain_own_wording",
            "2",
            "A -> B\nB -> C\ndisk 1: A -> B\nC -> B".into(),
            "illegal: line 3",
        ),
        (
            "number_beside_a_move",
            "2",
            "A -> B\nB -> C\nA -> B (that is 7 now, 9 later)\nC -> B".into(),
            "unfinished: 4…line 3",
        ),
        (
            "number_beside_a_move",
            "2 --template {from} {to}",
            "A B 7\nB C 8".into(),
            "unfinished: 2…doubt: line 1 ('A B 7') has a number that may be a wrong total |",
        ),
        (
            "plain_own_wording",
            "2",
            "from <L< to |M|\nfrom |M| to >R>\nfrom <L< to |M|".into(),
            "unfinished: 3",
        ),
        ("pegs_beside_a_move", "1", "Is it C, B or C? A -> B\nB -> C".into(), "optimal…names pegs"),
        ("main_wording", "1", "(src, tmp), (tmp, dst)".into(), SURE),
        ("remark", "1", "AB\nBC\nI am done".into(), SURE),
        ("names_of_the_pegs", "1", "1 2 3\n1 -> 2\n2 -> 3\n3^1 - 1 = 2".into(), "optimal"),
        ("stray_number", "1", "Hanoi(1, 1, 2, 3)\n1 -> 2\n2 -> 3".into(), "optimal"),
        ("plain_own_wording", "2", "1 2\n2 3\n1,2\n3 2".into(), "unfinished: 4"),
        ("farewell", "1 --from A --to B", "A to B\nAll disks went A to B".into(), "optimal"),
    ])
}

pub fn a_log_may_put_words_and_numbers_around_each_move() -> Vec<Case> {
    let abc = |line| moves(2, line, "A B C");
    cases(&[
        (
            "beside_a_bracketed_move",
            "2",
            abc("INFO: {\"from\": \"{from}\", \"to\": \"{to}\"}\n"),
            SURE,
        ),
        (
            "main_wording",
            "2",
            abc("{step}: {'from': '{from}', 'to': '{to}'}\n"),
            "optimal…doubt…column",
        ),
        (
            "two_pegs_in_a_remark",
            "1",
            "{'from': 'A', 'to': 'B'}\nB A: {'from': 'B', 'to': 'C'}".into(),
            "error: line 2…a move or a remark",
        ),
        ("beside_a_bracketed_move", "2", abc("{'from': '{from}', 'to': '{to}'} (ok)\n"), SURE),
        (
            "plain_total",
            "1",
            "{'from': 'A', 'to': 'B'}\n{'from': 'B', 'to': 'C'} total 3".into(),
            "miscounted",
        ),
        (
            "names_of_the_pegs",
            "2",
            format!("Pegs: A B C\n{}B to A", abc("{from} to {to}\n")),
            "illegal: line 10",
        ),
        (
            "beside_a_bracketed_move",
            "1",
            "{'from': 'A', 'to': 'B'}; {'from': 'B', 'to': 'C'}".into(),
            SURE,
        ),
        ("main_wording", "1", "A to B [1]\nB to C [2]".into(), "optimal"),
        ("main_wording", "2", moves(2, "{disk};{from};{to}, ", "1 2 3"), SURE),
        ("main_wording", "2", abc("({step}) move {disk} from {from} to {to} [{step}]\n"), SURE),
        ("main_wording", "2", abc("({step}) move {step} from {from} to {to}\n"), "illegal: line 2"),
        ("main_wording", "1", "1 A B [1]\n1 B C [2]".into(), SURE),
        ("main_wording", "1", "1/2 A -> B\n2/2 B -> C".into(), "optimal"),
        ("main_wording", "1", "[[1/2, A, B],\n[2/2, B, C]]".into(), SURE),
        ("remark", "1", "AB\nBC\nI am done".into(), SURE),
        ("main_wording", "1", "起点 -> 中转\n中转 -> 终点".into(), "optimal…起点,中转,终点"),
        (
            "remark",
            "2 --lenient",
            format!("```\nHanoi\n{}\nDone\n```", abc("{from} {to}, ")),
            "optimal",
        ),
    ])
}
