-- The last games to finish of each shelf, for `list.sql`.
WITH shelved AS (
    SELECT finished, arrival FROM unnest($2::int[]) AS shelves (wanted), LATERAL (
        SELECT finished, arrival FROM snakepit.finish_listing
        WHERE scope = $1 AND shelf = wanted AND (finished, arrival) < ($6, $3)
        ORDER BY finished DESC, arrival DESC LIMIT $4
    ) shelf
)
