//! A sample of the records shows how the moves are written.

use super::known::{default_pattern, given_form, own_form};
use super::learn::Learner;
use super::sample::{SAMPLE_BYTES, SAMPLE_RECORDS, Sample};
use super::{Form, Origin, Pattern};
use crate::check::error::ReadError;
use crate::check::options::Options;
use crate::check::text::{Alphabet, Cut, MOST_BYTES, Source};
use crate::core::{Method, Move, Peg, Puzzle};

/// How many moves are compared with our own formats.
const FIRST_MOVES: usize = 32;
const NUMBERING: &str =
    "numbered pegs may count from 0 or from 1; say which with --pegs 0,1,2 or --pegs 1,2,3";

/// Finds the form of the text in `source`, and uses none of it up.
pub fn find(puzzle: &Puzzle, options: &Options, source: &mut Source) -> Result<Form, ReadError> {
    let solution: Vec<Move> = puzzle.moves(Method::Stack).take(FIRST_MOVES).collect();
    let names = options.pegs.as_ref();
    let learner = Learner { options, disks: puzzle.disks(), solution: &solution };
    // Only very long lines need the second size.
    for size in [SAMPLE_BYTES, MOST_BYTES] {
        source.fill(size)?;
        let lines = Sample::new(Cut::Lines, source.bytes(), source.has_ended());
        let is_whole = lines.is_whole && !source.is_at_the_limit();
        let found = if let Some(template) = &options.template {
            given_form(template, names, lines)
        } else if let Some(form) = own_form(&solution, names, &lines) {
            Some((form, lines))
        } else {
            learner.learn(lines)
        };
        if let Some((mut form, sample)) = found {
            if names.is_none() {
                require_a_numbering(&form, &sample)?;
            }
            let ends = [puzzle.start().tower_peg(), puzzle.goal().tower_peg()];
            form.guesses.names |= form.alphabet.names_roles && ends != [Some(Peg::A), Some(Peg::C)];
            let sample = if form.cut.splits_lines() { sample.joined(&form) } else { sample };
            form.opening = form.opening_of(&sample, &solution);
            return Ok(form);
        }
        if is_whole {
            let alphabet = Alphabet::choices(names).swap_remove(0);
            let pattern =
                options.template.as_ref().map_or_else(default_pattern, Pattern::of_template);
            return Ok(Form::new(&Cut::Lines, pattern, alphabet, Origin::NotFound));
        }
    }
    let limit = format!("{} MiB or {SAMPLE_RECORDS} lines", MOST_BYTES >> 20);
    Err(ReadError(format!("found no move within the limit of {limit}; remove the text above it")))
}

/// A list that shows only the pegs 1 and 2 may count from 0 or from 1.
fn require_a_numbering(form: &Form, sample: &Sample) -> Result<(), ReadError> {
    let mut claims = sample.records.iter().flat_map(|record| form.read(record));
    let has_no_three =
        form.alphabet.spelled == ["1", "2", "3"] && !claims.any(|it| it.pegs().contains(&Peg::C));
    match form.moves_in(sample).next() {
        Some(first) if has_no_three => {
            Err(ReadError::at(&sample.records[first].quote(), NUMBERING))
        }
        _ => Ok(()),
    }
}
