//! The towers, as large as a screen has room for.

use crate::cli::hanoi::draw::Canvas;
use crate::cli::screen::Picture;
use crate::cli::shell::Room;
use crate::core::{Peg, Position};
use crate::listing::PegNames;

pub fn picture(
    position: Position,
    lifted: Option<Peg>,
    names: &PegNames,
) -> Box<dyn Fn(Room) -> Picture + '_> {
    Box::new(move |Room { columns, rows, colour }| {
        Canvas { columns, rows: Some(rows), colour }.draw_large(&position, lifted, names)
    })
}
