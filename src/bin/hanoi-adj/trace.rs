//! `--trace`: what each method does, as plain text.

use std::io::{self, Write};

use hanoi_adj::quote::top_of;
use hanoi_adj::recursive::{Step, Way};
use hanoi_adj::simulator::Simulator;
use hanoi_adj::{Hop, Method, Move, Peg, PegNames, Rule, RuledOut};
use unicode_width::UnicodeWidthStr;

use crate::window::{Window, spelled};

/// How many of a stack's disks a row shows.
const SHOWN_DISKS: usize = 10;

pub fn write(window: &Window, out: &mut impl Write) -> io::Result<()> {
    match window.method {
        Method::Recursive => call_tree(window, out)?,
        Method::Stack => table(window, out)?,
    }
    window.total.iter().try_for_each(|total| writeln!(out, "Total moves: {total}"))
}

pub fn call(disks: usize, way: Way, names: &PegNames) -> String {
    let [from, to] = way.ends();
    format!("carry {disks} from {} to {}", &names[from], &names[to])
}

fn call_tree(Window { puzzle, names, .. }: &Window, out: &mut impl Write) -> io::Result<()> {
    // Each call carries one disk fewer than its caller, so the number of disks gives the depth.
    let all = puzzle.start().pegs().len();
    puzzle.recurse(|step| {
        let (depth, text) = match step {
            Step::Call { disks, way } => (all - disks, call(disks, way, names)),
            Step::Move(made) => (all - made.disk + 1, spelled(made, names)),
        };
        writeln!(out, "{}{text}", "  ".repeat(depth))
    })
}

fn table(Window { puzzle, names, skipped, .. }: &Window, out: &mut impl Write) -> io::Result<()> {
    let (mut step, last) = (skipped.clone(), skipped + puzzle.total());
    // Rows are written as they come, so each column is as wide as its widest text could be. Steps
    // get room for only the first million rows, or a thousand disks would ask for 478 digits.
    let widest_step = last.clone().min(skipped + 999_999_u32).to_string();
    let disks = puzzle.start().pegs().len();
    let widest_stack = stack(disks.saturating_sub(SHOWN_DISKS).max(1)..=disks);
    let mut columns: Vec<(String, usize)> = vec![("step".into(), widest_step.len())];
    columns.extend(Peg::ALL.map(|peg| (names[peg].into(), widest_stack.len())));
    let hop_name = |hop: Hop| format!("{}>{}", &names[hop.from()], &names[hop.to()]);
    columns.extend(Hop::ALL.map(|hop| (hop_name(hop), "reverse".len())));

    let mut write_row = |cells: Vec<String>, made: &str| {
        for (cell, (heading, width)) in cells.iter().zip(&columns) {
            let padding = heading.width().max(*width).saturating_sub(cell.width());
            write!(out, "{cell}{}  ", " ".repeat(padding))?;
        }
        writeln!(out, "{made}")
    };
    write_row(columns.iter().map(|(heading, _)| heading.clone()).collect(), "made")?;
    let mut simulator = puzzle.simulator();
    while step < last {
        step += 1_u8;
        let cells = [vec![step.to_string()], stacks_and_hops(&simulator)].concat();
        let Some(made) = simulator.next() else { break };
        write_row(cells, &spelled(made, names))?;
    }
    Ok(())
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

fn verdict(choice: Result<Move, RuledOut>) -> &'static str {
    match choice {
        Ok(_) => "yes",
        Err(RuledOut::Reverses) => "reverse",
        Err(RuledOut::Illegal(Rule::EmptyPeg)) => "empty",
        Err(RuledOut::Illegal(_)) => "larger",
    }
}
