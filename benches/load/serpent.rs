//! A walk that runs to and fro along the rows of a grid, so that a snake of any length survives it.

pub const WIDTH: u32 = 1000;
/// The steps in one path.
pub const STEPS: usize = 10_000;

/// The row and column after `step` steps.
pub fn cell(step: usize) -> (u32, u32) {
    let (row, along) = (step as u32 / WIDTH, step as u32 % WIDTH);
    (row, if row % 2 == 0 { along } else { WIDTH - 1 - along })
}

pub fn path(nth: usize) -> String {
    let letter = |step: usize| match (cell(step), cell(step + 1)) {
        ((row, _), (next, _)) if next > row => 'D',
        ((_, col), (_, next)) if next > col => 'R',
        _ => 'L',
    };
    (nth * STEPS..(nth + 1) * STEPS).map(letter).collect()
}
