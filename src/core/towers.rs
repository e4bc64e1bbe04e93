//! Three stacks of disks, and the rules of a legal move.

use super::{Hop, Move, Peg, Position};
use crate::stack::{FixedStack, Stack};

/// The pegs with their disks. Only legal moves change them.
///
/// ```
/// use hanoi_adj::{Peg, Position, Rule, Towers};
///
/// let mut towers = Towers::new(&Position::tower(2, Peg::A)?);
/// towers.make(None, Peg::A, Peg::B)?;
/// assert_eq!(towers.position().to_string(), "AB");
/// assert!(towers.disks_on(Peg::B).eq([1]));
///
/// let refused = towers.make(None, Peg::A, Peg::B).unwrap_err();
/// assert_eq!(refused.rule, Rule::LargeOnSmall { below: 1 });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Towers([FixedStack<usize>; 3]);

/// A rule that a move can break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A disk goes only to a neighbouring peg.
    NotNeighbours,
    /// There must be a disk to lift.
    EmptyPeg,
    /// Only a peg's top disk moves.
    NotOnTop {
        /// The disk that is on top.
        top: usize,
    },
    /// No disk rests on a smaller one.
    LargeOnSmall {
        /// The smaller disk.
        below: usize,
    },
}

/// A move that was tried and refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.sentence(&self.from.to_string(), &self.to.to_string()))]
#[non_exhaustive]
pub struct IllegalMove {
    /// The disk that was named, or else the one on top of `from`.
    pub disk: Option<usize>,
    /// The peg to leave.
    pub from: Peg,
    /// The peg to land on.
    pub to: Peg,
    /// The rule that forbids it.
    pub rule: Rule,
}

impl Towers {
    /// The disks stacked as in `position`.
    pub fn new(position: &Position) -> Self {
        let mut towers = Self(Peg::ALL.map(|_| FixedStack::new(position.pegs().len())));
        for peg in Peg::ALL {
            position.disks_on(peg).for_each(|disk| towers.put(disk, peg));
        }
        towers
    }

    #[inline]
    fn top(&self, peg: Peg) -> Option<usize> {
        self.0[peg as usize].peek().copied()
    }

    /// The disks on `peg`, from the top down.
    pub fn disks_on(&self, peg: Peg) -> impl Iterator<Item = usize> {
        self.0[peg as usize].iter().copied()
    }

    /// Where the disks are now.
    pub fn position(&self) -> Position {
        let disks = self.0.iter().map(Stack::len).sum();
        let mut pegs = vec![Peg::A; disks];
        for peg in Peg::ALL {
            self.disks_on(peg).for_each(|disk| pegs[disks - disk] = peg);
        }
        Position(pegs)
    }

    /// Moves the top disk of `from` to `to`. If `disk` names one, it must be that top disk.
    ///
    /// # Errors
    /// When the move breaks a rule; then nothing changes.
    #[inline]
    pub fn make(&mut self, disk: Option<usize>, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        let legal = Hop::between(from, to)
            .ok_or(Rule::NotNeighbours)
            .and_then(|hop| self.check(disk, hop))
            .map_err(|rule| IllegalMove { disk: disk.or(self.top(from)), from, to, rule })?;
        self.apply(legal);
        Ok(legal)
    }

    /// The move that `hop` would be, or the rule against it.
    #[inline]
    pub(crate) fn check(&self, disk: Option<usize>, hop: Hop) -> Result<Move, Rule> {
        let top = self.top(hop.from()).ok_or(Rule::EmptyPeg)?;
        if disk.is_some_and(|named| named != top) {
            return Err(Rule::NotOnTop { top });
        }
        match self.top(hop.to()) {
            Some(below) if below < top => Err(Rule::LargeOnSmall { below }),
            _ => Ok(Move { disk: top, hop }),
        }
    }

    /// The one legal move between the pegs of `hop`, in either direction.
    #[inline]
    pub(crate) fn move_between(&self, hop: Hop) -> Option<Move> {
        match self.check(None, hop) {
            Ok(legal) => Some(legal),
            Err(_) => self.check(None, hop.reversed()).ok(),
        }
    }

    /// Makes a move that [`Self::check`] gave.
    #[inline]
    pub(crate) fn apply(&mut self, legal: Move) {
        self.0[legal.hop.from() as usize].pop();
        self.put(legal.disk, legal.hop.to());
    }

    #[inline]
    fn put(&mut self, disk: usize, peg: Peg) {
        self.0[peg as usize].push(disk).expect("every peg has room for all the disks");
    }
}

impl IllegalMove {
    /// Such as `disk 2`, or `a disk` if none is known.
    pub(crate) fn which_disk(&self) -> String {
        self.disk.map_or("a disk".into(), |disk| format!("disk {disk}"))
    }

    /// What is wrong, with these names for its two pegs.
    pub(crate) fn sentence(&self, from: &str, to: &str) -> String {
        let disk = self.which_disk();
        let reason = match self.rule {
            Rule::NotNeighbours if self.from == self.to => "it must go to another peg".into(),
            Rule::NotNeighbours => "the pegs are not neighbours".into(),
            Rule::EmptyPeg => format!("peg {from} is empty"),
            Rule::NotOnTop { top } => format!("it is not on top of {from}; disk {top} is"),
            Rule::LargeOnSmall { below } => format!("it would rest on the smaller disk {below}"),
        };
        format!("{disk} cannot go from {from} to {to}: {reason}")
    }
}
