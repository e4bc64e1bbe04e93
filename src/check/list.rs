//! One list of moves. Its first records are held until they have shown its style.

use std::sync::Arc;

use super::account::{Finding, Ledger, Leftover};
use super::cut::{Record, RecordKind};
use super::decide::Style;
use super::doubt::{Doubt, Quote};
use super::error::{Fault, MOST_TITLES, ReadError};
use super::read::{Essence, Reader};
use super::replay::Replay;
use super::settings::Settings;
use super::trace;
use super::verdict::Verdict;
use super::words::KEYWORDS;
use crate::core::Move;

/// The sample has room for the most titles that a list may have, and then enough moves.
const SAMPLE_RECORDS: usize = MOST_TITLES + 64;
const SAMPLE_BYTES: usize = 256 << 10;
/// In a JSON document, what stands under these keys is moves.
const KEYS_OF_MOVES: [&str; 3] = ["moves", "steps", "solution"];

#[derive(Debug)]
pub struct List {
    settings: Settings,
    sample: Vec<Record>,
    /// The records and bytes of the sample, without its comments.
    size: (usize, usize),
    style: Option<Style>,
    /// The key that the moves stand under, if it is none of the usual ones.
    key: Option<Arc<str>>,
    /// What is wrong with the text if it has no move.
    no_moves: Fault,
    /// How many records of the sample are moves, or their header.
    moves_in_sample: usize,
    ledger: Ledger,
    pub error: Option<ReadError>,
    pub trace: Vec<String>,
}

impl List {
    pub fn new(settings: &Settings) -> Self {
        Self {
            settings: settings.clone(),
            sample: Vec::new(),
            size: (0, 0),
            style: None,
            key: None,
            no_moves: if settings.template.is_some() {
                Fault::NotTheTemplate
            } else {
                Fault::NoMoves
            },
            moves_in_sample: 0,
            ledger: Ledger::new(settings),
            error: None,
            trace: Vec::new(),
        }
    }

    /// Takes the next record, and gives its move if it would be that one move anywhere in the list.
    pub fn take(&mut self, record: Record) -> Option<(Move, Essence)> {
        if self.style.is_some() {
            return if self.has_stopped() { None } else { self.read(&record) };
        }
        if !self.is_comment(&record) {
            self.size = (self.size.0 + 1, self.size.1 + record.text.len());
        } else if !self.settings.traced
            && self.sample.last().is_some_and(|last| self.is_comment(last))
        {
            return None;
        }
        self.sample.push(record);
        if self.size.0 == SAMPLE_RECORDS || self.size.1 > SAMPLE_BYTES {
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

    /// How many records of the sample are moves, and how many are not.
    pub fn share_of_moves(&mut self) -> (usize, usize) {
        self.read_sample();
        (self.moves_in_sample, self.size.0.saturating_sub(self.moves_in_sample))
    }

    /// Decides the style, if that is still to do, and reads the sample by it.
    pub fn read_sample(&mut self) {
        if self.style.is_some() {
            return;
        }
        let sample = std::mem::take(&mut self.sample);
        self.decide(&sample);
        for (at, record) in sample.iter().enumerate() {
            let was_legal = !self.has_stopped();
            if self.error.is_none() {
                self.read(record);
            }
            if was_legal && self.ledger.replay.illegal.is_some() && !self.settings.lenient {
                self.error = prose_before_another_list(&sample[at..])
                    .map(|prose| Fault::BetweenLists.quoting(prose));
            }
        }
    }

    pub fn finish(&mut self) -> Result<(Verdict, Vec<Doubt>), ReadError> {
        self.read_sample();
        let verdict = match self.error.take() {
            Some(error) => Err(error),
            None => self.ledger.finish(|| self.no_moves.clone()),
        };
        let doubts = std::mem::take(&mut self.ledger.doubts);
        verdict.map(|verdict| (verdict, doubts)).map_err(|mut error| {
            error.notes = self.ledger.advice();
            error
        })
    }

    fn decide(&mut self, sample: &[Record]) {
        self.key = key_of_moves(sample);
        let records = sample.iter().filter(|it| {
            it.kind == RecordKind::Text && self.is_among_moves(it) && !self.is_comment(it)
        });
        let records: Vec<&Record> = records.collect();
        let lines: Vec<&str> = records.iter().map(|record| record.reading()).collect();
        let (style, settings) = (Style::of(&lines, &self.settings), &self.settings);
        let is_code = lines
            .iter()
            .any(|line| KEYWORDS.iter().any(|word| line.trim_start().starts_with(word)));
        if settings.lenient {
            let listed = records.iter().filter(|record| !is_code || record.key.is_some());
            let is_move =
                |record: &&&Record| Reader { style: &style, settings, record, moves: 1 }.has_move();
            let headers = sample.iter().filter(|record| record.kind == RecordKind::Header).count();
            self.moves_in_sample = listed.filter(is_move).count() + headers;
        }
        if let Some(fault) = lines
            .get(lines.len() / 2)
            .and_then(|line| Leftover::new(line, &style, settings).shortcoming())
        {
            self.no_moves = fault;
        }
        if settings.traced && !lines.is_empty() {
            self.trace.extend(trace::heading(&style));
        }
        self.style = Some(style);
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
                self.trace.extend(trace::row(record, &finding, &self.ledger.replay, settings));
            }
            match self.ledger.enter(record.line, &record.text, finding) {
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
        record.key.as_ref().is_none_or(|key| is_usual(key) || record.key == self.key)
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
fn prose_before_another_list(records: &[Record]) -> Option<Quote> {
    records[0].list?;
    let mut later = records.iter().skip_while(|record| record.list.is_some());
    let prose =
        later.find(|record| record.list.is_none() && record.text.contains(char::is_alphabetic))?;
    later.any(|record| record.list.is_some()).then(|| Quote::new(prose.line, &prose.text))
}
