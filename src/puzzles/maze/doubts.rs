//! Notes for when the maze that was read may not be the one that was meant.

use super::advice;
use super::cell::Cell;
use super::grid::Maze;
use super::legend::Legend;

pub fn about_walls(legend: &Legend) -> Option<String> {
    // A lone mark is more likely an end, and is named with the ends.
    let lacks_an_end = legend.ends.contains(&None);
    let is_named_with_ends = |symbol: &char| lacks_an_end && legend.lone_marks.contains(symbol);
    let doubtful: Vec<char> = legend
        .doubtful_ground
        .iter()
        .take(12)
        .copied()
        .filter(|it| !is_named_with_ends(it))
        .collect();
    let option = advice::option("wall", &[&legend.walls[..], &doubtful].concat());
    (!doubtful.is_empty())
        .then(|| format!("took {} as ground; for a wall, use {option}", advice::list(&doubtful)))
}

pub fn about_ends(maze: &Maze, legend: &Legend) -> Option<String> {
    let [start, goal] = maze.ends(None, None).ok()?.map(|index| maze.cell(index));
    let missing = legend.ends.map(|end| end.is_none());
    let taken = match missing {
        [false, false] => return None,
        [true, false] => format!("{start} as the start"),
        [false, true] => format!("{goal} as the goal"),
        [true, true] => format!("{start} as the start and {goal} as the goal"),
    };
    let has_walled_corners = maze.walls[0] && maze.walls[maze.walls.len() - 1];
    let reason = match gates(maze) {
        _ if !legend.lone_marks.is_empty() => {
            let options = advice::marks_as_ends(missing, &legend.lone_marks).join(" ");
            format!("to go by {}, use {options}", advice::list(&legend.lone_marks))
        }
        Some(gates) => {
            let gate = gates.into_iter().find(|gate| ![start, goal].contains(gate))?;
            format!("the border is open at {gate}, which --start or --goal can choose")
        }
        None if has_walled_corners && legend.assumes_one_is_wall => {
            "both corners are walls, so if 1 is the open way, use --wall 0".into()
        }
        None => return None,
    };
    Some(format!("took {taken}; {reason}"))
}

/// The gaps in the wall around the maze, if it has one: its corners, and all but two cells.
fn gates(maze: &Maze) -> Option<Vec<Cell>> {
    let (rows, cols) = maze.size();
    if rows < 3 || cols < 3 {
        return None;
    }
    let (bottom, right) = (rows - 1, cols - 1);
    let across = (1..right).flat_map(|col| [0, bottom].map(|row| Cell { row, col }));
    let down = (1..bottom).flat_map(|row| [0, right].map(|col| Cell { row, col }));
    let gates: Vec<Cell> = across.chain(down).filter(|&cell| !maze.is_wall(cell)).take(3).collect();
    let corners = [(0, 0), (0, right), (bottom, 0), (bottom, right)];
    let has_corners = corners.iter().all(|&(row, col)| maze.is_wall(Cell { row, col }));
    (has_corners && gates.len() <= 2).then_some(gates)
}
