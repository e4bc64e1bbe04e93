//! Rules for the numbers in a line that has no move.

use super::finding::Finding;
use super::leftover::speaks_of_disks;
use super::line::Line;
use super::total::{Label, is_broken_count, lacks_its_number};
use crate::check::problems::Doubt;
use crate::check::tokens::{Kind, Role, Word, means_number, says};

/// `# of moves: 8`, which may as well be a comment.
pub fn number_sign(line: &Line) -> Option<Finding> {
    let after = line.text.trim_start().strip_prefix('#')?;
    if !means_number(after, false) {
        return None;
    }
    Some(Finding::OtherCount(line.whole().total().map(|total| total.digits).unwrap_or_default()))
}

/// `number of steps = 5` after the fifth move, if the other moves have such a line too.
pub fn running_count(line: &Line) -> Option<Finding> {
    let count = line.place.running_count?;
    (line.whole().only_number() == Some(count)).then(|| Finding::RunningCount(count.to_string()))
}

/// `Disk 1: 6 moves`, `Classic Hanoi: 3 moves`, `Total towers: 3`.
pub fn other_count(line: &Line) -> Option<Finding> {
    line.whole().total_with(Label::OfSomethingElse).map(Finding::OtherCount)
}

/// `Total moves: 8`, `Solved in 8 steps`, `共8步`.
pub fn plain_total(line: &Line) -> Option<Finding> {
    line.whole().total_with(Label::Plain).map(Finding::Total)
}

/// `Total recursive steps: 8`, `Kim's program: 8 moves`.
pub fn worded_total(line: &Line) -> Option<Finding> {
    line.whole().total_with(Label::Worded).map(Finding::Total)
}

/// `8` alone.
pub fn bare_number(line: &Line) -> Option<Finding> {
    line.whole().bare_number().map(Finding::Count)
}

/// The 8 of `How many disks? 8`, where the first line has joined the prompt. Below the moves, the
/// program is asking again.
pub fn answer_to_a_prompt(line: &Line) -> Option<Finding> {
    let digits = line.whole().answer()?;
    Some(if line.place.is_at_goal { Finding::OtherCount(digits) } else { Finding::Count(digits) })
}

/// `Antal drag: 9`, where 9 is neither N nor the right count.
pub fn stray_number(line: &Line) -> Option<Finding> {
    line.whole().has_unknown_number().then_some(Finding::Doubtful(Doubt::Number))
}

/// `Total moves: NaN`, `Steps: 13.5`. But `Moves:` above the moves is their heading.
pub fn total_without_a_number(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let is_heading =
        line.is_above_the_moves() && text.is_prompt() && !says(&text.tokens, Word::Total);
    if is_heading || !text.clauses().any(lacks_its_number) {
        return None;
    }
    // After a label with nothing at all, the total may be in the next line.
    let is_broken = text.tokens.iter().any(is_broken_count);
    Some(if is_broken {
        Finding::Doubtful(Doubt::NoTotal)
    } else {
        Finding::OtherCount(String::new())
    })
}

/// `Antal drag: 9.00`, `９` or `NaN`: a figure that may be a count, though it is not written as one.
pub fn other_figure(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let is_a_time = says(&text.tokens, Word::Caution) && !says(&text.tokens, Word::Moves);
    let mut fractions = text.tokens.iter().filter(|token| token.kind == Kind::Measure);
    let has_fraction = fractions.any(|token| match token.whole_part() {
        Some((digits, true)) => digits != "0" && digits != line.settings.optimum,
        Some((digits, false)) => digits != "0" && !is_a_time,
        None => false,
    });
    let has_other_digits = line.text.contains(|it: char| it.is_numeric() && !it.is_ascii());
    let ends_in_nan = line.place.is_at_goal && line.text.trim_end().ends_with("NaN");
    (has_fraction || has_other_digits || ends_in_nan).then(|| Finding::OtherCount(String::new()))
}

/// `Antal drag: 2` below the moves of 2 disks.
pub fn disks_or_total(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let names_the_disks =
        speaks_of_disks(&text.tokens) || says(&text.tokens, Word::Label(Role::Disk));
    let has_n = text.counts().any(|digits| digits.parse() == Ok(line.settings.disks));
    (has_n && !names_the_disks && line.place.is_at_goal).then_some(Finding::DisksOrTotal)
}

/// `Total de movimientos: 8`, `sum=8`.
pub fn right_count(line: &Line) -> Option<Finding> {
    line.whole().right_count(line.place).map(Finding::RightCount)
}

/// `Play again?`, `Number of disks:`. The answer to `How many moves?` is a total.
pub fn question(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let asks = line.text.trim_end().ends_with(['?', '？'])
        || (text.is_prompt() && speaks_of_disks(&text.tokens));
    let is_about_moves = says(&text.tokens, Word::Moves) || says(&text.tokens, Word::Total);
    (asks && !is_about_moves).then_some(Finding::Question)
}
