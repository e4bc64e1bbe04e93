//! The checker's three laws, with remarks made of random words, pegs, numbers and marks.

use hanoi_adj::Puzzle;
use hanoi_adj::check::{Options, Outcome, check_with};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{classic, solution, spell};
use crate::seeded;

/// A move, its pegs, and what may separate such moves on one line.
const STYLES: &[(&str, &str, &[&str])] = &[
    ("{from} -> {to}", "A B C", &[", ", "; ", " "]),
    ("{from}->{to}", "a b c", &[", ", ";", " "]),
    ("Move disk {disk} from {from} to {to}", "A B C", &[", ", "; ", " "]),
    ("Move {disk} from {from} to {to}", "left mid right", &[", ", "; ", " "]),
    ("{step}: skiva {disk} {from} => {to}", "X Y Z", &[", ", "; ", " "]),
    ("({disk}, {from}, {to})", "0 1 2", &[", ", "; ", " "]),
    ("{disk} {from} {to}", "1 2 3", &[", ", "; "]),
];
const TOTALS: &[&str] = &["Total moves: {}", "Steps: {}", "My moves: {}", "Antal drag: {}", "{}"];
const KNOWN_WORDS: &str = "(move|moves|from|to|disk|disks|total|steps|count|in|is)";
/// Such a word keeps a remark from being a move or a plain total.
const UNKNOWN_WORD: &str = "[QK][aeiou][a-z]{2,5}|完成";

#[derive(Clone, Debug)]
struct Text {
    disks: usize,
    moves: Vec<String>,
    separator: &'static str,
    above: Vec<String>,
    below: Vec<String>,
    lenient: bool,
}

fn remarks(disks: usize, line: &'static str, pegs: &'static str) -> impl Strategy<Value = String> {
    let a_move = (1..=disks, 0..3_usize, 1..3_usize)
        .prop_map(move |(disk, from, by)| spell(&[(disk, from, (from + by) % 3)], line, pegs));
    let peg = select(pegs.split(' ').map(String::from).collect::<Vec<_>>());
    let word = prop_oneof![KNOWN_WORDS, peg, "[0-9]{1,2}|2025", "->|[:=,.!?()]"];
    let sentence =
        (vec(word, 1..7), UNKNOWN_WORD, any::<Index>()).prop_map(|(mut words, new, at)| {
            words.insert(at.index(words.len() + 1), new);
            words.join(" ")
        });
    prop_oneof![
        3 => sentence,
        1 => "[-\\[(]? ?[0-9]{1,2} ?[-\\])]?",
        1 => ("([*=~]{1,3} )?", a_move.clone(), " ?[?!*=]{1,3}").prop_map(|(a, b, c)| a + &b + &c),
        1 => (a_move, UNKNOWN_WORD).prop_map(|(it, word)| format!("{it} is {word}")),
    ]
}

fn texts() -> impl Strategy<Value = Text> {
    (2..=3_usize, select(STYLES)).prop_flat_map(|(disks, (line, pegs, separators))| {
        let steps = solution(&Puzzle::standard(disks).unwrap());
        let list = spell(&steps, &format!("{line}\n"), pegs);
        let lines = || vec(remarks(disks, line, pegs), 0..3);
        (select(separators), lines(), lines(), any::<bool>()).prop_map(
            move |(separator, above, below, lenient)| {
                let moves = list.lines().map(String::from).collect();
                Text { disks, moves, separator, above, below, lenient }
            },
        )
    })
}

impl Text {
    fn around(&self, moves: &[String]) -> String {
        [&self.above, moves, &self.below].concat().join("\n") + "\n"
    }

