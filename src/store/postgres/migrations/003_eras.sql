-- Format 3. No record is rewritten. `migrate.rs` then indexes what format 1 did not, by `backfill`.

-- A game has a `kind`, and a snake's player is in `players` like any other.
INSERT INTO snakepit.former_players
SELECT uid, snake_player FROM snakepit.games
WHERE state <> 'live' AND snake_player IS NOT NULL AND arrival <= (SELECT old_games FROM snakepit.meta)
ON CONFLICT DO NOTHING;
DELETE FROM snakepit.former_players f WHERE NOT EXISTS (SELECT FROM snakepit.games WHERE uid = f.uid);
-- This writes the table anew in one pass, where an update would leave it twice as large.
ALTER TABLE snakepit.games
    ALTER kind TYPE integer USING coalesce(kind, CASE WHEN snake_player IS NULL THEN 1 ELSE 2 END),
    ALTER kind SET NOT NULL;
ALTER TABLE snakepit.games DROP COLUMN snake_player;

-- The log below the transaction `below` lacks finishes, and may lack former players and the names in results.
CREATE TABLE snakepit.backfill AS
SELECT CASE WHEN old_games > 0 THEN 9223372036854775807 ELSE finishes_from END AS below, old_games > 0 AS lacks_players
FROM snakepit.meta;
ALTER TABLE snakepit.meta DROP COLUMN finishes_from, DROP COLUMN old_games;

ALTER TABLE snakepit.games RENAME shelf TO kind_and_phase;
ALTER TABLE snakepit.listing RENAME shelf TO kind_and_phase;
ALTER TABLE snakepit.finish_listing RENAME shelf TO kind_and_phase;
ALTER TABLE snakepit.standings RENAME demerit TO negated_score;
ALTER INDEX snakepit.standings_by_merit RENAME TO standings_by_score;
ALTER TABLE snakepit.merits RENAME demerit TO negated_score;
ALTER TABLE snakepit.merits RENAME TO score_counts;
ALTER INDEX snakepit.merits_pkey RENAME TO score_counts_pkey;
ALTER FUNCTION snakepit.count_merit RENAME TO count_score;

-- In this language its plan is kept from one call to the next.
CREATE OR REPLACE FUNCTION snakepit.scopes(game_group text, players text) RETURNS text[] LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    scopes text[] := '{}';
    player text;
BEGIN
    FOREACH player IN ARRAY string_to_array(players, E'\n') || ARRAY[''] LOOP
        scopes := scopes || ARRAY[E'\n' || player, game_group || E'\n' || player];
    END LOOP;
    RETURN scopes;
END
$$;

CREATE OR REPLACE FUNCTION snakepit.relist() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.kind_and_phase IS NOT NULL THEN
        DELETE FROM snakepit.listing
        WHERE scope = ANY (snakepit.scopes(OLD.game_group, OLD.players)) AND kind_and_phase = OLD.kind_and_phase
          AND arrival = OLD.arrival;
    END IF;
    IF OLD.finished IS NOT NULL THEN
        DELETE FROM snakepit.finish_listing
        WHERE scope = ANY (snakepit.scopes(OLD.game_group, OLD.players)) AND kind_and_phase = OLD.kind_and_phase
          AND finished = OLD.finished AND arrival = OLD.arrival;
    END IF;
    IF NEW.kind_and_phase IS NOT NULL THEN
        INSERT INTO snakepit.listing
        SELECT unnest(snakepit.scopes(NEW.game_group, NEW.players)), NEW.kind_and_phase, NEW.arrival;
    END IF;
    IF NEW.finished IS NOT NULL THEN
        INSERT INTO snakepit.finish_listing
        SELECT unnest(snakepit.scopes(NEW.game_group, NEW.players)), NEW.kind_and_phase, NEW.finished, NEW.arrival;
    END IF;
    IF NEW.state = 'deleted' THEN
        INSERT INTO snakepit.former_players SELECT OLD.uid, unnest(string_to_array(OLD.players, E'\n')) ON CONFLICT DO NOTHING;
    END IF;
    IF NEW.erased IS DISTINCT FROM OLD.erased THEN
        DELETE FROM snakepit.former_players WHERE uid = NEW.uid AND player = NEW.erasing;
    END IF;
    RETURN NULL;
END
$$;

CREATE OR REPLACE FUNCTION snakepit.count_score(standing snakepit.standings, change integer) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    ours integer := 0;
    sum integer;
