//! Reading `--from` and `--to`, which may use the names of `--pegs`.

use anyhow::{Result, bail};

use crate::listing::lower_case;
use crate::quote::excerpt;
use crate::{Peg, PegNames, Position};

const PLACES: [&str; 3] = ["left", "middle", "right"];

/// The position of `disks` disks that `word` means.
pub fn read(word: &str, disks: usize, names: Option<&PegNames>) -> Result<Position> {
    let usual = Position::parse(word, disks);
    let Some(names) = names else { return Ok(usual?) };
    let Some(peg) = named(word, names) else {
        let [a, b, c] = Peg::ALL.map(|peg| excerpt(&names[peg]));
        return usual.or_else(|error| bail!("{error}; a peg may also be {a}, {b} or {c}"));
    };
    let tower = Position::tower(disks, peg)?;
    match usual {
        Ok(usual) if usual != tower => bail!(
            "'{}' has two meanings with these --pegs; {}, or {}",
            excerpt(word),
            what_to_write(&tower, names),
            what_to_write(&usual, names)
        ),
        _ => Ok(tower),
    }
}

fn named(word: &str, names: &PegNames) -> Option<Peg> {
    Peg::ALL.into_iter().find(|&peg| lower_case(&names[peg]).eq(lower_case(word)))
}

/// Advice with a word that can only mean `position`.
fn what_to_write(position: &Position, names: &PegNames) -> String {
    let Some(peg) = position.tower_peg() else {
        return "give that peg another name to mean the position".into();
    };
    let place = PLACES[peg as usize];
    let words = [place.into(), peg.to_string(), position.to_string()];
    match words.iter().find(|word| named(word, names).is_none_or(|other| other == peg)) {
        Some(word) => format!("write {word} for the {place} peg"),
        None => format!("give the pegs other names to mean the {place} peg"),
    }
}
