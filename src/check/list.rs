//! One list of moves. Its first records are held until they have shown its style.

use std::sync::Arc;

use super::account::{Finding, Ledger, Leftover};
use super::cut::{Record, RecordKind};
use super::decide::Style;
use super::doubt::Doubt;
use super::error::{Fault, MOST_TITLES, ReadError};
use super::read::{Essence, Reader};
use super::replay::Replay;
use super::settings::Settings;
use super::trace;
use super::verdict::Verdict;
use super::words::is_source_code;
use crate::core::Move;

/// The sample has room for the most titles that a list may have, and then enough moves.
const SAMPLE_RECORDS: usize = MOST_TITLES + 64;
const SAMPLE_BYTES: usize = 256 << 10;
/// One move is more likely an example, or a picture of the pegs, than a list.
pub const FEWEST_MOVES: usize = 2;
/// In a JSON document, what stands under these keys is moves.
const KEYS_OF_MOVES: [&str; 3] = ["moves", "steps", "solution"];

#[derive(Debug)]
pub struct List {
    pub line: u64,
    settings: Settings,
    sample: Sample,
    style: Option<Style>,
    ledger: Ledger,
    error: Option<ReadError>,
    pub trace: Vec<String>,
}

#[derive(Debug, Default)]
struct Sample {
    held: Vec<Record>,
    /// Comments are not counted.
    records: usize,
    bytes: usize,
    /// How many records are moves, or their header.
    moves: usize,
    /// The key that the moves stand under, if it is none of the usual ones.
    key: Option<Arc<str>>,
    /// What is wrong with the text, should it have no move.
    shortcoming: Option<Fault>,
}

/// How many records of a sample are moves, and how many are not.
#[derive(Clone, Copy, Default)]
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

impl List {
    pub fn new(line: u64, settings: &Settings) -> Self {
        let (sample, ledger, settings) =
            (Sample::default(), Ledger::new(settings), settings.clone());
        Self { line, settings, sample, style: None, ledger, error: None, trace: Vec::new() }
    }

    /// Takes the next record, and gives its move if it would be that one move anywhere in the list.
    pub fn take(&mut self, record: Record) -> Option<(Move, Essence)> {
        if self.style.is_some() {
            return if self.has_stopped() { None } else { self.read(&record) };
        }
        let follows_comment = self.sample.held.last().is_some_and(|last| self.is_comment(last));
        if !self.is_comment(&record) {
            self.sample.records += 1;
            self.sample.bytes += record.text.len();
        } else if follows_comment && !self.settings.traced {
            return None;
        }
        self.sample.held.push(record);
        if self.sample.records == SAMPLE_RECORDS || self.sample.bytes > SAMPLE_BYTES {
            self.read_sample();
        }
        None
    }

    pub fn has_stopped(&self) -> bool {
        self.error.is_some() || self.ledger.replay.illegal.is_some()
    }

    /// The replay, if the next move may go straight to it.
    pub fn replay(&mut self) -> Option<&mut Replay> {
        (self.error.is_none() && !self.settings.traced && self.ledger.is_among_moves())
            .then_some(&mut self.ledger.replay)
    }

    pub fn share(&mut self) -> Share {
        self.read_sample();
        let Sample { moves, records, .. } = self.sample;
        Share { moves, others: records.saturating_sub(moves) }
    }

    /// An illegal move above the `error` still comes first.
    pub fn record_error(&mut self, error: ReadError) {
        self.read_sample();
        if !self.has_stopped() {
            self.error = Some(error);
        }
    }

    /// Decides the style, if that is still to do, and reads the sample by it.
    fn read_sample(&mut self) {
        if self.style.is_some() {
            return;
        }
        let sample = std::mem::take(&mut self.sample.held);
        self.decide(&sample);
        for (at, record) in sample.iter().enumerate() {
            let was_legal = !self.has_stopped();
            if self.error.is_none() {
                self.read(record);
            }
            if was_legal && self.ledger.replay.illegal.is_some() && !self.settings.lenient {
                self.error = prose_before_another_list(&sample[at..]);
            }
        }
    }

