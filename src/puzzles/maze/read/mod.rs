//! Text to a maze. Where the text has two readings, it asks, and offers the options for each.
//!
//! ```text
//! text → a sheet of symbols, and what stands beside it → walls → ends → maze
//! ```

mod array;
mod beside;
mod comments;
mod digits;
mod doubtful;
mod ends;
mod error;
mod legend;
mod line;
mod map;
mod marks;
mod options;
mod rows;
mod sheet;
mod spacing;

pub use error::MazeError;
pub use options::{Options, Place};

use super::grid::Maze;
use crate::quote::is_safe_to_paste;
use beside::Beside;
use error::{Fault, Offer};
use legend::Legend;
use sheet::Sheet;

/// More would be hard to read, and would only be wilder guesses.
const MOST_OFFERS: usize = 2;
/// The marks, the walls and the other end may each raise a question.
const MOST_QUESTIONS: usize = 4;

impl Maze {
    /// Reads a grid of 0 and 1, a drawing, an array of either, or a Moving AI map.
    ///
    /// # Errors
    /// When `text` is none of those, is past [`Self::MAX_CELLS`], or has two readings.
    pub fn parse(text: &str, options: &Options) -> Result<Self, MazeError> {
        read(text, options).map_err(|Fault { mut cause, offers }| {
            let working =
                offers.into_iter().filter_map(|offer| complete(text, offer, MOST_QUESTIONS));
            for Offer { meaning, options } in working.take(MOST_OFFERS) {
                cause = format!("{cause}\n  for {meaning}, use {options}");
            }
            MazeError(cause)
        })
    }
}

/// `offer` with the likeliest answer to each further question, so that it is sure to work.
fn complete(text: &str, offer: Offer, questions_left: usize) -> Option<Offer> {
    let Err(Fault { offers, .. }) = read(text, &offer.options) else {
        return offer.options.walls.chars().all(is_safe_to_paste).then_some(offer);
    };
    let questions_left = questions_left.checked_sub(1)?;
    let Offer { meaning, options } =
        offers.into_iter().find_map(|next| complete(text, next, questions_left))?;
    Some(Offer { meaning: format!("{} and {meaning}", offer.meaning), options })
}

fn read(text: &str, options: &Options) -> Result<Maze, Fault> {
    let mut beside = Beside::default();
    let sheet = if let Some(sheet) = map::read(text, options)? {
        sheet
    } else {
        let code = comments::remove(text, options, &mut beside);
        let array = array::read(&code, &mut beside)?;
        array.map_or_else(|| rows::read(text, &code, options, &mut beside), Ok)?
    };
    interpret(&sheet.finish()?, &beside, options).map_err(|mut fault| {
        let is_ground = |symbol| beside.ground.contains(&symbol) && !options.walls.contains(symbol);
        fault.offers.retain(|offer| !offer.options.walls.contains(is_ground));
        fault
    })
}

fn interpret(sheet: &Sheet, beside: &Beside, options: &Options) -> Result<Maze, Fault> {
    let legend = Legend::new(sheet, options)?;
    let maze = ends::place(sheet, &legend, beside, options);
    digits::ask_if_unclear(sheet, &legend, beside, options, maze.as_ref().ok())?;
    doubtful::ask_if_they_matter(sheet, &legend, maze?)
}
