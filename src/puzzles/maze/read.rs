//! Text to a maze: cut, decide the legend, read, and account for the rest.

use super::account::Account;
use super::cut::{cut, second_maze};
use super::error::{Fault, MazeError};
use super::grid::Maze;
use super::legend::Legend;
use super::symbols::{Given, Place};

impl Maze {
    /// Reads a grid of 0 and 1, a drawing, an array of either, or a Moving AI map. The characters of
    /// `walls` are walls too; if `0` is one of them, 1 is ground.
    ///
    /// # Errors
    /// When `text` is none of those, is ragged, has a symbol whose meaning is in doubt, repeats a
    /// marker, or is past [`Self::MAX_CELLS`].
    pub fn parse(text: &str, walls: &str) -> Result<Self, MazeError> {
        Ok(Self::parse_between(text, walls, None, None)?.0)
    }

    /// As [`Self::parse`], with this start and goal in place of the usual marks. It also gives notes
    /// for the user on what it assumed or ignored.
    ///
    /// ```
    /// use hanoi_adj::puzzles::maze::{Maze, Place};
    ///
    /// let (maze, notes) = Maze::parse_between("E.P", "", Some(Place::Mark('P')), None)?;
    /// assert_eq!(maze.depth_first(None, None)?.picture(), "E*S\n");
    /// assert!(notes.is_empty());
    /// # Ok::<(), hanoi_adj::puzzles::maze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::parse`], and when a mark does not stand exactly once.
    pub fn parse_between(
        text: &str,
        walls: &str,
        start: Option<Place>,
        goal: Option<Place>,
    ) -> Result<(Self, Vec<String>), MazeError> {
        // Two mazes in one text give all kinds of error, and none of those names the cause.
        Self::read(text, Given { walls, ends: [start, goal] })
            .map_err(|error| second_maze(text).map_or(error, |line| Fault::SecondMaze.at(line)))
    }

    fn read(text: &str, given: Given) -> Result<(Self, Vec<String>), MazeError> {
        let mut notes = Vec::new();
        let rectangle = cut(text, &given.symbols(), &mut notes)?;
        if rectangle.symbols.is_empty() {
            return Err(Fault::Empty.into());
        }
        let legend = Legend::decide(&rectangle, given)?;
        let walls = rectangle.mask(&legend.likely_walls);
        let maze = Self { width: rectangle.width, walls, markers: legend.ends };
        let account = Account { rectangle: &rectangle, legend: &legend, maze: &maze, given };
        notes.extend(account.notes()?);
        Ok((maze, notes))
    }
}
