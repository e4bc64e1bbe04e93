//! Why a verdict may not be sure.

use std::fmt;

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

impl Doubt {
    /// What would settle it.
    pub fn remedy(&self) -> String {
        String::from(match self {
            Self::Number(_) | Self::Pegs(_) => {
                "no option settles that: look at the line, and begin it with # if it is a remark"
            }
            Self::Placed(names) => return format!("--pegs {names} settles that, if it is right"),
            Self::Column | Self::Steps => "--template settles that; --trace shows one",
            Self::IgnoredField => "--template settles that, and so does calling it 'disk'",
            Self::Chosen => "no option settles that: save the list by itself",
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
