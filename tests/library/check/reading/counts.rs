//! Counts that may or may not be the total.

use super::{Case, cases};
use crate::check::report::{SURE, moves};

fn below(lines: &str) -> String {
    moves(2, "{from} -> {to}\n", "A B C") + lines
}

const DOUBTED: &str = "optimal…doubt: line 9";
const SAYS_9: &str = "miscounted…says 9 | sure";

pub fn a_count_of_something_else_gives_way_to_a_plain_total() -> Vec<Case> {
    cases(&[
        (
            "other_count",
            "2",
            below("Total moves: 8\nDisk 1: 6 moves\nStandard Hanoi: 3 moves"),
            SURE,
        ),
        ("other_count", "2", below("Total moves: 8\n0 moves left\nTotal towers: 3"), SURE),
        (
            "other_count",
            "2",
            below("Disk 1: 6 moves\nDisk 2: 2 moves"),
            "optimal…(and 1 more line like it)",
        ),
        ("plain_total", "2", below("Total moves: 9\nExpected: 8 moves"), SAYS_9),
        ("plain_total", "2", below("Total moves: 8\nTotal moves: 9"), SAYS_9),
        ("plain_total", "2", below("Total moves from left to right performed: 9"), SAYS_9),
        (
            "worded_total",
            "2",
            below("Total recursive steps: 9"),
            "miscounted…doubt: line 9…taken for the total",
        ),
        ("worded_total", "2", below("Total recursive steps: 9\nTotal moves: 8"), DOUBTED),
        ("worded_total", "2", below("Total recursive steps: 8"), SURE),
        ("worded_total_beside_a_move", "1", "A->B B->C Kim: 3 moves".into(), "miscounted…doubt"),
        ("answer_to_a_prompt", "2", below("8\nHow many disks (0 to stop)? 0"), SURE),
        ("answer_to_a_prompt", "2", format!("Disks? 9\n{}", below("")), "miscounted…doubt: line 1"),
        ("answer_beside_a_move", "1", "Disks? 3 A->B B->C".into(), "miscounted…doubt: line 1"),
        (
            "worded_key",
            "1",
            r#"{"moves": ["AB", "BC"], "total_fast_steps": 3}"#.into(),
            "miscounted…doubt",
        ),
        ("question", "2", below("Total moves: 8\nAgain?\n0"), SURE),
        ("bare_number", "2", below("How many moves?\n9"), SAYS_9),
        ("remark", "2", below("Elapsed: 12 milliseconds\nHanoi with 3 pegs"), SURE),
    ])
}

pub fn a_total_that_is_wrong_in_any_way_is_not_sure() -> Vec<Case> {
    cases(&[
        ("plain_total", "2", below("Total moves: 9.000000"), SAYS_9),
        ("plain_total", "2", below("Total: 8.00"), SURE),
        ("bare_number", "2", below("9.00"), SAYS_9),
        ("remark", "2", below("Time: 0.000\nTook 0.00"), SURE),
        ("plain_total", "2", below("The # of steps is 9"), SAYS_9),
        ("plain_total", "2", below("Moves #: 9"), SAYS_9),
        ("plain_total", "2", below("Total # 9"), SAYS_9),
        ("plain_total", "2", below("2 disks, # of moves: 9"), SAYS_9),
        ("other_figure", "2", below("Antal drag: NaN"), DOUBTED),
        ("number_sign", "2", below("# of moves: 9"), DOUBTED),
        ("number_sign", "2", below("# of moves: 8"), SURE),
        ("comment", "2", below("# moves 1 from A to B"), SURE),
        (
            "total_without_a_number",
            "2",
            below("Total moves: NaN"),
            "optimal…line 9…should have a total",
        ),
        ("total_without_a_number", "2", below("Solved in None steps"), DOUBTED),
        ("total_without_a_number", "2", below("Steps: 13.5"), DOUBTED),
        ("total_without_a_number", "2", below("Total:"), DOUBTED),
        ("total_without_a_number", "2", below("Made NaN moves\nMinimum: 8 moves"), DOUBTED),
        ("remark", "2", below("Solved in the fewest moves"), SURE),
        ("total_without_a_number", "2", below("Total moves:\n8"), SURE),
        (
            "key_beside_the_list",
            "1",
            r#"{"moves": ["AB", "BC"], "total": null}"#.into(),
            "optimal…doubt",
        ),
        ("remark", "2", format!("Moves:\n{}", below("")), SURE),
        ("other_figure", "2", below("Antal drag: 9.00"), DOUBTED),
        ("other_figure", "2", below("手数：９"), DOUBTED),
        ("disks_or_total", "2", below("Antal drag: 2"), DOUBTED),
        ("right_count", "2", below("Skivor: 2\nAntal drag: 8"), SURE),
        ("right_count_beside_a_move", "1", "A->B B->C summa 2".into(), SURE),
    ])
}

pub fn a_count_at_every_move_is_a_step() -> Vec<Case> {
    let counted = |line: &str| moves(2, line, "A B C");
    let after = counted("{from} -> {to}\nnumber of steps = {step}\n");
    cases(&[
        ("running_count", "2", after.clone(), SURE),
        ("running_count", "2", counted("{from} -> {to}\nDrag hittills: {step}\n"), SURE),
        ("running_count", "2", counted("Round {step}\n{from} -> {to}\n"), SURE),
        ("running_count", "7", moves(7, "{from} -> {to}\n{step}\n", "A B C"), SURE),
        ("running_count", "2", after.replace("= 8", "= 9"), SAYS_9),
        (
            "running_count",
            "2",
            after.replace("number of steps = 8\n", ""),
            "miscounted…says 7 | doubt",
        ),
        ("plain_total", "2", after.replace("= 3", "= 4"), "miscounted…says 1 | sure"),
    ])
}
