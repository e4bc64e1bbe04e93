//! Which list to judge. A text is one list, but a lenient reader takes each fenced or bracketed list
//! by itself, and likewise the lines or the table between two of them. It judges the last that holds moves.

use super::cut::{ListId, Record, RecordKind};
use super::doubt::Doubt;
use super::error::ReadError;
use super::list::List;
use super::read::Essence;
use super::settings::Settings;
use super::verdict::Verdict;
use crate::core::Move;

/// One move is more likely an example, or a picture of the pegs, than a list.
const FEWEST_MOVES: usize = 2;

#[derive(Debug)]
pub struct Lists {
    pub settings: Settings,
    /// The records that are in no list of their own, since the last such list, and their first line.
    outer: Option<(u64, List)>,
    open: Option<(ListId, List)>,
    last: Option<(u64, List)>,
    /// How many lists have held moves.
    pub found: usize,
    has_prose: bool,
    fatal: Option<ReadError>,
    trace: Vec<String>,
}

impl Lists {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            outer: None,
            open: None,
            last: None,
            found: 0,
            has_prose: false,
            fatal: None,
            trace: Vec::new(),
        }
    }

    /// The list that `id` stands for, if it has begun and not ended.
    pub fn current(&mut self, id: Option<ListId>) -> Option<&mut List> {
        match id.filter(|_| self.settings.lenient) {
            None => self.outer.as_mut().filter(|_| self.open.is_none()).map(|outer| &mut outer.1),
            Some(id) => self.open.as_mut().filter(|open| open.0 == id).map(|open| &mut open.1),
        }
    }

    pub fn take(&mut self, record: Record) -> Option<(Move, Essence)> {
        let id = record.list.filter(|_| self.settings.lenient);
        if self.current(id).is_none() {
            self.close_open();
            self.open = id.map(|id| (id, List::new(&self.settings)));
        }
        if id.is_none() {
            if self.settings.lenient && record.kind == RecordKind::Header {
                self.close_outer();
            }
            self.outer.get_or_insert_with(|| (record.line, List::new(&self.settings)));
        }
        self.current(id)?.take(record)
    }

    pub fn has_stopped(&self) -> bool {
        self.fatal.is_some()
            || (!self.settings.lenient
                && self.outer.as_ref().is_some_and(|outer| outer.1.has_stopped()))
    }

    /// Takes a fault that was found in cutting the list `id`. An illegal move above it still comes first.
    pub fn record_error(&mut self, id: Option<ListId>, error: ReadError) {
        if self.settings.lenient && id.is_none() {
            self.fatal = Some(error);
            return;
        } else if !self.settings.lenient {
            self.outer.get_or_insert_with(|| (1, List::new(&self.settings)));
        }
        if let Some(list) = self.current(id) {
            list.read_sample();
            if !list.has_stopped() {
                list.error = Some(error);
            }
        }
    }

    /// The lines of the trace since this was last asked.
    pub fn take_trace(&mut self) -> Vec<String> {
        let open = self
            .outer
            .iter_mut()
            .map(|outer| &mut outer.1)
            .chain(self.open.iter_mut().map(|open| &mut open.1));
        open.for_each(|list| self.trace.append(&mut list.trace));
        std::mem::take(&mut self.trace)
    }

    pub fn finish(&mut self) -> Result<(Verdict, Vec<Doubt>), ReadError> {
        self.close_open();
        self.fatal.take().map_or(Ok(()), Err)?;
        let (moves, others) = self.outer.as_mut().map_or((0, 0), |outer| outer.1.share_of_moves());
        let least =
            self.last.as_mut().map_or(0, |last| last.1.share_of_moves().0.min(FEWEST_MOVES));
        if self.last.is_none() || (least < FEWEST_MOVES && moves > 0) {
            return self.outer.get_or_insert_with(|| (1, List::new(&self.settings))).1.finish();
        }
        // Moves that are lost among prose are not judged, but they may have been meant.
        let is_rivalled = moves >= FEWEST_MOVES && !is_a_list(moves, others);
        self.close_outer();
        let Some((line, list)) = &mut self.last else { unreachable!("a list was found") };
        let (mut verdict, mut doubts) = list.finish()?;
        let others = match self.found - 1 {
            0 if !self.has_prose => return Ok((verdict, doubts)),
            0 => String::new(),
            1 => " and 1 earlier list".into(),
            lists => format!(" and {lists} earlier lists"),
        };
        verdict.notes.insert(
            0,
            format!(
                "judged the list that opens on line {line}; passed over the text around it{others}"
            ),
        );
        if (self.found > 1 || is_rivalled) && !doubts.contains(&Doubt::Chosen) {
            doubts.push(Doubt::Chosen);
        }
        Ok((verdict, doubts))
    }

    fn close_open(&mut self) {
        let Some((id, mut list)) = self.open.take() else { return };
        let (moves, others) = list.share_of_moves();
        if is_a_list(moves, others) {
            self.close_outer();
        }
        self.trace.append(&mut list.trace);
        if is_a_list(moves, others) || (moves == 1 && others < 2 && self.last.is_none()) {
            (self.last, self.found) = (Some((id.line, list)), self.found + 1);
        }
    }

    fn close_outer(&mut self) {
        let Some((line, mut list)) = self.outer.take() else { return };
        let (moves, others) = list.share_of_moves();
        self.trace.append(&mut list.trace);
        if is_a_list(moves, others) {
            (self.last, self.found) = (Some((line, list)), self.found + 1);
        } else {
            self.has_prose = true;
        }
    }
}

/// More than a third of a list's records are moves.
fn is_a_list(moves: usize, others: usize) -> bool {
    moves >= FEWEST_MOVES && 2 * moves > others
}
