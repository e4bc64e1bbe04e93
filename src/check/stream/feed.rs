//! Lines go to the cutter, and its records to their list, unless the memo knows them.

use super::choose::Lists;
use super::memo::{self, Memo};
use crate::check::cut::{Context, Cutter, Record, without_controls};
use crate::check::problems::ReadError;
use crate::check::rules::MemoKey;
use crate::check::settings::Settings;
use crate::core::Move;

#[derive(Debug)]
pub struct Feed {
    /// How many lines have been read.
    pub line: u64,
    pub cutter: Cutter,
    pub lists: Lists,
    by_lines: Learner,
}

/// Teaches a memo. If the text from one place between records to the next was one move, and changed
/// nothing else, then the same text is that move again.
#[derive(Debug, Default)]
struct Learner {
    memo: Memo,
    /// Where the memo holds.
    context: Option<Context>,
    line: u64,
    text: Vec<u8>,
    records: usize,
    only_move: Option<(Move, MemoKey)>,
}

impl Feed {
    pub fn new(settings: Settings) -> Self {
        let lists = Lists::new(settings);
        Self { line: 0, cutter: Cutter::default(), lists, by_lines: Learner::default() }
    }

    pub fn replay_known_lines(&mut self, bytes: &mut &[u8]) {
        self.line += self.by_lines.replay(bytes, self.line + 1, &self.cutter, &mut self.lists);
    }

    pub fn read(&mut self, bytes: &[u8], ends_in_crlf: bool) {
        // The memo has not yet seen a line that came in two pieces.
        let line = self.line;
        if bytes.len() <= memo::LONGEST {
            self.replay_known_lines(&mut &[bytes, b"\n"].concat()[..]);
        }
        if self.line > line {
            return;
        }
        self.line += 1;
        let text = String::from_utf8_lossy(bytes);
        let text = without_controls(text.trim_start_matches('\u{feff}'));
        self.by_lines.note(bytes, self.line);
        self.by_lines.note(if ends_in_crlf { b"\r\n" } else { b"\n" }, self.line);
        let found = self.lists.found;
        if let Err(error) = self.cut(&text) {
            self.lists.record_error(self.cutter.list(), error);
            self.cutter.recover(self.line, &text);
            self.by_lines = Learner::default();
        } else if self.lists.found > found {
            // The next list may be written another way.
            self.by_lines = Learner::default();
        }
        self.by_lines.conclude(self.cutter.context());
    }

    /// A whole list may stand in one line, so the parts of a line have a memo of their own.
    fn cut(&mut self, mut rest: &str) -> Result<(), ReadError> {
        if let Some(record) = self.cutter.begin_line(self.line, &mut rest)? {
            self.take(record, None);
        }
        let mut by_parts = Learner::default();
        while !rest.is_empty() {
            let before = rest;
            let records = self.cutter.next(self.line, &mut rest)?;
            let is_long = rest.len() > memo::LONGEST;
            for record in records {
                self.take(record, is_long.then_some(&mut by_parts));
            }
            if is_long {
                by_parts.note(&before.as_bytes()[..before.len() - rest.len()], self.line);
                by_parts.conclude(self.cutter.context());
                let mut unknown = rest.as_bytes();
                by_parts.replay(&mut unknown, self.line, &self.cutter, &mut self.lists);
                rest = &rest[rest.len() - unknown.len()..];
            }
        }
        self.cutter.end_line()?.into_iter().for_each(|record| self.take(record, None));
        Ok(())
    }

    fn take(&mut self, record: Record, by_parts: Option<&mut Learner>) {
        let learner = by_parts.unwrap_or(&mut self.by_lines);
        let is_in_place = learner.context.is_some_and(|context| context.list == record.list)
            && record.line == learner.line;
        let made = self.lists.take(record);
        learner.only_move = if is_in_place { made } else { None };
        learner.records += 1;
    }
}

impl Learner {
    fn note(&mut self, bytes: &[u8], line: u64) {
        if self.text.is_empty() {
            self.line = line;
        }
        let room = (memo::LONGEST + 1).saturating_sub(self.text.len());
        self.text.extend(&bytes[..bytes.len().min(room)]);
    }

    /// Learns what it can, if the cutter is between records.
    fn conclude(&mut self, context: Option<Context>) {
        if context.is_none() {
            return;
        } else if context != self.context {
            (self.context, self.memo) = (context, Memo::default());
        } else if let (1, Some((made, key))) = (self.records, &self.only_move) {
            self.memo.learn(&self.text, *made, key);
        }
        self.text.clear();
        self.records = 0;
    }

    fn replay(&self, bytes: &mut &[u8], line: u64, cutter: &Cutter, lists: &mut Lists) -> u64 {
        let replay = cutter.context().and_then(|context| lists.current(context.list)?.replay());
        replay.map_or(0, |replay| self.memo.replay(bytes, line, replay))
    }
}
