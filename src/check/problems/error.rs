//! The limits, and why a text cannot be judged.

use super::doubt::{Doubt, Quote};

pub const LONGEST_LINE: usize = 64 << 20;
/// The most bytes in a move that is spread over several lines.
pub const LONGEST_MOVE: usize = 1 << 20;
pub const DEEPEST: usize = 32;
/// After this many lines with no move, the text is taken to be something else.
pub const MOST_TITLES: usize = 1000;

/// A text that is not a move list, or could be more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}{fault}")]
pub struct ReadError {
    line: u64,
    place: String,
    fault: Box<Fault>,
    notes: Vec<String>,
    doubts: Vec<String>,
}

/// A template whose lines do not tell both pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template to read moves by needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it stands between two moves but is not one; --lenient ignores such lines")]
    BetweenMoves,
    #[error("it stands between two lists; --lenient judges the last of them")]
    BetweenLists,
    #[error("it may be a move or a remark; begin a remark with #, or use --lenient or --template")]
    MoveOrRemark,
    #[error("the text has no move in it; expected lines such as 'move 1 from A to B'")]
    NoMoves,
    #[error("expected a move like the others, with two pegs out of {0}; begin a remark with #")]
    NotLikeTheOthers(String),
    #[error(
        "expected one move, with two pegs; name the pegs with --pegs, and begin a remark with #"
    )]
    NotTwoPegs,
    #[error(
        "numbered pegs may count from 0 or from 1; say which with --pegs 0,1,2 or --pegs 1,2,3"
    )]
    BareNumbers,
    #[error("it is unclear which number is the disk; give the line's form with --template")]
    StrayNumber,
    #[error("expected the disk's number")]
    NoDisk,
    #[error("it is unclear which way the disk goes; write 'A -> B', or give --template")]
    NoDirection,
    #[error("'{0}' has no place in a move; begin a remark with #")]
    Misplaced(String),
    #[error(
        "the lines show the towers, not the moves; expected lines such as 'move 1 from A to B'"
    )]
    Towers,
    #[error("the verdict '{0}' is not sure; {1}")]
    Unsure(&'static str, String),
    #[error("{0} is a spreadsheet's error, where a value should be")]
    LostCell(&'static str),
    #[error("it does not fit the columns of the header")]
    NotTheColumns,
    #[error("it does not match the template")]
    NotTheTemplate,
    #[error("the template reads it as more than one move; put something between its placeholders")]
    AmbiguousTemplate,
    #[error("it has a NUL byte; expected UTF-8 text, or UTF-16 with a byte order mark")]
    NotText,
    #[error("its encoding is not UTF-8; save the file as UTF-8, or convert it with iconv")]
    Encoding,
    #[error("the line is longer than the limit of {} MiB", LONGEST_LINE >> 20)]
    TooLong,
    #[error("the move that begins here runs on past the limit of {} MiB", LONGEST_MOVE >> 20)]
    RunsOn,
    #[error("brackets are nested deeper than the limit of {DEEPEST}")]
    TooDeep,
    #[error("the '{0}' on this line has no partner; is the list cut short?")]
    Unmatched(char),
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Where the moves above that line went wrong, if they did.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The doubts for which a strict checker gave no verdict.
    pub fn doubts(&self) -> &[String] {
        &self.doubts
    }

    pub(in crate::check) fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    /// A strict checker's answer to a `verdict` that has these `doubts`, of which this is the first.
    pub(in crate::check) fn unsure(
        verdict: &'static str,
        doubt: &Doubt,
        doubts: Vec<String>,
    ) -> Self {
        let line = doubt.line().unwrap_or(1);
        Self { place: String::new(), doubts, ..Fault::Unsure(verdict, doubt.remedy()).at(line) }
    }
}

impl Fault {
    pub fn at(self, line: u64) -> ReadError {
        let (place, fault) = (format!("line {line}: "), self.into());
        ReadError { line, place, fault, notes: Vec::new(), doubts: Vec::new() }
    }

    pub fn quoting(self, Quote { line, text }: Quote) -> ReadError {
        let is_undecoded = text.contains(char::REPLACEMENT_CHARACTER) && self != Self::NotText;
        let fault = if is_undecoded { Self::Encoding } else { self };
        ReadError { place: format!("line {line}: cannot read '{text}': "), ..fault.at(line) }
    }
}
