//! The shape that the user gave with `--template`.
//!
//! Placeholders may touch, as in `{disk}{from}{to}`, so nothing in the line says where each ends. But
//! there are few ways to choose the two pegs and the length of the disk's number, and the line's
//! length then gives that of the step. So we try them all.

use super::shape::Claim;
use crate::check::cut::Record;
use crate::check::error::Fault;
use crate::core::Peg;
use crate::text::{PegNames, Piece, Template};

/// Enough for the largest disk.
const DISK_DIGITS: usize = 4;

#[derive(Clone, Debug)]
pub struct GivenShape {
    plain_and_numbered: [Template; 2],
    pub names: PegNames,
    first_step: u128,
}

impl GivenShape {
    /// A window of a solution does not begin at step 1, so `sample` tells where it does.
    pub fn new(template: &Template, names: PegNames, sample: &[&Record]) -> Self {
        let plain_and_numbered = [template.clone(), template.numbered()].map(trimmed);
        let shape = Self { plain_and_numbered, names, first_step: 1 };
        let steps = |record: &&Record| -> Vec<u128> {
            shape.readings(&record.text).iter().filter_map(|(_, step)| step.parse().ok()).collect()
        };
        let lines: Vec<_> = sample.iter().map(steps).filter(|steps| !steps.is_empty()).collect();
        let fits = |first: &&u128| {
            (0..).zip(&lines).all(|(later, steps)| steps.contains(&first.wrapping_add(later)))
        };
        let first_step = lines.first().and_then(|steps| steps.iter().filter(fits).min());
        Self { first_step: *first_step.unwrap_or(&1), ..shape }
    }

    /// Whether `line` begins with the text that the template does.
    pub fn begins(&self, line: &str) -> bool {
        let first = self.plain_and_numbered[0].0.first();
        matches!(first, Some(Piece::Text(text)) if line.trim().starts_with(text.as_str()))
    }

    /// Whether `number` is the step in `line`, and nothing else.
    pub fn is_step(&self, number: &str, line: &str) -> bool {
        line.matches(number).count() == 1
            && self.readings(line).iter().all(|&(_, step)| step == number)
    }

    /// Whether `line` would be the same move anywhere in the list.
    pub fn is_certain(&self, line: &str) -> bool {
        agree(&self.readings(line))
    }

    /// The move in `line`, which comes after so many others.
    pub fn read(&self, line: &str, moves: u64) -> Result<Claim, Fault> {
        let mut readings = self.readings(line);
        let is_certain = agree(&readings);
        if !is_certain {
            let due = self.first_step.wrapping_add(moves.into()).to_string();
            readings.retain(|&(_, step)| step == due);
        }
        match readings.first() {
            Some(&(claim, _)) if agree(&readings) => Ok(claim),
            None if is_certain => Err(Fault::NotTheTemplate),
            _ => Err(Fault::AmbiguousTemplate),
        }
    }

    fn readings<'a>(&self, line: &'a str) -> Vec<(Claim, &'a str)> {
        let mut readings = Vec::new();
        for template in &self.plain_and_numbered {
            for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
                let names = [&self.names[from], &self.names[to]];
                let fits = (1..=DISK_DIGITS).filter_map(|n| fit(template, line.trim(), names, n));
                readings.extend(fits.map(|(disk, step)| (Claim { disk, from, to }, step)));
            }
        }
        readings
    }
}

fn agree(readings: &[(Claim, &str)]) -> bool {
    readings.iter().all(|(claim, _)| *claim == readings[0].0)
}

/// The disk and the step's digits, if `line` is `template` filled in with these pegs.
fn fit<'a>(
    template: &Template,
    mut line: &'a str,
    [from, to]: [&str; 2],
    disk_digits: usize,
) -> Option<(Option<usize>, &'a str)> {
    let length = |step_digits| template.length(disk_digits, from.len(), to.len(), step_digits);
    let step_digits = line.len().checked_sub(length(0))?.checked_div(length(1) - length(0));
    let (mut disk, mut step) = (None, None);
    for piece in &template.0 {
        line = match piece {
            Piece::Text(text) => after_text(line, text),
            Piece::From => after_text(line, from),
            Piece::To => after_text(line, to),
            Piece::Disk => after_number(line, disk_digits, &mut disk),
            Piece::Step => after_number(line, step_digits?, &mut step),
        }?;
    }
    line.is_empty().then(|| (disk.and_then(|disk| disk.parse().ok()), step.unwrap_or_default()))
}

fn after_text<'a>(line: &'a str, text: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(text.len())?;
    start.eq_ignore_ascii_case(text).then_some(rest)
}

/// Takes a number of `digits` digits, which must be the same each time that it comes.
fn after_number<'a>(line: &'a str, digits: usize, number: &mut Option<&'a str>) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(digits)?;
    let is_number = !start.is_empty() && start.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && *number.get_or_insert(start) == start).then_some(rest)
}

/// Editors add and remove white space around a line, so it does not count.
fn trimmed(Template(mut pieces): Template) -> Template {
    if let Some(Piece::Text(text)) = pieces.first_mut() {
        *text = text.trim_start().into();
    }
    if let Some(Piece::Text(text)) = pieces.last_mut() {
        *text = text.trim_end().into();
    }
    pieces.retain(|piece| *piece != Piece::Text(String::new()));
    Template(pieces)
}
