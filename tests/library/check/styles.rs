//! A generator of the ways in which a program might print its moves.

use hanoi_adj::check::Checker;
use hanoi_adj::{Method, Move, Puzzle};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::judge;
use crate::seeded;

#[derive(Clone, Debug)]
pub struct Style {
    pub head: String,
    pub line: String,
    pub pegs: &'static str,
    pub tail: String,
}

impl Style {
    pub fn write(&self, disks: usize, moves: &[Move], total: usize) -> String {
        let pegs: Vec<&str> = self.pegs.split(' ').collect();
        let line = |(step, made): (usize, &Move)| {
            let line = self
                .line
                .replace("{step}", &step.to_string())
                .replace("{disk}", &made.disk.to_string());
            line.replace("{from}", pegs[made.hop.from() as usize])
                .replace("{to}", pegs[made.hop.to() as usize])
        };
        let list = self.head.clone() + &(1..).zip(moves).map(line).collect::<String>() + &self.tail;
        list.replace("{N}", &disks.to_string()).replace("{T}", &total.to_string())
    }
}

/// `moves` with the one `at` dropped, doubled, changed or, where the style shows it, given another disk.
pub fn faulty(style: &Style, moves: &[Move], at: usize) -> Vec<Vec<Move>> {
    let made = moves[at];
    let mut replacements =
        vec![vec![], vec![made, made], vec![Move { hop: made.hop.reversed(), ..made }]];
    if style.line.contains("{disk}") {
        replacements.push(vec![Move { disk: made.disk + 1, ..made }]);
    }
    replacements.iter().map(|new| [&moves[..at], new, &moves[at + 1..]].concat()).collect()
}

/// How the disk is named, and how the pegs are.
const WORDINGS: &[(&str, &str)] = &[
    ("Move disk {disk}", " from {from} to {to}"),
    ("disc #{disk}", " to {to} from {from}"),
    ("ring {disk}", " {to} <- {from}"),
    ("Schiebe Ring {disk}", " von {from} nach {to}"),
    ("levy {disk}", " paikasta {from} paikkaan {to}"),
    ("Кольцо {disk}", " со штыря {from} на штырь {to}"),
    ("δίσκος {disk}", " από {from} προς {to}"),
    ("把{disk}号盘", "从{from}搬到{to}"),
    ("輪{disk}を", "{from}から{to}へ"),
    ("d{disk}", " {from} => {to}"),
    ("{disk}", " {from} {to}"),
];
const PEGS: &[&str] = &[
    "A B C",
    "a b c",
    "L M R",
    "X Y Z",
    "0 1 2",
    "1 2 3",
    "left middle right",
    "src aux dst",
    "oak elm ash",
    "P1 P2 P3",
    "α β γ",
];
const STEPS: &[&str] = &["", "", "{step}: ", "{step}. ", "Step {step}: ", "[{step}] "];
const PROMPTS: &[&str] =
    &["", "", "How many disks? ", "Wie viele Scheiben: ", "请输入层数：", "{N}\n"];
const TITLES: &[&str] =
    &["", "", "*** Tower of Hanoi ***\n", "Solving for {N} disks\n-----\n", "Türme von Hanoi\n\n"];
const FAREWELLS: &[&str] = &["", "", "Done!\n", "Elapsed: 0.02 s\n", "Tschüss\n", "完成\n"];
/// A total above the moves, and one below.
const TOTALS: &[(&str, &str)] = &[
    ("", ""),
    ("{T}\n", ""),
    ("", "{T}\n"),
    ("", "Total moves: {T}\n"),
    ("Solved in {T} moves\n", ""),
    ("", "共{T}步\n"),
];

fn styles() -> impl Strategy<Value = Style> {
    let line = (select(WORDINGS), select(STEPS), 0..3, select(&["\n", "\r\n", ".\n", "\n\n"][..]));
    let around = (select(TITLES), select(PROMPTS), select(TOTALS), select(FAREWELLS));
    (line, select(PEGS), around).prop_map(
        |(line, pegs, (title, prompt, (above, below), farewell))| {
            let ((disk, way), step, order, ending) = line;
            let is_bare = disk == "{disk}";
            let fields = match order {
                0 => way.into(),
                1 if !is_bare => format!("{way} ({disk})"),
                _ => format!("{disk}{way}"),
            };
            // A bare count after an unknown prompt could be anything.
            let prompt = if above == "{T}\n" && !prompt.contains("disks") { "" } else { prompt };
            let (head, line) =
                (format!("{title}{prompt}{above}"), format!("{step}{fields}{ending}"));
            Style { head, line, pegs, tail: format!("{below}{farewell}") }
        },
    )
}

fn solution(disks: usize) -> Vec<Move> {
    Puzzle::standard(disks).unwrap().moves(Method::Stack).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_right_list_is_optimal_and_a_faulty_one_never(style in styles(), disks in 2..=3_usize, at: Index) {
        let moves = solution(disks);
        let list = style.write(disks, &moves, moves.len());
        prop_assert!(judge(disks, &list).starts_with("optimal"), "{}\n{list}", judge(disks, &list));
        let mut lists: Vec<String> =
            faulty(&style, &moves, at.index(moves.len())).iter().map(|wrong| style.write(disks, wrong, wrong.len())).collect();
        lists.extend(Some(style.write(disks, &moves, moves.len() + 1)).filter(|miscounted| *miscounted != list));
        for list in lists {
            prop_assert!(!judge(disks, &list).starts_with("optimal"), "{list}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_long_list_gets_one_verdict_however_it_is_cut(style in styles(), at: Index, size in 1..200_usize) {
        let moves = solution(7);
        let wrong = faulty(&style, &moves, at.index(moves.len())).pop().unwrap();
        for (moves, is_right) in [(moves, true), (wrong, false)] {
            let list = style.write(7, &moves, moves.len());
            let [whole, cut] = [usize::MAX, size].map(|size| {
                let mut checker = Checker::new(&Puzzle::standard(7).unwrap());
                list.as_bytes().chunks(size).for_each(|chunk| _ = checker.feed(chunk));
                checker.finish()
            });
            prop_assert_eq!(&whole, &cut);
            prop_assert_eq!(super::said(whole).starts_with("optimal"), is_right);
        }
    }
}
