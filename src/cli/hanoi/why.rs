//! Why a move comes next, in the words of the program that a student writes: a function with three
//! calls and two moves, or a loop over four hops. `--animate` and `--check --draw` both show this.

use std::convert::Infallible;

use unicode_width::UnicodeWidthStr;

use super::{part, words};
use crate::core::recursive::{Step, Way};
use crate::{Hop, Move, Peg, PegNames, Puzzle, Rule, RuledOut};

/// Deeper lines would not fit 80 columns, so only this many of the innermost calls get an indent.
const MOST_INDENTS: usize = 10;

/// The calls that make the first move of `rest`, from the outermost in. Each has the part that it
/// has reached.
pub fn calls(rest: &Puzzle, names: &PegNames) -> Vec<String> {
    let mut ways = Vec::new();
    let Ok(()) = rest.take(1_u8).recurse(|step| {
        if let Step::Call { way, .. } = step {
            ways.push(way);
        }
        Ok::<_, Infallible>(())
    });
    let position = rest.start();
    let describe = |(depth, &way): (usize, &Way)| {
        let pegs = &position.pegs()[depth..];
        let part = part_reached(way, pegs, ways.get(depth + 1).copied());
        format!("{}: {part}", words::call(pegs.len(), way, names))
    };
    ways.iter().enumerate().map(describe).collect()
}

/// How far a call has got, if its disks are on these `pegs`. The largest disk comes first, and shows
/// how many of the two moves have been made. `inner` is the way of the call that it is making, if any.
fn part_reached(way: Way, pegs: &[Peg], inner: Option<Way>) -> String {
    let (largest, smaller) = (pegs[0], &pegs[1..]);
    let [near_end, _] = way.ends();
    let ordinal = match largest {
        _ if largest == near_end => "first",
        Peg::B => "second",
        _ => "third",
    };
    match inner.map(Way::ends) {
        None => format!("its {ordinal} move"),
        Some([start, _]) if smaller.iter().all(|&peg| peg == start) => {
            format!("its {ordinal} call begins here")
        }
        Some(_) => format!("in its {ordinal} call"),
    }
}

/// Each of the `calls` under its caller.
pub fn indented(calls: &[String]) -> Vec<String> {
    let flat = calls.len().saturating_sub(MOST_INDENTS);
    let indent =
        |(depth, call): (usize, &String)| "  ".repeat(1 + depth.saturating_sub(flat)) + call;
    calls.iter().enumerate().map(indent).collect()
}

/// Whose calls they are, if the `puzzle` has another start or goal.
pub fn whole_way(puzzle: &Puzzle, names: &PegNames) -> Option<String> {
    let [from, to] = puzzle.way().ends();
    let way = names.way(from, to);
    part::is_partial(puzzle).then(|| {
        format!("The calls are those of the whole way from {way}; your puzzle is a part of it.")
    })
}

/// The four hops at the start of `rest`, each with its reason. There are none at the goal.
pub fn hops(rest: &Puzzle, is_the_first_move: bool, names: &PegNames) -> Vec<String> {
    let way = |hop: Hop| names.way(hop.from(), hop.to());
    let widest = Hop::ALL.map(|hop| way(hop).width()).into_iter().fold(0, usize::max);
    let describe = |(hop, choice): (Hop, Result<Move, RuledOut>)| {
        let way = way(hop) + &" ".repeat(widest - way(hop).width());
        let reason = match choice {
            Ok(Move { disk, .. }) => {
                return format!("> {way}  the only one left: disk {disk} goes next");
            }
            Err(RuledOut::Reverses) if is_the_first_move => "it leads away from the goal".into(),
            Err(RuledOut::Reverses) => "it undoes the last move".into(),
            Err(RuledOut::Illegal(Rule::LargeOnSmall { below })) => {
                format!("it puts a larger disk on disk {below}")
            }
            Err(RuledOut::Illegal(_)) => format!("peg {} has no disk", &names[hop.from()]),
        };
        format!("  {way}  {}: {reason}", words::choice(choice))
    };
    rest.choices().into_iter().flatten().map(describe).collect()
}
