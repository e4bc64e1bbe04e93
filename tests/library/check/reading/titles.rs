//! Lines about the puzzle, which look like moves.

use super::{Case, cases};
use crate::check::report::{SURE, moves};

fn arrows() -> String {
    moves(2, "{from} -> {to}\n", "A B C")
}

fn above(line: &str) -> String {
    format!("{line}\n{}", arrows())
}

fn below(line: &str) -> String {
    format!("{}{line}\n", arrows())
}

pub fn a_title_gives_way_to_a_whole_list() -> Vec<Case> {
    let disks = moves(2, "Disk {disk}: {from} to {to}\n", "A B C");
    let numbered = moves(2, "Move from {from} to {to}\n", "1 2 3");
    let rest = arrows().split_off("A -> B\nB -> C\n".len());
    cases(&[
        ("lists_the_hops", "2", above("Tillåtna drag: A->B, B->C, C->B, B->A"), SURE),
        ("lists_the_hops", "2", format!("Just A-B and B-C\n{disks}"), SURE),
        ("lists_the_hops", "2", below("Remember: A->B, B->C"), SURE),
        ("lists_the_hops", "2", below("Oops: C->B, B->A"), "optimal…doubt: line 9"),
        ("lists_the_hops", "2", below("Only A->B and B->C, so 9 in all"), "optimal…doubt: line 9"),
        (
            "lists_the_hops",
            "2",
            "Only A->B, B->C\nA -> C\nA -> B".into(),
            "illegal: line 2… | sure",
        ),
        ("main_wording", "2", below("Move disk 1: A -> B, B -> C"), "error: line 9"),
        // The list is not whole without them.
        ("main_wording", "2", format!("First A -> B, then B -> C\n{rest}"), SURE),
        ("main_wording", "1", "Kim: A->B, B->C\nAli: A->B, A->C".into(), "illegal: line 2"),
        ("labelled_aim", "2", format!("Origin: A   Destination: C\n{disks}"), SURE),
        ("aim_like_a_move", "2", format!("Move from A to C\n{disks}"), "optimal…doubt: line 1"),
        ("prompt", "1 --from B", "Disks? B -> C".into(), SURE),
        (
            "sentence_like_a_move",
            "2",
            format!("Everything travels through B on its way to C\n{disks}"),
            "optimal…doubt: line 1",
        ),
        ("states_the_rule", "2", above("Rule: A <-> B <-> C"), SURE),
        ("key_to_a_peg", "2", format!("1: <Start peg>\n3: <Target peg>\n{numbered}"), SURE),
        ("stray_pegs", "2", below("Peg B carries everything, even for A"), "optimal…doubt: line 9"),
        (
            "nearly_a_move",
            "2",
            moves(2, "move {disk} from {from} to {to}\n", "A B C") + "Never: move far from A to C",
            "optimal…doubt: line 9",
        ),
        ("row_of_a_drawing", "3 --lenient", moves(3, "{from} -> {to}\n|  =1=  |\n", "A B C"), SURE),
        ("lists_the_hops", "1", "to,from\nB,A\nC,B\nOnly A->B and B->C".into(), SURE),
        ("foreign_own_wording", "1", "to,from\nB,A\nC,B\nfinally C -> B".into(), "unfinished"),
        ("one_tower", "2", format!("{disks}A: []\nB: []\nC: [2, 1]"), SURE),
        ("one_tower", "3 --lenient", moves(3, "{from} -> {to}\nA: 3 1\n", "A B C"), SURE),
    ])
}

pub fn a_guessed_move_that_decides_is_a_doubt() -> Vec<Case> {
    let long = moves(7, "{from} -> {to}\nand {from} -> {to}\n", "A B C");
    let mixed: Vec<&str> = long
        .lines()
        .enumerate()
        .filter(|(at, _)| at % 2 == usize::from(at % 6 < 2))
        .map(|it| it.1)
        .collect();
    cases(&[
        (
            "plain_own_wording",
            "2",
            below("Now take disk 1 from C to B"),
            "unfinished…doubt: line 9…taken for a move",
        ),
        (
            "plain_own_wording",
            "2",
            above("B is next to C"),
            "illegal: line 1…doubt: line 1…taken for a move",
        ),
        ("main_wording", "2", below("C -> B"), "unfinished… | sure"),
        // The fast path knows this spelling by then.
        (
            "main_wording_among_words",
            "7",
            mixed.join("\n") + "\nand C -> B\n",
            "unfinished…doubt: line 2187",
        ),
    ])
}
