//! Rules that keep the only match in a line from being a move.

use super::finding::Finding;
use super::leftover::Leftover;
use super::line::Line;
use crate::check::decide::Wording;
use crate::check::matching::{Claim, Match};
use crate::check::problems::Fault;
use crate::check::tokens::Tone;

pub struct LoneMatch<'l, 'a> {
    line: &'l Line<'a>,
    wording: &'l Wording,
    claim: Claim,
    has_step: bool,
    before: Leftover<'a>,
    after: Leftover<'a>,
}

pub enum Objection {
    /// The rules for a line with no move say what it is.
    NoMove,
    LineIs(Finding),
}

/// `trying A -> B`, next to `Move disk 1 from A to B`: the trace's `echo` pattern.
pub fn echo(only: &LoneMatch) -> Option<Objection> {
    only.wording.is_echo.then_some(Objection::LineIs(Finding::Remark))
}

/// `do not move A to B`, `A -> B -> C`: the rest of the line could change what the match says.
pub fn more_than_a_move(only: &LoneMatch) -> Option<Objection> {
    let is_before_harmless = if only.line.is_above_the_moves() {
        only.before.is_harmless_prompt()
    } else {
        only.before.is_harmless()
    };
    (!is_before_harmless || !only.after.is_harmless()).then_some(Objection::NoMove)
}

/// `Aim: A -> C`, `solve(A -> C)`: from one end to the other, among words that no move has.
pub fn whole_tower(only: &LoneMatch) -> Option<Objection> {
    (only.claim.jumps() && only.may_be_a_title()).then_some(Objection::NoMove)
}

/// `,A,B` under the header `disk,from,to`.
pub fn missing_disk(only: &LoneMatch) -> Option<Objection> {
    let is_missing = only.claim.disk.is_none() && only.line.record.has_disk_field();
    is_missing.then_some(Objection::LineIs(Finding::Broken(Fault::NoDisk)))
}

/// `The solution had C -> B`, below a move. But in `Solution: A -> B` the list begins again.
pub fn farewell(only: &LoneMatch) -> Option<Objection> {
    if only.claim.disk.is_some() || only.line.is_above_the_moves() || only.before.is_prompt() {
        return None;
    }
    (only.tone_beside() == Tone::Title).then_some(Objection::NoMove)
}

/// The `2, 1` of `Total moves = 2, 1 disk`, in a list of `1,2`.
pub fn inside_a_total(only: &LoneMatch) -> Option<Objection> {
    let has_words = only.before.has_words() || only.after.has_words();
    if only.claim.disk.is_some() || only.has_step || !has_words {
        return None;
    }
    let is_inside = only.before.total().is_none() && only.line.whole().total().is_some();
    is_inside.then_some(Objection::NoMove)
}

/// `trying C -> B` among lines of `A -> B`, with `--lenient`.
pub fn debugging_variant(only: &LoneMatch) -> Option<Objection> {
    if only.claim.disk.is_some() || only.line.is_above_the_moves() {
        return None;
    }
    let is_variant = only.line.ignores_variants() && only.before.tone() < Tone::Plain;
    is_variant.then_some(Objection::LineIs(Finding::Suspect(Fault::MoveOrRemark)))
}

impl<'l, 'a> LoneMatch<'l, 'a> {
    pub fn new(found: &Match<'l, Wording>, line: &'l Line<'a>) -> Self {
        let [before, after] = line.around(found);
        let (claim, has_step) = (found.reading.claim, found.reading.step.is_some());
        Self { line, wording: found.wording, claim, has_step, before, after }
    }

    fn tone_beside(&self) -> Tone {
        self.before.tone().min(self.after.tone())
    }

    /// A title or a call has words of its own, and speaks of a whole tower and not of a disk.
    fn may_be_a_title(&self) -> bool {
        self.tone_beside() < Tone::Plain && !self.wording.labels_disk && !self.is_first_move()
    }

    /// After a prompt, a classic solution may well begin with a jump.
    fn is_first_move(&self) -> bool {
        let is_classic = self.line.style.main().is_some_and(|main| main.jumps() > 0);
        let moves_the_smallest = self.claim.disk == Some(1) && self.before.is_prompt();
        self.line.is_above_the_moves() && (is_classic || moves_the_smallest)
    }
}
