//! Raw flags become one checked action before any work is done.

use std::io::{self, IsTerminal};

use crate::check::Options;
use crate::quote::excerpt;
use crate::{Peg, Position, Puzzle, Template, UBig};
use anyhow::{Context, Result, bail, ensure};

use super::draw::Canvas;
use super::ends;
use super::flags::Flags;
use super::grading::{Grading, Report};
use super::listing::{Format, Listing};
use super::screen::{Animation, Game};
use super::strays;
use super::svg::Picture;
use super::window::Window;
use crate::cli::screen::{Player, Scene, require_a_terminal};
use crate::cli::shell::{self, Generate, Room};

pub enum Action {
    /// An answer that is ready to print.
    Print(String),
    List(Box<Listing>),
    Check(Box<Grading>),
    Show(Box<dyn Scene>),
    Trace(Box<Window>),
    Svg(Box<Picture>),
    Generate(Generate),
}

impl Action {
    pub fn from_flags(flags: Flags) -> Result<Self> {
        refuse_lone_options(&flags)?;
        if let Some(what) = flags.generate {
            return Ok(Self::Generate(what));
        }
        let disks = strays::disks(&flags)?;
        strays::refuse_files(&flags)?;
        let end = |word: Option<&str>, default| match word {
            Some(word) => ends::read(word, disks, flags.pegs.as_ref()),
            None => Ok(Position::tower(disks, default)?),
        };
        let start = end(flags.from.as_deref(), Peg::A).context("--from")?;
        let goal = end(flags.to.as_deref(), Peg::C).context("--to")?;
        if flags.count {
            return Ok(Self::Print(format!("{}\n", start.distance(&goal)?)));
        }
        let puzzle = Puzzle::new(&start, &goal)?;
        if let Some(moves) = flags.at.clone() {
            at(&puzzle, &moves, flags)
        } else if flags.check {
            check(&puzzle, flags)
        } else if flags.svg {
            let window = window(&puzzle, &flags);
            let picture = match flags.animate.then(|| flags.delay()) {
                Some(delay) => Picture::Animation(window, delay),
                None => Picture::Sheet(window),
            };
            Ok(Self::Svg(Box::new(picture.within_limits()?)))
        } else if flags.trace {
            Ok(Self::Trace(Box::new(window(&puzzle, &flags))))
        } else if flags.animate || flags.play {
            show(puzzle, flags)
        } else {
            list(&puzzle, flags)
        }
    }
}

/// clap drops a `requires` when the required flag conflicts with one that is given.
fn refuse_lone_options(flags: &Flags) -> Result<()> {
    if !flags.check {
        ensure!(!flags.json, "--json goes with --check; to list moves as JSON use --format json");
        ensure!(!flags.lenient, "--lenient goes with --check");
        ensure!(!flags.require_total, "--require-total goes with --check");
        let has_two_formats = flags.format.is_some() && flags.template.is_some();
        ensure!(!has_two_formats, "--template cannot be used with --format");
        let traces_a_template = flags.trace && flags.template.is_some();
        ensure!(!traces_a_template, "--template goes with --trace only when there is --check too");
    }
    if flags.pegs.is_some() && flags.from.is_none() && flags.to.is_none() {
        ensure!(!flags.count, "--pegs goes with --count only when there is --from or --to too");
        ensure!(
            flags.at.is_none() || flags.draw || flags.svg,
            "--pegs goes with --at only when there is --from, --to, --draw or --svg too"
        );
    }
    ensure!(flags.delay.is_none() || flags.animate, "--delay goes with --animate");
    ensure!(
        (flags.skip.is_none() && flags.limit.is_none()) || !flags.animate || flags.svg,
        "--skip and --limit go with --animate only when there is --svg too"
    );
    Ok(())
}

fn at(puzzle: &Puzzle, moves: &UBig, flags: Flags) -> Result<Action> {
    let position = puzzle.position_after(moves.clone()).with_context(|| {
        let (moves, total) = (excerpt(&moves.to_string()), puzzle.total());
        format!("--at {moves} is past the end: expected a number from 0 to {total}")
    })?;
    let names = flags.pegs.unwrap_or_default();
    Ok(if flags.svg {
        Action::Svg(Box::new(Picture::Position(position, names)))
    } else if flags.draw {
        Action::Print(canvas().draw(&position, &names))
    } else {
        Action::Print(format!("{position}\n"))
    })
}

fn window(whole: &Puzzle, flags: &Flags) -> Window {
    let window = Window::new(whole, flags.method, flags.pegs.clone().unwrap_or_default());
    let window = window.narrowed(flags.skip.clone(), flags.limit.clone());
    Window { shows_total: !flags.no_total, is_numbered: flags.number, ..window }
}

fn check(puzzle: &Puzzle, flags: Flags) -> Result<Action> {
    let solution = window(puzzle, &flags);
    let files = if flags.files.is_empty() { vec!["-".into()] } else { flags.files };
    let paths: Vec<_> = files.into_iter().flat_map(shell::expand_wildcards).collect();
    let inputs = paths.iter().filter(|path| path.as_os_str() == "-").count();
    ensure!(inputs < 2, "standard input can be read only once, but - is given {inputs} times");
    ensure!(
        flags.template.as_ref().is_none_or(Template::has_both_pegs),
        "--template cannot be used with --check: reading a move needs both {{from}} and {{to}}"
    );
    let report = match flags.format.as_ref().map(Format::name) {
        Some(_) if flags.draw => bail!("--format cannot be used with --check --draw"),
        Some("csv") => Report::Table(','),
        Some("tsv") => Report::Table('\t'),
        Some("jsonl") => Report::Json,
        Some(other) => bail!(
            "--format {other} cannot be used with --check, which finds a list's format by itself; \
             --format csv, tsv or jsonl prints a gradebook"
        ),
        None if flags.json => Report::Json,
        None if flags.trace => Report::Trace,
        None if flags.draw => Report::Drawn(canvas()),
        None => Report::Line,
    };
    let Flags { pegs, template, lenient, no_total, require_total, .. } = flags;
    let options = Options { pegs, template, lenient, no_total, require_total };
    Ok(Action::Check(Box::new(Grading { solution, options, report, paths })))
}

fn show(puzzle: Puzzle, flags: Flags) -> Result<Action> {
    let option = if flags.play { "--play" } else { "--animate" };
    require_a_terminal(option, "--draw or --svg")?;
    ensure!(io::stdin().is_terminal(), "{option} needs a terminal as its standard input too");
    let (delay, names) = (flags.delay(), flags.pegs.unwrap_or_default());
    Ok(Action::Show(if flags.play {
        Box::new(Game::new(puzzle, flags.method, names))
    } else {
        Box::new(Player::new(Animation::new(puzzle, flags.method, names), delay))
    }))
}

/// The room for `--draw` on standard output.
fn canvas() -> Canvas {
    let Some(Room { columns, colour, .. }) = shell::room() else { return Canvas::default() };
    Canvas { columns, rows: None, colour }
}

fn list(puzzle: &Puzzle, flags: Flags) -> Result<Action> {
    let window = window(puzzle, &flags);
    let mut format = flags.template.map_or(flags.format.unwrap_or_default(), Format::from_template);
    if flags.number {
        format = format.numbered().context("--number cannot be used here")?;
    }
    if let Some(names) = flags.pegs {
        format = format.with_pegs(names).context("--pegs cannot be used here")?;
    }
    if flags.draw {
        format = format.drawn(canvas()).context("--draw cannot be used here")?;
    }
    if flags.no_total {
        format = format.without_total();
    }
    Ok(Action::List(Box::new(Listing::new(window, &format))))
}
