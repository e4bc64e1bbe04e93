//! A whole document: header, moves and footer.

use std::io;

use dashu_int::UBig;

use super::format::Format;
use crate::cli::hanoi::draw::Canvas;
use crate::cli::hanoi::window::Window;
use crate::cli::shell::sink::Sink;
use crate::core::{Method, Puzzle};
use crate::listing::blocks;
use crate::listing::outlet::Outlet;
use crate::listing::spelling::Spelling;

/// Up to this many moves, each comes from the chosen method on all the disks. Blocks would save
/// only milliseconds.
const MOST_WITHOUT_BLOCKS: u32 = 100_000;

/// A solution, or a window on it, in a format. The total and the step numbers are always those of
/// the whole solution.
#[derive(Clone, Debug)]
pub struct Listing {
    window: Puzzle,
    first_step: UBig,
    method: Method,
    header: String,
    spelling: Spelling,
    footer: String,
    canvas: Option<Canvas>,
}

impl Listing {
    pub fn new(Window { whole, puzzle, skipped, method, .. }: Window, format: &Format) -> Self {
        let [header, footer] = format.frame(&whole.total());
        let (first_step, spelling, canvas) = (skipped + 1_u8, format.spelling(), format.canvas);
        Self { window: puzzle, first_step, method, header, spelling, footer, canvas }
    }

    /// How many moves it lists.
    pub fn moves(&self) -> UBig {
        self.window.total()
    }

    /// A number of bytes that it is sure to take up. It counts every line as the shortest, with the
    /// true length of its step number.
    pub fn least_size(&self) -> UBig {
        let shortest = self.spelling.lengths(0).into_iter().fold(usize::MAX, usize::min);
        // Each power of ten gives one digit to every step from there on.
        let end = &self.first_step + self.moves();
        let powers = std::iter::successors(Some(UBig::ONE), |power| Some(power * 10_u8));
        let step_digits: UBig = powers
            .take_while(|power| *power < end)
            .map(|power| &end - (&power).max(&self.first_step))
            .sum();
        let picture = self
            .canvas
            .map_or(0, |canvas| canvas.least_size(&self.window.start(), &self.spelling.names));
        self.moves() * (shortest + picture) + step_digits * self.spelling.step_fields()
    }

    /// Writes it to a sink, in the fastest way that the system allows. `progress` is
    /// told now and then how many more moves have been written.
    pub fn send(&self, sink: &mut Sink, progress: impl FnMut(usize)) -> io::Result<()> {
        #[cfg(target_os = "linux")]
        if self.least_size() > UBig::from(super::relay::WORTHWHILE_BYTES) {
            return self.write(&mut super::relay::Relay::new(sink), progress);
        }
        self.write(&mut sink.0, progress)
    }

    fn write(&self, out: &mut impl Outlet, mut progress: impl FnMut(usize)) -> io::Result<()> {
        out.write_all(self.header.as_bytes())?;
        let step = &mut self.first_step.clone();
        if let Some(canvas) = self.canvas {
            let mut position = self.window.start();
            writeln!(out, "{}", canvas.draw(&position, &self.spelling.names))?;
            for made in self.window.moves(self.method) {
                position.apply(made);
                self.spelling.write(out, [made], step)?;
                writeln!(out, "{}", canvas.draw(&position, &self.spelling.names))?;
                progress(1);
            }
        } else if !self.moves().is_zero() {
            // The last line has no separator, so it is kept out of the blocks.
            let all_but_one = self.moves() - 1_u8;
            let (body, last) =
                (self.window.take(all_but_one.clone()), self.window.skip(all_but_one));
            if self.moves() <= MOST_WITHOUT_BLOCKS.into() {
                self.spelling.write(out, body.moves(self.method), step)?;
            } else {
                let progress = &mut |_: &mut _, moves| progress(moves);
                blocks::write(out, &body, self.method, &self.spelling, step, progress)?;
            }
            let without_separator = Spelling { ending: "\n", ..self.spelling.clone() };
            without_separator.write(out, last.moves(self.method), step)?;
        }
        out.write_all(self.footer.as_bytes())?;
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PegNames;

    #[test]
    fn the_least_size_is_exact_when_lines_differ_only_in_their_step() {
        let format = Format::from_template("{step}: {disk}{from}é{to} {step}".parse().unwrap());
        let whole = Window::new(&Puzzle::standard(7).unwrap(), Method::Stack, PegNames::default());
        for (skip, limit) in [(0_u8, 9999_u16), (99, 9999), (5, 994)] {
            let window = whole.clone().narrowed(Some(skip.into()), Some(limit.into()));
            let listing = Listing::new(window, &format);
            let mut text = Vec::new();
            listing.write(&mut text, |_| {}).unwrap();
            assert_eq!(listing.least_size(), text.len().into());
        }
    }
}
