//! The totals that a list states.

use super::{Case, cases};
use crate::check::report::SURE;

pub fn a_total_is_labelled_in_english_or_chinese() -> Vec<Case> {
    let with = |line: &str| format!("AB\nBC\n{line}");
    let (wrong, unlabelled) = ("miscounted…says 9 |", "optimal…may be a wrong total");
    cases(&[
        ("plain_total", "1", with("Total moves: 3^1 - 1 = 9"), wrong),
        ("plain_total", "1", with("Total moves: 9 (3^1 - 1)"), wrong),
        ("plain_total", "1", with("Total: 9 moves in 0.5 ms"), wrong),
        ("worded_total", "1", with("Total moves for 5 disks: 9"), wrong),
        ("worded_total", "1", with("Total moves for the 5 disk case: 9"), wrong),
        ("plain_total", "1", with("Total moves, problem 5: 9"), wrong),
        ("worded_total", "1", with("Moves for n = 5: 9"), wrong),
        ("plain_total", "1", with("Moves in the solution: 9"), wrong),
        ("plain_total", "1", with("Solved in 9 move"), wrong),
        ("plain_total", "1", with("9 move"), wrong),
        ("worded_total", "1", with("5个盘子需要9步"), wrong),
        ("plain_total", "1", with("一共9"), wrong),
        ("stray_number", "1", with("Total moves: 9 or 2"), unlabelled),
        ("stray_number", "1", with("Total moves: 9 12"), unlabelled),
        ("stray_number", "1", with("Total moves: 9?"), unlabelled),
        ("stray_number", "1", with("Total time: 9"), unlabelled),
        ("stray_number", "1", with("Total for all disks 9"), unlabelled),
        ("stray_number", "1", with("Disk count: 9"), unlabelled),
        ("stray_number", "1", with("Total memory: 9"), unlabelled),
        ("stray_number", "1", with("Wasted moves: 9"), unlabelled),
        ("plain_total", "1", "AB\nTotal moves: 9\nBC".into(), wrong),
        ("total_beside_a_move", "1", "A->B B->C Total moves: 9".into(), wrong),
        ("count_beside_a_move", "1", "A->B B->C 9".into(), wrong),
        ("more_than_a_move", "1", "1-2\n2-3\nTotal moves: 3^1 - 1 = 9".into(), wrong),
        ("inside_a_total", "1", "1,2\n2,3\nTotal moves = 2, 1 disk".into(), SURE),
        ("bare_number", "1", "8".into(), "unfinished…--count"),
        ("bare_number", "1", "Enter n:\n8".into(), "error…--count"),
        ("bare_number", "1", "1 # A--B\n1 # B--C\n2 # A--B".into(), "error…no move in it"),
        ("bare_number", "0", "0".into(), "optimal: 0 moves, the fewest possible | sure | "),
    ])
}
