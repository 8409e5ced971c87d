-- Format 2. No record is rewritten: the older ones stay whole, and the log may now hold compact ones too.

-- It has no key, so a publication of all tables would refuse every update of it.
ALTER TABLE snakepit.meta REPLICA IDENTITY FULL;

-- A `GameKind`. It is null for a game from format 1, whose `snake_player` tells.
ALTER TABLE snakepit.games ADD COLUMN kind integer;

-- A node of release 1 would take a compact record for a damaged one, and leave it out of its feed. Under a new name,
-- it can read none.
ALTER TABLE snakepit.log RENAME data TO record;

-- Compressing a large record would hold up its whole commit, and ids hardly compress.
ALTER TABLE snakepit.log ALTER record SET STORAGE EXTERNAL;
ALTER TABLE snakepit.games ALTER players SET STORAGE EXTERNAL;

-- About a record's bytes if it were whole. A compact one has the logarithm of that in its thirteenth byte.
CREATE FUNCTION snakepit.weight(record bytea) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN octet_length(record) NOT BETWEEN 13 AND 1024 THEN octet_length(record)
                WHEN get_byte(record, 12) & 7 = 7 THEN 1 << least(get_byte(record, 12) >> 3, 24)
                ELSE octet_length(record) END
$$;

-- A cache that shortens the loading of long games. Any of its rows may be deleted.
CREATE TABLE snakepit.checkpoints (
    uid     bytea,
    version integer,
    data    bytea NOT NULL,
    PRIMARY KEY (uid, version)
);
-- Hashes do not compress.
ALTER TABLE snakepit.checkpoints ALTER data SET STORAGE EXTERNAL;

-- An encoded `Event` that has only this field. It is apart from the game's row, which every move writes anew.
CREATE TABLE snakepit.metadata (
    uid     bytea PRIMARY KEY,
    entries bytea NOT NULL
);

-- The rows of the log whose phase is FINISHED, from the transaction `finishes_from` on.
CREATE TABLE snakepit.finishes (
    xid bigint,
    nth integer,
    PRIMARY KEY (xid, nth)
);
ALTER TABLE snakepit.meta ADD COLUMN finishes_from bigint NOT NULL DEFAULT 0;
UPDATE snakepit.meta SET finishes_from = (SELECT coalesce(max(xid) + 1, 0) FROM snakepit.log);

-- About the latest time that a node's clock has shown.
ALTER TABLE snakepit.meta ADD COLUMN clock bigint NOT NULL DEFAULT 0;

-- Each run of the database. The next may be of a replica or a backup, which lacks the last writes.
CREATE TABLE snakepit.eras (
    era            bigint PRIMARY KEY,
    started        timestamptz NOT NULL,
    timeline       text NOT NULL,
    -- When the next one was noticed, and the last transaction that the log then had.
    ended          timestamptz,
    last_xid       bigint NOT NULL DEFAULT 0,
    -- It ended in a failover, and no node has said what that lost.
    losses_unknown boolean NOT NULL DEFAULT false
);

-- The games that lost events when an era ended after that transaction, each with the highest version lost.
CREATE TABLE snakepit.losses (
    uid       bytea,
    after_xid bigint,
    version   integer NOT NULL,
    PRIMARY KEY (uid, after_xid)
);

-- Some hosted databases do not tell it.
CREATE FUNCTION snakepit.timeline() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RETURN left(pg_walfile_name('0/1'), 8);
EXCEPTION WHEN feature_not_supported OR insufficient_privilege THEN
    RETURN '';
END
$$;

-- Every connection calls it before it writes, so the log is still as the database found it.
CREATE FUNCTION snakepit.enter_era(new_era bigint) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    IF pg_is_in_recovery() THEN
        RAISE 'the database is a standby';
    END IF;
    IF EXISTS (SELECT FROM snakepit.eras WHERE ended IS NULL AND started = pg_postmaster_start_time()) THEN
        RETURN;
    END IF;
    LOCK TABLE snakepit.eras IN EXCLUSIVE MODE;
    UPDATE snakepit.eras
    SET ended = now(), losses_unknown = timeline <> snakepit.timeline(),
        last_xid = greatest(last_xid, (SELECT max(xid) FROM snakepit.log), (SELECT dropped_xid FROM snakepit.meta))
    WHERE ended IS NULL AND started <> pg_postmaster_start_time();
    -- The first is 0, which is also what a cursor from release 1 holds.
    INSERT INTO snakepit.eras (era, started, timeline)
    SELECT CASE WHEN EXISTS (TABLE snakepit.eras) THEN new_era ELSE 0 END, pg_postmaster_start_time(), snakepit.timeline()
    WHERE NOT EXISTS (SELECT FROM snakepit.eras WHERE ended IS NULL);
END
$$;

-- The hash of the spec for which FindGame opened the game.
ALTER TABLE snakepit.games ADD COLUMN queue bytea;

-- The latest game of each such spec, and the token of those that were opened with it.
CREATE TABLE snakepit.queues (
    queue bytea PRIMARY KEY,
    uid   bytea NOT NULL,
    token bigint NOT NULL
) WITH (fillfactor = 70);

