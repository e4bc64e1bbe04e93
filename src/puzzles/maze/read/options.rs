//! What the user says about a maze. It prints as the options that say so.

use std::fmt;

use crate::puzzles::maze::Cell;
use crate::quote::for_the_shell;

/// Where a start or goal is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// At this row and column.
    Cell(Cell),
    /// At the one cell that has this symbol.
    Mark(char),
}

/// How to read a maze. The default says nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// More symbols that are walls. If there are any, all other marks are ground.
    pub walls: String,
    /// The start and the goal, in place of any that the text marks.
    pub ends: [Option<Place>; 2],
}

pub const ENDS: [&str; 2] = ["start", "goal"];

impl Options {
    /// With these ends, where the user has given none.
    pub(super) fn with_ends(&self, ends: [Option<Place>; 2]) -> Self {
        Self { walls: self.walls.clone(), ends: [0, 1].map(|end| self.ends[end].or(ends[end])) }
    }

    pub(super) fn is_a_mark(&self, symbol: char) -> bool {
        self.ends.contains(&Some(Place::Mark(symbol)))
    }

    pub(super) fn names(&self, symbol: char) -> bool {
        self.walls.contains(symbol) || self.is_a_mark(symbol)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut options = Vec::new();
        if !self.walls.is_empty() {
            options.push(format!("--wall {}", for_the_shell(&self.walls)));
        }
        for (name, end) in ENDS.into_iter().zip(self.ends) {
            options.extend(end.map(|place| match place {
                Place::Cell(cell) => format!("--{name} {cell}"),
                Place::Mark(mark) => format!("--{name} {}", for_the_shell(&mark.to_string())),
            }));
        }
        f.write_str(&options.join(" "))
    }
}
