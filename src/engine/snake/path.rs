use std::fmt;
use std::str::FromStr;

use crate::engine::Invalid;

const MAX_STEPS: usize = 10_000;

/// A place on the grid, counted from 0 from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// From the top.
    pub row: u32,
    /// From the left.
    pub col: u32,
}

/// The way that one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "server", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// `U`: toward row 0.
    Up,
    /// `D`.
    Down,
    /// `L`: toward column 0.
    Left,
    /// `R`.
    Right,
}

impl Direction {
    /// The next cell this way. Off the top or the left, it wraps to far outside any grid.
    pub(crate) fn next_to(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::Up => Cell { row: row.wrapping_sub(1), col },
            Self::Down => Cell { row: row + 1, col },
            Self::Left => Cell { row, col: col.wrapping_sub(1) },
            Self::Right => Cell { row, col: col + 1 },
        }
    }

    /// Returns true if going this way is neither straight on from `heading` nor straight back.
    pub(super) fn is_turn_from(self, heading: Self) -> bool {
        matches!(self, Self::Up | Self::Down) != matches!(heading, Self::Up | Self::Down)
    }

    pub(crate) fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }
}

/// From 1 to 10,000 steps. Parse one from the letters U, D, L and R, in either case, or from one word such as `up`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path(pub(super) Vec<Direction>);

impl Path {
    /// The steps, in order.
    pub fn steps(&self) -> &[Direction] {
        &self.0
    }

    /// Parses `letters` without the limit on a new move's length, which a recorded move need not keep.
    pub(crate) fn of_any_length(letters: &str) -> Result<Self, Invalid> {
        let mut steps = Vec::with_capacity(letters.len());
        for letter in letters.chars() {
            steps.push(match letter.to_ascii_uppercase() {
                'U' => Direction::Up,
                'D' => Direction::Down,
                'L' => Direction::Left,
                'R' => Direction::Right,
                _ => {
                    return Err(Invalid::new(
                        "path",
                        format!("step {} is {letter:?}; use U, D, L or R, or one word such as up", steps.len() + 1),
                    ));
                }
            });
        }
        Ok(Self(steps))
    }
}

impl From<Direction> for Path {
    fn from(step: Direction) -> Self {
        Self(vec![step])
    }
}

impl FromStr for Path {
    type Err = Invalid;

    fn from_str(letters: &str) -> Result<Self, Invalid> {
        if !(1..=MAX_STEPS).contains(&letters.len()) {
            return Err(Invalid::new("path", "give from 1 to 10,000 of the letters U, D, L and R"));
        }
        let words =
            [("up", Direction::Up), ("down", Direction::Down), ("left", Direction::Left), ("right", Direction::Right)];
        match words.into_iter().find(|(word, _)| letters.eq_ignore_ascii_case(word)) {
            Some((_, step)) => Ok(step.into()),
            None => Self::of_any_length(letters),
        }
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(|step| step.letter()).collect::<String>())
    }
}

/// One move of the snake.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slither {
    /// The steps taken. A fatal step is the last.
    pub path: Path,
    /// The cells entered, newest first. A fatal step enters none.
    pub heads: Vec<Cell>,
    /// A tick made this move, and not a caller.
    pub timed_out: bool,
}
