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

// The text flows one way. `cut` makes records of it, `decide` finds their patterns from a sample,
// `read` matches each record against those, and `account` explains what is left over. `replay` makes
// the moves for the `verdict`. `choose` picks one list out of a reply, and `memo` is the fast path.
mod account;
mod alphabet;
mod choose;
mod cut;
mod decide;
mod doubt;
mod error;
mod feed;
mod list;
mod memo;
mod memo_key;
mod mistakes;
mod pattern;
mod phrase;
mod read;
mod replay;
mod search;
mod second_try;
mod settings;
mod token;
mod trace;
mod verdict;
mod words;

use std::io::{self, Read};

use alphabet::Alphabet;
use error::{Fault, LONGEST_LINE};
pub use error::{ReadError, UnreadableTemplate};
use feed::Feed;
use settings::Settings;
pub use verdict::{Outcome, Verdict};

use crate::core::Puzzle;
use crate::lines::{LineSplitter, TooLong};
use crate::text::{PegNames, Piece, Template};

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
    splitter: LineSplitter,
    feed: Feed,
    strict: bool,
}

impl Checker {
    /// Replays from the start of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let feed = Feed::new(Settings::new(puzzle));
        Self { splitter: LineSplitter::new(LONGEST_LINE), feed, strict: false }
    }

    /// Reads `names` as the pegs, in place of the usual ones.
    pub fn with_pegs(mut self, names: PegNames) -> Self {
        self.feed.cutter.given = Alphabet::given(&names);
        self.feed.lists.settings.names = Some(names);
        self
    }

    /// Reads as moves only what `template` would write, numbered or not.
    ///
    /// # Errors
    /// When it lacks `{from}` or `{to}`.
    pub fn with_template(mut self, template: Template) -> Result<Self, UnreadableTemplate> {
        if !template.0.contains(&Piece::From) || !template.0.contains(&Piece::To) {
            return Err(UnreadableTemplate);
        }
        self.feed.cutter.lines_only = true;
        self.feed.lists.settings.template = Some(template);
        Ok(self)
    }

    /// Passes over lines between the moves, and judges the last of several lists.
    pub fn lenient(mut self) -> Self {
        self.feed.lists.settings.lenient = true;
        self
    }

    /// Gives an error in place of a verdict that has [doubts](Verdict::doubts).
    pub fn strict(self) -> Self {
        Self { strict: true, ..self }
    }

    /// Takes the next piece of UTF-8, cut anywhere. Returns whether more could change the result.
    pub fn feed(&mut self, mut bytes: &[u8]) -> bool {
        let feed = &mut self.feed;
        while !bytes.is_empty() && !feed.lists.has_stopped() {
            if self.splitter.is_between_lines() {
                feed.replay_known_lines(&mut bytes);
            }
            let before = bytes;
            match self.splitter.next(&mut bytes) {
                Ok(Some(line)) => {
                    feed.read(line, before[..before.len() - bytes.len()].ends_with(b"\r\n"));
                }
                Ok(None) => {}
                Err(TooLong) => feed.lists.record_error(None, Fault::TooLong.at(feed.line + 1)),
            }
        }
        !feed.lists.has_stopped()
    }

    /// Ends the list.
    ///
    /// # Errors
    /// When it could not be read as a move list without guessing.
    pub fn finish(mut self) -> Result<Verdict, ReadError> {
        self.verdict()
    }

    /// Feeds it the whole of `text`, and finishes. A `trace` is given the patterns, the pegs and what
    /// each line was taken for, a line at a time.
    ///
    /// # Errors
    /// The outer one when `text` fails, and the inner one as for [`Self::finish`].
    pub fn read(
        mut self,
        mut text: impl Read,
        mut trace: Option<&mut dyn FnMut(&str)>,
    ) -> io::Result<Result<Verdict, ReadError>> {
        self.feed.lists.settings.traced = trace.is_some();
        let mut buffer = vec![0; 64 << 10];
        loop {
            let length = text.read(&mut buffer)?;
            let verdict = (length == 0 || !self.feed(&buffer[..length])).then(|| self.verdict());
            if let Some(trace) = &mut trace {
                self.feed.lists.take_trace().iter().for_each(|line| trace(line));
            }
            if let Some(verdict) = verdict {
                return Ok(verdict);
            }
        }
    }

    fn verdict(&mut self) -> Result<Verdict, ReadError> {
        // The last line may lack its newline.
        self.feed(b"\n");
        let Feed { cutter, lists, .. } = &mut self.feed;
        if let Err(error) = cutter.end() {
            lists.record_error(cutter.list(), error);
        }
        let (mut verdict, doubts) = lists.finish()?;
        verdict.doubts = doubts.iter().map(ToString::to_string).collect();
        let Some(doubt) = doubts.first().filter(|_| self.strict) else { return Ok(verdict) };
        Err(ReadError::unsure(verdict.name(), doubt, verdict.doubts).with_notes(verdict.notes))
    }
}
