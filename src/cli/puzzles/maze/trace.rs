//! A search's steps in words.

use std::io::{self, Write};

use crate::cli::puzzles::show::contents;
use crate::cli::shell::{self, table::Table};
use crate::plural::counted;
use crate::puzzles::maze::{Cell, Maze, Order, Search, Step};
use crate::stack::top_of;

/// How many of the cells that wait a trace shows.
const SHOWN_CELLS: usize = 8;

pub fn write(
    maze: &Maze,
    search: &mut Search,
    order: Order,
    out: &mut impl Write,
) -> io::Result<()> {
    let (row, col) = maze.size();
    let widest_list = "queue: ...".len() + SHOWN_CELLS * format!(" {}", Cell { row, col }).len();
    let table = Table::new(vec![12, 11, widest_list], shell::columns());
    while let Some(step) = search.advance() {
        let (action, reason) = words(step, order, search);
        let mut cells = top_of(search.waiting().map(|cell| cell.to_string()), SHOWN_CELLS);
        let name = match order {
            Order::DepthFirst => "stack",
            Order::BreadthFirst => {
                // A queue is written from its front.
                cells.reverse();
                "queue"
            }
        };
        table.write_row(&[action, reason, contents(name, &cells)], out)?;
    }
    Ok(())
}

/// What `step` does, and why.
pub fn words(step: Step, order: Order, search: &Search) -> (String, String) {
    match step {
        Step::Push(cell, direction) => {
            let reason =
                direction.map_or("start", |it| ["up", "right", "down", "left"][it as usize]);
            let arrival = if search.steps().is_some() { ", goal" } else { "" };
            (format!("push {cell}"), format!("{reason}{arrival}"))
        }
        Step::Pop(cell) if order == Order::DepthFirst => (format!("pop {cell}"), "dead end".into()),
        Step::Pop(cell) => (format!("pop {cell}"), "explored".into()),
    }
}

pub fn verdict(maze: &Maze, search: &Search) -> String {
    let [start, goal] = maze.ends();
    let Some(steps) = search.steps() else { return format!("No route from {start} to {goal}") };
    format!("Route: {}", counted(steps as u64, "step"))
}
