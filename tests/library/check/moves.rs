//! What the words and numbers of a move mean.

use super::case::{Case, check};

#[test]
fn pegs_have_known_names_or_given_ones() {
    check("2").moves_on("L C R", "move {disk} from {from} to {to}\n").is("optimal");
    check("2").moves_on("L M R", "{from}{to}\n").is("optimal");
    check("2").moves_on("home spare finish", "{from} to {to}\n").is("optimal");
    check("2").moves_on("左 中 右", "第{step}步：盘{disk}由{from}到{to}\n").is("optimal");
    check("2").moves_on("<L< |M| >R>", "move {disk} from {from} to {to}\n").is("optimal");
    check("2 --pegs 起始柱,辅助柱,目标柱")
        .moves_on("起始柱 辅助柱 目标柱", "从{from}移到{to}\n")
        .is("optimal");
    check("2 --pegs X,Y,Z").own_moves().is_with("unreadable", "with the pegs X/Y/Z");
}

#[test]
fn numbered_pegs_must_show_where_they_count_from() {
    check("1 --to B").text("1 -> 2").is_with("unreadable", "--pegs 0,1,2 or --pegs 1,2,3");
    check("1 --to B").text("peg 1 -> peg 2").is_with("unreadable", "--pegs 0,1,2 or --pegs 1,2,3");
    check("1 --from B --pegs 0,1,2").text("[[1, 1, 2]]").is("optimal");
}

#[test]
fn words_or_arrows_say_which_peg_is_the_source() {
    check("2").moves("Put disk {disk} on peg {to} (from peg {from})\n").is("optimal");
    check("2").moves("{to} <- {from}\n").is("optimal");
    check("2").moves("to {to} from {from}, using {spare}\n").is("optimal");
    check("2").moves("move {disk} from {from} to {to} via {spare}\n").is("optimal");
}

#[test]
fn a_number_is_the_step_or_the_disk() {
    check("2").moves("-{disk} {from} {to}\n").is("unreadable");
    check("2").moves("- {disk} {from} {to}\n").is("optimal");
    check("2").moves("Move {step} from {from} to {to}\n").is("optimal");
    check("2").moves("Step {step}/8: {from} -> {to}\n").is("optimal");
    check("2").moves("Take 1 disk from {from} to {to}\n").is("optimal");
    check("2").moves("Move disk -{disk} from {from} to {to}\n").is("unreadable");
    check("3").moves_on("1 2 3", "{from}->{disk}->{to}\n").is("optimal");
    check("1").text("(1 AB)\n1 AB\n2 BC").is_with("unsure", "may not be the disk");
}

#[test]
fn a_line_may_hold_both_hops_of_a_disk() {
    check("1").text("Move disk 1 from rod A to B and then to C").is("optimal");
    check("2").text("A -> B -> C\nA -> B\nC -> B -> A\nB -> C\nA -> B -> C").is("optimal");
    check("2").text("a->b->c\na->b\nc->b->a\nb->c\na->b->c").is("optimal");
    check("2").text("Pegs: A B C\nRing 1: A to B, on to C\nRing 2: A to B\nRing 1: C to B, on to A\nRing 2: B to C\nRing 1: A to B, on to C").is("optimal");
    check("2").text("Ring 1: A to B, on to C\nRing 2: A to B\nRing 2: C to B, on to A\nRing 2: B to C\nRing 1: A to B, on to C").is_with("unreadable", "line 3");
    check("2").text("disk 1 from A to C via B\ndisk 2 from A to B\ndisk 1 from C to A via B\ndisk 2 from B to C\ndisk 1 from A to C via B").is_with("unsure", "names more than two pegs");
    check("1").text("Pegs A B C").is_with("unsure", "names more than two pegs");
}

#[test]
fn a_second_wording_is_a_print_statement() {
    check("2").moves_on("A(start) B(mitt) C(slut)", "Flytta från {from} till {to}\n").is("optimal");
    check("1").text("> A -> B\nB -> C.").is("optimal");
    check("2").text("A>B\nB>C\nlarge A>B\nC>B\nB>A\nlarge B>C\nA>B\nB>C").is("optimal");
    check("2 --lenient")
        .text("A>B\nB>C\nlarge A>B\nlarge A>B\nC>B\nB>A\nlarge B>C\nA>B\nB>C")
        .is_with("unsure", "line 4");
}

