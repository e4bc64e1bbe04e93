//! Judging a move list that some other program wrote.
//!
//! ```
//! use hanoi_adj::Puzzle;
//! use hanoi_adj::check::{Outcome, check};
//!
//! let puzzle = Puzzle::standard(1)?;
//! assert_eq!(check(&puzzle, "a->b\nb->c")?.outcome, Outcome::Optimal);
//! assert_eq!(
//!     check(&puzzle, "Move disk 1 from left to right.")?.to_string(),
//!     "illegal: line 1, move 1: disk 1 cannot go from A to C: the pegs are not neighbours"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Three laws hold for any text:
//!
//! 1. Other lines never fail a right list. Only a certain wrong total does, or more moves of its form.
//! 2. Other lines never mend a wrong list.
//! 3. Colours, and what separates the moves, do not change the verdict.

// The text flows one way, and each stage uses only those above it:
//
//   text/    bytes lose their colours and become records, and a record becomes words and numbers
//   form/    a sample of the records shows, once, how the moves are written
//   read/    each record is a move, a count or a remark
//   judge/   the moves are made, in one list or several, and the verdict is given
//
// One thing goes back up: before each record, the judge tells the reader which move is due.
mod error;
mod fast;
mod form;
mod judge;
mod options;
mod read;
mod text;
mod trace;

use std::io::{self, Read};

pub use error::ReadError;
pub use judge::{Outcome, Verdict, WrongMove};
pub use options::Options;

use crate::core::Puzzle;
use fast::FastPath;
use form::Form;
use judge::Findings;
use read::Reader;
use text::{Record, Source};
use trace::{Trace, WriteLine};

/// Judges the whole of `list`.
///
/// # Errors
/// When it cannot be read as a move list.
pub fn check(puzzle: &Puzzle, list: &str) -> Result<Verdict, ReadError> {
    check_with(puzzle, &Options::default(), &mut list.as_bytes(), None)
}

/// Judges the UTF-8 of `list`, in memory that does not grow with its number of moves. A `trace` is
/// told, a line at a time, what each record was taken for.
///
/// # Errors
/// When reading or the `trace` fails, or the text cannot be read as a move list.
pub fn check_with(
    puzzle: &Puzzle,
    options: &Options,
    list: &mut dyn Read,
    trace: Option<WriteLine>,
) -> Result<Verdict, ReadError> {
    let mut source = Source::new(list);
    let form = form::find(puzzle, options, &mut source)?;
    let trace = trace.map(|write| Trace::begin(write, &form, options)).transpose()?;
    judge::verdict(&read_all(source, puzzle, &form, options, trace)?)
}

fn read_all<'a>(
    mut source: Source,
    puzzle: &Puzzle,
    form: &'a Form,
    options: &'a Options,
    mut trace: Option<Trace>,
) -> Result<Findings<'a>, ReadError> {
    let reader = Reader::new(puzzle, form, options);
    let (mut found, mut fast_path) = (Findings::new(puzzle, form, options), FastPath::default());
    while found.limit_reached().is_none() {
        let Some(length) = next_length(&mut source, form)? else { break };
        let bytes = &source.bytes()[..length];
        let record = Record::new(&form.cut, bytes, source.start.line);
        if source.is_at_the_limit() && record.next.is_mid_line && length == source.bytes().len() {
            break; // Half a move would seem a broken one.
        }
        if fast_path.is_ready() && !record.is_blank() {
            fast_path.skip(&mut source, &mut found.lists)?;
            continue;
        }
        let reading = reader.read(&record, &found.place());
        let (moves, was_right) = (found.lists.length, found.lists.wrong_moves == 0);
        let added = found.add(&record, &reading);
        let made = added.as_ref().ok().copied().flatten();
        match &mut trace {
            Some(trace) => trace.row(&record, &reading, made, &found.lists)?,
            None if found.can_skip() => fast_path.watch(&reading.sense, made, bytes),
            None => fast_path.watch(&reading.sense, None, bytes),
        }
        added?;
        let next = record.next;
        if was_right && found.lists.length > moves {
            source.renew_the_limit();
        }
        source.consume(length, next);
    }
    found.has_too_much_text = source.is_at_the_limit();
    Ok(found)
}

/// The length of the next record, unless the text has ended.
fn next_length(source: &mut Source, form: &Form) -> io::Result<Option<usize>> {
    loop {
        let length = form.first_record(source.bytes(), source.has_ended(), source.start);
        if length.is_some() || source.has_ended() {
            return Ok(length);
        }
        source.fill(2 * source.bytes().len() + 1)?;
    }
}

#[test]
fn the_fast_path_skips_most_of_a_long_list() {
    let (puzzle, options) = (Puzzle::standard(10).unwrap(), Options::default());
    let list =
        puzzle.moves(crate::Method::Stack).map(|it| it.to_string() + "\n").collect::<String>();
    let mut bytes = list.as_bytes();
    let mut source = Source::new(&mut bytes);
    let form = form::find(&puzzle, &options, &mut source).unwrap();
    let found = read_all(source, &puzzle, &form, &options, None).unwrap();
    assert!(found.lists.current.is_right() && found.records < 5000, "{}", found.records);
}
