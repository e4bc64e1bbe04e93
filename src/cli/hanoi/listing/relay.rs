//! Sending a sweep into a pipe again without copying it, on Linux.
//!
//! Each sweep is written once into a private pipe and stays there. `tee` lends its pages to a second
//! private pipe, and `splice` moves them on to the output. The second pipe is needed because `tee`
//! always starts at the first byte, so it could not resume when the output takes only a part.
//!
//! The pages are the kernel's and never change. With `vmsplice` they would be ours, and a reader
//! that splices onward could see them change.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::pipe::{self, PipeFlags, SpliceFlags};

use crate::cli::shell::blocking::{Blocking, Need};
use crate::cli::shell::sink::{Sink, carries_packets};
use crate::listing::outlet::{End, Outlet, SWEEP_BYTES};

/// For less output than this, setting up the pipes costs more than it saves.
pub(super) const WORTHWHILE_BYTES: usize = 4 << 20;

// These sizes were chosen by trials into `wc -l` on two cores. To try another, run the benchmark.

/// Long writes ran a little faster into a pipe of this size than into 64 KiB or 1 MiB.
const PIPE_FOR_WRITES: usize = 256 << 10;
/// Splicing into the default 64 KiB was several times slower than `yes`. So if the system refuses
/// this size, plain writes take over.
const PIPE_FOR_SPLICES: usize = 1 << 20;

/// Into a pipe, writes of this size were about twice as fast as whole sweeps. Into a file they took
/// twice as long, so a file gets whole sweeps.
const SHORT_WRITE: usize = 8 << 10;

/// An outlet that splices for as long as the system agrees, and then writes.
pub(super) struct Relay<'a> {
    sink: &'a mut Sink,
    sink_is_pipe: bool,
    pipes: Option<Pipes>,
}

struct Pipes {
    kept: [Option<OwnedFd>; 2],
    staging_reader: OwnedFd,
    staging_writer: OwnedFd,
    reader_is_quick: bool,
}

impl<'a> Relay<'a> {
    pub(super) fn new(sink: &'a mut Sink) -> Self {
        let sink_is_pipe = pipe::fcntl_getpipe_size(sink.file()).is_ok();
        // A reader of packets loses the rest of any that it takes a part of, and spliced pages would
        // put its reads out of step with them.
        let pipes =
            if carries_packets(sink.file()) { None } else { Pipes::towards(sink.file()).ok() };
        Self { sink, sink_is_pipe, pipes }
    }
}

impl Outlet for Relay<'_> {
    fn repeat(&mut self, to: End, mut text: &[u8]) -> io::Result<()> {
        if !self.sink_is_pipe {
            return self.write_all(text);
        }
        self.sink.flush()?;
        if let Some(pipes) = &mut self.pipes {
            // If the fault is the output's own, the plain write meets it too and reports it.
            if pipes.send(to, &mut text, self.sink.file()).is_err() {
                self.pipes = None;
            }
        }
        text.chunks(SHORT_WRITE).try_for_each(|piece| self.write_piece(piece))
    }

    fn piece_length(&self) -> usize {
        if self.sink_is_pipe { SHORT_WRITE } else { usize::MAX }
    }

    fn write_piece(&mut self, piece: &[u8]) -> io::Result<()> {
        self.sink.flush()?;
        self.sink.0.get_mut().write_all(piece)
    }
}

impl Write for Relay<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

impl Pipes {
    fn towards(out: &File) -> io::Result<Self> {
        grow(out, PIPE_FOR_WRITES)?;
        let (staging_reader, staging_writer) = pipe::pipe_with(PipeFlags::CLOEXEC)?;
        grow(&staging_writer, SWEEP_BYTES)?;
        Ok(Self { kept: [None, None], staging_reader, staging_writer, reader_is_quick: false })
    }

    /// Sends what it can of `text`, and leaves the rest in it.
    fn send(&mut self, to: End, text: &mut &[u8], out: &File) -> io::Result<()> {
        let kept = match &mut self.kept[to as usize] {
            Some(kept) => kept,
            empty => {
                let kept = empty.insert(pipe_holding(text)?);
                grow(out, PIPE_FOR_SPLICES)?;
                kept
            }
        };
        let (began, flags) = (Instant::now(), SpliceFlags::NONBLOCK);
        let length = pipe::tee(kept, &self.staging_writer, text.len(), flags)?;
        let mut staged = length;
        while staged > 0 {
            let splice =
                |_: &mut _| Ok(pipe::splice(&self.staging_reader, None, out, None, staged, flags)?);
            let sent = Blocking(out).retry(Need::Room, splice)?;
            *text = &text[sent..];
            staged -= sent;
            if staged > 0 && self.reader_is_quick {
                stay_awake();
            }
        }
        // Two bytes a nanosecond or more.
        self.reader_is_quick = began.elapsed().as_nanos() * 2 < length as u128;
        Ok(())
    }
}

/// Gives a quick reader time to make room. If we slept on the full pipe, each of its reads would
/// have to wake us, which costs it about as much as the read. Spinning costs processor time, so a
/// slow reader does not get it.
fn stay_awake() {
    let began = Instant::now();
    while began.elapsed() < Duration::from_micros(10) {
        std::hint::spin_loop();
    }
}

/// Makes `pipe` hold at least `bytes`. It fails for anything that is not a pipe.
fn grow(pipe: &impl AsFd, bytes: usize) -> io::Result<()> {
    if pipe::fcntl_getpipe_size(pipe)? < bytes {
        pipe::fcntl_setpipe_size(pipe, bytes)?;
    }
    Ok(())
}

fn pipe_holding(text: &[u8]) -> io::Result<OwnedFd> {
    // Non-blocking, so that a pipe that is too small is an error and not a wait for ever.
    let (reader, writer) = pipe::pipe_with(PipeFlags::CLOEXEC | PipeFlags::NONBLOCK)?;
    grow(&writer, text.len())?;
    File::from(writer).write_all(text)?;
    Ok(reader)
}
