-- One piece of upkeep. It returns how many rows it dealt with.
-- Nodes pass by the games that another has locked.
WITH abandoned AS (
    -- An import that never ended has no `deleted` event, so its version is put past its records.
    UPDATE snakepit.games SET state = 'deleted', version = version + 1
    WHERE uid = ANY (ARRAY(
        SELECT uid FROM snakepit.games
        WHERE state = 'staged' AND state_since < now() - make_interval(secs => $1)
        FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING 1
), deleted AS MATERIALIZED (
    SELECT uid, version, game_group, (SELECT min(version) FROM snakepit.log WHERE uid = g.uid) AS oldest
    FROM snakepit.games g WHERE state = 'deleted'
    ORDER BY state_since LIMIT 64 FOR NO KEY UPDATE SKIP LOCKED
), sweeping AS (
    DELETE FROM snakepit.log l USING deleted d WHERE l.uid = d.uid AND l.version < least(d.version, d.oldest + 512)
    RETURNING xid, nth, game_group
), uncached AS (
    DELETE FROM snakepit.checkpoints c USING deleted d WHERE c.uid = d.uid
), unsought AS (
    DELETE FROM snakepit.searches s USING deleted d WHERE s.uid = d.uid
), swept AS (
    UPDATE snakepit.games g SET state = 'swept' FROM deleted d
    WHERE g.uid = d.uid AND d.version <= coalesce(d.oldest + 512, d.version)
), expired AS (
    DELETE FROM snakepit.games WHERE uid = ANY (ARRAY(
        SELECT uid FROM snakepit.games
        WHERE state = 'swept' AND state_since < now() - make_interval(secs => $2)
        LIMIT 1024 FOR UPDATE SKIP LOCKED
    ))
    RETURNING uid, queue, game_group
), dropped AS (
    DELETE FROM snakepit.log l USING expired e WHERE l.uid = e.uid RETURNING xid, nth, game_group
), unfinished AS (
    DELETE FROM snakepit.finishes f USING (TABLE sweeping UNION ALL TABLE dropped) l WHERE (f.xid, f.nth) = (l.xid, l.nth)
), lessened AS MATERIALIZED (
    -- A count that another node holds stays too high, which only costs its readers a look.
    SELECT place, records - gone AS records
    FROM (SELECT game_group, xid, count(*) AS gone FROM (TABLE sweeping UNION ALL TABLE dropped) l GROUP BY 1, 2) l, LATERAL (
        SELECT ctid AS place, records FROM snakepit.group_commits c WHERE c.game_group = l.game_group AND c.xid = l.xid
        FOR UPDATE SKIP LOCKED
    ) ours
), recounted AS (
    UPDATE snakepit.group_commits c SET records = l.records FROM lessened l WHERE c.ctid = l.place AND l.records > 0
), ungrouped AS (
    DELETE FROM snakepit.group_commits WHERE ctid = ANY (ARRAY(SELECT place FROM lessened WHERE records <= 0))
), unlabelled AS (
    DELETE FROM snakepit.metadata WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), outlived AS (
    DELETE FROM snakepit.erasures WHERE player = ANY (ARRAY(
        SELECT player FROM snakepit.erasures WHERE time < $3 LIMIT 1024 FOR UPDATE SKIP LOCKED
    ))
), forgotten AS (
    DELETE FROM snakepit.former_players WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), queues_ended AS (
    DELETE FROM snakepit.queues q USING expired e WHERE q.queue = e.queue AND q.uid = e.uid
), saved_late AS (
    -- A checkpoint may have been on its way while its game was swept.
    DELETE FROM snakepit.checkpoints WHERE uid = ANY (ARRAY(SELECT uid FROM expired))
), marks AS MATERIALIZED (
    -- The log ends earlier once an import that never ended is swept from its end, but a cursor may stand there.
    SELECT xid, nth, (SELECT max(xid) FROM sweeping) = (SELECT max(xid) FROM snakepit.log) AS ends_earlier
    FROM (SELECT) one LEFT JOIN (SELECT xid, nth FROM dropped ORDER BY xid DESC, nth DESC LIMIT 1) latest ON true
), noted AS (
    UPDATE snakepit.meta
    SET dropped_xid = greatest(dropped_xid, xid),
        dropped_nth = CASE WHEN (xid, nth) > (dropped_xid, dropped_nth) THEN nth ELSE dropped_nth END,
        swept_xid = greatest(swept_xid, (SELECT max(xid) FROM sweeping))
    FROM marks WHERE xid IS NOT NULL OR ends_earlier
)
SELECT (SELECT count(*) FROM abandoned) + (SELECT count(*) FROM deleted) + (SELECT count(*) FROM expired)
