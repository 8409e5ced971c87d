//! One commit.

use std::collections::HashSet;

use tokio_postgres::Row;
use tokio_postgres::error::SqlState;

use super::columns::{Column, column, parameters, record_columns};
use super::connections::Connections;
use super::open::SCHEMA_VERSION;
use super::rows::uid;
use crate::engine::Time;
use crate::store::{Action, GameResult, Receipt, Record, Result, StoreError, Uid, Write};

/// The statement of a commit, after the part that decides FindGame's claims.
macro_rules! commit_after {
    ($claims:literal) => {
        concat!(
            include_str!($claims),
            include_str!("queries/commit.sql"),
            include_str!("queries/results.sql"),
            "SELECT uid, (SELECT xid FROM transaction) FROM accepted"
        )
    };
}

const COMMIT: &str = commit_after!("queries/commit_no_claims.sql");
const COMMIT_WITH_CLAIMS: &str = commit_after!("queries/commit_claims.sql");
const ADD_RESULTS: &str = concat!(
    "WITH new_results AS (
        SELECT * FROM unnest($1::bytea[], $2::text[], $3::text[], $4::int[], $5::bool[], $6::int[], $7::bigint[],
                             $8::text[], $9::bool[])
    ),",
    include_str!("queries/results.sql"),
    "SELECT"
);

pub(super) async fn commit(connections: &Connections, writes: &[Write]) -> Result<Receipt> {
    // Publishing a staged game fails its whole statement if its id is taken at that moment, so each goes alone.
    let (staged, others): (Vec<&Write>, Vec<&Write>) =
        writes.iter().partition(|write| matches!(write.action, Action::Publish { .. }) && write.first_version() > 0);
    let mut conflicts = Vec::new();
    for batch in staged.chunks(1).chain([others.as_slice()]).filter(|batch| !batch.is_empty()) {
        let accepted = commit_batch(connections, batch).await?;
        conflicts.extend(batch.iter().map(|write| write.game.uid).filter(|uid| !accepted.contains(uid)));
    }
    Ok(Receipt::new(conflicts, Vec::new(), None))
}

/// Returns the games whose writes were stored.
async fn commit_batch(connections: &Connections, batch: &[&Write]) -> Result<HashSet<Uid>> {
    let results: Vec<&GameResult> = batch.iter().flat_map(|write| &write.results).collect();
    let records: Vec<(&Uid, &Record)> =
        batch.iter().flat_map(|write| write.records.iter().map(|record| (&write.game.uid, record))).collect();
    let mut columns = write_columns(batch);
    columns.extend(record_columns(&records));
    columns.push(Box::new(SCHEMA_VERSION));
    columns.extend(result_columns(&results));
    columns.extend(queue_and_feed_columns(batch));
    columns.extend(erasure_columns(batch));
    let statement = if batch.iter().any(|write| write.queue_claim.is_some()) { COMMIT_WITH_CLAIMS } else { COMMIT };
    let lease = connections.lease().await?;
    let rows = lease.query(statement, &parameters(&columns)).await?;
    lease.release();
    let error = match rows {
        Ok(rows) => return note_accepted(connections, batch, &rows),
        Err(error) => error,
    };
    match error.as_db_error() {
        Some(refusal) if refusal.constraint() == Some("games_by_id") => Ok(HashSet::new()),
        Some(refusal) if *refusal.code() == SqlState::T_R_DEADLOCK_DETECTED => Ok(HashSet::new()),
        Some(refusal) if refusal.column() == Some("xid") => Err(StoreError::later_release()),
        _ => Err(error.into()),
    }
}

fn note_accepted(connections: &Connections, batch: &[&Write], rows: &[Row]) -> Result<HashSet<Uid>> {
    let accepted: HashSet<Uid> = rows.iter().map(|row| uid(row.try_get(0)?)).collect::<Result<_>>()?;
    if let Some(row) = rows.first() {
        let games = batch.iter().map(|write| (write.game.uid, write.last_version()));
        connections.lineage.note_written(row.try_get(1)?, games.filter(|(game, _)| accepted.contains(game)));
    }
    Ok(accepted)
}

pub(super) async fn add_results(connections: &Connections, results: &[&GameResult]) -> Result<()> {
    connections.query(ADD_RESULTS, &parameters(&result_columns(results))).await.map(drop)
}

