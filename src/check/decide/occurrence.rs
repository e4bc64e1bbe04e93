//! One place where a line may have a move.

use std::ops::Range;

use crate::check::tokens::Token;
use crate::core::Peg;

pub type Line<'a> = Vec<Token<'a>>;

/// Two pegs in a line, and the tokens that have been grown around them.
#[derive(Clone)]
pub struct Occurrence<'a> {
    pub line: usize,
    pub tokens: &'a [Token<'a>],
    pub pegs: [usize; 2],
    pub grown: Range<usize>,
    /// How far it may grow: up to the next occurrence, a picture of the towers, or the line's end.
    pub room: Range<usize>,
}

impl<'a> Occurrence<'a> {
    pub fn new(line: usize, tokens: &'a [Token<'a>], pegs: [usize; 2]) -> Self {
        Self { line, tokens, pegs, grown: pegs[0]..pegs[1] + 1, room: 0..tokens.len() }
    }

    pub fn row(&self) -> (usize, &'a [Token<'a>]) {
        (self.line, &self.tokens[self.grown.clone()])
    }

    pub fn values(&self) -> [Option<Peg>; 2] {
        self.pegs.map(|at| self.tokens[at].peg)
    }

    /// What it could have grown over on its left, and did not.
    pub fn lead(&self) -> &[Token<'_>] {
        &self.tokens[self.room.start..self.grown.start]
    }

    /// The same on its right.
    pub fn tail(&self) -> &[Token<'_>] {
        &self.tokens[self.grown.end..self.room.end]
    }

    /// Whether the third peg, by name, is all that is left on its right.
    pub fn is_before_the_spare(&self) -> bool {
        let values: Vec<&Token> = self.tail().iter().filter(|token| token.is_value()).collect();
        matches!(values[..], [only] if only.is_named_peg() && !self.values().contains(&only.peg))
    }

    pub fn is_a_move(&self) -> bool {
        matches!(self.values(), [Some(from), Some(to)] if from != to)
    }
}

/// Whether `token` is the word "a" of "de A a B", going by the letter case of a real `peg`.
pub fn is_lower_case_beside(token: &Token, peg: &Token) -> bool {
    token.text.starts_with(char::is_lowercase) && !peg.text.starts_with(char::is_lowercase)
}
