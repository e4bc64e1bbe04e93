//! One random maze, written in every way.

use hanoi_adj::puzzles::maze::Maze;
use proptest::prelude::*;

use crate::seeded;

/// Wall, ground, start and goal.
const LEGENDS: [&str; 8] = ["10SE", "#.SE", "# AB", "%.SG", "XOSE", "W_SG", "█ SE", "x-se"];

pub fn layouts(rows: &[Vec<char>]) -> Vec<String> {
    let (height, width, is_digits) = (rows.len(), rows[0].len(), rows[0][0] == '1');
    let join = |cell: &dyn Fn(char) -> String, between: &str, around: [&str; 2], row_end: &str| {
        let cells =
            |row: &Vec<char>| row.iter().map(|&it| cell(it)).collect::<Vec<_>>().join(between);
        rows.iter()
            .map(|row| [around[0], &cells(row), around[1]].concat())
            .collect::<Vec<_>>()
            .join(row_end)
    };
    let plain = |between, row_end| join(&String::from, between, ["", ""], row_end);
    let quoted = |cell| format!("'{cell}'");
    let mut layouts = vec![
        format!("char *m[] = {{\n{}\n}};", join(&String::from, "", ["\"", "\""], ",\n\n")),
        format!("m = [{}]", join(&quoted, ", ", ["[", "]"], ", # next\n")),
        format!("char m[{height}][{width}] = {{{}}};", join(&quoted, ",", ["", ""], ",")),
    ];
    let sizes = [
        String::new(),
        format!("{height} {width}\n"),
        format!("{height},{width}\r\n"),
        format!("My first level\n{height}\n{width}\n"),
    ];
    for size in sizes {
        layouts.extend(["", " ", ",", "\t"].map(|between| size.clone() + &plain(between, "\r\n")));
    }
    if height == width {
        layouts.push(format!("{width}\n{}", plain("", "\n")));
    }
    if is_digits {
        let decimal =
            |cell: char| if cell.is_ascii_digit() { format!("{cell}.0") } else { cell.into() };
        layouts.extend([join(&decimal, ", ", ["", ""], "\n"), plain(";", "\n;;\n")]);
    }
    layouts
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_maze_is_the_same_however_it_is_written(
        walls in (3..12_usize).prop_flat_map(|width| {
            prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.3), width), 3..12)
        }),
    ) {
        let (bottom, right) = (walls.len() - 1, walls[0].len() - 1);
        let written = |legend: &str| -> Vec<Vec<char>> {
            let symbol = |row: usize, col: usize| {
                // Walls in the corners show where a drawing's spaces begin and end.
                let meaning = match (row, col) {
                    (0, 1) => 2,
                    (0, 2) => 0,
                    (1, 1) => 1,
                    _ if (row, col) == (bottom, right - 1) => 3,
                    _ if row % bottom == 0 && col % right == 0 => 0,
                    _ => usize::from(!walls[row][col]),
                };
                legend.chars().nth(meaning).unwrap()
            };
            (0..=bottom).map(|row| (0..=right).map(|col| symbol(row, col)).collect()).collect()
        };
        let packed: Vec<String> = written(LEGENDS[0]).iter().map(String::from_iter).collect();
        let meant = Maze::parse(&packed.join("\n"), "").unwrap();
        prop_assert_eq!(meant.size(), (bottom + 1, right + 1));
        for text in LEGENDS.iter().flat_map(|legend| layouts(&written(legend))) {
            prop_assert_eq!(Maze::parse(&text, ""), Ok(meant.clone()), "{}", text);
        }
    }
}
