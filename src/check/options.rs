//! What the user says about a list.

use crate::listing::{PegNames, Template};

/// How to read a list. Each field is the option of `hanoi-adj --check` with that name.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The names of the pegs, from left to right.
    pub pegs: Option<PegNames>,
    /// Only what this would write, numbered or not, is a move.
    pub template: Option<Template>,
    /// Ignore lines between the moves.
    pub lenient: bool,
    /// Judge the moves alone.
    pub no_total: bool,
    /// A list must state how many moves it has.
    pub require_total: bool,
}
