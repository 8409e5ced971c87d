-- For each wanted game: its latest version, whether it is deleted, and a page of its records.
SELECT w.nth, g.version, g.state <> 'live', r.version, r.record, r.xid, g.erasing, g.alias, coalesce(g.erased, 0)
FROM unnest($1::bytea[], $2::int[], $3::int[]) WITH ORDINALITY AS w (uid, first, bytes, nth)
JOIN snakepit.games g ON g.uid = w.uid AND g.state <> 'staged'
LEFT JOIN LATERAL (
    SELECT version, record, xid,
           coalesce(sum(snakepit.weight(record)) OVER (ORDER BY version ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING), 0) AS before
    FROM snakepit.log
    WHERE (g.version >= w.first OR g.state <> 'live')
      AND uid = w.uid AND version >= CASE WHEN g.state = 'live' THEN w.first ELSE g.version END
    ORDER BY version
    LIMIT w.bytes / 128 + 1
) r ON r.before < greatest(w.bytes, 1)
ORDER BY w.nth, r.version
