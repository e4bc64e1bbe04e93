//! The first records of a list, which are held until they have shown how it is written.

use std::sync::Arc;

use super::opening::Opening;
use crate::check::cut::{Record, RecordKind};
use crate::check::decide::Style;
use crate::check::problems::{Fault, MOST_TITLES};
use crate::check::rules::{Line, Place, has_move, why_no_moves};
use crate::check::settings::Settings;
use crate::check::tokens::vocabulary::{KEYS_OF_MOVES, KEYWORDS};

/// The sample has room for the most titles that a list may have, and then enough moves.
const MOST_RECORDS: usize = MOST_TITLES + 64;
const MOST_BYTES: usize = 256 << 10;
/// One move is more likely an example, or a picture of the pegs, than a list.
pub const FEWEST_MOVES: usize = 2;

#[derive(Debug, Default)]
pub struct Sample {
    pub held: Vec<Record>,
    /// Comments are not counted.
    records: usize,
    bytes: usize,
}

/// What a sample showed.
#[derive(Debug)]
pub struct Decision {
    pub style: Style,
    pub opening: Opening,
    /// Whether there was anything to find a style in.
    pub has_text: bool,
    /// Counted only for a lenient reader, which has to choose among lists.
    pub share: Share,
    /// What is wrong with the text, should it have no move.
    pub without_moves: Fault,
    /// In a JSON document, the key that the moves stand under.
    key: Option<Arc<str>>,
}

/// How many records of a sample are moves or their header, and how many are not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Share {
    pub moves: usize,
    pub others: usize,
}

impl Share {
    /// More than a third of a list's records are moves.
    pub fn is_a_list(self) -> bool {
        self.moves >= FEWEST_MOVES && 2 * self.moves > self.others
    }
}

impl Sample {
    /// Of several comments in a row only the first is held, so that any number may come.
    pub fn needs(&self, record: &Record, settings: &Settings) -> bool {
        !is_comment(record, settings)
            || self.held.last().is_some_and(|it| !is_comment(it, settings))
    }

    pub fn hold(&mut self, record: Record, settings: &Settings) {
        if !is_comment(&record, settings) {
            self.records += 1;
            self.bytes += record.text.len();
        }
        self.held.push(record);
    }

    pub fn is_full(&self) -> bool {
        self.records == MOST_RECORDS || self.bytes > MOST_BYTES
    }

    pub fn decide(&self, settings: &Settings) -> Decision {
        let key = key_of_moves(&self.held);
        let may_be_move = |record: &&Record| {
            record.kind == RecordKind::Text
                && is_under_key(record, key.as_ref())
                && !is_comment(record, settings)
        };
        let records: Vec<&Record> = self.held.iter().filter(may_be_move).collect();
        let lines: Vec<&str> = records.iter().map(|record| record.reading()).collect();
        let style = Style::of(&lines, settings);
        let moves = if settings.lenient { self.count_moves(&records, &style, settings) } else { 0 };
        let middle_line = lines.get(lines.len() / 2).unwrap_or(&"");
        Decision {
            has_text: !lines.is_empty(),
            share: Share { moves, others: self.records.saturating_sub(moves) },
            without_moves: why_no_moves(middle_line, &style, settings),
            opening: Opening::of(&records, &style, settings),
            style,
            key,
        }
    }

    /// In a program's source, `move(a, b)` is a call, and only what is in brackets counts.
    fn count_moves(&self, records: &[&Record], style: &Style, settings: &Settings) -> usize {
        let is_code = records.iter().any(|record| is_source_code(record.reading()));
        let listed = records.iter().filter(|record| !is_code || record.key.is_some());
        let place = Place { moves_before: 1, ..Place::default() };
        let moves = listed.filter(|record| has_move(&Line::new(record, style, settings, place)));
        let headers = self.held.iter().filter(|record| record.kind == RecordKind::Header);
        moves.count() + headers.count()
    }
}

impl Decision {
    pub fn is_among_moves(&self, record: &Record) -> bool {
        is_under_key(record, self.key.as_ref())
    }
}

/// A template may look like a comment.
fn is_comment(record: &Record, settings: &Settings) -> bool {
    settings.template.is_none() && record.is_comment()
}

fn is_source_code(line: &str) -> bool {
    let mut words = line.trim_start().split([' ', ';', '(']);
    words.next().is_some_and(|first| KEYWORDS.words().any(|keyword| keyword == first))
}

fn is_under_key(record: &Record, key_of_moves: Option<&Arc<str>>) -> bool {
    record.key.as_ref().is_none_or(|key| KEYS_OF_MOVES.has(key) || Some(key) == key_of_moves)
}

/// A usual key, or else the one with the most objects that name both pegs, or with the most records.
fn key_of_moves(sample: &[Record]) -> Option<Arc<str>> {
    #[derive(PartialEq, Eq, PartialOrd, Ord)]
    struct Merit {
        is_usual: bool,
        objects: usize,
        records: usize,
    }
    let mut keyed: Vec<&Record> = sample.iter().filter(|record| record.key.is_some()).collect();
    keyed.sort_by_key(|record| &record.key);
    let best = keyed.chunk_by(|a, b| a.key == b.key).max_by_key(|records| Merit {
        is_usual: records[0].key.as_deref().is_some_and(|key| KEYS_OF_MOVES.has(key)),
        objects: records.iter().filter(|record| record.fields.is_some()).count(),
        records: records.len(),
    });
    best?[0].key.clone()
}
