//! Opening a user's file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::path::Path;

use anyhow::{Context, Result};
use encoding_rs_io::DecodeReaderBytesBuilder;
use hanoi_adj::quote::excerpt;

pub struct Input {
    /// What to call it in a message.
    pub name: String,
    pub file: File,
}

impl Input {
    /// The file at `path`, or standard input for `-`. Someone at a terminal is told what is `wanted`.
    pub fn open(path: &Path, wanted: &str) -> Result<Self> {
        let (name, file) = if path == Path::new("-") {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                super::tell(format_args!(
                    "note: waiting for input: type {wanted}, and end with {end}"
                ));
            }
            ("standard input".into(), super::duplicate(&io::stdin()))
        } else {
            // The folder is cut short by itself, so that the file's name survives.
            let text = path.to_string_lossy();
            let (folder, file) = text.split_at(text.rfind(std::path::is_separator).unwrap_or(0));
            (excerpt(folder) + &excerpt(file), File::open(path))
        };
        Ok(Self { file: file.with_context(|| format!("cannot open {name}"))?, name })
    }

    /// Its bytes, turned from UTF-16 into UTF-8 if a byte order mark says so.
    pub fn text(&self) -> io::Result<Box<dyn Read + '_>> {
        let mut bytes = BufReader::new(Uninterrupted(&self.file));
        // The decoder waits for three bytes, which is more than a typed `1` and its line end.
        Ok(match bytes.fill_buf()?.first() {
            None => Box::new(io::empty()),
            Some(0..0x80) => Box::new(bytes),
            Some(_) => Box::new(
                DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes),
            ),
        })
    }
}

/// Tries again when a signal interrupts a read, which `fill_buf` does not do.
struct Uninterrupted<R>(R);

impl<R: Read> Read for Uninterrupted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.0.read(buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => return result,
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    struct InterruptedOnce(bool);

    impl Read for InterruptedOnce {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            if std::mem::take(&mut self.0) { Err(io::ErrorKind::Interrupted.into()) } else { Ok(0) }
        }
    }

    #[test]
    fn an_interrupted_read_is_tried_again() {
        let mut text = BufReader::new(Uninterrupted(InterruptedOnce(true).chain(&b"1+2"[..])));
        assert_eq!(text.fill_buf().unwrap(), b"1+2");
    }
}
