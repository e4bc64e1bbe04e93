//! Taking the terminal over, and putting it back however the program ends.

use std::io::{self, Write};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style};

use super::view::Room;

pub fn room() -> Room {
    // A terminal that has never been given a size reports zeros.
    let (columns, rows) = terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
    let refuses_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    Room { columns: columns.into(), rows: rows.into(), colour: !refuses_colour && !is_dumb }
}

/// While it lives, the terminal is raw and on its alternate screen.
pub struct TakenOver(());

impl TakenOver {
    pub fn now() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        let taken_over = Self(());
        let mut out = io::stdout();
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(taken_over)
    }
}

impl Drop for TakenOver {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            put_back();
        }
    }
}

/// A hook runs before the panic's message, which then lands on the ordinary screen and stays there.
pub fn put_back_on_panic() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        put_back();
        report_panic(panic);
    }));
}

fn put_back() {
    let mut out = io::stdout();
    let _ = execute!(out, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
    let _ = terminal::disable_raw_mode();
}

/// Overwrites the last frame in one write. Clearing it first would flicker.
pub fn paint(lines: &[String]) -> io::Result<()> {
    let mut frame = Vec::new();
    queue!(frame, terminal::BeginSynchronizedUpdate)?;
    for (row, line) in (0..=u16::MAX).zip(lines) {
        queue!(frame, cursor::MoveTo(0, row), style::Print(line), Clear(ClearType::UntilNewLine))?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown), terminal::EndSynchronizedUpdate)?;
    let mut out = io::stdout().lock();
    out.write_all(&frame)?;
    out.flush()
}
