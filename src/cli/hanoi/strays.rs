//! The words that stand alone on the command line: N, the files, and what a newcomer puts there.

use anyhow::{Context, Result, bail};
use clap::CommandFactory;

use super::flags::Flags;
use crate::cli::shell;
use crate::quote::excerpt;
use crate::{Position, Puzzle};

/// Reads N.
pub fn disks(flags: &Flags) -> Result<usize> {
    let word = flags.disks.as_ref().context("N, the number of disks, is missing")?;
    let (listed, counted) = (Puzzle::MAX_DISKS, Position::MAX_DISKS);
    if let Ok(disks) = shell::whole_number_up_to(if flags.count { counted } else { listed })(word) {
        return Ok(disks);
    }
    let advice = match shell::did_you_mean(word, &Flags::command()) {
        Some(tip) => format!("; {tip}"),
        None if flags.check && word.parse::<f64>().is_err() => {
            "; give the number of disks first: hanoi-adj 3 --check FILE".into()
        }
        None => String::new(),
    };
    bail!(
        "N is '{}': expected a whole number from 0 to {listed}, or to {counted} with --count{advice}",
        excerpt(word)
    )
}

/// Only `--check` reads files.
pub fn refuse_files(flags: &Flags) -> Result<()> {
    let (Some(file), false) = (flags.files.first(), flags.check) else { return Ok(()) };
    let word = file.to_string_lossy();
    let shown = excerpt(&word);
    let is_plain =
        shown == word && word.chars().all(|it| it.is_alphanumeric() || "./_-".contains(it));
    let advice = match shell::did_you_mean(&word, &Flags::command()) {
        Some(tip) => tip,
        None if flags.svg && is_plain => format!("to save the picture, write > {word}"),
        None if flags.svg => "to save the picture, write > before the file's name".into(),
        None => "a FILE goes with --check".into(),
    };
    bail!("unexpected argument '{shown}'; {advice}")
}
