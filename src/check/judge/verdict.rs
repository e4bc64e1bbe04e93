//! How a list turned out, as a value and as a sentence.

use std::fmt;

use dashu_int::UBig;

use super::replay::WrongMove;
use crate::core::{IllegalMove, Move, Position};
use crate::listing::PegNames;
use crate::plural::counted;
use crate::quote::excerpt;

/// How a list turned out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Legal, ends at the goal, and as short as can be.
    Optimal,
    /// Legal and ends at the goal, but takes a detour.
    Longer,
    /// Legal, and ends elsewhere.
    Unfinished {
        /// The best move from there.
        next: Move,
    },
    /// A move breaks a rule. Nothing after it counts.
    Illegal {
        /// The move's line, counted from 1.
        line: u64,
        /// The move, and the rule.
        tried: IllegalMove,
    },
    /// The moves reach the goal, but the list's own total is wrong, or is required and missing.
    Miscounted {
        /// That total, if a label makes it certain.
        stated: Option<UBig>,
    },
    /// The text has two readings, so a person must look.
    Unsure {
        /// The outcome of the likelier reading.
        found: Box<Outcome>,
        /// What has another reading.
        cause: String,
        /// What to do about it.
        remedy: String,
    },
}

impl Outcome {
    /// The verdict's word, such as `optimal`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Longer => "longer",
            Self::Unfinished { .. } => "unfinished",
            Self::Illegal { .. } => "illegal",
            Self::Miscounted { .. } => "miscounted",
            Self::Unsure { .. } => "unsure",
        }
    }
}

/// The judgement of a list. It prints as one line that begins with the outcome and a colon.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// How the list turned out.
    pub outcome: Outcome,
    /// The legal moves made.
    pub moves: u64,
    /// The fewest moves from the start to the goal.
    pub optimum: UBig,
    /// The fewest moves from `position` to the goal.
    pub remaining: UBig,
    /// Where the legal moves led.
    pub position: Position,
    /// The total that the list gives, if one is certain.
    pub stated: Option<UBig>,
    /// Whether the list numbers its disks. Those numbers were then checked.
    pub has_disks: bool,
    /// How many lists in the text have all the right moves.
    pub lists: u64,
    /// The first move off the shortest way, if the list fails.
    pub wrong_move: Option<WrongMove>,
    /// A sentence on where the list left the shortest way.
    pub departure: Option<String>,
    /// A sentence on the usual mistake that it makes, such as solving the classic puzzle.
    pub mistake: Option<String>,
    /// The end of its line, which says where reading stopped if the text goes on.
    pub(crate) stop: String,
    /// The line that may be a wrong total, as a message names it.
    pub(crate) likeliest_total: Option<String>,
    pub(crate) names: PegNames,
}

impl Verdict {
    pub(crate) const BASE_CASE_ADVICE: &str =
        "look at the base case, and at the number of disks that the recursion starts with";

    /// Its line without the first word.
    pub(crate) fn details(&self) -> String {
        let Self { optimum, remaining, names, .. } = self;
        let made = counted(self.moves, "move");
        let details = match &self.outcome {
            Outcome::Optimal => format!("{made}, the fewest possible"),
            Outcome::Longer => format!("{made}, where the optimum is {optimum}"),
            Outcome::Unfinished { next } => {
                format!("{made} made, {remaining} left; next, {}", names.spoken(*next))
            }
            Outcome::Illegal { line, tried } => {
                format!("line {line}, move {}: {}", self.moves + 1, tried.explain(names))
            }
            Outcome::Miscounted { stated } => {
                let fault = match (stated, &self.likeliest_total) {
                    (Some(stated), _) => format!("the list says {}", excerpt(&stated.to_string())),
                    (None, Some(line)) => {
                        format!("no line has that number; the likeliest total is {line}")
                    }
                    (None, None) => "the list does not state that total".into(),
                };
                format!("the goal is reached in {made}, but {fault}")
            }
            Outcome::Unsure { found, cause, remedy } => match **found {
                Outcome::Optimal | Outcome::Miscounted { .. } if *optimum == self.moves.into() => {
                    let verb = if self.moves == 1 { "is" } else { "are" };
                    format!("the {made} {verb} right, but {cause}; {remedy}")
                }
                _ => format!("the list seems {}, but {cause}; {remedy}", found.name()),
            },
        };
        details + &self.stop
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.outcome.name(), self.details())
    }
}
