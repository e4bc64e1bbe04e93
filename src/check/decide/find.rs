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

use rustc_hash::{FxHashMap, FxHashSet};

use super::columns::Clues;
use super::roles::Wording;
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
    let (mut found, mut taken_lines) = (Vec::new(), FxHashSet::default());
    for mut seed in seeds(lines, clues) {
        seed.retain(|occurrence| !taken_lines.contains(&occurrence.line));
        while !seed.is_empty() && found.len() < MOST_TRIES {
            let grown = grow(seed.clone(), clues.settings.disks);
            seed.retain(|old| grown.binary_search_by_key(&old.line, |new| new.line).is_err());
            let rows: Vec<_> = grown.iter().map(Occurrence::row).collect();
            let pegs = grown[0].pegs.map(|at| at - grown[0].grown.start);
            let wording = Wording::of(&rows, pegs, clues).and_then(|it| explaining(it, &grown));
            taken_lines.extend(rows.iter().map(|&(line, _)| line).filter(|_| wording.is_ok()));
            found.push(wording);
        }
    }
    found
}

/// The occurrences of each seed, best seed first.
fn seeds<'a>(lines: &'a [Line], clues: &Clues) -> Vec<Vec<Occurrence<'a>>> {
    let mut seeds: FxHashMap<_, Vec<Occurrence>> = FxHashMap::default();
    let has_numbers = clues.alphabet.has_numbers();
    for (line, tokens) in lines.iter().enumerate() {
        let places = places_of_pegs(tokens, has_numbers);
        for (pegs @ [first, second], later) in pairs(tokens, &places) {
            let run: Vec<_> = tokens[first + 1..second].iter().map(Token::likeness).collect();
            // In `1 1 2`, only what comes after them tells the two pairs apart.
            let following = match tokens.get(second + 1) {
                Some(next) if places.len() > MOST_NUMBERS_IN_A_MOVE => next.likeness(),
                _ => later.to_string().into(),
            };
            for place in has_numbers.then_some(Some(following)).into_iter().chain([None]) {
                let seed = seeds.entry((run.clone(), place)).or_default();
                if seed.last().is_none_or(|last| last.line < line || last.pegs[1] < first) {
                    let (grown, room) = (first..second + 1, 0..tokens.len());
                    seed.push(Occurrence { line, tokens, pegs, grown, room });
                }
            }
        }
    }
    let mut seeds: Vec<_> = seeds.into_values().collect();
    seeds.retain(|seed| seed.iter().any(Occurrence::is_a_move) || !has_numbers);
    seeds.sort_by_cached_key(|seed| Reverse(merit(seed)));
    seeds
}

/// Each two `places` that may be a move's pegs, and how many places are left from the second on.
fn pairs(tokens: &[Token], places: &[usize]) -> Vec<([usize; 2], usize)> {
    let mut pairs = Vec::new();
    for (left, two) in (1..places.len()).rev().zip(places.windows(2)) {
        pairs.push(([two[0], two[1]], left));
        // One place may be skipped: the disk of `1->3->2`, or the "a" of "de A a B".
        if left > 1 && may_be_skipped(&tokens[two[1]], &tokens[two[0]]) {
            pairs.push(([two[0], places[places.len() - left + 1]], left - 1));
        }
    }
    pairs.retain(|([first, second], _)| second - first <= LONGEST_SEED + 1);
    pairs
}

/// Where pegs have numbers, any number may be a peg gone wrong, unless it is called something else.
fn places_of_pegs(tokens: &[Token], has_numbers: bool) -> Vec<usize> {
    let is_free = |at| !matches!(label(tokens, at), Some(Role::Step | Role::Disk));
    let may_be_peg = |at: usize| has_numbers && tokens[at].is_number() && is_free(at);
    (0..tokens.len()).filter(|&at| tokens[at].is_named_peg() || may_be_peg(at)).collect()
}

fn may_be_skipped(token: &Token, peg: &Token) -> bool {
    is_lower_case_beside(token, peg) || (token.text != "A" && !token.is(Word::Unknown))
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
        let before = seed[..at].last().filter(|it| it.line == line).map(|it| it.pegs[1] + 1);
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
        is_before_last_disk || token.kind == Kind::Mark || token.is_named_peg()
    };
    let picture: Line = tokens.take_while(in_picture).copied().collect();
    if are_towers(&picture, disks) { picture.len() } else { 0 }
}

/// Takes the token that most occurrences have next, and drops the others. Returns whether it did.
fn grow_once(seed: &mut Vec<Occurrence>, side: Side) -> bool {
    let next: Vec<_> = seed.iter().map(|it| Some(it.tokens[it.next(side)?].likeness())).collect();
    let mut sorted: Vec<_> = next.iter().collect();
    sorted.sort_unstable();
    // What more than half have is in the middle.
    let agrees: Vec<bool> = next.iter().map(|it| it == sorted[sorted.len() / 2]).collect();
    let agreeing = seed.iter().zip(&agrees).filter(|it| *it.1).map(|it| it.0.clone());
    let mut agreeing: Vec<Occurrence> = agreeing.collect();
    let has_majority = 2 * agreeing.len() > seed.len();
    let Some(at) = agreeing[0].next(side).filter(|_| has_majority) else { return false };
    let Occurrence { tokens, pegs: [peg, _], .. } = agreeing[0];
    let is_fixed_wording = 4 * agreeing.len() > 3 * seed.len() && varies(seed);
    let is_word = is_article(tokens, at) || is_lower_case_beside(&tokens[at], &tokens[peg]);
    let is_another_peg = tokens[at].is_named_peg() && !is_word && !is_fixed_wording;
    let is_prompt = matches!(side, Side::Left) && agreeing.len() == 1 && ends_prompt(tokens, at);
    let is_signed = tokens[at].kind == Kind::Signed;
    if is_another_peg || is_prompt || is_signed || is_a_separator(seed, &agrees, side) {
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
    // Where the pegs are numbers, one too many in a line shifts all its moves.
    let is_numeric = seed[0].tokens[seed[0].pegs[0]].is_number();
    let trials = seed.chunk_by(|a, b| is_numeric && a.line == b.line).count();
    if !wording.is_directed && unexplained.nth(trials / 2).is_some() {
        return Err(Fault::NotTwoPegs);
    }
    let with_lead = seed.iter().filter(|it| it.lead().iter().any(|token| token.word().is_some()));
    wording.is_tidy = 2 * with_lead.count() < seed.len();
    Ok(wording)
}

impl<'a> Occurrence<'a> {
    fn row(&self) -> (usize, &'a [Token<'a>]) {
        (self.line, &self.tokens[self.grown.clone()])
    }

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
