//! `--trace`: what each method does, as plain text.

use std::io::{self, Write};

use crate::core::recursive::{Step, Way};
use crate::{Hop, Method, Move, Peg, PegNames, UBig};
use unicode_width::UnicodeWidthStr;

use super::window::Window;
use super::{part, words};
use crate::cli::shell::table::{Table, write_key, write_line};
use crate::stack::top_of;

/// How many of a stack's disks a row shows.
const SHOWN_DISKS: usize = 10;
const MADE_COLUMN: usize = 8;
/// Where a step takes a few lines, the stacks, the hops and the move each begin one.
const LINE_STARTS: [usize; 3] = [1, 4, MADE_COLUMN];
const KEY: [&str; 5] = [
    "Each step shows the three stacks, from the bottom up, and then the four hops:",
    "yes: the one hop that is left, and is made",
    "empty: the peg has no disk",
    "larger: the disk would rest on a smaller one",
    "reverse: it would undo the last move, or at first lead away from the goal",
];

/// `room` is the most columns that a line may have.
pub fn write(window: &Window, room: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    match window.method {
        Method::Recursive => call_tree(window, room, out)?,
        Method::Stack => table(window, room, out)?,
    }
    if window.shows_total {
        write_line(&words::total(&window.whole.total().to_string()), room, out)?;
    }
    Ok(())
}

/// A move in a table, where there is little room.
fn short_move(Move { disk, hop }: Move, names: &PegNames) -> String {
    format!("disk {disk}, {}", names.way(hop.from(), hop.to()))
}

fn call_tree(window: &Window, room: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    let Window { whole, puzzle, skipped, names, .. } = window;
    // Each call carries one disk fewer than its caller, so the number of disks gives the depth.
    let all = puzzle.disks();
    let number = |step: UBig| if window.is_numbered { format!("{step}: ") } else { String::new() };
    // Where a terminal has no room for them all, the outermost calls are not indented.
    let widest = (number(widest_step(window)).len() + widest_move(all, words::make_move, names))
        .max(words::call(all, Way::Rightwards, names).width());
    let flat = room.map_or(0, |room| all.saturating_sub(room.saturating_sub(widest) / 2));
    let heading = part::heading(whole, skipped, puzzle, names);
    if let Some(heading) = &heading {
        write_line(heading, room, out)?;
    }
    let (mut now, mut made, mut left) = (puzzle.start(), UBig::ZERO, puzzle.total());
    let spaces = "  ".repeat(all + 1);
    let indent = |depth: usize| &spaces[..2 * depth.saturating_sub(flat)];
    puzzle.recurse(|step| match step {
        Step::Call { disks, way } => {
            let (indent, call) = (indent(all - disks), words::call(disks, way, names));
            match heading.as_ref().map(|_| part::mark(disks, way, &now, &made, &left)) {
                None | Some("") => writeln!(out, "{indent}{call}"),
                Some(mark) => write_line(&format!("{indent}{call}{mark}"), room, out),
            }
        }
        Step::Move(next) => {
            now.apply(next);
            (made, left) = (&made + 1_u8, &left - 1_u8);
            let (indent, number) = (indent(all - next.disk + 1), number(skipped + &made));
            writeln!(out, "{indent}{number}{}", words::make_move(next, names))
        }
    })
}

fn table(window: &Window, room: Option<usize>, out: &mut impl Write) -> io::Result<()> {
    let Window { puzzle, names, skipped, .. } = window;
    let (mut step, last) = (skipped.clone(), skipped + puzzle.total());
    // Rows are written as they come, so each column is as wide as its widest text could be.
    let widest_step = widest_step(window).to_string();
    let disks = puzzle.disks();
    let labels: Vec<String> = (0..=disks).map(|disk| disk.to_string()).collect();
    let widest_stack = stack(disks.saturating_sub(SHOWN_DISKS).max(1)..=disks, &labels);
    let mut headings = vec!["step".to_string()];
    headings.extend(Peg::ALL.map(|peg| names[peg].into()));
    headings.extend(Hop::ALL.map(|hop| format!("{}>{}", &names[hop.from()], &names[hop.to()])));
    headings.push("made".into());
    let widths = [widest_step.len()].into_iter().chain([widest_stack.len(); 3]);
    let widths = widths.chain(["reverse".len(); 4]).chain([widest_move(disks, short_move, names)]);
    let widths = headings.iter().zip(widths).map(|(heading, width)| heading.width().max(width));
    let mut widths: Vec<usize> = widths.collect();
    // The `yes` shows the move too, so the table gives up its last column before its shape.
    if !Table::fits(&widths, room) && Table::fits(&widths[..MADE_COLUMN], room) {
        widths.truncate(MADE_COLUMN);
    }
    let mut table = Table::new(widths, room);
    write_key(&KEY, room, out)?;
    table.write_headings(headings, &LINE_STARTS, out)?;
    let mut simulator = puzzle.simulator();
    let mut stacks = Peg::ALL.map(|peg| stack(simulator.towers().disks_on(peg), &labels));
    while step < last {
        step += 1_u8;
        let [ab, bc, cb, ba] = Hop::ALL.map(|hop| words::choice(simulator.consider(hop)));
        let Some(made) = simulator.next() else { break };
        let [a, b, c] = stacks.each_ref().map(String::as_str);
        let (number, words) = (step.to_string(), short_move(made, names));
        table.write_row(&[number.as_str(), a, b, c, ab, bc, cb, ba, &words], out)?;
        for peg in [made.hop.from(), made.hop.to()] {
            stacks[peg as usize] = stack(simulator.towers().disks_on(peg), &labels);
        }
    }
    Ok(())
}

/// Steps get room for only the first million, or a thousand disks would ask for 478 digits.
fn widest_step(Window { puzzle, skipped, .. }: &Window) -> UBig {
    skipped + puzzle.total().min(999_999_u32.into())
}

fn widest_move(disk: usize, spell: fn(Move, &PegNames) -> String, names: &PegNames) -> usize {
    Hop::ALL.map(|hop| spell(Move { disk, hop }, names).width()).into_iter().fold(0, usize::max)
}

/// Such as `3 2 1`, or `-` for an empty one. `labels` has the text of each disk.
fn stack(top_down: impl Iterator<Item = usize>, labels: &[String]) -> String {
    let top = top_of(top_down.map(|disk| labels[disk].as_str()), SHOWN_DISKS);
    if top.is_empty() { "-".into() } else { top.join(" ") }
}
