//! A sure verdict never rests on a guess, whatever stands above or below the moves.

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Outcome, check};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::pool;
use super::styles::{Style, solution, styles};

/// Generated styles whose right lists are sure, each with its number of disks, over and over.
fn sure_styles() -> impl Iterator<Item = (usize, Style)> {
    let mut runner = TestRunner::deterministic();
    let generated =
        (0..).map(move |case| (1 + case % 3, styles().new_tree(&mut runner).unwrap().current()));
    let sure = generated.filter(|(disks, style)| {
        said(*disks, &style.write(*disks, &solution(*disks))) == Said::SureOptimal
    });
    sure.take(101).collect::<Vec<_>>().into_iter().cycle()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Said {
    SureOptimal,
    DoubtedOptimal,
    SureWrong,
    DoubtedWrong,
    Refused,
}

fn said(disks: usize, list: &str) -> Said {
    let Ok(verdict) = check(&Puzzle::standard(disks).unwrap(), list) else { return Said::Refused };
    match (verdict.doubts().is_empty(), verdict.outcome == Outcome::Optimal) {
        (true, true) => Said::SureOptimal,
        (false, true) => Said::DoubtedOptimal,
        (true, false) => Said::SureWrong,
        (false, false) => Said::DoubtedWrong,
    }
}

fn filled(line: &str, disks: usize, style: &Style) -> String {
    let pegs = ["{A}", "{B}", "{C}"].into_iter().zip(style.pegs.split(' '));
    let line = pegs.fold(line.to_string(), |line, (hole, peg)| line.replace(hole, peg));
    line.replace("{K}", &((1 << disks) - 1).to_string()) + "\n"
}

#[test]
fn a_line_about_the_puzzle_never_makes_a_right_list_surely_wrong() {
    let anywhere = [pool::ABOUT_THE_PUZZLE, pool::COUNTS, pool::TITLES_AND_FAREWELLS];
    let anywhere = anywhere.into_iter().flat_map(str::lines);
    let lines = anywhere.flat_map(|line| [(line, true), (line, false)]);
    let lines: Vec<_> =
        lines.chain(pool::PROMPTS_ASKED_AGAIN.lines().map(|it| (it, false))).collect();
    let (mut results, mut blamed) = (Vec::new(), Vec::new());
    for (&(line, is_above), (disks, mut style)) in
        lines.iter().cycle().zip(sure_styles()).take(4 * lines.len())
    {
        let line = filled(line, disks, &style);
        if is_above {
            style.head.insert_str(0, &line);
        } else {
            style.tail += &line;
        }
        let list = style.write(disks, &solution(disks));
        let result = said(disks, &list);
        if matches!(result, Said::SureWrong | Said::Refused) {
            blamed.push(format!("{disks} disks: {}\n  {style:?}", super::judge(disks, &list)));
        }
        results.push(result);
    }
    let count = |wanted: Said| results.iter().filter(|&&result| result == wanted).count();
    let (sure, doubted) = (count(Said::SureOptimal), count(Said::DoubtedOptimal));
    println!("of {}: {sure} sure, {doubted} optimal with a doubt", results.len());
    assert!(blamed.is_empty(), "{}", blamed.join("\n"));
    assert!(100 * (sure + doubted) >= 95 * results.len());
}

#[test]
fn a_wrong_total_is_never_a_sure_optimal_however_it_is_spelt() {
    let spellings = pool::TOTALS
        .lines()
        .flat_map(|total| pool::SPELLINGS.iter().map(move |it| total.replace("{T}", it)));
    let mut passed = Vec::new();
    for (case, (total, (disks, mut style))) in
        spellings.cycle().zip(sure_styles()).take(504).enumerate()
    {
        let right = solution(disks).len();
        let wrong = [right + 1, right - 1, 2 * right, (1 << disks) - 1, disks][case % 5];
        // The style's own total, being right, could explain N away.
        (style.head, style.tail) = (style.head.replace("{T}", ""), String::new());
        style.tail = total.replace("{T}", &wrong.to_string());
        if said(disks, &style.write(disks, &solution(disks))) == Said::SureOptimal {
            passed.push(format!("{disks} disks: {style:?}"));
        }
    }
    assert!(passed.is_empty(), "{}", passed.join("\n"));
}
