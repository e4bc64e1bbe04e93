//! The part of a solution that a listing, a trace or a picture shows.

use crate::{Method, PegNames, Puzzle, UBig};

#[derive(Clone)]
pub struct Window {
    /// The puzzle that the user asked for.
    pub whole: Puzzle,
    /// The moves that `--skip` and `--limit` leave.
    pub puzzle: Puzzle,
    /// How many come before them.
    pub skipped: UBig,
    pub shows_total: bool,
    pub is_numbered: bool,
    pub method: Method,
    pub names: PegNames,
}

impl Window {
    /// All of `whole`, with its total and no numbers.
    pub fn new(whole: &Puzzle, method: Method, names: PegNames) -> Self {
        let (whole, puzzle, skipped) = (whole.clone(), whole.clone(), UBig::ZERO);
        Self { whole, puzzle, skipped, shows_total: true, is_numbered: false, method, names }
    }

    /// Leaves out the first `skip` moves, and stops after `limit`.
    pub fn narrowed(self, skip: Option<UBig>, limit: Option<UBig>) -> Self {
        let total = self.whole.total();
        let skipped = skip.unwrap_or_default().min(total.clone());
        let puzzle = self.whole.skip(skipped.clone()).take(limit.unwrap_or(total));
        Self { puzzle, skipped, ..self }
    }
}
