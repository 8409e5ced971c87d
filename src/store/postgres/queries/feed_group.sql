-- The next rows of the commits that have a part in one group, for `feed.sql`, and then the log's last row, which tells
-- how far the page reaches.
next_rows AS (
    SELECT DISTINCT ON (xid, nth) * FROM (
        (
            SELECT l.*, true AS is_wanted FROM (
                SELECT xid FROM snakepit.group_commits
                WHERE game_group = ($3::text[])[1] AND xid >= $1::bigint AND xid < (SELECT xid FROM horizon) ORDER BY xid
            ) c, LATERAL (
                SELECT * FROM snakepit.log WHERE xid = c.xid AND nth > CASE WHEN c.xid = $1 THEN $2::int ELSE 0 END OFFSET 0
            ) l
            ORDER BY c.xid, l.nth LIMIT $4
        ) UNION ALL (
            SELECT *, false FROM snakepit.log
            WHERE (xid, nth) > ($1::bigint, $2::int) AND xid < (SELECT xid FROM horizon)
            ORDER BY xid DESC, nth DESC LIMIT 1
        )
    ) wanted
    ORDER BY xid, nth, is_wanted DESC LIMIT $4
)
