//! Why a text cannot be judged.

use crate::quote::excerpt;

/// A text that is not a move list, or could be more than one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {}{fault}", text.as_ref().map_or(String::new(), |text| format!("cannot read '{text}': ")))]
pub struct ReadError {
    line: u64,
    text: Option<String>,
    fault: Fault,
}

/// A template whose lines do not tell both pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a template to read moves by needs both {{from}} and {{to}}")]
#[non_exhaustive]
pub struct UnreadableTemplate;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("expected a move, a total, a # comment or a blank line")]
    NotAMove,
    #[error("the text has no move in it; expected lines such as 'move 1 from A to B'")]
    NoMoves,
    #[error(
        "expected one move, with two pegs out of {0}; name other pegs with --pegs, and begin a \
         remark with #"
    )]
    NotTwoPegs(String),
    #[error(
        "numbered pegs may count from 0 or from 1; say which with --pegs 0,1,2 or --pegs 1,2,3"
    )]
    BareNumbers,
    #[error("the pegs of a bracketed triple are 0, 1 and 2; to count from 1 use --pegs 1,2,3")]
    TripleOutOfRange,
    #[error("numbered pegs are peg 1, peg 2 and peg 3; to count from 0 use --pegs 0,1,2")]
    PegOutOfRange,
    #[error("expected at most a step number and a disk number beside the pegs")]
    StrayNumber,
    #[error("it is unclear which way the disk goes; write 'from A to B' or 'A -> B'")]
    NoDirection,
    #[error("'{}' has no place in a move; begin a remark with #", excerpt(.0))]
    Doubtful(String),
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
    #[error("the line is longer than the limit of {} MiB", super::lines::LONGEST >> 20)]
    TooLong,
    #[error("the move that begins here runs on past the limit of {} MiB", super::brackets::LONGEST >> 20)]
    RunsOn,
    #[error("brackets are nested deeper than the limit of {}", super::brackets::DEEPEST)]
    TooDeep,
    #[error("the '{0}' on this line has no partner; is the list cut short?")]
    Unmatched(char),
}

impl ReadError {
    /// The line at fault, counted from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl Fault {
    pub(super) fn at(self, line: u64) -> ReadError {
        ReadError { line, text: None, fault: self }
    }

    pub(super) fn quoting(self, line: u64, text: &str) -> ReadError {
        ReadError { text: Some(excerpt(text.trim())), ..self.at(line) }
    }
}
