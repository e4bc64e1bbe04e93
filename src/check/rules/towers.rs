//! Rules for a line that shows the towers, or a part of them.

use super::finding::Finding;
use super::line::Line;
use crate::check::tokens::{Kind, Token, Word};

/// `A: [3, 2]`, outside the moves or with `--lenient`.
pub fn one_tower(line: &Line) -> Option<Finding> {
    let text = line.whole();
    let name = text.tokens.iter().find(|token| token.is_value())?;
    let is_named = name.peg.is_some() && name.after.trim_start().starts_with([':', '=', '[']);
    let may_stand_here = line.settings.lenient || line.place.is_outside;
    let is_one = is_named && text.pegs().len() <= 1;
    (may_stand_here && is_one && has_only_disks_and_pegs(line)).then_some(Finding::Remark)
}

/// `|  =1=  |`, with `--lenient`.
pub fn row_of_a_drawing(line: &Line) -> Option<Finding> {
    let is_drawn = line.text.contains(['|', '=']) && line.whole().pegs().is_empty();
    (line.settings.lenient && is_drawn && has_only_disks_and_pegs(line)).then_some(Finding::Remark)
}

/// `A=[2, 1] B=[] C=[]`.
pub fn all_the_towers(line: &Line) -> Option<Finding> {
    line.whole().is_picture().then_some(Finding::Remark)
}

fn has_only_disks_and_pegs(line: &Line) -> bool {
    let is_a_disk =
        |token: &Token| token.text.parse().is_ok_and(|it: usize| it <= line.settings.disks);
    line.whole().tokens.iter().all(|token| match token.kind {
        _ if token.peg.is_some() => true,
        Kind::Number => is_a_disk(token),
        kind => matches!(kind, Kind::Mark | Kind::Word(Word::PegNoun)),
    })
}
