-- Transactions commit out of order, so the feed is read only below the oldest that is still open.
-- One game's events stay in order: a node sends a write only after it has seen the one before it committed.
-- Of the rows that are not for this reader, only the last is returned, to tell how far the page reaches.
WITH horizon AS MATERIALIZED (
    SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint + xid_offset AS xid, dropped_xid, dropped_nth
    FROM snakepit.meta
)
SELECT id, uid, game_group, ranked, snake_player, created, kind, page.xid AS row_xid, nth::bigint, version, data,
       dropped_xid, dropped_nth, rows_seen = $4 OR NOT is_last AS more
FROM horizon LEFT JOIN (
    SELECT *, coalesce(sum(snakepit.weight(data)) OVER earlier, 0) AS before,
           row_number() OVER earlier AS rows_seen, lead(xid) OVER earlier IS NULL AS is_last
    FROM (
        SELECT g.id, l.uid, g.game_group, g.ranked, g.snake_player, g.created, g.kind, l.xid, l.nth, l.version,
               CASE WHEN l.version >= g.feed_from AND ($3::text[] IS NULL OR g.game_group = ANY ($3)) THEN l.record END AS data
        FROM (
            SELECT * FROM snakepit.log
            WHERE (xid, nth) > ($1::bigint, $2::int) AND xid < (SELECT xid FROM horizon)
            ORDER BY xid, nth LIMIT $4
        ) l
        LEFT JOIN snakepit.games g USING (uid)
    ) shown
    WINDOW earlier AS (ORDER BY xid, nth ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
) page ON before < $5::bigint AND (data IS NOT NULL OR is_last)
ORDER BY page.xid, nth
