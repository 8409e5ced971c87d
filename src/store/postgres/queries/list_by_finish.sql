-- The last games to finish of each kind and phase, for `list.sql`.
WITH listed AS (
    SELECT finished, arrival FROM unnest($2::int[]) AS kinds_and_phases (wanted), LATERAL (
        SELECT finished, arrival FROM snakepit.finish_listing
        WHERE scope = $1 AND kind_and_phase = wanted AND (finished, arrival) < ($6, $3)
        ORDER BY finished DESC, arrival DESC LIMIT $4
    ) latest
)
