-- One round's writes. It goes on from a `WITH` that has `claims` and `results`. `results.sql` follows it,
-- and `accepted` has the games whose write went through.
-- It passes by a write whose rows are locked, so that only that game waits.
transaction AS MATERIALIZED (
    SELECT pg_current_xact_id()::text::bigint + xid_offset AS xid,
           pg_snapshot_xmin(pg_current_snapshot())::text::bigint + xid_offset AS oldest_open
    FROM snakepit.meta
), held_up AS MATERIALIZED (
    SELECT uid FROM (
        SELECT uid, game_group, kind, player FROM results
        UNION ALL
        SELECT uid, game_group, kind, player FROM snakepit.results WHERE uid = ANY ($voided::bytea[])
    ) r
    WHERE (SELECT true FROM snakepit.standings s
           WHERE (s.game_group, s.kind, s.days, s.first_day, s.player) = (r.game_group, r.kind, 100000, 0, r.player))
      AND (SELECT true FROM snakepit.standings s
           WHERE (s.game_group, s.kind, s.days, s.first_day, s.player) = (r.game_group, r.kind, 100000, 0, r.player)
           FOR NO KEY UPDATE SKIP LOCKED) IS NULL
    UNION ALL
    SELECT uid FROM unnest($joiner_uid::bytea[], $joiner_hash::bytea[], $joiner_stamp::bigint[]) AS j (uid, hash, stamp)
    WHERE NOT snakepit.may_seat(hash, stamp)
), writes AS MATERIALIZED (
    SELECT *, CASE WHEN first = 0 THEN nextval('snakepit.arrivals') END AS arrival
    FROM unnest($uid::bytea[], $first::int[], $last::int[], $old_state::text[], $state::text[], $feed_from::int[],
                $kind_and_phase::int[], $players::text[], $deadline::bigint[], $claim_at::bigint[], $finished::bigint[],
                $id::text[], $game_group::text[], $ranked::bool[], $created::bigint[], $kind::int[], $queue::bytea[],
                $metadata::bytea[], $token::bigint[], $seats::text[], $former_players::text[], $erasing::text[], $alias::text[])
        AS w (uid, first, last, old_state, state, feed_from,
              kind_and_phase, players, deadline, claim_at, finished,
              id, game_group, ranked, created, kind, queue,
              metadata, token, seats, former_players, erasing, alias)
    WHERE uid NOT IN (SELECT uid FROM held_up)
      AND (token IS NULL OR (queue, token) IN (TABLE claims))
      -- The unique index would tell too, but only once a writer that holds the other game has ended.
      AND ((old_state, state) <> ('staged', 'live')
           OR (SELECT true FROM snakepit.games g WHERE g.id = w.id AND g.state = 'live') IS NULL)
), locked AS MATERIALIZED (
    SELECT w.*, ours.ctid AS place FROM writes w, LATERAL (
        SELECT ctid FROM snakepit.games g WHERE g.uid = w.uid AND g.version = w.first - 1 AND g.state = w.old_state
        FOR NO KEY UPDATE SKIP LOCKED
    ) ours
    WHERE w.first > 0
), updated AS (
    UPDATE snakepit.games g
    SET version = w.last, state = w.state, feed_from = coalesce(w.feed_from, g.feed_from),
        state_since = CASE WHEN w.state = 'live' THEN g.state_since ELSE now() END,
        kind_and_phase = w.kind_and_phase, deadline = w.deadline, claim_at = w.claim_at, finished = w.finished,
        erased = CASE WHEN w.alias IS NULL THEN g.erased ELSE w.last END,
        erasing = coalesce(w.erasing, g.erasing), alias = coalesce(w.alias, g.alias),
        oldest_open = (SELECT oldest_open FROM transaction),
        -- A long list is kept apart from the row, and would be written there again even if it is the same.
        players = CASE WHEN g.players = w.players THEN g.players ELSE w.players END
    FROM locked w
    WHERE g.ctid = w.place
    RETURNING g.uid
), created AS (
    INSERT INTO snakepit.games (uid, arrival, id, game_group, ranked, created, kind, state, feed_from, version,
                                kind_and_phase, players, deadline, claim_at, finished, queue, oldest_open)
    SELECT uid, arrival, id, game_group, ranked, created, kind, state, feed_from, last,
           kind_and_phase, players, deadline, claim_at, finished, queue, (SELECT oldest_open FROM transaction)
    FROM writes WHERE first = 0 ORDER BY id
    ON CONFLICT DO NOTHING
    RETURNING uid
), accepted AS (
    SELECT uid FROM updated UNION ALL SELECT uid FROM created
), logged AS (
    INSERT INTO snakepit.log (xid, nth, version, uid, record)
    SELECT (SELECT xid FROM transaction), nth, version, uid, data
    FROM unnest($record_uid::bytea[], $record_version::int[], $record_data::bytea[]) WITH ORDINALITY AS r (uid, version, data, nth)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
), grouped AS (
    INSERT INTO snakepit.group_commits
    SELECT game_group, (SELECT xid FROM transaction), sum(last - first + 1) FROM writes
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE GROUP BY 1
), finishes AS (
    INSERT INTO snakepit.finishes
    SELECT (SELECT xid FROM transaction), nth
    FROM unnest($record_uid::bytea[], $record_is_finish::bool[]) WITH ORDINALITY AS r (uid, is_finish, nth)
    WHERE is_finish AND (uid IN (SELECT uid FROM accepted)) IS TRUE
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
), noted AS (
    INSERT INTO snakepit.searches
    SELECT DISTINCT ON (key) * FROM unnest($search_key::bytea[], $search_uid::bytea[], $search_player::text[]) AS s (key, uid, player)
    WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
    ON CONFLICT (key) DO UPDATE SET uid = excluded.uid
), departed AS (
    INSERT INTO snakepit.former_players
    SELECT uid, unnest(string_to_array(former_players, E'\n'))
    FROM writes WHERE former_players IS NOT NULL AND (uid IN (SELECT uid FROM accepted)) IS TRUE
    ON CONFLICT DO NOTHING
), voided AS (
    -- A trigger lowers the standings.
    DELETE FROM snakepit.results WHERE uid = ANY ($voided::bytea[]) AND (uid IN (SELECT uid FROM accepted)) IS TRUE
), new_results AS (
    SELECT * FROM results WHERE (uid IN (SELECT uid FROM accepted)) IS TRUE
),