pub(super) async fn save_checkpoints(connections: &Connections, checkpoints: &[(Uid, Record)]) -> Result<()> {
    let insert = "INSERT INTO snakepit.checkpoints
                  SELECT DISTINCT ON (uid, version) * FROM unnest($1::bytea[], $2::int[], $3::bytea[]) AS c (uid, version, data)
                  WHERE (SELECT state FROM snakepit.games g WHERE g.uid = c.uid) = 'live' ORDER BY uid, version
                  ON CONFLICT (uid, version) DO UPDATE SET data = excluded.data";
    let records: Vec<(&Uid, &Record)> = checkpoints.iter().map(|(uid, checkpoint)| (uid, checkpoint)).collect();
    connections.query(insert, &parameters(&record_columns(&records))).await.map(drop)
}

fn write_columns<'a>(writes: &[&'a Write]) -> Vec<Column<'a>> {
    vec![
        column(writes, |write| &write.game.uid.0[..]),
        column(writes, |write| write.first_version() as i32),
        column(writes, |write| write.last_version() as i32),
        column(writes, |write| states(write.action).0),
        column(writes, |write| states(write.action).1),
        column(writes, |write| write.feed_from().map(u32::cast_signed)),
        column(writes, |write| Some(write.summary.as_ref()?.shelf(&write.game))),
        column(writes, |write| Some(&*write.summary.as_ref()?.players)),
        column(writes, |write| write.summary.as_ref()?.deadline.map(Time::nanos)),
        column(writes, |write| write.claim_at.map(Time::nanos)),
        column(writes, |write| write.summary.as_ref()?.finished.map(Time::nanos)),
        column(writes, |write| &*write.game.id),
        column(writes, |write| &*write.game.group),
        column(writes, |write| write.game.ranked),
        column(writes, |write| write.game.kind.to_column()),
        column(writes, |write| write.game.created.nanos()),
    ]
}

/// From `$30` on.
fn queue_and_feed_columns<'a>(writes: &[&'a Write]) -> [Column<'a>; 9] {
    let voiding: Vec<&Write> = writes.iter().copied().filter(|write| write.voids).collect();
    let records = writes.iter().flat_map(|&write| write.records.iter().map(move |record| (write, record.version)));
    let finishes: Vec<(i32, (&Write, u32))> =
        (1..).zip(records).filter(|(_, (write, version))| write.finishes.contains(version)).collect();
    [
        column(writes, |write| write.game.kind.to_proto() as i32),
        column(writes, |write| Some(&write.game.queue.as_ref()?[..])),
        column(writes, |write| write.game.metadata_column().filter(|_| write.first_version() == 0)),
        column(writes, |write| Some(write.queue_claim?.token)),
        column(writes, |write| Some(&write.queue_claim.as_ref()?.follows.as_ref()?.0[..])),
        column(&voiding, |write| &write.game.uid.0[..]),
        column(writes, |write| Some(write.seats.as_ref()?.join("\n"))),
        column(&finishes, |(_, (write, _))| &write.game.uid.0[..]),
        column(&finishes, |(nth, _)| *nth),
    ]
}

/// From `$39` on.
fn erasure_columns<'a>(writes: &[&'a Write]) -> [Column<'a>; 3] {
    [
        column(writes, |write| Some(write.former_players.join("\n")).filter(|players| !players.is_empty())),
        column(writes, |write| Some(&write.renaming.as_ref()?.player)),
        column(writes, |write| Some(&write.renaming.as_ref()?.alias)),
    ]
}

fn result_columns<'a>(results: &[&'a GameResult]) -> Vec<Column<'a>> {
    vec![
        column(results, |result| &result.game.0[..]),
        column(results, |result| &result.player),
        column(results, |result| &result.group),
        column(results, |result| result.kind as i32),
        column(results, |result| result.won),
        column(results, |result| result.score),
        column(results, |result| result.finished.nanos()),
        column(results, |result| &result.name),
        column(results, |result| result.contested),
    ]
}

/// The state that a game must be in, and the one that it is left in.
fn states(action: Action) -> (&'static str, &'static str) {
    match action {
        Action::Stage => ("staged", "staged"),
        Action::Publish { .. } => ("staged", "live"),
        Action::Append => ("live", "live"),
        Action::Delete => ("live", "deleted"),
    }
}
