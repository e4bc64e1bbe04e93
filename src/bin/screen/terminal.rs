//! Taking the terminal over, and putting it back however the program ends.

use std::ffi::c_int;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue, style};
use signal_hook::consts as signal;
use signal_hook::low_level::emulate_default_handler;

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

/// Holds back a signal that would end or stop the program, until the terminal is put back.
pub struct Signals {
    /// The signal's number, or 0.
    pending: Arc<AtomicUsize>,
}

impl Signals {
    #[cfg(unix)]
    const CAUGHT: [c_int; 5] =
        [signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT, signal::SIGTSTP];
    #[cfg(not(unix))]
    const CAUGHT: [c_int; 2] = [signal::SIGINT, signal::SIGTERM];

    pub fn catch() -> io::Result<Self> {
        let pending = Arc::new(AtomicUsize::new(0));
        for signal in Self::CAUGHT {
            let number = signal.unsigned_abs() as usize;
            signal_hook::flag::register_usize(signal, Arc::clone(&pending), number)?;
        }
        Ok(Self { pending })
    }

    pub fn raise(&self, signal: c_int) {
        self.pending.store(signal.unsigned_abs() as usize, Relaxed);
    }

    pub fn is_pending(&self) -> bool {
        self.pending.load(Relaxed) != 0
    }

    /// Lets the pending signal end the program, or stop it for a time. Says whether there was one.
    pub fn obey(&self) -> io::Result<bool> {
        let was_pending = self.is_pending();
        // A stopped program may be woken only to be ended.
        while let Ok(signal @ 1..) = c_int::try_from(self.pending.swap(0, Relaxed)) {
            #[cfg(unix)]
            if signal == signal::SIGTSTP {
                self.stop_the_rest_of_the_job();
            }
            emulate_default_handler(signal)?;
        }
        Ok(was_pending)
    }

    /// The shell takes the terminal back only when all of a pipeline or script has stopped.
    #[cfg(unix)]
    fn stop_the_rest_of_the_job(&self) {
        use rustix::process::{Signal, getpgrp, kill_current_process_group};
        if rustix::termios::tcgetpgrp(io::stdout()) == Ok(getpgrp()) {
            let _ = kill_current_process_group(Signal::TSTP);
            // That one came to us too.
            self.pending.store(0, Relaxed);
        }
    }
}
