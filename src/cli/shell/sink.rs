//! The owner of the output's file descriptor.

use std::fs::{File, Metadata};
use std::io::{self, BufWriter, Stdout, Write};

use super::blocking::Blocking;

/// `PIPE_BUF`, the read that is promised to take a whole packet.
const LONGEST_PACKET: usize = 4096;

/// A buffered writer to a file, pipe or terminal, which waits when a non-blocking one is full.
#[derive(Debug)]
pub struct Sink(pub BufWriter<PacketWriter>);

impl Sink {
    const BUFFER: usize = 32 << 10;

    /// Takes over `file`. If it is a `console`, the text goes through that.
    pub fn new(file: File, console: Option<Stdout>) -> Self {
        let longest_write = if carries_packets(&file) { LONGEST_PACKET } else { usize::MAX };
        Self(BufWriter::with_capacity(Self::BUFFER, PacketWriter { file, console, longest_write }))
    }

    /// The most bytes that could still be written, if this is a regular file and the system says.
    pub fn room(&self) -> Option<u64> {
        let file = self.file().metadata().ok().filter(Metadata::is_file)?;
        // What the file holds already might be overwritten.
        Some(free_bytes(self.file())?.saturating_add(file.len()))
    }

    /// What it writes to.
    pub fn file(&self) -> &File {
        &self.0.get_ref().file
    }
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// Keeps each write within one packet, where the file has packets.
#[derive(Debug)]
pub struct PacketWriter {
    file: File,
    console: Option<Stdout>,
    longest_write: usize,
}

impl Write for PacketWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(console) = &mut self.console {
            console.write_all(bytes)?;
            return console.flush().map(|()| bytes.len());
        }
        let bytes = &bytes[..bytes.len().min(self.longest_write)];
        Blocking(&self.file).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(unix)]
fn free_bytes(file: &File) -> Option<u64> {
    // File systems with no fixed size report no blocks at all.
    let disk = rustix::fs::fstatvfs(file).ok().filter(|disk| disk.f_blocks > 0)?;
    Some(disk.f_bavail.saturating_mul(disk.f_frsize))
}

#[cfg(not(unix))]
fn free_bytes(_file: &File) -> Option<u64> {
    None
}

/// Whether `file` is a pipe in packet mode.
#[cfg(target_os = "linux")]
pub fn carries_packets(file: &File) -> bool {
    rustix::pipe::fcntl_getpipe_size(file).is_ok()
        && rustix::fs::fcntl_getfl(file)
            .is_ok_and(|flags| flags.contains(rustix::fs::OFlags::DIRECT))
}

#[cfg(not(target_os = "linux"))]
fn carries_packets(_file: &File) -> bool {
    false
}
