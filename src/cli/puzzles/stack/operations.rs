//! Reading operations as exercises print them: `push 4, pop` or `Push(4); Pop()`.

use anyhow::{Context, Result, anyhow, ensure};

use crate::quote::excerpt;

pub const EXPECTED: &str = "push VALUE, pop, peek, top, size, isEmpty or isFull";
/// What may stand between two operations, or after the last.
const SEPARATORS: [&str; 10] = [",", ";", ".", "->", "=>", "→", "⇒", "，", "；", "、"];

#[derive(Clone, Copy)]
pub enum Operation<'a> {
    Push(&'a str),
    Pop,
    /// With the name that it was called by.
    Peek(&'static str),
    Size,
    IsEmpty,
    IsFull,
}

const NAMES: [(&str, Operation); 9] = [
    ("push", Operation::Push("")),
    ("pop", Operation::Pop),
    ("peek", Operation::Peek("peek")),
    ("top", Operation::Peek("top")),
    ("size", Operation::Size),
    ("isEmpty", Operation::IsEmpty),
    ("is_empty", Operation::IsEmpty),
    ("isFull", Operation::IsFull),
    ("is_full", Operation::IsFull),
];

/// Takes a text a word at a time, so that each operation can be answered as it arrives.
#[derive(Default)]
pub struct Reader {
    /// The last word was `push`, so the next one begins with its value.
    wants_a_value: bool,
}

impl Reader {
    /// The operations that `word` completes.
    pub fn read<'a>(&mut self, word: &'a str) -> Result<Vec<Operation<'a>>> {
        let (mut operations, mut rest) = (Vec::new(), word);
        if std::mem::take(&mut self.wants_a_value) {
            let (value, after) = rest.split_at(value_length(rest));
            operations.push(Operation::Push(in_brackets(value).unwrap_or(value)));
            rest = after;
        }
        while !rest.is_empty() {
            if let Some(after) = after_a_separator(rest).or(rest.strip_prefix("()")) {
                rest = after;
                continue;
            }
            let Some((operation, after)) = named(rest) else { return Err(unknown(word)) };
            rest = after;
            match operation {
                Operation::Push(_) if rest.is_empty() => self.wants_a_value = true,
                Operation::Push(_) => {
                    let (value, after) = rest.split_at(value_length(rest));
                    let value = in_brackets(value).with_context(|| {
                        format!("cannot read '{}'; expected push(7) or push 7", excerpt(word))
                    })?;
                    operations.push(Operation::Push(value));
                    rest = after;
                }
                _ => operations.push(operation),
            }
        }
        Ok(operations)
    }

    pub fn end(&self) -> Result<()> {
        ensure!(
            !self.wants_a_value,
            "the last push has no value; expected a word after it, as in push 7"
        );
        Ok(())
    }
}

/// The operation whose name `text` begins with, in any letter case, and the text after that.
fn named(text: &str) -> Option<(Operation<'static>, &str)> {
    NAMES.into_iter().find_map(|(name, operation)| {
        let (start, rest) = text.split_at_checked(name.len())?;
        let is_it = start.eq_ignore_ascii_case(name) && !rest.starts_with(char::is_alphanumeric);
        is_it.then_some((operation, rest))
    })
}

fn after_a_separator(text: &str) -> Option<&str> {
    SEPARATORS.iter().find_map(|separator| text.strip_prefix(separator))
}

/// A value has at least one character. It ends where only a separator is left, as in `4,`, or where
/// the next operation follows, as in `4,pop` and `(4)pop`. So `1,000` and `,` are values.
fn value_length(text: &str) -> usize {
    let ends_it = |&at: &usize| match after_a_separator(&text[at..]) {
        // `...` and `<=>` are one mark each.
        Some("") if text.chars().all(|it| ".<=->".contains(it)) => false,
        Some(rest) => rest.is_empty() || named(rest).is_some(),
        None => text[..at].ends_with(')') && named(&text[at..]).is_some(),
    };
    text.char_indices().skip(1).map(|(at, _)| at).find(ends_it).unwrap_or(text.len())
}

/// What one pair of brackets holds. In `(a)+(b)`, the first closes too soon.
fn in_brackets(text: &str) -> Option<&str> {
    let value = text.strip_prefix('(')?.strip_suffix(')')?;
    let depth = value.chars().try_fold(0_usize, |depth, character| match character {
        '(' => Some(depth + 1),
        ')' => depth.checked_sub(1),
        _ => Some(depth),
    });
    (value == ")" || (depth.is_some() && !value.is_empty())).then_some(value)
}

fn unknown(word: &str) -> anyhow::Error {
    let advice = if word.starts_with("--") { ", after any --capacity N" } else { "" };
    anyhow!("unknown operation '{}'; expected {EXPECTED}{advice}", excerpt(word))
}
