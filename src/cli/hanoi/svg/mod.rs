//! `--svg`: a position, a sheet of positions, or a solution that plays itself.

mod board;

use std::io::{self, Write};
use std::time::Duration;

use crate::{PegNames, Position, Towers};
use anyhow::{Result, ensure};

use super::window::Window;
use super::words::{self, shortened};
use crate::cli::svg::{self, CAPTION_SIZE, real};
use board::{Board, Frame};

const MOST_MOVES: usize = 1000;
/// A sheet draws every disk again for each move.
const MOST_DISKS_ON_A_SHEET: usize = 20_000;

const REDUCED_MOTION: &str = "<style>@media (prefers-reduced-motion: reduce) { .moving { display: none } .still { display: inline } }</style>";

pub enum Picture {
    Position(Position, PegNames),
    Sheet(Window),
    /// With the time for a move.
    Animation(Window, Duration),
}

impl Picture {
    pub fn within_limits(self) -> Result<Self> {
        let (window, most) = match &self {
            Self::Position(..) => return Ok(self),
            Self::Sheet(window) => {
                (window, MOST_MOVES.min(MOST_DISKS_ON_A_SHEET / window.puzzle.disks().max(1)))
            }
            Self::Animation(window, _) => (window, MOST_MOVES),
        };
        let moves = window.puzzle.total();
        ensure!(
            moves <= most.into(),
            "this picture holds at most {most} moves, but there are {}; choose fewer with \
             --limit M, and --skip K",
            shortened(&moves)
        );
        Ok(self)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Position(position, names) => {
                let board = Board::large(position, names, 0.0);
                svg::document(out, &title(position), board.size(), |out| board.draw(out, position))
            }
            Self::Sheet(window) => sheet(window, out),
            Self::Animation(window, delay) => animation(window, *delay, out),
        }
    }
}

fn title(position: &Position) -> String {
    format!("Tower of Hanoi with neighbouring pegs, disks: {}", position.pegs().len())
}

fn frames(Window { puzzle, skipped, method, names, .. }: &Window) -> Vec<Frame> {
    let after = format!("after step {}", shortened(skipped));
    let caption = if skipped.is_zero() { "start".into() } else { after };
    let mut frames = vec![Frame { position: puzzle.start(), made: None, caption }];
    let mut towers = Towers::new(&puzzle.start());
    for made in puzzle.moves(*method) {
        towers.make(None, made.hop.from(), made.hop.to()).expect("a solution's moves are legal");
        let caption = format!("{}: {}", shortened(&(skipped + frames.len())), names.listed(made));
        frames.push(Frame { position: towers.position(), made: Some(made), caption });
    }
    frames
}

fn widest_caption(frames: &[Frame]) -> f64 {
    frames.iter().map(|frame| svg::text_width(&frame.caption)).fold(0.0, f64::max)
}

fn sheet(window: &Window, out: &mut impl Write) -> io::Result<()> {
    let (frames, start) = (frames(window), window.puzzle.start());
    let board = Board::new(&start, &window.names, widest_caption(&frames).max(168.0), 11.0);
    let (width, height) = board.size();
    let footer = window.shows_total.then(|| words::total(&shortened(&window.whole.total())));
    let texts = [&title(&start), footer.as_deref().unwrap_or_default()];
    svg::sheet(out, texts, &frames, (width, height + CAPTION_SIZE + 8.0), |out, frame| {
        board.draw(out, &frame.position)?;
        svg::caption(out, width / 2.0, height + CAPTION_SIZE + 2.0, &frame.caption)
    })
}

/// Time is counted in beats: one for the start, one a move, and a rest before it all begins again.
fn animation(window: &Window, delay: Duration, out: &mut impl Write) -> io::Result<()> {
    const REST: f64 = 3.0;
    let (frames, start) = (frames(window), window.puzzle.start());
    let board = Board::large(&start, &window.names, widest_caption(&frames));
    let (width, height) = board.size();
    let (headroom, beats) = (board.thickness + 4.0, real(frames.len()) + REST);
    let baseline = height + 1.7 * CAPTION_SIZE;
    let seconds = beats * delay.as_secs_f64().max(0.001);
    // The attributes that give an animated value at each of these beats, over and over.
    let timeline = |keys: &[(f64, String)]| {
        let keys = keys.iter().map(|(beat, value)| (format!("{:.6}", beat / beats), &value[..]));
        let (times, values): (Vec<_>, Vec<_>) = keys.unzip();
        let (times, values) = (times.join(";"), values.join(";"));
        format!(
            r#"dur="{seconds:.3}s" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    };
    svg::document(out, &title(&start), (width, headroom + height + 2.0 * CAPTION_SIZE), |out| {
        writeln!(out, r#"<g transform="translate(0 {headroom:.1})">"#)?;
        board.draw_pegs(out)?;
        // No style sheet can stop these animations, so one that stands still takes their place.
        writeln!(out, r#"{REDUCED_MOTION}<g class="still" display="none">"#)?;
        board.draw_disks(out, &start)?;
        svg::caption(out, width / 2.0, baseline, &frames[0].caption)?;
        writeln!(out, r#"</g><g class="moving">"#)?;
        for disk in 1..=board.disks {
            let path = board.path_of(disk, &frames, beats);
            let (at_first, motion) = (&path[0].1, timeline(&path));
            writeln!(
                out,
                r#"<g transform="translate({at_first})"><animateTransform attributeName="transform" type="translate" {motion}/>"#
            )?;
            board.draw_disk(out, disk, (0.0, 0.0))?;
            writeln!(out, "</g>")?;
        }
        for (index, frame) in frames.iter().enumerate() {
            // An export to LaTeX prints any text that is only transparent.
            let mut keys = Vec::from_iter((index > 0).then(|| (0.0, "none".into())));
            keys.push((real(index), "inline".into()));
            keys.extend((index + 1 < frames.len()).then(|| (real(index + 1), "none".into())));
            let (at_first, showing) = (&keys[0].1, timeline(&keys));
            writeln!(
                out,
                r#"<g display="{at_first}"><animate attributeName="display" calcMode="discrete" {showing}/>"#
            )?;
            svg::caption(out, width / 2.0, baseline, &frame.caption)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g></g>")
    })
}