BEGIN
    -- The key is "SnkM".
    WHILE NOT pg_try_advisory_xact_lock(1399745357, ours) LOOP
        ours := ours + 1;
    END LOOP;
    INSERT INTO snakepit.score_counts AS c
    VALUES (standing.game_group, standing.kind, standing.days, standing.first_day, standing.negated_score, ours, change)
    ON CONFLICT ON CONSTRAINT score_counts_pkey DO UPDATE SET players = c.players + change
    RETURNING players INTO sum;
    IF sum = 0 THEN
        DELETE FROM snakepit.score_counts
        WHERE (game_group, kind, days, first_day, negated_score, shard)
            = (standing.game_group, standing.kind, standing.days, standing.first_day, standing.negated_score, ours);
    END IF;
END
$$;

CREATE OR REPLACE FUNCTION snakepit.recount() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        PERFORM snakepit.count_score(OLD, -1);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        PERFORM snakepit.count_score(NEW, 1);
    END IF;
    RETURN NULL;
END
$$;

-- Their layout has changed. A long game makes them again when it is next loaded.
TRUNCATE snakepit.checkpoints;

-- The game that FindGame gave to each call with a request id, by the hash of its queue, its player and that id.
CREATE TABLE snakepit.searches (
    key    bytea PRIMARY KEY,
    uid    bytea NOT NULL,
    player text COLLATE "C" NOT NULL
);
CREATE INDEX searches_by_game ON snakepit.searches (uid);
CREATE INDEX searches_by_player ON snakepit.searches (player);

-- Each player's latest erasure, by a keyed hash of their id, until every token from before it has expired.
CREATE TABLE snakepit.erasures (
    player bytea PRIMARY KEY,
    stamp  bigint NOT NULL,
    time   bigint NOT NULL
);
CREATE INDEX erasures_by_time ON snakepit.erasures (time);

-- Whoever notes an erasure takes this lock too, so it either comes first or waits for the join. The table is read by
-- a statement of its own, which sees what was committed before the lock was had.
CREATE FUNCTION snakepit.may_seat(hash bytea, known bigint) RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock_shared(hashtextextended(encode(hash, 'hex'), 0)) THEN
        RETURN false;
    END IF;
    RETURN NOT EXISTS (SELECT FROM snakepit.erasures WHERE player = hash AND stamp <> known);
END
$$;

-- How many records each commit has of each group, so that reading a group's feed follows the group's size.
CREATE TABLE snakepit.group_commits AS
SELECT game_group COLLATE "C", xid, count(*)::int AS records FROM snakepit.log JOIN snakepit.games USING (uid) GROUP BY 1, 2;
ALTER TABLE snakepit.group_commits ADD PRIMARY KEY (game_group, xid);

-- Eras. Within one, nothing that was stored is lost. Transactions are numbered as in the log, with `xid_offset`.

-- The oldest transaction that was open when the game was last written.
ALTER TABLE snakepit.games ADD COLUMN oldest_open bigint;
-- The highest transaction whose records were swept off the log's end. A cursor may still stand there.
ALTER TABLE snakepit.meta ADD COLUMN swept_xid bigint NOT NULL DEFAULT 0;
UPDATE snakepit.meta SET swept_xid = (SELECT coalesce(max(last_xid), 0) FROM snakepit.eras);

-- Hosted databases may refuse to tell either part.
DROP FUNCTION snakepit.enter_era;
CREATE OR REPLACE FUNCTION snakepit.timeline() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN left(pg_walfile_name('0/1'), 8);
EXCEPTION WHEN feature_not_supported OR insufficient_privilege OR object_not_in_prerequisite_state THEN
    RETURN '';
END
$$;
CREATE FUNCTION snakepit.cluster() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN (pg_control_system()).system_identifier;
EXCEPTION WHEN feature_not_supported OR insufficient_privilege OR object_not_in_prerequisite_state THEN
    RETURN '';
END
$$;

-- One row. It has no key, since a restore adds keys last.
CREATE TABLE snakepit.current_era (
    era        bigint NOT NULL,
    started    timestamptz NOT NULL,
    cluster    text NOT NULL,
    timeline   text NOT NULL,
    database   oid NOT NULL,
    -- The row's own `xmin`. A dump or a logical replica copies the value, and cannot copy that.
    written_by xid NOT NULL
);
ALTER TABLE snakepit.current_era REPLICA IDENTITY FULL;
-- The first era is 0, which is also what a cursor from release 1 holds.
INSERT INTO snakepit.current_era
SELECT coalesce(era, 0), coalesce(started, pg_postmaster_start_time()), snakepit.cluster(),
       coalesce(timeline, snakepit.timeline()), (SELECT oid FROM pg_database WHERE datname = current_database()),
       CASE WHEN log_oid = 'snakepit.log'::regclass::oid::bigint OR log_oid IS NULL THEN pg_current_xact_id()::xid ELSE '0' END
