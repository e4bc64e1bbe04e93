//! The recursive method.
//!
//! To carry `n` disks from one end to the far end, the largest must stop on B, and it can move only
//! while all the smaller ones are on the peg that it does not touch. So:
//!
//! 1. the *first call* carries the `n - 1` smaller disks to the far end,
//! 2. the *first move* takes disk `n` to B,
//! 3. the *second call* carries the smaller disks back,
//! 4. the *second move* takes disk `n` to the far end,
//! 5. the *third call* carries the smaller disks over again.
//!
//! For two disks, each of those carries is two moves of disk 1:
//!
//! ```text
//! carry 2 from A to C
//!   carry 1 from A to C     move 1 from A to B, move 1 from B to C
//!   move 2 from A to B
//!   carry 1 from C to A     move 1 from C to B, move 1 from B to A
//!   move 2 from B to C
//!   carry 1 from A to C     move 1 from A to B, move 1 from B to C
//! ```
//!
//! That is T(n) = 3 T(n - 1) + 2 moves, or 3^n - 1: 2, 8, 26, 80 and so on.
//!
//! ```
//! use std::io::Write;
//!
//! use hanoi_adj::recursive::{Step, Way, carry};
//!
//! let mut disks = Vec::new();
//! carry(2, Way::Rightwards, &mut |step| match step {
//!     Step::Call { .. } => Ok(()),
//!     Step::Move(made) => write!(disks, "{}", made.disk),
//! })?;
//! assert_eq!(disks, b"11211211");
//! # Ok::<(), std::io::Error>(())
//! ```

use super::moves::{Hop, Move, Peg};

/// Carries the `n` smallest disks from one end to the other, and reports each call and move. It
/// goes `n` calls deep.
///
/// # Errors
/// The first error from `report`, which ends the recursion there.
pub fn carry<E>(
    n: usize,
    way: Way,
    report: &mut impl FnMut(Step) -> Result<(), E>,
) -> Result<(), E> {
    if n == 0 {
        return Ok(());
    }
    report(Step::Call { disks: n, way })?;
    let [to_middle, to_far_end] = way.hops();

    carry(n - 1, way, report)?;
    report(Step::Move(Move { disk: n, hop: to_middle }))?;
    carry(n - 1, way.back(), report)?;
    report(Step::Move(Move { disk: n, hop: to_far_end }))?;
    carry(n - 1, way, report)
}

/// Something that the recursion does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It calls [`carry`].
    Call {
        /// How many disks the call carries.
        disks: usize,
        /// Where it carries them.
        way: Way,
    },
    /// It moves a disk.
    Move(Move),
}

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// From A to C.
    Rightwards,
    /// From C to A.
    Leftwards,
}

impl Way {
    /// The peg where it begins, and the one where it ends.
    pub fn ends(self) -> [Peg; 2] {
        let [first, last] = self.hops();
        [first.from(), last.to()]
    }

    pub(super) fn hops(self) -> [Hop; 2] {
        match self {
            Self::Rightwards => [Hop::AB, Hop::BC],
            Self::Leftwards => [Hop::CB, Hop::BA],
        }
    }

    pub(super) fn back(self) -> Self {
        match self {
            Self::Rightwards => Self::Leftwards,
            Self::Leftwards => Self::Rightwards,
        }
    }
}
