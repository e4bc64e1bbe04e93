use hanoi_adj::Puzzle;
use hanoi_adj::check::{Options, check_with};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Step, classic, report, solution, spell};
use crate::seeded;

#[rustfmt::skip]
const LINES: &[&str] = &[
    "{from} {to}\n", "{from}->{to} ", "{from} --> {to}\r\n", "{disk} {from} {to}\n", "({from},{to}), ",
    "[{disk}, {from}, {to}],\n", "{step}\t{disk}\t{from}\t{to}\n", "{from} => {to} (disk {disk})\n",
    "Move a disk from {from} tower to {to} tower\n", "Step {step}: Move disk {disk} from peg {from} to peg {to}.\n\n",
    "Mover disco {disk} de {from} a {to}\n", "Flytta skiva {disk} från {from} till {to}\n",
    "Переместить диск {disk} со стержня {from} на стержень {to}\n", "第{step}次: 把{disk}号圆盘从{from}移到{to}\n",
    "円盤{disk}を{from}から{to}へ移動\n", "{disk}번째 원반을 '{from}' 에서 '{to}'으로\n", "انقل القرص {disk} من {from} إلى {to}\n",
    "[1] \"Move disk {disk} from {from} to {to}\"\n", "move({from},{to}).\n", "{to} <- {from}\n",
    "{\"to\":\"{to}\",\"from\":\"{from}\",\"disk\":{disk},\"step\":{step}}\n",
    "  {\n    \"disk\": {disk},\n    \"from\": \"{from}\",\n    \"to\": \"{to}\"\n  },\n",
];
const PEGS: &[&str] =
    &["A B C", "a b c", "X Y Z", "1 2 3", "0 1 2", "Left Middle Right", "src aux dst", "T1 T2 T3"];
#[rustfmt::skip]
const HEADS: &[&str] = &[
    "", "", "Towers of Hanoi\n", "Enter the number of disks: ", "请输入层数：", "=== n = {N} ===\n", "{N}\n",
    "Move {N} disks from {A} to {C} using {B}\n", "Goal: {A} -> {C}\n", "Pegs in a row: {A} - {B} - {C}\n",
    "Legal moves: {A}->{B}, {B}->{A}, {B}->{C}, {C}->{B}\n", "hanoi({N}, {A}, {B}, {C})\n", "Assignment 4\n", "Allowed: {A}->{B}, {B}->{C}, {C}->{B}, {B}->{A}\n",
    "Here are the moves:\n", "Von {A} nach {C}\n",
];
#[rustfmt::skip]
const TAILS: &[&str] = &[
    "", "Done!\n", "All disks are now on {C}\n", "Time taken: 120 microseconds\n", "Recursive calls: 13\n",
    "The tower went from {A} to {C}\n", "None\n", "Press any key to continue . . .",
];
#[rustfmt::skip]
const TOTALS: &[&str] = &[
    "{T}\n", "Total: {T}\n", "Total number of moves = {T}\n", "Solved in {T} moves\n", "The # of moves is {T}\n",
    "# of steps: {T}\n", "Anzahl der Züge: {T}\n", "Se hicieron {T} movimientos\n", "共{T}步\n", "合計 {T} 回\n",
    "It took {T} steps to move {N} disks from {A} to {C}\n", "count={T}.00\n",
];

#[derive(Clone, Debug)]
struct Style {
    disks: usize,
    head: &'static str,
    line: &'static str,
    pegs: &'static str,
    total: &'static str,
    tail: &'static str,
}

