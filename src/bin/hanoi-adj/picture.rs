//! `--svg`: a position, a sheet of positions, or a solution that plays itself.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, ensure};
use hanoi_adj::{Move, Peg, PegNames, Position, Towers};

use crate::svg::{self, CAPTION_SIZE, Size, real};
use crate::window::{Window, shortened, spelled};

const MOST_MOVES: usize = 1000;
/// A sheet draws every disk again for each move.
const MOST_DISKS_ON_A_SHEET: usize = 20_000;

const COLOURS: [&str; 6] = ["#f28b82", "#fbbc54", "#8fd18a", "#6fd0d6", "#8ab4f8", "#cfa3f0"];
const WOOD: &str = "#8d7b68";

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
                let disks = window.puzzle.start().pegs().len();
                (window, MOST_MOVES.min(MOST_DISKS_ON_A_SHEET / disks.max(1)))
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

/// A position, and the move that led to it.
struct Frame {
    position: Position,
    made: Option<Move>,
    caption: String,
}

fn frames(Window { puzzle, skipped, method, names, .. }: &Window) -> Vec<Frame> {
    let caption = if skipped.is_zero() {
        "start".into()
    } else {
        format!("after move {}", shortened(skipped))
    };
    let mut frames = vec![Frame { position: puzzle.start(), made: None, caption }];
    let mut towers = Towers::new(&puzzle.start());
    for made in puzzle.moves(*method) {
        towers.make(None, made.hop.from(), made.hop.to()).expect("a solution's moves are legal");
        let caption = format!("{}: {}", shortened(&(skipped + frames.len())), spelled(made, names));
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
    let footer = window.total.as_ref().map(|total| format!("Total moves: {}", shortened(total)));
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
    let seconds = beats * delay.as_secs_f64().max(0.001);
    // The attributes that give an animated value at each of these beats, over and over.
    let timeline = |keys: &[(f64, String)]| {
        let (times, values): (Vec<_>, Vec<_>) = keys
            .iter()
            .map(|(beat, value)| (format!("{:.6}", beat / beats), value.as_str()))
            .unzip();
        let (times, values) = (times.join(";"), values.join(";"));
        format!(
            r#"dur="{seconds:.3}s" repeatCount="indefinite" keyTimes="{times}" values="{values}""#
        )
    };
    svg::document(out, &title(&start), (width, headroom + height + 2.0 * CAPTION_SIZE), |out| {
        writeln!(out, r#"<g transform="translate(0 {headroom:.1})">"#)?;
        board.draw_pegs(out)?;
        for disk in 1..=board.disks {
            let path = board.path_of(disk, &frames, beats);
            writeln!(out, r#"<g transform="translate({})">"#, path[0].1)?;
            let motion = timeline(&path);
            writeln!(
                out,
                r#"<animateTransform attributeName="transform" type="translate" {motion}/>"#
            )?;
            board.draw_disk(out, disk, (0.0, 0.0))?;
            writeln!(out, "</g>")?;
        }
        for (index, frame) in frames.iter().enumerate() {
            let mut keys = vec![(real(index), "1".into())];
            if index > 0 {
                keys.insert(0, (0.0, "0".into()));
            }
            if index + 1 < frames.len() {
                keys.push((real(index + 1), "0".into()));
            }
            let (at_first, showing) = (&keys[0].1, timeline(&keys));
            writeln!(
                out,
                r#"<g opacity="{at_first}"><animate attributeName="opacity" calcMode="discrete" {showing}/>"#
            )?;
            svg::caption(out, width / 2.0, height + 1.7 * CAPTION_SIZE, &frame.caption)?;
            writeln!(out, "</g>")?;
        }
        writeln!(out, "</g>")
    })
}

/// The measurements of three pegs and their disks.
struct Board<'a> {
    names: &'a PegNames,
    disks: usize,
    /// The width of each peg's third of the board.
    lane: f64,
    thickness: f64,
}

impl<'a> Board<'a> {
    const BASE: f64 = 4.0;

    fn new(position: &Position, names: &'a PegNames, width: f64, thickness: f64) -> Self {
        let disks = position.pegs().len();
        let lane = Peg::ALL.map(|peg| svg::text_width(&names[peg]) * 1.3);
        let lane = lane.into_iter().fold(width / 3.0, f64::max);
        // A tall tower has thinner disks, so that it stays on the page.
        Self { names, disks, lane, thickness: thickness.min(20.0 * thickness / real(disks)) }
    }

    fn large(position: &Position, names: &'a PegNames, least_width: f64) -> Self {
        Self::new(position, names, least_width.max(480.0), 22.0)
    }

    fn floor(&self) -> f64 {
        (real(self.disks) + 0.7) * self.thickness
    }

    fn size(&self) -> Size {
        (3.0 * self.lane, self.floor() + Self::BASE + CAPTION_SIZE + 2.0)
    }

    fn middle_of(&self, peg: Peg) -> f64 {
        (real(peg as usize) + 0.5) * self.lane
    }

    /// The middle of the top edge of `disk`.
    fn place_of(&self, disk: usize, position: &Position) -> (f64, f64) {
        let this_and_larger = &position.pegs()[..=self.disks - disk];
        let peg = this_and_larger[self.disks - disk];
        let level = this_and_larger.iter().filter(|&&other| other == peg).count();
        (self.middle_of(peg), self.floor() - real(level) * self.thickness)
    }

    /// The beats at which `disk` turns a corner, and where. In each move it lifts, slides and lands.
    fn path_of(&self, disk: usize, frames: &[Frame], beats: f64) -> Vec<(f64, String)> {
        let above_the_pegs = -self.thickness - 3.0;
        let mut here = self.place_of(disk, &frames[0].position);
        let mut path = vec![(0.0, here)];
        for (index, frame) in frames.iter().enumerate() {
            if frame.made.is_some_and(|made| made.disk == disk) {
                let (beat, there) = (real(index), self.place_of(disk, &frame.position));
                path.extend([
                    (beat, here),
                    (beat + 0.25, (here.0, above_the_pegs)),
                    (beat + 0.6, (there.0, above_the_pegs)),
                    (beat + 0.85, there),
                ]);
                here = there;
            }
        }
        path.push((beats, here));
        path.into_iter().map(|(beat, (x, y))| (beat, format!("{x:.1} {y:.1}"))).collect()
    }

    fn draw(&self, out: &mut impl Write, position: &Position) -> io::Result<()> {
        self.draw_pegs(out)?;
        (1..=self.disks)
            .try_for_each(|disk| self.draw_disk(out, disk, self.place_of(disk, position)))
    }

    fn draw_pegs(&self, out: &mut impl Write) -> io::Result<()> {
        let ((width, height), floor) = (self.size(), self.floor() + Self::BASE / 2.0);
        let poles =
            Peg::ALL.map(|peg| format!("M{:.1} 0V{floor:.1}", self.middle_of(peg))).concat();
        writeln!(
            out,
            r#"<path d="M2 {floor:.1}H{:.1}{poles}" stroke="{WOOD}" stroke-width="{}" stroke-linecap="round"/>"#,
            width - 2.0,
            Self::BASE
        )?;
        Peg::ALL.iter().try_for_each(|&peg| {
            svg::caption(out, self.middle_of(peg), height - 1.0, &self.names[peg])
        })
    }

    fn draw_disk(&self, out: &mut impl Write, disk: usize, (x, y): (f64, f64)) -> io::Result<()> {
        let width = self.lane * (0.2 + 0.72 * real(disk) / real(self.disks));
        let (height, colour) = (self.thickness, COLOURS[(disk - 1) % COLOURS.len()]);
        writeln!(
            out,
            r#"<rect x="{:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{:.1}" fill="{colour}" stroke="{}" stroke-width="{:.2}"/>"#,
            x - width / 2.0,
            height / 2.5,
            svg::INK,
            height / 20.0
        )?;
        if height < 8.0 {
            return Ok(());
        }
        let size = (0.8 * height).min(CAPTION_SIZE);
        let baseline = y + height / 2.0 + 0.36 * size;
        writeln!(out, r#"<text x="{x:.1}" y="{baseline:.1}" font-size="{size:.1}">{disk}</text>"#)
    }
}
