//! How close a phrase comes to the shape of the list's moves.

use crate::check::cut::{Alphabet, NUMBER, PEG, Token};

/// A shape, as its words and the slots for its pegs and numbers.
pub struct Pattern<'a> {
    parts: Vec<&'a str>,
    /// It has only slots.
    is_bare: bool,
}

impl<'a> Pattern<'a> {
    pub fn of(shape: &'a str) -> Self {
        let parts: Vec<&str> = shape.split(' ').collect();
        Self { is_bare: parts.iter().all(|part| is_slot(part)), parts }
    }

    pub fn has_all_the_wording(&self, tokens: &[Token]) -> bool {
        self.parts.len() > 4 && !self.is_bare && self.fits(&self.parts, tokens)
    }

    /// Whether `tokens` have this shape but for a fourth peg, a broken number or a lost field.
    pub fn is_nearly(&self, tokens: &[Token], alphabet: &Alphabet) -> bool {
        let parts = &self.parts[..];
        let is_broken_code = match (parts, tokens) {
            ([PEG, PEG], [word]) if word.text.len() == 2 => {
                word.text.split_inclusive(|_| true).any(|letter| alphabet.peg_at(letter).is_some())
            }
            _ => false,
        };
        let without = |at: usize| [&parts[..at], &parts[at + 1..]].concat();
        let has_lost_a_field =
            (0..parts.len()).any(|at| is_slot(parts[at]) && self.fits(&without(at), tokens));
        let shared = tokens.len().min(parts.len());
        let start = if self.is_bare { tokens } else { &tokens[..shared] };
        let begins_alike = self.fits(&parts[..shared], start);
        let has_peg = tokens.iter().any(|token| token.peg.is_some());
        is_broken_code
            || self.has_all_the_wording(tokens)
            || (has_peg && (has_lost_a_field || begins_alike))
    }

    /// Whether `tokens` have the wording in `parts`, whatever stands in the slots.
    fn fits(&self, parts: &[&str], tokens: &[Token]) -> bool {
        let fits = |(part, token): (&&str, &Token)| {
            // With no wording to go by, only a short word passes for a peg gone wrong.
            *part == token.blanked || (is_slot(part) && (!self.is_bare || token.text.len() < 3))
        };
        parts.len() == tokens.len() && parts.iter().zip(tokens).all(fits)
    }
}

fn is_slot(part: &str) -> bool {
    part == PEG || part == NUMBER
}