fn styles(disks: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Style> {
    let parts = (disks, select(HEADS), select(LINES), select(PEGS), select(TOTALS), select(TAILS));
    parts.prop_map(|(disks, head, line, pegs, total, tail)| Style {
        disks,
        head,
        line,
        pegs,
        total,
        tail,
    })
}

impl Style {
    fn puzzle(&self) -> Puzzle {
        Puzzle::standard(self.disks).unwrap()
    }

    fn write(&self, steps: &[Step], total: Option<usize>) -> String {
        let total =
            total.map_or(String::new(), |total| self.total.replace("{T}", &total.to_string()));
        let mut list =
            [self.head, &spell(steps, self.line, self.pegs), "\n", &total, self.tail].concat();
        for (hole, name) in ["{A}", "{B}", "{C}"].into_iter().zip(self.pegs.split(' ')) {
            list = list.replace(hole, name);
        }
        list.replace("{N}", &self.disks.to_string())
    }

    fn verdict(&self, steps: &[Step], total: Option<usize>) -> (String, String) {
        let list = self.write(steps, total);
        let report = report(&self.puzzle(), &Options::default(), &mut list.as_bytes());
        (report.split(':').next().unwrap().into(), format!("{list}\n{report}"))
    }

    /// The solution with one fault of this kind, at or near move `at`.
    fn faulty(&self, kind: usize, at: usize) -> Vec<Step> {
        let mut steps = solution(&self.puzzle());
        let (disk, from, to) = steps[at];
        match kind {
            0 => drop(steps.remove(at)),
            1 => steps.insert(at, steps[at]),
            2 => steps[at] = (disk, to, from),
            3 => steps[at] = (disk, from, 3 - from - to),
            4 => drop(steps.splice(at..at, [(disk, from, to), (disk, to, from)])),
            5 if self.line.contains("{disk}") => steps[at].0 += 1,
            _ => steps.truncate(at),
        }
        steps
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_right_list_is_never_failed(style in styles(1..=3), has_total: bool) {
        let steps = solution(&style.puzzle());
        let (verdict, text) = style.verdict(&steps, has_total.then_some(steps.len()));
        prop_assert!(["optimal", "unsure", "unreadable"].contains(&&*verdict), "{}", text);
    }

    #[test]
    fn a_list_with_one_wrong_move_never_passes(style in styles(2..=3), kind in 0..7_usize, at: Index, has_total: bool) {
        let steps = style.faulty(kind, at.index(3_usize.pow(style.disks.try_into().unwrap()) - 1));
        let (verdict, text) = style.verdict(&steps, has_total.then_some(steps.len()));
        prop_assert_ne!(verdict, "optimal", "{}", text);
    }

    #[test]
    fn a_wrong_total_never_passes(style in styles(1..=3), total in 0..30_usize) {
        let steps = solution(&style.puzzle());
        prop_assume!(total != steps.len());
        let (verdict, text) = style.verdict(&steps, Some(total));
        prop_assert_ne!(verdict, "optimal", "{}", text);
    }

    #[test]
    fn any_text_gets_an_answer_and_noise_never_passes(text in "([ABCab0-3 ,;:#/*\"\\[\\]{}()<>.\r\n\x1b-]|to|from|disk|total|é|步){0,40}", lenient: bool) {
        let options = Options { lenient, ..Options::default() };
        let report = report(&Puzzle::standard(2).unwrap(), &options, &mut text.as_bytes());
        // So short a text has too few pegs for the eight moves.
        let pegs = text.matches(|it| "ABCabc0123".contains(it)).count();
        prop_assert!(pegs >= 13 || !report.starts_with("optimal"), "{}", report);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// A trace turns the fast path off.
    #[test]
    fn the_fast_path_agrees_with_the_slow_one(style in styles(8..=9), kind in 0..9_usize, at in 900..6560_usize) {
        let puzzle = style.puzzle();
        let steps = if kind < 7 { style.faulty(kind, at) } else { solution(&puzzle) };
        let (list, options) = (style.write(&steps, Some(steps.len())), Options::default());
        let fast = check_with(&puzzle, &options, &mut list.as_bytes(), None);
        let slow = check_with(&puzzle, &options, &mut list.as_bytes(), Some(&mut |_| Ok(())));
        prop_assert_eq!(fast.map_err(|error| error.to_string()), slow.map_err(|error| error.to_string()));
    }
}

/// The properties above would also hold for a checker that was never sure.
#[test]
fn every_style_gets_its_verdict() {
    for &line in LINES {
        for &pegs in PEGS {
            let style = Style {
                disks: 3,
                head: "Towers of Hanoi\n",
                line,
                pegs,
                total: TOTALS[1],
                tail: "Done!",
            };
            let right = solution(&style.puzzle());
            for (steps, total, expected) in [
                (&right, 26, "optimal"),
                (&right, 25, "miscounted"),
                (&classic(3, [0, 1, 2]), 7, "illegal"),
            ] {
                let (verdict, text) = style.verdict(steps, Some(total));
                assert_eq!(verdict, expected, "{text}");
            }
        }
    }
}
