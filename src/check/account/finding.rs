//! What a line, or a part of one, was taken for.

use crate::check::doubt::{Doubt, Quote};
use crate::check::error::Fault;
use crate::check::pattern::Claim;

#[derive(Clone, Debug)]
pub enum Finding {
    Move(Claim),
    /// Words before a move, on its line.
    Prompt,
    Total(String),
    /// A number alone, which is the total if it is the only one.
    Count(String),
    /// A comment or a rule.
    Blank,
    Header,
    Remark,
    /// A remark that could matter.
    Doubtful(fn(Quote) -> Doubt),
    /// A doubt about the move on this line, or what stands beside it.
    Unsure(Doubt),
    /// Too like a move to pass over, unless the user is lenient.
    Suspect(Fault),
    /// A move gone wrong.
    Broken(Fault),
}
