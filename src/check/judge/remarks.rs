//! The lines that were ignored in one place, and the note about them.

use crate::check::problems::Quote;

/// The first of them, and how many.
#[derive(Debug, Default)]
pub struct Remarks {
    first: Option<Quote>,
    pub lines: usize,
}

impl Remarks {
    pub fn of(line: Quote) -> Self {
        Self { first: Some(line), lines: 1 }
    }

    pub fn add(&mut self, later: Self) {
        self.first = self.first.take().or(later.first);
        self.lines += later.lines;
    }

    pub fn note(&self, place: &str) -> Option<String> {
        Some(match (self.first.as_ref()?, self.lines - 1) {
            (first, 0) => format!("ignored {first} {place} the moves"),
            (first, more) => format!("ignored {first} and {more} more {place} the moves"),
        })
    }
}
