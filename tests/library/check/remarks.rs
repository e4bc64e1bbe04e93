//! The lines above, below and between the moves.

use super::case::check;

#[test]
fn the_first_move_may_follow_a_prompt() {
    check("2 --lenient").text("How many disks? ").moves("{from} -> {to}\nchecked\n").is("optimal");
    check("2")
        .text("How many disks (1-9)? ")
        .moves("{step}. move({disk}, {from}, {to})\n")
        .is("optimal");
    check("3")
        .text("Enter n: 3 ")
        .classic_on("1 2 3", "Move disk {disk} from {from} to {to}\n")
        .is_with("illegal", "line 1, move 1");
    check("2").text("Total moves: 9 ").moves("{from} -> {to}\n").is("miscounted");
    check("2")
        .text("Disks? B -> A\n")
        .moves("{from} -> {to}\n")
        .is_with("unsure", "line 1 ('Disks? B -> A') may be a move");
}

#[test]
fn a_title_or_a_last_word_is_no_move() {
    check("2").text("to tornet from\n").moves("{from} -> {to}\n").is("optimal");
    check("2")
        .text("Aim: A -> C\n")
        .moves("{from} -> {to}\n")
        .text("Everything went from A to C!")
        .is("optimal");
    check("2")
        .text("Before: [2, 1] [] []\n")
        .own_moves()
        .text("After: [] [] [2, 1]\nElapsed: 12 milliseconds")
        .is("optimal");
    check("1").text("A <-> B, B <-> C\nA > C").is("illegal");
    check("3").text("3\n26\n").moves_on("1 2 3", "{from} {to}\n").is("optimal");
}

#[test]
fn a_remark_that_names_a_hop_is_in_doubt() {
    check("1")
        .text("Allowed: A->B, B->C\nA->B\nB->C\nRemember: A<->B, B<->C")
        .is_with("unsure", "may begin another list");
    check("1")
        .text("Allowed: A->B, B->C, C->B, B->A\nA->B\nB->C\nDone\nBye\nin 3 ms")
        .is_with("unsure", "and line 2 a right one");
    check("1")
        .text("Allowed: A->B, B->C, C->B, B->A\nA->B, B->C")
        .is_with("unsure", "and line 2 a right one");
    check("1")
        .text("A->B B->C\nThe tower went from A to C")
        .is_with("unsure", "line 2 begins a list");
    check("3")
        .moves_on("1 2 3", "{from}>{to}\n")
        .text("It took 2 steps from 1 to 3")
        .is_with("unsure", "may be a move");
}

#[test]
fn only_counts_comments_and_rules_stand_between_moves() {
    check("2").moves("{from} -> {to}\nnumber of steps = {step}\n").is("optimal");
    check("2").moves("Step {step}\n{from} -> {to}\n").is("optimal");
    check("2").moves("{from} -> {to}\n# checked\n\n---\n").is("optimal");
    check("2")
        .moves("{from} -> {to}\nchecking\n")
        .is_with("unreadable", "line 2: cannot read 'checking'");
}

#[test]
fn lenient_ignores_other_lines_between_moves() {
    check("2 --lenient")
        .moves("hanoi({disk}, A, B, C)\n{from} -> {to}\nentering solve(1, A, C)\n")
        .text("Total: 8")
        .is("optimal");
    check("2 --lenient")
        .moves("Next is {from} and {to}\ndisk {disk} from {from} to {to}\n")
        .is_with("unsure", "may be a move");
    check("1 --lenient").text("A -> C\nchecked\nB -> C\nchecked").is_with("illegal", "line 1");
    check("2 --lenient").moves_on("1 2 3", "0 0 1\n0 0 2\nfrom {from} to {to}\n").is("unsure");
    let traced = "call(1, A, C)\ncall(1, C, A)\ndisk {disk}: {from} -> {to}\n";
    check("2 --lenient").moves(traced).text("Total moves: 8").is("optimal");
}
