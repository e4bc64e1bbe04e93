//! Finding the moves in a sample: they are the records whose shape repeats best.
//!
//! A record's *shape* is its text with the numbers and the pegs blanked. `1: A -> B` and `2: B -> C`
//! have one shape, with three columns. In a solution two of the columns hold two different pegs in
//! every row, and nearly always change sides from one row to the next.

use std::collections::BTreeMap;

use crate::check::text::{Alphabet, Direction, Phrase, Record, Word};
use crate::core::{Hop, Peg};
use crate::listing::lower_case;

/// A shape with more columns that could be pegs is a drawing, or several moves.
const MOST_PEG_COLUMNS: usize = 8;

pub struct Row<'a> {
    pub record: &'a Record<'a>,
    /// Its place among the rows.
    pub index: usize,
    pub phrase: Phrase<'a>,
}

/// The rows of one shape, and the two of its columns that may be the pegs of a move.
pub struct Candidate<'a> {
    pub score: Score,
    pub rows: Vec<&'a Row<'a>>,
    pub columns: [usize; 2],
}

/// The greater is more like a list of moves. The fields are compared in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub points: usize,
    /// The rows that go between neighbours. A title such as `From A to C` does not.
    hops: usize,
}

/// The shape that is most like a list of moves, under one alphabet.
#[derive(Default)]
pub struct BestShape<'a> {
    pub candidate: Option<Candidate<'a>>,
    /// How many rows hold both hops of a disk. They are never the form, but are read beside it.
    pub double_rows: usize,
}

impl<'a> BestShape<'a> {
    pub fn new(rows: &'a [Row<'a>], alphabet: &Alphabet) -> Self {
        let mut best = Self::default();
        for rows in by_shape(rows, alphabet) {
            let doubles = rows.iter().filter(|row| both_hops(&row.phrase, alphabet).is_some());
            // Half the rows of a list with a spare peg look so too: `A to B via C`.
            if is_nearly_all(doubles.count(), rows.len()) {
                best.double_rows += rows.len();
            } else if let Some(candidate) = best_columns(rows, alphabet) {
                // On a tie a row beats the title above it, but the first of two lists stays.
                let rank = (candidate.score, candidate.rows.len() == 1);
                if best.candidate.as_ref().is_none_or(|it| rank > (it.score, false)) {
                    best.candidate = Some(candidate);
                }
            }
        }
        best
    }

    pub fn score(&self) -> Score {
        // Alone, such a row may as well be two moves that a finer cut will find.
        let Some(Candidate { score, .. }) = self.candidate else {
            return Score { points: self.double_rows, hops: self.double_rows };
        };
        // Two rows of a solution would have three points.
        Score { points: score.points + 3 * self.double_rows, ..score }
    }
}

/// Four in five, so that a fault, a title or a second list does not hide what the rest have in common.
pub fn is_nearly_all(part: usize, whole: usize) -> bool {
    5 * part >= 4 * whole
}

/// The two ends, if `row` takes a disk from one to the other: `A to B and then to C`. A row that
/// only names the three pegs has no arrow, no `to` and no number.
pub fn both_hops(row: &Phrase, alphabet: &Alphabet) -> Option<[Peg; 2]> {
    let pegs = row.pegs(alphabet);
    // Numbered pegs may have the disk's number before them.
    let skipped = if alphabet.is_numbers() { pegs.len().saturating_sub(3) } else { 0 };
    let (first, middle, last) = match pegs[skipped..] {
        [first, middle, last] => (first, middle, last),
        [first, middle, again, last] if again.peg == middle.peg => (first, middle, last),
        _ => return None,
    };
    let is_told = match row.direction(first.index, middle.index) {
        Direction::Forwards => true,
        Direction::Backwards => false,
        Direction::Untold => row.tokens[..first.index].iter().any(|token| token.is_number),
    };
    let crosses = middle.peg == Peg::B && first.peg != Peg::B && last.peg == first.peg.mirrored();
    (is_told && crosses && !row.has(Word::Via)).then_some([first.peg, last.peg])
}

