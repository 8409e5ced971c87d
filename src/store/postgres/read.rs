//! The queries whose rows need more than a line to read.

use std::sync::Arc;

use super::connections::Connections;
use super::rows::{hash, identity, renaming, uid, version};
use super::session::Parameters;
use crate::proto as pb;
use crate::store::{
    ChangeMark, Changes, FeedEnd, FeedPage, FeedQuery, Filter, Listed, PAGE_BYTES, Page, Place, Position, Queue,
    QueueKey, QueuedGame, Record, Result, SearchKey, Standings, StandingsQuery, StoreError, Wanted,
};

const FEED: &str = concat!(
    include_str!("queries/feed_horizon.sql"),
    include_str!("queries/feed_all.sql"),
    include_str!("queries/feed.sql")
);
const FEED_OF_FINISHES: &str = concat!(
    include_str!("queries/feed_horizon.sql"),
    include_str!("queries/feed_finishes.sql"),
    include_str!("queries/feed.sql")
);
const FEED_OF_GROUP: &str = concat!(
    include_str!("queries/feed_horizon.sql"),
    include_str!("queries/feed_group.sql"),
    include_str!("queries/feed.sql")
);
const LIST: &str = concat!(include_str!("queries/list_by_arrival.sql"), include_str!("queries/list.sql"));
const LIST_BY_FINISH: &str = concat!(include_str!("queries/list_by_finish.sql"), include_str!("queries/list.sql"));
/// Past this many new rows, it is cheaper to look at every watched game.
const MAX_CHANGES: i64 = 100_000;

pub(super) async fn queue(
    connections: &Connections,
    key: QueueKey,
    players: &[String],
    searches: &[SearchKey],
) -> Result<Queue> {
    let searches = Vec::from_iter(searches.iter().map(|key| &key[..]));
    let mut queue = Queue::default();
    for row in connections.query(include_str!("queries/queue.sql"), &[&&key[..], &players, &searches]).await? {
        let uid = uid(row.try_get("uid")?)?;
        let game = row.try_get::<_, Option<&str>>("id")?.map(|id| QueuedGame { id: id.into(), uid });
        if row.try_get("is_latest")? {
            queue.latest_uid = Some(uid);
            queue.latest = game;
        } else if let Some(search) = row.try_get("search")? {
            queue.searches.extend(Some(hash(search)?).zip(game));
        } else {
            queue.seats.extend(game);
        }
    }
    Ok(queue)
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
        connections.lineage.note_read(row.try_get::<_, Option<i64>>(5)?.unwrap_or(0));
        let page = match &mut pages[index] {
            Some(page) => page,
            new => new.insert(Page {
                records: Vec::new(),
                latest,
                deleted,
                erased: version(&row, 8)?,
                renaming: renaming(&row)?,
            }),
        };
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
    below: Place,
    limit: usize,
) -> Result<(Vec<Listed>, bool)> {
    let one_more = limit as i64 + 1;
    let parameters: Parameters<'_> = &[
        &filter.scope(),
        &filter.kinds_and_phases(),
        &below.arrival,
        &one_more,
        &(PAGE_BYTES as i64),
        &below.finished,
    ];
    let rows = connections.query(if filter.by_finish_time { LIST_BY_FINISH } else { LIST }, parameters).await?;
    let mut listed = Vec::new();
    for row in rows.iter().take(limit) {
        let Some(data) = row.try_get("data")? else { break };
        listed.push(Listed {
            place: Place { finished: row.try_get("place")?, arrival: row.try_get("arrival")? },
            players: row.try_get::<_, &str>("players")?.into(),
            game: identity(row)?,
            latest: Record { version: version(row, "version")?, data },
        });
    }
    let more = listed.len() < rows.len();
    Ok((listed, more))
}

