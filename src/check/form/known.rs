//! The forms that need no learning: that of `--template`, and our own formats.

use super::pattern::Pattern;
use super::sample::{MOST_TITLES, Sample};
use super::shapes::is_nearly_all;
use super::{Form, Origin};
use crate::check::text::{Alphabet, Cut, Record};
use crate::core::{Move, Peg};
use crate::listing::layout::{LAYOUTS, Layout, join};
use crate::listing::{PegNames, Template};

/// The form of `template`, and the sample that it cuts.
pub fn given_form<'a>(
    template: &Template,
    names: Option<&PegNames>,
    lines: Sample<'a>,
) -> Option<(Form, Sample<'a>)> {
    let (mut best, mut most_moves, finer) = (None, 0, lines.finer());
    for sample in [lines].into_iter().chain(finer) {
        let Some((form, moves)) = best_fit(template, names, &sample) else { continue };
        // A finer cut also splits titles. But a few moves may be the end of a wrapped list.
        if moves == sample.records.len() || (!sample.cut.splits_lines() && moves > MOST_TITLES) {
            return Some((form, sample));
        }
        if moves > most_moves {
            (best, most_moves) = (Some((form, sample)), moves);
        }
    }
    best
}

/// The template, numbered or not, with the names under which it reads the most moves, and how many.
fn best_fit(
    template: &Template,
    names: Option<&PegNames>,
    sample: &Sample,
) -> Option<(Form, usize)> {
    let (mut best, mut most_moves) = (None, 0);
    for pattern in [template, &template.numbered()].map(Pattern::of_template) {
        for alphabet in Alphabet::choices(names) {
            let form = Form::new(&sample.cut, pattern.clone(), alphabet, Origin::Template);
            let moves = form.moves_in(sample).count();
            if moves > most_moves {
                (best, most_moves) = (Some((form, moves)), moves);
            }
            if is_nearly_all(most_moves, sample.records.len()) {
                return best;
            }
        }
    }
    best
}

/// What we wrote ourselves is read by the template that wrote it, whatever the pegs are called.
/// `solution` has the first moves of the puzzle.
pub fn own_form(solution: &[Move], names: Option<&PegNames>, lines: &Sample) -> Option<Form> {
    for layout in LAYOUTS {
        let records = below_header(layout, &lines.records);
        // For a puzzle with no moves, we write at most one line.
        if records.len() < solution.len() || (solution.is_empty() && lines.records.len() > 1) {
            continue;
        }
        let names = names.map_or(layout.pegs, |names| Peg::ALL.map(|peg| &names[peg]));
        for numbered in [false, true] {
            let pattern = Pattern::of_template(&layout.template(numbered));
            let form = Form::new(&Cut::Lines, pattern, Alphabet::new(names), Origin::Own);
            if records.iter().zip(solution).all(|(record, &due)| form.reads_as(record, due)) {
                return Some(form);
            }
        }
    }
    None
}

/// None, if the header is missing. Before its words it may have a step or a total.
fn below_header<'a>(layout: &Layout, records: &'a [Record<'a>]) -> &'a [Record<'a>] {
    let header = join(layout.header, false, false);
    let words = header.trim_start_matches(['{', '[']).trim();
    match records {
        _ if words.is_empty() => records,
        [first, rest @ ..] if first.text.ends_with(words) => rest,
        _ => &[],
    }
}

/// The pattern for a text in which no record is a single move.
pub fn default_pattern() -> Pattern {
    Pattern::of_template(&LAYOUTS[0].template(false))
}
