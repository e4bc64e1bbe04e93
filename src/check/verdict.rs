//! Moves to a verdict.

use std::fmt;

use dashu_int::UBig;

use super::{Claim, Stop};
use crate::core::{IllegalMove, Method, Move, PegNames, Position, Puzzle, Towers};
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
    /// A move breaks a rule. Nothing after it was read.
    Illegal {
        /// The move's line, counted from 1.
        line: u64,
        /// The move, and the rule.
        tried: IllegalMove,
    },
    /// The moves reach the goal, but the list's own total is wrong.
    Miscounted {
        /// The digits of that total.
        stated: String,
    },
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
    names: PegNames,
}

/// The towers as a list's moves leave them.
#[derive(Debug)]
pub(super) struct Replay {
    puzzle: Puzzle,
    towers: Towers,
    pub(super) moves: u64,
    /// The totals that the list states. Two that differ are enough to be wrong.
    totals: Vec<String>,
}

impl Replay {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: puzzle.clone(),
            towers: Towers::new(&puzzle.start()),
            moves: 0,
            totals: Vec::new(),
        }
    }

    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call costs as much as the move")]
    pub(super) fn make(
        &mut self,
        line: u64,
        Claim { disk, from, to, .. }: Claim,
    ) -> Result<(), Stop> {
        self.towers.make(disk, from, to).map_err(|tried| Stop::Illegal { line, tried })?;
        self.moves += 1;
        Ok(())
    }

    pub(super) fn note_total(&mut self, digits: &str) {
        self.totals.push(format!("{:0>1}", digits.trim_start_matches('0')));
        self.totals.dedup();
        self.totals.truncate(2);
    }

    pub(super) fn verdict(self, illegal: Option<Outcome>, names: PegNames) -> Verdict {
        let (moves, optimum, position) = (self.moves, self.puzzle.total(), self.towers.position());
        let rest = Puzzle::between(&position, &self.puzzle.goal());
        let wrong_total = self.totals.into_iter().find(|stated| *stated != moves.to_string());
        let outcome = match (illegal, rest.moves(Method::Stack).next(), wrong_total) {
            (Some(illegal), ..) => illegal,
            (_, Some(next), _) => Outcome::Unfinished { next },
            (.., Some(stated)) => Outcome::Miscounted { stated },
            _ if optimum == moves.into() => Outcome::Optimal,
            _ => Outcome::Longer,
        };
        Verdict { outcome, moves, optimum, remaining: rest.total(), position, names }
    }
}

impl Verdict {
    /// The verdict as one JSON object.
    pub fn to_json(&self) -> String {
        let Self { moves, optimum, remaining, position, .. } = self;
        // Nothing needs escaping: a reason holds only our own words, numbers and peg names.
        let fault = match &self.outcome {
            Outcome::Illegal { line, tried } => {
                format!(r#","line":{line},"reason":"{}""#, tried.explain(&self.names))
            }
            _ => String::new(),
        };
        let counts = format!(r#""moves":{moves},"optimum":{optimum},"remaining":{remaining}"#);
        format!(r#"{{"verdict":"{}",{counts},"position":"{position}"{fault}}}"#, self.name())
    }

    fn name(&self) -> &'static str {
        match self.outcome {
            Outcome::Optimal => "optimal",
            Outcome::Longer => "longer",
            Outcome::Unfinished { .. } => "unfinished",
            Outcome::Illegal { .. } => "illegal",
            Outcome::Miscounted { .. } => "miscounted",
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { optimum, remaining, names, .. } = self;
        let made = format!("{} move{}", self.moves, if self.moves == 1 { "" } else { "s" });
        write!(f, "{}: ", self.name())?;
        match &self.outcome {
            Outcome::Optimal => write!(f, "{made}, the fewest possible"),
            Outcome::Longer => write!(f, "{made}, where the optimum is {optimum}"),
            Outcome::Unfinished { next: Move { disk, hop } } => {
                let (from, to) = (&names[hop.from()], &names[hop.to()]);
                write!(f, "{made} made, {remaining} left; next, move {disk} from {from} to {to}")
            }
            Outcome::Illegal { line, tried } => {
                write!(f, "line {line}, move {}: {}", self.moves + 1, tried.explain(names))
            }
            Outcome::Miscounted { stated } => {
                write!(f, "the goal is reached in {made}, but the list says {}", excerpt(stated))
            }
        }
    }
}
