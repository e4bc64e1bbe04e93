//! `--trace`: what each method does, as plain text.

use std::io::{self, Write};

use hanoi_adj::plural::counted;
use hanoi_adj::recursive::{Step, Way};
use hanoi_adj::simulator::Simulator;
use hanoi_adj::stack::top_of;
use hanoi_adj::{Hop, Method, Move, Peg, PegNames, Rule, RuledOut};
use unicode_width::UnicodeWidthStr;

use crate::shared::screen;
use crate::shared::table::{Table, write_key, write_line};
use crate::window::{Window, spelled, spelled_out};

/// How many of a stack's disks a row shows.
const SHOWN_DISKS: usize = 10;
/// Where a step takes a few lines, the stacks, the hops and the move each begin one.
const LINE_STARTS: [usize; 3] = [1, 4, 8];
const KEY: [&str; 5] = [
    "Each step shows the three stacks, from the bottom up, and then the four hops:",
    "yes: the one hop that is left, and is made",
    "empty: the peg has no disk",
    "larger: the disk would rest on a smaller one",
    "reverse: it would undo the last move, or at first lead away from the goal",
];

pub fn write(window: &Window, out: &mut impl Write) -> io::Result<()> {
    match window.method {
        Method::Recursive => call_tree(window, out)?,
        Method::Stack => table(window, out)?,
    }
    let Some(total) = &window.total else { return Ok(()) };
    write_line(&format!("Total moves: {total}"), screen::room(), out)
}

/// A call as a screen spells it.
pub fn call(disks: usize, way: Way, names: &PegNames) -> String {
    let [from, to] = way.ends();
    format!("carry {} from {} to {}", counted(disks as u64, "disk"), &names[from], &names[to])
}

/// A call as a pipe or a file gets it.
fn short_call(disks: usize, way: Way, names: &PegNames) -> String {
    let [from, to] = way.ends();
    format!("carry {disks} from {} to {}", &names[from], &names[to])
}

/// A move as the table on a terminal has it, where there is little room.
fn short_move(Move { disk, hop }: Move, names: &PegNames) -> String {
    format!("disk {disk}, {} to {}", &names[hop.from()], &names[hop.to()])
}

fn call_tree(Window { puzzle, names, .. }: &Window, out: &mut impl Write) -> io::Result<()> {
    // Each call carries one disk fewer than its caller, so the number of disks gives the depth.
    let all = puzzle.start().pegs().len();
    // Where a terminal has no room for them all, the outermost calls are not indented.
    let widest =
        widest_move(all, spelled_out, names).max(call(all, Way::Rightwards, names).width());
    let room = screen::room();
    let flat = room.map_or(0, |it| all.saturating_sub(it.columns.saturating_sub(widest) / 2));
    let spell_call = if room.is_some() { call } else { short_call };
    let spell_move = if room.is_some() { spelled_out } else { spelled };
    puzzle.recurse(|step| {
        let (depth, text) = match step {
            Step::Call { disks, way } => (all - disks, spell_call(disks, way, names)),
            Step::Move(made) => (all - made.disk + 1, spell_move(made, names)),
        };
        writeln!(out, "{}{text}", "  ".repeat(depth.saturating_sub(flat)))
    })
}

fn table(Window { puzzle, names, skipped, .. }: &Window, out: &mut impl Write) -> io::Result<()> {
    let (mut step, last) = (skipped.clone(), skipped + puzzle.total());
    // Rows are written as they come, so each column is as wide as its widest text could be. Steps
    // get room for only the first million rows, or a thousand disks would ask for 478 digits.
    let widest_step = last.clone().min(skipped + 999_999_u32).to_string();
    let disks = puzzle.start().pegs().len();
    let widest_stack = stack(disks.saturating_sub(SHOWN_DISKS).max(1)..=disks);
    let mut headings = vec!["step".to_string()];
    headings.extend(Peg::ALL.map(|peg| names[peg].into()));
    headings.extend(Hop::ALL.map(|hop| format!("{}>{}", &names[hop.from()], &names[hop.to()])));
    headings.push("made".into());
    let spell_move = if screen::room().is_some() { short_move } else { spelled };
    let widths = [widest_step.len()].into_iter().chain([widest_stack.len(); 3]);
    let widths = widths.chain(["reverse".len(); 4]).chain([widest_move(disks, spell_move, names)]);
    let widths = headings.iter().zip(widths).map(|(heading, width)| heading.width().max(width));
    let mut table = Table::new(widths.collect(), UnicodeWidthStr::width);
    write_key(&KEY, out)?;
    table.write_headings(headings, &LINE_STARTS, out)?;
    let mut simulator = puzzle.simulator();
    while step < last {
        step += 1_u8;
        let mut cells = [vec![step.to_string()], stacks_and_hops(&simulator)].concat();
        let Some(made) = simulator.next() else { break };
        cells.push(spell_move(made, names));
        table.write_row(&cells, out)?;
    }
    Ok(())
}

fn widest_move(disk: usize, spell: fn(Move, &PegNames) -> String, names: &PegNames) -> usize {
    Hop::ALL.map(|hop| spell(Move { disk, hop }, names).width()).into_iter().fold(0, usize::max)
}

fn stacks_and_hops(simulator: &Simulator) -> Vec<String> {
    let stacks = Peg::ALL.map(|peg| stack(simulator.towers().disks_on(peg)));
    let hops = Hop::ALL.map(|hop| verdict(simulator.consider(hop)).into());
    [&stacks[..], &hops].concat()
}

fn stack(top_down: impl Iterator<Item = usize>) -> String {
    let disks = top_of(top_down, SHOWN_DISKS);
    if disks.is_empty() { "-".into() } else { disks.join(" ") }
}

pub fn verdict(choice: Result<Move, RuledOut>) -> &'static str {
    match choice {
        Ok(_) => "yes",
        Err(RuledOut::Reverses) => "reverse",
        Err(RuledOut::Illegal(Rule::EmptyPeg)) => "empty",
        Err(RuledOut::Illegal(_)) => "larger",
    }
}
