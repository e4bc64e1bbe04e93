//! The first records of a text, from which its form is learned.

use super::Form;
use crate::check::text::{Cut, Record, Start};

/// The form is learned from this many records, so the first move must be among them.
pub const SAMPLE_RECORDS: usize = 5000;
/// Enough bytes for the first few hundred moves.
pub const SAMPLE_BYTES: usize = 128 << 10;
/// Enough records to show how a list begins.
const OPENING_RECORDS: usize = 200;
/// Up to this many lines of one shape may be titles and closing words, and not the list.
pub const MOST_TITLES: usize = 5;
/// A move has at most this many words, where only spaces separate it from the next.
const MOST_WORDS: usize = 12;

pub struct Sample<'a> {
    /// The text, as far as it has been read.
    pub bytes: &'a [u8],
    /// Whether that is all of it.
    pub has_ended: bool,
    pub cut: Cut,
    /// Those that are not blank.
    pub records: Vec<Record<'a>>,
    /// Whether they are all that the text has.
    pub is_whole: bool,
    /// How many bytes are left after them.
    left: usize,
}

impl<'a> Sample<'a> {
    /// Each piece of the cut is a record.
    pub fn new(cut: Cut, bytes: &'a [u8], has_ended: bool) -> Self {
        let empty = Self { bytes, has_ended, cut, records: Vec::new(), is_whole: false, left: 0 };
        empty.cut_by(SAMPLE_RECORDS, |rest, _| empty.cut.first_piece(rest, has_ended))
    }

    /// The opening of the same text, in the records that will be judged.
    pub fn joined(&self, form: &Form) -> Self {
        let above = self.records.iter().take_while(|record| form.read(record).is_empty()).count();
        self.cut_by(above + OPENING_RECORDS, |rest, start| {
            form.first_record(rest, self.has_ended, start)
        })
    }

    fn cut_by(&self, most: usize, first_record: impl Fn(&[u8], Start) -> Option<usize>) -> Self {
        let (mut records, mut rest, mut start) = (Vec::new(), self.bytes, Start::FIRST);
        // Blank records are not kept, but there must be an end to them too.
        for _ in 0..10 * SAMPLE_RECORDS {
            let Some(length) = first_record(rest, start) else { break };
            let record = Record::new(&self.cut, &rest[..length], start.line);
            (rest, start) = (&rest[length..], record.next);
            if !record.is_blank() {
                records.push(record);
            }
            if records.len() == most {
                break;
            }
        }
        let is_whole = self.has_ended && rest.is_empty();
        Self { cut: self.cut.clone(), records, is_whole, left: rest.len(), ..*self }
    }

    /// The text of these lines under each cut that may find several moves on a line.
    pub fn finer(&self) -> impl Iterator<Item = Self> + use<'a> {
        let (bytes, has_ended) = (self.bytes, self.has_ended);
        // A line that is longer than the sample is not among the records.
        let is_unseen = self.left > SAMPLE_BYTES / 2 && self.records.len() < SAMPLE_RECORDS;
        let has =
            |marks: &[char]| is_unseen || self.records.iter().any(|it| it.text.contains(marks));
        let words = |line: &Record| line.text.split_whitespace().take(2 * MOST_WORDS).count();
        let longest = self.records.iter().map(words).max().unwrap_or(0);
        let most_words = if is_unseen { MOST_WORDS } else { longest / 2 };
        let cuts = [
            has(&['(', '[', '{', ',']).then_some(Cut::Brackets),
            has(&[',', ';', '\t', '.']).then_some(Cut::Items),
        ];
        let cuts = cuts.into_iter().flatten().chain((1..=most_words).map(Cut::Words));
        cuts.map(move |cut| Self::new(cut, bytes, has_ended))
    }
}
