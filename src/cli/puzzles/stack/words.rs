//! The words and marks that an exercise is made of.

use crate::spaces::is_invisible;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    Push,
    Pop,
    Peek,
    Top,
    Size,
    IsEmpty,
    IsFull,
}

const NAMES: [(&str, Name); 10] = [
    ("push", Name::Push),
    ("pop", Name::Pop),
    ("peek", Name::Peek),
    ("top", Name::Top),
    ("size", Name::Size),
    ("isEmpty", Name::IsEmpty),
    ("is_empty", Name::IsEmpty),
    ("empty", Name::IsEmpty),
    ("isFull", Name::IsFull),
    ("is_full", Name::IsFull),
];
/// These marks and words may stand between two operations.
const SEPARATORS: [&str; 10] = [",", ";", ".", "->", "=>", "→", "⇒", "，", "；", "、"];
const LINKS: [&str; 2] = ["and", "then"];

/// The operation that `word` names, in any letter case.
pub fn operation_named(word: &str) -> Option<Name> {
    NAMES.into_iter().find(|(name, _)| word.eq_ignore_ascii_case(name)).map(|(_, name)| name)
}

pub fn is_one_of(words: &[&str], word: &str) -> bool {
    words.iter().any(|it| word.eq_ignore_ascii_case(it))
}

pub fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn after_spaces(text: &str) -> &str {
    text.trim_start_matches(is_invisible)
}

pub fn after_a_separator(text: &str) -> Option<&str> {
    SEPARATORS.iter().find_map(|separator| text.strip_prefix(separator))
}

/// `text` without the spaces, separators and links before its first operation.
pub fn after_the_gap(mut text: &str) -> &str {
    loop {
        text = after_spaces(text);
        match split_word(text) {
            (word, rest) if is_one_of(&LINKS, word) => text = rest,
            ("", _) => match after_a_separator(text) {
                Some(rest) => text = rest,
                None => return text,
            },
            _ => return text,
        }
    }
}

/// The word that `text` begins with, which may be empty, and the rest.
pub fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(|it| !is_in_a_word(it)).unwrap_or(text.len()))
}

/// The name of a stack, such as `S` or `stack_1`, and the rest.
pub fn split_stack_name(text: &str) -> Option<(&str, &str)> {
    let (word, rest) = split_word(text);
    let is_a_name = word.starts_with(char::is_alphabetic) && operation_named(word).is_none();
    is_a_name.then_some((word, rest))
}

/// The stack and the operation in `s.pop` or `pop`, and the rest.
pub fn split_operation(text: &str) -> Option<(Option<&str>, Name, &str)> {
    let (word, rest) = split_word(text);
    if let Some(name) = operation_named(word) {
        return Some((None, name, rest));
    }
    let (stack, rest) = split_stack_name(text)?;
    let (word, rest) = split_word(rest.strip_prefix('.')?);
    Some((Some(stack), operation_named(word)?, rest))
}

/// Whether `text` is empty, or begins with a space, a link or an operation.
pub fn begins_anew(text: &str) -> bool {
    text.chars().next().is_none_or(is_invisible)
        || is_one_of(&LINKS, split_word(text).0)
        || split_operation(text).is_some()
}
