use hanoi_adj::Puzzle;
use hanoi_adj::check::{Checker, check};

use super::report::report;
use crate::puzzle;

fn notes(puzzle: &Puzzle, list: &str) -> Vec<String> {
    check(puzzle, list).unwrap().notes().to_vec()
}

/// The verdict's first word, and the notes.
fn lenient(disks: usize, list: &str) -> (String, Vec<String>) {
    let mut checker = Checker::new(&Puzzle::standard(disks).unwrap()).lenient();
    checker.feed(list.as_bytes());
    match checker.finish() {
        Ok(verdict) => {
            (verdict.to_string().split(':').next().unwrap().into(), verdict.notes().to_vec())
        }
        Err(error) => ("unreadable".into(), vec![error.to_string()]),
    }
}

#[test]
fn a_note_says_where_the_list_left_the_shortest_way() {
    let leaves = |place: &str, right: &str| [format!("{place} leaves the shortest way; {right}")];
    let (two, middle) = (puzzle(2, "A", "C"), puzzle(2, "BB", "AA"));
    assert!(notes(&two, "AB\nBC\nAB").is_empty());
    let turned_back = notes(&two, "AB\n\nBC\nCB\nBC\nAC");
    assert_eq!(turned_back, leaves("line 4, move 3", "the right move was disk 2 from A to B"));
    assert_eq!(
        notes(&middle, "BA"),
        leaves("line 1, move 1", "the right move was disk 1 from B to C")
    );
    assert!(notes(&middle, "BC").is_empty());
    let too_far = notes(&puzzle(1, "A", "B"), "AB\nBC\nCB");
    assert_eq!(too_far[..1], leaves("line 2, move 2", "the goal was already reached"));
}

#[test]
fn the_usual_mistakes_are_named() {
    let spelt = |disks: [u8; 4]| {
        format!("d{} AB\nd{} BC\nd{} AB\nd{} CB", disks[0], disks[1], disks[2], disks[3])
    };
    for (disks, list, mistake) in [
        (3, "AC\nAB\nCB\nAC\nBA\nBC\nAC".into(), "the classic solution"),
        (1, "AC".into(), "the classic solution"),
        (2, "AB\nAC\nBC".into(), "the classic solution"),
        (3, spelt([0, 0, 1, 0]), "count from 0"),
        (3, spelt([3, 3, 2, 3]), "count from the largest"),
        (3, spelt([2, 2, 1, 2]), "count from the largest"),
        (3, spelt([0, 0, 0, 0]), "the pegs are right, but the disks are not"),
        (3, spelt([1, 1, 3, 1]), "the pegs are right, but the disks are not"),
        (3, "AB AC BC AB CA CB AB".into(), "jumps between A and C, and ends on B"),
        (2, "AC AB CB".into(), "jumps between A and C, and ends on B"),
        (2, "BA CB BA BC".into(), "source and target are swapped"),
        (2, "CB BA CB AB".into(), "start and goal are swapped"),
        (1, "AB BC AB CB BA BC AB BC".into(), "the solution for 2 disks, not 1"),
        (1, "AB BC CB".into(), "goes on past it"),
    ] {
        let notes = notes(&puzzle(disks, "A", "C"), &list);
        assert!(notes[1].contains(mistake), "{list}: {notes:?}");
    }
    for list in ["AC", "AC\nAB", "AC\nCB\nAC"] {
        assert_eq!(notes(&puzzle(3, "A", "C"), list).len(), 1, "{list}");
    }
}

#[test]
fn what_was_assumed_or_passed_over_is_noted() {
    assert_eq!(
        notes(&puzzle(1, "A", "C"), "Towers\nby Kim\nDisks? oak -> elm\nelm -> ash\nBye"),
        [
            "ignored line 1 ('Towers') and 1 more above the moves",
            "ignored line 5 ('Bye') below the moves",
            "took line 3 for a prompt and then the first move",
        ]
    );
}

#[test]
fn a_lenient_reader_passes_over_debugging_output() {
    for (first, noise, second) in [
        ("A -> B", "entering solve(0, A, C)", "B -> C"),
        ("A -> B", "cannot put A on B", "B -> C"),
        ("A -> B", "17", "B -> C"),
        ("A -> B", "Total moves: 1", "B -> C"),
        ("A -> B", "[[], [1], []]", "B -> C"),
        ("A -> B", "{'A': [], 'B': [1], 'C': []}", "B -> C"),
        (r#"{"from":"A","to":"B"}"#, "debug", r#"{"from":"B","to":"C"}"#),
        ("['A', 'B']", "debug", "['B', 'C']"),
    ] {
        assert_eq!(lenient(1, &format!("{first}\n{noise}\n{second}")).0, "optimal", "{noise}");
    }
    assert_eq!(lenient(1, "AB\nx\ny\nBC").1, ["ignored line 2 ('x') and 1 more between the moves"]);
    assert_eq!(lenient(1, "A -> B\nB -> D\nB -> C").0, "unreadable");
    assert_eq!(lenient(1, "AB\nx\nBC\nTotal moves: 3").0, "miscounted");
}

#[test]
fn a_lenient_reader_judges_the_last_list_of_a_reply() {
    let (right, wrong) = ("[[1,0,1],[1,1,2]]", "[[1,0,1],[1,1,0]]");
    let reply = |first, last| {
        format!(
            "A try: {first} (hm :[\n```\nprint(x[0])\n```\nAgain, from A to B:\n```py\nm = {last}\n```\nThe pegs end as [[], [], [1]]."
        )
    };
    let note =
        "judged the list that opens on line 6; ignored the text around it and 1 earlier list";
    assert_eq!(lenient(1, &reply(wrong, right)), ("optimal".into(), vec![note.into()]));
    assert_eq!(lenient(1, &reply(right, wrong)).0, "unfinished");
    assert_eq!(lenient(1, &format!("{right}\nor\n[[1,0,1],[1,1,2],[1,")).0, "unreadable");
    assert_eq!(lenient(1, "Move A to B, I think.\n```\nA->B\nB->C\n```").0, "optimal");
    assert_eq!(lenient(1, right), ("optimal".into(), vec![]));
    let note = "judged the list that opens on line 2; ignored the text around it";
    assert_eq!(lenient(1, &format!("Here it is.\n{right}")).1, [note]);
}

#[test]
fn moves_that_turn_unreadable_are_not_taken_for_a_smaller_puzzle() {
    assert!(report("2", "A -> B\nB -> C").contains("solution for 1 disk"));
    assert!(!report("2", "A -> B\nB -> C\nA -> D").contains("solution for 1 disk"));
}

#[test]
fn a_right_count_is_not_told_to_use_count() {
    assert!(!report("0", "Total moves: 0").contains("--count"));
    assert!(!report("1", "AB\n1").contains("--count"));
}
