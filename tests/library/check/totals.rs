//! The rules for a total, in the order of the manual's table.

use super::case::check;

#[test]
fn a_plain_label_that_disagrees_with_the_right_count_is_unsure() {
    check("2")
        .own_moves()
        .text("Total moves: 8\nTotal moves: 9")
        .is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("Total moves: 9\nExpected: 8 moves").is_with("unsure", "line 9");
    check("2").own_moves().text("4) Number of moves:\n8").is_with("unsure", "line 9");
    check("2 --require-total")
        .text("Best possible: 8 moves\n")
        .own_moves()
        .text("Total moves: null")
        .is_with("unsure", "line 10");
}

#[test]
fn the_right_count_below_with_the_word_total_is_certain() {
    check("2")
        .own_moves()
        .text("Total moves: 8\nDisk 1: 6 moves\nClassic Hanoi: 3 moves")
        .is("optimal");
    check("2").own_moves().text("Total moves: 8.000 (3^2 - 1)").is("optimal");
    check("2").own_moves().text("Total moves: 8\nMy moves: 10\nNone").is("optimal");
}

#[test]
fn another_plain_label_is_doubted_by_a_line_that_speaks_of_a_count() {
    check("2")
        .own_moves()
        .text("My moves: 10\nMoves needed: 8")
        .is_with("unsure", "line 9 ('My moves: 10')");
    check("2").own_moves().text("Moves needed: 8\nCalls: 10").is("optimal");
}

#[test]
fn the_right_count_in_other_words_is_doubted_by_any_number_below() {
    check("2").own_moves().text("Gesamt: 7\nMinimum moves: 8").is_with("unsure", "line 9");
    check("2 --require-total")
        .own_moves()
        .text("Antal drag: 8\nAnrop: 13")
        .is_with("unsure", "line 10 ('Anrop: 13') may be a wrong total");
    check("2").own_moves().text("Antal drag: 8").is("optimal");
    check("2").text("count = 0\n").own_moves().text("Antal drag: 8").is("optimal");
    check("2 --require-total").text("Course 140\n").own_moves().text("Antal drag: 8").is("optimal");
    check("2 --require-total").own_moves().text("# Antal drag: 8").is("optimal");
    check("2 --require-total").own_moves().text("Time: 3 ms, drag: 8").is("optimal");
    check("2").own_moves().text("Total moves:\n8").is("optimal");
}

#[test]
fn the_right_count_above_is_doubted_by_a_number_below_or_another_count() {
    check("2").text("8\n").own_moves().text("Calls: 10").is_with("unsure", "line 10");
    check("2").text("Best: 8 moves\nMy moves: 9\n").own_moves().is_with("unsure", "line 2");
    check("2").text("Course 140\nAntal drag: 8\n").own_moves().is("optimal");
    check("2").text("2\n8\n").own_moves().is("optimal");
    check("2 --require-total").text("8\n").own_moves().is("optimal");
}

#[test]
fn the_right_count_in_a_title_is_unsure() {
    check("2").text("Lab 8\n").own_moves().is_with("unsure", "may be a title");
    check("2 --require-total")
        .text("Lab 8: Hanoi\n")
        .own_moves()
        .is_with("unsure", "may be a title");
    check("2 --require-total").text("Lab 8\n").own_moves().text("Antal drag: 8").is("optimal");
}

#[test]
fn a_wrong_number_with_a_plain_label_fails() {
    check("2")
        .own_moves()
        .text("Total moves: 9.000")
        .is_with("miscounted", "the goal is reached in 8 moves, but the list says 9");
    check("2").own_moves().text("You need 9 moves").is("miscounted");
    check("2").own_moves().text("# Total moves: 9").is("miscounted");
    check("2").own_moves().text("一共9步").is("miscounted");
    check("2").own_moves().text("It took 9 moves to move 2 disks from A to C.").is("miscounted");
    check("2").own_moves().text("For 2 disks, 2 moves").is_with("miscounted", "says 2");
    check("2").text("Total moves: 9\n").own_moves().is("miscounted");
    check("2")
        .own_moves()
        .text("Solved in NaN moves")
        .is_with("miscounted", "line 9 ('Solved in NaN moves')");
    check("7").own_moves().text("Total moves: 2,187").is_with("miscounted", "says 2187");
    check("1").text("[[1,0,1],\n[1,1,2]]  # Total moves: 7").is("miscounted");
    check("2")
        .own_moves()
        .text("Total moves: undefined")
        .is_with("miscounted", "line 9 ('Total moves: undefined')");
}

