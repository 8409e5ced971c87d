//! Results, and the standings that both stores keep from them.
//!
//! A result counts in four periods. Each leaderboard also knows how many players have each score, so a rank
//! is a sum over the scores above, however many players have them.

use super::{Period, Uid};
use crate::engine::Time;
use crate::proto as pb;

/// How one player did in one ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) game: Uid,
    pub(crate) group: String,
    pub(crate) kind: pb::GameKind,
    pub(crate) player: String,
    /// `None` if it is the id, or is not known.
    pub(crate) name: Option<String>,
    /// The game could be won.
    pub(crate) contested: bool,
    pub(crate) won: bool,
    pub(crate) score: i32,
    pub(crate) finished: Time,
}

#[derive(Clone, Debug)]
pub(crate) struct StandingsQuery {
    pub(crate) group: String,
    pub(crate) kind: pb::GameKind,
    pub(crate) period: Period,
    /// The score of a place among the standings. `None` for that of `player`, who must then have one.
    pub(crate) sort_score: Option<i32>,
    pub(crate) player: String,
    /// How many standings are wanted at that place or above it.
    pub(crate) up_to: usize,
    /// And how many below it.
    pub(crate) below: usize,
}

/// A run of standings, by score and then by player. They have no ranks yet.
#[derive(Debug, Default)]
pub(crate) struct Standings {
    pub(crate) rows: Vec<pb::Standing>,
    /// The players who have a higher score than the first row.
    pub(crate) ahead: i64,
    /// Those who have as much.
    pub(crate) tied: i64,
}
