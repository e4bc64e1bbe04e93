//! Pegs, and the moves between them.

use std::fmt;
use std::str::FromStr;

use crate::quote::excerpt;

/// One of the three pegs, which stand in a row. It is parsed from its letter, or from `left`,
/// `middle`, `mid` or `right`, in any letter case.
///
/// ```
/// use hanoi_adj::Peg;
///
/// assert_eq!("A".parse(), Ok(Peg::A));
/// assert_eq!("Middle".parse(), Ok(Peg::B));
/// assert!("D".parse::<Peg>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Peg {
    /// The left peg.
    A,
    /// The middle peg, the only neighbour of the other two.
    B,
    /// The right peg.
    C,
}

impl Peg {
    /// The pegs from left to right.
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];

    /// The peg as seen in a mirror: the two ends change places.
    pub(crate) fn mirrored(self) -> Self {
        Self::ALL[2 - self as usize]
    }
}

/// A text that is not the name of a peg.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a peg (A, B, C, left, middle, mid, right), but found '{}'", excerpt(.0))]
pub struct ParsePegError(String);

impl FromStr for Peg {
    type Err = ParsePegError;

    fn from_str(name: &str) -> Result<Self, ParsePegError> {
        match name.to_ascii_lowercase().as_str() {
            "a" | "left" => Ok(Self::A),
            "b" | "middle" | "mid" => Ok(Self::B),
            "c" | "right" => Ok(Self::C),
            _ => Err(ParsePegError(name.into())),
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["A", "B", "C"][*self as usize])
    }
}

/// One of the four ways from a peg to its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hop {
    /// From A to B.
    AB,
    /// From B to C.
    BC,
    /// From C to B.
    CB,
    /// From B to A.
    BA,
}

impl Hop {
    /// All four.
    pub const ALL: [Self; 4] = [Self::AB, Self::BC, Self::CB, Self::BA];

    /// The hop between two pegs, or `None` when they are not neighbours.
    pub fn between(from: Peg, to: Peg) -> Option<Self> {
        match (from, to) {
            (Peg::A, Peg::B) => Some(Self::AB),
            (Peg::B, Peg::C) => Some(Self::BC),
            (Peg::C, Peg::B) => Some(Self::CB),
            (Peg::B, Peg::A) => Some(Self::BA),
            _ => None,
        }
    }

    /// The peg that the disk leaves.
    pub fn from(self) -> Peg {
        match self {
            Self::AB => Peg::A,
            Self::BC | Self::BA => Peg::B,
            Self::CB => Peg::C,
        }
    }

    /// The peg that the disk lands on.
    pub fn to(self) -> Peg {
        self.reversed().from()
    }

    /// The hop that undoes this one.
    pub fn reversed(self) -> Self {
        match self {
            Self::AB => Self::BA,
            Self::BC => Self::CB,
            Self::CB => Self::BC,
            Self::BA => Self::AB,
        }
    }
}

/// A disk going to a neighbouring peg. It prints as `move 1 from A to B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk's number; 1 is the smallest.
    pub disk: usize,
    /// Where it goes.
    pub hop: Hop,
}

/// The words for a move. As a macro, they can be both a template and the text of a `format!`.
macro_rules! move_words {
    () => {
        "move {disk} from {from} to {to}"
    };
}
pub(crate) use move_words;

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!(move_words!(), disk = self.disk, from = self.hop.from(), to = self.hop.to()))
    }
}
