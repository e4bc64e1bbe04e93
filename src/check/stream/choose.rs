//! Which list to judge. A text is one list, but a lenient reader takes each fenced or bracketed list
//! by itself, and likewise the lines or the table between two of them. It judges the last that holds moves.

use super::list::List;
use super::sample::FEWEST_MOVES;
use crate::check::cut::{ListId, Record, RecordKind};
use crate::check::judge::Verdict;
use crate::check::problems::{Doubt, Doubts, ReadError};
use crate::check::rules::MemoKey;
use crate::check::settings::Settings;
use crate::core::Move;
use crate::plural::counted;

#[derive(Debug)]
pub struct Lists {
    pub settings: Settings,
    /// The records that are in no list of their own, since the last such list.
    outer: Option<List>,
    open: Option<(ListId, List)>,
    /// The last list that held moves, and how many have.
    last: Option<List>,
    pub found: u64,
    has_prose: bool,
    fatal: Option<ReadError>,
    trace: Vec<String>,
}

impl Lists {
    pub fn new(settings: Settings) -> Self {
        let (outer, open, last) = (None, None, None);
        Self { settings, outer, open, last, found: 0, has_prose: false, fatal: None, trace: vec![] }
    }

    /// The list that `id` stands for, if it has begun and not ended.
    pub fn current(&mut self, id: Option<ListId>) -> Option<&mut List> {
        match (self.separate(id), &mut self.open) {
            (None, None) => self.outer.as_mut(),
            (Some(id), Some((open, list))) if id == *open => Some(list),
            _ => None,
        }
    }

    pub fn take(&mut self, record: Record) -> Option<(Move, MemoKey)> {
        let id = self.separate(record.list);
        if self.current(id).is_none() {
            self.close_open();
            self.open = id.map(|id| (id, List::new(id.line, &self.settings)));
        }
        if id.is_none() {
            if self.settings.lenient && record.kind == RecordKind::Header {
                self.close_outer();
            }
            self.outer(record.line);
        }
        self.current(id)?.take(record)
    }

    pub fn has_stopped(&self) -> bool {
        let is_the_only_list = !self.settings.lenient;
        self.fatal.is_some() || (is_the_only_list && self.outer.iter().any(List::has_stopped))
    }

    /// Takes a fault that was found in cutting the list `id`.
    pub fn record_error(&mut self, id: Option<ListId>, error: ReadError) {
        if !self.settings.lenient {
            self.outer(1).record_error(error);
        } else if id.is_none() {
            self.fatal = Some(error);
        } else if let Some(list) = self.current(id) {
            list.record_error(error);
        }
    }

    /// The lines of the trace since this was last asked.
    pub fn take_trace(&mut self) -> Vec<String> {
        for list in self.outer.iter_mut().chain(self.open.as_mut().map(|(_, list)| list)) {
            self.trace.append(&mut list.trace.lines);
        }
        std::mem::take(&mut self.trace)
    }

    pub fn finish(&mut self) -> Result<(Verdict, Doubts), ReadError> {
        self.close_open();
        if let Some(error) = self.fatal.take() {
            return Err(error);
        }
        let loose = self.outer.as_mut().map(List::share).unwrap_or_default();
        let listed = self.last.as_mut().map(List::share);
        if listed.is_none_or(|listed| listed.moves < FEWEST_MOVES && loose.moves > 0) {
            return self.outer(1).finish();
        }
        self.close_outer();
        let list = self.last.as_mut().expect("a list was found");
        let (mut verdict, mut doubts) = list.finish()?;
        let note = format!("judged the list that opens on line {}", list.line);
        let note = format!("{note}; ignored the text around it");
        match self.found - 1 {
            0 if !self.has_prose => {}
            0 => verdict.notes.push(note),
            more => verdict.notes.push(note + " and " + &counted(more, "earlier list")),
        }
        // Moves that are lost among prose are not judged, but they may have been meant.
        let is_rivalled = loose.moves >= FEWEST_MOVES && !loose.is_a_list();
        if self.found > 1 || is_rivalled {
            doubts.add(Doubt::Chosen);
        }
        Ok((verdict, doubts))
    }

    /// Only a lenient reader takes a fenced or bracketed list by itself.
    fn separate(&self, id: Option<ListId>) -> Option<ListId> {
        if self.settings.lenient { id } else { None }
    }

    fn outer(&mut self, first_line: u64) -> &mut List {
        self.outer.get_or_insert_with(|| List::new(first_line, &self.settings))
    }

    fn close_open(&mut self) {
        let Some((_, mut list)) = self.open.take() else { return };
        let share = list.share();
        if share.is_a_list() {
            self.close_outer();
        }
        self.trace.append(&mut list.trace.lines);
        if share.is_a_list() || (share.moves > 0 && self.last.is_none()) {
            (self.last, self.found) = (Some(list), self.found + 1);
        }
    }

    fn close_outer(&mut self) {
        let Some(mut list) = self.outer.take() else { return };
        let is_a_list = list.share().is_a_list();
        self.trace.append(&mut list.trace.lines);
        self.has_prose |= !is_a_list;
        if is_a_list {
            (self.last, self.found) = (Some(list), self.found + 1);
        }
    }
}
