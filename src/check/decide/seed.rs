//! A *seed* is the run of tokens between two pegs, such as the `to` of `A to B`.

use std::borrow::Cow;
use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::occurrence::{Line, Occurrence, is_lower_case_beside};
use crate::check::tokens::{Alphabet, Role, Token, Word, gives_direction, label};

/// In tokens. It bounds the work on a text that is no list.
const LONGEST_SEED: usize = 24;
/// A line with more numbers than this has several moves.
const MOST_NUMBERS_IN_A_MOVE: usize = 6;
/// A seed is nearly always a move if it is one this many times as often as not.
const MOVES_FOR_A_MISS: usize = 8;

/// Two tokens that may be a move's pegs.
struct Pair {
    pegs: [usize; 2],
    /// How many possible pegs the line has from the second on.
    places_left: usize,
}

/// How good a seed is. An earlier field outranks all later ones.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// It has an arrow or a "to", and is nearly always a move.
    is_directed: bool,
    moves_less_misses: usize,
    labelled_pegs: usize,
    /// With no labels the order is step, disk, from, to. So the pegs are late, and close together.
    first_peg: usize,
    second_peg: Reverse<usize>,
    first_line: Reverse<usize>,
    occurrences: usize,
}

/// The occurrences of each seed, best seed first.
pub fn seeds<'a>(lines: &'a [Line], alphabet: &Alphabet) -> Vec<Vec<Occurrence<'a>>> {
    let mut seeds: FxHashMap<_, Vec<Occurrence>> = FxHashMap::default();
    let has_numbers = alphabet.has_numbers();
    for (line, tokens) in lines.iter().enumerate() {
        let places = places_of_pegs(tokens, has_numbers);
        for pair in pairs(tokens, &places) {
            let [first, second] = pair.pegs;
            let run: Vec<_> = tokens[first + 1..second].iter().map(Token::likeness).collect();
            let mut add_to = |place: Option<Cow<'a, str>>| {
                let seed = seeds.entry((run.clone(), place)).or_default();
                let overlaps = seed.last().is_some_and(|it| it.line == line && it.pegs[1] >= first);
                if !overlaps {
                    seed.push(Occurrence::new(line, tokens, pair.pegs));
                }
            };
            if has_numbers {
                add_to(Some(place_in_move(tokens, &pair, places.len())));
            }
            add_to(None);
        }
    }
    let mut seeds: Vec<_> = seeds.into_values().collect();
    seeds.retain(|seed| seed.iter().any(Occurrence::is_a_move) || !has_numbers);
    seeds.sort_by_cached_key(|seed| Reverse(merit(seed)));
    seeds
}

/// In `1 1 2`, only what comes after them tells the two pairs apart.
fn place_in_move<'a>(tokens: &[Token<'a>], pair: &Pair, numbers: usize) -> Cow<'a, str> {
    match tokens.get(pair.pegs[1] + 1) {
        Some(next) if numbers > MOST_NUMBERS_IN_A_MOVE => next.likeness(),
        _ => pair.places_left.to_string().into(),
    }
}

/// Where pegs have numbers, any number may be a peg gone wrong, unless it is called something else.
fn places_of_pegs(tokens: &[Token], has_numbers: bool) -> Vec<usize> {
    let is_free = |at| !matches!(label(tokens, at), Some(Role::Step | Role::Disk));
    let may_be_peg = |at: usize| has_numbers && tokens[at].is_number() && is_free(at);
    (0..tokens.len()).filter(|&at| tokens[at].is_named_peg() || may_be_peg(at)).collect()
}

/// Each of the `places` with the next, and with the one after that if the next may be skipped.
fn pairs(tokens: &[Token], places: &[usize]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    for next in 1..places.len() {
        let (first, places_left) = (places[next - 1], places.len() - next);
        pairs.push(Pair { pegs: [first, places[next]], places_left });
        if places_left > 1 && may_be_skipped(&tokens[places[next]], &tokens[first]) {
            pairs.push(Pair { pegs: [first, places[next + 1]], places_left: places_left - 1 });
        }
    }
    pairs.retain(|pair| pair.pegs[1] - pair.pegs[0] <= LONGEST_SEED + 1);
    pairs
}

/// The disk of `1->3->2`, or the "a" of "de A a B".
fn may_be_skipped(token: &Token, peg: &Token) -> bool {
    is_lower_case_beside(token, peg) || (token.text != "A" && !token.is(Word::Unknown))
}

fn merit(seed: &[Occurrence]) -> Merit {
    let moves = seed.iter().filter(|occurrence| occurrence.is_a_move()).count();
    let misses = seed.len() - moves;
    let Occurrence { tokens, pegs: [first, second], line, .. } = seed[0];
    let has_direction = tokens[first + 1..second].iter().any(gives_direction);
    Merit {
        is_directed: has_direction && moves >= MOVES_FOR_A_MISS * misses,
        moves_less_misses: moves.saturating_sub(misses),
        labelled_pegs: [first, second].iter().filter(|&&at| label(tokens, at).is_some()).count(),
        first_peg: first,
        second_peg: Reverse(second),
        first_line: Reverse(line),
        occurrences: seed.len(),
    }
}
