//! Names what a damaged file has lost, as far as its indexes tell.

use rusqlite::{Connection, OptionalExtension, Row};

use super::tables::Whole;
use crate::store::sqlite::damage::each_row;
use crate::store::sqlite::unindexed;
use crate::store::{Losses, LostResult, Result, Uid};

/// Games that only lack records are not among them: the copy finds those.
pub(super) fn find(source: &Connection, target: &Connection, whole: Whole) -> Result<Losses> {
    let mut losses = Losses { salt: !whole.meta, ..Losses::default() };
    if !whole.games {
        losses.unnamed_games = !name_games(source, target, &mut losses)?;
    }
    if !whole.results {
        losses.unnamed_results = !name_results(source, target, &mut losses)?;
    }
    if !whole.log {
        let indexed = target.query_row("SELECT indexed FROM meta", [], |row| row.get(0))?;
        let in_doubt_before = unindexed::read(source, indexed)?.in_doubt_before;
        losses.games_in_doubt = in_doubt_before.map(|position| silent_since(target, position)).transpose()?;
    }
    Ok(losses)
}

/// Returns false if the index is damaged too.
fn name_games(source: &Connection, target: &Connection, losses: &mut Losses) -> Result<bool> {
    let mut saved = target.prepare("SELECT 1 FROM games WHERE game = ?")?;
    each_row(source, "SELECT game, id FROM games INDEXED BY games_by_id WHERE state = 'live'", [], |row| {
        if !saved.exists([row.get::<_, i64>(0)?])? {
            losses.games.push(row.get(1)?);
        }
        Ok(())
    })
}

/// Returns false if the index is damaged too, or the store's format has none.
fn name_results(source: &Connection, target: &Connection, losses: &mut Losses) -> Result<bool> {
    if !target.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'results_by_player'")?.exists([])? {
        return Ok(false);
    }
    let mut saved = target.prepare("SELECT 1 FROM results WHERE uid = ? AND player = ?")?;
    let mut game_id = target.prepare("SELECT id FROM games WHERE uid = ? AND state = 'live'")?;
    let name_if_lost = |row: &Row<'_>| {
        let (uid, player, group): ([u8; 16], String, String) = row.try_into()?;
        if !saved.exists((uid, &player))? {
            let game_id = game_id.query_row([uid], |row| row.get(0)).optional()?;
            losses.results.push(LostResult { game: Uid(uid), game_id, group, player });
        }
        Ok(())
    };
    each_row(source, "SELECT uid, player, game_group FROM results INDEXED BY results_by_player", [], name_if_lost)
}

/// The games that were not known to have finished, and have no record from this position on.
fn silent_since(target: &Connection, position: i64) -> Result<Vec<String>> {
    let mut query = target.prepare(
        "SELECT id FROM games
         WHERE state = 'live' AND finished ISNULL AND game NOT IN (SELECT game FROM log WHERE position >= ?)",
    )?;
    Ok(query.query_map([position], |row| row.get(0))?.collect::<Result<_, _>>()?)
}
