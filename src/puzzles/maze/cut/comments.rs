//! The `#`, `//` and `/* */` comments in a grid of digits, where `#` might also be a cell.

use super::line::{count_cells, is_blank, is_separator};
use super::titles::{has_digit_cells, has_words};
use crate::lines;
use crate::puzzles::maze::symbols::{Given, is_marker};

/// Whether `line` would pass for a comment, if it stood in a grid of digits.
pub fn is_one(line: &str) -> bool {
    let line = line.trim();
    let after_hashes = line.trim_start_matches('#');
    let says_something =
        after_hashes.contains(|symbol: char| symbol.is_alphanumeric() && !is_marker(symbol));
    let is_rule =
        line.strip_prefix('#').is_some_and(|rule| rule.trim_matches(['-', '=', ' ']).is_empty());
    let is_hash_comment = line.starts_with('#') && !after_hashes.contains('#') && says_something;
    let ends_block = line.ends_with("*/") && !line.contains("/*");
    is_rule || is_hash_comment || line.starts_with("//") || line.starts_with("/*") || ends_block
}

/// `text` without its comments, line for line.
pub fn removed(text: &str, given: Given) -> String {
    let lines = lines::numbered(text).map(|(_, line)| line);
    let is_plain_row =
        |line: &&str| !line.contains(['#', '/']) && !is_blank(line) && !has_words(line);
    let width = lines.clone().filter(is_plain_row).take(3).last().map(count_cells);

    let (mut code, mut is_in_block) = (String::with_capacity(text.len()), false);
    for line in lines {
        let has_hash_comment = !given.names('#') && has_hash_comment(line, width);
        let mut rest = line;
        while !rest.is_empty() {
            if is_in_block {
                (is_in_block, rest) =
                    rest.split_once("*/").map_or((true, ""), |(_, after)| (false, after));
                continue;
            }
            let comment = rest.match_indices(['#', '/']).find(|&(at, mark)| match mark {
                "#" => has_hash_comment,
                _ => rest[at + 1..].starts_with(['/', '*']),
            });
            let (before, comment) = rest.split_at(comment.map_or(rest.len(), |(at, _)| at));
            code.push_str(before);
            (is_in_block, rest) =
                comment.strip_prefix("/*").map_or((false, ""), |inside| (true, inside));
        }
        code.push('\n');
    }
    code
}

/// Whether the first `#` on `line` begins a comment, in a grid whose rows have this `width`.
fn has_hash_comment(line: &str, width: Option<usize>) -> bool {
    let Some((before, after)) = line.split_once('#') else { return false };
    // A spreadsheet's error, such as #N/A, is a lost cell.
    if before.is_empty() && after.starts_with(char::is_uppercase) && has_digit_cells(line) {
        return false;
    }
    let is_cell = |symbol: char| matches!(symbol, '0' | '1' | '#') || is_marker(symbol);
    let is_drawn = |symbol: char| is_cell(symbol) || is_separator(symbol) || symbol == '.';
    if !after.chars().all(is_drawn) {
        return true;
    }
    // A rule, or a row that is commented out, but only if it does not fit as a row.
    let is_drawing =
        after.contains(|symbol| symbol == '.' || is_marker(symbol)) && !after.contains(['0', '1']);
    !is_drawing && width.is_some_and(|width| width != count_cells(line))
}
