//! The symbols that mark the start and the goal. A mark stands only once.

use super::error::{Fault, listed};
use super::options::{ENDS, Options, Place};
use super::sheet::{Sheet, Tally};
use crate::puzzles::maze::Cell;
use crate::quote::is_safe_to_paste;

const USUAL_MARKS: [&str; 2] = ["SsAa", "EeBbGg"];

/// The ends that are given or marked, and the symbols that are not their marks.
pub fn find(sheet: &Sheet, options: &Options) -> Result<([Option<Cell>; 2], Vec<Tally>), Fault> {
    let ends = [find_end(sheet, options, 0)?, find_end(sheet, options, 1)?];
    let is_a_mark = |tally: &Tally| {
        let may_be_one = is_a_usual_mark(tally.symbol) || ends.contains(&Some(tally.first));
        tally.count == 1 && may_be_one && !is_surely_wall(tally.symbol, sheet, options)
    };
    Ok((ends, sheet.tallies.iter().copied().filter(|tally| !is_a_mark(tally)).collect()))
}

pub fn is_a_usual_mark(symbol: char) -> bool {
    USUAL_MARKS.iter().any(|marks| marks.contains(symbol))
}

/// `1` is a wall by itself only in a grid of digits.
pub fn is_surely_wall(symbol: char, sheet: &Sheet, options: &Options) -> bool {
    let is_digits = sheet.tally('0').is_some() && sheet.tally('#').is_none();
    let is_usual = symbol == '#' || (symbol == '1' && is_digits && !options.walls.contains('0'));
    options.walls.contains(symbol) || (is_usual && !options.is_a_mark(symbol))
}

fn find_end(sheet: &Sheet, options: &Options, end: usize) -> Result<Option<Cell>, Fault> {
    let (name, usual) = (ENDS[end], USUAL_MARKS[end].chars());
    let marks: Vec<Tally> = match options.ends[end] {
        Some(Place::Cell(cell)) => return Ok(Some(cell)),
        Some(Place::Mark(mark)) => match sheet.tally(mark) {
            Some(tally) => vec![tally],
            None => return Err(Fault::new(format!("the {name} {mark:?} is not in the maze"))),
        },
        None => usual.filter(|&it| !options.names(it)).filter_map(|it| sheet.tally(it)).collect(),
    };
    // Beside one `E`, many `B` are blocks, and many `G` are grass or gold.
    let lone: Vec<Tally> = marks.iter().copied().filter(|tally| tally.count == 1).collect();
    let candidates = match lone[..] {
        [only] => return Ok(Some(only.first)),
        [] if marks.is_empty() => return Ok(None),
        [] => marks,
        _ => lone,
    };
    let mut fault = Fault::new(format!("more than one cell is marked as the {name}"));
    for Tally { symbol, count, first } in candidates {
        let mut chosen = options.clone();
        chosen.ends[end] = Some(Place::Cell(first));
        fault.offer(format!("the {symbol:?} at {first}"), chosen);
        if count > 1 && !options.is_a_mark(symbol) {
            fault.offer_walls(&[symbol], options);
        }
    }
    Err(fault)
}

/// While an end is not known, any of the `others` that stands once may be its mark.
pub fn ask_about_lone_symbols(
    sheet: &Sheet,
    mut others: Vec<Tally>,
    ends: [Option<Cell>; 2],
    options: &Options,
) -> Result<(), Fault> {
    let has_spaces = sheet.tally(' ').is_some_and(|tally| tally.count > 1);
    let ground = if has_spaces { "0 " } else { "0 ." };
    others.retain(|it| it.count == 1 && !ground.contains(it.symbol));
    others.retain(|it| !is_surely_wall(it.symbol, sheet, options));
    // The likelier start comes first: `2` before `3`, and Pac-Man's `P` before his one dot.
    others.sort_by_key(|tally| (tally.symbol == '.', tally.symbol.to_digit(10)));
    let (one, other) = (others.first(), others.get(1));
    let Some(Tally { symbol, first, .. }) = one else { return Ok(()) };
    let readings = match ends {
        [Some(_), Some(_)] => return Ok(()),
        [None, None] if other.is_none() => [[None, one], [one, None]],
        [None, None] => [[one, other], [other, one]],
        [None, _] => [[one, None], [other, None]],
        _ => [[None, one], [None, other]],
    };
    let mut fault = Fault::new(format!("{symbol:?} at {first} may be wall, ground, start or goal"));
    for marks in readings.into_iter().filter(|marks| marks.iter().any(Option::is_some)) {
        let symbols: Vec<char> = marks.iter().flatten().map(|tally| tally.symbol).collect();
        let ends = options.with_ends(marks.map(|mark| mark.map(place)));
        fault.offer(format!("an end at {}", listed(&symbols)), ends);
    }
    fault.offer_walls(&[*symbol], options);
    Err(fault)
}

fn place(&Tally { symbol, first, .. }: &Tally) -> Place {
    if is_safe_to_paste(symbol) { Place::Mark(symbol) } else { Place::Cell(first) }
}
