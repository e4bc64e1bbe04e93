//! The one screen loop. It draws what a [`Scene`] shows and passes it keys, and knows no rules.

pub mod grid;
mod keyboard;
mod player;
mod scene;
mod signals;
mod terminal;
mod view;

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use signal_hook::consts::SIGINT;

pub use keyboard::Key;
use keyboard::Keyboard;
pub use player::{ANIMATION_KEYS, Animated, Player, delay};
pub use scene::Scene;
use signals::Signals;
use terminal::TakenOver;
pub use view::{Picture, View};

use super::shell::{self, Room};

/// Refuses to show a screen where it cannot work. `instead` says what can.
pub fn require_a_terminal(option: &str, instead: &str) -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "{option} needs a terminal; in a pipe or a file, use {instead}"
    );
    ensure!(
        !shell::is_dumb(),
        "{option} needs a terminal that can move its cursor, but this one is too old or TERM is dumb; use {instead}"
    );
    Ok(())
}

/// Shows `scene` until `q`. A signal does what it usually does, once the terminal is put back.
pub fn show(scene: &mut dyn Scene) -> Result<()> {
    show_until_quit(scene).context("cannot use the terminal")
}

fn show_until_quit(scene: &mut dyn Scene) -> io::Result<()> {
    let (signals, keyboard) = (Signals::catch()?, Keyboard::open()?);
    terminal::put_back_on_panic();
    loop {
        signals.hold();
        let ended = TakenOver::now().and_then(|_taken_over| run(scene, &keyboard, &signals));
        // Only a suspension comes back from this.
        if !signals.release()? {
            return ended;
        }
    }
}

/// Runs until `q` or a signal.
fn run(scene: &mut dyn Scene, keyboard: &Keyboard, signals: &Signals) -> io::Result<()> {
    /// A new size does not end the wait for a key, so no wait is longer than this.
    const LONGEST_WAIT: Duration = Duration::from_millis(50);
    let (mut ticked, mut painted_for) = (Instant::now(), None);
    while !signals.is_pending() {
        let room = Room::of_the_terminal();
        if painted_for.replace(room) != Some(room) {
            terminal::paint(&scene.view().lines(room))?;
        }
        let until_tick = scene.interval().map(|interval| interval.saturating_sub(ticked.elapsed()));
        if let Some(key) = keyboard.next(until_tick.unwrap_or(LONGEST_WAIT).min(LONGEST_WAIT))? {
            match key {
                Key::Character('q') => break,
                // In raw mode these are only keys.
                Key::Control('c') => signals.raise(SIGINT),
                #[cfg(unix)]
                Key::Control('\\') => signals.raise(signal_hook::consts::SIGQUIT),
                #[cfg(unix)]
                Key::Control('z') => signals.raise(signal_hook::consts::SIGTSTP),
                Key::Control(_) => {}
                _ => scene.press(key),
            }
            painted_for = None;
        }
        if scene.interval().is_some_and(|interval| ticked.elapsed() >= interval) {
            scene.tick();
            (ticked, painted_for) = (Instant::now(), None);
        }
    }
    Ok(())
}
