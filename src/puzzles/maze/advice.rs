//! Putting symbols, and the options that would place them, into words.

use super::symbols::ENDS;
use crate::quote::printable;

/// How many symbols a message names.
const MOST_NAMED: usize = 12;

/// Such as `'k', 'q'`.
pub fn list(symbols: &[char]) -> String {
    let mut named: Vec<String> =
        symbols.iter().take(MOST_NAMED).map(|symbol| format!("{symbol:?}")).collect();
    if symbols.len() > MOST_NAMED {
        named.push("...".into());
    }
    named.join(", ")
}

/// Such as `--wall '#%'`, ready for a shell.
pub fn option(name: &str, symbols: &[char]) -> String {
    let value: String = symbols.iter().copied().map(printable).collect();
    if symbols.iter().all(char::is_ascii_alphanumeric) {
        format!("--{name} {value}")
    } else {
        format!("--{name} '{}'", value.replace('\'', r"'\''"))
    }
}

/// Options that give each end that is `missing` one of the `marks`, as long as they last.
pub fn marks_as_ends(missing: [bool; 2], marks: &[char]) -> Vec<String> {
    let ends = ENDS.iter().zip(missing).filter(|&(_, is_missing)| is_missing);
    ends.zip(marks).map(|((end, _), &mark)| option(end, &[mark])).collect()
}

/// What to try for symbols that are `unplaced`, beside the `walls` that are known and the options
/// for the `ends`.
pub fn ways_out(unplaced: &[char], walls: &[char], has_ground: bool, ends: &[String]) -> String {
    let with_walls = |walls: &[char]| [&[option("wall", walls)], ends].concat().join(" ");
    let Some(&first) = unplaced.first() else {
        return format!("; if that is where the way begins or ends, use {}", ends.join(" "));
    };
    let mut ways = Vec::new();
    let mut offer = |symbols: &[char], meaning: &str, walls: &[char]| {
        ways.push(format!("; for {} as {meaning}, use {}", list(symbols), with_walls(walls)));
    };
    if walls.is_empty() && (!has_ground || unplaced.len() > MOST_NAMED) {
        offer(&[first], "wall", &[first]);
    } else if has_ground && unplaced.len() <= MOST_NAMED {
        offer(unplaced, "wall", &[walls, unplaced].concat());
    }
    if !walls.is_empty() {
        offer(unplaced, "ground", walls);
    }
    ways.concat()
}
