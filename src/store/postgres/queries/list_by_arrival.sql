-- The newest games of each shelf, for `list.sql`. It names `$6` only to give that parameter its type.
WITH shelved AS (
    SELECT 0 * $6::bigint AS finished, arrival FROM unnest($2::int[]) AS shelves (wanted), LATERAL (
        SELECT arrival FROM snakepit.listing WHERE scope = $1 AND shelf = wanted AND arrival < $3
        ORDER BY arrival DESC LIMIT $4
    ) shelf
)