#[test]
fn a_sentence_about_a_move_is_not_that_move() {
    check("1")
        .text("Move disk 1 from A to B\nCannot move disk 1 from B to C")
        .is_with("unsure", "line 2 ('Cannot move disk 1 from B to C') may not be a move");
    check("1")
        .text("Cannot do A -> B\nB -> C")
        .is_with("unsure", "line 1 ('Cannot do A -> B') may not be a move");
    check("1").text("A -> B\nB -> C?").is_with("unsure", "line 2 ('B -> C?') may not be a move");
    check("1").text("A -> B\nB C").is_with("unsure", "may not be a move");
    check("1")
        .text("Move disk 1 from A to B\nMove disk undefined from B to C")
        .is_with("unsure", "line 2");
    check("2")
        .text("1 => 2\n2 => 3\n1 => 2\n3 => 2\n2 => 1\n2 => 3\n1 => 2\n=== 2 => 3 ===")
        .is_with("unsure", "line 8");
    check("1 --lenient")
        .text("{\"from\":\"A\",\"to\":\"B\"}\nCannot do {\"from\":\"B\",\"to\":\"C\"} now")
        .is_with("unsure", "line 2");
}

#[test]
fn a_broken_move_is_refused() {
    check("1").text("move 1 from A to B\nmove 1 from B to D").is_with("unreadable", "line 2");
    check("2").text("Disks? A -> D\n").moves("{from} -> {to}\n").is_with("unreadable", "line 1");
    check("2").own_moves().text("move 1 from C to").is_with("unreadable", "line 9");
    check("1 --lenient")
        .text("A -> B\nB -> D\nB -> C")
        .is_with("unreadable", "two pegs out of A/B/C");
}

#[test]
fn towers_and_targets_alone_are_no_moves() {
    check("1").text("*  |  |\n|  *  |\n|  |  *").is_with("unreadable", "no move in it");
    check("3")
        .text("[3, 2, 1] [] []\n[3, 2] [1] []\n[3, 2] [] [1]\n[3] [2] [1]\n[3] [2, 1] []")
        .is("unreadable");
    check("1").text("n=1->2 2->3").is_with("unsure", "may not be a move");
    check("2").moves("# {step}: {from} -> {to}\n").is_with("unreadable", "no move in it");
    check("1").text("12\n23\n").is_with("unreadable", "no move in it");
    check("2").text("Segmentation fault").is_with("unreadable", "no move in it");
    check("3").text("Finished\n[] [] [3, 2, 1]").is("unreadable");
    check("3").text("C: 1 2 3").is_with("unsure", "may not be a move");
    check("2 --lenient")
        .moves_on("1 2 3", "Take disk {disk} to peg {to}\n")
        .is_with("unsure", "may not be a move");
}

#[test]
fn pegs_are_known_by_place_and_by_role_in_many_languages() {
    for pegs in [
        "izquierda centro derecha",
        "origen auxiliar destino",
        "esquerda meio direita",
        "origem auxiliar destino",
        "gauche milieu droite",
        "départ intermédiaire arrivée",
        "links Mitte rechts",
        "Quelle Hilfe Ziel",
        "sinistra centro destra",
        "origine ausiliario destinazione",
        "левый средний правый",
        "Источник Вспомогательный Цель",
        "kiri tengah kanan",
        "asal bantu tujuan",
        "左 真ん中 右",
        "出発 補助 目的",
        "왼쪽 가운데 오른쪽",
        "출발 보조 도착",
    ] {
        check("2").moves_on(pegs, "{from} -> {to}\n").is("optimal");
        check("2").classic_on(pegs, "{from} -> {to}\n").is_with("illegal", "the classic solution");
    }
}

/// The solution, with `Refused: ` before the moves at these indices.
fn refused(disks: &str, indices: [usize; 2]) -> Case {
    let mut lines: Vec<String> = check(disks).own_moves().text.lines().map(String::from).collect();
    for index in indices {
        lines[index].insert_str(0, "Refused: ");
    }
    check(disks).text(&lines.join("\n"))
}

#[test]
fn the_same_move_always_has_the_same_wording() {
    refused("3", [3, 12]).is_with("unsure", "line 4 ('Refused: move 1 from C to B') may not be");
    // These are two moves of disk 9 from A to B. The fast path skips the third.
    refused("11", [6560, 45_926]).is_with("unsure", "line 6561");
}