-- Who is still in each such game.
CREATE TABLE snakepit.seats (
    uid    bytea,
    player text COLLATE "C",
    queue  bytea NOT NULL,
    PRIMARY KEY (uid, player)
);
CREATE INDEX seats_by_player ON snakepit.seats (queue, player);

-- The finished games of `listing` again, by when they finished.
CREATE TABLE snakepit.finish_listing AS
SELECT scope, shelf, finished, arrival FROM snakepit.listing JOIN snakepit.games USING (shelf, arrival)
WHERE finished IS NOT NULL;
ALTER TABLE snakepit.finish_listing ADD PRIMARY KEY (scope, shelf, finished, arrival);

-- The players whom a game's records name, and by whom `listing` does not list it.
CREATE TABLE snakepit.former_players (
    uid    bytea,
    player text COLLATE "C",
    PRIMARY KEY (uid, player)
);
CREATE INDEX former_players_by_player ON snakepit.former_players (player);
-- The games up to this arrival are from release 1. A node adds their former players, and their results' names.
ALTER TABLE snakepit.meta ADD COLUMN old_games bigint NOT NULL DEFAULT 0;
UPDATE snakepit.meta SET old_games = (SELECT coalesce(max(arrival), 0) FROM snakepit.games);
-- An import that was under way cannot go on.
UPDATE snakepit.games SET state_since = 'epoch' WHERE state = 'staged';

-- The version of the game's latest `erased` event. Until the records before it are rewritten: the player and the alias.
ALTER TABLE snakepit.games ADD COLUMN erased integer, ADD COLUMN erasing text COLLATE "C", ADD COLUMN alias text;
CREATE INDEX games_by_erasing ON snakepit.games (erasing) WHERE erasing IS NOT NULL;

CREATE OR REPLACE FUNCTION snakepit.relist() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.shelf IS NOT NULL THEN
        DELETE FROM snakepit.listing
        WHERE scope = ANY (snakepit.scopes(OLD.game_group, OLD.players)) AND shelf = OLD.shelf AND arrival = OLD.arrival;
    END IF;
    IF OLD.finished IS NOT NULL THEN
        DELETE FROM snakepit.finish_listing
        WHERE scope = ANY (snakepit.scopes(OLD.game_group, OLD.players)) AND shelf = OLD.shelf
          AND finished = OLD.finished AND arrival = OLD.arrival;
    END IF;
    IF NEW.shelf IS NOT NULL THEN
        INSERT INTO snakepit.listing SELECT unnest(snakepit.scopes(NEW.game_group, NEW.players)), NEW.shelf, NEW.arrival;
    END IF;
    IF NEW.finished IS NOT NULL THEN
        INSERT INTO snakepit.finish_listing
        SELECT unnest(snakepit.scopes(NEW.game_group, NEW.players)), NEW.shelf, NEW.finished, NEW.arrival;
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
CREATE OR REPLACE TRIGGER relist AFTER UPDATE ON snakepit.games FOR EACH ROW
    WHEN ((OLD.shelf, OLD.players, OLD.finished, OLD.erased) IS DISTINCT FROM (NEW.shelf, NEW.players, NEW.finished, NEW.erased))
    EXECUTE FUNCTION snakepit.relist();

-- `name` is null if it is the player's id, or is not known. A game is contested if it could be won: it was one of
-- Snakes & Ladders, between two people or more.
ALTER TABLE snakepit.results ADD COLUMN name text, ADD COLUMN contested boolean NOT NULL DEFAULT true;
UPDATE snakepit.results SET contested = false
WHERE uid IN (SELECT uid FROM snakepit.results GROUP BY uid HAVING count(*) = 1);
CREATE INDEX results_by_player ON snakepit.results (player, game_group COLLATE "C", kind, finished);

-- The periods that hold a day. Each is a run of days, counted from 1970. All time is the first 100,000.
CREATE FUNCTION snakepit.periods(day integer) RETURNS TABLE (days integer, first_day integer) LANGUAGE sql IMMUTABLE AS $$
    SELECT period.*
    FROM date_trunc('month', (date '1970-01-01' + day)::timestamp) AS month, LATERAL (
        VALUES (100000, 0), (1, day), (7, day - (day + 3) % 7),
               ((month + interval '1 month')::date - month::date, month::date - date '1970-01-01')
    ) period
$$;