FROM (SELECT) one LEFT JOIN snakepit.meta ON true LEFT JOIN snakepit.eras ON ended IS NULL;
ALTER TABLE snakepit.meta DROP COLUMN log_oid;

-- From here on it holds the eras that have ended. One that `broke` may have lost writes.
DELETE FROM snakepit.eras WHERE ended IS NULL;
ALTER TABLE snakepit.eras RENAME losses_unknown TO broke;
UPDATE snakepit.eras SET broke = true WHERE last_xid IN (SELECT after_xid FROM snakepit.losses);
DROP TABLE snakepit.losses;
-- Commits overtake each other, so a break may lose one below `last_xid`. It loses none up to `sure_xid`.
ALTER TABLE snakepit.eras
    DROP COLUMN started, DROP COLUMN timeline, ADD COLUMN sure_xid bigint, ADD COLUMN number integer;
UPDATE snakepit.eras e SET sure_xid = last_xid, number = (SELECT count(*) FROM snakepit.eras WHERE ended <= e.ended);
ALTER TABLE snakepit.eras ALTER sure_xid SET NOT NULL, ALTER number SET NOT NULL;

CREATE FUNCTION snakepit.last_xid() RETURNS bigint LANGUAGE sql STABLE AS $$
    SELECT greatest((SELECT max(xid) FROM snakepit.log), dropped_xid, swept_xid) FROM snakepit.meta
$$;

-- Makes this transaction's commit wait for the disk, and for any synchronous standby.
CREATE FUNCTION snakepit.make_durable() RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ignored text;
BEGIN
    IF NOT current_setting('fsync')::boolean THEN
        RAISE 'the database has `fsync` off, so it cannot make a write durable; turn it on';
    END IF;
    IF EXISTS (SELECT FROM pg_class WHERE oid = 'snakepit.log'::regclass AND relpersistence <> 'p')
       OR EXISTS (SELECT FROM pg_class WHERE oid = 'snakepit.games'::regclass AND relpersistence <> 'p') THEN
        RAISE 'the store has unlogged tables, which a crash empties; run `ALTER TABLE ... SET LOGGED` on them';
    END IF;
    ignored := set_config('synchronous_commit',
                          CASE current_setting('synchronous_commit') WHEN 'remote_apply' THEN 'remote_apply' ELSE 'on' END, true);
    -- Only a warning tells that the wait for a standby was cancelled.
    ignored := set_config('client_min_messages', 'warning', true);
END
$$;

-- The first statement of every transaction. Its lock keeps the era from ending before the transaction does.
CREATE FUNCTION snakepit.guard(backend integer, format integer, known bigint, writes boolean) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
    stored integer;
BEGIN
    IF pg_backend_pid() <> backend THEN
        RAISE 'a pooler has moved the session to another connection; use session pooling, or none';
    END IF;
    LOCK TABLE snakepit.current_era IN ROW SHARE MODE;
    SELECT schema_version INTO stored FROM snakepit.current_era e, snakepit.meta WHERE era = known AND e.xmin = written_by;
    IF stored IS NULL THEN
        RAISE 'the database has been restarted or restored';
    ELSIF stored <> format THEN
        RAISE 'a later release of snakepit wrote it; upgrade this one';
    END IF;
    IF writes THEN
        PERFORM snakepit.make_durable();
    END IF;
END
$$;

-- Ends the current era where the log ends now, and begins `new_era`.
CREATE FUNCTION snakepit.begin_era(new_era bigint, is_copy boolean, is_break boolean) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    last bigint := snakepit.last_xid();
    shift bigint := (SELECT xid_offset FROM snakepit.meta);
    ours bigint := pg_current_xact_id()::text;
    first_in_doubt bigint;
