//! `--check`: feeding a file to the checker.

use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_adj::check::{Checker, Outcome};

use crate::shell::{self, Input};

pub fn judge(mut checker: Checker, path: &Path, json: bool) -> Result<ExitCode> {
    let input = Input::open(path)?;
    let mut read = || feed(&mut checker, input.text());
    match input.file.metadata() {
        Ok(file) if file.is_file() => {
            let probe = || ((&input.file).stream_position().unwrap_or_default(), file.len());
            shell::with_progress("bytes", probe, read)
        }
        _ => read(),
    }
    .with_context(|| format!("cannot read {}", input.name))?;
    let verdict = checker.finish().context(input.name)?;
    shell::print(|out| {
        if json { writeln!(out, "{}", verdict.to_json()) } else { writeln!(out, "{verdict}") }
    })?;
    Ok(if verdict.outcome == Outcome::Optimal { ExitCode::SUCCESS } else { shell::NO.into() })
}

fn feed(checker: &mut Checker, mut text: impl Read) -> io::Result<()> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        let length = text.read(&mut buffer)?;
        if length == 0 || !checker.feed(&buffer[..length]) {
            return Ok(());
        }
    }
}
