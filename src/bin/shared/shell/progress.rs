//! A progress bar for long work. A second thread watches, so the work itself pays nothing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressStyle};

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
    let began = Instant::now();
    let (working, ended) = mpsc::channel::<()>();
    let watch = move || {
        let style = ProgressStyle::with_template("[{wide_bar}] {percent:>3}%  {msg}");
        let style = style.expect("the template is ours").progress_chars("=> ");
        let (mut bar, mut wait) = (None, Duration::from_secs(1));
        while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
            let (done, total) = probe();
            let bar = bar.get_or_insert_with(|| ProgressBar::new(total).with_style(style.clone()));
            bar.set_length(total);
            bar.set_position(done);
            bar.set_message(pace(done, total, began.elapsed(), units));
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

/// The average rate so far, and the time left at that rate.
#[expect(clippy::cast_precision_loss, reason = "it is an estimate")]
fn pace(done: u64, total: u64, elapsed: Duration, units: &str) -> String {
    let rate = done as f64 / elapsed.as_secs_f64();
    let left = Duration::try_from_secs_f64(total.saturating_sub(done) as f64 / rate);
    let left = left.map_or("unknown time".into(), |left| HumanDuration(left).to_string());
    let rate =
        if rate >= 1e6 { format!("{:.0} million", rate / 1e6) } else { format!("{rate:.1}") };
    format!("{rate} {units}/s, {left} left")
}
