//! What a line, or a part of one, was taken for.

use crate::check::matching::Claim;
use crate::check::problems::{Doubt, Fault, Quote};

/// A finding, and the rule that made it.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub finding: Finding,
    pub rule: &'static str,
    pub is_guess: bool,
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
    /// The count so far, in a list that gives it at every move. The last one is the total.
    RunningCount(String),
    /// A count that is more likely of something else. It has no digits if it is no whole number.
    OtherCount(String),
    /// N, where it might be meant as the total.
    DisksOrTotal,
    /// The right count is somewhere in the line, whatever the words around it mean.
    RightCount(String),
    /// The line asks something, so a number in the next may be the answer.
    Question,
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
