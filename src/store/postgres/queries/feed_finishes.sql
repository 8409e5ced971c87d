-- The next finishes, for `feed.sql`, and then the log's last row, which tells how far the page reaches.
next_rows AS (
    SELECT DISTINCT ON (xid, nth) * FROM (
        (
            SELECT l.*, true AS is_wanted FROM snakepit.finishes f, LATERAL (
                SELECT * FROM snakepit.log WHERE xid = f.xid AND nth = f.nth LIMIT 1
            ) l
            WHERE (f.xid, f.nth) > ($1::bigint, $2::int) AND f.xid < (SELECT xid FROM horizon)
            ORDER BY f.xid, f.nth LIMIT $4
        ) UNION ALL (
            SELECT *, false FROM snakepit.log
            WHERE (xid, nth) > ($1::bigint, $2::int) AND xid < (SELECT xid FROM horizon)
            ORDER BY xid DESC, nth DESC LIMIT 1
        )
    ) wanted
    ORDER BY xid, nth, is_wanted DESC LIMIT $4
)
