mod advice;
mod legend;
mod reading;
mod rules;
mod styles;

use hanoi_adj::puzzles::maze::{Cell, Maze};
use proptest::prelude::*;

use crate::seeded;

fn cell(row: usize, col: usize) -> Cell {
    Cell { row, col }
}

#[test]
fn the_textbook_traps_are_avoided() {
    for (text, goal, picture, trail) in [
        ("000/000/000", None, "S**/..*/..E/", "222/002/002/"),
        (
            "11111/10001/10111/10001/11111",
            None,
            "#####/#S..#/#*###/#**E#/#####/",
            "11111/12221/12111/12221/11111/",
        ),
        ("00000", Some(cell(0, 2)), "S*E../", "22200/"),
        (
            "11111/10101/10001/11111",
            Some(cell(1, 3)),
            "#####/#S#E#/#***#/#####/",
            "11111/12121/12221/11111/",
        ),
        ("00", Some(cell(0, 0)), "S./", "20/"),
        ("010/100", None, "S#./#.E/", "210/100/"),
    ] {
        let maze = Maze::parse(text, "").unwrap();
        let search = maze.depth_first(None, goal).unwrap();
        assert_eq!(
            [search.picture(), search.trail()].map(|grid| grid.replace('\n', "/")),
            [picture, trail]
        );
    }
}

#[test]
fn depth_first_tries_up_right_down_left_and_breadth_first_is_shortest() {
    let maze = Maze::parse("...\nES.\n...", "").unwrap();
    let [deep, broad] =
        [Maze::depth_first, Maze::breadth_first].map(|find| find(&maze, None, None).unwrap());
    assert_eq!((deep.steps(), deep.picture().as_str()), (Some(7), ".**\nES*\n***\n"));
    assert_eq!((broad.steps(), broad.trail().as_str()), (Some(1), "020\n222\n020\n"));
    assert_eq!(broad.ends(), [cell(1, 1), cell(1, 0)]);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_route_is_a_walk_and_the_searches_agree(
        rows in (1..8_usize).prop_flat_map(|width| {
            prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.3), width), 1..8)
        }),
        ends: [prop::sample::Index; 2],
    ) {
        let cells = (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |col| cell(row, col)));
        let ground: Vec<_> = cells.filter(|cell| !rows[cell.row][cell.col]).collect();
        prop_assume!(!ground.is_empty());
        let [start, goal] = ends.map(|index| *index.get(&ground));
        let digits = |row: &Vec<bool>| row.iter().map(|&wall| if wall { '1' } else { '0' }).collect::<String>();
        let maze = Maze::parse(&rows.iter().map(digits).collect::<Vec<_>>().join("\n"), "").unwrap();
        let [deep, broad] = [Maze::depth_first, Maze::breadth_first].map(|find| find(&maze, Some(start), Some(goal)).unwrap());
        prop_assert_eq!(deep.steps().is_some(), broad.steps().is_some());
        prop_assert!(broad.steps() <= deep.steps());
        for search in [deep, broad].iter().filter(|search| search.steps().is_some()) {
            let route: Vec<_> = search.route().collect();
            prop_assert_eq!((route[0], route[search.steps().unwrap()]), (start, goal));
            prop_assert!(route.iter().all(|cell| ground.contains(cell)));
            prop_assert!(route.windows(2).all(|step| step[0].row.abs_diff(step[1].row) + step[0].col.abs_diff(step[1].col) == 1));
        }
    }
}