-- A writer locks a player's standing of all time before any other.
DROP TABLE snakepit.standings;
CREATE TABLE snakepit.standings (
    game_group text COLLATE "C",
    kind       integer,
    days       integer,
    first_day  integer,
    player     text COLLATE "C",
    games      integer NOT NULL,
    contested  integer NOT NULL,
    wins       integer NOT NULL,
    best_score integer NOT NULL,
    -- Negated, so that the best come first. Each kind of game leaves one of the two at 0.
    demerit    integer GENERATED ALWAYS AS (-wins - best_score) STORED
);
WITH daily AS MATERIALIZED (
    SELECT game_group COLLATE "C", kind, (finished / 86400000000000)::int AS day, player, count(*) AS games,
           count(*) FILTER (WHERE contested) AS contested, count(*) FILTER (WHERE won) AS wins, max(score) AS best_score
    FROM snakepit.results GROUP BY 1, 2, 3, 4
), periods AS MATERIALIZED (
    SELECT * FROM (SELECT DISTINCT day FROM daily) dates, snakepit.periods(day)
)
INSERT INTO snakepit.standings
SELECT game_group, kind, days, first_day, player, sum(games), sum(contested), sum(wins), max(best_score)
FROM daily JOIN periods USING (day) GROUP BY 1, 2, 3, 4, 5;
ALTER TABLE snakepit.standings ADD PRIMARY KEY (game_group, kind, days, first_day, player);
-- Its condition always holds. Without one, the planner may look a player up here, and so read a whole leaderboard.
CREATE INDEX standings_by_merit ON snakepit.standings (game_group, kind, days, first_day, demerit, player)
    WHERE demerit <= 0;

-- How many standings have each merit, as a sum over shards. Each transaction writes a shard that no other holds, so
-- none waits for another.
CREATE TABLE snakepit.merits (
    game_group text COLLATE "C",
    kind       integer,
    days       integer,
    first_day  integer,
    demerit    integer,
    shard      integer,
    players    integer NOT NULL,
    PRIMARY KEY (game_group, kind, days, first_day, demerit, shard)
) WITH (fillfactor = 70);
INSERT INTO snakepit.merits
SELECT game_group, kind, days, first_day, demerit, 0, count(*) FROM snakepit.standings GROUP BY 1, 2, 3, 4, 5;

CREATE FUNCTION snakepit.count_merit(standing snakepit.standings, change integer) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
    ours integer := 0;
    sum integer;
BEGIN
    -- The key is "SnkM".
    WHILE NOT pg_try_advisory_xact_lock(1399745357, ours) LOOP
        ours := ours + 1;
    END LOOP;
    INSERT INTO snakepit.merits AS m
    VALUES (standing.game_group, standing.kind, standing.days, standing.first_day, standing.demerit, ours, change)
    ON CONFLICT ON CONSTRAINT merits_pkey DO UPDATE SET players = m.players + change
    RETURNING players INTO sum;
    IF sum = 0 THEN
        DELETE FROM snakepit.merits
        WHERE (game_group, kind, days, first_day, demerit, shard)
            = (standing.game_group, standing.kind, standing.days, standing.first_day, standing.demerit, ours);
    END IF;
END
$$;

CREATE FUNCTION snakepit.recount() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP <> 'INSERT' THEN
        PERFORM snakepit.count_merit(OLD, -1);
    END IF;
    IF TG_OP <> 'DELETE' THEN
        PERFORM snakepit.count_merit(NEW, 1);
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER count AFTER INSERT OR DELETE ON snakepit.standings FOR EACH ROW EXECUTE FUNCTION snakepit.recount();
CREATE TRIGGER recount AFTER UPDATE ON snakepit.standings FOR EACH ROW WHEN (OLD.demerit <> NEW.demerit)
    EXECUTE FUNCTION snakepit.recount();

CREATE FUNCTION snakepit.void() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    period record;
    best integer;
BEGIN
    FOR period IN SELECT * FROM snakepit.periods((OLD.finished / 86400000000000)::int) ORDER BY days DESC LOOP
        -- The lock comes first, so that the next statements see the results of whoever held it.
        SELECT best_score INTO best FROM snakepit.standings
        WHERE (game_group, kind, days, first_day, player) = (OLD.game_group COLLATE "C", OLD.kind, period.days, period.first_day, OLD.player)
        FOR UPDATE;
        IF best > 0 AND best = OLD.score THEN
            WITH scores AS NOT MATERIALIZED (
                SELECT score FROM snakepit.results
                WHERE player = OLD.player AND game_group COLLATE "C" = OLD.game_group AND kind = OLD.kind
                  AND finished >= period.first_day * 86400000000000 AND finished < (period.first_day + period.days) * 86400000000000
            )
            SELECT coalesce((SELECT score FROM scores WHERE score = best LIMIT 1), (SELECT max(score) FROM scores), 0) INTO best;
        END IF;
        DELETE FROM snakepit.standings
        WHERE (game_group, kind, days, first_day, player) = (OLD.game_group COLLATE "C", OLD.kind, period.days, period.first_day, OLD.player)
          AND games = 1;
        UPDATE snakepit.standings
        SET games = games - 1, contested = contested - OLD.contested::int, wins = wins - OLD.won::int, best_score = best
        WHERE (game_group, kind, days, first_day, player) = (OLD.game_group COLLATE "C", OLD.kind, period.days, period.first_day, OLD.player);
    END LOOP;
    RETURN NULL;
END
$$;
CREATE TRIGGER void AFTER DELETE ON snakepit.results FOR EACH ROW EXECUTE FUNCTION snakepit.void();

-- A copy into this store has begun, and has not been checked yet.
ALTER TABLE snakepit.meta ADD COLUMN copying boolean NOT NULL DEFAULT false;
