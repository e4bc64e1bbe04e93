//! Why a text gets no verdict.

use std::io;

use super::text::Quote;

/// Why a text cannot be read as a move list.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(pub(super) String);

impl ReadError {
    pub(super) fn at(Quote { line, text }: &Quote, cause: &str) -> Self {
        Self(format!("line {line}: cannot read '{text}': {cause}"))
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}
