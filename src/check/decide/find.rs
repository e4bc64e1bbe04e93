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

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::roles::{Clues, Wording};
use crate::check::error::Fault;
use crate::check::phrase::{
    Tone, are_towers, ends_prompt, gives_direction, is_article, label, tone,
};
use crate::check::token::{Kind, MOST_TOKENS, Token};
use crate::check::words::{Role, Word};
use crate::core::Peg;

/// These bound the work on a text that is no list.
const LONGEST_SEED: usize = 24;
const MOST_TRIES: usize = 64;
const MOST_NUMBERS_IN_A_MOVE: usize = 6;

pub type Line<'a> = Vec<Token<'a>>;

/// Two pegs in a line, and the tokens that have been grown around them.
#[derive(Clone)]
struct Occurrence<'a> {
    line: usize,
    tokens: &'a [Token<'a>],
    pegs: [usize; 2],
    grown: Range<usize>,
    /// How far it may grow: up to the next occurrence, a picture of the towers, or the line's end.
    room: Range<usize>,
}

#[derive(Clone, Copy)]
enum Side {
    Left,
    Right,
}

/// The wordings of `lines`, and why any that repeats two pegs cannot be read as a move.
pub fn wordings(lines: &[Line], clues: &Clues) -> Vec<Result<Wording, Fault>> {
    let mut is_taken = vec![false; lines.len()];
    let (mut found, mut tries) = (Vec::new(), 0..MOST_TRIES);
    for mut seed in seeds(lines, clues) {
        loop {
            seed.retain(|occurrence| !is_taken[occurrence.line]);
            if seed.is_empty() || tries.next().is_none() {
                break;
            }
            let grown = grow(seed.clone(), clues.settings.disks);
            seed.retain(|old| grown.binary_search_by_key(&old.line, |new| new.line).is_err());
            let rows: Vec<_> =
                grown.iter().map(|it| (it.line, &it.tokens[it.grown.clone()])).collect();
            let pegs = grown[0].pegs.map(|at| at - grown[0].grown.start);
            let wording =
                Wording::of(&rows, pegs, clues).and_then(|wording| explaining(wording, &grown));
            if wording.is_ok() {
                for occurrence in &grown {
                    is_taken[occurrence.line] = true;
                }
            }
            found.push(wording);
        }
    }
    found
}

/// The occurrences of each seed, best seed first.
fn seeds<'a>(lines: &'a [Line], clues: &Clues) -> Vec<Vec<Occurrence<'a>>> {
    let mut seeds: FxHashMap<_, Vec<Occurrence>> = FxHashMap::default();
    for (line, tokens) in lines.iter().enumerate() {
        let places: Vec<usize> =
            (0..tokens.len()).filter(|&at| may_be_peg(tokens, at, clues)).collect();
        for (index, &first) in places.iter().enumerate() {
            // One place may be skipped: the disk of `1->3->2`, or the "a" of "de A a B".
            let skips = places
                .get(index + 1)
                .is_some_and(|&at| may_be_skipped(&tokens[at], &tokens[first]));
            for next in (index + 1..places.len()).take(1 + usize::from(skips)) {
                let second = places[next];
                let between = tokens[first + 1..second].iter().take(LONGEST_SEED + 1);
                let run: Vec<_> = between.map(Token::likeness).collect();
                // In `1 1 2`, only what comes after them tells the two pairs apart.
                let following = match tokens.get(second + 1) {
                    Some(next) if places.len() > MOST_NUMBERS_IN_A_MOVE => next.likeness(),
                    _ => (places.len() - next).to_string().into(),
                };
                let by_place = clues.alphabet.has_numbers().then_some(Some(following));
                for place in
                    by_place.into_iter().chain([None]).filter(|_| run.len() <= LONGEST_SEED)
                {
                    let seed = seeds.entry((run.clone(), place)).or_default();
                    if seed.last().is_none_or(|last| last.line < line || last.pegs[1] < first) {
                        let (grown, room) = (first..second + 1, 0..tokens.len());
                        seed.push(Occurrence { line, tokens, pegs: [first, second], grown, room });
                    }
                }
            }
        }
    }
    let mut seeds: Vec<_> = seeds.into_values().collect();
    seeds.retain(|seed| seed.iter().any(Occurrence::is_a_move) || !clues.alphabet.has_numbers());
    seeds.sort_by_cached_key(|seed| Reverse(merit(seed)));
    seeds
}

/// Where pegs have numbers, any number may be a peg gone wrong, unless it is called something else.
fn may_be_peg(tokens: &[Token], at: usize, clues: &Clues) -> bool {
    if tokens[at].is_number() {
        clues.alphabet.has_numbers() && !matches!(label(tokens, at), Some(Role::Step | Role::Disk))
    } else {
        tokens[at].peg.is_some()
    }
}

fn may_be_skipped(token: &Token, peg: &Token) -> bool {
    token.is_number()
        || is_lower_case_beside(token, peg)
        || (token.text != "A" && !token.is(Word::Unknown))
}

fn is_lower_case_beside(token: &Token, peg: &Token) -> bool {
    token.text.starts_with(char::is_lowercase) && !peg.text.starts_with(char::is_lowercase)
}

/// A seed is better if it gives a direction and is nearly always a move, then if it has more moves,
/// and then if it has more labels. Without those the order is step, disk, from, to.
fn merit(seed: &[Occurrence]) -> impl Ord + use<> {
    let moves = seed.iter().filter(|occurrence| occurrence.is_a_move()).count();
    let misses = seed.len() - moves;
    let Occurrence { tokens, pegs: [first, second], line, .. } = seed[0];
    let is_directed = tokens[first + 1..second].iter().any(gives_direction) && 8 * misses <= moves;
    let labels = [first, second].iter().filter(|&&at| label(tokens, at).is_some()).count();
    (is_directed, moves.saturating_sub(misses), labels, first, Reverse((second, line)), seed.len())
}