pub(super) async fn standings(connections: &Connections, query: &StandingsQuery) -> Result<Standings> {
    let StandingsQuery { group, kind, period, sort_score, player, up_to, below } = query;
    let negated_score = sort_score.map(i32::saturating_neg);
    let limits = [*up_to as i64, *below as i64];
    let parameters: Parameters<'_> =
        &[group, &(*kind as i32), &period.days, &period.first_day, &negated_score, player, &limits[0], &limits[1]];
    let mut standings = Standings::default();
    for row in connections.query(include_str!("queries/standings.sql"), parameters).await? {
        standings.rows.push(pb::Standing {
            rank: 0,
            player_id: row.try_get(0)?,
            game_count: row.try_get(1)?,
            contested_count: row.try_get(2)?,
            win_count: row.try_get(3)?,
            best_score: row.try_get(4)?,
            name: row.try_get(5)?,
        });
        standings.ahead = row.try_get(6)?;
        standings.tied = row.try_get(7)?;
    }
    Ok(standings)
}

/// A reader only ever moves to a stored row: after a crash, the database may give out again any
/// transaction id that stored nothing.
pub(super) async fn feed(connections: &Connections, query: &FeedQuery) -> Result<FeedPage> {
    let Position(xid, nth) = query.after;
    let parameters: Parameters<'_> = &[&xid, &(nth as i32), &query.groups, &query.rows(), &(query.bytes as i64)];
    let statement = match query.groups.as_deref() {
        _ if query.results_only => FEED_OF_FINISHES,
        Some([_]) => FEED_OF_GROUP,
        _ => FEED,
    };
    let rows = connections.query(statement, parameters).await?;
    let first = rows.first().ok_or_else(no_meta)?;
    let dropped = Position(first.try_get("dropped_xid")?, first.try_get("dropped_nth")?);
    let mut page = FeedPage::empty(query.after, dropped);
    for row in &rows {
        let Some(xid) = row.try_get("row_xid")? else { break };
        connections.lineage.note_read(xid);
        page.reached = Position(xid, row.try_get("row_nth")?);
        if let Some(data) = row.try_get::<_, Option<Vec<u8>>>("data")? {
            let game = identity(row)?;
            page.renamings.extend(renaming(row)?.map(|renaming| (game.uid, renaming)));
            page.entries.push((page.reached, Arc::new(game), Record { version: version(row, "version")?, data }));
        }
        page.more = row.try_get("more")?;
    }
    Ok(page)
}

pub(super) async fn feed_end(connections: &Connections) -> Result<FeedEnd> {
    let rows = connections.query(include_str!("queries/feed_end.sql"), &[]).await?;
    let row = rows.first().ok_or_else(no_meta)?;
    let dropped = Position(row.try_get(4)?, row.try_get(5)?);
    let last = Position(row.try_get(2)?, row.try_get(3)?).max(dropped);
    connections.lineage.note_read(last.0);
    Ok(FeedEnd { last, under_way: row.try_get("oldest_open")?..row.try_get("next")?, dropped })
}

pub(super) async fn changes(connections: &Connections, before: Option<ChangeMark>) -> Result<Changes> {
    let next = before.as_ref().map_or(i64::MAX, |mark| mark.next);
    let open = before.as_ref().map_or(&[][..], |mark| &mark.open);
    let rows = connections.query(include_str!("queries/changes.sql"), &[&next, &open, &MAX_CHANGES]).await?;
    let row = rows.first().ok_or_else(no_meta)?;
    let mark = ChangeMark {
        connections: connections.lineage.connections_made(),
        next: row.try_get(0)?,
        open: row.try_get(1)?,
    };
    let is_whole = row.try_get::<_, i64>(2)? < MAX_CHANGES;
    if !is_whole || before.is_none_or(|before| before.connections != mark.connections) {
        return Ok(Changes { games: None, mark });
    }
    let uids: Vec<&[u8]> = row.try_get(3)?;
    let versions: Vec<i32> = row.try_get(4)?;
    let games = uids.into_iter().zip(versions).map(|(bytes, version)| Ok((uid(bytes)?, version.unsigned_abs())));
    Ok(Changes { games: Some(games.collect::<Result<_>>()?), mark })
}

fn no_meta() -> StoreError {
    StoreError("the table snakepit.meta is empty".into())
}
