//! Putting symbols, and options that name them, into words.

use crate::quote::printable;

/// How many symbols a message names.
pub const MOST_NAMED: usize = 12;

/// Such as `'k', 'q'`.
pub fn list(symbols: &[char]) -> String {
    let mut named: Vec<String> =
        symbols.iter().take(MOST_NAMED).map(|symbol| format!("{symbol:?}")).collect();
    if symbols.len() > MOST_NAMED {
        named.push("...".into());
    }
    named.join(", ")
}

/// Such as `--wall '#%'`.
pub fn option(name: &str, symbols: &[char]) -> String {
    format!("--{name} {}", quoted(symbols))
}

/// `symbols`, ready for a shell.
pub fn quoted(symbols: &[char]) -> String {
    let value: String = symbols.iter().copied().map(printable).collect();
    if symbols.iter().all(char::is_ascii_alphanumeric) {
        value
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}

/// One reading of a maze, and the options that give it.
#[derive(Clone)]
pub struct Offer {
    pub meaning: String,
    pub options: String,
}

pub fn advice(offers: &[Offer]) -> String {
    offers.iter().flat_map(|offer| ["; for ", &offer.meaning, ", use ", &offer.options]).collect()
}

/// Each reading of the `walls` with each of the `ends`.
pub fn combined(walls: Vec<Offer>, ends: &[Offer]) -> Vec<Offer> {
    if walls.is_empty() || ends.is_empty() {
        return [walls, ends.to_vec()].concat();
    }
    let pairs = walls.iter().flat_map(|wall| ends.iter().map(move |end| (wall, end)));
    let offers = pairs.map(|(wall, end)| Offer {
        meaning: format!("{}, and {}", wall.meaning, end.meaning),
        options: format!("{} {}", wall.options, end.options),
    });
    offers.collect()
}
