//! The searches, and properties of any maze.

use hanoi_adj::puzzles::maze::{Cell, Order};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{offers, read};
use crate::seeded;

#[test]
fn depth_first_tries_up_right_down_left_and_breadth_first_is_shortest() {
    let maze = read("...\nES.\n...", "").unwrap();
    let [deep, broad] =
        [Order::DepthFirst, Order::BreadthFirst].map(|order| maze.search(order).finish());
    assert_eq!((deep.steps(), deep.picture().as_str()), (Some(7), ".**\nES*\n***\n"));
    assert_eq!((broad.steps(), broad.picture().as_str()), (Some(1), "...\nES.\n...\n"));
}

fn grids() -> impl Strategy<Value = Vec<Vec<bool>>> {
    use prop::collection::vec;
    (2..8_usize).prop_flat_map(|width| vec(vec(prop::bool::weighted(0.3), width), 2..8))
}

/// The wall, the ground, what is between the cells, and what is around a row.
#[rustfmt::skip]
const STYLES: &[[&str; 5]] = &[
    ["1", "0", "", "", "\n"], ["1", "0", " ", "  ", " \r\n"], ["1", "0", ",", "", "\n"], ["#", ".", "", "", "\n"],
    ["#", ".", " ", "", "\n"], ["1", "0", ", ", "[", "],\n"], ["'#'", "' '", ",", "{", "},"], ["#", ".", "\t", "", "\n"],
];

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_grid_is_read_whole_and_every_route_is_a_walk(rows in grids(), style in select(STYLES), ends: [Index; 2]) {
        let cells: Vec<Cell> = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| Cell { row, col })).collect();
        let ground: Vec<Cell> = cells.iter().copied().filter(|cell| !rows[cell.row][cell.col]).collect();
        prop_assume!(ground.len() > 1);
        let ([start, goal], [wall, open, between, before, after]) = (ends.map(|index| *index.get(&ground)), style);
        let spell = |row: &Vec<bool>| row.iter().map(|&is_wall| if is_wall { wall } else { open }).collect::<Vec<_>>().join(between);
        let text: String = rows.iter().flat_map(|row| [before.into(), spell(row), after.into()]).collect();
        let maze = read(&text, &format!("--start {start} --goal {goal}")).unwrap();
        prop_assert_eq!(maze.size(), (rows.len(), rows[0].len()));
        prop_assert!(cells.iter().all(|&cell| maze.is_wall(cell) == rows[cell.row][cell.col]));

        let [deep, broad] = [Order::DepthFirst, Order::BreadthFirst].map(|order| maze.search(order).finish());
        prop_assert_eq!(deep.steps().is_some(), broad.steps().is_some());
        prop_assert!(broad.steps() <= deep.steps());
        for search in [deep, broad].iter().filter(|search| search.steps().is_some()) {
            let route: Vec<_> = search.route().collect();
            prop_assert_eq!((route[0], route[search.steps().unwrap()]), (start, goal));
            prop_assert!(route.iter().all(|cell| ground.contains(cell)));
            prop_assert!(route.windows(2).all(|step| step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) == 1));
        }
    }

    #[test]
    fn any_text_is_read_or_refused_and_its_offers_work(text in "([01 #.SE,;\"/*x3é\n\r\\[\\](){}=-]|\n|00|##){0,30}") {
        if let Err(error) = read(&text, "") {
            for options in offers(&error) {
                prop_assert!(read(&text, options).is_ok(), "{}", error);
            }
        }
    }
}
