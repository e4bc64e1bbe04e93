//! Job control. While the terminal is taken over, a signal that would end or stop the program is held
//! back until it has been put back. At any other time a signal does what it usually does.

use std::cell::Cell;
use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::{consts as signal, flag};

/// The exit code of a program that Ctrl-C has ended: `STATUS_CONTROL_C_EXIT`, or 0xC000013A.
#[cfg(windows)]
const CONTROL_C_EXIT: c_int = -1_073_741_510;

pub struct Signals {
    /// The signal's number, or 0.
    pending: Arc<AtomicUsize>,
    acts_at_once: Arc<AtomicBool>,
    /// Whether the pending signal stands for a key, such as Ctrl-C.
    is_typed: Cell<bool>,
    /// SIGSTOP cannot be caught. By the SIGCONT after it, the shell has reset the terminal.
    was_continued: Arc<AtomicBool>,
}

impl Signals {
    #[cfg(unix)]
    const CAUGHT: &[c_int] = &[
        signal::SIGINT,
        signal::SIGTERM,
        signal::SIGHUP,
        signal::SIGQUIT,
        signal::SIGTSTP,
        signal::SIGALRM,
        signal::SIGVTALRM,
        signal::SIGPROF,
        signal::SIGUSR1,
        signal::SIGUSR2,
        signal::SIGXCPU,
    ];
    #[cfg(windows)]
    const CAUGHT: &[c_int] = &[signal::SIGINT, signal::SIGBREAK];

    pub fn catch() -> io::Result<Self> {
        let signals = Self {
            pending: Arc::default(),
            acts_at_once: Arc::new(true.into()),
            is_typed: Cell::new(false),
            was_continued: Arc::default(),
        };
        #[cfg(unix)]
        flag::register(signal::SIGCONT, Arc::clone(&signals.was_continued))?;
        for signal in Self::CAUGHT.iter().copied().filter(|&signal| has_effect(signal)) {
            let acts_at_once = Arc::clone(&signals.acts_at_once);
            #[cfg(unix)]
            flag::register_conditional_default(signal, acts_at_once)?;
            #[cfg(windows)]
            flag::register_conditional_shutdown(signal, CONTROL_C_EXIT, acts_at_once)?;
            let number = signal.unsigned_abs() as usize;
            flag::register_usize(signal, Arc::clone(&signals.pending), number)?;
        }
        Ok(signals)
    }

    /// Holds signals back from now on. A job in the background first waits for `fg`, and can be ended
    /// while it does.
    pub fn hold(&self) {
        #[cfg(unix)]
        let _ = rustix::io::retry_on_intr(|| rustix::termios::tcdrain(io::stdout()));
        self.pending.store(0, SeqCst);
        self.is_typed.set(false);
        self.was_continued.store(false, SeqCst);
        self.acts_at_once.store(false, SeqCst);
    }

    /// Takes the key that stands for `signal`.
    pub fn raise(&self, signal: c_int) {
        if has_effect(signal) {
            self.is_typed.set(true);
            self.pending.store(signal.unsigned_abs() as usize, SeqCst);
        }
    }

    pub fn is_pending(&self) -> bool {
        self.pending.load(SeqCst) != 0 || self.was_continued.load(SeqCst)
    }

    /// Lets the pending signal end the program, or stop it for a time. Says whether the screen is to
    /// be shown again.
    pub fn release(&self) -> io::Result<bool> {
        self.acts_at_once.store(true, SeqCst);
        let Ok(signal @ 1..) = c_int::try_from(self.pending.load(SeqCst)) else {
            return Ok(self.was_continued.load(SeqCst));
        };
        self.act_on(signal).map(|()| true)
    }

    #[cfg(unix)]
    fn act_on(&self, signal: c_int) -> io::Result<()> {
        // A terminal sends a key's signal to the whole job. And the shell takes the terminal back only
        // when all of a pipeline or script has stopped.
        if (self.is_typed.get() || signal == signal::SIGTSTP) && send_to_the_job(signal)? {
            return Ok(());
        }
        signal_hook::low_level::emulate_default_handler(signal)
    }

    /// Here signal-hook would abort, which Windows reports as a crash.
    #[cfg(windows)]
    #[expect(clippy::unused_self, reason = "it is as on other systems")]
    fn act_on(&self, _signal: c_int) -> io::Result<()> {
        std::process::exit(CONTROL_C_EXIT)
    }
}

/// Sends `signal` to every process of this job, if it is in the foreground. Says whether it is.
#[cfg(unix)]
fn send_to_the_job(signal: c_int) -> io::Result<bool> {
    use rustix::process::{Signal, getpgrp, kill_current_process_group};
    let is_in_foreground = rustix::termios::tcgetpgrp(io::stdout()) == Ok(getpgrp());
    let (Some(signal), true) = (Signal::from_named_raw(signal), is_in_foreground) else {
        return Ok(false);
    };
    kill_current_process_group(signal)?;
    Ok(true)
}

/// With no shell above the job, as under `ssh -t`, nothing could continue it. The system then drops a
/// SIGTSTP that is not caught, but not the SIGSTOP with which signal-hook stands in for one.
#[cfg(unix)]
fn has_effect(signal: c_int) -> bool {
    let has_a_shell = rustix::process::getsid(None) != Ok(rustix::process::getpgrp());
    !is_ignored(signal) && (signal != signal::SIGTSTP || has_a_shell)
}

/// Whether the parent has made us ignore `signal`, as `nohup` does. Without `unsafe`, only Linux tells.
#[cfg(unix)]
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:")).unwrap_or_default();
    u128::from_str_radix(mask.trim(), 16).is_ok_and(|mask| mask >> (signal - 1) & 1 == 1)
}

#[cfg(not(unix))]
fn has_effect(_signal: c_int) -> bool {
    true
}
