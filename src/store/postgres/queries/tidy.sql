-- One piece of upkeep. It returns how many rows it dealt with.
-- Nodes pass by the games that another has locked, and leave a store alone that a later release has migrated.
WITH ours AS MATERIALIZED (
    SELECT FROM snakepit.meta WHERE schema_version = $3
), abandoned AS (
    -- An import that never ended has no `deleted` event, so its version is put past its records.
    UPDATE snakepit.games SET state = 'deleted', version = version + 1
    WHERE uid = ANY (ARRAY(
        SELECT uid FROM snakepit.games
        WHERE state = 'staged' AND state_since < now() - make_interval(secs => $1) AND EXISTS (TABLE ours)
        FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING 1
), deleted AS MATERIALIZED (
    SELECT uid, version, (SELECT min(version) FROM snakepit.log WHERE uid = g.uid) AS oldest
    FROM snakepit.games g WHERE state = 'deleted' AND EXISTS (TABLE ours)
    ORDER BY state_since LIMIT 64 FOR NO KEY UPDATE SKIP LOCKED
), sweeping AS (
    DELETE FROM snakepit.log l USING deleted d WHERE l.uid = d.uid AND l.version < least(d.version, d.oldest + 512)
    RETURNING xid, nth
), passed AS (
    -- The log ends earlier once an import that never ended is swept from its end, but a cursor may stand there.
    UPDATE snakepit.eras SET last_xid = greatest(last_xid, xid) FROM (SELECT max(xid) AS xid FROM sweeping) latest
    WHERE ended IS NULL AND xid = (SELECT max(xid) FROM snakepit.log)
), uncached AS (
    DELETE FROM snakepit.checkpoints c USING deleted d WHERE c.uid = d.uid
), swept AS (
    UPDATE snakepit.games g SET state = 'swept' FROM deleted d
    WHERE g.uid = d.uid AND d.version <= coalesce(d.oldest + 512, d.version)
), expired AS (
    DELETE FROM snakepit.games WHERE uid = ANY (ARRAY(
        SELECT uid FROM snakepit.games
        WHERE state = 'swept' AND state_since < now() - make_interval(secs => $2) AND EXISTS (TABLE ours)
        LIMIT 1024 FOR UPDATE SKIP LOCKED
    ))
    RETURNING uid, queue
), dropped AS (
    DELETE FROM snakepit.log WHERE uid = ANY (ARRAY(SELECT uid FROM expired)) RETURNING xid, nth
), unfinished AS (
    DELETE FROM snakepit.finishes f USING (TABLE sweeping UNION ALL TABLE dropped) l WHERE (f.xid, f.nth) = (l.xid, l.nth)
), unlabelled AS (
    DELETE FROM snakepit.metadata WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), forgotten AS (
    DELETE FROM snakepit.former_players WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), written_off AS (
    DELETE FROM snakepit.losses WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), queues_ended AS (
    DELETE FROM snakepit.queues q USING expired e WHERE q.queue = e.queue AND q.uid = e.uid
), saved_late AS (
    -- A checkpoint may have been on its way while its game was swept.
    DELETE FROM snakepit.checkpoints WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), noted AS (
    UPDATE snakepit.meta SET dropped_xid = xid, dropped_nth = nth
    FROM (SELECT xid, nth FROM dropped ORDER BY xid DESC, nth DESC LIMIT 1) latest
    WHERE (xid, nth) > (dropped_xid, dropped_nth)
)
SELECT (SELECT count(*) FROM abandoned) + (SELECT count(*) FROM deleted) + (SELECT count(*) FROM expired)
