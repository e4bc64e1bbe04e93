//! One list of moves, with what stands around them.

use dashu_int::UBig;

use super::replay::Replay;
use super::totals::{Numbers, Total, settle};
use crate::check::text::Quote;
use crate::core::Puzzle;

#[derive(Clone)]
pub struct List {
    pub replay: Replay,
    /// The line of its first move.
    pub line: u64,
    pub above: Numbers,
    /// The numbers since its last move.
    pub below: Numbers,
    /// The first line between its legal moves that may not stand there.
    pub interruption: Option<Quote>,
}

impl List {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (above, below) = Default::default();
        Self { replay: Replay::new(puzzle), line: 0, above, below, interruption: None }
    }

    pub fn total(&self) -> Total {
        settle(&self.above, &self.below, self.replay.length)
    }

    pub fn stated(&self) -> Option<UBig> {
        match self.total() {
            Total::Right => Some(self.replay.length.into()),
            Total::Wrong(wrong) => wrong.number,
            _ => None,
        }
    }

    pub fn states_its_count(&self) -> bool {
        matches!(self.total(), Total::Right | Total::Doubtful(_))
    }

    pub fn is_right(&self) -> bool {
        self.replay.is_optimal() && !matches!(self.total(), Total::Wrong(..))
    }

    /// Whether it can never pass, whatever follows.
    pub fn is_lost(&self) -> bool {
        self.replay.illegal.is_some() || self.interruption.is_some()
    }

    /// Whether a text that has one of the two gets the same verdict with the other as well.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |list: &Self| (std::mem::discriminant(&list.total()), list.is_lost());
        let is_optimal = self.replay.is_optimal();
        is_optimal == other.replay.is_optimal() && (!is_optimal || kind(self) == kind(other))
    }
}
