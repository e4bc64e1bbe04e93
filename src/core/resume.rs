//! Taking up the recursion in the middle: for any start, and for moves that come on demand.

use super::moves::{Move, Peg};
use super::position::Position;
use super::recursive::{Step, Way, carry};

/// Finishes a [`carry`] that has got as far as `pegs`, and first reports the calls that are under
/// way. The largest disk's peg tells which of the five parts are done.
pub(super) fn resume<E>(
    pegs: &[Peg],
    way: Way,
    report: &mut impl FnMut(Step) -> Result<(), E>,
) -> Result<(), E> {
    let (n, [near_end, far_end]) = (pegs.len(), way.ends());
    // The small disks are the likeliest to differ, so the search begins with them.
    let all_on = |end: Peg| pegs.iter().rev().all(|&peg| peg == end);
    if all_on(far_end) {
        return Ok(());
    }
    if all_on(near_end) {
        return carry(n, way, report);
    }
    report(Step::Call { disks: n, way })?;
    let (largest, smaller) = (pegs[0], &pegs[1..]);
    let [to_middle, to_far_end] = way.hops();

    if largest == far_end {
        return resume(smaller, way, report);
    }
    if largest == near_end {
        resume(smaller, way, report)?;
        report(Step::Move(Move { disk: n, hop: to_middle }))?;
        carry(n - 1, way.back(), report)?;
    } else {
        resume(smaller, way.back(), report)?;
    }
    report(Step::Move(Move { disk: n, hop: to_far_end }))?;
    carry(n - 1, way, report)
}

/// The recursion as an iterator. A call cannot be paused, so it is stopped after a batch of moves
/// and resumed from the position reached.
#[derive(Clone, Debug)]
pub(super) struct Batches {
    reached: Position,
    way: Way,
    batch: std::vec::IntoIter<Move>,
}

struct BatchIsFull;

impl Batches {
    const LENGTH: usize = 2048;

    /// The moves from `start` to the end of the line that `way` leads to.
    pub(super) fn new(start: Position, way: Way) -> Self {
        Self { reached: start, way, batch: Vec::new().into_iter() }
    }

    fn next_batch(&mut self) -> Vec<Move> {
        let mut batch = Vec::with_capacity(Self::LENGTH);
        let (Ok(()) | Err(BatchIsFull)) = resume(self.reached.pegs(), self.way, &mut |step| {
            let Step::Move(next) = step else { return Ok(()) };
            batch.push(next);
            if batch.len() == Self::LENGTH { Err(BatchIsFull) } else { Ok(()) }
        });
        for &made in &batch {
            self.reached.apply(made);
        }
        batch
    }
}

impl Iterator for Batches {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        if self.batch.len() == 0 {
            self.batch = self.next_batch().into_iter();
        }
        self.batch.next()
    }
}
