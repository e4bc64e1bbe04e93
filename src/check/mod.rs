//! Judging a move list that some other program wrote.
//!
//! ```
//! use hanoi_adj::Puzzle;
//! use hanoi_adj::check::{Outcome, check};
//!
//! let puzzle = Puzzle::standard(1)?;
//! assert_eq!(check(&puzzle, "a->b\nb->c")?.outcome, Outcome::Optimal);
//! assert_eq!(
//!     check(&puzzle, "Move disk 1 from left to right.")?.to_string(),
//!     "illegal: line 1, move 1: disk 1 cannot go from A to C: the pegs are not neighbours"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Bytes become `lines`; `brackets` cuts those of JSON and the like into phrases; `spelling` finds what
// a phrase means; `list` follows the phrases in order; and `verdict` replays their moves.
mod brackets;
mod columns;
mod error;
mod grammar;
mod lines;
mod list;
mod memo;
mod pattern;
mod phrase;
mod spelling;
mod verdict;
mod words;

pub use error::{ReadError, UnreadableTemplate};
pub use verdict::{Outcome, Verdict};

use crate::core::{IllegalMove, Peg, PegNames, Piece, Puzzle, Template};

/// Judges the whole of `list`.
///
/// # Errors
/// When it cannot be read as a move list without guessing.
pub fn check(puzzle: &Puzzle, list: &str) -> Result<Verdict, ReadError> {
    let mut checker = Checker::new(puzzle);
    checker.feed(list.as_bytes());
    checker.finish()
}

/// Judges a list that arrives in pieces, in memory that does not grow with its number of moves.
#[derive(Debug)]
pub struct Checker {
    lines: lines::Splitter,
    list: list::List,
    stopped: Option<Stop>,
}

/// A move as a list gives it, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Claim {
    disk: Option<usize>,
    from: Peg,
    to: Peg,
    /// Nothing says whether the number in `disk` is a disk or a step.
    bare: bool,
}

impl Claim {
    /// This move with its bare number taken for a step's, or else for the disk's.
    fn settled(self, is_step: bool) -> Self {
        Self { disk: self.disk.filter(|_| !is_step), bare: false, ..self }
    }
}

/// Why reading ends before the list does.
#[derive(Debug)]
enum Stop {
    Illegal { line: u64, tried: IllegalMove },
    Unreadable(ReadError),
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Unreadable(error)
    }
}

impl Checker {
    /// Replays from the start of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self { lines: lines::Splitter::default(), list: list::List::new(puzzle), stopped: None }
    }

    /// Reads `names` as the pegs, in place of the usual ones.
    pub fn with_pegs(mut self, names: PegNames) -> Self {
        self.list.spelling.names = Some(names);
        self
    }

    /// Reads as moves only the lines that `template` would write, numbered or not.
    ///
    /// # Errors
    /// When it lacks `{from}` or `{to}`.
    pub fn with_template(mut self, template: Template) -> Result<Self, UnreadableTemplate> {
        if !template.0.contains(&Piece::From) || !template.0.contains(&Piece::To) {
            return Err(UnreadableTemplate);
        }
        self.list.spelling.pattern = Some(pattern::Pattern::new(template));
        Ok(self)
    }

    /// Takes the next piece of UTF-8, cut anywhere. Returns whether more could change the result.
    pub fn feed(&mut self, bytes: &[u8]) -> bool {
        if self.stopped.is_none() {
            self.stopped = self.lines.feed(bytes, |line, text| self.list.read(line, text)).err();
        }
        self.stopped.is_none()
    }

    /// Ends the list.
    ///
    /// # Errors
    /// When it could not be read as a move list without guessing.
    pub fn finish(mut self) -> Result<Verdict, ReadError> {
        // The last line may lack its newline.
        self.feed(b"\n");
        let illegal = match self.stopped.take().or_else(|| self.list.end().err()) {
            Some(Stop::Unreadable(error)) => return Err(error),
            Some(Stop::Illegal { line, tried }) => Some(Outcome::Illegal { line, tried }),
            None => None,
        };
        Ok(self.list.replay.verdict(illegal, self.list.spelling.names.unwrap_or_default()))
    }
}
