-- One round's writes. It goes on from a `WITH` that has `claims`. `results.sql` follows it,
-- and `accepted` has the games whose write went through.
-- It is one statement, so a node that freezes holds no lock. It passes by a write whose rows are locked, so that only
-- that game waits.
results AS MATERIALIZED (
    SELECT * FROM unnest($21::bytea[], $22::text[], $23::text[], $24::int[], $25::bool[], $26::int[], $27::bigint[],
                         $28::text[], $29::bool[])
        AS r (uid, player, game_group, kind, won, score, finished, name, contested)
), held_up AS MATERIALIZED (
    SELECT uid FROM (
        SELECT uid, game_group, kind, player FROM results
        UNION ALL
        SELECT uid, game_group, kind, player FROM snakepit.results WHERE uid = ANY ($35::bytea[])
    ) r
    WHERE (SELECT true FROM snakepit.standings s
           WHERE (s.game_group, s.kind, s.days, s.first_day, s.player) = (r.game_group, r.kind, 100000, 0, r.player))
      AND (SELECT true FROM snakepit.standings s
           WHERE (s.game_group, s.kind, s.days, s.first_day, s.player) = (r.game_group, r.kind, 100000, 0, r.player)
           FOR NO KEY UPDATE SKIP LOCKED) IS NULL
), writes AS MATERIALIZED (
    SELECT *, CASE WHEN first = 0 THEN nextval('snakepit.arrivals') END AS arrival
    FROM unnest($1::bytea[], $2::int[], $3::int[], $4::text[], $5::text[], $6::int[], $7::int[], $8::text[],
                $9::bigint[], $10::bigint[], $11::bigint[], $12::text[], $13::text[], $14::bool[], $15::text[], $16::bigint[],
                $30::int[], $31::bytea[], $32::bytea[], $33::bigint[], $36::text[], $39::text[], $40::text[], $41::text[])
        AS w (uid, first, last, old_state, state, feed_from, shelf, players,
              deadline, claim_at, finished, id, game_group, ranked, snake_player, created, kind,
              queue, metadata, token, seats, former_players, erasing, alias)
    WHERE uid NOT IN (SELECT uid FROM held_up)
      AND (token IS NULL OR (queue, token) IN (TABLE claims))
      -- The unique index would tell too, but only once a writer that holds the other game has ended.
      AND ((old_state, state) <> ('staged', 'live')
           OR (SELECT true FROM snakepit.games g WHERE g.id = w.id AND g.state = 'live') IS NULL)
), locked AS MATERIALIZED (
    SELECT w.* FROM writes w, LATERAL (
        SELECT FROM snakepit.games g WHERE g.uid = w.uid AND g.version = w.first - 1 AND g.state = w.old_state
        FOR NO KEY UPDATE SKIP LOCKED
    ) ours
    WHERE w.first > 0
), updated AS (
    UPDATE snakepit.games g
    SET version = w.last, state = w.state, feed_from = coalesce(w.feed_from, g.feed_from),
        state_since = CASE WHEN w.state = 'live' THEN g.state_since ELSE now() END,
        shelf = w.shelf, deadline = w.deadline, claim_at = w.claim_at, finished = w.finished,
        erased = CASE WHEN w.alias IS NULL THEN g.erased ELSE w.last END,
        erasing = coalesce(w.erasing, g.erasing), alias = coalesce(w.alias, g.alias),
        snake_player = CASE WHEN w.alias IS NULL THEN g.snake_player ELSE w.snake_player END,
        -- A long list is kept apart from the row, and would be written there again even if it is the same.
        players = CASE WHEN g.players = w.players THEN g.players ELSE w.players END
    FROM locked w
    WHERE g.uid = w.uid AND g.version = w.first - 1
    RETURNING g.uid
), created AS (
    INSERT INTO snakepit.games (uid, arrival, id, game_group, ranked, snake_player, created, kind, state, feed_from, version,
                                shelf, players, deadline, claim_at, finished, queue)
    SELECT uid, arrival, id, game_group, ranked, snake_player, created, kind, state, feed_from, last,
           shelf, players, deadline, claim_at, finished, queue
    FROM writes WHERE first = 0 ORDER BY id
    ON CONFLICT DO NOTHING
    RETURNING uid
), accepted AS (
    SELECT uid FROM updated UNION ALL SELECT uid FROM created
), transaction AS MATERIALIZED (
    -- Under another schema version there is none, and the null fails the whole statement.
    SELECT pg_current_xact_id()::text::bigint + xid_offset AS xid FROM snakepit.meta WHERE schema_version = $20
), logged AS (
    INSERT INTO snakepit.log (xid, nth, version, uid, record)
    SELECT (SELECT xid FROM transaction), nth, version, uid, data
    FROM unnest($17::bytea[], $18::int[], $19::bytea[]) WITH ORDINALITY AS r (uid, version, data, nth)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
), finishes AS (
    INSERT INTO snakepit.finishes
    SELECT (SELECT xid FROM transaction), nth FROM unnest($37::bytea[], $38::int[]) AS f (uid, nth)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
), labelled AS (
    INSERT INTO snakepit.metadata
    SELECT uid, metadata FROM writes WHERE metadata IS NOT NULL AND (uid IN (SELECT uid FROM created)) IS TRUE
), reseated AS MATERIALIZED (
    SELECT uid, queue, string_to_array(seats, E'\n') AS players
    FROM writes WHERE seats IS NOT NULL AND (uid IN (SELECT uid FROM accepted)) IS TRUE
), unseated AS (
    DELETE FROM snakepit.seats s USING reseated r WHERE s.uid = r.uid AND s.player <> ALL (r.players)
), seated AS (
    INSERT INTO snakepit.seats SELECT uid, unnest(players), queue FROM reseated ON CONFLICT DO NOTHING
), departed AS (
    INSERT INTO snakepit.former_players
    SELECT uid, unnest(string_to_array(former_players, E'\n'))
    FROM writes WHERE former_players IS NOT NULL AND (uid IN (SELECT uid FROM accepted)) IS TRUE
    ON CONFLICT DO NOTHING
), voided AS (
    -- A trigger lowers the standings.
    DELETE FROM snakepit.results WHERE uid = ANY ($35::bytea[]) AND (uid IN (SELECT uid FROM accepted)) IS TRUE
), new_results AS (
    SELECT * FROM results WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
),