#[test]
fn any_other_wrong_number_is_unsure() {
    check("2").text("9\n").own_moves().is_with("unsure", "line 1 ('9') may be a wrong total");
    check("2").text("20990042\n").own_moves().is_with("unsure", "may be a wrong total");
    check("2")
        .own_moves()
        .text("Antal drag för 2 skivor: 2")
        .is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("# Antal drag: 9").is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("2^n - 1 = 3 moves").is_with("unsure", "may be a wrong total");
    check("2")
        .text("Total de movimientos: 2\n")
        .own_moves()
        .is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("Antal drag: 2").is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("Total moves: -8").is_with("unsure", "may be a wrong total");
    check("2").own_moves().text("Total moves: 9s").is_with("unsure", "may be a wrong total");
    check("3").text("You need 2 moves from A to C\n").own_moves().is_with("unsure", "line 1");
    check("2").own_moves().text("Total moves: {count}").is_with("unsure", "line 9");
}

#[test]
fn a_required_total_must_be_there() {
    check("2 --require-total").own_moves().is_with("miscounted", "does not state that total");
    check("2 --require-total")
        .own_moves()
        .text("Antal drag: 9")
        .is_with("miscounted", "the likeliest total is line 9 ('Antal drag: 9')");
    check("2 --require-total")
        .own_moves()
        .text("Antal drag: None")
        .is_with("miscounted", "the likeliest total is line 9");
    check("2 --require-total")
        .moves("{step}: {from}>{to}\n")
        .is_with("miscounted", "does not state");
}

#[test]
fn the_likeliest_line_is_quoted() {
    check("2").text("Course 140\n").own_moves().text("Antal drag: 9").is_with("unsure", "line 10");
    check("2 --require-total")
        .text("Lab 4\n")
        .own_moves()
        .text("Calls: 13\nSo we get by with 3 moves")
        .is_with("miscounted", "line 11 ('So we get by with 3 moves')");
    check("2 --require-total")
        .own_moves()
        .text("Part 2\n")
        .own_moves()
        .text("First: 8 moves\nOther: 16 moves")
        .is_with("unsure", "line 19");
}

#[test]
fn towers_times_and_comments_have_no_count() {
    check("2").text("# Lab 3\n").own_moves().is("optimal");
    check("2 --require-total")
        .own_moves()
        .text("|  |  1\n|  |  2\nReady after 8 steps")
        .is("optimal");
}

#[test]
fn a_count_may_have_separators() {
    check("7 --require-total").own_moves().text("Züge: 2.186").is("optimal");
    check("7 --require-total").own_moves().text("Coups : 2 186").is("optimal");
}

#[test]
fn no_total_judges_the_moves_alone() {
    check("2 --no-total").own_moves().text("Total moves: 9").is("optimal");
    check("2 --no-total").own_moves().text("Antal drag: 9").is("optimal");
}

#[test]
fn a_total_in_other_digits_may_be_right() {
    for total in
        ["Total moves: ８", "共８步", "Total moves: ٨", "Aufrufe: 40\nZüge: ８", "Total: ０８"]
    {
        for options in ["2", "2 --require-total"] {
            let case = check(options).own_moves().text(total);
            case.is_with("unsure", "the 8 moves are right");
            assert_eq!(case.verdict().unwrap().stated, None);
        }
    }
    check("2").text("实验１\n").own_moves().text("Total moves: 8").is("optimal");
}
