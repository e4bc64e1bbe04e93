//! Texts with more than one list.

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Options, Verdict, check_with};

use super::case::{Case, check};

#[test]
fn right_lists_pass_together() {
    check("2")
        .moves("({from}, {to})\n")
        .text("Again:\n")
        .moves("Go {from} to {to}\n")
        .is("optimal");
    check("2")
        .text("Recursive:\n")
        .own_moves()
        .text("Total moves: 8\nWith stacks:\n")
        .own_moves()
        .text("Total moves: 8")
        .is("optimal");
    check("2").own_moves().text("\n").own_moves().is("optimal");
    check("2").own_moves().text("Again:\n").moves("{from} -> {to}\n").is("optimal");
}

#[test]
fn a_wrong_list_beside_a_right_one_is_unsure() {
    check("2").own_moves().text("Again:\n").moves("Disk None: {from} > {to}\n").is("unsure");
    check("2 --lenient")
        .text("A -> B\nchecked\n")
        .moves("{from} -> {to}\nchecked\n")
        .is_with("unsure", "line 1 begins a list that is illegal, and line 3 a right one");
    check("2 --lenient")
        .text("A>B\nx\nA>B\nB>C\nx\nA>B\nC>B\nB>A\nB>C\nA>B\nB>C")
        .is_with("unsure", "line 1 begins a list that is unfinished");
    check("2")
        .own_moves()
        .text("\nmove 1 from A to B\nmove 1 from B to C")
        .is_with("unsure", "line 10 begins a list that is unfinished, and line 1 a right one");
    check("2 --lenient")
        .own_moves()
        .text("\nmove 1 from A to B\nmove 1 from B to C")
        .is_with("unsure", "line 10 begins a list that is unfinished");
    check("2 --lenient")
        .text("A try: [[1,0,2],[2,0,1]]. It jumps, so:\n```\nmoves = [")
        .moves_on("0 1 2", "[{disk}, {from}, {to}], ")
        .text("]\n```")
        .is_with("unsure", "line 1 begins a list that is illegal, and line 3 a right one");
    check("2")
        .text("Stacks:\nA>B\nB>C\nSteps: 2\nRecursion:\n")
        .moves("{from}>{to}\n")
        .text("Steps: 8")
        .is_with("unsure", "line 2 begins a list that is unfinished, and line 6 a right one");
    check("2")
        .text("A>B\nB>C\n")
        .moves("{from}>{to}\n")
        .is_with("unsure", "and line 3 a right one");
    check("2")
        .text("A>B\nB>A\n\n")
        .moves("{from}>{to}\n")
        .is_with("unsure", "line 1 begins a list that is unfinished");
    check("2")
        .moves("{from}>{to}\n")
        .text("\nC>B")
        .is_with("unsure", "line 10 begins a list that is illegal");
    check("2")
        .moves("{from}>{to}\n")
        .text("C>B?")
        .is_with("unsure", "line 9 begins a list that is illegal");
}

#[test]
fn wrong_lists_get_the_verdict_of_the_first() {
    check("2")
        .text("Stacks:\nA>B\nB>C\nRecursion:\nA>B\nB>C\nA>B")
        .is_with("unfinished", "2 moves made");
    check("2")
        .text("One:\n")
        .classic("{from}>{to}\n")
        .text("Two:\n")
        .classic("{from}>{to}\n")
        .is_with("illegal", "this is the classic solution");
    check("2")
        .own_moves()
        .text("Total moves: 9\n")
        .own_moves()
        .text("Total moves: 9")
        .is("miscounted");
}

#[test]
fn a_total_may_count_both_lists() {
    check("2")
        .own_moves()
        .text("Total moves: 8\n")
        .own_moves()
        .text("Total moves: 16")
        .is_with("unsure", "may be a wrong total");
    check("2 --require-total")
        .own_moves()
        .text("\n")
        .own_moves()
        .text("Total moves: 8")
        .is("optimal");
}

#[test]
fn the_solution_for_more_disks_is_one_wrong_list() {
    check("1").text("A>B\nB>C\nA>B\nC>B\nB>A\nB>C\nA>B\nB>C").is_with("illegal", "line 3, move 3");
    check("1")
        .text("A>B\n\nB>C\n\nA>B\n\nC>B\n\nB>A\n\nB>C\n\nA>B\n\nB>C")
        .is_with("illegal", "the solution for 2 disks, not 1");
}

