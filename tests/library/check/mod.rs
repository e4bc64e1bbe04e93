mod case;
mod endless;
mod laws;
mod layouts;
mod moves;
mod properties;
mod remarks;
mod several;
mod totals;
mod verdicts;

use std::io::Read;

use hanoi_adj::check::{Options, check_with};
use hanoi_adj::{Method, Puzzle};

/// A disk, and the two pegs as 0, 1 or 2.
type Step = (usize, usize, usize);

fn solution(puzzle: &Puzzle) -> Vec<Step> {
    let moves = puzzle.moves(Method::Recursive);
    moves.map(|made| (made.disk, made.hop.from() as usize, made.hop.to() as usize)).collect()
}

fn classic(disks: usize, [from, spare, to]: [usize; 3]) -> Vec<Step> {
    if disks == 0 {
        return Vec::new();
    }
    let (before, after) =
        (classic(disks - 1, [from, to, spare]), classic(disks - 1, [spare, from, to]));
    [before, vec![(disks, from, to)], after].concat()
}

/// `steps` as a program would print them. `pegs` has spaces between the names.
fn spell(steps: &[Step], line: &str, pegs: &str) -> String {
    let pegs: Vec<&str> = pegs.split(' ').collect();
    let spell = |(step, &(disk, from, to)): (usize, &Step)| {
        let line = line.replace("{step}", &step.to_string()).replace("{disk}", &disk.to_string());
        let spare = pegs[(6 - from - to) % 3];
        line.replace("{from}", pegs[from]).replace("{to}", pegs[to]).replace("{spare}", spare)
    };
    (1..).zip(steps).map(spell).collect()
}

/// The verdict's line and its notes, or `unreadable: ` and the error.
fn report(puzzle: &Puzzle, options: &Options, list: &mut dyn Read) -> String {
    match check_with(puzzle, options, list, None) {
        Ok(verdict) => {
            let notes = verdict.departure.iter().chain(&verdict.mistake).cloned();
            [verdict.to_string()].into_iter().chain(notes).collect::<Vec<_>>().join("\n")
        }
        Err(error) => format!("unreadable: {error}"),
    }
}
