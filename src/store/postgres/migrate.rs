//! Brings the schema to this release's format, in one transaction.

use tokio_postgres::{Client, Row};

use super::columns::{column, parameters};
use super::rows::{IDENTITY, identity};
use crate::store::migration::{Backfill, log_step};
use crate::store::{Decoder, IndexEntries, Mode, Record, Result};

const MIGRATIONS: [&str; 3] = [
    include_str!("migrations/001_games.sql"),
    include_str!("migrations/002_compact.sql"),
    include_str!("migrations/003_eras.sql"),
];
/// Every transaction names it, so that a node stops once a later release has migrated the store.
pub(super) const SCHEMA_VERSION: usize = MIGRATIONS.len();

/// A migration reads whole tables, unlike any other statement of the session.
const BULK_WORK: &str = "
    SET LOCAL enable_seqscan = on; SET LOCAL enable_hashjoin = on; SET LOCAL enable_mergejoin = on;
    SET LOCAL work_mem = '64MB'; SET LOCAL maintenance_work_mem = '256MB'";

const OLD_RECORDS: &str = "
    DECLARE old_records NO SCROLL CURSOR FOR
    SELECT xid, nth, uid, record, uid NOT IN (SELECT uid FROM snakepit.games WHERE state <> 'live') AS is_live
    FROM snakepit.log WHERE xid < (SELECT below FROM snakepit.backfill) AND version > 0";

/// The store has had `version` migrations. A transaction must be open.
pub(super) async fn migrate(client: &Client, version: usize, mode: Mode, decoder: Decoder) -> Result<()> {
    // `IF NOT EXISTS` would need the right to create a schema, even where one was made for us.
    if client.query_opt("SELECT FROM pg_namespace WHERE nspname = 'snakepit'", &[]).await?.is_none() {
        client.batch_execute("CREATE SCHEMA snakepit").await?;
    }
    client.batch_execute(BULK_WORK).await?;
    if version > 0 {
        // Running nodes of the earlier release now wait here, and hold no lock that the migration needs.
        client.batch_execute("LOCK TABLE snakepit.meta, snakepit.games, snakepit.log").await?;
    }
    for (format, migration) in (1..).zip(MIGRATIONS).skip(version) {
        if version > 0 {
            log_step(format);
        }
        client.batch_execute(migration).await?;
        if format == 3 {
            backfill(client, decoder).await?;
            rekey_queues(client, decoder).await?;
        }
    }
    if version == 0 {
        let insert = "INSERT INTO snakepit.meta (schema_version, salt, instance, copying) VALUES (0, $1, $2, $3)";
        let salt = rand::random::<[u8; 32]>().to_vec();
        client.execute(insert, &[&salt, &rand::random::<i64>(), &(mode == Mode::Fill)]).await?;
    }
    client.execute("UPDATE snakepit.meta SET schema_version = $1", &[&(SCHEMA_VERSION as i32)]).await?;
    Ok(())
}

/// One pass over the log, in the order of the table.
async fn backfill(client: &Client, decoder: Decoder) -> Result<()> {
    let mut backfill = Backfill::new(decoder);
    client.batch_execute(OLD_RECORDS).await?;
    while let rows = client.query("FETCH 2000 FROM old_records", &[]).await?
        && !rows.is_empty()
    {
        let mut indexed = Vec::new();
        for row in &rows {
            indexed.push((Place::read(row)?, backfill.entries(row.try_get("record")?, row.try_get("is_live")?)));
        }
        store_entries(client, &indexed).await?;
    }
    Ok(client.batch_execute("CLOSE old_records; DROP TABLE snakepit.backfill").await?)
}

/// Where a record is.
struct Place<'a> {
    xid: i64,
    nth: i32,
    uid: &'a [u8],
}

impl<'a> Place<'a> {
    fn read(row: &'a Row) -> Result<Self> {
        Ok(Self { xid: row.try_get("xid")?, nth: row.try_get("nth")?, uid: row.try_get("uid")? })
    }
}

async fn store_entries(client: &Client, indexed: &[(Place<'_>, IndexEntries)]) -> Result<()> {
    let mut finishes = Vec::new();
    let mut former_players = Vec::new();
    let mut names = Vec::new();
    for (place, entries) in indexed {
        finishes.extend(entries.is_finish.then_some(place));
        former_players.extend(entries.former_players.iter().map(|player| (place.uid, player)));
        names.extend(entries.names.iter().map(|(player, name)| (place.uid, player, name)));
    }
    let columns = [
        column(&finishes, |place| place.xid),
        column(&finishes, |place| place.nth),
        column(&former_players, |(uid, _)| uid),
        column(&former_players, |(_, player)| player),
        column(&names, |(uid, _, _)| uid),
        column(&names, |(_, player, _)| player),
        column(&names, |(_, _, name)| name),
    ];
    client.execute(include_str!("queries/backfill.sql"), &parameters(&columns)).await?;
    Ok(())
}

/// Specs that play alike now share a queue. Only games that someone is still in can be found.
async fn rekey_queues(client: &Client, decoder: Decoder) -> Result<()> {
    let seated = format!(
        "SELECT {IDENTITY}, record FROM snakepit.games JOIN snakepit.log l USING (uid)
         WHERE l.version = 0 AND uid IN (SELECT uid FROM snakepit.seats)"
    );
    let mut keys = Vec::new();
    for row in client.query(&seated, &[]).await? {
        let game = identity(&row)?;
        keys.extend(
            (decoder.queue_key)(&game, &Record { version: 0, data: row.try_get("record")? }).map(|key| (game.uid, key)),
        );
    }
    let rekey = "WITH keys AS (SELECT * FROM unnest($1::bytea[], $2::bytea[]) AS k (uid, queue)),
                      seats AS (UPDATE snakepit.seats s SET queue = k.queue FROM keys k WHERE s.uid = k.uid)
                 UPDATE snakepit.games g SET queue = k.queue FROM keys k WHERE g.uid = k.uid";
    let columns = [column(&keys, |(game, _)| &game.0[..]), column(&keys, |(_, key)| &key[..])];
    client.execute(rekey, &parameters(&columns)).await?;
    // Where two queues have become one, a lobby goes before a game under way.
    let latest = "DELETE FROM snakepit.queues;
                  INSERT INTO snakepit.queues SELECT DISTINCT ON (queue) queue, uid, 0 FROM snakepit.games
                  WHERE uid IN (SELECT uid FROM snakepit.seats) ORDER BY queue, kind_and_phase, arrival DESC";
    Ok(client.batch_execute(latest).await?)
}