#[test]
fn what_repeats_beside_the_list_may_be_another() {
    check("2 --lenient")
        .text("left -> middle\nmiddle -> right\n")
        .moves("{from} -> {to}\n")
        .is_with("unsure", "line 1 ('left -> middle') may begin another list");
    check("2 --lenient")
        .text("Stacks: A->B, B->C, A->B\n")
        .moves("{from}->{to}\n")
        .is_with("unsure", "line 1");
    check("2")
        .text("A C\nA B\nC B\nWith stacks:\n")
        .moves("{from} -> {to}\n")
        .is_with("unsure", "line 1 ('A C') may begin another list");
    check("2")
        .own_moves()
        .text("Total moves: 8\n1 3\n1 2")
        .is_with("unsure", "may begin another list");
    check("2")
        .moves("{from} -> {to}\n")
        .text("[('A', 'C'), ('A', 'B')]")
        .is_with("unsure", "may begin another list");
    check("2")
        .text("Only A-B and B-C\n")
        .own_moves()
        .text("From A to C\nFrom A to C")
        .is("optimal");
    check("1").text("A>B   C>A\nB>C   A>C").is_with("unsure", "may be a second list");
}

#[test]
fn the_right_lists_are_counted() {
    let lists = |case: Case| case.verdict().unwrap().lists;
    assert_eq!(lists(check("2").own_moves()), 1);
    assert_eq!(lists(check("2").own_moves().own_moves().text("Again\n").own_moves()), 3);
    assert_eq!(lists(check("2").own_moves().text("\nmove 1 from A to B")), 1);
    assert_eq!(lists(check("2").classic("{from}>{to}\n")), 0);
    assert_eq!(lists(check("1").text(&check("2").own_moves().text)), 0);
}

#[test]
fn long_lists_are_told_apart() {
    let right = check("8").moves("{from}>{to}\n").text;
    let part = &right[..4 * 2186];
    check("8").text(part).text("Again:\n").text(&right).is_with("unsure", "line 2188 a right one");
    check("8").text(&right).text("\n").text(&right).is("optimal");
    check("7").text(&right).is_with("illegal", "the solution for 8 disks, not 7");
}

#[test]
fn a_list_that_could_not_be_read_is_not_called_unfinished() {
    check("2")
        .own_moves()
        .text("Again:\n")
        .moves("{step}) {from} -> {to}\n")
        .is_with("unsure", "line 10 begins a list that is hard to read, and line 1 a right one");
}

/// The line that the trace marks as the first mistake, and the verdict.
fn marked_line(puzzle: &Puzzle, text: &str) -> (Option<u64>, Verdict) {
    let mut marked = None;
    let mut note = |row: &str| {
        if row.contains("first mistake") {
            assert_eq!(marked.replace(row.split(' ').nth(1).unwrap().parse().unwrap()), None);
        }
        Ok(())
    };
    let verdict = check_with(puzzle, &Options::default(), &mut text.as_bytes(), Some(&mut note));
    (marked, verdict.unwrap())
}

#[test]
fn the_trace_marks_no_other_line_than_the_verdict() {
    let list = |disks: &str| check(disks).moves("{from}->{to}\n").text;
    let (right, lines) = (list("2"), |text: &str, count: usize| text[..5 * count].to_owned());
    let mut lists = vec![right.clone(), list("1"), list("3")];
    for count in 1..8 {
        let start = lines(&right, count);
        lists.extend(["", "A->C\n", "B->A\n", "C->B\n"].map(|last| format!("{start}{last}")));
    }
    let mut marks = 0;
    for (first, second) in lists.iter().flat_map(|a| lists.iter().map(move |b| (a, b))) {
        for text in [first.clone(), format!("{first}{second}"), format!("{first}\n{second}")] {
            let (marked, verdict) = marked_line(&check("2").puzzle, &text);
            if marked.is_some() && verdict.outcome.name() != "unsure" {
                assert_eq!(marked, verdict.wrong_move.map(|it| it.line), "{text}");
                marks += 1;
            }
        }
    }
    assert!(marks > 1000, "{marks}");
}
