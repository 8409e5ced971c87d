-- For any other round.
WITH claims AS (
    SELECT NULL::bytea AS queue, NULL::bigint AS token WHERE false
),
