//! The queries whose rows need more than a line to read.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio_postgres::Row;

use super::connections::{Connections, Parameters};
use crate::engine::Time;
use crate::store::{
    ChangeMark, Changes, FeedEnd, FeedPage, FeedQuery, Filter, Identity, Kind, Listed, PAGE_BYTES, Page, Position,
    Record, Result, StoreError, Uid, Wanted,
};

/// Past this many new rows, it is cheaper to look at every watched game.
const MAX_CHANGES: i64 = 100_000;

pub(super) fn uid(bytes: &[u8]) -> Result<Uid> {
    bytes.try_into().map(Uid).map_err(|_| StoreError("a stored uid is not 16 bytes long".into()))
}

pub(super) fn version(row: &Row, column: usize) -> Result<u32> {
    Ok(row.try_get::<_, i32>(column)?.unsigned_abs())
}

/// From the first seven columns.
pub(super) fn identity(row: &Row) -> Result<Identity> {
    let kind = Kind::from_columns(row.try_get(6)?, row.try_get(4)?)?;
    let created = Time::from_nanos(row.try_get(5)?);
    Ok(Identity::new(row.try_get(0)?, uid(row.try_get(1)?)?, row.try_get(2)?, row.try_get(3)?, kind, created))
}

pub(super) async fn pages(connections: &Connections, wanted: &[Wanted]) -> Result<Vec<Option<Page>>> {
    let uids: Vec<&[u8]> = wanted.iter().map(|wanted| &wanted.game.0[..]).collect();
    let (from, bytes): (Vec<i32>, Vec<i32>) =
        wanted.iter().map(|wanted| (wanted.from as i32, wanted.bytes as i32)).unzip();
    let mut pages: Vec<Option<Page>> = wanted.iter().map(|_| None).collect();
    for row in connections.query(include_str!("queries/read.sql"), &[&uids, &from, &bytes]).await? {
        let index = row.try_get::<_, i64>(0)? as usize - 1;
        let latest = version(&row, 1)?;
        let deleted = row.try_get(2)?;
        let page = pages[index].get_or_insert(Page { records: Vec::new(), latest, deleted });
        let next =
            page.records.last().map_or(if deleted { latest } else { wanted[index].from }, |last| last.version + 1);
        let found = row.try_get::<_, Option<i32>>(3)?.map_or(latest + 1, i32::unsigned_abs);
        page.records.extend((next..found).map(Record::missing));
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
    let one_more = limit as i64 + 1;
    let parameters: Parameters<'_> = &[&filter.scope(), &filter.shelves(), &before, &one_more, &(PAGE_BYTES as i64)];
    let rows = connections.query(include_str!("queries/list.sql"), parameters).await?;
    let mut listed = Vec::new();
    for row in rows.iter().take(limit) {
        let Some(data) = row.try_get(9)? else { break };
        listed.push(Listed {
            arrival: row.try_get(7)?,
            game: identity(row)?,
            latest: Record { version: version(row, 8)?, data },
        });
    }
    let more = listed.len() < rows.len();
    Ok((listed, more))
}

/// A reader only ever moves to a stored row: after a crash, the database may give out again any
/// transaction id that stored nothing.
pub(super) async fn feed(connections: &Connections, query: &FeedQuery) -> Result<FeedPage> {
    let Position(xid, nth) = query.after;
    let parameters: Parameters<'_> = &[&xid, &(nth as i32), &query.groups, &query.rows(), &(query.bytes as i64)];
    let rows = connections.query(include_str!("queries/feed.sql"), parameters).await?;
    let first = rows.first().ok_or_else(no_meta)?;
    let dropped = Position(first.try_get(11)?, first.try_get(12)?);
    let mut page = FeedPage { entries: Vec::new(), reached: query.after, more: false, dropped };
    for row in &rows {
        let Some(xid) = row.try_get(7)? else { break };
        page.reached = Position(xid, row.try_get(8)?);
        if let Some(data) = row.try_get::<_, Option<Vec<u8>>>(10)? {
            page.entries.push((page.reached, Arc::new(identity(row)?), Record { version: version(row, 9)?, data }));
        }
        page.more = row.try_get(13)?;
    }
    Ok(page)
}

/// Waiting for the transactions under way spares a reader that begins now what came just before.
pub(super) async fn feed_end(connections: &Connections, patience: Duration) -> Result<FeedEnd> {
    let began = Instant::now();
    let mut awaited = None;
    loop {
        let rows = connections.query(include_str!("queries/feed_end.sql"), &[]).await?;
        let row = rows.first().ok_or_else(no_meta)?;
        let oldest_open: i64 = row.try_get(0)?;
        let next: i64 = row.try_get(1)?;
        if oldest_open >= *awaited.get_or_insert(next) || began.elapsed() >= patience {
            let last = Position(row.try_get(2)?, row.try_get(3)?);
            let dropped = Position(row.try_get(4)?, row.try_get(5)?);
            return Ok(FeedEnd { last: last.max(dropped), ceiling: Position(next, 0), dropped });
        }
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}

pub(super) async fn changes(connections: &Connections, before: Option<ChangeMark>) -> Result<Changes> {
    let next = before.as_ref().map_or(i64::MAX, |mark| mark.next);
    let open = before.as_ref().map_or(&[][..], |mark| &mark.open);
    let rows = connections.query(include_str!("queries/changes.sql"), &[&next, &open, &MAX_CHANGES]).await?;
    let row = rows.first().ok_or_else(no_meta)?;
    let mark = ChangeMark { connection: row.try_get(0)?, next: row.try_get(1)?, open: row.try_get(2)? };
    let is_whole = row.try_get::<_, i64>(3)? < MAX_CHANGES;
    if !is_whole || before.is_none_or(|before| before.connection != mark.connection) {
        return Ok(Changes { games: None, mark });
    }
    let uids: Vec<&[u8]> = row.try_get(4)?;
    let versions: Vec<i32> = row.try_get(5)?;
    let games = uids.into_iter().zip(versions).map(|(bytes, version)| Ok((uid(bytes)?, version.unsigned_abs())));
    Ok(Changes { games: Some(games.collect::<Result<_>>()?), mark })
}

fn no_meta() -> StoreError {
    StoreError("the table snakepit.meta is empty".into())
}
