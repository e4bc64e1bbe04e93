//! Rules for the text before, between and after the moves of a line.

use super::finding::Finding;
use super::leftover::Leftover;
use super::line::Line;
use super::total::{Label, Total};
use crate::check::problems::{Doubt, Fault};

pub struct Beside<'l, 'a> {
    pub line: &'l Line<'a>,
    pub text: Leftover<'a>,
    pub begins_the_line: bool,
    pub has_one_move: bool,
}

/// The end of `A->B B->C Total moves: 2`.
pub fn total_beside_a_move(beside: &Beside) -> Option<Finding> {
    beside.text.total_with(Label::Plain).map(Finding::Total)
}

/// The end of `A->B B->C Kim's total: 2 moves`, or of `B->C, classic: 1 move`.
pub fn worded_total_beside_a_move(beside: &Beside) -> Option<Finding> {
    let Total { digits, label } = beside.text.total()?;
    Some(if label == Label::Worded { Finding::Total(digits) } else { Finding::OtherCount(digits) })
}

/// The 2 of `A->B B->C 2`, or a number before the first move.
pub fn count_beside_a_move(beside: &Beside) -> Option<Finding> {
    if !beside.may_count_the_list() {
        return None;
    }
    beside.text.bare_number().map(Finding::Count)
}

/// The 2 of `How many disks? 2 A->B B->C`, for one disk.
pub fn answer_beside_a_move(beside: &Beside) -> Option<Finding> {
    if !beside.may_count_the_list() {
        return None;
    }
    beside.text.answer().map(Finding::Count)
}

/// The `not` of `A->B B->C, not C->B`.
pub fn unclear_beside_a_move(beside: &Beside) -> Option<Finding> {
    let is_harmless = if beside.is_above_the_moves() {
        beside.text.is_harmless_prompt()
    } else {
        beside.text.is_harmless()
    };
    (!is_harmless).then_some(Finding::Suspect(Fault::MoveOrRemark))
}

/// The prompt of `Is it C to B? A -> B`.
pub fn pegs_beside_a_move(beside: &Beside) -> Option<Finding> {
    let has_stray_pegs = beside.text.has_stray_pegs(beside.is_above_the_moves());
    has_stray_pegs.then(|| Finding::Unsure(Doubt::Pegs(beside.line.record.quote())))
}

/// The end of `A -> B (that is 7 now)`.
pub fn number_beside_a_move(beside: &Beside) -> Option<Finding> {
    let has_one = beside.text.has_unknown_number();
    has_one.then(|| Finding::Unsure(Doubt::Number(beside.line.record.quote())))
}

/// The start of `How many disks? A -> B`.
pub fn prompt(beside: &Beside) -> Option<Finding> {
    (beside.begins_the_line && beside.text.has_words()).then_some(Finding::Prompt)
}

/// The end of `A->B B->C summa 2`.
pub fn right_count_beside_a_move(beside: &Beside) -> Option<Finding> {
    if !beside.may_count_the_list() {
        return None;
    }
    beside.text.right_count(beside.line.place).map(Finding::RightCount)
}

impl Beside<'_, '_> {
    /// Beside a lone move, other than before the first, a number belongs to that move.
    fn may_count_the_list(&self) -> bool {
        !self.has_one_move || self.is_above_the_moves()
    }

    fn is_above_the_moves(&self) -> bool {
        self.begins_the_line && self.line.is_above_the_moves()
    }
}