fn by_shape<'a>(rows: &'a [Row<'a>], alphabet: &Alphabet) -> Vec<Vec<&'a Row<'a>>> {
    let mut groups: BTreeMap<String, Vec<&Row>> = BTreeMap::new();
    for row in rows {
        let pegs = row.phrase.tokens.iter().filter(|token| alphabet.peg(token.text).is_some());
        if pegs.count() >= 2 {
            groups.entry(shape(&row.phrase, alphabet)).or_default().push(row);
        }
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|rows| rows[0].index);
    groups
}

/// Each token with the marks before it, and then a space.
pub fn shape(row: &Phrase, alphabet: &Alphabet) -> String {
    let mut shape = String::new();
    for (index, token) in row.tokens.iter().enumerate() {
        if index > 0 {
            shape.extend(row.marks_before(index).split_whitespace());
        }
        if token.is_number {
            shape.push('0');
        } else if alphabet.peg(token.text).is_some() {
            shape.push('P');
        } else {
            shape.extend(lower_case(token.text));
        }
        shape.push(' ');
    }
    shape
}

/// On a tie the later columns win, since a step or a disk usually comes first.
fn best_columns<'a>(rows: Vec<&'a Row<'a>>, alphabet: &Alphabet) -> Option<Candidate<'a>> {
    let first = &rows[0].phrase;
    let may_be_pegs = |&column: &usize| {
        let token = first.tokens[column];
        (token.is_number && alphabet.is_numbers()) || alphabet.peg(token.text).is_some()
    };
    let columns: Vec<usize> = (0..first.tokens.len()).filter(may_be_pegs).collect();
    if columns.len() > MOST_PEG_COLUMNS {
        return None;
    }
    let mut pairs = Vec::new();
    for (index, &left) in columns.iter().enumerate() {
        pairs.extend(columns[index + 1..].iter().map(|&right| [left, right]));
    }
    let scored = pairs.into_iter().map(|pair| (score(&ways(&rows, pair, alphabet)), pair));
    let (score, columns) = scored.max().filter(|(score, _)| score.points > 0)?;
    Some(Candidate { score, rows, columns })
}

/// The two different pegs in these columns, for each row that has such.
pub fn ways(rows: &[&Row], columns: [usize; 2], alphabet: &Alphabet) -> Vec<[Peg; 2]> {
    let way = |row: &&Row| {
        let [from, to] = columns.map(|column| alphabet.peg(row.phrase.tokens[column].text));
        (from != to).then_some([from?, to?])
    };
    rows.iter().filter_map(way).collect()
}

/// A point for each row that differs from the last, and one more when it changes sides.
fn score(ways: &[[Peg; 2]]) -> Score {
    let is_a_hop = |[from, to]: [Peg; 2]| Hop::between(from, to).is_some();
    let hops = ways.iter().filter(|&&way| is_a_hop(way)).count();
    let mut points = usize::from(!ways.is_empty());
    // With no hop at all these are the recursion's calls, however many they are.
    if hops > 0 {
        for (&last, &way) in ways.iter().zip(&ways[1..]) {
            let changes_sides = last.contains(&Peg::A) != way.contains(&Peg::A);
            points += usize::from(last != way);
            points += usize::from(changes_sides && is_a_hop(last) && is_a_hop(way));
        }
    }
    Score { points, hops }
}

/// Three words that take turns in two columns, in the order in which they first appear.
pub fn unknown_names<'a>(rows: &[Row<'a>]) -> Option<[&'a str; 3]> {
    let mut by_length: BTreeMap<usize, Vec<&Phrase>> = BTreeMap::new();
    for Row { phrase, .. } in rows {
        by_length.entry(phrase.tokens.len()).or_default().push(phrase);
    }
    let rows = by_length.into_values().max_by_key(Vec::len)?;
    // A title may have as many words as a move. So a column varies unless a word fills two thirds.
    let varies = |&column: &usize| {
        let middle = rows[rows.len() / 2].tokens[column];
        let same = rows.iter().filter(|row| row.tokens[column].text == middle.text);
        !middle.is_number && 3 * same.count() < 2 * rows.len()
    };
    let columns: Vec<usize> = (0..rows[0].tokens.len()).filter(varies).collect();
    let mut names = Vec::new();
    for row in rows {
        for word in columns.iter().map(|&column| row.tokens[column].text) {
            if names.len() <= 3 && !names.contains(&word) {
                names.push(word);
            }
        }
    }
    if columns.len() < 2 { None } else { names.try_into().ok() }
}
