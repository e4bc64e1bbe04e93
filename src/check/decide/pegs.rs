//! What the pegs of a list might be called.

use crate::check::cut::{Alphabet, Kind, Record, Token, is_unspaced, tokens};
use crate::core::Peg;
use crate::text::PegNames;

/// Names with a natural order. The first of each is the one to show.
const FAMILIES: [[&str; 3]; 7] = [
    ["A L left", "B M mid middle centre center", "C R right"],
    ["X", "Y", "Z"],
    ["L", "C", "R"],
    ["左", "中", "右"],
    ["甲", "乙", "丙"],
    ["first", "second", "third"],
    [
        "source src start origin home initial",
        "spare aux auxiliary helper temp tmp via buffer intermediate middle mid",
        "target destination dest dst end goal finish final",
    ],
];

/// Where an alphabet came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Origin {
    #[default]
    Known,
    /// Found in the list, in no natural order.
    Found,
    NumbersFrom(u8),
}

pub fn given(names: &PegNames) -> Alphabet {
    Alphabet::new(Peg::ALL.map(|peg| [&names[peg]]))
}

pub fn numbers_from(first: u8) -> (Alphabet, Origin) {
    let names = &["0", "1", "2", "3"][first.into()..];
    (Alphabet::new([[names[0]], [names[1]], [names[2]]]), Origin::NumbersFrom(first))
}

/// The alphabets to try on `sample`. Of two that fit it equally well, the earlier is meant.
pub fn candidates(sample: &[&Record], names: Option<&PegNames>) -> Vec<(Alphabet, Origin)> {
    let mut candidates = Vec::new();
    if let Some(names) = names {
        candidates.push((given(names), Origin::Known));
    } else {
        let families = FAMILIES.map(|family| Alphabet::new(family.map(|names| names.split(' '))));
        let glued = Alphabet { glued: true, ..given(&PegNames::default()) };
        candidates.extend(families.iter().chain([&glued]).map(|a| (a.clone(), Origin::Known)));
        candidates
            .extend(chains(sample).iter().filter_map(|names| order(names, &families, sample)));
    }
    if !candidates[0].0.has_numbers() {
        candidates.extend([0, 1].map(numbers_from));
    }
    candidates
}

/// `names` in their natural order, if each holds a name that has one, as 左边, 中间 and 右边 do.
fn order(
    names: &[String; 3],
    families: &[Alphabet],
    sample: &[&Record],
) -> Option<(Alphabet, Origin)> {
    let pegs_in =
        |family| names.each_ref().map(|name| tokens(name, family).find_map(|token| token.peg));
    let is_whole = |pegs: &[Option<Peg>; 3]| Peg::ALL.iter().all(|&peg| pegs.contains(&Some(peg)));
    if let Some(pegs) = families.iter().map(pegs_in).find(is_whole) {
        let names = names.iter().cloned().zip(pegs.into_iter().flatten()).collect();
        return Some((Alphabet { names, glued: false }, Origin::Known));
    }
    // A, B and one D are a slip, not a way of naming.
    let is_usual = |name: &&String| families[0].peg_at(name).is_some();
    let is_rare = |name: &String| sample.iter().filter(|r| r.text.contains(name)).count() < 2;
    let odd: Vec<&String> = names.iter().filter(|name| !is_usual(name)).collect();
    let is_slip = matches!(odd[..], [name] if is_rare(name));
    (!is_slip).then(|| (Alphabet::new(names.each_ref().map(|name| [&name[..]])), Origin::Found))
}

/// The smallest disk always moves twice running, so any solution has two phrases that differ only as
/// `x to y` and `y to z` do. These are a few such x, y and z.
fn chains(sample: &[&Record]) -> Vec<[String; 3]> {
    let no_pegs = Alphabet::default();
    let mut phrases: Vec<Vec<Token>> =
        sample.iter().flat_map(|r| r.phrases(&no_pegs).take(1)).collect();
    let clauses = sample.iter().flat_map(|record| record.text.split([',', ';', ':', '?']).take(8));
    phrases.extend(clauses.map(|clause| tokens(clause, &no_pegs).take(32).collect()));
    let mut found: Vec<[String; 3]> = Vec::new();
    for (at, earlier) in phrases.iter().enumerate() {
        for later in phrases[at + 1..].iter().take(3) {
            let names = chain(earlier, later).or_else(|| chain(later, earlier));
            let is_new = |names: &[String; 3]| {
                !found.iter().any(|old| names.iter().all(|n| old.contains(n)))
            };
            found.extend(names.filter(|names| found.len() < 4 && is_new(names)));
        }
    }
    found
}

fn chain(a: &[Token], b: &[Token]) -> Option<[String; 3]> {
    let same = |(a, b): &(&Token, &Token)| a.blanked == b.blanked;
    let equal = |a: &[Token], b: &[Token]| a.iter().zip(b).all(|pair| same(&pair));
    let start = a.iter().zip(b).take_while(same).count();
    let end = a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(same).count();
    let (a, b) = (&a[start..a.len() - end], &b[start..b.len() - end]);
    let shorter = a.len().min(b.len());
    let y = (1..shorter.min(5)).find(|&y| equal(&a[a.len() - y..], &b[..y]))?;
    let (x_and_link, link_and_z) = (&a[..a.len() - y], &b[y..]);
    let link =
        (0..shorter - y).rfind(|&n| equal(&x_and_link[x_and_link.len() - n..], link_and_z))?;
    let names = [&x_and_link[..x_and_link.len() - link], &b[..y], &link_and_z[link..]];
    let is_name =
        |name: &&[Token]| name.len() < 5 && name.iter().all(|t| matches!(t.kind, Kind::Word(_)));
    let spell = |name: &[Token]| {
        let gap = if name[0].text.starts_with(is_unspaced) { "" } else { " " };
        name.iter().map(|token| token.text).collect::<Vec<_>>().join(gap)
    };
    (names.iter().all(is_name) && !equal(names[0], names[2])).then(|| names.map(spell))
}
