//! The second stage: a sample from the start of the list shows, once, how the list is written.
//!
//! A program prints every move from one format string, so what is the same in each move is wording, and
//! what varies is pegs and numbers. No choice here asks which reading would give the better verdict.

mod pegs;
mod shape;
mod template;

use std::sync::Arc;

pub use pegs::{Origin, given};
use rustc_hash::FxHashMap;
use shape::counts_up;
pub use shape::{Claim, Disk, Shape, Wording};
pub use template::GivenShape;

use super::cut::{Alphabet, Kind, Record, Token};
use super::error::Fault;
use super::words::{Role, Word};
use crate::core::Peg;
use crate::text::PegNames;

/// How many phrases of one line go into the sample.
const PHRASES_A_LINE: usize = 64;

/// How a list is written.
#[derive(Clone, Debug, Default)]
pub struct Style {
    pub alphabet: Alphabet,
    pub origin: Origin,
    /// The roles in each shape of the sample. A shape that only echoes the moves has none.
    pub shapes: FxHashMap<String, Result<Shape, Fault>>,
    /// The shape that is most surely a move's.
    pub main: Option<(String, Shape)>,
    pub lone_is_step: bool,
    /// Numbered pegs that could count from 0 or from 1.
    pub is_ambiguous: bool,
    /// How many phrases the sample has.
    pub phrases: usize,
}

pub fn shape_of(tokens: &[Token]) -> String {
    tokens.iter().map(|token| &*token.blanked).collect::<Vec<_>>().join(" ")
}

/// The key under which a JSON document has its moves. What stands under other keys is not read.
pub fn key_of_moves(sample: &[Record]) -> Option<Arc<str>> {
    let mut keys: Vec<&Arc<str>> = sample.iter().filter_map(|record| record.key.as_ref()).collect();
    keys.sort();
    keys.dedup();
    let evidence = |key: &&Arc<str>| {
        let records = sample.iter().filter(|record| record.key.as_ref() == Some(key));
        let with_fields = records.clone().filter(|record| !record.fields.is_empty()).count();
        let name = key.to_lowercase();
        (["moves", "steps", "solution"].contains(&&*name), with_fields, records.count())
    };
    keys.into_iter().max_by_key(evidence).cloned()
}

impl Style {
    pub fn of(sample: &[&Record], names: Option<&PegNames>, disks: usize) -> Self {
        let mut styles = Vec::new();
        for pegs in pegs::candidates(sample, names) {
            let style = Self::with(pegs, sample, disks);
            // Nothing else could fit much better.
            if matches!(style.fit(), (true, varying, _) if 20 * varying > 19 * style.phrases) {
                return style;
            }
            styles.push(style);
        }
        styles.sort_by_key(|style| std::cmp::Reverse(style.fit()));
        let is_tie =
            styles[0].origin == Origin::NumbersFrom(0) && styles[0].fit() == styles[1].fit();
        // Custom settles it: `peg 1` is the first peg, and in `[1, 1, 2]` the first is 0.
        let main = styles[0].main.as_ref().map_or("", |(main, _)| main);
        let says_peg = main.split(' ').any(|word| Word::of(word) == Word::PegNoun);
        let is_triple = main.ends_with("[ {number} {number} {number}");
        let style = styles.swap_remove(usize::from(is_tie && says_peg));
        Self { is_ambiguous: is_tie && !says_peg && !is_triple, ..style }
    }

    /// The same style, with the pegs placed so that `first` goes `from` one `to` the other.
    pub fn placed(
        self,
        first: Claim,
        [from, to]: [Peg; 2],
        sample: &[&Record],
        disks: usize,
    ) -> Self {
        let third = Peg::ALL.into_iter().find(|peg| ![from, to].contains(peg)).unwrap_or(to);
        let mut alphabet = self.alphabet;
        for (_, peg) in &mut alphabet.names {
            let places = [(first.from, from), (first.to, to)];
            *peg = places.iter().find(|(was, _)| was == peg).map_or(third, |&(_, is)| is);
        }
        Self::with((alphabet, self.origin), sample, disks)
    }

    /// The names of the pegs, from left to right.
    pub fn peg_names(&self) -> String {
        let name = |peg| self.alphabet.names.iter().find(|name| name.1 == peg).map(|name| &*name.0);
        crate::quote::excerpt(&Peg::ALL.map(|peg| name(peg).unwrap_or_default()).join("/"))
    }

    /// How much of the sample reads as moves. Pegs that vary count for more than any others, and
    /// names for more than numbers, which are everywhere.
    pub fn fit(&self) -> (bool, usize, usize) {
        let shapes = self.shapes.values().flatten();
        let varying = shapes.clone().filter(|shape| shape.varies).map(|shape| shape.moves).sum();
        let is_plain = shapes
            .clone()
            .any(|shape| shape.wording >= Wording::Directed && shape.moves > shape.jumps + 1);
        let sure = shapes.filter(|shape| shape.varies || shape.wording >= Wording::Foreign);
        let is_named = !matches!(self.origin, Origin::NumbersFrom(_));
        (is_named && (varying > 0 || is_plain), varying, sure.map(|shape| shape.moves).sum())
    }

