//! Keeps the leaderboards in step with the results.

use rusqlite::{Connection, OptionalExtension, Params, Row};

use crate::engine::Time;
use crate::store::{GameResult, Period, Result, StoreError, Uid};

/// The columns that [`result`] reads.
const RESULT: &str = "uid, player, game_group, kind, name, contested, won, score, finished";
/// Each changes four standings, and no commit should wait long.
const DROP_AT_ONCE: i64 = 32;

fn result(row: &Row<'_>) -> Result<GameResult> {
    let (uid, player, group, kind, name, contested, won, score, finished): (_, _, _, i32, _, _, _, _, _) =
        row.try_into()?;
    let kind = kind.try_into().map_err(|_| StoreError::unknown_kind(kind))?;
    Ok(GameResult {
        game: Uid(uid),
        player,
        group,
        kind,
        name,
        contested,
        won,
        score,
        finished: Time::from_nanos(finished),
    })
}

pub(super) fn after(connection: &Connection, (game, player): &(Uid, String), limit: usize) -> Result<Vec<GameResult>> {
    let query = format!("SELECT {RESULT} FROM results WHERE (uid, player) > (?, ?) ORDER BY uid, player LIMIT ?");
    connection.prepare_cached(&query)?.query_and_then((game.0, player, limit as i64), result)?.collect()
}

pub(super) fn add(connection: &Connection, results: &[GameResult]) -> Result<()> {
    for result in results {
        let GameResult { game, group, kind, player, name, contested, won, score, finished } = result;
        let row = (game.0, player, group, *kind as i32, name, contested, won, score, finished.nanos());
        connection
            .prepare_cached(&format!("INSERT INTO results ({RESULT}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"))?
            .execute(row)?;
        count(connection, result)?;
    }
    Ok(())
}

/// Adds a result to the standings.
pub(super) fn count(connection: &Connection, result: &GameResult) -> Result<()> {
    for period in Period::all_at(result.finished) {
        let standing = Standing { connection, result, period };
        let old = standing.read()?;
        standing.replace(old, old.with(result, 1, old.best_score.max(result.score)))?;
    }
    Ok(())
}

/// Takes a game's results back.
pub(super) fn void(connection: &Connection, game: Uid) -> Result<()> {
    remove(connection, "uid = ?", [game.0]).map(drop)
}

/// Takes some of a player's results back. Returns true if there were any.
pub(super) fn drop_some(connection: &Connection, player: &str) -> Result<bool> {
    remove(
        connection,
        "player = ?1 AND uid IN (SELECT uid FROM results WHERE player = ?1 LIMIT ?2)",
        (player, DROP_AT_ONCE),
    )
}

fn remove(connection: &Connection, condition: &str, parameters: impl Params) -> Result<bool> {
    let mut delete = connection.prepare_cached(&format!("DELETE FROM results WHERE {condition} RETURNING {RESULT}"))?;
    let removed: Vec<GameResult> = delete.query_and_then(parameters, result)?.collect::<Result<_>>()?;
    for result in &removed {
        for period in Period::all_at(result.finished) {
            let standing = Standing { connection, result, period };
            let old = standing.read()?;
            let was_best = result.score > 0 && result.score == old.best_score;
            let best_score = if was_best { standing.next_best()? } else { old.best_score };
            standing.replace(old, old.with(result, -1, best_score))?;
        }
    }
    Ok(!removed.is_empty())
}

/// What a standing holds. With no games, there is no row.
#[derive(Clone, Copy, Default)]
struct Counts {
    games: i32,
    contested: i32,
    wins: i32,
    best_score: i32,
}

impl Counts {
    fn with(self, result: &GameResult, times: i32, best_score: i32) -> Self {
        Self {
            games: self.games + times,
            contested: self.contested + times * i32::from(result.contested),
            wins: self.wins + times * i32::from(result.won),
            best_score,
        }
    }

    fn negated_score(self) -> Option<i32> {
        (self.games > 0).then_some(-self.wins - self.best_score)
    }
}

/// The standing that a result counts for, in one period.
struct Standing<'a> {
    connection: &'a Connection,
    result: &'a GameResult,
    period: Period,
}

impl Standing<'_> {
    /// The leaderboard, and then `last`.
    fn key<T>(&self, last: T) -> (&str, i32, i32, i32, T) {
        (&self.result.group, self.result.kind as i32, self.period.days, self.period.first_day, last)
    }

    fn read(&self) -> Result<Counts> {
        let mut query = self.connection.prepare_cached(
            "SELECT games, contested, wins, best_score FROM standings
             WHERE (game_group, kind, days, first_day, player) = (?, ?, ?, ?, ?)",
        )?;
        let found = query.query_row(self.key(&self.result.player), |row| row.try_into()).optional()?;
        let (games, contested, wins, best_score) = found.unwrap_or_default();
        Ok(Counts { games, contested, wins, best_score })
    }

    /// For when the result has been removed. The search stops at the first score that equals it.
    fn next_best(&self) -> Result<i32> {
        let mut query = self.connection.prepare_cached(
            "SELECT score FROM results WHERE game_group = ?1 AND kind = ?2 AND player = ?5
             AND finished >= ?4 * 86400000000000 AND finished < (?4 + ?3) * 86400000000000",
        )?;
        let mut best = 0;
        for score in query.query_map(self.key(&self.result.player), |row| row.get(0))? {
            best = best.max(score?);
            if best >= self.result.score {
                break;
            }
        }
        Ok(best)
    }

    fn replace(&self, old: Counts, new: Counts) -> Result<()> {
        let key @ (group, kind, days, first_day, player) = self.key(&self.result.player);
        if new.games > 0 {
            let row = (group, kind, days, first_day, player, new.games, new.contested, new.wins, new.best_score);
            self.connection
                .prepare_cached("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
                .execute(row)?;
        } else {
            let delete = "DELETE FROM standings WHERE (game_group, kind, days, first_day, player) = (?, ?, ?, ?, ?)";
            self.connection.prepare_cached(delete)?.execute(key)?;
        }
        if old.negated_score() == new.negated_score() {
            return Ok(());
        }
        if let Some(negated_score) = old.negated_score() {
            let row = "(game_group, kind, days, first_day, negated_score) = (?, ?, ?, ?, ?)";
            for sql in [
                format!("DELETE FROM score_counts WHERE {row} AND players = 1"),
                format!("UPDATE score_counts SET players = players - 1 WHERE {row}"),
            ] {
                self.connection.prepare_cached(&sql)?.execute(self.key(negated_score))?;
            }
        }
        if let Some(negated_score) = new.negated_score() {
            let upsert =
                "INSERT INTO score_counts VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE SET players = players + 1";
            self.connection.prepare_cached(upsert)?.execute(self.key(negated_score))?;
        }
        Ok(())
    }
}
