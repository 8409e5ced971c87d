-- The newest games of each shelf, merged. Past the byte limit a game comes without its record.
SELECT id, uid, game_group, ranked, snake_player, created, kind, arrival, version,
       CASE WHEN before < $5::bigint THEN coalesce(record, '') END
FROM (
    SELECT g.*, l.record, coalesce(sum(snakepit.weight(l.record)) OVER newer, 0) AS before
    FROM (
        SELECT arrival FROM unnest($2::int[]) AS shelves (wanted), LATERAL (
            SELECT arrival FROM snakepit.listing WHERE scope = $1 AND shelf = wanted AND arrival < $3
            ORDER BY arrival DESC LIMIT $4
        ) shelf
        ORDER BY arrival DESC LIMIT $4
    ) newest
    JOIN snakepit.games g USING (arrival)
    LEFT JOIN snakepit.log l ON l.uid = g.uid AND l.version = g.version
    WINDOW newer AS (ORDER BY g.arrival DESC ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING)
) page
ORDER BY arrival DESC
