-- The newest games of each kind and phase, for `list.sql`. It names `$6` only to give that parameter its type.
WITH listed AS (
    SELECT 0 * $6::bigint AS finished, arrival FROM unnest($2::int[]) AS kinds_and_phases (wanted), LATERAL (
        SELECT arrival FROM snakepit.listing WHERE scope = $1 AND kind_and_phase = wanted AND arrival < $3
        ORDER BY arrival DESC LIMIT $4
    ) newest
)
