//! `--check`: feeding files to the checker, and reporting on each.

use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result};
use hanoi_adj::check::{Checker, Outcome, ReadError, UnreadableTemplate, Verdict};
use hanoi_adj::json;
use hanoi_adj::quote::printable;
use hanoi_adj::{PegNames, Puzzle, Template};

use crate::shared::shell::{self, Input};

pub struct Judge {
    pub puzzle: Puzzle,
    pub names: Option<PegNames>,
    pub template: Option<Template>,
    pub lenient: bool,
    pub strict: bool,
    pub report: Report,
    pub paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Line,
    Json,
    Trace { names_rules: bool },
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
        if self.lenient {
            checker = checker.lenient();
        }
        if self.report == (Report::Trace { names_rules: true }) {
            checker = checker.naming_rules();
        }
        Ok(if self.strict { checker.strict() } else { checker })
    }

    /// Reports on each file, and gives the highest of their exit codes.
    pub fn run(&self) -> Result<ExitCode> {
        let mut highest = 0;
        for path in &self.paths {
            highest = highest.max(self.report_on(path)?);
        }
        Ok(highest.into())
    }

    fn report_on(&self, path: &Path) -> Result<u8> {
        let (file, is_class) = (path.to_string_lossy(), self.paths.len() > 1);
        let name: String = file.chars().map(printable).collect();
        let label = if is_class { name + ": " } else { String::new() };
        let verdict = self.verdict(path, &label);
        let [notes, doubts] = notes_and_doubts(&verdict);
        let line = match &verdict {
            _ if self.report == Report::Json => Some(record(&verdict, &file)),
            Ok(verdict) => Some(format!("{label}{verdict}")),
            Err(error) => is_class.then(|| format!("{label}unreadable: {}", error.root_cause())),
        };
        if let Some(line) = line {
            shell::print(|out| writeln!(out, "{line}"))?;
        }
        if let (Err(error), false) = (&verdict, is_class) {
            shell::tell(format_args!("error: {error:#}"));
        }
        let notes = notes.iter().map(|text| ("note", text));
        for (kind, text) in notes.chain(doubts.iter().map(|text| ("doubt", text))) {
            shell::tell(format_args!("{kind}: {label}{text}"));
        }
        Ok(match verdict {
            Ok(Verdict { outcome: Outcome::Optimal, .. }) => 0,
            Ok(_) => shell::NO,
            Err(_) => shell::TROUBLE,
        })
    }

    fn verdict(&self, path: &Path, label: &str) -> Result<Verdict> {
        let (checker, input) = (self.checker()?, Input::open(path, "the moves")?);
        let read = |trace: Option<&mut dyn FnMut(&str)>| checker.read(input.text()?, trace);
        let verdict = match input.file.metadata() {
            _ if matches!(self.report, Report::Trace { .. }) => {
                // The verdict is wanted for the exit code, even if the trace's reader has left.
                let (mut out, mut written) = (shell::stdout()?, Ok(()));
                let verdict = read(Some(&mut |line| {
                    if written.is_ok() {
                        written = writeln!(out, "{label}{line}");
                    }
                }));
                shell::ignore_broken_pipe(written.and_then(|()| out.flush()))?;
                verdict
            }
            Ok(file) if file.is_file() => {
                let probe = || ((&input.file).stream_position().unwrap_or_default(), file.len());
                shell::with_progress("bytes", probe, || read(None))
            }
            _ => read(None),
        };
        verdict.with_context(|| format!("cannot read {}", input.name))?.context(input.name)
    }
}

fn notes_and_doubts(verdict: &Result<Verdict>) -> [&[String]; 2] {
    match verdict.as_ref().map_err(|error| error.downcast_ref::<ReadError>()) {
        Ok(verdict) => [verdict.notes(), verdict.doubts()],
        Err(Some(error)) => [error.notes(), error.doubts()],
        Err(None) => [&[], &[]],
    }
}

fn record(verdict: &Result<Verdict>, file: &str) -> String {
    let [notes, doubts] = notes_and_doubts(verdict).map(json::array);
    let mut members = match verdict.as_ref().map_err(|error| error.root_cause().to_string()) {
        Ok(verdict) => verdict.json_members(),
        Err(reason) => {
            vec![
                ("verdict", json::string("unreadable")),
                ("reason", json::string(&reason)),
                ("summary", json::string(&format!("unreadable: {reason}"))),
                ("notes", notes),
                ("doubts", doubts),
            ]
        }
    };
    members.push(("file", json::string(file)));
    json::object(&members)
}
