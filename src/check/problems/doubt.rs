//! Why a verdict may not be sure.

use std::fmt;
use std::mem::discriminant;

use crate::plural::counted;
use crate::quote::excerpt;

/// A line of the list, cut short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: u64,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Doubt {
    #[error("{0} has a number that may be a wrong total")]
    Number(Quote),
    #[error("{0} names pegs, and may be a move")]
    Pegs(Quote),
    #[error("{0} should have a total, but has no plain whole number")]
    NoTotal(Quote),
    #[error("{0} was taken for a move, but may be a remark")]
    GuessedMove(Quote),
    #[error("{0} was taken for the total, but may count something else")]
    GuessedTotal(Quote),
    #[error("the pegs were taken to be {0}, from left to right, by the first move")]
    Placed(String),
    #[error("the moves have a column of numbers that was not checked")]
    Column,
    #[error("the numbers that count up were taken for steps, but may be disks")]
    Steps,
    #[error("a column or key of numbers was ignored, and no disk was checked")]
    IgnoredField,
    #[error("one list was chosen out of several")]
    Chosen,
}

/// The first doubt of each kind, and how many more lines have that kind.
#[derive(Debug, Default)]
pub struct Doubts(Vec<Kind>);

#[derive(Debug)]
struct Kind {
    first: Doubt,
    more_lines: u64,
    last_line: u64,
}

impl Doubts {
    pub fn add(&mut self, doubt: Doubt) {
        let line = doubt.line().unwrap_or(0);
        match self.0.iter_mut().find(|kind| discriminant(&kind.first) == discriminant(&doubt)) {
            Some(kind) if kind.last_line == line || kind.first == doubt => {}
            Some(kind) => (kind.more_lines, kind.last_line) = (kind.more_lines + 1, line),
            None => self.0.push(Kind { first: doubt, more_lines: 0, last_line: line }),
        }
    }

    pub fn first(&self) -> Option<&Doubt> {
        self.0.first().map(|kind| &kind.first)
    }

    /// Whether the last doubt of some kind is about this `line`.
    pub fn are_about(&self, line: u64) -> bool {
        self.0.iter().any(|kind| kind.last_line == line)
    }

    pub fn sentences(&self) -> Vec<String> {
        let sentence = |kind: &Kind| match kind.more_lines {
            0 => kind.first.to_string(),
            more => format!("{} (and {} like it)", kind.first, counted(more, "more line")),
        };
        self.0.iter().map(sentence).collect()
    }
}

impl Doubt {
    /// The line that it quotes.
    pub fn line(&self) -> Option<u64> {
        match self {
            Self::Number(quote)
            | Self::Pegs(quote)
            | Self::NoTotal(quote)
            | Self::GuessedMove(quote)
            | Self::GuessedTotal(quote) => Some(quote.line),
            _ => None,
        }
    }

    /// What would settle it.
    pub fn remedy(&self) -> String {
        String::from(match self {
            Self::Placed(names) => return format!("--pegs {names} settles that, if it is right"),
            Self::Column | Self::Steps => "--template settles that; --trace shows one",
            Self::IgnoredField => "--template settles that, and so does calling it 'disk'",
            Self::Chosen => "no option settles that: save the list by itself",
            _ => "no option settles that: look at the line, and begin it with # if it is a remark",
        })
    }
}

impl Quote {
    pub fn new(line: u64, text: &str) -> Self {
        Self { line, text: excerpt(text.trim()) }
    }
}

impl fmt::Display for Quote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {} ('{}')", self.line, self.text)
    }
}
