//! The roles in one shape. A shape is what is left of a phrase when its pegs and numbers are blanked,
//! and the phrases of the sample that share it are its rows.

use crate::check::cut::{Kind, Token};
use crate::check::error::Fault;
use crate::check::words::{Role, Word};
use crate::core::Peg;

/// A move as a list gives it, which may not be legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub disk: Option<usize>,
    pub from: Peg,
    pub to: Peg,
}

/// How far the words alone show that a shape is a move's, from least to most.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wording {
    /// It speaks of the whole puzzle.
    Title,
    /// It holds this, which a move seldom does.
    Doubtful(String),
    /// It has unknown words, and nothing says which way the disk goes.
    Foreign,
    /// It has unknown words, but a label or an arrow gives the direction.
    Directed,
    Plain,
}

/// Where a shape has its disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Disk {
    Nowhere,
    Labelled(usize),
    At(usize),
    /// A lone number, which is the step if such numbers count up through the list.
    Lone(usize),
}

#[derive(Clone, Debug)]
pub struct Shape {
    pub from: usize,
    pub to: usize,
    pub disk: Disk,
    pub wording: Wording,
    /// The rows that have two different pegs.
    pub moves: usize,
    /// Whether those rows are not all the same move.
    pub varies: bool,
    /// How many of them are between A and C.
    pub jumps: usize,
}

/// A peg or a number, with what stands before it.
#[derive(Clone, Copy, Default)]
struct Place {
    at: usize,
    role: Option<Role>,
    after_peg_noun: bool,
    /// It is written as steps are: `#3`, or a first `3:`, `3.` or `3)`.
    is_tagged: bool,
    /// Whether arrows before it point right, and left.
    arrows: [bool; 2],
}

