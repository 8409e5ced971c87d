//! One commit.

use std::collections::HashSet;
use std::sync::LazyLock;

use tokio_postgres::Row;
use tokio_postgres::error::SqlState;

use super::batch::Batch;
use super::columns::{column, parameters, record_columns};
use super::connections::Connections;
use super::rows::uid;
use super::session::Access;
use super::statement::Statement;
use crate::store::{Action, GameResult, Receipt, Record, Result, Search, Uid, Write};

const GIVEN_RESULTS: &str = include_str!("queries/given_results.sql");
const ADD_NEW_RESULTS: &str = include_str!("queries/results.sql");

static APPEND: LazyLock<Statement> = LazyLock::new(|| Statement::new(&[include_str!("queries/append.sql")]));
static COMMIT: LazyLock<Statement> = LazyLock::new(|| commit_after(include_str!("queries/commit_no_claims.sql")));
static COMMIT_WITH_CLAIMS: LazyLock<Statement> =
    LazyLock::new(|| commit_after(include_str!("queries/commit_claims.sql")));
static ADD_RESULTS: LazyLock<Statement> = LazyLock::new(|| {
    Statement::new(&["WITH", GIVEN_RESULTS, "new_results AS (TABLE results),", ADD_NEW_RESULTS, "SELECT"])
});

/// The statement of a commit, after the part that decides FindGame's claims.
fn commit_after(claims: &'static str) -> Statement {
    let accepted = "SELECT uid, (SELECT xid FROM transaction) FROM accepted";
    Statement::new(&[claims, GIVEN_RESULTS, include_str!("queries/commit.sql"), ADD_NEW_RESULTS, accepted])
}

pub(super) async fn commit(connections: &Connections, writes: &[Write]) -> Result<Receipt> {
    // Publishing a staged game fails its whole statement if its id is taken at that moment, so each goes alone.
    let (staged, others): (Vec<&Write>, Vec<&Write>) =
        writes.iter().partition(|write| matches!(write.action, Action::Publish { .. }) && write.first_version() > 0);
    let mut conflicts = Vec::new();
    for batch in staged.chunks(1).chain([others.as_slice()]).filter(|batch| !batch.is_empty()) {
        let accepted = commit_batch(connections, batch).await?;
        conflicts.extend(batch.iter().map(|write| write.game.uid).filter(|uid| !accepted.contains(uid)));
    }
    if conflicts.len() == writes.len() {
        sync(connections).await?;
    }
    Ok(Receipt::new(conflicts, Vec::new(), None))
}

/// Makes durable all that has been committed. A commit can be seen before that, if its wait for a standby was cut
/// short, and only one that writes something waits at all.
pub(super) async fn sync(connections: &Connections) -> Result<()> {
    connections.write("UPDATE snakepit.meta SET probes = probes + 1", &[]).await.map(drop)
}

/// Returns the games whose writes were stored.
async fn commit_batch(connections: &Connections, writes: &[&Write]) -> Result<HashSet<Uid>> {
    let statement = if writes.iter().all(|write| only_appends(write)) {
        &APPEND
    } else if writes.iter().any(|write| write.queue_claim.is_some()) {
        &COMMIT_WITH_CLAIMS
    } else {
        &COMMIT
    };
    let batch = Batch { writes, results: writes.iter().flat_map(|write| &write.results).collect() };
    let error = match run(connections, statement, &batch).await? {
        Ok(rows) => return note_accepted(connections, &rows),
        Err(error) => error,
    };
    match error.as_db_error() {
        Some(refusal) if refusal.constraint() == Some("games_by_id") => Ok(HashSet::new()),
        Some(refusal) if *refusal.code() == SqlState::T_R_DEADLOCK_DETECTED => Ok(HashSet::new()),
        _ => Err(error.into()),
    }
}

/// Returns true if the write touches only the log and its game's row, as nearly every move does.
fn only_appends(write: &Write) -> bool {
    let Write { action, results, voids, finishes, queue_claim, seats, searches, former_players, renaming, .. } = write;
    *action == Action::Append
        && !voids
        && write.unless_erased.is_empty()
        && (results.is_empty() && finishes.is_empty() && former_players.is_empty() && searches.is_empty())
        && (queue_claim.is_none() && seats.is_none() && renaming.is_none())
}

async fn run(
    connections: &Connections,
    statement: &Statement,
    batch: &Batch<'_>,
) -> Result<Result<Vec<Row>, tokio_postgres::Error>> {
    let columns: Vec<_> = statement.parameters.iter().map(|name| batch.column(name)).collect::<Result<_>>()?;
    connections.transaction(Access::Write, &statement.sql, &parameters(&columns)).await
}

fn note_accepted(connections: &Connections, rows: &[Row]) -> Result<HashSet<Uid>> {
    if let Some(row) = rows.first() {
        connections.lineage.note_written(row.try_get(1)?);
    }
    rows.iter().map(|row| uid(row.try_get(0)?)).collect()
}

pub(super) async fn add_results(connections: &Connections, results: &[GameResult]) -> Result<()> {
    run(connections, &ADD_RESULTS, &Batch { writes: &[], results: results.iter().collect() }).await??;
    Ok(())
}

pub(super) async fn save_checkpoints(connections: &Connections, checkpoints: &[(Uid, Record)]) -> Result<()> {
    let insert = "INSERT INTO snakepit.checkpoints
                  SELECT DISTINCT ON (uid, version) * FROM unnest($1::bytea[], $2::int[], $3::bytea[]) AS c (uid, version, data)
                  WHERE (SELECT state FROM snakepit.games g WHERE g.uid = c.uid) = 'live' ORDER BY uid, version
                  ON CONFLICT (uid, version) DO UPDATE SET data = excluded.data";
    let records: Vec<(&Uid, &Record)> = checkpoints.iter().map(|(uid, checkpoint)| (uid, checkpoint)).collect();
    connections.write(insert, &parameters(&record_columns(&records))).await.map(drop)
}

pub(super) async fn note_searches(connections: &Connections, searches: &[Search]) -> Result<()> {
    let upsert = "INSERT INTO snakepit.searches
                  SELECT DISTINCT ON (key) * FROM unnest($1::bytea[], $2::bytea[], $3::text[]) AS s (key, uid, player)
                  WHERE (SELECT state FROM snakepit.games g WHERE g.uid = s.uid) = 'live' ORDER BY key
                  ON CONFLICT (key) DO UPDATE SET uid = excluded.uid";
    let columns = [
        column(searches, |search| &search.key[..]),
        column(searches, |search| &search.game.0[..]),
        column(searches, |search| &search.player),
    ];
    connections.write(upsert, &parameters(&columns)).await.map(drop)
}
