//! What can be wrong with a maze.

use super::options::Options;
use crate::puzzles::maze::Maze;

/// Why a text cannot be read as one maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct MazeError(pub(super) String);

/// The cause, and the readings that would remove it. Those are not yet known to work.
#[derive(Debug)]
pub struct Fault {
    pub cause: String,
    pub offers: Vec<Offer>,
}

#[derive(Debug)]
pub struct Offer {
    /// Such as `'X' as wall`.
    pub meaning: String,
    pub options: Options,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), offers: Vec::new() }
    }

    pub fn at(line: usize, cause: impl std::fmt::Display) -> Self {
        Self::new(format!("line {line}: {cause}"))
    }

    pub fn too_large() -> Self {
        Self::new(format!("the maze has more than the limit of {} cells", Maze::MAX_CELLS))
    }

    pub fn offer(&mut self, meaning: impl Into<String>, options: Options) {
        if self.offers.iter().all(|offer| offer.options != options) {
            self.offers.push(Offer { meaning: meaning.into(), options });
        }
    }

    pub fn offer_walls(&mut self, walls: &[char], given: &Options) {
        if !walls.is_empty() {
            let walls_too = given.walls.chars().chain(walls.iter().copied()).collect();
            let options = Options { walls: walls_too, ends: given.ends };
            self.offer(format!("{} as wall", listed(walls)), options);
        }
    }
}

pub fn listed(symbols: &[char]) -> String {
    symbols.iter().map(|symbol| format!("{symbol:?}")).collect::<Vec<_>>().join(" ")
}
