use std::fmt;

#[cfg(feature = "server")]
use super::capacity;
use crate::engine::Invalid;
#[cfg(feature = "server")]
use crate::engine::ReplayError;
use crate::engine::draws::Stream;
use crate::engine::invalid::{Checks, MAX_LIST_ENTRIES};

const MAX_DICE: u32 = 8;
const MAX_WEIGHT: f64 = 1e9;
const LEAST_SHARE: f64 = 1e-6;

/// Valid dice. The default is one fair six-sided die.
#[derive(Clone, PartialEq)]
pub struct Dice {
    sides: u32,
    count: u32,
    weights: Box<[f64]>,
    script: Box<[u32]>,
}

impl Default for Dice {
    fn default() -> Self {
        Self { sides: 6, count: 1, weights: Box::default(), script: Box::default() }
    }
}

impl Dice {
    /// From 1 to 8 fair dice of 2 to 100 sides, thrown together and summed.
    pub fn new(count: u32, sides: u32) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        checks.range("sides", sides, 2..=100);
        checks.range("count", count, 1..=MAX_DICE);
        checks.finish().map(|()| Self { sides, count, ..Self::default() })
    }

    /// Sets the relative chance of each face, from 1 up. An empty list makes the dice fair.
    pub fn weighted(self, weights: &[f64]) -> Result<Self, Invalid> {
        if !weights.is_empty() {
            check_weights(self.sides, weights)?;
        }
        Ok(Self { weights: weights.into(), ..self })
    }

    /// Sets faces to play first, in order, whoever rolls. The check for dead ends leaves them out.
    pub fn scripted(self, faces: &[u32]) -> Result<Self, Invalid> {
        let mut checks = Checks::default();
        checks.at_most("script", faces.len(), MAX_LIST_ENTRIES);
        for (index, &face) in faces.iter().enumerate() {
            checks.range(format_args!("script[{index}]"), face, 1..=self.sides);
        }
        checks.finish().map(|()| Self { script: faces.into(), ..self })
    }

    /// A stored game's dice. There must be a face to draw, the weights must be chances, and no total may overflow.
    #[cfg(feature = "server")]
    pub(crate) fn from_stored(count: u32, sides: u32, weights: &[f64], script: &[u32]) -> Result<Self, ReplayError> {
        ReplayError::unless(count as usize <= capacity::DICE)?;
        ReplayError::unless((1..=capacity::TOTAL).contains(&count.saturating_mul(sides)))?;
        ReplayError::unless(script.iter().all(|face| *face <= sides))?;
        if !weights.is_empty() {
            ReplayError::unless(weights.len() == sides as usize)?;
            ReplayError::unless(weights.iter().all(|weight| *weight >= 0.0))?;
            ReplayError::unless(weights.iter().sum::<f64>().is_normal())?;
        }
        Ok(Self { sides, count, weights: weights.into(), script: script.into() })
    }

    /// Faces on each die.
    pub fn sides(&self) -> u32 {
        self.sides
    }

    /// Dice thrown together.
    pub fn count(&self) -> u32 {
        self.count
    }

    /// The relative chance of each face; empty for fair dice.
    pub fn weights(&self) -> &[f64] {
        &self.weights
    }

    /// The faces that are played first.
    pub(crate) fn script(&self) -> &[u32] {
        &self.script
    }

    pub(super) fn draw(&self, stream: &mut Stream<'_>) -> u32 {
        if self.weights.is_empty() {
            return stream.below(self.sides) + 1;
        }
        let point = stream.fraction() * self.weights.iter().sum::<f64>();
        let mut running = 0.0;
        let passed = self.weights.iter().take_while(|weight| {
            running += **weight;
            running <= point
        });
        passed.count() as u32 + 1
    }

    /// The chance of each face, from 1 up.
    pub(crate) fn face_chances(&self) -> Vec<f64> {
        if self.weights.is_empty() {
            return vec![1.0 / f64::from(self.sides); self.sides as usize];
        }
        let sum: f64 = self.weights.iter().sum();
        self.weights.iter().map(|weight| weight / sum).collect()
    }

    /// The chance of each total, from 0 up, when `count` dice are thrown.
    pub(super) fn total_chances(&self, count: u32) -> Vec<f64> {
        let faces = self.face_chances();
        (0..count).fold(vec![1.0], |totals, _| {
            let mut next = vec![0.0; totals.len() + faces.len()];
            for (total, chance) in totals.iter().enumerate() {
                for (slot, face_chance) in next[total + 1..].iter_mut().zip(&faces) {
                    *slot += chance * face_chance;
                }
            }
            next
        })
    }
}

// Written by hand so that no log can show the script.
impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dice")
            .field("sides", &self.sides)
            .field("count", &self.count)
            .field("weights", &self.weights)
            .finish_non_exhaustive()
    }
}

fn check_weights(sides: u32, weights: &[f64]) -> Result<(), Invalid> {
    if weights.len() != sides as usize {
        let message = format!("{} weights do not fit {sides} sides; give one for each", weights.len());
        return Err(Invalid::new("weights", message));
    }
    let mut checks = Checks::default();
    let in_range = |weight: &f64| (0.0..=MAX_WEIGHT).contains(weight);
    let sum: f64 = weights.iter().copied().filter(in_range).sum();
    for (index, weight) in weights.iter().enumerate() {
        let field = format_args!("weights[{index}]");
        if !in_range(weight) {
            checks.fail(field, "a weight must be a number from 0 to 1e9");
        } else if *weight != 0.0 && weight / sum < LEAST_SHARE {
            checks.fail(field, "a weight must be 0, or at least a millionth of the weights' sum");
        }
    }
    // Below the normal floats, rounding could carry a draw past the last face.
    if sum < 1e-290 {
        checks.fail("weights", "the weights add up to nothing; at least one must be above 0");
    }
    checks.finish()
}