    fn exit_code(&self, text: &str) -> u8 {
        let options = Options { lenient: self.lenient, ..Options::default() };
        let puzzle = Puzzle::standard(self.disks).unwrap();
        match check_with(&puzzle, &options, &mut text.as_bytes(), None).map(|it| it.outcome) {
            Ok(Outcome::Optimal) => 0,
            Ok(Outcome::Unsure { .. }) | Err(_) => 2,
            Ok(_) => 1,
        }
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn other_lines_never_fail_a_right_list(text in texts()) {
        let list = text.around(&text.moves);
        prop_assert_ne!(text.exit_code(&list), 1, "{}", list);
    }

    #[test]
    fn a_wrong_list_above_never_fails_a_right_one_nor_is_dropped(text in texts(), end: Index, gap in "(|\n|# next\n|Again\n)") {
        let part = &text.moves[..=end.index(text.moves.len() - 1)];
        let list = format!("{}\n{gap}{}\n", part.join("\n"), text.moves.join("\n"));
        prop_assert_eq!(text.exit_code(&list), 2, "{}", list);
    }

    #[test]
    fn other_lines_never_mend_a_wrong_list(text in texts(), at: Index, is_last: bool, fault in 0..3, word in UNKNOWN_WORD) {
        let mut moves = text.moves.clone();
        let at = if is_last { moves.len() - 1 } else { 1 + at.index(moves.len() - 1) };
        match fault {
            0 => drop(moves.remove(at)),
            1 => moves.insert(at, moves[at].clone()),
            _ => moves[at] = format!("{word} {}", moves[at]),
        }
        let list = text.around(&moves);
        prop_assert_ne!(text.exit_code(&list), 0, "{}", list);
    }

    #[test]
    fn other_lines_never_mend_a_broken_first_move(mut text in texts(), fault in 0..4, word in UNKNOWN_WORD) {
        // The line just above the list may be a prompt with the first move on it, so there is none.
        text.above.clear();
        let mut moves = text.moves.clone();
        match fault {
            0 => drop(moves.remove(0)),
            1 => moves.insert(0, moves[0].clone()),
            2 => moves[0] = format!("{word} {}", moves[0]),
            _ => moves[0] = format!("{} {word}", moves[0]),
        }
        let list = text.around(&moves);
        prop_assert_ne!(text.exit_code(&list), 0, "{}", list);
    }

    #[test]
    fn other_lines_never_fail_a_right_total(mut text in texts(), label in select(TOTALS), at: Index) {
        let total = label.replace("{}", &text.moves.len().to_string());
        text.below.insert(at.index(text.below.len() + 1), total);
        let list = text.around(&text.moves);
        prop_assert_ne!(text.exit_code(&list), 1, "{}", list);
    }

    #[test]
    fn other_lines_never_mend_a_wrong_total(mut text in texts(), label in select(TOTALS), number in "[4-7]|[3-9][0-9]|None", at: Index) {
        text.below.insert(at.index(text.below.len() + 1), label.replace("{}", &number));
        let list = text.around(&text.moves);
        prop_assert_ne!(text.exit_code(&list), 0, "{}", list);
    }

    #[test]
    fn a_second_list_in_any_form_is_seen(text in texts(), (line, pegs, _) in select(STYLES), is_above: bool) {
        let mut lists = [text.moves.join("\n") + "\n", spell(&classic(text.disks, [0, 1, 2]), &format!("{line}\n"), pegs)];
        lists.rotate_left(usize::from(is_above));
        let list = text.around(&[lists.join("Next\n")]);
        prop_assert_eq!(text.exit_code(&list), 2, "{}", list);
    }

    #[test]
    fn layout_does_not_matter(text in texts()) {
        let expected = text.exit_code(&text.around(&text.moves));
        let coloured: Vec<String> = text.moves.iter().map(|it| format!("\x1b[1;31m{it}\x1b[m")).collect();
        for moves in [vec![text.moves.join(text.separator)], vec![coloured.join(text.separator)], coloured] {
            let list = text.around(&moves);
            prop_assert_eq!(text.exit_code(&list), expected, "{}", list);
        }
    }
}
