//! Makes salvaged tables agree again, and tells what is lost.

use rusqlite::{Connection, Row};

use super::scan::{DamagedTables, each_row, each_row_from_both_ends};
use crate::proto::{GameKind, Phase};
use crate::store::sqlite::backlog::Backlog;
use crate::store::sqlite::listing_rows;
use crate::store::sqlite::rows::{IDENTITY, identity};
use crate::store::sqlite::{index, results};
use crate::store::{Result, Summarize, Summary};

/// More positions than a backlog holds. The log goes on this far ahead, past any lost row that a cursor has seen.
const POSITIONS_SKIPPED: i64 = 1 << 20;
const RESULTS_AT_ONCE: usize = 4096;

pub(super) fn rebuild(
    source: &Connection,
    target: &Connection,
    damaged: &DamagedTables,
    backlog: Option<&Backlog>,
    summarize: Summarize,
) -> Result<()> {
    let any_of = |tables: &[&str]| tables.iter().any(|table| damaged.contains(*table));
    backlog.iter().try_for_each(|backlog| add_unindexed_rows(target, backlog))?;
    let (_, end) = index::marks(target)?;
    if any_of(&["games"]) {
        stand_in_for_lost_games(source, target)?;
    }
    if any_of(&["spans"]) {
        rebuild_spans(target)?;
    }
    index_everything(target, summarize)?;
    // A game that has lost its last records would be loaded past its end.
    let ahead = "version > (SELECT version FROM games WHERE games.game = checkpoints.game)";
    target.execute(&format!("DELETE FROM checkpoints WHERE {ahead}"), [])?;
    target.execute("UPDATE meta SET indexed = ?", [end + POSITIONS_SKIPPED])?;
    if any_of(&["listing", "finish_listing"]) {
        rebuild_listings(target)?;
    }
    if any_of(&["results", "standings", "merits"]) {
        rebuild_leaderboards(target)?;
    }
    if any_of(&["queues"]) {
        let latest = "SELECT queue, uid, 0 FROM games WHERE queue NOT NULL ORDER BY game DESC";
        target.execute(&format!("INSERT OR IGNORE INTO queues {latest}"), [])?;
    }
    if any_of(&["finishes", "meta"]) {
        // Before this position, the feed of results reads the log itself.
        target.execute("UPDATE meta SET finishes_from = ?", [end])?;
    }
    if any_of(&["meta"]) {
        target.execute("UPDATE meta SET old_games = (SELECT coalesce(max(game), 0) FROM games)", [])?;
        tracing::error!("the store's salt is lost: older tokens and cursors will be refused");
    }
    if any_of(&["results"]) {
        tracing::error!("some results are lost; the leaderboards are counted from the rest");
    }
    if any_of(&["seats", "former_players"]) {
        tracing::error!("FindGame or ErasePlayer may overlook some of a player's games");
    }
    if any_of(&["log"]) && backlog.is_none() {
        tracing::error!("if the server was killed, games may have lost the moves of its last 20 seconds");
    }
    if any_of(&["log", "games"]) {
        name_corrupt_games(target)?;
    }
    Ok(())
}

/// Only the backlog knows whose these rows were. An empty record stands for each one that is lost.
fn add_unindexed_rows(target: &Connection, backlog: &Backlog) -> Result<()> {
    let mut insert = target.prepare("INSERT OR IGNORE INTO log VALUES (?, ?, ?, x'')")?;
    for game in backlog.oldest_first().flatten() {
        for (position, version) in game.positions.iter().zip(game.first_version..) {
            if *position != Backlog::NO_POSITION {
                insert.execute((position, game.row_id, version))?;
            }
        }
    }
    Ok(())
}

