//! `--check`: feeding files to the checker, and reporting on each.

use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_adj::check::{Checker, Outcome, UnreadableTemplate, Verdict};
use hanoi_adj::quote::{json, printable};
use hanoi_adj::{PegNames, Puzzle, Template};

use crate::shell::{self, Input};

pub struct Judge {
    pub puzzle: Puzzle,
    pub names: Option<PegNames>,
    pub template: Option<Template>,
    pub lenient: bool,
    pub json: bool,
    pub paths: Vec<PathBuf>,
}

impl Judge {
    pub fn checker(&self) -> Result<Checker, UnreadableTemplate> {
        let mut checker = Checker::new(&self.puzzle);
        if let Some(names) = self.names.clone() {
            checker = checker.with_pegs(names);
        }
        if let Some(template) = self.template.clone() {
            checker = checker.with_template(template)?;
        }
        Ok(if self.lenient { checker.lenient() } else { checker })
    }

    /// Prints a line for each file, and gives the highest of their exit codes.
    pub fn run(&self) -> Result<ExitCode> {
        let (is_class, mut highest) = (self.paths.len() > 1, 0);
        for path in &self.paths {
            let file = path.to_string_lossy();
            let label = if is_class {
                file.chars().map(printable).collect::<String>() + ": "
            } else {
                String::new()
            };
            let verdict = match self.verdict(path) {
                Err(error) if !is_class => return Err(error),
                verdict => verdict,
            };
            let line = match &verdict {
                Ok(verdict) if self.json => {
                    format!(
                        r#"{},"file":{}}}"#,
                        verdict.to_json().trim_end_matches('}'),
                        json(&file)
                    )
                }
                Ok(verdict) => format!("{label}{verdict}"),
                Err(error) if self.json => {
                    let (reason, file) = (json(&error.root_cause().to_string()), json(&file));
                    format!(
                        r#"{{"verdict":"unreadable","reason":{reason},"notes":[],"file":{file}}}"#
                    )
                }
                Err(error) => format!("{label}unreadable: {}", error.root_cause()),
            };
            shell::print(|out| writeln!(out, "{line}"))?;
            for note in verdict.iter().flat_map(Verdict::notes) {
                shell::tell(format_args!("note: {label}{note}"));
            }
            highest = highest.max(match verdict {
                Ok(Verdict { outcome: Outcome::Optimal, .. }) => 0,
                Ok(_) => shell::NO,
                Err(_) => shell::TROUBLE,
            });
        }
        Ok(highest.into())
    }

    fn verdict(&self, path: &Path) -> Result<Verdict> {
        let (mut checker, input) = (self.checker()?, Input::open(path, "the moves")?);
        let mut read = || feed(&mut checker, input.text()?);
        match input.file.metadata() {
            Ok(file) if file.is_file() => {
                let probe = || ((&input.file).stream_position().unwrap_or_default(), file.len());
                shell::with_progress("bytes", probe, read)
            }
            _ => read(),
        }
        .with_context(|| format!("cannot read {}", input.name))?;
        checker.finish().context(input.name)
    }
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
