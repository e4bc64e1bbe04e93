//! Another layout never changes the answer. It gives the same one, or a question.

use hanoi_adj::puzzles::maze::Order;
use proptest::prelude::*;
use proptest::sample::Index;

use super::read;
use crate::seeded;

fn fewest_steps(text: &str) -> Result<Option<usize>, String> {
    Ok(read(text, "")?.search(Order::BreadthFirst).finish().steps())
}

/// Rows of `#` and `.`, with an `S` and an `E`.
fn mazes() -> impl Strategy<Value = Vec<String>> {
    let cells = |width| prop::collection::vec(prop::bool::weighted(0.35), width * 4..width * 7);
    (4..8_usize)
        .prop_flat_map(move |width| (Just(width), cells(width), any::<[Index; 2]>()))
        .prop_map(|(width, walls, [start, goal])| {
            let mut cells: Vec<u8> = walls.iter().map(|&it| if it { b'#' } else { b'.' }).collect();
            cells.truncate(cells.len() / width * width);
            let start = start.index(cells.len());
            let goal = (start + 1 + goal.index(cells.len() - 1)) % cells.len();
            (cells[start], cells[goal]) = (b'S', b'E');
            cells.chunks(width).map(|row| String::from_utf8_lossy(row).into()).collect()
        })
}

/// The same maze with spaces or empty cells for its ground.
fn layouts(rows: &[String]) -> Vec<String> {
    let write = |spell: fn(&str) -> String| -> String {
        rows.iter().map(|row| spell(&row.replace('.', " ")) + "\n").collect()
    };
    let mut texts = vec![
        write(str::to_owned),
        write(|row| format!("    {row}")),
        write(|row| format!("{row}  ")),
        write(|row| row.chars().map(String::from).collect::<Vec<_>>().join(",").replace(' ', "")),
        format!("A maze\n\n{}\n", write(str::to_owned)),
    ];
    // A last column of ground would leave no trace, so that text would be another maze.
    if !rows.iter().all(|row| row.ends_with('.')) {
        texts.push(write(|row| row.trim_end().into()));
    }
    texts
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_maze_with_no_border_gets_the_same_answer_or_a_question(rows in mazes()) {
        let expected = fewest_steps(&rows.join("\n"));
        for text in layouts(&rows) {
            let answer = fewest_steps(&text);
            prop_assert!(answer.is_err() || answer == expected, "{:?}: {:?}", text, answer);
        }
    }

    #[test]
    fn a_maze_with_a_border_always_gets_the_same_answer(rows in mazes()) {
        let wall = vec!["#".repeat(rows[0].len() + 2)];
        let rows = [wall.clone(), rows.iter().map(|row| format!("#{row}#")).collect(), wall].concat();
        let expected = fewest_steps(&rows.join("\n"));
        for text in layouts(&rows) {
            prop_assert_eq!(&fewest_steps(&text), &expected, "{:?}", text);
        }
    }
}