/// A game whose row is lost gets one with no records, from what the indexes know of it.
fn stand_in_for_lost_games(source: &Connection, target: &Connection) -> Result<()> {
    target.execute_batch("CREATE TEMP TABLE lost (game INTEGER PRIMARY KEY, id TEXT, uid BLOB)")?;
    let mut add = target.prepare(
        "INSERT OR IGNORE INTO lost SELECT ?1, ?2, randomblob(16) WHERE NOT EXISTS (SELECT * FROM games WHERE game = ?1)",
    )?;
    let ids = "SELECT game, id FROM games INDEXED BY games_by_id WHERE state = 'live' ORDER BY id";
    each_row_from_both_ends(source, ids, |row| Ok(add.execute(<(i64, String)>::try_from(row)?).map(drop)?))?;
    let mut set_uid = target.prepare("UPDATE lost SET uid = ?2 WHERE game = ?1")?;
    let uids = "SELECT game, uid FROM games ORDER BY uid";
    each_row_from_both_ends(source, uids, |row| Ok(set_uid.execute(<(i64, Vec<u8>)>::try_from(row)?).map(drop)?))?;
    Ok(target
        .execute_batch(&include_str!("lost_games.sql").replace("$SNAKE", &(GameKind::Snake as i32).to_string()))?)
}

fn rebuild_spans(target: &Connection) -> Result<()> {
    target.execute_batch("DELETE FROM spans; CREATE INDEX log_by_game ON log (game, version)")?;
    let mut rows = target.prepare("SELECT version, position FROM log WHERE game = ?")?;
    // The last version of a deleted game is its tombstone, which is in no span.
    let games = "SELECT game, version + (state <> 'deleted' OR head ISNULL) FROM games WHERE state <> 'swept'";
    each_row(target, games, [], |game| {
        let (row_id, versions): (i64, u32) = game.try_into()?;
        let mut positions = vec![Backlog::NO_POSITION; versions as usize];
        for row in rows.query_map([row_id], |row| <(u32, i64)>::try_from(row))? {
            let (version, position) = row?;
            positions.get_mut(version as usize).into_iter().for_each(|slot| *slot = position);
        }
        index::write_spans(target, row_id, 0, &positions).map(drop)
    })?;
    Ok(target.execute_batch("DROP INDEX log_by_game")?)
}

fn index_everything(target: &Connection, summarize: Summarize) -> Result<()> {
    let mut backlog = index::recover(target, summarize)?;
    while let games @ 1.. = index::write_slice(target, &backlog)? {
        backlog.remove_oldest(games);
    }
    // A game that has lost its latest record, or all of them, must still be found and deleted.
    target.execute("UPDATE games SET version = 1 WHERE state = 'live' AND version < 1", [])?;
    let unlisted = format!("SELECT {IDENTITY}, game, players FROM games WHERE state = 'live' AND shelf ISNULL");
    each_row(target, &unlisted, [], |row| {
        let summary = Summary { phase: Phase::Playing, players: row.get(10)?, deadline: None, finished: None };
        listing_rows::replace(target, row.get(9)?, &identity(row)?, &summary).map(drop)
    })
    .map(drop)
}

fn rebuild_listings(target: &Connection) -> Result<()> {
    target.execute_batch("DELETE FROM listing; DELETE FROM finish_listing")?;
    let list = |row: &Row<'_>| {
        let (row_id, group, players, shelf, finished): (_, String, String, _, _) = row.try_into()?;
        listing_rows::insert(target, row_id, &group, &players, shelf, finished).map(drop)
    };
    each_row(target, "SELECT game, game_group, players, shelf, finished FROM games WHERE shelf NOT NULL", [], list)
        .map(drop)
}

fn rebuild_leaderboards(target: &Connection) -> Result<()> {
    target.execute_batch("DELETE FROM standings; DELETE FROM merits")?;
    let mut after = Default::default();
    while let page = results::after(target, &after, RESULTS_AT_ONCE)?
        && let Some(last) = page.last()
    {
        after = (last.game, last.player.clone());
        page.iter().try_for_each(|result| results::count(target, result))?;
    }
    Ok(())
}

fn name_corrupt_games(target: &Connection) -> Result<()> {
    let query = "SELECT id FROM games
                 LEFT JOIN (SELECT game, count(*) AS records FROM log WHERE length(data) > 0 GROUP BY game) USING (game)
                 WHERE state = 'live' AND coalesce(records, 0) <= version";
    each_row(target, query, [], |row| {
        let game_id: String = row.get(0)?;
        tracing::error!(game_id, "a game has lost records to a damaged page");
        Ok(())
    })
    .map(drop)
}
