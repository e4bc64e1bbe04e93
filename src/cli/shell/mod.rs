//! What both programs need in order to behave well in a shell.

mod bash;
pub mod blocking;
mod generate;
mod input;
pub mod lines;
mod progress;
mod room;
pub mod sink;
pub mod table;
mod tips;
mod usage;
mod wildcards;
mod wrap;

use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{Command, FromArgMatches};

use blocking::Blocking;
pub use generate::Generate;
pub use input::Input;
pub use progress::{with_a_note_on_silence, with_progress};
pub use room::{Room, columns, is_dumb, room};
use sink::Sink;
pub use tips::did_you_mean;
pub use usage::{any_whole_number, whole_number_up_to};
pub use wildcards::expand_wildcards;
pub use wrap::wrap;

/// The exit code for a negative answer, such as a wrong move list.
pub const NO: u8 = 1;
/// The exit code for bad usage, unreadable input or a failed write.
pub const TROUBLE: u8 = 2;

/// Longer lines are hard to read.
pub const WIDEST_HELP: usize = 100;

/// Parses the command line, calls `run`, and turns its error into a message and an exit code.
/// `brief_help` may have a text to show in place of clap's own.
pub fn main<Flags: FromArgMatches>(
    command: Command,
    brief_help: impl Fn(ErrorKind) -> Option<&'static str>,
    run: impl FnOnce(Flags) -> Result<ExitCode>,
) -> ExitCode {
    // Past `ulimit -f` this signal would kill the program. Once it is caught, the write just fails.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    // The last of two values wins, so that an alias can be overridden.
    let mut command = command.args_override_self(true);
    if let Some(room) = room() {
        command = command.term_width(room.columns.min(WIDEST_HELP));
    }
    let flags = command
        .try_get_matches_from_mut(std::env::args_os())
        .and_then(|mut matches| Flags::from_arg_matches_mut(&mut matches));
    let outcome = match flags {
        Ok(flags) => run(flags),
        Err(error) if error.use_stderr() => {
            let brief = brief_help(error.kind()).map(String::from);
            let error = tips::with_a_tip(usage::with_input_escaped(error), &command);
            tell(brief.unwrap_or_else(|| usage::text(&error, &io::stderr())).trim_end());
            Ok(TROUBLE.into())
        }
        Err(help) => {
            let brief = brief_help(help.kind()).map(String::from);
            let text = brief.unwrap_or_else(|| usage::text(&help, &io::stdout()));
            print(|out| out.write_all(text.as_bytes())).map(|()| ExitCode::SUCCESS)
        }
    };
    let code = outcome.unwrap_or_else(|error| {
        tell(format_args!("error: {error:#}"));
        TROUBLE.into()
    });
    if code == TROUBLE.into() {
        if let Some(meant) = usage::meant_with_equals(&command) {
            tell(format_args!("note: this option takes its value after =, as in {meant}"));
        }
    }
    code
}

/// Writes a line to standard error. If that fails there is nowhere left to say so.
pub fn tell(message: impl Display) {
    // In one write, so that typing or another job's notes cannot land inside it.
    let _ = Blocking(io::stderr()).write_all(format!("{message}\n").as_bytes());
}

/// Lets `write` print the results, and flushes them.
pub fn print(write: impl FnOnce(&mut Sink) -> io::Result<()>) -> Result<()> {
    let mut sink = stdout().context("cannot use standard output")?;
    ignore_broken_pipe(write(&mut sink).and_then(|()| sink.flush()))
}

/// Standard output, without the standard library's search of every write for line ends.
pub fn stdout() -> io::Result<Sink> {
    // A Windows console takes bytes in its own code page. The standard library gives it UTF-16.
    let console = (cfg!(windows) && io::stdout().is_terminal()).then(io::stdout);
    Ok(Sink::new(duplicate(&io::stdout())?, console))
}

#[cfg(unix)]
fn duplicate(stream: &impl std::os::fd::AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

#[cfg(windows)]
fn duplicate(stream: &impl std::os::windows::io::AsHandle) -> io::Result<File> {
    Ok(stream.as_handle().try_clone_to_owned()?.into())
}

/// The outcome of writing the results. A reader that has left has all that it wants.
pub fn ignore_broken_pipe(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(anyhow::Error::new(error).context("cannot write to standard output"))
        }
        _ => Ok(()),
    }
}
