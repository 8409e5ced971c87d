-- The oldest open transaction, the next one, the last row below the oldest, and the last that was dropped.
SELECT oldest_open, next, coalesce(xid, 0), coalesce(nth, 0)::bigint, dropped_xid, dropped_nth
FROM (
    SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint + xid_offset AS oldest_open,
           pg_snapshot_xmax(pg_current_snapshot())::text::bigint + xid_offset AS next, dropped_xid, dropped_nth
    FROM snakepit.meta
) now
LEFT JOIN LATERAL (SELECT xid, nth FROM snakepit.log WHERE xid < oldest_open ORDER BY xid DESC, nth DESC LIMIT 1) last ON true
