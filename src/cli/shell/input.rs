//! Opening a user's file.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::blocking::Blocking;
use crate::quote::excerpt;
use anyhow::{Context, Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How much of a file is looked at, to see whether it is text.
const FIRST_BYTES: u64 = 4096;

pub struct Input {
    /// What to call it in a message.
    pub name: String,
    pub file: File,
    /// Whether someone is typing it at a terminal.
    pub is_typed: bool,
    bytes_read: AtomicU64,
    is_awaited: AtomicBool,
}

/// Reads a file, and counts its bytes. To ask the file itself from another thread would not do: on
/// Windows, that may set its position back.
struct Counted<'a>(&'a Input);

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.is_awaited.store(true, Relaxed);
        let length = Blocking(&self.0.file).read(buffer)?;
        self.0.is_awaited.store(false, Relaxed);
        self.0.bytes_read.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}

impl Input {
    /// The file at `path`, or standard input for `-`. Someone at a terminal is told what is `wanted`.
    pub fn open(path: &Path, wanted: &str) -> Result<Self> {
        let is_typed = path == Path::new("-") && io::stdin().is_terminal();
        let (name, file) = if path == Path::new("-") {
            if is_typed {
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
            (excerpt(folder) + &excerpt(file), open_file(path))
        };
        let file = file.with_context(|| format!("cannot open {name}"))?;
        let (bytes_read, is_awaited) = Default::default();
        Ok(Self { name, file, is_typed, bytes_read, is_awaited })
    }

    pub fn bytes_read(&self) -> u64 {
        self.bytes_read.load(Relaxed)
    }

    /// Whether a read is waiting for bytes just now.
    pub fn is_awaited(&self) -> bool {
        self.is_awaited.load(Relaxed)
    }

    /// [`Self::text`], for a reader that can wait until the start is known to be text.
    pub fn whole_text(&self) -> Result<impl Read> {
        let (mut text, mut start) = (self.text(), Vec::new());
        text.by_ref().take(FIRST_BYTES).read_to_end(&mut start)?;
        if let Some(kind) = binary_kind(&start) {
            bail!("this is {kind}; expected plain text");
        }
        // A terminal would wait for a second Ctrl-D.
        let has_ended = (start.len() as u64) < FIRST_BYTES;
        Ok(io::Cursor::new(start).chain(text.take(if has_ended { 0 } else { u64::MAX })))
    }

    /// Its bytes, turned from UTF-16 into UTF-8 if a byte order mark says so.
    pub fn text(&self) -> Box<dyn Read + '_> {
        // On a Windows console, only the standard library reads Unicode, and ends at Ctrl-Z.
        if self.is_typed {
            return Box::new(Blocking(io::stdin()));
        }
        let bytes = Counted(self);
        // The decoder waits for three bytes, which is more than a typed `1` and its line end.
        if self.file.is_terminal() {
            return Box::new(bytes);
        }
        Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes))
    }
}

fn open_file(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        return Err(io::Error::other("this is a folder; expected a file"));
    }
    if cfg!(windows) && path.file_name().is_some_and(|it| it.to_string_lossy().contains(['*', '?']))
    {
        return Err(io::Error::other("no file has such a name"));
    }
    File::open(path)
}

/// A C program may print a stray zero byte, and an old one Latin-1. Only both together are no text.
fn binary_kind(start: &[u8]) -> Option<&'static str> {
    let is_not_utf8 = std::str::from_utf8(start).is_err_and(|error| error.error_len().is_some());
    if start.starts_with(b"%PDF-") {
        Some("a PDF, which is a binary file")
    } else if start.starts_with(b"PK\x03\x04") {
        Some("a ZIP archive or an office document, which is a binary file")
    } else if start.contains(&0) && is_not_utf8 {
        Some("a binary file")
    } else {
        None
    }
}
