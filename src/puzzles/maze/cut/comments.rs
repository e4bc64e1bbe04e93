//! The `#`, `//` and `/* */` comments of a program or a grid of digits, where `#` might also be a cell.

use super::line::{CLOSERS, MARKS, OPENERS, count_cells, has_words, is_blank, is_separator, words};
use crate::lines;

/// `text` without its comments, line for line, and with LF between the lines. `is_cell` is given a line
/// and what follows a `#` in it.
pub fn removed(text: &str, is_cell: impl Fn(&str, &str) -> bool) -> String {
    let (mut code, mut is_in_block) = (String::with_capacity(text.len()), false);
    for (_, line) in lines::numbered(text) {
        // Most lines have no comment, and this search is quick.
        let (mut kept, mut rest) = match memchr::memchr2(b'#', b'/', line.as_bytes()) {
            None if !is_in_block => (line, ""),
            _ => ("", line),
        };
        code.push_str(kept);
        let mut has_cells = false;
        while let Some(first) = rest.chars().next() {
            (kept, rest) = match rest.as_bytes() {
                _ if is_in_block => {
                    is_in_block = !rest.contains("*/");
                    ("", rest.split_once("*/").map_or("", |(_, after)| after))
                }
                [b'/', b'*', ..] => {
                    is_in_block = true;
                    ("", &rest[2..])
                }
                [b'/', b'/', ..] => ("", ""),
                [b'#', ..] if !has_cells && !is_cell(line, &rest[1..]) => ("", ""),
                _ => rest.split_at(quoted_length(rest).unwrap_or(first.len_utf8())),
            };
            has_cells |= kept == "#";
            code.push_str(kept);
        }
        code.push('\n');
    }
    code
}

/// `line` without what would pass for a comment, if it stood in a grid of digits.
pub fn before_comment(line: &str) -> &str {
    let code = line.split_once("//").or(line.split_once("/*")).map_or(line, |(code, _)| code);
    let code = code.rsplit("*/").next().unwrap_or(code);
    let Some((before, after)) = code.split_once('#') else { return code };
    let is_rule = is_blank(before) && (after.starts_with([' ', '-', '=']) || after.is_empty());
    let has_word = words(after).any(|word| word.matches(char::is_lowercase).count() > 1);
    if (is_rule || has_word) && !after.contains('#') { before } else { code }
}

/// The length of the string that `text` begins with, if it closes on its line.
#[inline]
pub fn quoted_length(text: &str) -> Option<usize> {
    let [quote @ (b'"' | b'\''), inside @ ..] = text.as_bytes() else { return None };
    let end = inside.iter().position(|byte| byte == quote || *byte == b'\n')?;
    (inside[end] == *quote).then_some(end + 2)
}

/// As in `[#, ., #]` and `[0 # 0]`.
pub fn is_cell_of_array(_line: &str, after: &str) -> bool {
    let is_inside = |it| is_drawn(it) && !CLOSERS.contains(&it) && !OPENERS.contains(&it);
    after.starts_with(',') || after.trim_start_matches(is_inside).starts_with(CLOSERS)
}

/// A `#` among cells is one, if its line then has the grid's `width`. A spreadsheet's `#N/A` is a lost one.
pub fn is_cell_of_grid(line: &str, after: &str, width: usize) -> bool {
    let is_lost_cell = after.starts_with(char::is_uppercase) && after.contains([',', ';', '\t']);
    is_lost_cell || (after.chars().all(is_drawn) && count_cells(line) == width)
}

/// `#M00#` shows that the grid's `#` are cells.
pub fn is_walled_row(line: &str, width: usize) -> bool {
    let inside = line.trim().strip_prefix('#').and_then(|rest| rest.strip_suffix('#'));
    inside.is_some_and(|it| it.contains(['0', '1']) && !has_words(it) && count_cells(line) == width)
}

fn is_drawn(symbol: char) -> bool {
    is_separator(symbol) || MARKS.contains(symbol) || "01#.".contains(symbol)
}