type Rows<'a> = [&'a [Token<'a>]];

impl Shape {
    /// The roles that `rows` show, in a puzzle of so many `disks`.
    pub fn of(rows: &Rows, disks: usize) -> Result<Self, Fault> {
        let (tokens, is_value) = (rows[0], values(rows));
        let places = places(tokens, &is_value);
        let [first, second] = peg_places(rows, &places).ok_or(Fault::NotTwoPegs)?;
        let pairs = rows.iter().filter_map(|row| row[first.at].peg.zip(row[second.at].peg));
        let pairs: Vec<_> = pairs.filter(|(from, to)| from != to).collect();
        let varies = pairs.iter().any(|pair| *pair != pairs[0]);

        let (forwards, backwards) = match (first.role, second.role) {
            (Some(Role::From), Some(Role::From)) | (Some(Role::To), Some(Role::To)) => (true, true),
            (Some(Role::From), _) | (_, Some(Role::To)) => (true, second.arrows == [false, true]),
            (Some(Role::To), _) | (_, Some(Role::From)) => (second.arrows == [true, false], true),
            // A program that prints `<A> <B>` means no arrows.
            _ if varies && second.arrows == [true; 2] => (false, false),
            _ => second.arrows.into(),
        };
        if forwards && backwards {
            return Err(Fault::NoDirection);
        }
        let wording = wording(tokens, &is_value, forwards || backwards);
        let is_number = |place: &&Place| tokens[place.at].kind == Kind::Number;
        let numbers = places.iter().filter(|place| ![first.at, second.at].contains(&place.at));
        let numbers: Vec<Place> = numbers.filter(is_number).copied().collect();
        let disk = disk(rows, &numbers, first.at, varies.then_some((disks, &wording)))?;
        let jumps = pairs.iter().filter(|(from, to)| ![from, to].contains(&&Peg::B)).count();
        let [from, to] = if backwards { [second.at, first.at] } else { [first.at, second.at] };
        Ok(Self { from, to, disk, wording, moves: pairs.len(), varies, jumps })
    }

    /// The move in `tokens`, which have this shape, unless a peg or the disk is out of range.
    pub fn read(&self, tokens: &[Token], lone_is_step: bool) -> Option<Claim> {
        let disk = match self.disk {
            Disk::Nowhere => None,
            Disk::Lone(_) if lone_is_step => None,
            Disk::Labelled(at) | Disk::At(at) | Disk::Lone(at) => {
                Some(tokens[at].text.parse().ok()?)
            }
        };
        Some(Claim { disk, from: tokens[self.from].peg?, to: tokens[self.to].peg? })
    }
}

/// Whether `numbers` are steps. A list with a line lost or doubled still counts up, and disks never
/// do: of any three moves, two are disk 1's.
pub fn counts_up(numbers: &[u64]) -> bool {
    let rises = numbers.windows(2).filter(|pair| pair[0] < pair[1]).count();
    let starts_so =
        matches!(*numbers, [a, b, c, ..] if a < b && [b - a, c.wrapping_sub(b)] == [1, 1]);
    starts_so || 3 * rises > 2 * numbers.len().saturating_sub(1)
}

/// Which tokens are values. A peg's name may be a word too, as in "move a disk" and "de A a B".
fn values(rows: &Rows) -> Vec<bool> {
    let tokens = rows[0];
    let is_named = |at: usize| tokens[at].peg.is_some() && tokens[at].digits().is_none();
    let changes = |at: usize| rows.iter().any(|row| row[at].peg != tokens[at].peg);
    let is_numbered = tokens.iter().any(|token| token.kind == Kind::Number && token.peg.is_some());
    let named = (0..tokens.len()).filter(|&at| is_named(at));
    let (all, changing) = (named.clone().count(), named.filter(|&at| changes(at)).count());
    let mut peg_is_due = false;
    let is_value = |(at, token): (usize, &Token)| {
        let is_value = match token.kind {
            _ if is_named(at) && all > 2 && changing == 2 => changes(at),
            _ if is_named(at) && (all > 2 || is_numbered) => {
                peg_is_due || changes(at) || token.word().is_none()
            }
            kind => matches!(kind, Kind::Peg | Kind::Number),
        };
        let is_label =
            matches!(token.word(), Some(Word::Label(Role::From | Role::To) | Word::PegNoun));
        peg_is_due = is_label && !is_value;
        is_value
    };
    tokens.iter().enumerate().map(is_value).collect()
}

fn places(tokens: &[Token], is_value: &[bool]) -> Vec<Place> {
    let word = |at: usize| tokens.get(at).filter(|_| !is_value[at]).and_then(Token::word);
    let (mut places, mut next) = (Vec::<Place>::new(), Place::default());
    for (at, token) in tokens.iter().enumerate() {
        match (token.kind, word(at)) {
            _ if is_value[at] => {
                next.is_tagged |=
                    places.is_empty() && token.after.starts_with([':', '：', '.', ')', ']']);
                places.push(Place { at, ..std::mem::take(&mut next) });
            }
            (Kind::RightArrow, _) => next.arrows[0] = true,
            (Kind::LeftArrow, _) => next.arrows[1] = true,
            (Kind::Mark, _) => next.is_tagged |= token.text == "#",
            (_, None | Some(Word::Filler)) => {}
            (_, Some(Word::PegNoun)) => next.after_peg_noun = true,
            (_, Some(Word::Ordinal)) => {
                let is_disk = word(at + 1) == Some(Word::Label(Role::Disk));
                let role = if is_disk { Role::Disk } else { Role::Step };
                if let Some(last) = places.last_mut().filter(|_| is_disk || token.text.is_ascii()) {
                    last.role = Some(role);
                }
            }
            (_, Some(Word::Label(_))) if at > 0 && word(at - 1) == Some(Word::Ordinal) => {}
            (_, Some(Word::Label(role))) => (next.role, next.after_peg_noun) = (Some(role), false),
            _ if is_disk_letter(token) => next.role = Some(Role::Disk),
            (_, Some(Word::Unknown)) if next.role == Some(Role::From) => {}
            // In "we are to move A B", the "to" is not about A.
            _ => (next.role, next.after_peg_noun) = (None, false),
        }
    }
    places
}

/// The `D` of `D3`.
fn is_disk_letter(token: &Token) -> bool {
    token.blanked == "d" && token.after.starts_with(|c: char| c.is_ascii_digit())
}

fn peg_places(rows: &Rows, places: &[Place]) -> Option<[Place; 2]> {
    let tokens = rows[0];
    let named: Vec<Place> =
        places.iter().filter(|p| tokens[p.at].kind == Kind::Peg).copied().collect();
    if let [from, to, spare] = named[..] {
        // As in "from A to B using C".
        let is_spare = spare.role.is_none() && spare.arrows == [false; 2] && spare.at > to.at + 1;
        return (is_spare && [from.role, to.role] == [Some(Role::From), Some(Role::To)])
            .then_some([from, to]);
    } else if !named.is_empty() {
        return named.try_into().ok();
    }
    // Numbered pegs: the places that are marked as pegs, or else the last that can be.
    let can_be_peg = |place: &&Place| {
        let pegs = rows.iter().filter(|row| row[place.at].peg.is_some()).count();
        !matches!(place.role, Some(Role::Step | Role::Disk))
            && (rows.len() < 3 || 2 * pegs > rows.len())
    };
    let open: Vec<Place> = places.iter().filter(can_be_peg).copied().collect();
    let is_marked = |place: &Place| place.after_peg_noun || place.role.is_some();
    let marked: Vec<usize> = (0..open.len()).filter(|&at| is_marked(&open[at])).collect();
    let after_arrow = (1..open.len()).rfind(|&at| open[at].arrows != [false; 2]);
    let clashes = |pair: &[Place]| {
        rows.iter().filter(|row| row[pair[0].at].peg == row[pair[1].at].peg).count()
    };
    let says_to_before =
        |at: usize| tokens[..at].iter().any(|token| token.word() == Some(Word::Label(Role::To)));
    let second = match (&marked[..], after_arrow) {
        (&[first, second], _) => return Some([open[first], open[second]]),
        ([] | [_], Some(second)) => second,
        // In "move 1 to peg 2" the 1 is a disk, and a peg is missing.
        (&[only], _) if open[only].role == Some(Role::To) && !open[only].after_peg_noun => only,
        (&[only], _) if open[only].role == Some(Role::From) && says_to_before(open[only].at) => {
            only
        }
        (&[only], _) => only + 1,
        // A disk never goes to its own peg, so places that often agree are not the two pegs.
        ([], _) if open.len() > 2 && 8 * clashes(&open[open.len() - 2..]) > rows.len().max(8) => {
            open.windows(2).rposition(|pair| clashes(pair) == 0).map_or(open.len(), |at| at + 2) - 1
        }
        ([], _) => open.len().checked_sub(1)?,
        _ => return None,
    };
    Some([*open.get(second.checked_sub(1)?)?, *open.get(second)?])
}

fn wording(tokens: &[Token], is_value: &[bool], has_direction: bool) -> Wording {
    let mut wording = Wording::Plain;
    for (at, token) in tokens.iter().enumerate().filter(|&(at, _)| !is_value[at]) {
        let next = tokens.get(at + 1).and_then(Token::word);
        // A lone letter is more likely a mistyped peg or disk than a word.
        let is_letter = token.text.len() == 1 && !is_disk_letter(token);
        wording = wording.min(match token.word() {
            Some(Word::Title | Word::Disks) => Wording::Title,
            // "Move the tower from A to C."
            Some(Word::PegNoun) if next == Some(Word::Label(Role::From)) && is_whole(tokens) => {
                Wording::Title
            }
            Some(Word::Doubt) if token.text.is_ascii() => Wording::Doubtful(token.text.into()),
            Some(Word::Unknown) if is_letter => Wording::Doubtful(token.text.into()),
            Some(Word::Unknown) if is_disk_letter(token) => Wording::Plain,
            Some(Word::Unknown) if has_direction => Wording::Directed,
            Some(Word::Unknown) => Wording::Foreign,
            None if token.kind == Kind::Odd => Wording::Doubtful(token.text.into()),
            _ => Wording::Plain,
        });
    }
    let introduces = tokens.last().is_some_and(|last| last.after.trim_end().ends_with(':'));
    if introduces { Wording::Title } else { wording }
}

/// Whether no single disk is spoken of.
fn is_whole(tokens: &[Token]) -> bool {
    tokens.iter().all(|token| token.word() != Some(Word::Label(Role::Disk)))
}

/// Which of `numbers` is the disk. Rows that vary are evidence, and come with the puzzle's number of
/// disks; without them the order is step, disk.
fn disk(
    rows: &Rows,
    numbers: &[Place],
    first_peg: usize,
    evidence: Option<(usize, &Wording)>,
) -> Result<Disk, Fault> {
    let tokens = rows[0];
    let column = |at: usize| -> Vec<u64> {
        rows.iter().map(|row| row[at].text.parse().unwrap_or(u64::MAX)).collect()
    };
    let is_constant = |at: usize| rows.iter().all(|row| row[at].text == tokens[at].text);
    let word_after = |at: usize| tokens.get(at + 1).and_then(Token::word);
    let is_wording = |at: usize| {
        let is_one = is_constant(at) && tokens[at].text == "1";
        let is_quantity = is_one && word_after(at) == Some(Word::Label(Role::Disk));
        is_quantity
            || evidence.is_some_and(|(disks, wording)| {
                let is_moved = at > 0 && tokens[at - 1].word() == Some(Word::Move);
                let is_alone = is_moved || (numbers.len() == 1 && *wording == Wording::Plain);
                let is_too_large = column(at).iter().all(|&number| number > disks as u64);
                let is_fixed =
                    rows.len() > 2 && is_constant(at) && !(is_one && *wording >= Wording::Directed);
                !is_alone && (is_too_large || is_fixed)
            })
    };
    let with = |test: &dyn Fn(&Place) -> bool| -> Vec<usize> {
        numbers.iter().filter(|place| test(place)).map(|place| place.at).collect()
    };
    let labelled = with(&|place| place.role == Some(Role::Disk));
    let tagged = with(&|place| place.role.is_none() && place.is_tagged);
    let mut loose =
        with(&|place| place.role.is_none() && !place.is_tagged && !is_wording(place.at));
    let rises = |at: &usize| evidence.is_some() && counts_up(&column(*at));
    let mut has_step = !tagged.is_empty() || numbers.iter().any(|p| p.role == Some(Role::Step));
    if loose.iter().any(rises) && (!loose.iter().all(rises) || (has_step && rows.len() > 2)) {
        loose.retain(|at| !rises(at));
        has_step = true;
    }
    let goes_up_and_down = |at: usize| {
        let column = column(at);
        let falls = column.windows(2).filter(|pair| pair[0] >= pair[1]).count();
        rows.len() > 3 && !is_constant(at) && 2 * falls >= rows.len() && !counts_up(&column)
    };
    match (&labelled[..], &loose[..], &tagged[..]) {
        (&[at], ..) if evidence.is_some() || numbers.len() <= 2 => Ok(Disk::Labelled(at)),
        ([], ..) if tokens.iter().any(|token| token.kind == Kind::Heading(Role::Disk)) => {
            Err(Fault::NoDisk)
        }
        ([], [], &[.., at]) if goes_up_and_down(at) => Ok(Disk::At(at)),
        ([], [], _) => Ok(Disk::Nowhere),
        ([], &[at], _) => Ok(if has_step { Disk::At(at) } else { Disk::Lone(at) }),
        ([], &[_, at], _) if !has_step && at < first_peg => Ok(Disk::At(at)),
        _ => Err(Fault::StrayNumber),
    }
}
