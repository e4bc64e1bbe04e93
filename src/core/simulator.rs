//! The three-stack method.
//!
//! The pegs are three stacks, and there are only four hops. Two rules strike out three of them:
//!
//! - *no-reverse*: undoing the last move gets nowhere;
//! - *small-on-large*: a hop needs a disk to lift, and may not put it on a smaller one.
//!
//! Say the last move was A to B. The first rule strikes out B to A, and the second A to B, since the
//! disk that came from A is smaller than any left there. Of B to C and C to B, only the one that
//! lifts the smaller disk is legal. Make it, and repeat: constant time a move, with no plan at all.

use super::{Hop, Move, Position, Rule, Towers};

/// Why the three-stack method passes over a hop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuledOut {
    /// The no-reverse rule: it leads back, away from the goal.
    Reverses,
    /// The small-on-large rule: it is not a legal move.
    Illegal(Rule),
}

#[derive(Clone, Debug)]
pub(super) struct Simulator {
    towers: Towers,
    last: Option<Hop>,
}

impl Simulator {
    /// Starts at `start` as if `last` had just been made. In the middle of the line two moves are
    /// legal, and this tells which is backwards. At either end there is one, and `last` is `None`.
    pub(super) fn new(start: &Position, last: Option<Hop>) -> Self {
        Self { towers: Towers::new(start), last }
    }

    /// The move that `hop` would be, if both rules allow it.
    #[inline]
    pub(super) fn consider(&self, hop: Hop) -> Result<Move, RuledOut> {
        self.no_reverse(hop)?;
        self.small_on_large(hop)
    }

    #[inline]
    fn no_reverse(&self, hop: Hop) -> Result<(), RuledOut> {
        if self.last == Some(hop.reversed()) { Err(RuledOut::Reverses) } else { Ok(()) }
    }

    #[inline]
    fn small_on_large(&self, hop: Hop) -> Result<Move, RuledOut> {
        self.towers.check(None, hop).map_err(RuledOut::Illegal)
    }
}

impl Iterator for Simulator {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let only_one_left = Hop::ALL.into_iter().find_map(|hop| self.consider(hop).ok())?;
        self.towers.apply(only_one_left);
        self.last = Some(only_one_left.hop);
        Some(only_one_left)
    }
}
