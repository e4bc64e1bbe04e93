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

// The text flows one way: `cut` makes records of it, `decide` finds their style from a sample, `read`
// takes each record by that style, and `replay` makes the moves for the `verdict`. `choose` picks one
// list out of a reply that has several, and `memo` is the fast path.
mod choose;
mod cut;
mod decide;
mod error;
mod memo;
mod read;
mod replay;
mod verdict;
mod words;

use choose::Lists;
use cut::Cutter;
use error::{Fault, LONGEST_LINE};
pub use error::{ReadError, UnreadableTemplate};
use memo::Memo;
use read::Settings;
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
    stages: Stages,
}

#[derive(Debug)]
struct Stages {
    /// How many lines have been read.
    line: u64,
    cutter: Cutter,
    lists: Lists,
    memo: Memo,
}

impl Checker {
    /// Replays from the start of `puzzle`.
    pub fn new(puzzle: &Puzzle) -> Self {
        let settings =
            Settings { puzzle: puzzle.clone(), names: None, template: None, lenient: false };
        let stages = Stages {
            line: 0,
            cutter: Cutter::default(),
            lists: Lists::new(settings),
            memo: Memo::default(),
        };
        Self { splitter: LineSplitter::new(LONGEST_LINE), stages }
    }

    /// Reads `names` as the pegs, in place of the usual ones.
    pub fn with_pegs(mut self, names: PegNames) -> Self {
        self.stages.cutter.given = decide::given(&names);
        self.stages.lists.settings.names = Some(names);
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
        self.stages.cutter.lines_only = true;
        self.stages.lists.settings.template = Some(template);
        Ok(self)
    }

    /// Passes over lines between the moves, and judges the last of several bracketed or fenced lists.
    pub fn lenient(mut self) -> Self {
        self.stages.lists.settings.lenient = true;
        self
    }

    /// Takes the next piece of UTF-8, cut anywhere. Returns whether more could change the result.
    pub fn feed(&mut self, mut bytes: &[u8]) -> bool {
        let stages = &mut self.stages;
        while !bytes.is_empty() && !stages.lists.has_stopped() {
            if self.splitter.is_between_lines() {
                stages.replay_known_lines(&mut bytes);
            }
            match self.splitter.next(&mut bytes) {
                Ok(Some(line)) => stages.read(line),
                Ok(None) => {}
                Err(TooLong) => stages.lists.stop(Fault::TooLong.at(stages.line + 1)),
            }
        }
        !stages.lists.has_stopped()
    }

    /// Ends the list.
    ///
    /// # Errors
    /// When it could not be read as a move list without guessing.
    pub fn finish(mut self) -> Result<Verdict, ReadError> {
        // The last line may lack its newline.
        self.feed(b"\n");
        let Stages { cutter, mut lists, .. } = self.stages;
        if let Err(error) = cutter.end() {
            lists.spoil(cutter.list(), error);
        }
        lists.finish()
    }
}

impl Stages {
    fn replay_known_lines(&mut self, bytes: &mut &[u8]) {
        let context = self.cutter.context();
        if let Some(replay) = context.and_then(|context| self.lists.current(context.list)?.replay())
        {
            self.memo.replay(bytes, &mut self.line, replay);
        }
    }

    fn read(&mut self, bytes: &[u8]) {
        // A line that came in two pieces must be read as it would have been in one.
        let line = self.line;
        if self.memo.could_know(bytes) {
            self.replay_known_lines(&mut &[bytes, b"\n"].concat()[..]);
        }
        if self.line > line {
            return;
        }
        self.line += 1;
        let (text, context) = (String::from_utf8_lossy(bytes), self.cutter.context());
        let (mut records, mut only_move) = (0, None);
        let cut = self.cutter.cut(self.line, &text, &mut |record| {
            (records, only_move) = (records + 1, Some(record.list).zip(self.lists.take(record)));
        });
        match (cut, context, only_move) {
            (Err(error), ..) => {
                self.lists.spoil(self.cutter.list(), error);
                self.cutter.recover(self.line, &text);
                self.memo = Memo::default();
            }
            _ if self.cutter.context() != context => self.memo = Memo::default(),
            (_, Some(context), Some((list, made))) if records == 1 && list == context.list => {
                if let Some(list) = self.lists.current(list) {
                    self.memo.learn(bytes, made, |number| list.is_free(number, &text, made));
                }
            }
            _ => {}
        }
    }
}
