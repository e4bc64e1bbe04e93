//! A verdict with no doubt is sure, and a sure verdict is never wrong.

use hanoi_adj::Puzzle;
use hanoi_adj::check::Checker;
use proptest::prelude::*;
use proptest::sample::Index;

use super::programs::programs;
use super::styles::{Style, solution, styles};
use super::{doubts, judge, judge_with};
use crate::seeded;

fn trace(disks: usize, list: &str) -> Vec<String> {
    let mut lines = Vec::new();
    let checker = Checker::new(&Puzzle::standard(disks).unwrap());
    let _ = checker.read(list.as_bytes(), Some(&mut |line| lines.push(line.to_string()))).unwrap();
    lines
}

fn assert_is_judged_rightly(style: &Style, disks: usize, at: usize) {
    let right = style.write(disks, &solution(disks));
    assert!(judge(disks, &right).starts_with("optimal"), "{}\n{right}", judge(disks, &right));
    let is_sure = doubts(disks, &right).is_empty();
    for (fault, list) in style.wrong_lists(disks, at) {
        // Nothing shows that a foreign total is one, or that the 2 of `2: A -> B` is no step.
        let is_unknowable =
            !is_sure || ["a wrong total", "N for every disk", "0 for every disk"].contains(&fault);
        let is_doubted = is_unknowable && !doubts(disks, &list).is_empty();
        assert!(is_doubted || !judge(disks, &list).starts_with("optimal"), "{fault}\n{list}");
    }
}

#[test]
fn no_fault_of_a_program_is_missed() {
    for (at, style) in programs().enumerate() {
        assert_is_judged_rightly(&style, 2, at % 8);
        assert_is_judged_rightly(&style, 3, at % 26);
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_right_list_is_optimal_and_a_faulty_one_never_surely(style in styles(), disks in 2..=3_usize, at: Index) {
        assert_is_judged_rightly(&style, disks, at.index(solution(disks).len()));
    }

    #[test]
    fn the_traced_pattern_and_pegs_give_the_same_verdict(style in styles(), disks in 2..=3_usize, at: Index, which: Index) {
        prop_assume!(!style.line.contains('"') && !style.head.contains("from") && !style.head.contains("From") && !style.head.contains('|'));
        let mut lists = style.wrong_lists(disks, at.index(solution(disks).len()));
        lists.retain(|(fault, _)| !fault.contains("extra"));
        for list in [style.write(disks, &solution(disks)), which.get(&lists).1.clone()] {
            let (lines, verdict) = (trace(disks, &list), judge(disks, &list));
            if !verdict.starts_with("line ") {
                let [template, pegs] = [("pattern  ", 0), ("pegs     ", 1)].map(|(name, at)| lines[at].strip_prefix(name).expect(&list));
                let again = judge_with(&Puzzle::standard(disks).unwrap(), pegs, template, &list);
                // The sentence goes on with the pegs' names.
                let head = |verdict: &str| verdict.split([';', ':']).take(2).collect::<String>();
                prop_assert_eq!(head(&again), head(&verdict), "{} {}\n{}", template, pegs, list);
            }
        }
    }
}

#[test]
fn a_trace_says_what_each_line_was_taken_for() {
    let list = "Torn\n# c\n// d\n1\nAntal: {1} left>mid.\n{1} mid>right.\nTotal moves: 2\nDrag: 3\nleft <-> mid";
    let expected = [
        "pattern  {{{disk}}} {from}>{to}",
        "pegs     left,mid,right",
        "line 1   remark              Torn",
        "line 2   comment             # c",
        "line 3   comment             // d",
        "line 4   number 1            1",
        "line 5   move 1 from A to B  Antal: {1} left>mid.",
        "line 6   move 1 from B to C  {1} mid>right.",
        "line 7   total 2             Total moves: 2",
        "line 8   doubt               Drag: 3",
        "line 9   unreadable          left <-> mid",
    ];
    assert_eq!(trace(1, list), expected);
    assert_eq!(
        trace(1, "from,to\nA,B\nC,B\nB,C")[2..],
        [
            "line 1   header              from,to",
            "line 2   move 1 from A to B  A,B",
            "line 3   move ? from C to B  C,B"
        ]
    );
    assert_eq!(
        trace(1, "Move a disk from left to middle\nMove a disk from middle to right")[1],
        "pegs     left,middle,right"
    );
    assert_eq!(trace(1, "AB\nBC\nA nach B")[4], "line 3   unreadable          A nach B");
    assert_eq!(trace(9, &programs().next().unwrap().write(9, &solution(9))).len(), 2 + 19682);
}
