//! The verdicts, the notes that name a mistake, and the advice.

use super::case::check;

#[test]
fn each_kind_of_list_has_its_verdict() {
    check("2")
        .own_moves()
        .text("Total moves: 8")
        .is_with("optimal", "8 moves, the fewest possible");
    check("0").is("optimal");
    check("1").is_with("unfinished", "0 moves made, 2 left; next, disk 1 from A to B");
    check("1").text("disk,from,to").is("unfinished");
    check("2").text("8\n").is_with("unfinished", "--count");
    check("1").text("AB\nBA\nAB\nBC").is_with(
        "longer",
        "line 2, move 2 leaves the shortest way; the right move was disk 1 from B to C",
    );
    check("2")
        .text("move 1 from A to B\nmove 2 from A to B")
        .is_with("illegal", "it would rest on the smaller disk 1");
    check("2")
        .own_moves()
        .text("move 99999999999999999999999 from C to B")
        .is_with("illegal", "line 9");
}

#[test]
fn a_usual_mistake_is_named() {
    check("1").text("Towers of Hanoi\nA -> C").is_with("illegal", "this is the classic solution");
    check("2").classic("{from} {to}\n").is_with("illegal", "this is the classic solution");
    check("3").text("A>B\nA>C\nB>C\nA>B\nC>A\nC>B\nA>B").is_with("illegal", "and ends on B");
    check("2")
        .moves("move {disk} from {to} to {from}\n")
        .is_with("illegal", "source and target are swapped");
    check("2").moves_on("C B A", "{from} -> {to}\n").is_with("illegal", "this is the way back");
    check("3")
        .text("A>B B>C A>B C>B B>A B>C A>B B>C")
        .is_with("unfinished", "the solution for 2 disks, not 3; look at the base case");
    check("1").text("A>B\nB>C\nC>B").is_with("unfinished", "the goal was already reached");
    check("3")
        .moves("{step}: move 3 from {from} to {to}\n")
        .is_with("illegal", "the pegs are right, but the disks are not");
}

#[test]
fn the_number_of_a_disk_is_checked() {
    check("2").moves("Step {step}: move {step} from {from} to {to}\n").is_with("illegal", "line 2");
    check("2").moves("盘2: {from} -> {to}\n").is_with("illegal", "line 1");
    check("2").moves("1号盘 {from} -> {to}\n").is_with("illegal", "line 3");
    check("2")
        .text("disk 2: A>B\ndisk 2: B>C\ndisk 1: A>B")
        .is_with("illegal", "the pegs are right, but the disks are not");
    check("2").text("size,from,to\n2,A,B\n2,B,C\n1,A,B").is_with("illegal", "the disks are not");
    check("2")
        .moves("Move disk undefined from {from} to {to}\n")
        .is_with("unsure", "where the disk's number may belong");
}

#[test]
fn disks_with_numbers_of_their_own_are_for_the_teacher_to_judge() {
    check("1")
        .text("disk 0: A>B\ndisk 0: B>C")
        .is_with("unsure", "line 1 has 0 for 1; to judge the pegs alone, give a --template");
    check("2").moves("disk {disk}0: {from}>{to}\n").is_with("unsure", "line 1 has 10 for 1");
    check("2")
        .text("size,from,to\n")
        .moves("1{disk},{from},{to}\n")
        .is_with("unsure", "line 2 has 11 for 1");
    check("2 --template disk {step}: {from}>{to}")
        .moves("disk {disk}0: {from}>{to}\n")
        .is("optimal");
    check("1").text("disk 2: A>B\ndisk 0: B>C").is_with("illegal", "line 1");
}

#[test]
fn an_order_of_the_pegs_is_offered_only_if_the_list_is_right_in_it() {
    check("2").moves_on("eik iep es", "{from} -> {to}\n").is_with("unsure", "--pegs eik,iep,es");
    check("2 --pegs eik,iep,es").moves_on("eik iep es", "{from} -> {to}\n").is("optimal");
    check("2")
        .moves_on("A C B", "{from} -> {to}\n")
        .is_with("unsure", "give the same list, but if that order is true, give --pegs A,C,B");
    check("1").text("oak elm ash").is_with("unreadable", "--pegs gives them other names");
    check("2")
        .text("Hoeveel? ")
        .moves_on("eik iep es", "{from} -> {to}\n")
        .is_with("unsure", "give --pegs eik,iep,es");
    check("3")
        .moves_on("eik iep es", "{from} -> {to}\n")
        .text("iep -> es\n")
        .is_with("unsure", "name them from left to right with --pegs");
    check("2").moves_on("A C B", "disk 2: {from} -> {to}\n").is_with("illegal", "line 1");
}

#[test]
fn advice_on_a_total_names_only_options_that_can_be_added() {
    check("2").own_moves().text("Antal drag: 9").is_with(
        "unsure",
        "the 8 moves are right, but line 9 ('Antal drag: 9') may be a wrong total; --no-total",
    );
    check("2").own_moves().text("Antal drag: 9").is_with("unsure", "and --require-total fails");
    check("2 --require-total")
        .own_moves()
        .text("Antal drag: 8\nAnrop: 13")
        .is_with("unsure", "may be a wrong total; look at that line");
}

#[test]
fn a_template_is_named_and_settles_the_doubt() {
    check("2").moves("{to} {from}\n").is_with("unsure", "may give its target first");
    check("2 --template {to} {from}").moves("{to} {from}\n").is("optimal");
    check("2").moves("{from} -> {to}\n").text("Move disk from C to A again").is_with(
        "unsure",
        "may be a move; look at that line, or say how a move is written with --template",
    );
    check("2 --template {from}->{to}")
        .moves("{from} -> {to}\n")
        .text("Move disk from C to A again")
        .is("optimal");
    check("2")
        .moves("Flytta skiva 1 från {from} till {to}\n")
        .is_with("unsure", "may not be the disk");
    check("2 --template Flytta skiva {disk} från {from} till {to}")
        .moves("Flytta skiva 1 från {from} till {to}\n")
        .is_with("illegal", "line 3");
}

#[test]
fn advice_has_none_of_the_lists_text() {
    let answer = check("2").moves("it'$(touch x)'s {to} {from}\n").answer();
    let advice = answer.rsplit("; ").next().unwrap();
    assert_eq!(advice, "look at that line, or say how a move is written with --template");
}

#[test]
fn a_missing_move_far_into_a_list_is_not_blamed_on_the_disks() {
    let mut lines: Vec<String> = check("7").own_moves().text.lines().map(String::from).collect();
    lines.remove(1499);
    let answer = check("7").text(&lines.join("\n")).answer();
    assert!(answer.starts_with("illegal: line 1502") && !answer.contains("disks"), "{answer}");
}

#[test]
fn words_for_roles_tell_the_order_only_from_a_to_c() {
    let line = "move {disk} from {from} to {to}\n";
    for pegs in ["起始柱 辅助柱 目标柱", "Quelle Hilfe Senke", "origine intermedia destinazione"]
    {
        check("2").moves_on(pegs, "{from} -> {to}\n").is("optimal");
    }
    for pegs in ["target spare source", "source spare target"] {
        check("2 --from C --to A").moves_on(pegs, line).is_with("unsure", "no known order");
    }
    check("2 --to B").moves_on("source target spare", line).is("unsure");
    check("2 --from C --to A --pegs target,spare,source")
        .moves_on("target spare source", line)
        .is("optimal");
    check("2 --from C --to A").moves_on("left middle right", line).is("optimal");
}
