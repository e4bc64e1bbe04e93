//! Telling someone at a terminal how long work is going. A second thread watches, so the work itself
//! pays nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::Input;

const TICK: Duration = Duration::from_millis(100);
/// Long enough for Java to start, and short enough that a student has not given up.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

/// Does `work`. If standard error is a terminal, a bar appears there after a second. `probe` gives
/// how many `units` are done, and how many there are.
pub fn with_progress<T>(
    units: &str,
    probe: impl Fn() -> (u64, u64) + Send,
    work: impl FnOnce() -> T,
) -> T {
    let watch = move |still_works_after: &dyn Fn(Duration) -> bool| {
        let template =
            format!("[{{wide_bar}}] {{percent:>3}}%  {units}: {{per_sec:1}}, {{eta}} left");
        let style = ProgressStyle::with_template(&template).expect("the template is ours");
        let bar = ProgressBar::hidden().with_style(style.progress_chars("=> "));
        let mut wait = Duration::from_secs(1);
        while still_works_after(wait) {
            let (done, total) = probe();
            // Hidden first, so that a bar is drawn only with these numbers, and never over a prompt.
            if !is_in_the_foreground() {
                bar.set_draw_target(ProgressDrawTarget::hidden());
            }
            bar.set_length(total);
            bar.set_position(done);
            if bar.is_hidden() && is_in_the_foreground() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
            }
            wait = TICK;
        }
        // A bar that is dropped clears its line.
    };
    watched(watch, work)
}

/// Does `work`. If that has to wait long for `input`, a terminal on standard error gets the `note`, once.
pub fn with_a_note_on_silence<T>(input: &Input, note: &str, work: impl FnOnce() -> T) -> T {
    let watch = |still_works_after: &dyn Fn(Duration) -> bool| {
        let (mut bytes, mut silent_since) = (0, Instant::now());
        while still_works_after(TICK) {
            if !input.is_awaited() || input.bytes_read() != bytes {
                (bytes, silent_since) = (input.bytes_read(), Instant::now());
            } else if silent_since.elapsed() > LONGEST_SILENCE {
                return super::tell(format_args!("note: {note}"));
            }
        }
    };
    watched(watch, work)
}

/// Does `work`, while `watch` runs beside it if standard error is a terminal.
fn watched<T>(watch: impl FnOnce(&dyn Fn(Duration) -> bool) + Send, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    let watch = move || watch(&|wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout));
    thread::scope(|scope| {
        // The work matters more than its watcher, so a thread that is refused is no error.
        let _ = thread::Builder::new().spawn_scoped(scope, watch);
        let _working = working;
        work()
    })
}

#[cfg(unix)]
fn is_in_the_foreground() -> bool {
    // It fails for a terminal that is not this job's own, where no prompt of its shell can be.
    rustix::termios::tcgetpgrp(io::stderr())
        .ok()
        .is_none_or(|job| job == rustix::process::getpgrp())
}

#[cfg(not(unix))]
fn is_in_the_foreground() -> bool {
    true
}
