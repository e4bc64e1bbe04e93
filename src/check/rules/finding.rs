//! What a line, or a part of one, was taken for.

use crate::check::matching::Claim;
use crate::check::problems::{Doubt, Fault, Quote};

/// A finding, and the rule that made it.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub finding: Finding,
    pub rule: &'static str,
    /// The rule that first said that a match in the line is no move.
    pub objection: Option<&'static str>,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Move(Claim),
    /// Words before a move, on its line.
    Prompt,
    Total(String),
    /// A number alone, which is the total if it is the only one.
    Count(String),
    /// A part of a JSON document that has nothing to do with the moves.
    Unrelated,
    /// A comment, or a line of dashes.
    Blank,
    Header,
    Remark,
    /// A remark that could matter.
    Doubtful(fn(Quote) -> Doubt),
    /// A doubt about the move on this line, or what stands beside it.
    Unsure(Doubt),
    /// Too like a move to ignore, unless the user is lenient.
    Suspect(Fault),
    /// A move gone wrong.
    Broken(Fault),
}
