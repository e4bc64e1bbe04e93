//! One list of moves. Its first records are held until they have shown its style.

use std::collections::VecDeque;
use std::sync::Arc;

use super::account::{Finding, Ledger, Leftover};
use super::cut::{Record, RecordKind};
use super::decide::Style;
use super::doubt::Doubt;
use super::error::{Fault, MOST_TITLES, ReadError};
use super::memo_key::MemoKey;
use super::read::Reader;
use super::replay::Replay;
use super::second_try::SecondTry;
use super::settings::Settings;
use super::trace;
use super::verdict::Verdict;
use super::words::is_source_code;
use crate::core::Move;

/// The sample has room for the most titles that a list may have, and then enough moves.
const SAMPLE_RECORDS: usize = MOST_TITLES + 64;
const SAMPLE_BYTES: usize = 256 << 10;
/// A trace begins with the patterns, so its rows wait for the sample. Past this many they cannot.
const MOST_WAITING_ROWS: usize = 50_000;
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
    second_try: Option<SecondTry>,
    /// The trace's rows for the comments that the sample does not hold, each with its line.
    waiting_rows: VecDeque<(u64, String)>,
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
        Self {
            line,
            settings: settings.clone(),
            sample: Sample::default(),
            style: None,
            ledger: Ledger::new(settings),
            error: None,
            second_try: None,
            waiting_rows: VecDeque::new(),
            trace: Vec::new(),
        }
    }

    /// Takes the next record, and gives its move if it would be that one move anywhere in the list.
    pub fn take(&mut self, record: Record) -> Option<(Move, MemoKey)> {
        if self.style.is_some() {
            return if self.has_stopped() { None } else { self.read_next(&record) };
        }
        let follows_comment = self.sample.held.last().is_none_or(|last| self.is_comment(last));
        if !self.is_comment(&record) {
            self.sample.records += 1;
            self.sample.bytes += record.text.len();
        } else if follows_comment {
            self.trace_unheld_comment(&record);
            return None;
        }
        self.sample.held.push(record);
        if self.sample.records == SAMPLE_RECORDS || self.sample.bytes > SAMPLE_BYTES {
            self.read_sample();
        }
        None
    }

    pub fn has_stopped(&self) -> bool {
        let is_waiting = self.second_try.as_ref().is_some_and(SecondTry::may_still_come);
        self.error.is_some() || (self.ledger.replay.illegal.is_some() && !is_waiting)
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
        self.second_try = None;
        if !self.has_stopped() {
            self.error = Some(error.with_notes(self.ledger.advice(false)));
        }
    }

    /// Decides the style, if that is still to do, and reads the sample by it.
    fn read_sample(&mut self) {
        if self.style.is_some() {
            return;
        }
        let sample = std::mem::take(&mut self.sample.held);
        self.decide(&sample);
        for record in &sample {
            self.trace_waiting_rows(record.line);
            if self.error.is_none() {
                self.read_next(record);
            }
        }
        self.trace_waiting_rows(u64::MAX);
    }

    fn trace_unheld_comment(&mut self, comment: &Record) {
        if self.settings.traced {
            let row =
                trace::row(comment, &Finding::Blank, &self.ledger.replay.towers, &self.settings);
            self.waiting_rows.extend(row.map(|row| (comment.line, row)));
        }
        if self.waiting_rows.len() == MOST_WAITING_ROWS {
            self.trace_waiting_rows(u64::MAX);
        }
    }

    fn trace_waiting_rows(&mut self, before_line: u64) {
        let due = self.waiting_rows.partition_point(|(line, _)| *line < before_line);
        let rows = self.waiting_rows.drain(..due).map(|(_, row)| row);
        if self.error.is_none() && (self.settings.lenient || self.ledger.replay.illegal.is_none()) {
            self.trace.extend(rows);
        }
    }

    /// Reads `record`, and watches for a second try if a move has been illegal.
    fn read_next(&mut self, record: &Record) -> Option<(Move, MemoKey)> {
        let between_lists = self.second_try.as_mut().and_then(|watch| watch.take(record));
        if between_lists.is_some() && !self.settings.lenient {
            self.error = between_lists;
            return None;
        }
        let was_legal = self.ledger.replay.illegal.is_none();
        let made = self.read(record);
        if self.ledger.replay.illegal.is_none() {
            self.second_try = None;
        } else if was_legal && (self.settings.lenient || record.list.is_some()) {
            self.second_try = Some(SecondTry::new(self.ledger.advice(false)));
        }
        made
    }

    pub fn finish(&mut self) -> Result<(Verdict, Vec<Doubt>), ReadError> {
        self.read_sample();
        let no_moves = self.sample.shortcoming.take().unwrap_or(Fault::NoMoves);
        if let Some(error) = self.error.take() {
            return Err(error);
        }
        let verdict = self.ledger.finish(no_moves);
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

    fn read(&mut self, record: &Record) -> Option<(Move, MemoKey)> {
        let (style, settings) = (self.style.as_ref()?, &self.settings);
        let moves = self.ledger.replay.moves.max(self.ledger.replay.claims.len() as u64);
        let reader = Reader { style, settings, record, moves };
        if !self.is_among_moves(record) {
            if reader.has_move() {
                self.ledger.doubt(Doubt::Chosen);
            }
            return None;
        }
        if self.ledger.replay.is_over() && !settings.lenient {
            return None;
        }
        let mut made = None;
        let key = reader.read(&mut |finding: Finding| {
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
                Err(error) => self.error = Some(error.with_notes(self.ledger.advice(false))),
            }
            self.error.is_none() && !self.ledger.replay.is_over()
        });
        made.zip(key)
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
