//! The `hanoi-adj` program: flags become an action, and the action is carried out.

mod action;
mod advice;
mod draw;
mod ends;
mod flags;
mod gradebook;
mod grading;
mod help;
mod listing;
mod mistake;
mod part;
mod screen;
mod strays;
mod svg;
mod trace;
mod why;
mod window;
mod words;

use std::io::Write;
use std::process::ExitCode;

use action::Action;
use anyhow::Result;
use clap::CommandFactory;
use flags::Flags;

use super::screen::show;
use super::shell;

/// Runs `hanoi-adj` with the arguments of this process.
pub fn main() -> ExitCode {
    let brief_help = |reason| help::in_brief(Flags::command(), reason);
    shell::main(Flags::command(), brief_help, |flags| run(Action::from_flags(flags)?))
}

fn run(action: Action) -> Result<ExitCode> {
    match action {
        Action::Print(answer) => shell::print(|out| out.write_all(answer.as_bytes()))?,
        Action::List(listing) => listing::list(&listing)?,
        Action::Check(grading) => return grading.run(),
        Action::Show(mut scene) => show(&mut *scene)?,
        Action::Trace(window) => shell::print(|out| trace::write(&window, shell::columns(), out))?,
        Action::Svg(picture) => shell::print(|out| picture.write(out))?,
        Action::Generate(what) => shell::print(|out| what.write(Flags::command(), out))?,
    }
    Ok(ExitCode::SUCCESS)
}
