//! Finding patterns. A program prints every move from one format string, so what the moves of a
//! sample have in common is their wording.
//!
//! A *seed* is the run of tokens between two pegs. The best seed is grown both ways for as long as
//! most of its occurrences agree, and the next is looked for in the lines that are left.
//!
//! ```text
//! Disks? Move 1 from A to B      seed   to
//!        Move 1 from B to C      grown  Move {disk} from {from} to {to}
//!        Move 2 from A to B
//! ```

use rustc_hash::FxHashSet;

use super::grow::grow;
use super::occurrence::{Line, Occurrence};
use super::roles::Clues;
use super::seed::seeds;
use super::wording::Wording;
use crate::check::problems::Fault;
use crate::check::tokens::{Token, ends_prompt};

/// This bounds the work on a text that is no list.
const MOST_TRIES: usize = 64;

/// The wordings of `lines`, and why any that repeats two pegs cannot be read as a move.
pub fn wordings(lines: &[Line], clues: &Clues) -> Vec<Result<Wording, Fault>> {
    let (mut found, mut taken_lines) = (Vec::new(), FxHashSet::default());
    for mut seed in seeds(lines, clues.alphabet) {
        seed.retain(|occurrence| !taken_lines.contains(&occurrence.line));
        while !seed.is_empty() && found.len() < MOST_TRIES {
            let grown = grow(seed.clone(), clues.settings.disks);
            seed.retain(|old| grown.binary_search_by_key(&old.line, |new| new.line).is_err());
            let wording = wording_of(&grown, clues);
            if wording.is_ok() {
                taken_lines.extend(grown.iter().map(|occurrence| occurrence.line));
            }
            found.push(wording);
        }
    }
    found
}

fn wording_of(grown: &[Occurrence], clues: &Clues) -> Result<Wording, Fault> {
    let rows: Vec<_> = grown.iter().map(Occurrence::row).collect();
    let pegs = grown[0].pegs.map(|at| at - grown[0].grown.start);
    let mut wording = Wording::of(&rows, pegs, clues)?;
    wording.leaves_values = mostly_leaves_values(grown);
    if !wording.is_directed && wording.leaves_values {
        return Err(Fault::NotTwoPegs);
    }
    let with_lead = grown.iter().filter(|it| it.lead().iter().any(|token| token.word().is_some()));
    wording.is_tidy = 2 * with_lead.count() < grown.len();
    Ok(wording)
}

/// Whether most of the lines have a peg or a number that the wording does not take, as `A B C` has.
/// With no label or arrow to go by, its moves would be made up.
fn mostly_leaves_values(grown: &[Occurrence]) -> bool {
    let leaves_a_value = |&at: &usize| {
        let begins_line = at == 0 || grown[at - 1].line != grown[at].line;
        (begins_line && after_prompt(grown[at].lead()).iter().any(Token::is_value))
            || grown[at].tail().iter().any(Token::is_value)
    };
    // Where the pegs are numbers, one too many in a line shifts all its moves.
    let is_numeric = grown[0].tokens[grown[0].pegs[0]].is_number();
    let trials = grown.chunk_by(|a, b| is_numeric && a.line == b.line).count();
    (0..grown.len()).filter(leaves_a_value).count() > trials / 2
}

fn after_prompt<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    &tokens[(0..tokens.len()).rfind(|&at| ends_prompt(tokens, at)).unwrap_or(0)..]
}
