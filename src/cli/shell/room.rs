//! The size of the terminal, and whether it shows colour.

use std::io::{self, IsTerminal};

/// The space for something on a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub columns: usize,
    pub rows: usize,
    pub colour: bool,
}

impl Room {
    pub fn of_the_terminal() -> Self {
        // A terminal that has never been given a size reports zeros.
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        let refuses_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        Self {
            columns: if columns == 0 { 80 } else { columns.into() },
            rows: if rows == 0 { 24 } else { rows.into() },
            colour: !refuses_colour && !is_dumb(),
        }
    }
}

/// The room on standard output, if that is a terminal.
pub fn room() -> Option<Room> {
    io::stdout().is_terminal().then(Room::of_the_terminal)
}

/// The width of standard output, if that is a terminal.
pub fn columns() -> Option<usize> {
    room().map(|room| room.columns)
}

/// Such a terminal knows no escape codes. On a Windows console, asking switches them on.
pub fn is_dumb() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return true;
    }
    std::env::var_os("TERM").is_some_and(|name| name == "dumb")
}
