//! The queries whose rows need more than a line to read.

use std::sync::Arc;
use std::time::Duration;

use tokio_postgres::{Error, Row};

use super::connections::Connections;
use crate::engine::Time;
use crate::store::{
    FEED_ROWS, FeedEnd, FeedPage, Filter, Identity, Listed, PAGE_BYTES, Page, Position, Record, Result, StoreError,
    Uid, Wanted,
};

pub(super) fn uid(row: &Row, column: usize) -> Result<Uid, Error> {
    Ok(Uid(row.try_get::<_, &[u8]>(column)?.try_into().unwrap_or_default()))
}

pub(super) fn version(row: &Row, column: usize) -> Result<u32, Error> {
    Ok(row.try_get::<_, i32>(column)?.unsigned_abs())
}

/// From the first six columns.
pub(super) fn identity(row: &Row) -> Result<Identity, Error> {
    let created = Time::from_nanos(row.try_get(5)?);
    Ok(Identity::new(row.try_get(0)?, uid(row, 1)?, row.try_get(2)?, row.try_get(3)?, row.try_get(4)?, created))
}

pub(super) async fn pages(connections: &Connections, wanted: &[Wanted]) -> Result<Vec<Option<Page>>> {
    let uids: Vec<&[u8]> = wanted.iter().map(|wanted| &wanted.game.0[..]).collect();
    let (from, bytes): (Vec<i32>, Vec<i32>) =
        wanted.iter().map(|wanted| (wanted.from as i32, wanted.bytes as i32)).unzip();
    let mut pages: Vec<Option<Page>> = wanted.iter().map(|_| None).collect();
    for row in connections.query(include_str!("queries/read.sql"), &[&uids, &from, &bytes]).await? {
        let (index, latest, deleted) = (row.try_get::<_, i64>(0)? as usize - 1, version(&row, 1)?, row.try_get(2)?);
        let page = pages[index].get_or_insert(Page { records: Vec::new(), latest, deleted });
        let next =
            page.records.last().map_or(if deleted { latest } else { wanted[index].from }, |last| last.version + 1);
        // A row that is missing reads as an empty record, which fails its checksum like any other damage.
        let found = row.try_get::<_, Option<i32>>(3)?.map_or(latest + 1, i32::unsigned_abs);
        page.records.extend((next..found).map(|version| Record { version, data: Vec::new() }));
        page.records.extend(row.try_get::<_, Option<_>>(4)?.map(|data| Record { version: found, data }));
    }
    Ok(pages)
}

pub(super) async fn list(
    connections: &Connections,
    filter: &Filter,
    before: i64,
    limit: usize,
) -> Result<(Vec<Listed>, bool)> {
    let (scope, shelves, one_more, bytes) = (filter.scope(), filter.shelves(), limit as i64 + 1, PAGE_BYTES as i64);
    let rows =
        connections.query(include_str!("queries/list.sql"), &[&scope, &shelves, &before, &one_more, &bytes]).await?;
    let mut listed = Vec::new();
    for row in rows.iter().take(limit) {
        let Some(data) = row.try_get(8)? else { break };
        listed.push(Listed {
            arrival: row.try_get(6)?,
            game: identity(row)?,
            latest: Record { version: version(row, 7)?, data },
        });
    }
    let more = listed.len() < rows.len();
    Ok((listed, more))
}

/// A reader only ever moves to a stored row: after a crash, the database may give out again any
/// transaction id that stored nothing.
pub(super) async fn feed(
    connections: &Connections,
    Position(xid, nth): Position,
    group: Option<&str>,
) -> Result<FeedPage> {
    let (nth, most_bytes) = (nth as i32, PAGE_BYTES as i64);
    let rows =
        connections.query(include_str!("queries/feed.sql"), &[&xid, &nth, &group, &FEED_ROWS, &most_bytes]).await?;
    let first = rows.first().ok_or_else(no_meta)?;
    let dropped = Position(first.try_get(10)?, first.try_get(11)?);
    let (mut entries, mut bytes, mut last) = (Vec::new(), 0, Position(xid, nth.into()));
    for row in &rows {
        let Some(xid) = row.try_get(6)? else { break };
        last = Position(xid, row.try_get(7)?);
        if let Some(data) = row.try_get::<_, Option<Vec<u8>>>(9)? {
            bytes += data.len();
            entries.push((last, Arc::new(identity(row)?), Record { version: version(row, 8)?, data }));
        }
    }
    let more = rows.len() as i64 == FEED_ROWS || bytes >= PAGE_BYTES;
    Ok(FeedPage { entries, reached: last, more, dropped })
}

/// Waiting for the transactions under way spares a reader that begins now what came just before.
pub(super) async fn feed_end(connections: &Connections, settled: bool) -> Result<FeedEnd> {
    let (mut awaited, mut looks_left) = (None, if settled { 100 } else { 0 });
    loop {
        let rows = connections.query(include_str!("queries/feed_end.sql"), &[]).await?;
        let row = rows.first().ok_or_else(no_meta)?;
        let (oldest_open, next): (i64, i64) = (row.try_get(0)?, row.try_get(1)?);
        if oldest_open >= *awaited.get_or_insert(next) || looks_left == 0 {
            let (last, dropped) =
                (Position(row.try_get(2)?, row.try_get(3)?), Position(row.try_get(4)?, row.try_get(5)?));
            return Ok(FeedEnd { last: last.max(dropped), ceiling: Position(next, 0), dropped });
        }
        looks_left -= 1;
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

fn no_meta() -> StoreError {
    StoreError("the table snakepit.meta is empty".into())
}
