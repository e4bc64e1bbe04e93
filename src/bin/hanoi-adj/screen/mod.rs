//! The terminal's screen. It draws what a [`Scene`] shows and passes it keys, and knows no rules.

mod view;

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crossterm::event::{self, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};
use hanoi_adj::output::Canvas;
use signal_hook::consts::{SIGINT, SIGTERM};

pub use view::View;

/// Something to show, which changes with keys and time.
pub trait Scene {
    fn view(&self) -> View<'_>;

    /// Letters come in lower case.
    fn press(&mut self, key: KeyCode);

    /// The time between calls of [`Self::tick`], if it wants them now.
    fn interval(&self) -> Option<Duration> {
        None
    }

    fn tick(&mut self) {}
}

/// The room for a picture on standard output.
pub fn canvas() -> Canvas {
    if !io::stdout().is_terminal() {
        return Canvas::default();
    }
    Canvas { columns: size().0, rows: None, colour: colour_is_wanted() }
}

fn colour_is_wanted() -> bool {
    std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Columns and rows. A terminal that has never been given a size reports zeros.
fn size() -> (usize, usize) {
    let (columns, rows) = terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24));
    (columns.into(), rows.into())
}

/// Shows `scene` until `q`. Ctrl-C and SIGTERM end the program as usual, once the terminal is back.
pub fn show(scene: &mut dyn Scene) -> io::Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(
            signal,
            Arc::clone(&caught),
            signal.unsigned_abs() as usize,
        )?;
    }
    // The hook runs first, so a panic's message lands on the ordinary screen and stays there.
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        restore();
        report_panic(panic);
    }));
    let shown = take_over().and_then(|()| run(scene, &caught));
    restore();
    shown?;
    match i32::try_from(caught.load(Relaxed)) {
        Ok(signal @ 1..) => signal_hook::low_level::emulate_default_handler(signal),
        _ => Ok(()),
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    execute!(io::stdout(), terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)
}

fn restore() {
    let _ = execute!(
        io::stdout(),
        cursor::Show,
        terminal::EnableLineWrap,
        terminal::LeaveAlternateScreen
    );
    let _ = terminal::disable_raw_mode();
}

fn run(scene: &mut dyn Scene, caught: &AtomicUsize) -> io::Result<()> {
    /// A signal does not end the wait for a key, so no wait is longer than this.
    const LONGEST_WAIT: Duration = Duration::from_millis(100);
    let (mut ticked, mut changed) = (Instant::now(), true);
    while caught.load(Relaxed) == 0 {
        if changed {
            paint(&scene.view())?;
        }
        let until_tick = scene.interval().map(|interval| interval.saturating_sub(ticked.elapsed()));
        changed = event::poll(until_tick.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT))?;
        if let Some(key) =
            changed.then(event::read).transpose()?.and_then(|event| event.as_key_press_event())
        {
            match key.code {
                // In raw mode Ctrl-C is only a key.
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => {
                    signal_hook::low_level::raise(SIGINT)?;
                }
                _ if key.modifiers.contains(KeyModifiers::CONTROL) => {}
                KeyCode::Char('q' | 'Q') => break,
                KeyCode::Char(letter) => scene.press(KeyCode::Char(letter.to_ascii_lowercase())),
                other => scene.press(other),
            }
        }
        if scene.interval().is_some_and(|interval| ticked.elapsed() >= interval) {
            scene.tick();
            (ticked, changed) = (Instant::now(), true);
        }
    }
    Ok(())
}

/// Overwrites the last frame in one write. Clearing it first would flicker.
fn paint(view: &View) -> io::Result<()> {
    let (columns, rows) = size();
    // Clearing to the end of a line that is full would erase its last character.
    let lines = view.lines(columns.saturating_sub(1), rows, colour_is_wanted());
    let mut frame = Vec::new();
    queue!(frame, terminal::BeginSynchronizedUpdate)?;
    for (row, line) in (0..).zip(lines) {
        queue!(
            frame,
            cursor::MoveTo(0, row),
            crossterm::style::Print(line),
            Clear(ClearType::UntilNewLine)
        )?;
    }
    queue!(frame, Clear(ClearType::FromCursorDown), terminal::EndSynchronizedUpdate)?;
    let mut out = io::stdout().lock();
    out.write_all(&frame)?;
    out.flush()
}
