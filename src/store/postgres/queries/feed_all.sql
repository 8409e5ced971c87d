-- The next rows of the log, for `feed.sql`.
next_rows AS (
    SELECT *, true AS is_wanted FROM snakepit.log
    WHERE (xid, nth) > ($1::bigint, $2::int) AND xid < (SELECT xid FROM horizon)
    ORDER BY xid, nth LIMIT $4
)