    fn with((alphabet, origin): (Alphabet, Origin), sample: &[&Record], disks: usize) -> Self {
        let phrases =
            sample.iter().flat_map(|record| record.phrases(&alphabet).take(PHRASES_A_LINE));
        let phrases: Vec<Vec<Token>> = phrases.collect();
        let mut rows: Vec<(String, &[Token])> =
            phrases.iter().map(|row| (shape_of(row), &row[..])).collect();
        drop_prompt(&mut rows, disks);
        let mut groups: FxHashMap<&str, Vec<&[Token]>> = FxHashMap::default();
        for (shape, row) in &rows {
            groups.entry(shape).or_default().push(row);
        }
        let roles = groups.iter().map(|(&shape, rows)| (shape.to_string(), Shape::of(rows, disks)));
        let mut shapes: FxHashMap<_, _> = roles.collect();

        let moves =
            rows.iter().filter_map(|(key, row)| Some((key, *row, shapes[key].clone().ok()?)));
        let moves: Vec<_> = moves.collect();
        let is_sure = |shape: &Shape| {
            let has_support = shape.moves > 1 || matches!(shape.disk, Disk::Labelled(_));
            shape.varies
                || shape.wording > Wording::Foreign
                || (shape.wording == Wording::Foreign && has_support)
        };
        let main = moves.iter().filter(|(.., shape)| is_sure(shape)).max_by_key(|(.., shape)| {
            (
                shape.varies && shape.jumps < shape.moves,
                shape.jumps < shape.moves,
                &shape.wording,
                shape.moves,
            )
        });
        let main = main.map(|(key, _, shape)| ((*key).clone(), shape.clone()));

        // A line that announces each move is not a second move.
        let mut echoes: FxHashMap<&str, usize> = FxHashMap::default();
        for pair in moves.windows(2) {
            let [a, b] = [&pair[0], &pair[1]]
                .map(|(_, row, shape)| (row[shape.from].peg, row[shape.to].peg));
            let other =
                pair.iter().find(|(key, ..)| Some(*key) != main.as_ref().map(|main| &main.0));
            if let Some((key, ..)) = other.filter(|_| a == b && pair[0].0 != pair[1].0) {
                *echoes.entry(key).or_default() += 1;
            }
        }
        for (key, count) in echoes {
            if count > 1 && count >= groups[key].len() {
                shapes.insert(key.into(), Err(Fault::BetweenMoves));
            }
        }

        let lone = moves.iter().filter_map(|(_, row, shape)| match shape.disk {
            Disk::Lone(at) if shape.wording > Wording::Title || shape.varies => {
                row[at].text.parse().ok()
            }
            _ => None,
        });
        let lone: Vec<u64> = lone.collect();
        // Two numbers are too few to tell by, unless the second can be no disk.
        let is_ours = main
            .as_ref()
            .is_some_and(|(key, _)| key.contains("move {number} from") || key.starts_with('['));
        let lone_is_step = counts_up(&lone) && (lone.len() > 2 || (disks == 1 && !is_ours));
        Self {
            alphabet,
            origin,
            shapes,
            main,
            lone_is_step,
            is_ambiguous: false,
            phrases: rows.len(),
        }
    }
}

/// Where the phrase could begin if all before it were a prompt, nearest the start first.
pub fn after_prompts(tokens: &[Token]) -> impl Iterator<Item = usize> {
    let is_text = |token: &Token| match token.kind {
        Kind::Word(word) => !matches!(word, Word::Label(Role::From | Role::To)),
        kind => kind == Kind::Odd,
    };
    let first_word = tokens.iter().position(is_text).unwrap_or(tokens.len());
    first_word + 1..tokens.len()
}

/// Whether the phrase asks something, or introduces something, just before `start`.
pub fn ends_prompt(tokens: &[Token], start: usize) -> bool {
    let last = &tokens[start - 1];
    ["?", "？"].contains(&last.text)
        || (last.kind != Kind::Number && last.after.starts_with([':', '：']))
}

/// A prompt leaves no newline behind, so the first move is the end of a longer line.
fn drop_prompt(rows: &mut [(String, &[Token])], disks: usize) {
    let is_move = |row: &[Token]| Shape::of(&[row], disks).is_ok_and(|shape| shape.moves == 1);
    let first = (1..rows.len()).find(|&at| {
        let ((earlier, row), (later, next)) = (&rows[at - 1], &rows[at]);
        let start = row.len().saturating_sub(next.len());
        let pegs = next.iter().filter(|token| token.peg.is_some()).count();
        earlier.ends_with(&format!(" {later}"))
            && pegs >= 2
            && after_prompts(row).any(|at| at == start)
    });
    if let Some(at) = first.filter(|&at| rows[..at].iter().all(|(shape, _)| *shape != rows[at].0)) {
        let (row, (shape, next)) = (rows[at - 1].1, rows[at].clone());
        let rest = &row[row.len() - next.len()..];
        // A title may end as a move does, but then it names the two ends.
        if rest.iter().any(|token| token.peg == Some(Peg::B)) || !is_move(rest) {
            rows[at - 1] = (shape, rest);
        }
    }
}
