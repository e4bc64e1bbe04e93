//! Taking `//`, `/* */` and `#` comments out of a text.

use std::borrow::Cow;

use super::beside::Beside;
use super::line::has_a_word;
use super::options::Options;
use crate::lines;

/// The lines keep their numbers.
pub fn remove<'a>(text: &'a str, options: &Options, beside: &mut Beside) -> Cow<'a, str> {
    let has_slashes = !options.names('/') && text.contains('/');
    let has_hashes = !options.names('#') && text.contains('#');
    if !has_slashes && !has_hashes {
        return text.into();
    }
    // Beside digits `#` is no wall, unless there are many in one line.
    let has_one_hash = |(_, line): (usize, &str)| line.find('#') == line.rfind('#');
    let is_digits =
        text.contains('0') && text.contains('1') && lines::numbered(text).all(has_one_hash);
    let (mut code, mut is_in_a_block) = (String::with_capacity(text.len()), false);
    for (number, line) in lines::numbered(text) {
        let (start, mut rest, mut has_a_comment) = (code.len(), line, is_in_a_block);
        while !rest.is_empty() {
            if is_in_a_block {
                let (comment, after) = rest.split_once("*/").unwrap_or((rest, ""));
                beside.add(number, comment);
                (is_in_a_block, rest) = (comment.len() == rest.len(), after);
                continue;
            }
            let slashes = if has_slashes { first_slashes(rest) } else { None };
            let hash = || if has_hashes { last_hash(rest, is_digits, options) } else { None };
            let (before, comment) = rest.split_at(slashes.or_else(hash).unwrap_or(rest.len()));
            code += before;
            has_a_comment |= !comment.is_empty();
            is_in_a_block = comment.starts_with("/*");
            rest = comment.strip_prefix("/*").unwrap_or_default();
            if !is_in_a_block {
                beside.add(number, comment);
            }
        }
        if has_a_comment {
            code.truncate(start + code[start..].trim_end().len());
        }
        code.push('\n');
    }
    code.into()
}

fn first_slashes(text: &str) -> Option<usize> {
    text.match_indices('/').map(|(at, _)| at).find(|&at| text[at + 1..].starts_with(['/', '*']))
}

/// In a drawing, `#` begins a comment only after a space and before a word.
fn last_hash(text: &str, is_digits: bool, options: &Options) -> Option<usize> {
    let at = text.rfind('#')?;
    let (before, after) = (&text[..at], &text[at + 1..]);
    let is_in_a_string = after.matches('"').count() % 2 == 1;
    // A spreadsheet's error, as in `#DIV/0!,0,1`.
    let is_a_cell = !after.starts_with(' ') && after.contains([',', ';', '\t']);
    let stands_free =
        (before.is_empty() || before.ends_with([' ', '\t'])) && !is_in_a_string && !is_a_cell;
    (stands_free
        && (has_a_word(after, options) || (is_digits && after.trim_end().starts_with([' ', '-']))))
    .then_some(at)
}
