//! Growing a seed to the left and then to the right, for as long as most of its occurrences agree.

use super::occurrence::{Line, Occurrence, is_lower_case_beside};
use crate::check::tokens::{
    Kind, MOST_TOKENS, Token, Tone, are_towers, ends_prompt, is_article, tone,
};
use crate::core::Peg;

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Left,
    Right,
}

/// The occurrences that agree with the most others, grown as far as they do.
pub fn grow(mut seed: Vec<Occurrence>, disks: usize) -> Vec<Occurrence> {
    for at in 0..seed.len() {
        let Occurrence { line, tokens, pegs: [first, second], .. } = seed[at];
        let start = match seed[..at].last() {
            Some(previous) if previous.line == line => previous.pegs[1] + 1,
            _ => towers_length(tokens[..first].iter(), disks),
        };
        let end = tokens.len() - towers_length(tokens[second + 1..].iter().rev(), disks);
        seed[at].room = start..end;
    }
    while grow_once(&mut seed, Side::Left) {}
    for at in 1..seed.len() {
        if seed[at - 1].line == seed[at].line {
            seed[at - 1].room.end = seed[at].grown.start;
        }
    }
    while grow_once(&mut seed, Side::Right) {}
    if 2 * seed.iter().filter(|it| it.is_before_the_spare()).count() > seed.len() {
        seed.iter_mut().for_each(give_back_last_words);
    }
    if !seed.iter().all(may_be_the_aim) {
        seed.retain(|occurrence| !may_be_the_aim(occurrence));
    }
    seed
}

/// The "via" of `A to B via C` stays with its peg, beside the move.
fn give_back_last_words(occurrence: &mut Occurrence) {
    let last_value = occurrence.grown.clone().rfind(|&at| occurrence.tokens[at].is_value());
    occurrence.grown.end = last_value.unwrap_or(occurrence.pegs[1]) + 1;
}

/// "Aim: A -> C" ends as the moves do, but is not one of them.
fn may_be_the_aim(occurrence: &Occurrence) -> bool {
    tone(occurrence.lead()) < Tone::Plain && !occurrence.values().contains(&Some(Peg::B))
}

/// How many of `tokens`, which begin at one end of a line, are a picture of the towers.
fn towers_length<'a>(tokens: impl Iterator<Item = &'a Token<'a>>, disks: usize) -> usize {
    let mut numbers = 0;
    let in_picture = |token: &&Token| {
        let is_before_last_disk = numbers < disks;
        numbers += usize::from(token.is_number());
        is_before_last_disk || token.kind == Kind::Mark || token.is_named_peg()
    };
    let picture: Line = tokens.take_while(in_picture).copied().collect();
    if are_towers(&picture, disks) { picture.len() } else { 0 }
}

/// Takes the token that most occurrences have next, and drops the others. Returns whether it did.
fn grow_once(seed: &mut Vec<Occurrence>, side: Side) -> bool {
    let agrees = agreement(seed, side);
    let agreeing = seed.iter().zip(&agrees).filter(|(_, agrees)| **agrees);
    let mut agreeing: Vec<Occurrence> = agreeing.map(|(it, _)| it.clone()).collect();
    let has_majority = 2 * agreeing.len() > seed.len();
    if !has_majority || is_a_separator(seed, &agrees, side) {
        return false;
    }
    let Some(at) = next(&agreeing[0], side) else { return false };
    let tokens = agreeing[0].tokens;
    let is_prompt = side == Side::Left && agreeing.len() == 1 && ends_prompt(tokens, at);
    if is_prompt || tokens[at].kind == Kind::Signed || is_another_peg(at, &agreeing, seed) {
        return false;
    }
    for occurrence in &mut agreeing {
        match side {
            Side::Left => occurrence.grown.start -= 1,
            Side::Right => occurrence.grown.end += 1,
        }
    }
    *seed = agreeing;
    true
}

/// For each occurrence, whether its next token is the one that more than half have, if any is.
fn agreement(seed: &[Occurrence], side: Side) -> Vec<bool> {
    let nexts: Vec<_> = seed.iter().map(|it| Some(it.tokens[next(it, side)?].likeness())).collect();
    let mut sorted: Vec<_> = nexts.iter().collect();
    sorted.sort_unstable();
    // What more than half have is in the middle.
    nexts.iter().map(|it| it == sorted[sorted.len() / 2]).collect()
}

fn next(occurrence: &Occurrence, side: Side) -> Option<usize> {
    let at = match side {
        Side::Left => occurrence.grown.start.checked_sub(1)?,
        Side::Right => occurrence.grown.end,
    };
    occurrence.room.contains(&at).then_some(at)
}

/// Whether the token `at` is a peg of some other move. A name that stays while the moves change is
/// only wording, as in "A disk goes from B to C".
fn is_another_peg(at: usize, agreeing: &[Occurrence], seed: &[Occurrence]) -> bool {
    let Occurrence { tokens, pegs: [peg, _], .. } = agreeing[0];
    let is_word = is_article(tokens, at) || is_lower_case_beside(&tokens[at], &tokens[peg]);
    if !tokens[at].is_named_peg() || is_word {
        return false;
    }
    let nearly_all_agree = 4 * agreeing.len() > 3 * seed.len();
    let moves_vary = seed.iter().any(|occurrence| occurrence.values() != seed[0].values());
    !(nearly_all_agree && moves_vary)
}

/// Whether the next token only separates the moves of a line, so that the outermost move lacks it.
fn is_a_separator(seed: &[Occurrence], agrees: &[bool], side: Side) -> bool {
    let places: Vec<usize> = (0..seed.len()).collect();
    places.chunk_by(|&a, &b| seed[a].line == seed[b].line).any(|line| match (side, line) {
        (Side::Left, &[outer, inner, ..]) => agrees[inner] && !agrees[outer],
        (Side::Right, &[.., inner, outer]) => {
            agrees[inner] && !agrees[outer] && seed[outer].tokens.len() < MOST_TOKENS
        }
        _ => false,
    })
}
