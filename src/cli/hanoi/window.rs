//! The part of a solution that a listing, a trace or a picture shows.

use crate::{Method, PegNames, Puzzle, UBig};

pub struct Window {
    /// The puzzle that the user asked for.
    pub whole: Puzzle,
    /// The moves that `--skip` and `--limit` leave.
    pub puzzle: Puzzle,
    /// How many come before them.
    pub skipped: UBig,
    pub shows_total: bool,
    pub method: Method,
    pub names: PegNames,
}
