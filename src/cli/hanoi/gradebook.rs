//! Verdicts as data: a grade, a table's row or a JSON record for each file.

use std::io::{self, Write};

use crate::UBig;
use crate::check::{Outcome, Verdict};
use crate::quote::{escaped, steers};
use anyhow::Result;
use serde::Serialize;
use serde_json::value::RawValue;

const COLUMNS: [&str; 8] =
    ["file", "grade", "verdict", "moves", "stated", "disks", "reason", "lists"];

/// In the order of their exit codes.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Pass,
    Fail,
    Look,
}

impl Grade {
    pub fn of(verdict: &Result<Verdict>) -> Self {
        match verdict.as_ref().map(|verdict| &verdict.outcome) {
            Ok(Outcome::Optimal) => Self::Pass,
            Ok(Outcome::Unsure { .. }) | Err(_) => Self::Look,
            Ok(_) => Self::Fail,
        }
    }

    fn name(self) -> &'static str {
        ["pass", "fail", "look"][self as usize]
    }
}

/// Such as `3 lists: 1 pass, 1 fail, 1 look`.
pub fn tally(grades: &[Grade]) -> String {
    let count = |wanted: Grade| grades.iter().filter(|&&grade| grade == wanted).count();
    let counts =
        [Grade::Pass, Grade::Fail, Grade::Look].map(|it| format!("{} {}", count(it), it.name()));
    format!("{} lists: {}", grades.len(), counts.join(", "))
}

fn notes(verdict: &Verdict) -> Vec<&str> {
    verdict.departure.iter().chain(&verdict.mistake).map(String::as_str).collect()
}

pub fn write_heading(separator: char, mut out: impl Write) -> io::Result<()> {
    writeln!(out, "{}", COLUMNS.join(&separator.to_string()))
}

pub fn write_row(
    file: &str,
    verdict: &Result<Verdict>,
    separator: char,
    mut out: impl Write,
) -> io::Result<()> {
    let facts = match verdict {
        Ok(verdict) => [
            verdict.outcome.name().into(),
            verdict.moves.to_string(),
            verdict.stated.as_ref().map(UBig::to_string).unwrap_or_default(),
            if verdict.has_disks { "yes" } else { "no" }.into(),
            reason(verdict),
            verdict.lists.to_string(),
        ],
        Err(error) => {
            ["unreadable", "", "", "", &error.root_cause().to_string(), ""].map(String::from)
        }
    };
    let cells =
        [file, Grade::of(verdict).name()].into_iter().chain(facts.iter().map(String::as_str));
    writeln!(out, "{}", cells.map(as_text).collect::<Vec<_>>().join(&separator.to_string()))
}

fn reason(verdict: &Verdict) -> String {
    match (&verdict.outcome, &verdict.mistake) {
        (Outcome::Optimal, _) => String::new(),
        (Outcome::Unsure { cause, remedy, .. }, _) => {
            format!("{cause}; {remedy}{}", verdict.stop)
        }
        (_, Some(mistake)) => format!("{}; {mistake}", verdict.details()),
        (_, None) => verdict.details(),
    }
}

/// A spreadsheet runs a cell that begins with one of these signs, unless an apostrophe comes first.
/// A lone `-` is the name of standard input, and no formula.
fn as_text(cell: &str) -> String {
    let is_a_formula =
        cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) && cell != "-";
    let text = format!("{}{}", if is_a_formula { "'" } else { "" }, escaped(cell));
    // Whatever the file's separator is, LibreOffice splits at all of these, and a piece may be a formula.
    if cell.contains([',', ';', '\t', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}

#[derive(Serialize)]
struct Record<'a> {
    verdict: &'static str,
    #[serde(flatten)]
    replay: Option<Replay>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    summary: String,
    notes: Vec<&'a str>,
    doubts: Vec<&'a str>,
    file: &'a str,
}

/// What an unreadable text lacks. Counts can be too large for any machine type, so they are digits.
#[derive(Serialize)]
struct Replay {
    moves: u64,
    optimum: Box<RawValue>,
    remaining: Box<RawValue>,
    position: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated: Option<Box<RawValue>>,
    disks: bool,
    lists: u64,
}

pub fn write_json(file: &str, verdict: &Result<Verdict>, mut out: impl Write) -> io::Result<()> {
    let record = match verdict {
        Ok(verdict) => record(file, verdict)?,
        Err(error) => Record {
            verdict: "unreadable",
            replay: None,
            line: None,
            reason: Some(error.root_cause().to_string()),
            summary: format!("unreadable: {}", error.root_cause()),
            notes: Vec::new(),
            doubts: Vec::new(),
            file,
        },
    };
    // JSON itself escapes only the first 32 controls.
    for character in serde_json::to_string(&record)?.chars() {
        if steers(character) {
            write!(out, "\\u{:04x}", u32::from(character))?;
        } else {
            write!(out, "{character}")?;
        }
    }
    writeln!(out)
}

fn record<'a>(file: &'a str, verdict: &'a Verdict) -> io::Result<Record<'a>> {
    let digits = |count: &UBig| RawValue::from_string(count.to_string());
    let replay = Replay {
        moves: verdict.moves,
        optimum: digits(&verdict.optimum)?,
        remaining: digits(&verdict.remaining)?,
        position: verdict.position.to_string(),
        stated: verdict.stated.as_ref().map(digits).transpose()?,
        disks: verdict.has_disks,
        lists: verdict.lists,
    };
    let (line, reason, doubts) = match &verdict.outcome {
        Outcome::Illegal { line, tried } => {
            (Some(*line), Some(tried.explain(&verdict.names)), Vec::new())
        }
        Outcome::Unsure { cause, .. } => (None, Some(cause.clone()), vec![cause.as_str()]),
        _ => (None, None, Vec::new()),
    };
    let (name, summary, notes) = (verdict.outcome.name(), verdict.to_string(), notes(verdict));
    Ok(Record { verdict: name, replay: Some(replay), line, reason, summary, notes, doubts, file })
}
