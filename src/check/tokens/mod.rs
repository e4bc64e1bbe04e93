//! Text as words, numbers and arrows, and what the few known words say about them.

mod alphabet;
mod phrase;
mod token;
pub mod vocabulary;

pub use alphabet::{Alphabet, after_prefix, is_unspaced, leading_digits, runs_on};
pub use phrase::{
    Tone, are_towers, ends_prompt, gives_direction, is_article, is_at, is_called_a_peg,
    is_suspicious, label, says, tone, word_before,
};
pub use token::{
    Kind, MOST_TOKENS, Token, means_number, phrase, tokens, without_comment, without_marks,
    words_of,
};
pub use vocabulary::{Role, Word};
