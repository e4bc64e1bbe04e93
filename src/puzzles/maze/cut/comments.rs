//! The `#`, `//` and `/* */` comments around a grid or in a program, where `#` might also be a cell.

use super::line::{CLOSERS, Line, MARKS, OPENERS, count_cells, has_words, is_blank, is_separator};
use crate::lines;

/// `text` without its comments, line for line, and with LF between the lines. `is_cell` is given what
/// follows a line's first `#`.
pub fn removed(text: &str, is_cell: fn(&str) -> bool) -> String {
    let (mut code, mut is_in_block) = (String::with_capacity(text.len()), false);
    for (_, line) in lines::numbered(text) {
        // Most lines have no comment, and this search is quick.
        if is_in_block || memchr::memchr2(b'#', b'/', line.as_bytes()).is_some() {
            is_in_block = copy_code(line, is_in_block, is_cell, &mut code);
        } else {
            code.push_str(line);
        }
        code.push('\n');
    }
    code
}

/// Adds to `code` what is no comment in a line. Returns whether the line ends inside `/* */`.
fn copy_code(
    line: &str,
    mut is_in_block: bool,
    is_cell: fn(&str) -> bool,
    code: &mut String,
) -> bool {
    let (mut rest, mut has_cells) = (line, false);
    while let Some(first) = rest.chars().next() {
        if is_in_block {
            let Some((_, after)) = rest.split_once("*/") else { break };
            (rest, is_in_block) = (after, false);
        } else if let Some(after) = rest.strip_prefix("/*") {
            (rest, is_in_block) = (after, true);
        } else if rest.starts_with("//") || (first == '#' && !has_cells && !is_cell(&rest[1..])) {
            break;
        } else {
            // A string is copied whole, whatever is in it.
            let (kept, after) = rest.split_at(quoted_length(rest).unwrap_or(first.len_utf8()));
            code.push_str(kept);
            has_cells |= first == '#';
            rest = after;
        }
    }
    is_in_block
}

/// `line` without a remark such as `# row 1` after it. In a drawing, only such a word shows that `#` is no wall.
pub fn before_remark(line: &str) -> &str {
    // Looking for one character is many times quicker, and few rows have it.
    if !line.contains('#') {
        return line;
    }
    match line.rsplit_once(" #") {
        Some((row, after)) if !is_blank(row) && !after.contains('#') && has_a_word(after) => row,
        _ => line,
    }
}

/// A letter, and two different letters or digits side by side that are not marks such as S and E.
fn has_a_word(text: &str) -> bool {
    if !text.contains(char::is_alphabetic) {
        return false;
    }
    let symbols: Vec<char> = text.chars().filter(|&it| !MARKS.contains(it)).collect();
    symbols.windows(2).any(|pair| pair[0] != pair[1] && pair.iter().all(|it| it.is_alphanumeric()))
}

/// `line` without what is surely a comment, if it stands in a grid of digits.
pub fn before_comment(line: &str) -> &str {
    let Some((row, after)) = line.split_once('#') else { return line };
    if after.contains('#') {
        return line;
    }
    let is_whole_line = is_blank(row) && (after.starts_with([' ', '-', '=']) || after.is_empty());
    let follows_a_row = row.contains('1') && row.ends_with(' ') && !is_blank(after);
    if is_whole_line || follows_a_row { row } else { line }
}

/// The length of the string that `text` begins with, if it closes on its line.
#[inline]
pub fn quoted_length(text: &str) -> Option<usize> {
    let [quote @ (b'"' | b'\''), inside @ ..] = text.as_bytes() else { return None };
    let end = inside.iter().position(|byte| byte == quote || *byte == b'\n')?;
    (inside[end] == *quote).then_some(end + 2)
}

/// As in `[#, ., #]` and `[0 # 0]`.
pub fn is_cell_of_array(after: &str) -> bool {
    let is_inside = |it| is_drawn(it) && !CLOSERS.contains(&it) && !OPENERS.contains(&it);
    after.starts_with(',') || after.trim_start_matches(is_inside).starts_with(CLOSERS)
}

/// Takes the `#` comments out of a grid of digits that has this `width`.
pub fn remove_from_digits(lines: &mut Vec<Line>, width: usize) {
    if lines.iter().any(|(_, line)| is_walled_row(line, width)) {
        return;
    }
    lines.retain_mut(|(_, line)| {
        let Some((row, after)) = line.split_once('#') else { return true };
        let is_cell = is_spreadsheet_error(after) || completes_the_row(line, width);
        if !is_cell && may_have_a_comment(row) {
            *line = row;
        }
        !is_blank(line)
    });
}

/// `#N/A,0,1`, by what comes `after` the `#`.
fn is_spreadsheet_error(after: &str) -> bool {
    after.starts_with(char::is_uppercase) && after.contains([',', ';', '\t'])
}

/// `0 # 1`, in a grid that is three wide.
fn completes_the_row(line: &str, width: usize) -> bool {
    let (row, after) = line.split_once('#').unwrap_or((line, ""));
    count_cells(line) == width && count_cells(row) != width && after.chars().all(is_drawn)
}

/// A comment follows a row or a title, and never a few cells of a drawing.
fn may_have_a_comment(text: &str) -> bool {
    is_blank(text) || has_words(text) || text.contains(char::is_numeric)
}

/// `#M00#` shows that the grid's `#` are cells.
fn is_walled_row(line: &str, width: usize) -> bool {
    let inside = line.trim().strip_prefix('#').and_then(|rest| rest.strip_suffix('#'));
    inside.is_some_and(|it| it.contains(['0', '1']) && !has_words(it) && count_cells(line) == width)
}

fn is_drawn(symbol: char) -> bool {
    is_separator(symbol) || MARKS.contains(symbol) || "01#.".contains(symbol)
}
