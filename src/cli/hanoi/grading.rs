//! `--check`: feeding files to the checker, and reporting on each.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use crate::check::{Options, Verdict, check_with};
use crate::quote::escaped;
use anyhow::{Context, Result};

use super::draw::Canvas;
use super::gradebook::{self, Grade};
use super::window::Window;
use super::{advice, mistake};
use crate::cli::shell::table::write_line;
use crate::cli::shell::{self, Input};

pub struct Grading {
    pub solution: Window,
    pub options: Options,
    pub report: Report,
    pub paths: Vec<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Report {
    Line,
    /// The line, and a picture of the first mistake.
    Drawn(Canvas),
    Trace,
    Json,
    /// With this between the cells.
    Table(char),
}

impl Grading {
    /// Reports on each file, and gives the highest of their exit codes.
    pub fn run(&self) -> Result<ExitCode> {
        if let Report::Table(separator) = self.report {
            shell::print(|out| gradebook::write_heading(separator, out))?;
        }
        let mut grades = Vec::new();
        for path in &self.paths {
            grades.push(self.report_on(path)?);
        }
        if self.is_a_class() {
            shell::tell(gradebook::tally(&grades));
        }
        Ok(match grades.into_iter().max() {
            Some(Grade::Look) => shell::TROUBLE.into(),
            Some(Grade::Fail) => shell::NO.into(),
            _ => ExitCode::SUCCESS,
        })
    }

    fn is_a_class(&self) -> bool {
        self.paths.len() > 1
    }

    fn report_on(&self, path: &Path) -> Result<Grade> {
        let file = path.to_string_lossy();
        let label = if self.is_a_class() { escaped(&file) + ": " } else { String::new() };
        let verdict = self.verdict(path, &label);
        match (self.report, &verdict) {
            (Report::Table(separator), _) => {
                shell::print(|out| gradebook::write_row(&file, &verdict, separator, out))?;
            }
            (Report::Json, _) => shell::print(|out| gradebook::write_json(&file, &verdict, out))?,
            (_, Ok(verdict)) => self.report_in_words(verdict, &label)?,
            (_, Err(error)) if self.is_a_class() => {
                shell::print(|out| writeln!(out, "{label}unreadable: {}", error.root_cause()))?;
            }
            (_, Err(error)) => shell::tell(format_args!("error: {error:#}")),
        }
        let grade = Grade::of(&verdict);
        if grade != Grade::Pass && advice::is_source_code(path) {
            let disks = self.solution.whole.disks();
            shell::tell(format_args!("note: {label}{}", advice::on_source_code(disks)));
        }
        Ok(grade)
    }

    fn report_in_words(&self, verdict: &Verdict, label: &str) -> Result<()> {
        let is_drawn = matches!(self.report, Report::Drawn(_));
        let room = if is_drawn { shell::columns() } else { None };
        shell::print(|out| write_line(&format!("{label}{verdict}"), room, out))?;
        // The picture says where the list left the shortest way.
        let departure = if is_drawn { &None } else { &verdict.departure };
        for note in departure.iter().chain(&verdict.mistake) {
            shell::tell(format_args!("note: {label}{note}"));
        }
        match self.report {
            _ if mistake::moves_before(verdict).is_none() => {}
            Report::Drawn(canvas) => shell::print(|out| {
                mistake::explain(verdict, &self.solution, canvas, out)?;
                if self.is_a_class() { writeln!(out) } else { Ok(()) }
            })?,
            Report::Line if !self.is_a_class() && io::stderr().is_terminal() => {
                shell::tell("note: add --draw to see the first mistake");
            }
            _ => {}
        }
        Ok(())
    }

    fn verdict(&self, path: &Path, label: &str) -> Result<Verdict> {
        let input = Input::open(path, "the moves")?;
        let read = || self.read(&input, label);
        let verdict = match input.file.metadata() {
            Ok(file) if file.is_file() && self.report != Report::Trace => {
                shell::with_progress("bytes", || (input.bytes_read(), file.len()), read)
            }
            Ok(file) if file.is_file() || input.file.is_terminal() => read(),
            _ => {
                let note = advice::on_a_silent_pipe(self.solution.whole.disks());
                shell::with_a_note_on_silence(&input, &note, read)
            }
        };
        Ok(advice::fitted(verdict.context(input.name.clone())?, self.solution.method, path))
    }

    fn read(&self, input: &Input, label: &str) -> Result<Verdict> {
        let (text, puzzle) = (&mut input.whole_text()?, &self.solution.whole);
        if self.report != Report::Trace {
            return Ok(check_with(puzzle, &self.options, text, None)?);
        }
        let (mut out, mut has_a_reader) = (shell::stdout()?, true);
        // The verdict is wanted for the exit code, even if the trace's reader has left.
        let mut write = |line: &str| {
            let written = if has_a_reader { writeln!(out, "{label}{line}") } else { Ok(()) };
            has_a_reader &= written.is_ok();
            shell::ignore_broken_pipe(written).map_err(|it| io::Error::other(format!("{it:#}")))
        };
        let verdict = check_with(puzzle, &self.options, text, Some(&mut write));
        shell::ignore_broken_pipe(out.flush())?;
        Ok(verdict?)
    }
}
