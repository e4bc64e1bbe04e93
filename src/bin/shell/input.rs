//! Opening a user's file.

use std::fs::File;
use std::io::{self, Read};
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
    /// The file at `path`, or standard input for `-`.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, file) = if path == Path::new("-") {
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
    pub fn text(&self) -> impl Read {
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(&self.file)
    }
}
