//! `queens --trace`: every push and pop.

use std::io::{self, Write};

use super::attempt::Attempt;
use super::selection::Selection;
use crate::cli::puzzles::show::contents;
use crate::cli::shell::{
    self,
    table::{Table, write_line},
};
use crate::stack::top_of;

/// How many queens a trace's line shows.
const SHOWN_QUEENS: usize = 8;

pub fn write(selection: Selection, out: &mut impl Write) -> io::Result<()> {
    let mut attempt = Attempt::new(selection);
    let widest_stack =
        "stack: ...".len() + selection.n.min(SHOWN_QUEENS) * format!(" {0},{0}", selection.n).len();
    let room = shell::columns();
    let table = Table::new(vec![10, 60, widest_stack], room);
    while !attempt.is_over() {
        attempt.take_a_step();
        let Attempt { action, reason, .. } = &attempt;
        if reason.is_empty() {
            write_line(action, room, out)?;
        } else {
            let stack = top_of(attempt.squares(), SHOWN_QUEENS);
            table.write_row(&[action, reason, &contents("stack", &stack)], out)?;
        }
    }
    writeln!(out, "{}", selection.total(attempt.found))
}
