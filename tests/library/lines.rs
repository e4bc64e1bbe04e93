use hanoi_adj::lines::{LineSplitter, numbered};
use proptest::prelude::*;

use crate::seeded;

fn split(text: &str, size: usize) -> Vec<String> {
    let (mut splitter, mut lines) = (LineSplitter::new(usize::MAX), Vec::new());
    for mut piece in text.as_bytes().chunks(size) {
        while let Some(line) = splitter.next(&mut piece).unwrap() {
            lines.push(String::from_utf8_lossy(line).into_owned());
        }
    }
    lines
}

#[test]
fn carriage_returns_before_a_line_feed_are_one_ending() {
    assert_eq!(split("a\r\r\nb\r\rc\r\n", 1), ["a", "b", "", "c"]);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_text_has_the_same_lines_whole_or_in_pieces(text in "[a\r\n]{0,12}\n", size in 1..14_usize) {
        let whole: Vec<&str> = numbered(&text).map(|(_, line)| line).collect();
        prop_assert_eq!(split(&text, size), whole);
    }
}
