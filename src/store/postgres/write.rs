//! One commit.

use std::collections::HashSet;
use std::time::Duration;

use tokio_postgres::error::SqlState;
use tokio_postgres::types::ToSql;

use super::connections::{Connections, Lease};
use super::open::SCHEMA_VERSION;
use crate::store::summary::Summary;
use crate::store::{Action, GameResult, HORIZON, NEAR, Record, Result, StoreError, Uid, Write, clock};

/// How late the node that set a deadline may be before another steps in.
const GRACE: Duration = Duration::from_millis(200);
const ATTEMPTS: usize = 3;

type Attempt<T> = Result<Result<T, tokio_postgres::Error>>;

pub(super) async fn commit(connections: &Connections, writes: &[Write]) -> Result<Vec<Uid>> {
    let probe = "UPDATE snakepit.meta SET probes = probes + 1 WHERE schema_version = $1 RETURNING probes";
    if writes.is_empty() && connections.query(probe, &[&SCHEMA_VERSION]).await?.is_empty() {
        return Err(StoreError::later_release());
    }
    // Publishing a staged game fails its whole statement if the id is taken, so each goes alone.
    let (staged, others): (Vec<&Write>, Vec<&Write>) =
        writes.iter().partition(|write| matches!(write.action, Action::Publish { .. }) && first_version(write) > 0);
    let mut conflicts = Vec::new();
    for batch in staged.chunks(1).chain([others.as_slice()]).filter(|batch| !batch.is_empty()) {
        let accepted = commit_batch(connections, batch).await?;
        conflicts.extend(batch.iter().map(|write| write.game.uid).filter(|uid| !accepted.contains(uid)));
    }
    Ok(conflicts)
}

async fn commit_batch(connections: &Connections, batch: &[&Write]) -> Result<HashSet<Uid>> {
    let mut attempts = 0;
    loop {
        attempts += 1;
        let lease = connections.lease().await?;
        match attempt(&lease, batch).await? {
            Ok(accepted) => {
                lease.release();
                return Ok(accepted);
            }
            Err(error) if error.as_db_error().and_then(|error| error.constraint()) == Some("games_by_id") => {
                return Ok(HashSet::new());
            }
            Err(error) if error.as_db_error().and_then(|error| error.column()) == Some("xid") => {
                return Err(StoreError::later_release());
            }
            Err(error) if error.code() == Some(&SqlState::T_R_DEADLOCK_DETECTED) && attempts < ATTEMPTS => {}
            Err(error) => return Err(error.into()),
        }
    }
}

/// Most commits finish no ranked game, and are a single statement.
async fn attempt(lease: &Lease, batch: &[&Write]) -> Attempt<HashSet<Uid>> {
    if batch.iter().all(|write| write.results.is_empty()) {
        return append(lease, batch).await;
    }
    lease.run("BEGIN").await?;
    let accepted = match append(lease, batch).await? {
        Ok(accepted) => accepted,
        refused => return Ok(refused),
    };
    let results: Vec<&GameResult> =
        batch.iter().flat_map(|write| &write.results).filter(|result| accepted.contains(&result.game)).collect();
    if let Err(error) = add_results(lease, &results).await? {
        return Ok(Err(error));
    }
    lease.run("COMMIT").await.map(|()| Ok(accepted))
}

async fn append(lease: &Lease, batch: &[&Write]) -> Attempt<HashSet<Uid>> {
    let writes: Vec<(&Write, Option<Summary>)> = batch.iter().map(|&write| (write, summary(write))).collect();
    let records: Vec<(&Uid, &Record)> =
        batch.iter().flat_map(|write| write.records.iter().map(|record| (&write.game.uid, record))).collect();
    let now = clock().nanos();
    let parameters: [&(dyn ToSql + Sync); 20] = [
        &column(&writes, |(write, _)| &write.game.uid.0[..]),
        &column(&writes, |(write, _)| first_version(write)),
        &column(&writes, |(write, _)| last_version(write)),
        &column(&writes, |(write, _)| states(write.action).0),
        &column(&writes, |(write, _)| states(write.action).1),
        &column(&writes, |(write, _)| feed_from(write)),
        &column(&writes, |(_, summary)| Some(summary.as_ref()?.shelf)),
        &column(&writes, |(_, summary)| Some(&summary.as_ref()?.players)),
        &column(&writes, |(_, summary)| summary.as_ref()?.deadline),
        &column(&writes, |(_, summary)| Some(claim_at(summary.as_ref()?.deadline?, now))),
        &column(&writes, |(_, summary)| summary.as_ref()?.finished),
        &column(&writes, |(write, _)| &*write.game.id),
        &column(&writes, |(write, _)| &*write.game.group),
        &column(&writes, |(write, _)| write.game.ranked),
        &column(&writes, |(write, _)| write.game.snake_player.as_deref()),
        &column(&writes, |(write, _)| write.game.created.nanos()),
        &column(&records, |(uid, _)| &uid.0[..]),
        &column(&records, |(_, record)| record.version as i32),
        &column(&records, |(_, record)| &record.data),
        &SCHEMA_VERSION,
    ];
    let rows = lease.query(include_str!("queries/commit.sql"), &parameters).await?;
    Ok(rows.and_then(|rows| rows.iter().map(|row| super::read::uid(row, 0)).collect()))
}

pub(super) async fn add_results(lease: &Lease, results: &[&GameResult]) -> Attempt<()> {
    let parameters: [&(dyn ToSql + Sync); 7] = [
        &column(results, |result| &result.game.0[..]),
        &column(results, |result| &result.player),
        &column(results, |result| &result.group),
        &column(results, |result| result.kind as i32),
        &column(results, |result| result.won),
        &column(results, |result| result.score),
        &column(results, |result| result.finished.nanos()),
    ];
    Ok(lease.query(include_str!("queries/results.sql"), &parameters).await?.map(drop))
}

fn column<'a, Row, Cell>(rows: &'a [Row], cell: impl Fn(&'a Row) -> Cell) -> Vec<Cell> {
    rows.iter().map(cell).collect()
}

fn first_version(write: &Write) -> i32 {
    write.records.first().map_or(0, |record| record.version as i32)
}

fn last_version(write: &Write) -> i32 {
    write.records.last().map_or(0, |record| record.version as i32)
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

fn feed_from(write: &Write) -> Option<i32> {
    match write.action {
        Action::Publish { feed_from } => Some(feed_from as i32),
        Action::Delete => Some(last_version(write)),
        Action::Stage | Action::Append => None,
    }
}

fn summary(write: &Write) -> Option<Summary> {
    Summary::of(&write.game, write.records.last().filter(|_| states(write.action).1 == "live")?)
}

/// This node keeps a timer for a deadline that is near. One that is far is handed out ahead of its time.
fn claim_at(deadline: i64, now: i64) -> i64 {
    if deadline - now <= NEAR.as_nanos() as i64 {
        deadline + GRACE.as_nanos() as i64
    } else {
        deadline - HORIZON.as_nanos() as i64
    }
}
