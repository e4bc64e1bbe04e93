//! A puzzle is a stretch of the line of positions, so all but its moves is arithmetic on two ranks.

use std::iter::FusedIterator;

use dashu_int::UBig;

use super::position::{at_most, difference};
use super::recursive::{Step, Way};
use super::resume::{Batches, resume};
use super::simulator::{RuledOut, Simulator};
use super::{Hop, Move, Peg, Position, PuzzleError};

/// A way to find the moves. Both find the same ones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Method {
    /// Carry the smaller disks out of the largest one's way: see [`recursive`](crate::recursive).
    #[default]
    Recursive,
    /// Simulate three stacks, and make the only move that the rules leave: see
    /// [`simulator`](crate::simulator).
    Stack,
}

/// A start and a goal, with the shortest way between them.
///
/// ```
/// use hanoi_adj::{Method, Puzzle};
///
/// let puzzle = Puzzle::standard(40)?;
/// assert_eq!(puzzle.total().to_string(), "12157665459056928800");
///
/// // Skipping makes no moves, however far it goes.
/// let late = puzzle.skip(3_u64.pow(39) - 1).moves(Method::Stack).next().unwrap();
/// assert_eq!(late.to_string(), "move 40 from A to B");
/// # Ok::<(), hanoi_adj::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    disks: usize,
    start: UBig,
    goal: UBig,
}

impl Puzzle {
    /// The most disks in a puzzle. [`Position::distance`] counts moves for more.
    pub const MAX_DISKS: usize = 1000;

    /// From `start` to `goal`.
    ///
    /// # Errors
    /// When they differ in their number of disks, or have more than [`Self::MAX_DISKS`].
    pub fn new(start: &Position, goal: &Position) -> Result<Self, PuzzleError> {
        at_most(Self::MAX_DISKS, start.pegs().len())?;
        goal.require_disks(start.pegs().len())?;
        Ok(Self::between(start, goal))
    }

    /// A tower of `disks` disks, from A to C.
    ///
    /// # Errors
    /// With more than [`Self::MAX_DISKS`] disks.
    pub fn standard(disks: usize) -> Result<Self, PuzzleError> {
        at_most(Self::MAX_DISKS, disks)?;
        Self::new(&Position::tower(disks, Peg::A)?, &Position::tower(disks, Peg::C)?)
    }

    /// [`Self::new`] for positions that are known to fit.
    pub(crate) fn between(start: &Position, goal: &Position) -> Self {
        Self { disks: start.pegs().len(), start: start.rank(), goal: goal.rank() }
    }

    /// How many disks there are.
    pub fn disks(&self) -> usize {
        self.disks
    }

    /// Where the disks begin.
    pub fn start(&self) -> Position {
        Position::at_rank(self.disks, &self.start)
    }

    /// Where they must end.
    pub fn goal(&self) -> Position {
        Position::at_rank(self.disks, &self.goal)
    }

    /// The exact number of moves.
    pub fn total(&self) -> UBig {
        difference(&self.start, &self.goal)
    }

    /// The position after `moves` moves, or `None` when the solution is shorter.
    pub fn position_after(&self, moves: impl Into<UBig>) -> Option<Position> {
        let moves = moves.into();
        (moves <= self.total()).then(|| self.skip(moves).start())
    }

    /// What is left of the puzzle after `moves` moves.
    pub fn skip(&self, moves: impl Into<UBig>) -> Self {
        Self { start: self.rank_after(moves.into()), ..self.clone() }
    }

    /// The puzzle that ends after at most `moves` moves of this one.
    pub fn take(&self, moves: impl Into<UBig>) -> Self {
        Self { goal: self.rank_after(moves.into()), ..self.clone() }
    }

    /// The moves, made by `method` as they are asked for.
    pub fn moves(&self, method: Method) -> Moves {
        let solver = match method {
            Method::Recursive => Solver::Recursive(Batches::new(self.start(), self.way())),
            Method::Stack => Solver::Stack(self.simulator()),
        };
        Moves { solver, left: self.countable_total() }
    }

    /// Solves it by recursion, and reports each call and move. Every puzzle is a stretch of one
    /// [`carry`](crate::recursive::carry), so the calls that are under way at the start come first.
    ///
    /// # Errors
    /// The first error from `report`, which ends the recursion there.
    pub fn recurse<E>(&self, mut report: impl FnMut(Step) -> Result<(), E>) -> Result<(), E> {
        enum Stop<E> {
            AtGoal,
            Failed(E),
        }
        let mut left = self.countable_total();
        let stopped = resume(self.start().pegs(), self.way(), &mut |step| {
            if left == 0 {
                return Err(Stop::AtGoal);
            }
            if let Step::Move(_) = step {
                left -= 1;
            }
            report(step).map_err(Stop::Failed)
        });
        match stopped {
            Ok(()) | Err(Stop::AtGoal) => Ok(()),
            Err(Stop::Failed(error)) => Err(error),
        }
    }

    /// The three stacks at the start, facing the goal.
    pub fn simulator(&self) -> Simulator {
        let start = self.start();
        let last = self.position_behind().and_then(|behind| {
            behind.pegs().iter().zip(start.pegs()).find_map(|(&was, &is)| Hop::between(was, is))
        });
        Simulator::new(&start, last)
    }

    /// What the three-stack method makes of each hop at the start, or `None` at the goal.
    pub fn choices(&self) -> Option<[(Hop, Result<Move, RuledOut>); 4]> {
        let simulator = (self.start != self.goal).then(|| self.simulator())?;
        Some(Hop::ALL.map(|hop| (hop, simulator.consider(hop))))
    }

    fn forwards(&self) -> bool {
        self.start <= self.goal
    }

    fn rank_after(&self, moves: UBig) -> UBig {
        let moves = moves.min(self.total());
        if self.forwards() { &self.start + moves } else { &self.start - moves }
    }

    pub(crate) fn way(&self) -> Way {
        if self.forwards() { Way::Rightwards } else { Way::Leftwards }
    }

    /// No machine will make 2^128 moves, so a count can stop there.
    fn countable_total(&self) -> u128 {
        u128::try_from(self.total()).unwrap_or(u128::MAX)
    }

    /// The start's neighbour on the side away from the goal, unless the line ends there.
    fn position_behind(&self) -> Option<Position> {
        let rank = if self.forwards() {
            (!self.start.is_zero()).then(|| &self.start - 1_u8)
        } else {
            Some(&self.start + 1_u8).filter(|rank| *rank != UBig::from(3_u8).pow(self.disks))
        };
        Some(Position::at_rank(self.disks, &rank?))
    }
}

/// The lazy moves of a [`Puzzle`]. To begin far into them, use [`Puzzle::skip`].
#[derive(Clone, Debug)]
pub struct Moves {
    solver: Solver,
    left: u128,
}

#[derive(Clone, Debug)]
enum Solver {
    Recursive(Batches),
    Stack(Simulator),
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.left = self.left.checked_sub(1)?;
        match &mut self.solver {
            Solver::Recursive(batches) => batches.next(),
            Solver::Stack(simulator) => simulator.next(),
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.left).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl FusedIterator for Moves {}
