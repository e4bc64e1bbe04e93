//! The three-stack method.
//!
//! The pegs are three stacks, and there are only four hops. Two rules strike out three of them:
//!
//! - *no-reverse*: undoing the last move gets nowhere;
//! - *small-on-large*: a hop needs a disk to lift, and may not put it on a smaller one.
//!
//! Traces and screens say `reverse` for the first, and `empty` or `larger` for the second.
//!
//! Say the last move was A to B. The first rule strikes out B to A, and the second A to B, since the
//! disk that came from A is smaller than any left there. Of B to C and C to B, only the one that
//! lifts the smaller disk is legal. Make it, and repeat: constant time a move, with no plan at all.
//!
//! ```
//! use hanoi_adj::{Hop, Puzzle, Rule, RuledOut};
//!
//! let mut stacks = Puzzle::standard(2)?.simulator();
//! assert_eq!(stacks.next().unwrap().to_string(), "move 1 from A to B");
//!
//! assert_eq!(stacks.consider(Hop::BA), Err(RuledOut::Reverses));
//! assert_eq!(stacks.consider(Hop::AB), Err(RuledOut::Illegal(Rule::LargeOnSmall { below: 1 })));
//! assert_eq!(stacks.consider(Hop::CB), Err(RuledOut::Illegal(Rule::EmptyPeg)));
//! assert_eq!(stacks.next().unwrap().to_string(), "move 1 from B to C");
//! # Ok::<(), hanoi_adj::PuzzleError>(())
//! ```

use super::{Hop, Move, Position, Rule, Towers};

/// Why the three-stack method rules a hop out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RuledOut {
    /// The no-reverse rule: it leads back, away from the goal.
    Reverses,
    /// The small-on-large rule: it is not a legal move.
    Illegal(Rule),
}

/// The three stacks at work. It knows of no goal: its moves end where the rules leave none, with a
/// tower on A or C.
#[derive(Clone, Debug)]
pub struct Simulator {
    towers: Towers,
    last: Option<Hop>,
}

impl Simulator {
    /// Starts at `start` as if `last` had just been made. In the middle of the line two moves are
    /// legal, and this tells which is backwards. At either end there is one, and `last` is `None`.
    pub(super) fn new(start: &Position, last: Option<Hop>) -> Self {
        Self { towers: Towers::new(start), last }
    }

    /// The stacks as they are now.
    pub fn towers(&self) -> &Towers {
        &self.towers
    }

    /// The move that `hop` would be.
    ///
    /// # Errors
    /// When one of the two rules strikes it out.
    #[inline]
    pub fn consider(&self, hop: Hop) -> Result<Move, RuledOut> {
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
