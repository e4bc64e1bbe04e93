//! A progress bar for long work. A second thread watches, so the work itself pays nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Does `work`. If standard error is a terminal, a bar appears there after a second. `probe` gives
/// how many `units` are done, and how many there are.
pub fn with_progress<T>(
    units: &str,
    probe: impl Fn() -> (u64, u64) + Send,
    work: impl FnOnce() -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (working, ended) = mpsc::channel::<()>();
    let template = format!("[{{wide_bar}}] {{percent:>3}}%  {units}: {{per_sec:1}}, {{eta}} left");
    let watch = move || {
        let style = ProgressStyle::with_template(&template).expect("the template is ours");
        let bar = ProgressBar::hidden().with_style(style.progress_chars("=> "));
        let mut wait = Duration::from_secs(1);
        while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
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
            wait = Duration::from_millis(100);
        }
        // A bar that is dropped clears its line.
    };
    thread::scope(|scope| {
        // The work matters more than its bar, so a thread that is refused is no error.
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
