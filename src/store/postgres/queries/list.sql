-- Goes on from a `WITH` that has `listed`, and merges its kinds and phases. Past the byte limit a game comes without its record.
SELECT id, uid, game_group, ranked, created, kind, queue,
       (SELECT entries FROM snakepit.metadata m WHERE m.uid = page.uid), arrival, version, players,
       CASE WHEN before < $5::bigint THEN coalesce(record, '') END AS data, place
FROM (
    SELECT g.*, highest.finished AS place, l.record, coalesce(sum(snakepit.weight(l.record)) OVER higher, 0) AS before
    FROM (SELECT * FROM listed ORDER BY finished DESC, arrival DESC LIMIT $4) highest
    JOIN snakepit.games g USING (arrival)
    LEFT JOIN snakepit.log l ON l.uid = g.uid AND l.version = g.version
    WINDOW higher AS (ORDER BY highest.finished DESC, g.arrival DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
) page
ORDER BY place DESC, arrival DESC
