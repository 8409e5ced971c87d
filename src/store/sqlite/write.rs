//! The statements of one commit.

use rusqlite::{Connection, OptionalExtension, named_params};

use super::backlog::{Backlog, Placement};
use super::index::write_spans;
use super::listing_rows;
use super::{erase, group_index, queue, results};
use crate::engine::Time;
use crate::store::{Action, Record, Result, Summary, Uid, Write, clock};

/// Puts the records at the positions after the backlog's end, in order. A write in conflict gets `None`.
pub(super) fn append(connection: &Connection, backlog: &Backlog, writes: &[Write]) -> Result<Vec<Option<Placement>>> {
    let mut insert = connection.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?)")?;
    let mut placements = Vec::with_capacity(writes.len());
    let mut position = backlog.end();
    for write in writes {
        let placement = match write.first_version() {
            0 if !queue::claim(connection, write)? => None,
            0 => insert_game(connection, write, position + 1)?,
            _ if erase::forbids(connection, write)? => None,
            _ => find_game(connection, backlog, write)?,
        };
        placements.push(placement);
        let Some(Placement { row_id, .. }) = placement else { continue };
        for record in &write.records {
            position += 1;
            insert.execute((position, row_id, record.version, &record.data))?;
            if write.finishes.contains(&record.version) {
                connection.prepare_cached("INSERT INTO finishes VALUES (?)")?.execute([position])?;
            }
        }
        if write.action == Action::Delete {
            write_tombstone(connection, backlog, write, row_id, position)?;
        }
        results::add(connection, &write.results)?;
        if write.voids {
            results::void(connection, write.game.uid)?;
        }
        queue::write_seats(connection, write, row_id)?;
        queue::note_searches(connection, &write.searches)?;
        erase::add_former_players(connection, row_id, write.former_players.iter().map(String::as_str))?;
        if let Some(renaming) = &write.renaming {
            erase::begin(connection, write, renaming, row_id)?;
        }
    }
    Ok(placements)
}

fn state_after(write: &Write) -> &'static str {
    if write.action == Action::Stage { "staged" } else { "live" }
}

/// `None` if the id is taken.
fn insert_game(connection: &Connection, write: &Write, row_id: i64) -> Result<Option<Placement>> {
    let game = &write.game;
    let mut insert = connection.prepare_cached(
        "INSERT OR IGNORE INTO games (game, id, uid, game_group, ranked, kind, created, state, state_since, feed_from,
                                      queue, metadata)
         VALUES (:game, :id, :uid, :group, :ranked, :kind, :created, :state, :now, :feed_from, :queue, :metadata)",
    )?;
    let inserted = insert.execute(named_params! {
        ":game": row_id,
        ":id": game.id,
        ":uid": game.uid.0,
        ":group": game.group,
        ":ranked": game.ranked,
        ":kind": game.kind as i32,
        ":created": game.created.nanos(),
        ":state": state_after(write),
        ":now": clock().nanos(),
        ":feed_from": write.feed_from(),
        ":queue": game.queue,
        ":metadata": game.metadata_column(),
    })?;
    Ok((inserted == 1).then_some(Placement { row_id, relisted: write.summary.is_some() }))
}

/// Puts the game's row in the state that the write needs. `None` if the game is not at the version before it.
fn find_game(connection: &Connection, backlog: &Backlog, write: &Write) -> Result<Option<Placement>> {
    fn listed_as(summary: &Option<Summary>) -> Option<impl PartialEq> {
        summary.as_ref().map(|summary| (summary.phase, &*summary.players, summary.finished))
    }

    let placement = match backlog.get(write.game.uid) {
        Some(game) if game.next_version() != write.first_version() => None,
        Some(game) => {
            Some(Placement { row_id: game.row_id, relisted: listed_as(&game.summary) != listed_as(&write.summary) })
        }
        None => {
            let mut query = connection.prepare_cached(
                "SELECT game, (kind_and_phase, players, finished) IS NOT (?3, ?4, ?5) FROM games
                 WHERE uid = ?1 AND version = ?2 AND state IN ('staged', 'live')",
            )?;
            let kind_and_phase = write.summary.as_ref().map(|summary| summary.kind_and_phase(&write.game));
            let players = write.summary.as_ref().map_or("", |summary| &summary.players);
            let finished = write.summary.as_ref().and_then(|summary| summary.finished).map(Time::nanos);
            let row = (write.game.uid.0, write.first_version() - 1, kind_and_phase, players, finished);
            query.query_row(row, |row| Ok(Placement { row_id: row.get(0)?, relisted: row.get(1)? })).optional()?
        }
    };
    let Some(Placement { row_id, .. }) = placement else { return Ok(None) };
    if matches!(write.action, Action::Append | Action::Delete) {
        return Ok(placement);
    }
    let mut update = connection.prepare_cached(
        "UPDATE OR IGNORE games SET state = ?2, state_since = ?3, feed_from = ?4 WHERE game = ?1 AND state = 'staged'",
    )?;
    let updated = update.execute((row_id, state_after(write), clock().nanos(), write.feed_from()))?;
    Ok(placement.filter(|_| updated == 1))
}

/// Leaves a tombstone whose head is the `deleted` event. The other records are swept later, by their spans.
fn write_tombstone(
    connection: &Connection,
    backlog: &Backlog,
    write: &Write,
    row_id: i64,
    position: i64,
) -> Result<()> {
    let listed: String =
        connection.prepare_cached("SELECT players FROM games WHERE game = ?")?.query_row([row_id], |row| row.get(0))?;
    erase::add_former_players(connection, row_id, listed.lines())?;
    let mut groups = group_index::Changes::default();
    groups.count(&write.game.group, [position], 1);
    if let Some(game) = backlog.get(write.game.uid) {
        groups.count(&write.game.group, game.positions.iter().copied(), 1);
        write_spans(connection, row_id, game.first_version, &game.positions)?;
        erase::add_former_players(connection, row_id, game.summary.iter().flat_map(|summary| summary.players.lines()))?;
    }
    groups.write(connection)?;
    listing_rows::remove(connection, row_id, &write.game.group)?;
    let mut update = connection.prepare_cached(
        "UPDATE games SET state = 'deleted', state_since = ?2, feed_from = ?3, version = ?3, head = ?4,
                          kind_and_phase = NULL, players = '', deadline = NULL, finished = NULL
         WHERE game = ?1",
    )?;
    update.execute((row_id, clock().nanos(), write.last_version(), position))?;
    Ok(())
}

pub(super) fn save_checkpoints(connection: &Connection, checkpoints: &[(Uid, Record)]) -> Result<()> {
    let mut insert = connection.prepare_cached(
        "INSERT OR REPLACE INTO checkpoints SELECT game, ?2, ?3 FROM games WHERE uid = ?1 AND state = 'live'",
    )?;
    for (uid, checkpoint) in checkpoints {
        insert.execute((uid.0, checkpoint.version, &checkpoint.data))?;
    }
    Ok(())
}
