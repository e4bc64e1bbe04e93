//! `--check --draw`: a list's first mistake is a place on the solution, so the towers there are
//! known, and so is the reason for the move that was due.

use std::io::{self, Write};

use super::draw::Canvas;
use super::why;
use super::window::Window;
use crate::check::{Outcome, Verdict, WrongMove};
use crate::cli::shell::table::write_line;
use crate::plural::counted;
use crate::{Method, Move, PegNames};

/// How many right moves come before the first wrong or missing one, if the list surely has such.
pub fn moves_before(verdict: &Verdict) -> Option<u64> {
    match (verdict.wrong_move, &verdict.outcome) {
        (Some(wrong), _) => Some(wrong.moves_before),
        (None, Outcome::Unfinished { .. }) => Some(verdict.moves),
        (None, _) => None,
    }
}

/// Shows the first mistake of a list that should have been the `solution`, if it has one.
pub fn explain(
    verdict: &Verdict,
    solution: &Window,
    canvas: Canvas,
    out: &mut impl Write,
) -> io::Result<()> {
    let Some(before) = moves_before(verdict) else { return Ok(()) };
    let Window { whole, method, names, .. } = solution;
    let (rest, room) = (whole.skip(before), Some(canvas.columns));
    let moment = match before {
        0 => "at the start".into(),
        _ => format!("after {}", counted(before, "right move")),
    };
    writeln!(out, "\nThe towers {moment}:\n{}", canvas.draw(&rest.start(), names))?;

    let last = before.checked_sub(1).and_then(|it| whole.skip(it).moves(*method).next());
    write_line(&format!("made: {}", made(verdict.wrong_move, last, names)), room, out)?;
    let Some(due) = rest.moves(*method).next() else {
        return write_line("due:  no move, since this is the goal", room, out);
    };
    write_line(&format!("due:  {}\n", names.spoken(due)), room, out)?;

    let mut lines = Vec::new();
    match method {
        Method::Recursive => {
            lines.push("That move is due in these calls:".into());
            lines.extend(why::indented(&why::calls(&rest, names)));
            lines.extend(why::whole_way(whole, names));
        }
        Method::Stack => {
            lines.push("The rules leave only that move:".into());
            lines.extend(why::hops(&rest, before == 0, names));
        }
    }
    lines.iter().try_for_each(|line| write_line(line, room, out))
}

/// What the list did after its `last` right move.
fn made(wrong: Option<WrongMove>, last: Option<Move>, names: &PegNames) -> String {
    let Some(WrongMove { line, tried, .. }) = wrong else {
        return "no move, since the list stops here".into();
    };
    let undoes_the_last = |made: Move| last.is_some_and(|last| last.hop == made.hop.reversed());
    match tried {
        Ok(made) if undoes_the_last(made) => {
            format!("{} (line {line}), which undoes the move before it", names.spoken(made))
        }
        Ok(made) => format!("{} (line {line}), which leads away from the goal", names.spoken(made)),
        Err(illegal) => {
            let (disk, way) = (illegal.which_disk(), names.way(illegal.from, illegal.to));
            format!("{disk} from {way} (line {line}), which breaks a rule")
        }
    }
}
