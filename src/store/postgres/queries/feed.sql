-- A page of the feed. It goes on from a `WITH` that has `horizon` and `next_rows`.
-- Of the rows that are not for this reader, only the last is returned, to tell how far the page reaches.
SELECT id, uid, game_group, ranked, created, kind, queue, metadata,
       page.xid AS row_xid, nth::bigint AS row_nth, version, data, dropped_xid, dropped_nth, rows_seen = $4 OR NOT is_last AS more,
       erasing, alias, coalesce(erased, 0)
FROM horizon LEFT JOIN (
    SELECT *, coalesce(sum(snakepit.weight(data) + coalesce(octet_length(metadata), 0)) OVER earlier, 0) AS before,
           row_number() OVER earlier AS rows_seen, lead(xid) OVER earlier IS NULL AS is_last
    FROM (
        SELECT g.id, l.uid, g.game_group, g.ranked, g.created, g.kind, g.queue, l.xid, l.nth, l.version,
               g.erasing, g.alias, g.erased,
               CASE WHEN is_shown THEN l.record END AS data,
               CASE WHEN is_shown THEN (SELECT entries FROM snakepit.metadata m WHERE m.uid = l.uid) END AS metadata
        FROM next_rows l LEFT JOIN snakepit.games g USING (uid), LATERAL (
            SELECT l.is_wanted AND l.version >= g.feed_from AND ($3::text[] IS NULL OR g.game_group = ANY ($3)) AS is_shown
        ) filter
        -- Without this, the metadata would be looked up once for each use.
        OFFSET 0
    ) shown
    WINDOW earlier AS (ORDER BY xid, nth ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
) page ON before < $5::bigint AND (data IS NOT NULL OR is_last)
ORDER BY page.xid, nth
