//! Reads a run of a leaderboard.

use rusqlite::{Connection, OptionalExtension, Row};

use crate::proto as pb;
use crate::store::{Result, Standings, StandingsQuery};

const BOARD: &str = "game_group = ?1 AND kind = ?2 AND days = ?3 AND first_day = ?4";
const COLUMNS: &str = "player, games, contested, wins, best_score, coalesce((
    SELECT name FROM results r WHERE (r.player, r.game_group, r.kind) = (standings.player, ?1, ?2)
    ORDER BY finished DESC LIMIT 1
), player)";

pub(super) fn read(connection: &Connection, query: &StandingsQuery) -> Result<Standings> {
    let StandingsQuery { group, kind, period, sort_score, player, up_to, below } = query;
    let kind = *kind as i32;
    let days = period.days;
    let first_day = period.first_day;
    let _snapshot = connection.unchecked_transaction()?;
    let negated_score = match sort_score {
        Some(sort_score) => Some(-i64::from(*sort_score)),
        None => connection
            .prepare_cached(&format!("SELECT negated_score FROM standings WHERE {BOARD} AND player = ?5"))?
            .query_row((group, kind, days, first_day, player), |row| row.get(0))
            .optional()?,
    };
    let Some(negated_score) = negated_score else { return Ok(Standings::default()) };
    let run = |comparison: &str, order: &str, limit: usize| -> Result<Vec<pb::Standing>> {
        let mut rows = connection.prepare_cached(&format!(
            "SELECT {COLUMNS} FROM standings WHERE {BOARD} AND (negated_score, player) {comparison} (?5, ?6)
             ORDER BY negated_score {order}, player {order} LIMIT ?7"
        ))?;
        rows.query_and_then((group, kind, days, first_day, negated_score, player, limit as i64), standing)?.collect()
    };
    let mut rows = run("<=", "DESC", *up_to)?;
    rows.reverse();
    rows.extend(run(">", "ASC", *below)?);
    let Some(first) = rows.first() else { return Ok(Standings::default()) };
    let mut score_counts = connection.prepare_cached(&format!(
        "SELECT coalesce(sum(players) FILTER (WHERE negated_score < ?5), 0), coalesce(sum(players) FILTER (WHERE negated_score = ?5), 0)
         FROM score_counts WHERE {BOARD} AND negated_score <= ?5"
    ))?;
    let negated_score = -first.win_count - first.best_score;
    let (ahead, tied) = score_counts.query_row((group, kind, days, first_day, negated_score), |row| row.try_into())?;
    Ok(Standings { rows, ahead, tied })
}

fn standing(row: &Row<'_>) -> Result<pb::Standing> {
    let (player_id, game_count, contested_count, win_count, best_score, name) = row.try_into()?;
    Ok(pb::Standing { rank: 0, player_id, game_count, contested_count, win_count, best_score, name })
}
