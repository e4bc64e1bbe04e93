//! What a list says that it does.

use crate::core::{Hop, Move, Peg};

/// A move as a list gives it, which may break any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub disk: Option<usize>,
    pub from: Peg,
    pub to: Peg,
}

impl Claim {
    pub fn pegs(self) -> [Peg; 2] {
        [self.from, self.to]
    }

    /// Whether it goes straight from one end to the other.
    pub fn jumps(self) -> bool {
        self.from != self.to && Hop::between(self.from, self.to).is_none()
    }

    pub fn turned(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    /// Whether all that it says is true of `made`.
    pub fn describes(self, made: Move) -> bool {
        self.pegs() == Self::from(made).pegs() && self.disk.is_none_or(|disk| disk == made.disk)
    }
}

impl From<Move> for Claim {
    fn from(Move { disk, hop }: Move) -> Self {
        Self { disk: Some(disk), from: hop.from(), to: hop.to() }
    }
}
