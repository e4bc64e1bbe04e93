//! The `#`, `//` and `/* */` comments around a grid or in a program, where `#` might also be a cell.

use super::line::{CLOSERS, Line, MARKS, OPENERS, count_cells, has_words, is_blank, is_separator};
use crate::lines;

/// `text` without its comments, line for line, and with LF between the lines. `is_cell` is given what
/// follows a line's first `#`.
pub fn removed(text: &str, is_cell: fn(&str) -> bool) -> String {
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
                [b'#', ..] if !has_cells && !is_cell(&rest[1..]) => ("", ""),
                _ => rest.split_at(quoted_length(rest).unwrap_or(first.len_utf8())),
            };
            has_cells |= kept == "#";
            code.push_str(kept);
        }
        code.push('\n');
    }
    code
}

/// `line` without a remark such as `# row 1` after it. In a drawing, only such a word shows that `#` is no wall.
pub fn before_remark(line: &str) -> &str {
    let Some((row, after)) = line.rsplit_once(" #") else { return line };
    let is_word = |pair: &[char]| pair[0] != pair[1] && pair.iter().all(|it| it.is_alphanumeric());
    let is_remark = || {
        let symbols: Vec<char> = after.chars().filter(|&it| !MARKS.contains(it)).collect();
        after.contains(char::is_alphabetic) && symbols.windows(2).any(is_word)
    };
    if !is_blank(row) && !after.contains('#') && is_remark() { row } else { line }
}

/// `line` without what is surely a comment, if it stands in a grid of digits.
pub fn before_comment(line: &str) -> &str {
    let Some((row, after)) = line.split_once('#').filter(|it| !it.1.contains('#')) else {
        return line;
    };
    let is_rule = is_blank(row) && (after.starts_with([' ', '-', '=']) || after.is_empty());
    if is_rule || (row.contains('1') && row.ends_with(' ') && !is_blank(after)) {
        row
    } else {
        line
    }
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

/// Takes the `#` comments out of a grid of digits. A `#` among cells is one, if its line then has the
/// grid's `width`. A spreadsheet's `#N/A` is a lost one.
pub fn remove_from_digits(lines: &mut Vec<Line>, width: usize) {
    if lines.iter().any(|(_, line)| is_walled_row(line, width)) {
        return;
    }
    lines.retain_mut(|(_, line)| {
        let Some((row, after)) = line.split_once('#') else { return true };
        let is_lost = after.starts_with(char::is_uppercase) && after.contains([',', ';', '\t']);
        let fills_the_row = count_cells(line) == width && count_cells(row) != width;
        let is_cell = is_lost || (fills_the_row && after.chars().all(is_drawn));
        // A comment follows a row or a title, and never a few cells of a drawing.
        if !is_cell && (is_blank(row) || has_words(row) || row.contains(char::is_numeric)) {
            *line = row;
        }
        !is_blank(line)
    });
}

/// `#M00#` shows that the grid's `#` are cells.
fn is_walled_row(line: &str, width: usize) -> bool {
    let inside = line.trim().strip_prefix('#').and_then(|rest| rest.strip_suffix('#'));
    inside.is_some_and(|it| it.contains(['0', '1']) && !has_words(it) && count_cells(line) == width)
}

fn is_drawn(symbol: char) -> bool {
    is_separator(symbol) || MARKS.contains(symbol) || "01#.".contains(symbol)
}
