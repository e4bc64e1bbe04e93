//! Text as words, numbers and arrows, and what the few known words say about them.

mod alphabet;
mod comment;
mod phrase;
mod token;
pub mod vocabulary;

pub use alphabet::{Alphabet, after_prefix, is_unspaced, leading_digits, runs_on};
pub use comment::{means_number, without_comment};
pub use phrase::{
    Tone, are_towers, ends_prompt, gives_direction, is_article, is_at, is_called_a_peg,
    is_suspicious, label, says, tone, word_before,
};
pub use token::{Kind, MOST_TOKENS, Token, phrase, tokens, without_marks, words_of};
pub use vocabulary::{Role, Word};
