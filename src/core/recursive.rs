//! The recursive method.
//!
//! To carry `n` disks from one end to the far end, the largest must stop on B, and it can move only
//! while all the smaller ones are on the peg that it does not touch. So:
//!
//! 1. carry the `n - 1` smaller disks to the far end,
//! 2. move disk `n` to B,
//! 3. carry the smaller disks back,
//! 4. move disk `n` to the far end,
//! 5. carry the smaller disks over again.
//!
//! That is T(n) = 3 T(n - 1) + 2 moves, or 3^n - 1: 2, 8, 26, 80 and so on.

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Hop, Move, Peg, Position};

/// A way across the board, as its two hops.
type Way = [Hop; 2];

pub(super) const RIGHTWARDS: Way = [Hop::AB, Hop::BC];
pub(super) const LEFTWARDS: Way = [Hop::CB, Hop::BA];

fn back([to_middle, to_far_end]: Way) -> Way {
    [to_far_end.reversed(), to_middle.reversed()]
}

/// Carries the `n` smallest disks from one end to the other, until `make` says to stop.
fn carry(n: usize, way: Way, make: &mut impl FnMut(Move) -> ControlFlow<()>) -> ControlFlow<()> {
    if n == 0 {
        return Continue(());
    }
    let [to_middle, to_far_end] = way;
    carry(n - 1, way, make)?;
    make(Move { disk: n, hop: to_middle })?;
    carry(n - 1, back(way), make)?;
    make(Move { disk: n, hop: to_far_end })?;
    carry(n - 1, way, make)
}

/// Finishes a [`carry`] that has got as far as `pegs`. The largest disk's peg tells which of the
/// five steps are done.
fn finish(
    pegs: &[Peg],
    way: Way,
    make: &mut impl FnMut(Move) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let Some((&largest, smaller)) = pegs.split_first() else {
        return Continue(());
    };
    let (n, [to_middle, to_far_end]) = (pegs.len(), way);
    if largest == to_far_end.to() {
        return finish(smaller, way, make);
    }
    if largest == Peg::B {
        finish(smaller, back(way), make)?;
    } else {
        finish(smaller, way, make)?;
        make(Move { disk: n, hop: to_middle })?;
        carry(n - 1, back(way), make)?;
    }
    make(Move { disk: n, hop: to_far_end })?;
    carry(n - 1, way, make)
}

/// The recursion as an iterator. A call cannot be paused, so it is stopped after a batch of moves
/// and taken up again from the position reached.
#[derive(Clone, Debug)]
pub(super) struct Recursion {
    reached: Position,
    way: Way,
    batch: std::vec::IntoIter<Move>,
}

impl Recursion {
    const BATCH: usize = 2048;

    /// The moves from `start` to the end of the line that `way` leads to.
    pub(super) fn new(start: Position, way: Way) -> Self {
        Self { reached: start, way, batch: Vec::new().into_iter() }
    }

    fn next_batch(&mut self) -> Vec<Move> {
        let mut batch = Vec::with_capacity(Self::BATCH);
        let _ = finish(self.reached.pegs(), self.way, &mut |next| {
            batch.push(next);
            if batch.len() == Self::BATCH { Break(()) } else { Continue(()) }
        });
        for &made in &batch {
            self.reached.apply(made);
        }
        batch
    }
}

impl Iterator for Recursion {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.batch.len() == 0 {
            self.batch = self.next_batch().into_iter();
        }
        self.batch.next()
    }
}
