//! A generator of the ways in which a program might print its moves.

use hanoi_adj::{Hop, Method, Move, Puzzle};
use proptest::prelude::*;
use proptest::sample::select;

#[derive(Clone, Debug)]
pub struct Style {
    pub head: String,
    pub line: String,
    pub pegs: &'static str,
    pub tail: String,
}

pub fn solution(disks: usize) -> Vec<Move> {
    Puzzle::standard(disks).unwrap().moves(Method::Stack).collect()
}

impl Style {
    fn spell(&self, line: &str, step: usize, made: Move) -> String {
        let pegs: Vec<&str> = self.pegs.split(' ').collect();
        line.replace("{step}", &step.to_string())
            .replace("{disk}", &made.disk.to_string())
            .replace("{from}", pegs[made.hop.from() as usize])
            .replace("{to}", pegs[made.hop.to() as usize])
    }

    fn lines(&self, moves: &[Move]) -> Vec<String> {
        (1..).zip(moves).map(|(step, made)| self.spell(&self.line, step, *made)).collect()
    }

    fn around(&self, disks: usize, lines: &str, total: usize) -> String {
        let list = format!("{}{lines}{}", self.head, self.tail);
        list.replace("{N}", &disks.to_string()).replace("{T}", &total.to_string())
    }

    pub fn write(&self, disks: usize, moves: &[Move]) -> String {
        self.around(disks, &self.lines(moves).concat(), moves.len())
    }

    /// `moves`, in plain English from the one `at` on.
    pub fn reworded(&self, disks: usize, moves: &[Move], at: usize) -> String {
        let mut lines = self.lines(&moves[..at]);
        // A change of wording in the middle of a line is refused.
        lines.push("\n".into());
        let plain = "Now take disk {disk} from {from} to {to}\n";
        lines.extend(moves[at..].iter().map(|made| self.spell(plain, 0, *made)));
        self.around(disks, &lines.concat(), moves.len())
    }

    /// The solution with each fault that this style can show, by name. One move's fault is `at` it.
    pub fn wrong_lists(&self, disks: usize, at: usize) -> Vec<(&'static str, String)> {
        let moves = solution(disks);
        let (made, total) = (moves[at], moves.len());
        let replaced =
            |new: &[Move]| self.write(disks, &[&moves[..at], new, &moves[at + 1..]].concat());
        let edited = |edits: &[(&str, &str)]| {
            let line =
                edits.iter().fold(self.line.clone(), |line, (old, new)| line.replace(old, new));
            Self { line, ..self.clone() }.write(disks, &moves)
        };
        let lines = self.lines(&moves).concat();
        let followed_by = |extra: &str| {
            let extra = self.spell(extra, total + 1, Move { disk: 1, hop: Hop::CB });
            self.around(disks, &format!("{lines}\n{extra}\n"), total)
        };
        let last_peg = self.line.rfind("{from}").max(self.line.rfind("{to}")).unwrap();
        let cut = self.spell(&self.line[..last_peg], total, moves[total - 1]);
        let cut = Self { tail: cut, ..self.clone() }.around(
            disks,
            &self.lines(&moves[..total - 1]).concat(),
            total,
        );
        let mut lists = vec![
            ("a move dropped", replaced(&[])),
            ("a move doubled", replaced(&[made, made])),
            ("a move reversed", replaced(&[Move { hop: made.hop.reversed(), ..made }])),
            ("ends swapped", edited(&[("{from}", "{was}"), ("{to}", "{from}"), ("{was}", "{to}")])),
            ("an extra move in words", followed_by("Move disk {disk} from {from} to {to} again")),
            ("an extra arrow", followed_by("and finally {from} -> {to}")),
            ("the last line cut", cut),
            ("a wrong total", self.around(disks, &lines, total + 1)),
            ("a wrong disk", replaced(&[Move { disk: made.disk + 1, ..made }])),
            ("N for every disk", edited(&[("{disk}", "{N}")])),
            ("0 for every disk", edited(&[("{disk}", "0")])),
            ("the step for every disk", edited(&[("{disk}", "{step}")])),
            ("ten times every disk", edited(&[("{disk}", "{disk}0")])),
            ("negative disks", edited(&[(" {disk}", " -{disk}")])),
        ];
        let right = self.write(disks, &moves);
        // With nothing to call it a disk, a number that counts up is the step.
        let is_step =
            |fault: &str| fault == "the step for every disk" && !self.line.contains("{step}");
        lists.retain(|(fault, list)| *list != right && !is_step(fault));
        lists
    }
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
    ("Shift block {disk}", " from {from} to {to}"),
    ("move {disk}", " from {from} to {to}"),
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
const PROMPTS: &[&str] = &[
    "",
    "",
    "How many disks? ",
    "Wie viele Scheiben: ",
    "请输入层数：",
    "{N}\n",
    "Number of disks to move: ",
    "Enter the disk count from 1 to 9: ",
];
const TITLES: &[&str] = &[
    "",
    "",
    "*** Tower of Hanoi ***\n",
    "Solving for {N} disks\n-----\n",
    "Türme von Hanoi\n\n",
    "Algorithms Basics\n",
    "CS 101 Lab 4, Ben Carter\n",
    "A Recursive Program In C\n",
];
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

/// A header, and a row or object in which DISK is the disk's name.
const DATA: &[(&str, &str)] = &[
    ("DISK,from,to\n", "{disk},{from},{to}\n"),
    ("#;To;From;DISK\n", "{step};{to};{from};{disk}\n"),
    ("| DISK | Source | Target |\n|-|-|-|\n", "| {disk} | {from} | {to} |\n"),
    ("", "{\"DISK\": {disk}, \"from\": \"{from}\", \"to\": \"{to}\"}\n"),
];

pub fn styles() -> impl Strategy<Value = Style> {
    prop_oneof![6 => sentences(), 1 => data()]
}

fn data() -> impl Strategy<Value = Style> {
    let names = select(&["disk", "Disc No.", "disk_size", "piece"][..]);
    (select(DATA), names, select(PEGS), select(TITLES)).prop_map(
        |((header, row), name, pegs, title)| {
            let head = format!("{title}{}", header.replace("DISK", name));
            Style { head, line: row.replace("DISK", name), pegs, tail: String::new() }
        },
    )
}

fn sentences() -> impl Strategy<Value = Style> {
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
