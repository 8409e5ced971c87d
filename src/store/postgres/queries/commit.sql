-- One round's writes in one statement. It returns the games whose write went through.
WITH writes AS MATERIALIZED (
    SELECT *, CASE WHEN first = 0 THEN nextval('snakepit.arrivals') END AS arrival
    FROM unnest($1::bytea[], $2::int[], $3::int[], $4::text[], $5::text[], $6::int[], $7::int[], $8::text[],
                $9::bigint[], $10::bigint[], $11::bigint[], $12::text[], $13::text[], $14::bool[], $15::text[], $16::bigint[])
        AS w (uid, first, last, old_state, state, feed_from, shelf, players,
              deadline, claim_at, finished, id, game_group, ranked, snake_player, created)
), locked AS MATERIALIZED (
    -- Every node locks in the same order, so that they wait for each other instead of deadlocking.
    SELECT uid FROM snakepit.games WHERE uid = ANY ($1) ORDER BY uid FOR NO KEY UPDATE
), updated AS (
    UPDATE snakepit.games g
    SET version = w.last, state = w.state, feed_from = coalesce(w.feed_from, g.feed_from),
        state_since = CASE WHEN w.state = 'live' THEN g.state_since ELSE now() END,
        shelf = w.shelf, players = w.players, deadline = w.deadline, claim_at = w.claim_at, finished = w.finished
    FROM writes w
    WHERE g.uid = w.uid AND g.version = w.first - 1 AND g.state = w.old_state AND (SELECT count(*) FROM locked) > 0
    RETURNING g.uid
), created AS (
    INSERT INTO snakepit.games (uid, arrival, id, game_group, ranked, snake_player, created, state, feed_from, version,
                                shelf, players, deadline, claim_at, finished)
    SELECT uid, arrival, id, game_group, ranked, snake_player, created, state, feed_from, last,
           shelf, players, deadline, claim_at, finished
    FROM writes WHERE first = 0 ORDER BY id
    ON CONFLICT DO NOTHING
    RETURNING uid
), accepted AS (
    SELECT uid FROM updated UNION ALL SELECT uid FROM created
), logged AS (
    INSERT INTO snakepit.log (xid, nth, version, uid, data)
    -- Under another schema version the xid is null, which fails the whole statement.
    SELECT (SELECT pg_current_xact_id()::text::bigint + xid_offset FROM snakepit.meta WHERE schema_version = $20),
           nth, version, uid, data
    FROM unnest($17::bytea[], $18::int[], $19::bytea[]) WITH ORDINALITY AS r (uid, version, data, nth)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
)
SELECT uid FROM accepted
