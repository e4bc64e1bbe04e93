//! Which of the numbers around a list is its total. A total is certain only if nothing else could be
//! it. `docs/checking.md` has these rules as a table.

use dashu_int::UBig;

use crate::check::form::MOST_DIGITS;
use crate::check::read::{Counts, Label, Place};
use crate::check::text::{Quote, Record};

/// A number that may be the total.
#[derive(Clone)]
pub struct Stated {
    /// Its value, unless it is missing or is no whole number in the digits 0 to 9.
    pub number: Option<UBig>,
    pub line: Quote,
    label: Label,
    is_below: bool,
}

/// The numbers on one side of a list. Of each kind, only the one with the best label matters.
#[derive(Clone, Default)]
pub struct Numbers {
    expected: Option<Stated>,
    /// It has the digits of another script, so it may be right.
    unread: Option<Stated>,
    other: Option<Stated>,
}

/// What the numbers come to, once the moves are counted.
pub enum Total {
    Right,
    Wrong(Stated),
    /// The right count is there, or may be. But this may be the total in its place, or be no total.
    Doubtful(Stated),
    /// The right count is not there, and this may be a wrong one.
    MaybeWrong(Stated),
    Absent,
}

impl Stated {
    pub fn is(&self, count: u64) -> bool {
        self.number == Some(count.into())
    }

    /// The greater is likelier the total: one that speaks of a count, then one below the moves.
    pub fn likelihood(&self) -> (Label, bool) {
        (self.label.max(Label::Other), self.is_below)
    }

    fn is_certain(&self) -> bool {
        self.label == Label::Total || (self.label == Label::Plain && self.is_below)
    }

    /// Whether this wrong number could be the total, though the `right` one is there too.
    fn competes_with(&self, right: &Self) -> bool {
        let speaks_of_a_count = self.label == Label::Count;
        match (right.is_below, right.label) {
            _ if self.label >= Label::Plain => true,
            _ if self.label == Label::Missing => false,
            (true, Label::Total) => false,
            (true, Label::Plain) => self.is_below && speaks_of_a_count,
            (true, _) => self.is_below,
            (false, _) => self.is_below || speaks_of_a_count,
        }
    }
}

impl Numbers {
    pub fn add(&mut self, counts: &Counts, place: &Place, record: &Record) {
        let (label, is_below) = (counts.label, !place.is_above);
        let missing = (label == Label::Missing).then_some("");
        for text in counts.numbers.iter().map(String::as_str).chain(missing) {
            let kept = match text {
                _ if text.parse() == Ok(place.count) => &mut self.expected,
                _ if !text.is_ascii() => &mut self.unread,
                _ => &mut self.other,
            };
            if kept.as_ref().is_none_or(|kept| label > kept.label) {
                let number = if text.len() > MOST_DIGITS { None } else { text.parse().ok() };
                *kept = Some(Stated { number, line: record.quote(), label, is_below });
            }
        }
    }

    pub fn forget_a_missing_number(&mut self) {
        self.other.take_if(|it| it.label == Label::Missing);
    }
}

pub fn settle(above: &Numbers, below: &Numbers, count: u64) -> Total {
    let all =
        [above, below].into_iter().flat_map(|it| [&it.expected, &it.other, &it.unread]).flatten();
    let (right, wrong): (Vec<&Stated>, Vec<&Stated>) = all.partition(|it| it.is(count));
    let Some(right) = right.into_iter().max_by_key(|it| (it.is_below, it.label)) else {
        return match wrong.into_iter().max_by_key(|it| it.likelihood()).cloned() {
            Some(wrong) if above.unread.is_some() || below.unread.is_some() => {
                Total::Doubtful(wrong)
            }
            Some(wrong) if wrong.is_certain() => Total::Wrong(wrong),
            Some(wrong) => Total::MaybeWrong(wrong),
            None => Total::Absent,
        };
    };
    match wrong.into_iter().filter(|it| it.competes_with(right)).max_by_key(|it| it.likelihood()) {
        Some(wrong) => Total::Doubtful(wrong.clone()),
        None if right.label == Label::Title && !right.is_below => Total::Doubtful(right.clone()),
        None => Total::Right,
    }
}
