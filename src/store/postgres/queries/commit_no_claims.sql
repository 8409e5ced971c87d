-- For any other round. It names `$34` only to give that parameter its type.
WITH claims AS (
    SELECT NULL::bytea AS queue, NULL::bigint AS token WHERE $34::bytea[] IS NULL
),
