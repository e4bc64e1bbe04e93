//! Judging a list with options as the command line has them, and comparing what is said of it.

use std::collections::BTreeSet;

use hanoi_adj::check::Checker;

use super::styles::{Style, solution};
use crate::puzzle;

/// `options` are N and flags.
fn checker(options: &str) -> Checker {
    let words: Vec<&str> = options.split(" --").collect();
    let value = |flag: &str| words.iter().find_map(|word| word.strip_prefix(flag));
    let (from, to) = (value("from ").unwrap_or("A"), value("to ").unwrap_or("C"));
    let mut checker = Checker::new(&puzzle(words[0].parse().unwrap(), from, to));
    if let Some(pegs) = value("pegs ") {
        checker = checker.with_pegs(pegs.parse().unwrap());
    }
    if let Some(template) = value("template ") {
        checker = checker.with_template(template.parse().unwrap()).unwrap();
    }
    checker = if words.contains(&"lenient") { checker.lenient() } else { checker };
    if words.contains(&"strict") { checker.strict() } else { checker }
}

/// The rules that `--trace=rules` names.
pub fn rules_used(options: &str, list: &str) -> BTreeSet<String> {
    let mut rules = BTreeSet::new();
    let mut take_row = |row: &str| {
        // The meaning and the rules are each followed by two spaces or more.
        let Some(row) = row.strip_prefix("line ") else { return };
        let (_, row) = row.split_once(' ').unwrap();
        let (_, row) = row.trim_start().split_once("  ").unwrap();
        rules.extend(row.split_whitespace().next().unwrap().split('+').map(String::from));
    };
    let _ = checker(options).naming_rules().read(list.as_bytes(), Some(&mut take_row)).unwrap();
    rules
}

/// The verdict or error, then `sure` or the doubts, then the notes.
pub fn report(options: &str, list: &str) -> String {
    let mut checker = checker(options);
    checker.feed(list.as_bytes());
    let (line, doubts, notes) = match checker.finish() {
        Ok(verdict) => (verdict.to_string(), verdict.doubts().to_vec(), verdict.notes().to_vec()),
        Err(error) => (format!("error: {error}"), error.doubts().to_vec(), error.notes().to_vec()),
    };
    let doubts =
        if doubts.is_empty() { "sure".into() } else { format!("doubt: {}", doubts.join("; ")) };
    format!("{line} | {doubts} | {}", notes.join("; "))
}

/// The right moves of `disks` disks.
pub fn moves(disks: usize, line: &str, pegs: &'static str) -> String {
    Style { head: String::new(), line: line.into(), pegs, tail: String::new() }
        .write(disks, &solution(disks))
}

/// Each expectation is words that the report has, with `…` for anything between them.
pub fn assert_reports<List: AsRef<str>>(cases: &[(&str, List, &str)]) {
    let mut wrong = Vec::new();
    for (options, list, expected) in cases {
        let report = report(options, list.as_ref());
        let mut parts = expected.split('…');
        let rest = report.strip_prefix(parts.next().unwrap());
        if parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1)).is_none() {
            wrong.push(format!(
                "{options} {:.150?}\n  expected {expected}\n  found {report}",
                list.as_ref()
            ));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

pub const SURE: &str = "optimal… | sure |";
