//! Why a text gets no verdict.

use std::io;

use super::text::Quote;

/// The most bytes with no move in them.
pub const MOST_BYTES: usize = 64 << 20;
/// The form is learned from this many records, so the first move must be among them.
pub const SAMPLE_RECORDS: usize = 5000;

/// Why a text cannot be read as a move list.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(#[from] pub(super) Fault);

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("line {line}: cannot read '{text}': {1}", line = .0.line, text = .0.text)]
    Record(Quote, Refusal),
    #[error("cannot write the trace: {0}")]
    Trace(io::Error),
    #[error(
        "found no move within the limit of {} MiB or {SAMPLE_RECORDS} lines; remove the text above \
         the moves", MOST_BYTES >> 20
    )]
    NoMoveInTheSample,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error(
        "the text has no move in it; expected lines such as '{pattern}', with the pegs {pegs}; \
         --pegs gives them other names"
    )]
    NoMove { pattern: String, pegs: String },
    #[error("it stands between two moves but is not one; --lenient ignores such lines")]
    BetweenMoves,
    #[error("expected a move like the others, with two pegs out of {}; begin a remark with #", .0.join("/"))]
    AlmostAMove([String; 3]),
    #[error(
        "numbered pegs may count from 0 or from 1; say which with --pegs 0,1,2 or --pegs 1,2,3"
    )]
    Numbering,
}

impl Refusal {
    pub fn of(self, quote: Quote) -> Fault {
        Fault::Record(quote, self)
    }
}
