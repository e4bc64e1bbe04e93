//! Which list to judge. A text is one list, but a lenient reader takes each fenced or bracketed list
//! by itself, and judges the last that holds moves.

use super::cut::{ListId, Record};
use super::error::ReadError;
use super::read::{List, Settings};
use super::verdict::Verdict;
use crate::core::Move;

#[derive(Debug)]
pub struct Lists {
    pub settings: Settings,
    /// All the records that are in no list of their own.
    outer: Option<List>,
    open: Option<(ListId, List)>,
    last: Option<(ListId, List)>,
    /// How many lists of their own have held moves.
    found: usize,
    fatal: Option<ReadError>,
}

impl Lists {
    pub fn new(settings: Settings) -> Self {
        Self { settings, outer: None, open: None, last: None, found: 0, fatal: None }
    }

    /// The list that `id` stands for, if it has begun and not ended.
    pub fn current(&mut self, id: Option<ListId>) -> Option<&mut List> {
        match id.filter(|_| self.settings.lenient) {
            None => self.outer.as_mut(),
            Some(id) => self.open.as_mut().filter(|open| open.0 == id).map(|open| &mut open.1),
        }
    }

    pub fn take(&mut self, record: Record) -> Option<Move> {
        if self.current(record.list).is_none() {
            let list = List::new(&self.settings);
            match record.list.filter(|_| self.settings.lenient) {
                None => self.outer = Some(list),
                Some(id) => self.replace_open(Some((id, list))),
            }
        }
        self.current(record.list)?.take(record)
    }

    pub fn has_stopped(&self) -> bool {
        let outer_has_stopped = self.outer.as_ref().is_some_and(|list| list.stopped.is_some());
        self.fatal.is_some() || (outer_has_stopped && !self.settings.lenient)
    }

    /// Ends the reading. An illegal move above the `error` still comes first.
    pub fn stop(&mut self, error: ReadError) {
        self.outer.iter_mut().for_each(List::settle);
        if !self.has_stopped() {
            self.fatal = Some(error);
        }
    }

    /// Takes a fault that was found in cutting the list `id`.
    pub fn spoil(&mut self, id: Option<ListId>, error: ReadError) {
        if !(self.settings.lenient && error.is_in_brackets() && id.is_some()) {
            self.stop(error);
        } else if let Some(list) = self.current(id) {
            list.settle();
            list.stopped.get_or_insert(error.into());
        }
    }

    pub fn finish(mut self) -> Result<Verdict, ReadError> {
        self.replace_open(None);
        self.fatal.map_or(Ok(()), Err)?;
        let has_prose = self.outer.is_some();
        let mut outer = self.outer.unwrap_or_else(|| List::new(&self.settings));
        // One move in brackets is more likely a picture of the pegs than a list.
        let is_meant = |(_, list): &mut (ListId, List)| {
            list.share_of_moves().0 > 1 || outer.share_of_moves().0 == 0
        };
        let Some((id, list)) = self.last.take_if(is_meant) else { return outer.finish() };
        let mut verdict = list.finish()?;
        let others = match self.found - 1 {
            0 if !has_prose => return Ok(verdict),
            0 => String::new(),
            1 => " and 1 earlier list".into(),
            lists => format!(" and {lists} earlier lists"),
        };
        let note = format!(
            "judged the list that opens on line {}; passed over the text around it{others}",
            id.line
        );
        verdict.notes.insert(0, note);
        Ok(verdict)
    }

    fn replace_open(&mut self, next: Option<(ListId, List)>) {
        let Some((id, mut list)) = std::mem::replace(&mut self.open, next) else { return };
        let (moves, phrases) = list.share_of_moves();
        let least = if self.last.is_some() { 2 } else { 1 };
        if moves >= least && 3 * moves > phrases {
            (self.last, self.found) = (Some((id, list)), self.found + 1);
        }
    }
}
