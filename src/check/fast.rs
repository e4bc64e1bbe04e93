//! The fast path. It only skips work, and never decides anything.
//!
//! Once some moves have been read in full, their bytes show how the list would write any move. The
//! text of the rest of the solution is then known, and [`blocks`] makes it nearly for nothing. So that
//! text is compared with the list, and the moves that agree are made all at once.

use std::io::{self, Write};

use dashu_int::UBig;

use super::judge::Lists;
use super::read::Sense;
use super::text::{Phrase, Source, Start};
use crate::core::{Method, Move, Peg};
use crate::lines::count_lines;
use crate::listing::outlet::Outlet;
use crate::listing::spelling::Spelling;
use crate::listing::{PegNames, Piece, Template, blocks};

/// Enough moves of a solution for three disks to make all four hops.
const EXAMPLES: usize = 32;
/// The moves to read in full after a try. A try that fails may leave a whole sweep to read.
const PAUSE: usize = 10_000;
/// A move with more bytes than this is not kept as an example.
const LONGEST_EXAMPLE: usize = 4096;

#[derive(Default)]
pub struct FastPath {
    /// The last moves in a row, each with its bytes and those of the blank records after it.
    examples: Vec<(Move, Vec<u8>)>,
    pause: usize,
}

impl FastPath {
    /// Notes what the record in `bytes` was, and the move that it made, if that may be an example.
    pub fn watch(&mut self, sense: &Sense, made: Option<Move>, bytes: &[u8]) {
        match (sense, made) {
            (Sense::Move(_), Some(_)) if self.pause > 0 => self.pause -= 1,
            (Sense::Move(_), Some(made)) => self.examples.push((made, Vec::new())),
            (Sense::Blank, _) => {}
            _ => self.examples.clear(),
        }
        match self.examples.last_mut() {
            Some((_, text)) if text.len() + bytes.len() <= LONGEST_EXAMPLE => text.extend(bytes),
            _ => self.examples.clear(),
        }
    }

    pub fn is_ready(&self) -> bool {
        self.examples.len() == EXAMPLES
    }

    /// Skips the moves of `source` that are right and are written as the examples are.
    pub fn skip(&mut self, source: &mut Source, lists: &mut Lists) -> io::Result<()> {
        let examples = std::mem::take(&mut self.examples);
        self.pause = PAUSE;
        let replay = &lists.current.replay;
        let (Some((spelling, mut step)), true) = (spelling_of(&examples), replay.is_under_way())
        else {
            return Ok(());
        };
        // The last move often has another ending, such as no comma.
        let rest = replay.rest();
        let rest = rest.take(rest.total() - 1_u8);
        let lines_in_a_move = count_lines(&examples[0].1);
        let mut comparer = Comparer { source, agreed: 0, moves: 0 };
        let commit = &mut |comparer: &mut Comparer, moves: usize| {
            let bytes = std::mem::take(&mut comparer.agreed);
            let line = comparer.source.start.line + lines_in_a_move * moves as u64;
            comparer.source.consume(bytes, Start { line, ..comparer.source.start });
            comparer.moves += moves as u64;
            if lists.wrong_moves == 0 {
                comparer.source.renew_the_limit();
            }
        };
        let written =
            blocks::write(&mut comparer, &rest, Method::Stack, &spelling, &mut step, commit);
        lists.skip(comparer.moves);
        // Where the list differs, the comparer takes no more.
        written.or_else(|it| if it.kind() == io::ErrorKind::WriteZero { Ok(()) } else { Err(it) })
    }
}

/// A writer that takes only what the source has next.
struct Comparer<'a, 'b> {
    source: &'a mut Source<'b>,
    /// The bytes that agree, since the last whole move.
    agreed: usize,
    moves: u64,
}

impl Write for Comparer<'_, '_> {
    fn write(&mut self, expected: &[u8]) -> io::Result<usize> {
        self.source.fill(self.agreed + expected.len())?;
        if !self.source.bytes()[self.agreed..].starts_with(expected) {
            return Ok(0);
        }
        self.agreed += expected.len();
        Ok(expected.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Outlet for Comparer<'_, '_> {}

/// The spelling that writes just these `examples`, and the number of the step after them.
fn spelling_of(examples: &[(Move, Vec<u8>)]) -> Option<(Spelling, UBig)> {
    let mut rows = Vec::new();
    for (made, bytes) in examples {
        rows.push((*made, Phrase::new(std::str::from_utf8(bytes).ok()?, None)));
    }
    let first = &rows[0].1;
    let (mut pieces, mut names, mut step, mut written) = (Vec::new(), [""; 3], UBig::ZERO, 0);
    for (column, token) in first.tokens.iter().enumerate() {
        let cells = rows.iter().map(|(made, row)| Some((*made, row.tokens.get(column)?.text)));
        let cells: Vec<(Move, &str)> = cells.collect::<Option<_>>()?;
        if cells.iter().all(|(_, text)| *text == token.text) {
            continue;
        }
        let piece = if cells.iter().all(|(made, text)| text.parse() == Ok(made.disk)) {
            Piece::Disk
        } else if let Some(found) = names_by(&cells, |made| made.hop.from()) {
            names = found;
            Piece::From
        } else if names_by(&cells, |made| made.hop.to()).is_some() {
            Piece::To
        } else {
            step = token.text.parse().ok()?;
            Piece::Step
        };
        pieces.extend([Piece::Text(first.text[written..token.start].into()), piece]);
        written = token.end();
    }
    pieces.push(Piece::Text(first.text[written..].into()));
    let spelling = Spelling { template: Template(pieces), names: PegNames::of(names), ending: "" };
    let mut text = Vec::new();
    spelling.write(&mut text, examples.iter().map(|(made, _)| *made), &mut step).ok()?;
    text.iter().eq(examples.iter().flat_map(|(_, bytes)| bytes)).then_some((spelling, step))
}

/// The three names, if the text of each cell is always the same for the same `peg` of its move.
fn names_by<'a>(cells: &[(Move, &'a str)], peg: fn(Move) -> Peg) -> Option<[&'a str; 3]> {
    let mut names = [None; 3];
    for &(made, text) in cells {
        if *names[peg(made) as usize].get_or_insert(text) != text {
            return None;
        }
    }
    Some([names[0]?, names[1]?, names[2]?])
}
