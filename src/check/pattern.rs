//! Reading a line back through the template that wrote it.
//!
//! Placeholders may touch, as in `{disk}{from}{to}`, so nothing in the line says where each ends. But
//! there are few ways to choose the two pegs and the length of the disk's number, and the line's
//! length then gives that of the step. So we try them all.

use super::Claim;
use super::error::Fault;
use crate::core::{Peg, PegNames, Piece, Template};

/// Enough for the largest disk.
const DISK_DIGITS: usize = 4;

/// A template, plain and numbered.
#[derive(Debug)]
pub(super) struct Pattern([Template; 2]);

impl Pattern {
    pub(super) fn new(mut template: Template) -> Self {
        let mut numbered = template.numbered();
        // Editors add and remove white space around a line, so it does not count.
        trim(&mut template);
        trim(&mut numbered);
        Self([template, numbered])
    }

    /// Whether `line` begins with the text that the template does.
    pub(super) fn begins(&self, line: &str) -> bool {
        matches!(self.0[0].0.first(), Some(Piece::Text(text)) if line.starts_with(text.as_str()))
    }

    /// The move in `line`. Of several readings, one whose step is `next_step` wins.
    pub(super) fn read(
        &self,
        line: &str,
        names: &PegNames,
        next_step: u64,
    ) -> Result<Claim, Fault> {
        let mut readings = Vec::new();
        for template in &self.0 {
            for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
                readings.extend((1..=DISK_DIGITS).filter_map(|disk_digits| {
                    let (disk, step) =
                        fit(template, line, [&names[from], &names[to]], disk_digits)?;
                    Some((Claim { disk, from, to, bare: false }, step))
                }));
            }
        }
        if readings.iter().any(|&(_, step)| step == Some(next_step)) {
            readings.retain(|&(_, step)| step == Some(next_step));
        }
        let &(claim, _) = readings.first().ok_or(Fault::NotTheTemplate)?;
        if readings.iter().all(|&(other, _)| other == claim) {
            Ok(claim)
        } else {
            Err(Fault::AmbiguousTemplate)
        }
    }
}

/// The disk and the step, if `line` is `template` filled in with these pegs.
fn fit(
    template: &Template,
    mut line: &str,
    [from, to]: [&str; 2],
    disk_digits: usize,
) -> Option<(Option<usize>, Option<u64>)> {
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
    let numbers =
        (disk.and_then(|disk| disk.parse().ok()), step.and_then(|step| step.parse().ok()));
    line.is_empty().then_some(numbers)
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

fn trim(Template(pieces): &mut Template) {
    if let Some(Piece::Text(text)) = pieces.first_mut() {
        *text = text.trim_start().into();
    }
    if let Some(Piece::Text(text)) = pieces.last_mut() {
        *text = text.trim_end().into();
    }
    pieces.retain(|piece| *piece != Piece::Text(String::new()));
}
