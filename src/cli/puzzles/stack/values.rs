//! Where the value of a push ends. A value has no spaces, and at least one character, so `(`, `,`
//! and `1,000` are all values.

use super::words::{
    after_a_separator, after_spaces, begins_anew, is_in_a_word, operation_named, split_stack_name,
};
use crate::spaces::is_invisible;

const QUOTES: [char; 6] = ['\'', '"', '‘', '’', '“', '”'];

/// The brackets of `push(4)` or `PUSH(S, 4)`, and the text after them.
pub struct Call<'a> {
    pub stack: Option<&'a str>,
    pub value: &'a str,
    pub rest: &'a str,
}

pub fn split_call(text: &str) -> Option<Call<'_>> {
    let inside = after_spaces(text.strip_prefix('(')?);
    let (stack, inside) = match split_stack_and_comma(inside) {
        Some((stack, rest)) => (Some(stack), rest),
        None => (None, inside),
    };
    let (value, rest) = possible_values(inside).find_map(|(value, after)| {
        let rest = after_spaces(after).strip_prefix(')')?;
        begins_anew(after_a_separator(rest).unwrap_or(rest)).then_some((value, rest))
    })?;
    // In `(a)+(b)`, the first bracket closes too soon to hold all of it.
    let is_held = value == ")" || is_quoted(value) || !closes_too_soon(value);
    is_held.then_some(Call { stack, value, rest })
}

/// The `S,` of `PUSH(S, 4)`. In `push(a,)`, the comma is a part of the value.
fn split_stack_and_comma(text: &str) -> Option<(&str, &str)> {
    let (stack, rest) = split_stack_name(text)?;
    let rest = after_spaces(rest).strip_prefix([',', '，'])?;
    (!rest.starts_with(')')).then_some((stack, after_spaces(rest)))
}

/// A value with no brackets, and the rest. It ends at a space, or at a separator as in `4,` and `4,pop`.
pub fn split_bare(text: &str) -> (&str, &str) {
    possible_values(text).find(|&(value, after)| ends_here(value, after)).unwrap_or((text, ""))
}

fn ends_here(value: &str, after: &str) -> bool {
    let Some(rest) = after_a_separator(after) else { return after.starts_with(is_invisible) };
    let is_a_stroke = |character| ".<=->".contains(character);
    if rest.chars().next().is_none_or(is_invisible) {
        // `...` and `<=>` are one mark each.
        !(after.starts_with(is_a_stroke) && value.chars().all(is_a_stroke))
    } else {
        // `s.pop` is no `s` before a `pop`.
        !after.starts_with('.') && begins_anew(rest)
    }
}

/// Each way to cut a value off `text`, from the shortest on. No cut lies between quotes.
fn possible_values(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let shortest = quoted_length(text).unwrap_or(1);
    let cuts = text.char_indices().map(|(at, _)| at).filter(move |&at| at >= shortest);
    cuts.map(|at| text.split_at(at)).take_while(|(value, _)| !value.ends_with(is_invisible))
}

/// The length of the `'pop'` that `text` may begin with.
fn quoted_length(text: &str) -> Option<usize> {
    let inside = text.strip_prefix(QUOTES)?;
    let rest = inside.trim_start_matches(|it| !is_invisible(it) && !QUOTES.contains(&it));
    Some(text.len() - rest.strip_prefix(QUOTES)?.len())
}

fn is_quoted(value: &str) -> bool {
    quoted_length(value) == Some(value.len())
}

fn closes_too_soon(value: &str) -> bool {
    let mut open = 0;
    for character in value.chars() {
        match character {
            '(' => open += 1,
            ')' if open == 0 => return true,
            ')' => open -= 1,
            _ => {}
        }
    }
    false
}

/// Whether it has an operation's name as a word, as `pop()` and `top()+1` have.
pub fn hides_an_operation(value: &str) -> bool {
    let mut words = value.split(|it| !is_in_a_word(it));
    !is_quoted(value) && words.any(|word| operation_named(word).is_some())
}
