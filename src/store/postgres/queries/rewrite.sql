-- Replaces records of games whose renaming is still under way. The lock keeps it from ending meanwhile.
WITH ours AS MATERIALIZED (
    SELECT w.* FROM unnest($1::bytea[], $2::int[], $3::bool[]) AS w (uid, erased, is_last), LATERAL (
        SELECT FROM snakepit.games g
        WHERE g.uid = w.uid AND g.erased = w.erased AND g.alias IS NOT NULL AND g.state = 'live'
        FOR NO KEY UPDATE SKIP LOCKED
    ) locked
), replaced AS (
    UPDATE snakepit.log l SET record = r.data
    FROM unnest($4::bytea[], $5::int[], $6::bytea[]) AS r (uid, version, data)
    WHERE l.uid = r.uid AND l.version = r.version AND (r.uid IN (SELECT uid FROM ours)) IS TRUE
), uncached AS (
    -- They may hold a hash of the id. A load makes them again.
    DELETE FROM snakepit.checkpoints WHERE uid = ANY (ARRAY(SELECT uid FROM ours WHERE is_last))
), ended AS (
    UPDATE snakepit.games SET erasing = NULL, alias = NULL WHERE uid = ANY (ARRAY(SELECT uid FROM ours WHERE is_last))
)
SELECT uid FROM ours
