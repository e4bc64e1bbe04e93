//! Where a list went wrong, and what it may be the right solution to.

use super::pattern::Claim;
use super::replay::Replay;
use super::settings::{Settings, claim_of};
use crate::core::{Method, Move, Peg, Position, Puzzle};

/// The ways in which a list can be the right solution to something else. The first that fits is named.
const MISTAKES: [fn(&Replay, &Settings) -> Option<String>; 5] =
    [classic, swapped, other_disks, misnumbered, past_the_goal];

pub fn advice(replay: &Replay, settings: &Settings) -> Vec<String> {
    let names = settings.names();
    let departure = replay.departure.map(|(line, before)| {
        let right = match settings.puzzle.skip(before).moves(Method::Stack).next() {
            Some(Move { disk, hop }) => format!(
                "the right move was disk {disk} from {} to {}",
                &names[hop.from()],
                &names[hop.to()]
            ),
            None => "the goal was already reached".into(),
        };
        format!("line {line}, move {} leaves the shortest way; {right}", before + 1)
    });
    departure
        .into_iter()
        .chain(MISTAKES.iter().find_map(|mistake| mistake(replay, settings)))
        .collect()
}

/// The solution in which any peg is next to any other, to either of the other pegs.
fn classic(Replay { claims, .. }: &Replay, settings: &Settings) -> Option<String> {
    let start = settings.ends[0]?;
    let others: Vec<Peg> = Peg::ALL.into_iter().filter(|&peg| peg != start).collect();
    let goal = [[others[0], others[1]], [others[1], others[0]]].into_iter().find_map(
        |[spare, goal]| {
            let pegs =
                if settings.disks % 2 == 1 { [start, spare, goal] } else { [start, goal, spare] };
            // The bits of a move's number give its pegs.
            let right =
                (1_usize..).map(|n| [pegs[(n & (n - 1)) % 3], pegs[((n | (n - 1)) + 1) % 3]]);
            claims
                .iter()
                .zip(right)
                .all(|(claim, right)| [claim.from, claim.to] == right)
                .then_some(goal)
        },
    )?;
    let names = settings.names();
    let astray = if Some(goal) == settings.ends[1] {
        String::new()
    } else {
        format!(", and ends on {}", &names[goal])
    };
    (claims.iter().any(|claim| claim.jumps()) && (claims.len() > 2 || settings.disks == 1)).then(
        || {
            format!(
                "this is the classic solution, which jumps between {} and {}{astray}",
                &names[Peg::A],
                &names[Peg::C]
            )
        },
    )
}

fn swapped(Replay { claims, illegal, .. }: &Replay, settings: &Settings) -> Option<String> {
    let turned: Vec<Claim> =
        claims.iter().map(|&claim| Claim { from: claim.to, to: claim.from, ..claim }).collect();
    let backwards = Puzzle::between(&settings.puzzle.goal(), &settings.puzzle.start());
    if illegal.is_none() {
        None
    } else if has_the_pegs_of(&settings.puzzle, &turned) {
        Some("source and target are swapped in every move".into())
    } else {
        has_the_pegs_of(&backwards, claims)
            .then(|| "start and goal are swapped: this is the way back".into())
    }
}

fn other_disks(replay: &Replay, settings: &Settings) -> Option<String> {
    let [start, goal] = settings.ends;
    let length = if replay.departure.is_none() { replay.moves } else { replay.claims.len() as u64 };
    // No list has 3^40 moves.
    let puzzles = (1..40).filter(|&disks| disks != settings.disks).filter_map(|disks| {
        Some((
            disks,
            Puzzle::between(
                &Position::tower(disks, start?).ok()?,
                &Position::tower(disks, goal?).ok()?,
            ),
        ))
    });
    let (disks, puzzle) = puzzles
        .take_while(|it| it.1.total() <= length.into())
        .find(|it| it.1.total() == length.into())?;
    has_the_pegs_of(&puzzle, &replay.claims).then(|| {
        format!(
            "this is the solution for {disks} disk{}, not {}",
            if disks == 1 { "" } else { "s" },
            settings.disks
        )
    })
}

fn misnumbered(Replay { claims, illegal, .. }: &Replay, settings: &Settings) -> Option<String> {
    let (disks, right) = (settings.disks, settings.puzzle.moves(Method::Stack));
    let numbered_as = |number: &dyn Fn(usize) -> usize| {
        right.clone().zip(claims).all(|(right, claim)| claim.disk == Some(number(right.disk)))
    };
    let how = if illegal.is_none() || !has_the_pegs_of(&settings.puzzle, claims) {
        return None;
    } else if numbered_as(&|disk| disk - 1) {
        "count from 0"
    } else if numbered_as(&|disk| disks + 1 - disk) || numbered_as(&|disk| disks - disk) {
        "count from the largest"
    } else {
        "are not"
    };
    claims[0]
        .disk
        .map(|_| format!("the pegs are right, but the disks {how}; the smallest is disk 1"))
}

fn past_the_goal(replay: &Replay, settings: &Settings) -> Option<String> {
    let (_, before) = replay.departure?;
    (settings.puzzle.total() == before.into())
        .then(|| "the list is right up to the goal, and then goes on past it".into())
}

/// Whether `claims` begin the solution of `puzzle`, whatever their disks say. One move shows nothing.
fn has_the_pegs_of(puzzle: &Puzzle, claims: &[Claim]) -> bool {
    let right = puzzle.moves(Method::Stack).take(claims.len()).map(claim_of);
    claims.len() > 1
        && right.map(|it| [it.from, it.to]).eq(claims.iter().map(|it| [it.from, it.to]))
}