    pub fn finish(&mut self) -> Result<(Verdict, Vec<Doubt>), ReadError> {
        self.read_sample();
        let no_moves = self.sample.shortcoming.take().unwrap_or(Fault::NoMoves);
        let verdict = self.error.take().map_or_else(|| self.ledger.finish(no_moves), Err);
        let verdict = verdict.map_err(|error| error.with_notes(self.ledger.advice(false)))?;
        Ok((verdict, std::mem::take(&mut self.ledger.doubts)))
    }

    fn decide(&mut self, sample: &[Record]) {
        self.sample.key = key_of_moves(sample);
        let may_be_moves =
            sample.iter().filter(|it| self.is_among_moves(it) && !self.is_comment(it));
        let records: Vec<_> = may_be_moves.filter(|it| it.kind == RecordKind::Text).collect();
        let lines: Vec<&str> = records.iter().map(|record| record.reading()).collect();
        let (style, settings) = (&Style::of(&lines, &self.settings), &self.settings);
        if settings.lenient {
            let is_code = lines.iter().any(|line| is_source_code(line));
            let listed = records.iter().filter(|record| !is_code || record.key.is_some());
            let readers = listed.map(|record| Reader { style, settings, record, moves: 1 });
            let headers = sample.iter().filter(|record| record.kind == RecordKind::Header);
            self.sample.moves = readers.filter(Reader::has_move).count() + headers.count();
        }
        let middle = Leftover::new(lines.get(lines.len() / 2).unwrap_or(&""), style, settings);
        self.sample.shortcoming = middle.shortcoming();
        if settings.traced && !lines.is_empty() {
            self.trace.extend(trace::heading(style));
        }
        self.style = Some(style.clone());
    }

    fn read(&mut self, record: &Record) -> Option<(Move, Essence)> {
        let (style, settings) = (self.style.as_ref()?, &self.settings);
        let moves = self.ledger.replay.moves.max(self.ledger.replay.claims.len() as u64);
        let reader = Reader { style, settings, record, moves };
        if !self.is_among_moves(record) {
            if reader.has_move() {
                self.ledger.doubt(Doubt::Chosen);
            }
            return None;
        }
        let mut made = None;
        let essence = reader.read(&mut |finding: Finding| {
            if settings.traced && (settings.lenient || self.ledger.replay.illegal.is_none()) {
                self.trace.extend(trace::row(
                    record,
                    &finding,
                    &self.ledger.replay.towers,
                    settings,
                ));
            }
            match self.ledger.enter(record, finding) {
                Ok(legal) => made = legal,
                Err(error) => self.error = Some(error),
            }
            self.error.is_none() && !self.ledger.replay.is_over()
        });
        made.zip(essence)
    }

    /// A template may look like a comment.
    fn is_comment(&self, record: &Record) -> bool {
        self.settings.template.is_none() && record.is_comment()
    }

    fn is_among_moves(&self, record: &Record) -> bool {
        record.key.as_ref().is_none_or(|key| is_usual(key) || record.key == self.sample.key)
    }
}

fn is_usual(key: &str) -> bool {
    KEYS_OF_MOVES.iter().any(|usual| key.eq_ignore_ascii_case(usual))
}

/// A usual key, or else the one with the most objects that name both pegs, or with the most records.
fn key_of_moves(sample: &[Record]) -> Option<Arc<str>> {
    let mut keyed: Vec<&Record> = sample.iter().filter(|record| record.key.is_some()).collect();
    keyed.sort_by_key(|record| &record.key);
    let best = keyed.chunk_by(|a, b| a.key == b.key).max_by_key(|records| {
        let objects = records.iter().filter(|record| record.fields.is_some()).count();
        (records[0].key.as_deref().is_some_and(is_usual), objects, records.len())
    });
    best?[0].key.clone()
}

/// A reply may try one list, and then mend it. `records` begin at the try's illegal move.
fn prose_before_another_list(records: &[Record]) -> Option<ReadError> {
    records[0].list?;
    let mut later = records.iter().skip_while(|record| record.list.is_some());
    let prose = later.find(|it| it.list.is_none() && it.text.contains(char::is_alphabetic))?;
    later.any(|record| record.list.is_some()).then(|| Fault::BetweenLists.quoting(prose.quote()))
}
