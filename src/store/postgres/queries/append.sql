-- A round of plain moves. It is the part of `commit.sql` that they need, since the rest costs even when it is idle.
WITH transaction AS MATERIALIZED (
    SELECT pg_current_xact_id()::text::bigint + xid_offset AS xid,
           pg_snapshot_xmin(pg_current_snapshot())::text::bigint + xid_offset AS oldest_open
    FROM snakepit.meta
), locked AS MATERIALIZED (
    SELECT w.*, ours.ctid AS place
    FROM unnest($uid::bytea[], $first::int[], $last::int[], $kind_and_phase::int[], $players::text[],
                $deadline::bigint[], $claim_at::bigint[], $finished::bigint[])
        AS w (uid, first, last, kind_and_phase, players, deadline, claim_at, finished),
    LATERAL (
        -- Compared as it is, the state would lead the planner to scan the index of live games.
        SELECT ctid FROM snakepit.games g WHERE g.uid = w.uid AND g.version = w.first - 1 AND g.state || '' = 'live'
        FOR NO KEY UPDATE SKIP LOCKED
    ) ours
), accepted AS (
    UPDATE snakepit.games g
    SET version = w.last, kind_and_phase = w.kind_and_phase, deadline = w.deadline, claim_at = w.claim_at,
        finished = w.finished, oldest_open = (SELECT oldest_open FROM transaction),
        players = CASE WHEN g.players = w.players THEN g.players ELSE w.players END
    FROM locked w
    WHERE g.ctid = w.place
    RETURNING g.uid, g.game_group, w.last - w.first + 1 AS records
), grouped AS (
    INSERT INTO snakepit.group_commits SELECT game_group, (SELECT xid FROM transaction), sum(records) FROM accepted GROUP BY 1
), logged AS (
    INSERT INTO snakepit.log (xid, nth, version, uid, record)
    SELECT (SELECT xid FROM transaction), nth, version, uid, data
    FROM unnest($record_uid::bytea[], $record_version::int[], $record_data::bytea[]) WITH ORDINALITY AS r (uid, version, data, nth)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
)
SELECT uid, (SELECT xid FROM transaction) FROM accepted