BEGIN
    PERFORM snakepit.make_durable();
    IF is_copy OR last >= ours + shift THEN
        -- The feed goes on above the old positions, under a new instance, so that no old cursor is believed.
        is_break := true;
        UPDATE snakepit.meta SET instance = new_era, xid_offset = last + 1 - pg_snapshot_xmin(pg_current_snapshot())::text::bigint;
    ELSE
        -- Whatever had ended before the log's last commit is in the log. Of the rest, one that never committed may be lost.
        SELECT min(open) INTO first_in_doubt
        FROM (SELECT uid FROM snakepit.log ORDER BY xid DESC, nth DESC LIMIT 1) latest JOIN snakepit.games USING (uid),
             generate_series(oldest_open, last) open
        WHERE open - shift > 2 AND pg_xact_status((open - shift)::text::xid8) = 'aborted';
    END IF;
    INSERT INTO snakepit.eras (era, number, ended, last_xid, sure_xid, broke)
    SELECT era, (SELECT count(*) + 1 FROM snakepit.eras), now(), last, coalesce(first_in_doubt - 1, last), is_break
    FROM snakepit.current_era;
    UPDATE snakepit.current_era
    SET era = new_era, started = pg_postmaster_start_time(), cluster = snakepit.cluster(), timeline = snakepit.timeline(),
        database = (SELECT oid FROM pg_database WHERE datname = current_database()), written_by = pg_current_xact_id()::xid;
    -- Logical replication leaves a sequence behind its rows.
    PERFORM setval('snakepit.arrivals', highest) FROM (SELECT max(arrival) AS highest FROM snakepit.games) games
    WHERE highest >= (SELECT last_value FROM snakepit.arrivals);
END
$$;

-- How the database differs from the one in which the current era began.
CREATE FUNCTION snakepit.changes(OUT is_copy boolean, OUT is_fork boolean, OUT is_restart boolean) LANGUAGE plpgsql AS $$
BEGIN
    SELECT NOT xmin = written_by OR database <> (SELECT oid FROM pg_database WHERE datname = current_database()),
           (cluster, timeline) <> (snakepit.cluster(), snakepit.timeline()), started <> pg_postmaster_start_time()
    INTO STRICT is_copy, is_fork, is_restart FROM snakepit.current_era;
    -- A restore makes keys and triggers once the rows are in.
    IF is_copy AND ((SELECT count(*) FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid
                     WHERE relnamespace = 'snakepit'::regnamespace) < 5
                    OR to_regclass('snakepit.games_by_id') IS NULL
                    OR EXISTS (SELECT FROM pg_tables t WHERE schemaname = 'snakepit' AND tablename NOT IN ('meta', 'current_era')
                               AND NOT hasindexes AND tableowner = (SELECT tableowner FROM pg_tables
                                                                    WHERE schemaname = 'snakepit' AND tablename = 'meta'))) THEN
        RAISE no_data_found;
    END IF;
EXCEPTION WHEN no_data_found OR too_many_rows THEN
    RAISE 'a restore of the store has not finished, or was not made into an empty database';
END
$$;

-- Every connection calls it before anything else, so the log is still as the database found it. A node that has been
-- running names its era, and the last transactions that it has read and written. `is_kept` says that nothing has
-- been lost since.
CREATE FUNCTION snakepit.enter_era(new_era bigint, known bigint, seen bigint, written bigint,
                                   OUT current bigint, OUT is_kept boolean) LANGUAGE plpgsql AS $$
DECLARE
    change record := snakepit.changes();
    ours snakepit.eras;
BEGIN
    IF pg_is_in_recovery() THEN
        RAISE 'the database is a standby';
    END IF;
    SELECT era INTO current FROM snakepit.current_era;
    is_kept := true;
    IF NOT (change.is_copy OR change.is_fork OR change.is_restart)
       AND (known IS NULL OR known = current AND seen <= snakepit.last_xid()) THEN
        RETURN;
    END IF;

    -- It waits for every guard, but not for a dump, nor for the reads above in another connection.
    LOCK TABLE snakepit.current_era IN EXCLUSIVE MODE;
    change := snakepit.changes();
    IF change.is_copy OR change.is_fork OR change.is_restart
       OR known = (SELECT era FROM snakepit.current_era) AND seen > snakepit.last_xid() THEN
        PERFORM snakepit.begin_era(new_era, change.is_copy, change.is_fork);
    END IF;
    SELECT era INTO current FROM snakepit.current_era;
    IF known IS NULL OR known = current THEN
        RETURN;
    END IF;

    -- If the database has never heard of the era, it went back to an earlier one.
    SELECT * INTO ours FROM snakepit.eras ORDER BY era = known DESC, number DESC LIMIT 1;
    IF ours.era IS DISTINCT FROM known OR seen > ours.last_xid
       OR written > ours.sure_xid AND NOT EXISTS (SELECT FROM snakepit.log WHERE xid = written) THEN
        is_kept := false;
        IF ours.broke IS NOT TRUE THEN
            -- A backup that is started on its old timeline looks like a restart. The other nodes may have taken it
            -- for one, and a new era makes them ask again.
            UPDATE snakepit.eras SET broke = true WHERE era = ours.era;
            PERFORM snakepit.begin_era(~new_era, false, true);
        END IF;
    ELSE
        is_kept := NOT EXISTS (SELECT FROM snakepit.eras WHERE number >= ours.number AND broke);
    END IF;
END
$$;
