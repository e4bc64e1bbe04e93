//! Records that are almost a move: they have a fourth peg, a broken number or a missing part.

use crate::check::form::{Part, Pattern, Role};
use crate::check::text::{Alphabet, Phrase, Token};

/// The tokens of a move.
pub struct Outline(Vec<Slot>);

enum Slot {
    Word(String),
    Number,
    Peg,
}

impl Outline {
    pub fn new(pattern: &Pattern) -> Self {
        let mut slots = Vec::new();
        for part in &pattern.written {
            match part {
                Part::Text(text) => {
                    let words = Phrase::new(text, None).tokens;
                    slots.extend(words.iter().map(|word| Slot::Word(word.text.into())));
                }
                Part::Hole(Role::From | Role::To) | Part::SparePeg => slots.push(Slot::Peg),
                Part::Hole(Role::Disk | Role::Step) | Part::SpareNumber => slots.push(Slot::Number),
                Part::Space => {}
            }
        }
        Self(slots)
    }

    /// Whether `phrase` ends in a move that is broken, or is the beginning of one.
    pub fn is_almost(&self, phrase: &Phrase, alphabet: &Alphabet) -> bool {
        let tokens = &phrase.tokens[phrase.tokens.len().saturating_sub(self.0.len())..];
        let (mut words, mut pegs, mut broken, mut unlike) = (0, 0, 0, 0);
        for (slot, token) in self.0.iter().zip(tokens) {
            match slot {
                Slot::Word(word) if word.eq_ignore_ascii_case(token.text) => words += 1,
                Slot::Word(_) => return false,
                Slot::Number if token.text.bytes().all(|byte| byte.is_ascii_digit()) => {}
                Slot::Number if token.is_number => broken += 1,
                Slot::Peg if alphabet.peg(token.text).is_some() => pegs += 1,
                Slot::Peg if looks_like_a_peg(token, alphabet) => broken += 1,
                Slot::Number | Slot::Peg => unlike += 1,
            }
        }
        // A token that is all alone may be anything.
        let is_alone = tokens.first().is_some_and(|token| token.text == phrase.text);
        let is_cut_short = tokens.len() < self.0.len() && !is_alone;
        // With few words to go by, only a close likeness counts.
        pegs > 0 && (words >= 2 || unlike == 0) && (broken + unlike > 0 || is_cut_short)
    }
}

/// A word as long as the names may be a fourth peg, as `D` is. So may any number beside numbered pegs.
fn looks_like_a_peg(token: &Token, alphabet: &Alphabet) -> bool {
    if token.is_number {
        return alphabet.is_numbers();
    }
    !alphabet.is_numbers() && alphabet.spelled.iter().all(|name| name.len() == token.text.len())
}