/// The occurrences that agree with the most others, grown as far as they do.
fn grow(mut seed: Vec<Occurrence>, disks: usize) -> Vec<Occurrence> {
    for at in 0..seed.len() {
        let Occurrence { line, tokens, pegs: [first, second], .. } = seed[at];
        let before =
            seed[..at].last().filter(|last| last.line == line).map(|last| last.pegs[1] + 1);
        seed[at].room = before.unwrap_or_else(|| towers_length(tokens[..first].iter(), disks))
            ..tokens.len() - towers_length(tokens[second + 1..].iter().rev(), disks);
    }
    while grow_once(&mut seed, Side::Left) {}
    for at in 1..seed.len() {
        if seed[at - 1].line == seed[at].line {
            seed[at - 1].room.end = seed[at].grown.start;
        }
    }
    while grow_once(&mut seed, Side::Right) {}
    // "Aim: A -> C" ends as the moves do, but is not one of them.
    if !seed.iter().all(Occurrence::may_be_the_aim) {
        seed.retain(|occurrence| !occurrence.may_be_the_aim());
    }
    seed
}

/// How many of `tokens`, which begin at one end of a line, are a picture of the towers.
fn towers_length<'a>(tokens: impl Iterator<Item = &'a Token<'a>>, disks: usize) -> usize {
    let mut numbers = 0;
    let in_picture = |token: &&Token| {
        let is_before_last_disk = numbers < disks;
        numbers += usize::from(token.is_number());
        is_before_last_disk
            || token.kind == Kind::Mark
            || (token.peg.is_some() && !token.is_number())
    };
    let picture: Line = tokens.take_while(in_picture).copied().collect();
    if are_towers(&picture, disks) { picture.len() } else { 0 }
}

/// Takes the token that most occurrences have next, and drops the others. Returns whether it did.
fn grow_once(seed: &mut Vec<Occurrence>, side: Side) -> bool {
    let next: Vec<_> =
        seed.iter().map(|it| it.next(side).map(|at| it.tokens[at].likeness())).collect();
    let mut sorted: Vec<_> = next.iter().collect();
    sorted.sort_unstable();
    // What more than half have is in the middle.
    let commonest = sorted[sorted.len() / 2];
    let agrees: Vec<bool> = next.iter().map(|likeness| likeness == commonest).collect();
    let agreeing: Vec<&Occurrence> =
        seed.iter().zip(&agrees).filter(|it| *it.1).map(|it| it.0).collect();
    let Some(at) = agreeing[0].next(side).filter(|_| 2 * agreeing.len() > seed.len()) else {
        return false;
    };
    let Occurrence { tokens, pegs, .. } = *agreeing[0];
    let is_another_peg = tokens[at].peg.is_some()
        && !tokens[at].is_number()
        && !is_article(tokens, at)
        && !is_lower_case_beside(&tokens[at], &tokens[pegs[0]])
        && (4 * agreeing.len() <= 3 * seed.len() || !varies(seed));
    let is_prompt = matches!(side, Side::Left) && agreeing.len() == 1 && ends_prompt(tokens, at);
    if is_another_peg
        || is_prompt
        || tokens[at].kind == Kind::Signed
        || is_a_separator(seed, &agrees, side)
    {
        return false;
    }
    let mut agrees = agrees.into_iter();
    seed.retain(|_| agrees.next() == Some(true));
    for occurrence in seed {
        match side {
            Side::Left => occurrence.grown.start -= 1,
            Side::Right => occurrence.grown.end += 1,
        }
    }
    true
}

/// Whether the next token only parts the moves of a line, so that the outermost move lacks it.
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

fn varies(seed: &[Occurrence]) -> bool {
    seed.iter().any(|occurrence| occurrence.values() != seed[0].values())
}

/// `wording`, unless its moves are made up from lines that say something else. With no label or arrow
/// to go by, it must take all the values of most of its lines.
fn explaining(mut wording: Wording, seed: &[Occurrence]) -> Result<Wording, Fault> {
    let mut unexplained = seed.iter().enumerate().filter(|&(at, it)| {
        let is_first = at == 0 || seed[at - 1].line != it.line;
        let before = it.lead();
        let prompt = (0..before.len()).rfind(|&at| ends_prompt(before, at)).unwrap_or(0);
        (is_first && before[prompt..].iter().any(Token::is_value))
            || it.tokens[it.grown.end..it.room.end].iter().any(Token::is_value)
    });
    if !wording.is_directed && unexplained.nth(seed.len() / 2).is_some() {
        return Err(Fault::NotTwoPegs);
    }
    let with_lead = seed.iter().filter(|it| it.lead().iter().any(|token| token.word().is_some()));
    wording.is_tidy = 2 * with_lead.count() < seed.len();
    Ok(wording)
}

impl Occurrence<'_> {
    fn values(&self) -> [Option<Peg>; 2] {
        self.pegs.map(|at| self.tokens[at].peg)
    }

    fn lead(&self) -> &[Token<'_>] {
        &self.tokens[self.room.start..self.grown.start]
    }

    fn may_be_the_aim(&self) -> bool {
        tone(self.lead()) < Tone::Plain && !self.values().contains(&Some(Peg::B))
    }

    fn is_a_move(&self) -> bool {
        matches!(self.values(), [Some(from), Some(to)] if from != to)
    }

    fn next(&self, side: Side) -> Option<usize> {
        let at = match side {
            Side::Left => self.grown.start.checked_sub(1)?,
            Side::Right => self.grown.end,
        };
        self.room.contains(&at).then_some(at)
    }
}
