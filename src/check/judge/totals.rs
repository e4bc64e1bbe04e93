//! Which of the numbers around a list is its total. A total is certain only if its label is.

use crate::check::read::Counts;
use crate::check::text::{Quote, Record};

/// The numbers on one side of a list.
#[derive(Clone, Default)]
pub struct Numbers {
    /// Those with a plain label. Of two different ones, one is wrong, so no more are kept.
    labelled: Vec<(String, Quote)>,
    /// The count of the moves, if it stands there in other words.
    count: Option<String>,
    other: Option<Quote>,
    pub missing: Option<Quote>,
}

/// What the numbers come to, once the moves are counted.
pub enum Total {
    Right,
    Wrong(String, Quote),
    /// This line may be a wrong total.
    Doubtful(Quote),
    Absent,
}

impl Numbers {
    pub fn add(&mut self, counts: &Counts, count: u64, record: &Record) {
        match counts {
            Counts::Total(number) => {
                if self.labelled.len() < 2 && self.labelled.iter().all(|(it, _)| it != number) {
                    self.labelled.push((number.clone(), record.quote()));
                }
            }
            Counts::Numbers(numbers) => {
                for number in numbers {
                    if number.parse() == Ok(count) {
                        self.count.get_or_insert_with(|| number.clone());
                    } else {
                        self.other.get_or_insert_with(|| record.quote());
                    }
                }
            }
            Counts::Missing => _ = self.missing.get_or_insert_with(|| record.quote()),
        }
    }

    pub fn has_any(&self) -> bool {
        !self.labelled.is_empty() || self.count.is_some() || self.other.is_some()
    }

    fn labels(&self, count: &str) -> bool {
        self.labelled.iter().any(|(number, _)| number == count)
    }

    pub fn has(&self, count: &str) -> bool {
        self.labels(count) || self.count.as_deref() == Some(count)
    }
}

/// A doubt quotes a line below the moves sooner than a title.
pub fn settle(above: &Numbers, below: &Numbers, count: &str) -> Total {
    let mut labelled = below.labelled.iter().chain(&above.labelled);
    if let Some((number, line)) = labelled.find(|(number, _)| number != count) {
        if above.labels(count) || below.labels(count) {
            return Total::Doubtful(line.clone());
        }
        return Total::Wrong(number.clone(), line.clone());
    }
    if below.labels(count) {
        return Total::Right;
    }
    if let Some(line) = &below.other {
        return Total::Doubtful(line.clone());
    }
    if above.has(count) || below.has(count) {
        return Total::Right;
    }
    match below.missing.as_ref().or(above.other.as_ref()).or(above.missing.as_ref()) {
        Some(line) => Total::Doubtful(line.clone()),
        None => Total::Absent,
    }
}
