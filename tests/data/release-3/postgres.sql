--
-- PostgreSQL database dump
--



SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: snakepit; Type: SCHEMA; Schema: -; Owner: -
--

CREATE SCHEMA snakepit;


--
-- Name: begin_era(bigint, boolean, boolean); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.begin_era(new_era bigint, is_copy boolean, is_break boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: changes(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.changes(OUT is_copy boolean, OUT is_fork boolean, OUT is_restart boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: cluster(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.cluster() RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN (pg_control_system()).system_identifier;
EXCEPTION WHEN feature_not_supported OR insufficient_privilege OR object_not_in_prerequisite_state THEN
    RETURN '';
END
$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: standings; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.standings (
    game_group text NOT NULL COLLATE pg_catalog."C",
    kind integer NOT NULL,
    days integer NOT NULL,
    first_day integer NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    games integer NOT NULL,
    contested integer NOT NULL,
    wins integer NOT NULL,
    best_score integer NOT NULL,
    negated_score integer GENERATED ALWAYS AS (((- wins) - best_score)) STORED
);


--
-- Name: count_score(snakepit.standings, integer); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.count_score(standing snakepit.standings, change integer) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: enter_era(bigint, bigint, bigint, bigint); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.enter_era(new_era bigint, known bigint, seen bigint, written bigint, OUT current bigint, OUT is_kept boolean) RETURNS record
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: guard(integer, integer, bigint, boolean); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.guard(backend integer, format integer, known bigint, writes boolean) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: last_xid(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.last_xid() RETURNS bigint
    LANGUAGE sql STABLE
    AS $$
    SELECT greatest((SELECT max(xid) FROM snakepit.log), dropped_xid, swept_xid) FROM snakepit.meta
$$;


--
-- Name: make_durable(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.make_durable() RETURNS void
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: may_seat(bytea, bigint); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.may_seat(hash bytea, known bigint) RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
    IF NOT pg_try_advisory_xact_lock_shared(hashtextextended(encode(hash, 'hex'), 0)) THEN
        RETURN false;
    END IF;
    RETURN NOT EXISTS (SELECT FROM snakepit.erasures WHERE player = hash AND stamp <> known);
END
$$;


--
-- Name: periods(integer); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.periods(day integer) RETURNS TABLE(days integer, first_day integer)
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT period.*
    FROM date_trunc('month', (date '1970-01-01' + day)::timestamp) AS month, LATERAL (
        VALUES (100000, 0), (1, day), (7, day - (day + 3) % 7),
               ((month + interval '1 month')::date - month::date, month::date - date '1970-01-01')
    ) period
$$;


--
-- Name: recount(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.recount() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: relist(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.relist() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: scopes(text, text); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.scopes(game_group text, players text) RETURNS text[]
    LANGUAGE plpgsql IMMUTABLE
    AS $$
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


--
-- Name: timeline(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.timeline() RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
    RETURN left(pg_walfile_name('0/1'), 8);
EXCEPTION WHEN feature_not_supported OR insufficient_privilege OR object_not_in_prerequisite_state THEN
    RETURN '';
END
$$;


--
-- Name: void(); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.void() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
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


--
-- Name: weight(bytea); Type: FUNCTION; Schema: snakepit; Owner: -
--

CREATE FUNCTION snakepit.weight(record bytea) RETURNS integer
    LANGUAGE sql IMMUTABLE
    AS $$
    SELECT CASE WHEN octet_length(record) NOT BETWEEN 13 AND 1024 THEN octet_length(record)
                WHEN get_byte(record, 12) & 7 = 7 THEN 1 << least(get_byte(record, 12) >> 3, 24)
                ELSE octet_length(record) END
$$;


--
-- Name: arrivals; Type: SEQUENCE; Schema: snakepit; Owner: -
--

CREATE SEQUENCE snakepit.arrivals
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: checkpoints; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.checkpoints (
    uid bytea NOT NULL,
    version integer NOT NULL,
    data bytea NOT NULL
);
ALTER TABLE ONLY snakepit.checkpoints ALTER COLUMN data SET STORAGE EXTERNAL;


--
-- Name: current_era; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.current_era (
    era bigint NOT NULL,
    started timestamp with time zone NOT NULL,
    cluster text NOT NULL,
    timeline text NOT NULL,
    database oid NOT NULL,
    written_by xid NOT NULL
);

ALTER TABLE ONLY snakepit.current_era REPLICA IDENTITY FULL;


--
-- Name: eras; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.eras (
    era bigint NOT NULL,
    ended timestamp with time zone,
    last_xid bigint DEFAULT 0 NOT NULL,
    broke boolean DEFAULT false NOT NULL,
    sure_xid bigint NOT NULL,
    number integer NOT NULL
);


--
-- Name: erasures; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.erasures (
    player bytea NOT NULL,
    stamp bigint NOT NULL,
    "time" bigint NOT NULL
);


--
-- Name: finish_listing; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.finish_listing (
    scope text NOT NULL COLLATE pg_catalog."C",
    kind_and_phase integer NOT NULL,
    finished bigint NOT NULL,
    arrival bigint NOT NULL
);


--
-- Name: finishes; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.finishes (
    xid bigint NOT NULL,
    nth integer NOT NULL
);


--
-- Name: former_players; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.former_players (
    uid bytea NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: games; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.games (
    uid bytea NOT NULL,
    arrival bigint NOT NULL,
    id text NOT NULL COLLATE pg_catalog."C",
    game_group text NOT NULL,
    ranked boolean NOT NULL,
    created bigint NOT NULL,
    state text NOT NULL,
    state_since timestamp with time zone DEFAULT now() NOT NULL,
    feed_from integer,
    version integer NOT NULL,
    kind_and_phase integer,
    players text,
    deadline bigint,
    claim_at bigint,
    finished bigint,
    kind integer NOT NULL,
    queue bytea,
    erased integer,
    erasing text COLLATE pg_catalog."C",
    alias text,
    oldest_open bigint,
    CONSTRAINT games_state_check CHECK ((state = ANY (ARRAY['staged'::text, 'live'::text, 'deleted'::text, 'swept'::text])))
)
WITH (fillfactor='70');
ALTER TABLE ONLY snakepit.games ALTER COLUMN players SET STORAGE EXTERNAL;


--
-- Name: group_commits; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.group_commits (
    game_group text NOT NULL COLLATE pg_catalog."C",
    xid bigint NOT NULL,
    records integer
);


--
-- Name: listing; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.listing (
    scope text NOT NULL COLLATE pg_catalog."C",
    kind_and_phase integer NOT NULL,
    arrival bigint NOT NULL
);


--
-- Name: log; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.log (
    xid bigint NOT NULL,
    nth integer NOT NULL,
    version integer NOT NULL,
    uid bytea NOT NULL,
    record bytea NOT NULL
);
ALTER TABLE ONLY snakepit.log ALTER COLUMN record SET STORAGE EXTERNAL;


--
-- Name: meta; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.meta (
    schema_version integer NOT NULL,
    salt bytea NOT NULL,
    instance bigint NOT NULL,
    xid_offset bigint DEFAULT 0 NOT NULL,
    dropped_xid bigint DEFAULT 0 NOT NULL,
    dropped_nth bigint DEFAULT 0 NOT NULL,
    probes bigint DEFAULT 0 NOT NULL,
    clock bigint DEFAULT 0 NOT NULL,
    copying boolean DEFAULT false NOT NULL,
    swept_xid bigint DEFAULT 0 NOT NULL
);

ALTER TABLE ONLY snakepit.meta REPLICA IDENTITY FULL;


--
-- Name: metadata; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.metadata (
    uid bytea NOT NULL,
    entries bytea NOT NULL
);


--
-- Name: queues; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.queues (
    queue bytea NOT NULL,
    uid bytea NOT NULL,
    token bigint NOT NULL
)
WITH (fillfactor='70');


--
-- Name: results; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.results (
    uid bytea NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    game_group text NOT NULL,
    kind integer NOT NULL,
    won boolean NOT NULL,
    score integer NOT NULL,
    finished bigint NOT NULL,
    name text,
    contested boolean DEFAULT true NOT NULL
);


--
-- Name: score_counts; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.score_counts (
    game_group text NOT NULL COLLATE pg_catalog."C",
    kind integer NOT NULL,
    days integer NOT NULL,
    first_day integer NOT NULL,
    negated_score integer NOT NULL,
    shard integer NOT NULL,
    players integer NOT NULL
)
WITH (fillfactor='70');


--
-- Name: searches; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.searches (
    key bytea NOT NULL,
    uid bytea NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: seats; Type: TABLE; Schema: snakepit; Owner: -
--

CREATE TABLE snakepit.seats (
    uid bytea NOT NULL,
    player text NOT NULL COLLATE pg_catalog."C",
    queue bytea NOT NULL
);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.checkpoints (uid, version, data) FROM stdin;
\\x01a2c59155d5e7eec350715d8a040455	1024	\\x349d45da03000000000000000ae43600800800ff07020000010003000101000403000100050201010006080001000707010100080e00010009090101000a130001000b0b0101000c170001000d110101000e1c0001000f16010100102000010011180101001223000100131c01010014290001001521010100162a0001001722010100182e00010019230101001a2f0001001b280101001c350001001d2d0101001e3a0001001f33010100203c00010021360101002242000100233b0101002447000100253f010100264b0001002745010100284f00010029480101002a550001002b4b0101002c590001002d4e0101002e5b0001002f52010100305d00010031580101003260000100335c0101003462000100355d01010036640001003763010100386900010039690101003a6a0001003b6d0101003c6e0001003d6e0101003e720001003f7101010040770001004176010100427b000100437a010100447d000100457d0101004681010001004782010101004884010001004983010101004a85010001004b84010101004c87010001004d85010101004e8b010001004f8901010100508e01000100518e01010100529301000100539001010100549701000100559501010100569c01000100579801010100589d01000100599a010101005aa2010001005b9c010101005ca3010001005da2010101005ea5010001005fa50101010060a80100010061a80101010062a90100010063ac0101010064ae0100010065b20101010066b20100010067b50101010068b70100010069b8010101006abb010001006bbe010101006cbd010001006dc0010101006ebe010001006fc40101010070c40100010071c60101010072c70100010073ca0101010074ca0100010075cd0101010076cb0100010077d00101010078cf0100010079d5010101007ad3010001007bd9010101007cd4010001007ddb010101007ed5010001007fde010101008001d9010001008101e4010101008201dd010001008301ea010101008401e3010001008501ef010101008601e9010001008701f4010101008801ed010001008901f9010101008a01f2010001008b01fe010101008c01f5010001008d0184020101008e01fa010001008f0189020101009001fb0100010091018b020101009201fc0100010093018c020101009401fd0100010095018f02010100960180020001009701920201010098018402000100990197020101009a0187020001009b019b020101009c018b020001009d019e020101009e0190020001009f01a102010100a0019602000100a101a702010100a2019a02000100a301a802010100a4019d02000100a501ab02010100a6019e02000100a701b002010100a801a002000100a901b602010100aa01a102000100ab01b802010100ac01a402000100ad01ba02010100ae01a902000100af01bd02010100b001ab02000100b101c002010100b201ae02000100b301c102010100b401af02000100b501c402010100b601b302000100b701c802010100b801b902000100b901cd02010100ba01ba02000100bb01d202010100bc01c002000100bd01d502010100be01c402000100bf01d702010100c001ca02000100c101da02010100c201ce02000100c301dd02010100c401d002000100c501e202010100c601d102000100c701e602010100c801d502000100c901eb02010100ca01d602000100cb01ec02010100cc01d802000100cd01ed02010100ce01dc02000100cf01f102010100d001de02000100d101f502010100d201e002000100d301f702010100d401e102000100d501fb02010100d601e202000100d7018103010100d801e602000100d9018503010100da01e802000100db018b03010100dc01ea02000100dd018d03010100de01ee02000100df018f03010100e001f102000100e1019303010100e201f502000100e3019503010100e401f802000100e5019903010100e601fd02000100e7019e03010100e801ff02000100e901a003010100ea018003000100eb01a203010100ec018403000100ed01a603010100ee018703000100ef01a803010100f0018c03000100f101aa03010100f2019003000100f301ae03010100f4019403000100f501b403010100f6019a03000100f701b803010100f8019f03000100f901be03010100fa01a203000100fb01c003010100fc01a503000100fd01c503010100fe01a803000100ff01c7030101008002ab030001008102c9030101008202ad030001008302cd030101008402ae030001008502d3030101008602b1030001008702d9030101008802b3030001008902de030101008a02b4030001008b02e3030101008c02ba030001008d02e6030101008e02bd030001008f02ec030101009002c3030001009102f1030101009202c4030001009302f2030101009402c8030001009502f5030101009602cb030001009702f7030101009802cd030001009902fa030101009a02d0030001009b0280040101009c02d1030001009d0282040101009e02d6030001009f028604010100a002da03000100a1028804010100a202dc03000100a3028904010100a402df03000100a5028a04010100a602e303000100a7028c04010100a802e903000100a9028d04010100aa02ef03000100ab028e04010100ac02f003000100ad029204010100ae02f103000100af029504010100b002f303000100b1029a04010100b202f503000100b3029c04010100b402f603000100b502a004010100b602fc03000100b702a304010100b8028204000100b902a604010100ba028804000100bb02a904010100bc028c04000100bd02ac04010100be028d04000100bf02b104010100c0029204000100c102b504010100c2029604000100c302b904010100c4029704000100c502ba04010100c6029a04000100c702bd04010100c802a004000100c902c104010100ca02a604000100cb02c304010100cc02a704000100cd02c704010100ce02ad04000100cf02cd04010100d002ae04000100d102d104010100d202b104000100d302d504010100d402b704000100d502db04010100d602bb04000100d702df04010100d802c104000100d902e404010100da02c404000100db02ea04010100dc02c704000100dd02ef04010100de02c904000100df02f504010100e002cb04000100e102f904010100e202cf04000100e302fd04010100e402d504000100e5028005010100e602d804000100e7028205010100e802de04000100e9028705010100ea02df04000100eb028c05010100ec02e204000100ed029105010100ee02e304000100ef029205010100f002e704000100f1029805010100f202e904000100f3029d05010100f402ed04000100f502a205010100f602ee04000100f702a605010100f802f404000100f902aa05010100fa02f604000100fb02ab05010100fc02fc04000100fd02ae05010100fe028005000100ff02b405010100800383050001008103b705010100820386050001008303bd05010100840389050001008503c00501010086038c050001008703c505010100880391050001008903c9050101008a0392050001008b03cb050101008c0394050001008d03ce050101008e0396050001008f03d205010100900399050001009103d80501010092039d050001009303dd0501010094039e050001009503e30501010096039f050001009703e7050101009803a4050001009903ec050101009a03a5050001009b03ef050101009c03a9050001009d03f2050101009e03ab050001009f03f705010100a003b105000100a103fd05010100a203b605000100a3038306010100a403b705000100a5038806010100a603b905000100a7038d06010100a803bc05000100a9039106010100aa03be05000100ab039606010100ac03c005000100ad039a06010100ae03c505000100af039e06010100b003c605000100b103a406010100b203cc05000100b303a806010100b403cd05000100b503ad06010100b603d305000100b703b306010100b803d605000100b903b506010100ba03db05000100bb03b906010100bc03dc05000100bd03be06010100be03dd05000100bf03c106010100c003e005000100c103c306010100c203e305000100c303c706010100c403e905000100c503ca06010100c603ea05000100c703ce06010100c803f005000100c903cf06010100ca03f305000100cb03d106010100cc03f705000100cd03d606010100ce03f905000100cf03dc06010100d003ff05000100d103e006010100d2038406000100d303e606010100d4038706000100d503ea06010100d6038b06000100d703ef06010100d8038e06000100d903f506010100da039106000100db03f606010100dc039206000100dd03f806010100de039806000100df03fe06010100e0039b06000100e1038207010100e2039e06000100e3038407010100e4039f06000100e5038707010100e603a406000100e7038c07010100e803a506000100e9039107010100ea03a906000100eb039507010100ec03af06000100ed039707010100ee03b406000100ef039d07010100f003ba06000100f1039e07010100f203be06000100f303a207010100f403c406000100f503a707010100f603c906000100f703aa07010100f803ca06000100f903ab07010100fa03cb06000100fb03ad07010100fc03cd06000100fd03b107010100fe03d106000100ff03b3070101008004d7060001008104b7070101008204d9060001008304ba070101008404de060001008504c0070101008604e3060001008704c4070101008804e7060001008904c7070101008a04e8060001008b04cd070101008c04ee060001008d04d3070101008e04f3060001008f04d8070101009004f4060001009104dd070101009204f6060001009304e3070101009404f8060001009504e5070101009604fd060001009704e607010100980480070001009904ec070101009a0485070001009b04f1070101009c048b070001009d04f6070101009e048c070001009f04fb07010100a0049007000100a104ff07010100a2049507000100a3048508010100a4049907000100a5048a08010100a6049f07000100a7048c08010100a804a207000100a9048e08010100aa04a507000100ab049408010100ac04ab07000100ad049608010100ae04ae07000100af049a08010100b004af07000100b1049b08010100b204b507000100b304a108010100b404b707000100b504a708010100b604bc07000100b704ab08010100b804c207000100b904ae08010100ba04c807000100bb04b108010100bc04c907000100bd04b508010100be04ca07000100bf04ba08010100c004cf07000100c104c008010100c204d107000100c304c408010100c404d307000100c504c908010100c604d407000100c704cd08010100c804d507000100c904d008010100ca04db07000100cb04d208010100cc04e107000100cd04d708010100ce04e607000100cf04da08010100d004ec07000100d104df08010100d204f107000100d304e108010100d404f507000100d504e708010100d604f907000100d704eb08010100d804fd07000100d904ef08010100da04ff07000100db04f208010100dc048208000100dd04f408010100de048308000100df04f708010100e0048808000100e104fc08010100e2048908000100e3048009010100e4048a08000100e5048409010100e6048d08000100e7048709010100e8049008000100e9048a09010100ea049308000100eb048e09010100ec049408000100ed049009010100ee049608000100ef049209010100f0049a08000100f1049609010100f2049d08000100f3049809010100f4049f08000100f5049b09010100f604a508000100f7049d09010100f804a808000100f904a109010100fa04aa08000100fb04a509010100fc04ac08000100fd04a709010100fe04ae08000100ff04aa090101008005b0080001008105ac090101008205b2080001008305b2090101008405b6080001008505b5090101008605b9080001008705b6090101008805bb080001008905ba090101008a05bd080001008b05bf090101008c05bf080001008d05c4090101008e05c5080001008f05c8090101009005cb080001009105ce090101009205cd080001009305d4090101009405d2080001009505d8090101009605d4080001009705dd090101009805d5080001009905e2090101009a05d8080001009b05e6090101009c05dc080001009d05e9090101009e05e0080001009f05ec09010100a005e408000100a105ed09010100a205e908000100a305f209010100a405ed08000100a505f309010100a605ee08000100a705f409010100a805f108000100a905f509010100aa05f708000100ab05f809010100ac05f908000100ad05fe09010100ae05ff08000100af05830a010100b0058109000100b105840a010100b2058609000100b305870a010100b4058709000100b5058c0a010100b6058809000100b705900a010100b8058c09000100b905940a010100ba058d09000100bb059a0a010100bc058e09000100bd059e0a010100be059309000100bf059f0a010100c0059709000100c105a50a010100c2059909000100c305a70a010100c4059b09000100c505ac0a010100c6059c09000100c705b00a010100c805a209000100c905b30a010100ca05a609000100cb05b50a010100cc05aa09000100cd05bb0a010100ce05ae09000100cf05bf0a010100d005b109000100d105c40a010100d205b209000100d305c90a010100d405b609000100d505cc0a010100d605b709000100d705d10a010100d805bd09000100d905d60a010100da05bf09000100db05d70a010100dc05c409000100dd05dd0a010100de05c809000100df05de0a010100e005cb09000100e105e30a010100e205cc09000100e305e90a010100e405d109000100e505ed0a010100e605d609000100e705f10a010100e805d709000100e905f50a010100ea05da09000100eb05f90a010100ec05de09000100ed05fd0a010100ee05e309000100ef05fe0a010100f005e409000100f105820b010100f205e809000100f305870b010100f405ea09000100f5058d0b010100f605ed09000100f7058e0b010100f805f209000100f905930b010100fa05f409000100fb05970b010100fc05f809000100fd059b0b010100fe05fb09000100ff059d0b0101008006fe0900010081069e0b0101008206820a0001008306a30b0101008406850a0001008506a60b0101008606890a0001008706ab0b01010088068a0a0001008906af0b0101008a068b0a0001008b06b20b0101008c068e0a0001008d06b50b0101008e06900a0001008f06b80b0101009006930a0001009106bd0b0101009206990a0001009306be0b01010094069d0a0001009506c10b0101009606a00a0001009706c30b0101009806a30a0001009906c50b0101009a06a90a0001009b06c80b0101009c06ab0a0001009d06cb0b0101009e06ac0a0001009f06cf0b010100a006af0a000100a106d10b010100a206b10a000100a306d60b010100a406b70a000100a506d80b010100a606bd0a000100a706d90b010100a806c10a000100a906dc0b010100aa06c70a000100ab06e00b010100ac06c80a000100ad06e20b010100ae06ca0a000100af06e70b010100b006cb0a000100b106ed0b010100b206ce0a000100b306f10b010100b406d00a000100b506f20b010100b606d10a000100b706f50b010100b806d50a000100b906fa0b010100ba06d70a000100bb06fe0b010100bc06d80a000100bd06840c010100be06de0a000100bf06880c010100c006e30a000100c1068e0c010100c206e50a000100c306900c010100c406e60a000100c506960c010100c606e90a000100c7069a0c010100c806ea0a000100c9069f0c010100ca06ef0a000100cb06a10c010100cc06f40a000100cd06a60c010100ce06f60a000100cf06ac0c010100d006f90a000100d106b10c010100d206fa0a000100d306b70c010100d406fe0a000100d506bd0c010100d606800b000100d706c30c010100d806850b000100d906c60c010100da068b0b000100db06c90c010100dc06910b000100dd06cc0c010100de06970b000100df06d10c010100e0069b0b000100e106d50c010100e2069d0b000100e306d60c010100e406a30b000100e506db0c010100e606a80b000100e706dc0c010100e806ac0b000100e906dd0c010100ea06ad0b000100eb06e30c010100ec06ae0b000100ed06e90c010100ee06b30b000100ef06ef0c010100f006b50b000100f106f40c010100f206b60b000100f306f90c010100f406bb0b000100f506ff0c010100f606c10b000100f706840d010100f806c60b000100f906860d010100fa06cb0b000100fb06870d010100fc06cd0b000100fd068d0d010100fe06ce0b000100ff068f0d0101008007d30b0001008107910d0101008207d70b0001008307930d0101008407db0b0001008507970d0101008607df0b00010087079a0d0101008807e10b00010089079c0d0101008a07e20b0001008b07a00d0101008c07e70b0001008d07a50d0101008e07e80b0001008f07a60d0101009007e90b0001009107ac0d0101009207ea0b0001009307b20d0101009407eb0b0001009507b70d0101009607f10b0001009707bb0d0101009807f40b0001009907bc0d0101009a07f60b0001009b07bf0d0101009c07f90b0001009d07c20d0101009e07ff0b0001009f07c80d010100a007800c000100a107c90d010100a207820c000100a307cd0d010100a407880c000100a507ce0d010100a6078e0c000100a707d10d010100a807930c000100a907d30d010100aa07960c000100ab07d70d010100ac079c0c000100ad07d90d010100ae07a10c000100af07db0d010100b007a50c000100b107dd0d010100b207a60c000100b307de0d010100b407a80c000100b507e40d010100b607a90c000100b707e90d010100b807ab0c000100b907ec0d010100ba07ad0c000100bb07f10d010100bc07b00c000100bd07f70d010100be07b40c000100bf07fd0d010100c007b90c000100c107830e010100c207bb0c000100c307870e010100c407bd0c000100c507890e010100c607be0c000100c7078a0e010100c807c20c000100c9078b0e010100ca07c70c000100cb078f0e010100cc07c80c000100cd07940e010100ce07c90c000100cf07960e010100d007cd0c000100d107970e010100d207cf0c000100d3079c0e010100d407d40c000100d507a10e010100d607d50c000100d707a60e010100d807d60c000100d907a70e010100da07da0c000100db07ac0e010100dc07df0c000100dd07b00e010100de07e00c000100df07b40e010100e007e60c000100e107b50e010100e207eb0c000100e307b60e010100e407f10c000100e507bb0e010100e607f30c000100e707c00e010100e807f40c000100e907c20e010100ea07f50c000100eb07c40e010100ec07fb0c000100ed07c70e010100ee07810d000100ef07cb0e010100f007850d000100f107cd0e010100f207860d000100f307d00e010100f4078c0d000100f507d30e010100f6078f0d000100f707d70e010100f807930d000100f907d90e010100fa07970d000100fb07df0e010100fc079d0d000100fd07e40e010100fe07a10d000100ff07e70e0101008008a20d0001000000000201a80d01000000800402e90e01000000ff038008ff0780080102020000010100e90e001280400000000000000000b4bd036e7c5c13c5ba81ccd9db5ad4e936ee3e5e983ba07d15555e67bf7f4f354f4b570b7b3afaf0f6a3c6852d619661760212acacc9987042afda3d57201e530baaa71f94b66abe0bb15b109bede9f83f4f7c39ac01dfbd3fed783ab9b4b4aec860ee3c2808ad47af5bd3764396262e872746eaabc23af20675bb0916216d3b0fdfc432d902426ed9c0777a5a7ac2539ae9fe4fe4d30fd885b67acd5ca9363309f7d3d52a37149413f5acf77f53ba925806c7820d0a5a68249de7b86bd0f7c9a90ce84291d59d1183d8fa53d37f731cba49386f95eaa90b78c7c5c7dd93cba134025fdfad916da1ee2bde3f8a23f1e31a7f970d0492ba2c0fbcd1893dd8f9ca848ceb7ea118022504c3bde6708e6f2cea9187c692e26fa950d7b6b32e8cd22c2b6e5bfd06e5d84aab008bb40eb0853bab0d82b541b80c98b66bc4e352879cc9b8c463c5134e4c50d53ab90d4f0b03d3738180f11a2134521b970c6c42ea19d481d335e58639f25f407155c02c4e75aa3d9f802dee31336cf2284c55f82f30c5c4c6b4e23ac82c77c9d14cc74986c8d8d6c448de716017983c63146523cb55d229e7905590b28cca917c4aa1c3ac71aacd1d3f9b837e136c8530d501ece905b2bd51048b4d6ed8e399464013826bff5f47d6303671dddb28fa5f7f18278860f498def2e72b545369fb676ac69bf1ec5d44c91090330d61b243219e1688de7bf94f45eb013e5db31a1d1bec3ed7f0810d58ebe5d92cd0a74bb33bade31ee2a2f1714261e592209b4faf45e6cd890b3fae07a1902a4c78a0893fd52874b5a3f66ce234f31227d6374e46dcdd46415e3909b314cc689ebf32bcd0f0c07230c25f81b63ce954034763d3dc7b13e459069954e179dd290021c23a479fb4122b00ada90b607c3539d84b1803083c376343b85831e977d725deb452b3eab545e3abbb95926f1bc282d8b35b37712790d9d1f7ca53cba5cdda42e265ab8b2a8484192f832ed461ba26f9a117ef1b5620669297ff6764eec9a428d15e56137419bb9c937a1f800f03377f7bf842adeb244be1dda6acc76e1391e0e8cf22caade0e72dfbe534a75d54832506529a49cc321e2fa8670c712ac50c2f0990d3e44c0bd803ea00355b8ea5354a4b012a9dcac230587eb755ea14ab986324f053f1d3efeef3aac37d86271b1a07a1e798d16f58b7444f4eff5e41af653df414335df1147426f4f154a132844e71caa7fbc875a0a24e9546331784ca0d5cebbb9d90aec412cfcf1275de6662e63d734302ff5c04ab233074e572b508be64fbb8b1bf343346a6b388cb2d605f3fab522464bfbaaf83ab1e709954cca03f3b0e2dbf8ac02f0b4825fe26d678308b029e2e95ab5edcfb256b580cf01b2f4f376e7e62fe10ea59b9929679a6c748c9a83ecce6f6b07954a6ed48485a681a5d152cd53a45f582e144b13e1ef8ab2e620646ec04d7b1c04e15cf1ce8a2af45584b1d899541eef532912748adc4734d8b1bf190a25dc7f470291432896e33377a586d287f3adb7980d527a40811bb0dad78a247d57bedf6dbc4128126a3846c64ab8f7cc809fa5cb58f9791b78a6b1a0ea894d5b01c17cabc550482b4564dcebf7e9e1b1ecb4ca53190b1bfe87a37ba5142e1991e5d13bd2f3dfcb510d028a970d77352e2446168b208d9fda295ef2d1bcccd97f3f833473b32981af17c33d2d687c1fd519352d9f549ed7ecaa8750cca6e32b5f0843cfb642625878776fd640a62e1f00022045957264a7d81810967908f15ef8fa05cff10807e183f40b5b6da6192304906e9c87bb8ad670dcaea2cf0460b14fb0436b98864121d7c3390a67f29ba1b1fd6d7a86335fb2d98fbb699b24f267203da7eba93fe3656f1399ebffdee845a5b8b1403d9b62924d59a9d3ac49fb91494ff5926ed7147243f5d2ff48a808304cd193d09cd3e3e44472763dbd8433605091ccd195ec9ec2e829be8ccfec6e104bb3c4a6a22c3ed871b2ac1a244d645286a05117daf821bb985b094592365f812a9d2dc04a0562bd8a39f20bda7c6fe4ebb61da454212121363b6c09405f878e0a395ddc7df9fcc92ba9e77c95de03c0588f4e2063b9643a22ddfd5f7041df6e87951f566034fd18623c6a8b8d81c7f4a34682e9eb95f963b51f31a7cabf1872dbc43dcfe085595676e0de6fd7f85fae5c5ddb1ce3411299c9b4d1aa726176f73f4798965ed616274b1f248be6c494a6bbd11b67cf8f983b7cea5f9ed64aab65f78c4977ba1acc03c55f2163866c224b80a348fae2f9f13ed9538b049747d075e1806bef6dceb16f4aac4054b18a716c1d935d40494d15420b4d34661a95a016e7811693aca47f69c02a4de1e4dbc7f478d691cab650bb0b92ed981e1f0fd48a16fffb54599df3a5911c67220dca84cbcf353949377ca5d1fda3e2337be39f8d9b1ef8585349b722fd757a86b285919bbfbbe592cd47c39be01b38a3e943279956908a9c3784fa2288d01ff20cfc343f0b383ec240ab915bd28ce24090a1a01dca281ffb6548915037fe67b3f8f7550ac095cc3748e8ee0e6e6c912704fd01ec880ff404bcd3081f026fdc1dff1afd70c250686e0bc7ad5343eafac7a5df2bd681dc6fddbefaca2994e1e0eea6a4ecdf54cf36d016be99c0aec6780e6f195c6db9489db656b73d5c71f44279dbbf8d3feb83234de6ab67bfb5a8945deb1cfcdcd2c0addb57571832a63107a21f2b768af98e64bc576cddba3bc23c25824f5386f3bd7fda178e710d0211d1e968a6bbf99fddd62c55aa915e3473191fb0c120b228cc728fc2bb24c1e38a740d7bda1cd0c8747e196c25efdd50ebf0a89274df13b54088da9af756a782e53b1e497b6e785c9dbbb8b53e3f773fe2e54ff23f91b272ffddcd5fbc7629b1d6e07a89a197ded5bb8a7a00e7605f73e1bc8ccc480bb30f82751ce4c790a612103a901a0363d7ddb92df663d7e376e9b7e1d0cbb85ba3521f7f882be4de836ddc08b6ddfae3f756af1b4e36411d5cb7c4ffefb43570818c27a582daf9312e03f41b9fb477f0f49378e874f45e6e2be02d665d9521cae84993ed66d3ee6a5ec6fa671ce21e9fa28e4beba9d8f1d3f44ed9b133f2b816945f5748ebeeb380bfae6c63434353fbc0662337f95e37458b7764db3415c6c47f784829906e599e484b390bd862a66bd9aba3e0ca23d0d5fdd89c748a80ba2fbe219eb82e8c7b9e62c67356e36b9ce113024047fe8ce68bc97692a34e4c7df50c05c76f526a3982f3c904a1cecfd442744930feb19bc2219fc29978e01abf1a685660acfb4d8a5534ee63b8a48ed489e0fe5ee60d1b4019a1b0145ecef2eed83f8cd95032eda540140b963bd828206d35778bc810cbc64ee018acd3626958409c5cf1064227b34c5abbd340e60056072095caca3b34a6970479ee957aacd365a5f2d8b68b3dd5710ce64201e0c687e16b7225a958035e6fa7d042fb0ffd3bd86f92a5de07d055518221f85ba33cd75d6395511e1fe2044f015abf2e454975e59ba473134af1adff165e78d7041cbe0ebfdf6ead9f0e516bed3deeb213cfafbc3fa3e714aab333f1eb3bc08bf60454719fbee72360ec9e67a213fb4f13029229a03bc6098b8bd763604810ebd451ded0499f30cc6d45bb9d41345d4343066bbffce737b23d16745114e0b821b54708fe31df30f00aa87935c2550ea3296fa305e1f2d24365ae72c16feefcb93d643e006dab574a52a84bb0d384b5c1404fd7c693afb582a19dfedab1ecdb5ccc269050a0c61ead3f2dbf64f13d7200cc52f427fe4dd590f7ba06a1edc0f4b907fc97150324d09541bce5c984854f18b207c159cd605fea917758d213c52b9e7b91b3c558a80f89410dca36159aeda47dac9ab63d6812e9930804e4369ac80ed80b83fc8a93ddd872cfda9f19ab88315fe6f5eac31c1ff1a524226242f3748769744c8c2bdee4df35f64e25d46e27a022db38f9f4646840aa5403bf53d3076fb88f5164adce4a5d3081d5290758eacb857aeac7edf070d9db58aac08cf4efd2997f27672c7d826983b7c504e0db6013ea786d2ae5e50e70fa333bf6fe218fb954dc11a46293fa02aa43da94b874f96a5aada3c04d16259db2a26a125ed3c637539be51b3b0bb4fa85d4e84160e8da3b9e53a8ff28a918477d1da58f0993e7c357905305cc4429e339654d46b0a94868580fccac0a6ca6a27a4a55855a65620eac15841bb5a94c4feaf91f996428b499db8a14c2195933d3f4938a716642009a7c91f2240c1206c89c653d8a48b9e5909447123ce6798cbd516de5f559f5056c4d89b42a927be8fc78a6b58c04caa6daacdc2100fcf362e266470d1f197c9d633c0645f2e257117469b18b9f29ad937498a05f5a9d650345c24c9ee6bdb1556dadb8cf2baf3693f7e75840b85df81dd32b1c4efc051342e331d94596106dc377f2d39b0d55b72b8fe3b1e3b30ed79a54574040410b032b1363f9a7e463b06c2a8802bde8819bb3247a7f87395837a86d2c0ece0f2fef3cc1591e5452004a6f054bc5267d309576d017c7fd90632c4705d9304a633a35daa30023921a4238150b27e4d3ae2dd278383cf86dd3dc67de7dc0b172190a0f9979bf977d23f0390bf2b3a8072d2739f838e2e9ed09a24ab2f0edbdf27d2bc221895796b83e3541254244478570b3914c5d3967799dd66a1323c7d38ad82f96570b7caa2e52e4bdcce730bc3f56942240ba0f36d29490275363b41b3107d9108d5bb1b6b378116695e4b700d9028414336f41b13c754a282cfd68e18e27298d860a04fbd8911cd1479f38e2d1b7293f8ccf5faa3f95ea8e476953f213dd9d98f860b8779907fb44dcf188db7608904ab733bc089a52234acf9f23f6027ff023f80d41eb5ac81d5738af39b399ad1a35050df0d509190191ed076737375ef85d3dd29314eb55cc38a5620f68e4580f23988b811f34e26760032591685fa12d1bf88126c821a1b0e0e3cce84291205a1bbe813df4d01087125e073c280085257fc7e9a782f87f615d2343bc1c6f6c47dca6b1859402bdd3de49799c9e9a0455a5361c5a7329f8ffce2cef0d8ad915a11254efbfcd7f4ecc1cb3a9f4c3805be6a54e9a780072f7576a69b5ed2abb822546a7802fb14048a55bd95a8a5a7447130ae454cbcce068e97f78d2b4679d4a53df5e6958c456963d36f92ece439fe721193db64717bd7cf43cf04f19be5d0262aa6da73a24f8edbbed7dfbbe45de2d70b666f21459a5a579ffd74a350c0a6a32cbdc3dbffe48d9b51df17cf60943fb3914ced92b2d1ad44e4feafac2252c8419807e24b6f76d9b54eba240ead4e56cf53048ddf521e8ba99ff414704ec9f4f7159c3a36ec3ada0bc7a349c0585059274c37d4704ce2522b58835024611ee48fb82433d7534433275d9fa32bcd50440af8580d7c4bbbfc117ea497d49bc04c9e284436c61fd88c5e28e550744953500dba8305d96423503ffbeb29613797b25a7eab2a46512aa95195c2a98d38fa1d8ba66e66925ffeffc7d67b93a42959052151c5048f318e173431beb9a6a46a3920f3fcabcd4e09836b035cc8ce07596c23d4e953fa7c395512111054d0cfa2576dcfb486fd19f8634e35979746904a95b0b039d91f71c68ed6c3305eeccabf6310dc418daa1ae49802419520da08b0d68244aa0ca10c3aff04f0eab138874172325532fd379864164de6532e7c376515cfd2daea2208f2b40948156ccd445e3ac553e618ee508ecf23c72d87d00807102f67f0d95cd3bddf292a6d44f4138d2699b4b1962ec5a303c97c79e95ce649804bcc73e0081bba4d639c00a79ddae9d2b4e3bc6bfde07624e95c5d3261d14441f4f8d6cdc81a99a38276d86cd65aece8e40c2eadb5f04db172e8adbea55b8c14c96d360317143c8ec41dbc6d5a155df6ee750dc973b53bbaba8b26457856068e34d60383f299c7894f7f64c64a4af233e4565f8b8b1057b3f220613281729021638432c8c9d47384eaa3527767ba354f6dc03b61efc71607f902b6b362fb8f5fcc1c8f6e019dde38142a0e8ab7c45189470122b216d07d847b7adf95447a47f0222057e052461b72d0106911322fc9b0c4fb7ba44e3182bd5d115708bdad540415d39dfec69132401fdc55a9f35cebaf4e315c95fc43ed7fcf90714d89285a63d5f8e95a6049afdf93c1131991e92b8a893fc50f7b656540b26d14a0fa19003471f7cba7bf857fd8ab2c8594644cce7231779432de0c5bc357a3d171cb7d388899b8c4fc4a98e3637d2e697c1a410eb9314b3064061d0b3e8842f649bd5d1f4e24d9e0d2ba34a3f800bf27ed6722bc1c3327cf7944ed4b0e6cfc2fc69fa15e97a6182395fa42901a073621f07c16f08e0afe9827df0537154ae90f0a1f162110b7eafa6d5ffb29e0f25b1583ec716cfb0183cb11dcf65eae367ea8b9f2401c852b9ae73f87eea1f742d9c3b421579998a2bdae5e15bdc6fc11984fd04686afd17ab1d65528a0abb6f066c3a284e7bdcf7e83919d0f7c7eb45a702abbb2242e8949f53d384da30b76720154c767f19085559ba73a686a922a31770f3d1573ef475e81f16069bbe56c2f3590014f499aea9fc902abbdc468a7d0b743d6249e5d6514df123ed569261eda8b7d169ab2017c3aef794dd7fac761d2907b5fbd7346bc664b24808ebfc41b1765468bc00c3c21e5416e05f3ca7ed63721edf9ef7e53e570afec597d608f322d8558c093d08c2222515abe73e6eeab0abf543e15a2ec027f6c5a1e9ca18e3ce824b9a8b000cdc7ce7248c3d324c208b1c46a399005c9262cb4f927858bf6f71e5b58cbd30de3e03627150dcb1f34fcba8b2873ccc32fe813aa3eb9306b8520c7fdb323b9b690ffcc6266a787d764866ee8b6e31506b2d9d4141a101fe2db4317da6ba103f18f4eb1b698678c71f97b7cd3ab3cbc56f0d8132af380e2ca22697f8439bb40feab69b149368d53702d214f382c5d6efcafaef91c5a2145d80706c2d200aa0c1d404b1c547ec7374bd199947514a7d812e35fff9b9d30a0cd8a59103d982d98f19124af1d9926f184627def12c5e90a7cdeb386c8abdcbc5bfd465d234b0e9f52bdde7652e56552761721c1ca10deb3b515f4d6a5224f007c99d591d306ba73ad02f47ec69f5bc44cc80b0f6ae9de2a9d27a5fc82617c846e756e00298e2938fbbdc25fca97679ac96fa4ab7b190d007fb40f564d1069a60a244dbaf8851aabcec21e12557c1f05b4adf32d9a8c63dee7b244dd54ac5d054b9e3dc3e351f26d9256e7ef28f74361472856a89800301c14b6d4452376eae884605714c4b1d305e81e6cdc7946b2e3673be516cb4c98d2f70f7293c27e063d6afd40d0c353c3c12f73b9edeb80f9fd8a5529a5de6adf1877de622a1c20d506e40176e51b4537418bc36fdd47e4611c29438d28afa7bf7519ed105e899b68c4210be53c3c00e33de2620dc560ce4061a30e659c9c3a0cac98f830c712aacdd36f83d9c159d59b19c38636645e6889be8bbaa372c31867ea42c0fe412f440be81c5a44fc4cb37d64dbf1cb4321c7407604bbdc12cdd5cb470a3677e478fe9b8820cb59edc8c905dea8616e6fa97f4e10b6b679f0c46eac562d048cc5be77ba4414c5941c6b513fb5020c2d38e6221b68e9b6f524ea0023eec77c2fa0bcd684b87cf75959475c183d74043c3df90098a81d9bd79041734acf3cadcacd6ed66f03c20c1a272ce9ace18ec564871a9b69dca32b02b60dd0b0811ca0c4c7dd002a445e65111c50b9811067a06c4e09a24749e7f8998979176abd3718dda121cfa8f2adaeb0537380f0eff03949f50bd6994da03d5bf68ffc0a9cae2de216696ed4bf32a742401b1e21b0a75b46a64f06891032f6392449cc6f4765f4a56525467ce18379ec638c1a8f5dc3b65d4b0551772365f53cdb0326bdaceb97a6811ab56032cd670f14a282bebaf094a45df9eea122ec24b8e216affd9465eef1cfb40201b965ecf32631e9719966dff6784822df8b0cf0c533136039827a643a91d31bd58b3ab68fbf43cee43a0e4c82da9cf49ec7b0b5292129ef9c919ee23aa2876902b300baa825f0678f3a9963895c5a5dff455323ca8a69b4407e866b05763d3a1d13698b2ca1dc0ccfe018d053bfe4a29d6c707a7f67aaf1aac8edc2101e449cf4d643217255a8475fdd184292cd4ce6a1b5df87d052e9bee693dfd5a0c51953aba3cb6e0cce45e2b6db5c648199121710f900ae47e152c1b2fa4c5191c62e8be0f5e761e8c99517f3cb47741c0b31a638524b83b9651dde8bce2bd9f495f486e6248948611d556802522fa13bc9fdfe6c9672a2cabd716aa6d1a08bd7b8053812ae87016e582702f0855609d586500e9e16b0111d9aac3694093b1d8ca5314b7862035ee8370d83e3fa7ce4116277574dcba51d193677684deff5d3f30c6ee9d2304a9b14bbacf4fe6ea01eccecd8b966cdc0412544ef7bdac0c4af5ff7863ed11d97a8396af3d9bdee5525303738a3ee87a77268862ecfdc79b8d3dad08fd73ee63cb9054d92495dcf7df195154a3d1e689421f1d3333dbd1df0f44a9328e28445e933f270b632c32b608fd7362cd610eec664490dcc70f6a9f7d720f595c22d1bf7a115eb1f0ab6f56baf99dc50e74875ba40dc1de88ee3b4727681936d8de8338cdb25e4a96785689ede1ce73ac4d67784794dbb22d9c55076ad2534b01309b54f2f2bfab87f564b1e4a65d76bcb85279114a00e47045a5c6bfe5c152ca8e9be3dfcecd56f5a2be59f4dd856f606b11328c55b4aa79cef5ef9e480cb94c7697a9fb9c5c834d3a8cd2336a539e6d15b20a2e1f4b0a32f9f894dd6683030c495374e2e487cf1a19ec09c3bbda57fe08756f43617c64416668cc303bf206132b38c53956d3e1a1059788b2f52c6e0d794daa3e2cacab72a5ebd7f12a5b242de7172041b0a5e1653d1b8b63371d2109898e79d54bf38c11414e626dab352ebfa2d372af3795ce2df123dc73bd9b64b104689d5c61bb5d2f4eccc58d4e3920cfadf25677d59943918a50cc719c235935fead9d0899fe3e24be74d5239abf2aee81a391d686104f9778194d90a6c5e40b13a6c3ec486099528a97047d3959a3402c83c3f3e59e952d1fc927283cd25efc6023108cf787fd26cf0b5a5c638e247007397b9a486b6dcdc96027fb4ee4398bf879264e37aed7af8fde087d285c37baaafe0314836b5a0a67614114f3bfe6a8172d69d0123cc466d5416e2ce3262a56a703ac2395a36f578c910c6148f453e33a3819cf8ed96315585d628063c0746b2220d67bc2c43af7c6c2c1beb4ba38c7b3cceafc39ea94670a81060cf72bb3e72ae1a168390eda39f11428ba360287f28023e976020d9aeef79a081e9cc9b8ad209f2458dc2b205b4b689e2b1245174776393d094fa3d74b034490e40a43fe2b65a09a22a59036a59edb21ce95c42344a17a050d39134959f401634330f8e02b78af4a5cb2ddcfa1ee98472928f86ae56d669438bde7ae1ce422a5c7da166238489edfa5d7aa5b4cd0dab2f54b763bad459c1959776c210ae9384abe281da7b715094c5aab9c8e5751dab47f804181de2593079001487066b72bd0040f29bfea3ca6a2e83ef0b6f92412609837c29b2a6aeadec0cfc8269eaae5d8661f8d3c1b71d697a75da5de8ebda645de10a328b4f1dd446b70b9492f2512e2373d425980f4bbe625edda8e05fd583704e40d3608378c05d6bf9c31b5921bd3e06781b27d36ae031a7ccc0b4de82dfff99b7e494998febd6a4bc03b1a847649e26bfe27686760ef2f7f1eb08232fe7ae76d673d4010511bf9511de28bf85d7475017ee15347201d1c440079f1b943e81e18c69fa6b4c85c7dc617687840c342b1935db6fd8e9c01ab4ebca7f7e836fc536782ea3acd983fdce29d5306af83fe72c8d52a232f2ea18db1d0e3e505ea6183969d9a424c9cd8d3aadfe21d2bc94671eff0d41c908f28b15ca96f77e63c2bfcb5bb1b56e107cd5c75febd2a222d8bf699eac72133b279d9e20588e6de64ae0bd27a21f3a06dbb2ec47ef38764b32cf5135cd5dc0d9f1c416d1a541ceb8c2fd895acabbeb536788cf2a7a7f3c0a08dc16fab1e01fef8c74de8bd497fe11d6726ecc45777c4858ae178db5b05a6464c10c159965dacceb0a4fe9f792aed841babebd13468190f2bb6d391ebb5127a06bb350d331558c0bb821aa46bc5534dcaf5902a8fd15896b13f31a4102c99940f9814364536acdd64609fa15923247c559510b74d47c3dca178e4ee4691237b4655d982aeca672624a208350a54c71d1828062328ebe547d34f758e3dc042571a3d7f34390e01b4883bdd9740f37c586d8447651ae4d4996a85e0af5600ba03040b171d838beb2c7b6f23861787f543e02630b7b8f3c9be4e65231845d27de16adbaceec1750d9ac4df9efc80f6602c3e1b1b999dea1acdf9cea8043401de442d3b2e4189afc323fb46f6279f10ce652b298ec59dd9ba2ddfdfa2b68c88b2d944979888c93c5de763ca54cad37b3ffe994b78a4ad04242a2a6fd3ea2e820e4c4a03ca8c633b331dc4cf125397a72b643c5f00704bd2eb67f1952b11ef5b5615676963486657f0b4d9dba8d156e30b7704c0432cefae7fbacadd3f1d96e954c09bbc02f47d62585405e14013448e96db093d56a7d30ffa994a9c8e122fbe97a8f43bffeeb806b6f6611692b2ccc4662923104e45185b7205fde5e94ff514ff7596995bdec05325f04f57910c729eda817073bee65b5820ac9baf042e6f965eab90f4c3437ca42ad5afacb63007dd1262137accf76ff9422d01a9b5ec84496b7518d4d26c56881ae1be6c967eaef0cd8454222764d1e9b308f1be0d30a9fb547e144bae002bb7d15fe442d230bed8efb594661a0dbc519cdaf5767e69b45752a838baf49c9004b0b4eafadee6e1d47833feff834aef10ce493df30e71bc234e8b73d47a7783afbffd2aa9f9eeba8a5015c21c8ab2573beb6b633e4d6318a2614e8b395faa39f061b7a8ef5afa322e15cc40cfd1cd2391880b5858638ff24a780197877cc301416984ec3c30db407fead83ddc34566566868a0b3ae300b5f534ec22aafa1f928f1550d24359d70d53f04f36a2b5baf9b5d09fd68cf0d16d9b6fd49c03e61b296dbb445af756c7cf88d9312add776f30de743e3bbf1a07a2e59d5164a1bedcdc9891c801c2439839fcd3daf07bd5d04ab66e3c351ef9206a40ffdc16849c17a163ca1eb55474dda4f32dbefc7e3a8f5ffbba54e89d03c3fc23b3101e03515f654319d75d88f27d9068997b23169169f8658b54e86186bea5b48d8215a74149379045b5f41c2e2f5726c98beb392439a25c05518a0d4d1ee29ae435815be3dd17b1962b7811e93f03777c554782cb57f6a6cd10c406ab5ceb09d45e389e00e4d634f6bca37e33647077c2afd57d3f04287c57076f7067970b616efa74ed0f1adf77a56305032d4547025dfdfa9a7d083aef9447d3d8624499eba98f299e78f7836390d014c0a9b19e786317ded6848bd838d5ce73fb756b04905aec4faa4436bb566448c3db6dfd5035f9fadee9086d6df1898929ef8cee4fcfa1832080801120400000000
\.


--
-- Data for Name: current_era; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.current_era (era, started, cluster, timeline, database, written_by) FROM stdin;
-2819377524663345960	2026-12-30 05:12:02.430441+00	7724912043321813792	00000001	207539	169472
\.


--
-- Data for Name: eras; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.eras (era, ended, last_xid, broke, sure_xid, number) FROM stdin;
0	2026-12-30 06:09:35.23797+00	169466	t	169466	1
\.


--
-- Data for Name: erasures; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.erasures (player, stamp, "time") FROM stdin;
\\x5545e870491ad7fc17a512ce31d1ec91	-2310685460410675749	1798610965692022896
\.


--
-- Data for Name: finish_listing; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.finish_listing (scope, kind_and_phase, finished, arrival) FROM stdin;
\np1	24	1798610958751842387	15
default\np1	24	1798610958751842387	15
\n	24	1798610958751842387	15
default\n	24	1798610958751842387	15
\np1	24	1798610957986841277	10
default\np1	24	1798610957986841277	10
\n	24	1798610957986841277	10
default\n	24	1798610957986841277	10
\na	14	1798610964307982598	19
default\na	14	1798610964307982598	19
\nbot-1	14	1798610964307982598	19
default\nbot-1	14	1798610964307982598	19
\nbot-2	14	1798610964307982598	19
default\nbot-2	14	1798610964307982598	19
\n	14	1798610964307982598	19
default\n	14	1798610964307982598	19
\np1	14	1798610958438979416	13
default\np1	14	1798610958438979416	13
\np2	14	1798610958438979416	13
default\np2	14	1798610958438979416	13
\n	14	1798610958438979416	13
default\n	14	1798610958438979416	13
\ns	24	1798610965485924222	25
default\ns	24	1798610965485924222	25
\n	24	1798610965485924222	25
default\n	24	1798610965485924222	25
\nerased-28ec81ee13027f7f	14	1798610959050915471	17
cup\nerased-28ec81ee13027f7f	14	1798610959050915471	17
\nb	14	1798610959050915471	17
cup\nb	14	1798610959050915471	17
\n	14	1798610959050915471	17
cup\n	14	1798610959050915471	17
\ns	24	1798610958284370879	12
cup\ns	24	1798610958284370879	12
\n	24	1798610958284370879	12
cup\n	24	1798610958284370879	12
\np1	14	1798610957635681937	8
default\np1	14	1798610957635681937	8
\np2	14	1798610957635681937	8
default\np2	14	1798610957635681937	8
\n	14	1798610957635681937	8
default\n	14	1798610957635681937	8
\na	14	1798610957016526675	6
cup\na	14	1798610957016526675	6
\nb	14	1798610957016526675	6
cup\nb	14	1798610957016526675	6
\nbot	14	1798610957016526675	6
cup\nbot	14	1798610957016526675	6
\n	14	1798610957016526675	6
cup\n	14	1798610957016526675	6
\np1	24	1798610964673728332	21
default\np1	24	1798610964673728332	21
\n	24	1798610964673728332	21
default\n	24	1798610964673728332	21
\na	14	1798610956898236976	5
cup\na	14	1798610956898236976	5
\nb	14	1798610956898236976	5
cup\nb	14	1798610956898236976	5
\nbot	14	1798610956898236976	5
cup\nbot	14	1798610956898236976	5
\n	14	1798610956898236976	5
cup\n	14	1798610956898236976	5
\na	14	1798610958545145862	14
cup\na	14	1798610958545145862	14
\nb	14	1798610958545145862	14
cup\nb	14	1798610958545145862	14
\n	14	1798610958545145862	14
cup\n	14	1798610958545145862	14
\np1	24	1798610958194926654	11
default\np1	24	1798610958194926654	11
\n	24	1798610958194926654	11
default\n	24	1798610958194926654	11
\na	14	1798610965380932538	24
default\na	14	1798610965380932538	24
\nb	14	1798610965380932538	24
default\nb	14	1798610965380932538	24
\nc	14	1798610965380932538	24
default\nc	14	1798610965380932538	24
\n	14	1798610965380932538	24
default\n	14	1798610965380932538	24
\na	14	1798610957469529963	7
cup\na	14	1798610957469529963	7
\nb	14	1798610957469529963	7
cup\nb	14	1798610957469529963	7
\n	14	1798610957469529963	7
cup\n	14	1798610957469529963	7
\.


--
-- Data for Name: finishes; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.finishes (xid, nth) FROM stdin;
169466	40
169466	47
169466	72
169466	76
169466	85
169466	90
169466	93
169466	97
169466	100
169466	101
169466	104
169466	112
169466	113
169466	126
169466	135
169466	153
169466	156
\.


--
-- Data for Name: former_players; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.former_players (uid, player) FROM stdin;
\\x01a2c5912c49eaef5f33f36039edeb3f	b
\\x01a2c5917b29ea46ffe5e3ce27a4963f	p1
\\x01a2c5917b29ea46ffe5e3ce27a4963f	p2
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.games (uid, arrival, id, game_group, ranked, created, state, state_since, feed_from, version, kind_and_phase, players, deadline, claim_at, finished, kind, queue, erased, erasing, alias, oldest_open) FROM stdin;
\\x01a2c5912c49eaef5f33f36039edeb3f	1	1808c886bf074c887f1b	default	f	1798610955337101822	live	2026-12-30 06:09:35.115501+00	1	4	11	ü	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c5913937c1be428cf7feb3aeb359	15	abandoned	default	f	1798610958647380554	live	2026-12-30 06:09:35.115501+00	1	2	24	p1	\N	\N	1798610958751842387	2	\N	\N	\N	\N	169466
\\x01a2c59136740832568aebcc21039b2b	10	bitten	default	f	1798610957940559268	live	2026-12-30 06:09:35.115501+00	1	2	24	p1	\N	\N	1798610957986841277	2	\N	\N	\N	\N	169466
\\x01a2c5913bc5de69ef800b555b102bf5	19	bots	default	f	1798610959301075684	live	2026-12-30 06:09:35.115501+00	1	6	14	a\nbot-1\nbot-2	\N	\N	1798610964307982598	1	\N	\N	\N	\N	169466
\\x01a2c591380447e3b8b5f3c48008c095	13	cancelled	default	f	1798610958340501648	live	2026-12-30 06:09:35.115501+00	1	3	14	p1\np2	\N	\N	1798610958438979416	1	\N	\N	\N	\N	169466
\\x01a2c59153b52ae0d021176b28267de4	25	daily	default	t	1798610965429777700	live	2026-12-30 06:09:35.115501+00	1	2	24	s	\N	\N	1798610965485924222	2	\N	\N	\N	\N	169466
\\x01a2c5913a306622e3c7597b808b7a4b	17	erased	cup	t	1798610958896874391	live	2026-12-30 06:09:35.115501+00	1	5	14	erased-28ec81ee13027f7f\nb	\N	\N	1798610959050915471	1	\N	\N	\N	\N	169466
\\x01a2c591554895a4ecb94276593d1102	28	f7be85dcba3dc971f647	default	f	1798610965832029795	live	2026-12-30 06:09:35.115501+00	1	2	11	first	\N	\N	\N	1	\\x5f8f19a286e55afc2098218b15bd3de72abcdbff15d3e93e0362bfaca9717337	\N	\N	\N	169466
\\x01a2c5913b00df057a24f5f8bb5951b4	18	filled	default	f	1798610959104834461	live	2026-12-30 06:09:35.115501+00	1	5	12	a\nb	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c591379f02b0fabc3e9b4032445b	12	full	cup	t	1798610958239651210	live	2026-12-30 06:09:35.115501+00	1	2	24	s	\N	\N	1798610958284370879	2	\N	\N	\N	\N	169466
\\x01a2c59139ca32877e86133d45736ea5	16	idle	default	f	1798610958794620266	live	2026-12-30 06:09:35.115501+00	1	2	12	p1\np2	1830146958844931404	1830146958844931404	\N	1	\N	\N	\N	\N	169466
\\x01a2c591551ce5502c36c0070643b310	27	imported	default	f	1798610955558341619	live	2026-12-30 06:09:35.115501+00	20	20	12	a\nb\nc\nd	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c59134de8ae7322d79f07e0ce3da	8	limit	default	f	1798610957534703489	live	2026-12-30 06:09:35.115501+00	1	3	14	p1\np2	\N	\N	1798610957635681937	1	\N	\N	\N	\N	169466
\\x01a2c59155d5e7eec350715d8a040455	29	long	default	f	1798610965973647536	live	2026-12-30 06:09:35.115501+00	1	1027	12	p1\np2	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c591310a6bd0d9ab023304da5a69	3	paused	default	f	1798610956554782428	live	2026-12-30 06:09:35.115501+00	1	4	13	p1\np2	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c5912d261bdddaed564afbc4be1d	2	playing	default	f	1798610955558341619	live	2026-12-30 06:09:35.115501+00	1	19	12	a\nb\nc\nd	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c591329a0fdf37017024aea2b71c	6	skips	cup	t	1798610956954170772	live	2026-12-30 06:09:35.115501+00	1	6	14	a\nb\nbot	\N	\N	1798610957016526675	1	\N	\N	\N	\N	169466
\\x01a2c59150f1717feb330a82ab573d74	22	slow-ticks	default	f	1798610964721813450	live	2026-12-30 06:09:35.115501+00	1	3	23	p1	\N	\N	\N	2	\N	\N	\N	\N	169466
\\x01a2c5913572835483f4c441c8ca08e6	9	snake	default	f	1798610957682539074	live	2026-12-30 06:09:35.115501+00	1	5	22	p1	\N	\N	\N	2	\N	\N	\N	\N	169466
\\x01a2c591519293d2e3d7f331a7d2c5da	23	steered	default	f	1798610964882333183	live	2026-12-30 06:09:35.115501+00	1	4	23	p1	\N	\N	\N	2	\N	\N	\N	\N	169466
\\x01a2c5914ff07ff8a98b59b09a042c46	21	ticks	default	f	1798610964464910882	live	2026-12-30 06:09:35.115501+00	1	5	24	p1	\N	\N	1798610964673728332	2	\N	\N	\N	\N	169466
\\x01a2c59131be8fd03b25093ad8c09460	4	timed	default	f	1798610956734949054	live	2026-12-30 06:09:35.115501+00	1	2	12	p1\np2	1801202956782692162	1801202956782692162	\N	1	\N	\N	\N	\N	169466
\\x01a2c5913224cd34d331984e72fa24ef	5	timeouts	cup	t	1798610956836556280	live	2026-12-30 06:09:35.115501+00	1	6	14	a\nb\nbot	\N	\N	1798610956898236976	1	\N	\N	\N	\N	169466
\\x01a2c591541f21a004dede4ae0327903	26	token	default	f	1798610965535959545	live	2026-12-30 06:09:35.115501+00	1	2	12	p1\np2	\N	\N	\N	1	\N	\N	\N	\N	169466
\\x01a2c59138976ab6edcdb424bd74751a	14	voided	cup	t	1798610958487654484	live	2026-12-30 06:09:35.115501+00	1	3	14	a\nb	\N	\N	1798610958545145862	1	\N	\N	\N	\N	169466
\\x01a2c5914f8347e4d3f1d480f482d1de	20	waiting	default	f	1798610964355231537	live	2026-12-30 06:09:35.115501+00	1	2	11	a	1801202964355231537	1801202964355231537	\N	1	\N	\N	\N	\N	169466
\\x01a2c59136dc560585a32818e55dfe50	11	wall	default	f	1798610958044031050	live	2026-12-30 06:09:35.115501+00	1	4	24	p1	\N	\N	1798610958194926654	2	\N	\N	\N	\N	169466
\\x01a2c59152633d795483207c9038ea3c	24	withdrew	default	t	1798610965091379954	live	2026-12-30 06:09:35.115501+00	1	8	14	a\nb\nc	\N	\N	1798610965380932538	1	\N	\N	\N	\N	169466
\\x01a2c59133110ad70da4fbbf5d1d0b2f	7	won	cup	t	1798610957073547861	live	2026-12-30 06:09:35.115501+00	1	24	14	a\nb	\N	\N	1798610957469529963	1	\N	\N	\N	\N	169466
\\x01a2c5917b29ea46ffe5e3ce27a4963f	30	gone	default	f	1798610975529194863	deleted	2026-12-30 06:09:35.598819+00	2	2	\N	\N	\N	\N	\N	1	\N	\N	\N	\N	169472
\.


--
-- Data for Name: group_commits; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.group_commits (game_group, xid, records) FROM stdin;
cup	169466	52
default	169466	1159
default	169471	2
default	169472	1
\.


--
-- Data for Name: listing; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.listing (scope, kind_and_phase, arrival) FROM stdin;
\nü	11	1
default\nü	11	1
\n	11	1
default\n	11	1
\np1	24	15
default\np1	24	15
\n	24	15
default\n	24	15
\np1	24	10
default\np1	24	10
\n	24	10
default\n	24	10
\na	14	19
default\na	14	19
\nbot-1	14	19
default\nbot-1	14	19
\nbot-2	14	19
default\nbot-2	14	19
\n	14	19
default\n	14	19
\np1	14	13
default\np1	14	13
\np2	14	13
default\np2	14	13
\n	14	13
default\n	14	13
\ns	24	25
default\ns	24	25
\n	24	25
default\n	24	25
\nerased-28ec81ee13027f7f	14	17
cup\nerased-28ec81ee13027f7f	14	17
\nb	14	17
cup\nb	14	17
\n	14	17
cup\n	14	17
\nfirst	11	28
default\nfirst	11	28
\n	11	28
default\n	11	28
\na	12	18
default\na	12	18
\nb	12	18
default\nb	12	18
\n	12	18
default\n	12	18
\ns	24	12
cup\ns	24	12
\n	24	12
cup\n	24	12
\np1	12	16
default\np1	12	16
\np2	12	16
default\np2	12	16
\n	12	16
default\n	12	16
\na	12	27
default\na	12	27
\nb	12	27
default\nb	12	27
\nc	12	27
default\nc	12	27
\nd	12	27
default\nd	12	27
\n	12	27
default\n	12	27
\np1	14	8
default\np1	14	8
\np2	14	8
default\np2	14	8
\n	14	8
default\n	14	8
\np1	12	29
default\np1	12	29
\np2	12	29
default\np2	12	29
\n	12	29
default\n	12	29
\np1	13	3
default\np1	13	3
\np2	13	3
default\np2	13	3
\n	13	3
default\n	13	3
\na	12	2
default\na	12	2
\nb	12	2
default\nb	12	2
\nc	12	2
default\nc	12	2
\nd	12	2
default\nd	12	2
\n	12	2
default\n	12	2
\na	14	6
cup\na	14	6
\nb	14	6
cup\nb	14	6
\nbot	14	6
cup\nbot	14	6
\n	14	6
cup\n	14	6
\np1	23	22
default\np1	23	22
\n	23	22
default\n	23	22
\np1	22	9
default\np1	22	9
\n	22	9
default\n	22	9
\np1	23	23
default\np1	23	23
\n	23	23
default\n	23	23
\np1	24	21
default\np1	24	21
\n	24	21
default\n	24	21
\np1	12	4
default\np1	12	4
\np2	12	4
default\np2	12	4
\n	12	4
default\n	12	4
\na	14	5
cup\na	14	5
\nb	14	5
cup\nb	14	5
\nbot	14	5
cup\nbot	14	5
\n	14	5
cup\n	14	5
\np1	12	26
default\np1	12	26
\np2	12	26
default\np2	12	26
\n	12	26
default\n	12	26
\na	14	14
cup\na	14	14
\nb	14	14
cup\nb	14	14
\n	14	14
cup\n	14	14
\na	11	20
default\na	11	20
\n	11	20
default\n	11	20
\np1	24	11
default\np1	24	11
\n	24	11
default\n	24	11
\na	14	24
default\na	14	24
\nb	14	24
default\nb	14	24
\nc	14	24
default\nc	14	24
\n	14	24
default\n	14	24
\na	14	7
cup\na	14	7
\nb	14	7
cup\nb	14	7
\n	14	7
cup\n	14	7
\.


--
-- Data for Name: log; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.log (xid, nth, version, uid, record) FROM stdin;
169466	1	0	\\x01a2c5912c49eaef5f33f36039edeb3f	\\xf6d4464200000000000000000ae3010a91011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0f0801480170018201061080cab5ee0130011a0764656661756c742a406339666561356261653230303435356332623039363534373330633961383134336631633930333839366137613261656666303939313766306366613932666438a08d06
169466	2	1	\\x01a2c5912c49eaef5f33f36039edeb3f	\\x7890396ce694c3b938a1f1cf10011a0c088bc0d2d90610fe87dfa001220663726561746528013a00a201a4010aa1010a91011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0f0801480170018201061080cab5ee0130011a0764656661756c7438a08d06
169466	3	2	\\x01a2c5912c49eaef5f33f36039edeb3f	\\x884ae1602fea33c71bcafe3310021a0c088bc0d2d906108fc6a4c0012202723028013a100a0e0a02c3bc1206c3bc20e2999f2001aa010e0a0c0a02c3bc1206c3bc20e2999f
169466	4	3	\\x01a2c5912c49eaef5f33f36039edeb3f	\\xc1d8d455dc2e0af8d97474c210031a0c088bc0d2d9061094e6c0d8012202723128013a1e0a0e0a02c3bc1206c3bc20e2999f20010a0c0a016212056220e2999f2002aa010c0a0a0a016212056220e2999f
169466	5	4	\\x01a2c5912c49eaef5f33f36039edeb3f	\\x9a952501885ee78c835288f410041a0c088bc0d2d9061080e69ef0012202723228013a100a0e0a02c3bc1206c3bc20e2999f2001b201030a0162
169466	6	0	\\x01a2c5912d261bdddaed564afbc4be1d	\\x7929a52000000000000000000ab7010aa0011222080610051a04081110041a04080910061a04081b101422040803100922040814101b1a060a01611201611a060a01621201621a060a01631201632238080410021a20000000000000f03f0000000000000040000000000000f03f000000000000f03f2210010101030101010301030404040404042a26080210011801220202082a0107300138014002480250015801600170018201061080cab5ee0130011a0764656661756c742a03616263300138a08d061801
169466	7	1	\\x01a2c5912d261bdddaed564afbc4be1d	\\xb96ba932f8d09005bcb5dfe510011a0c088bc0d2d90610f3bb9e8a02220663726561746528013a240a0a0a0161120161200128010a0a0a0162120162200228010a0a0a016312016320032801a201a3010aa0010a8e011222080610051a04081110041a04080910061a04081b101422040803100922040814101b1a060a01611201611a060a01621201621a060a01631201632226080410021a20000000000000f03f0000000000000040000000000000f03f000000000000f03f2a26080210011801220202082a0107300138014002480250015801600170018201061080cab5ee0130011a0764656661756c74300138a08d06
169466	8	2	\\x01a2c5912d261bdddaed564afbc4be1d	\\xc230505232dd0319ebd24a9710021a0c088bc0d2d90610a7a4fba1022202723028023a270a0a0a0161120161200128010a0a0a0162120162200228010a0a0a016312016320032801120163ba01050a0378797a
169466	9	3	\\x01a2c5912d261bdddaed564afbc4be1d	\\x9e53067d3e5a0d7d22f3f518470100180201010103060201010203090906000201010272310206
169466	10	4	\\x01a2c5912d261bdddaed564afbc4be1d	\\x435240d0ad1c2a8022f3f51847020010020101060a0a0201030000000002027232020a
169466	11	5	\\x01a2c5912d261bdddaed564afbc4be1d	\\x4dd86ca75888b38222f3f518470300180001010103060201010203090906000001030272330006020a
169466	12	6	\\x01a2c5912d261bdddaed564afbc4be1d	\\x2693e717af95da8522f3f51847040018000101060a0a020103000102000004027234000a
169466	13	7	\\x01a2c5912d261bdddaed564afbc4be1d	\\x4361041cb3c2bb8822f3f518470500100001010a0e0e0201030000010005027235000e
169466	14	8	\\x01a2c5912d261bdddaed564afbc4be1d	\\xf5f6a491c55d058c22f3f5184706001801010101090602040401090600010106027236000e0106
169466	15	9	\\x01a2c5912d261bdddaed564afbc4be1d	\\x78b2e70e6213868f22f3f51847070018010101060e0e020404000100010207027237010e
169466	16	10	\\x01a2c5912d261bdddaed564afbc4be1d	\\x7df90efa4223199322f3f518470800100101040e01010204040000020008027238
169466	17	11	\\x01a2c5912d261bdddaed564afbc4be1d	\\x8f3c39417a621e9622f3f518470900100201030101010204010000000009027239
169466	18	12	\\x01a2c5912d261bdddaed564afbc4be1d	\\xb05b63348540549922f3f518470a0010000103010101020203000001000a03723130
169466	19	13	\\x01a2c5912d261bdddaed564afbc4be1d	\\x7b739b998bbb53e6e4728b79100d1a0b088cc0d2d90610d4a0e156220372313128023a390a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f20042801120162300aaa010c0a0a0a016412056420e2999f
169466	20	14	\\x01a2c5912d261bdddaed564afbc4be1d	\\x7b493a17a11ca39f22f3f51847010018010103010101020304000001010b03723132
169466	21	15	\\x01a2c5912d261bdddaed564afbc4be1d	\\x6a599b42d4bdaaa222f3f51847020018010103010101020304000001020c03723133
169466	22	16	\\x01a2c5912d261bdddaed564afbc4be1d	\\x63bf8667258d92bca8ee1a8e10101a0c088cc0d2d90610d2b7cba001220372313428023a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bea0102080f
169466	23	17	\\x01a2c5912d261bdddaed564afbc4be1d	\\x75271c7095e06205bdc58e3810111a0c088cc0d2d90610a6f1ebb901220372313528033a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bc20100
169466	24	18	\\x01a2c5912d261bdddaed564afbc4be1d	\\xcbe6e39e813f9d5ed64dc16710121a0c088cc0d2d90610aa80a9d601220372313628023a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bca0100
169466	25	19	\\x01a2c5912d261bdddaed564afbc4be1d	\\xa18c3cd0721b67af22f3f51847010018010103010101020202000001020c03723137
169466	26	0	\\x01a2c591310a6bd0d9ab023304da5a69	\\xc0b9a59400000000000000000af5010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a403534336433366464366536613130613639333532376137343137396136323935666232656537316438613837363435613937303033663637363835613066313038a08d06
169466	27	1	\\x01a2c591310a6bd0d9ab023304da5a69	\\x01dc9c1eed0e0f21f0f7d24f10011a0c088cc0d2d90610dc9dc58802220663726561746528023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201b6010ab3010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d06
169466	28	2	\\x01a2c591310a6bd0d9ab023304da5a69	\\xeace0591205470b522f3f5183f010010000101000303010300000100010272300003
169466	29	3	\\x01a2c591310a6bd0d9ab023304da5a69	\\x9f3d24d6c4c410b822f3f518470200100101010003030103000000000202723100030103
169466	30	4	\\x01a2c591310a6bd0d9ab023304da5a69	\\x3d1bc74295e06205bdc58e3810041a0c088cc0d2d90610dfa1ecca022202723228033a220a0c0a02703112027031200128030a0c0a0270321202703220022803120270313002c20100
169466	31	0	\\x01a2c59131be8fd03b25093ad8c09460	\\x15b21c9900000000000000000afc010aaa011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a16080148016a0508809a9e0170018201061080cab5ee011a0764656661756c742a403339373561343532373862373661613035306337316663333563393863636466646366393064646438313764313433323732303338393230393739313138323438a08d06
169466	32	1	\\x01a2c59131be8fd03b25093ad8c09460	\\xa07be88994e514c93b86c78010011a0c088cc0d2d90610beddb9de02220663726561746528023a2a0a0a0a0270311202703120010a0a0a027032120270322002120270311a0c088cdaf0da0610beddb9de02a201bd010aba010aaa011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a16080148016a0508809a9e0170018201061080cab5ee011a0764656661756c7438a08d06
169466	33	2	\\x01a2c59131be8fd03b25093ad8c09460	\\x37263f93426728c022f3f5184701001200010100040e010401040e00010001808088ba90adcd04027230000e
169466	34	0	\\x01a2c5913224cd34d331984e72fa24ef	\\x2154471c00000000000000000ad7020a870212cc01080f100f1a04082210051a04083110131a04084810291a040858103b1a04086310431a040875104c1a0508830110661a0508940110791a05089f01106e1a0608ad01108c011a0608ba01109a011a0608c5011097011a0608d00110b2011a0608d80110b7011a0608de0110be012204080310202204080c102c22040817103622040826105322040839105d2204084610712204085a107a22050868108801220508731092012205087f10ab012206088e0110b001220608a30110c701220608b40110d201220608bc0110da011a060a01611201611a060a01621201621a0c0a03626f741203626f7418012204080610012a12080148016a051080ade204700178028201001a0363757020012a403830646636343035316134633263636230393838346138616331373239336437323837393337333735363639636137363232393566303962333530663435343038a08d06
169466	35	1	\\x01a2c5913224cd34d331984e72fa24ef	\\xa067818813a9c5a28ec3d37b10011a0c088cc0d2d90610f8abf38e03220663726561746528023a350a080a016112016120010a080a016212016220020a0e0a03626f741203626f74180120031201611a0c088cc0d2d90610f8d8d593034a420a4030363732623632636236376163656639353063646236623438303066393036343834633536626565333630396331366661333139643134316664646630313561a20198020a95020a870212cc01080f100f1a04082210051a04083110131a04084810291a040858103b1a04086310431a040875104c1a0508830110661a0508940110791a05089f01106e1a0608ad01108c011a0608ba01109a011a0608c5011097011a0608d00110b2011a0608d80110b7011a0608de0110be012204080310202204080c102c22040817103622040826105322040839105d2204084610712204085a107a22050868108801220508731092012205087f10ab012206088e0110b001220608a30110c701220608b40110d201220608bc0110da011a060a01611201611a060a01621201621a0c0a03626f741203626f7418012204080610012a12080148016a051080ade204700178028201001a03637570200138a08d06
169466	36	2	\\x01a2c5913224cd34d331984e72fa24ef	\\xe9e392137fdd42c422f3f518470100020003010001010101000001000180ade204000001038002
169466	37	3	\\x01a2c5913224cd34d331984e72fa24ef	\\x9c5b4ec1967125c522f3f5184702000201030100010101010000020002000000010101038002048002
169466	38	4	\\x01a2c5913224cd34d331984e72fa24ef	\\x63b2cd745a434ec522f3f518470300020202010001010101000000000380ade20400000101010201038002048002
169466	39	5	\\x01a2c5913224cd34d331984e72fa24ef	\\x6ab153e7000000000000000010051a0c088cc0d2d90610c5f38fa50328023a430a0e0a016112016120012801380140020a0c0a01621201622002280140010a100a03626f741203626f741801200328011201621a0c088cc0d2d90610c5a0f2a9033003b201050a01611001
169466	40	6	\\x01a2c5913224cd34d331984e72fa24ef	\\x41da1d02000000000000000010061a0c088cc0d2d90610b084a8ac03280430023a3f0a100a0161120161200128013003380140020a100a0162120162200228013002380140020a120a03626f741203626f7418012003280130012a03626f7430034a84010a40303637326236326362363761636566393530636462366234383030663930363438346335366265653336303963313666613331396431343166646466303135611a4038306466363430353161346332636362303938383461386163313732393364373238373933373337353636396361373632323935663039623335306634353430b201050a01621001
169466	41	0	\\x01a2c591329a0fdf37017024aea2b71c	\\xbe0de2dc00000000000000000ad7020a870212cc01080f100f1a04082210051a04083110131a04084810291a040858103b1a04086310431a040875104c1a0508830110661a0508940110791a05089f01106e1a0608ad01108c011a0608ba01109a011a0608c5011097011a0608d00110b2011a0608d80110b7011a0608de0110be012204080310202204080c102c22040817103622040826105322040839105d2204084610712204085a107a22050868108801220508731092012205087f10ab012206088e0110b001220608a30110c701220608b40110d201220608bc0110da011a060a01611201611a060a01621201621a0c0a03626f741203626f7418012204080610012a12080148016a051080ade204700278028201001a0363757020012a406265653830333361623036653634323061373134393239306537373530326437333135393533343838353236613737333961323064363765653764346665396438a08d06
169466	94	0	\\x01a2c591380447e3b8b5f3c48008c095	\\x77ef7dde00000000000000000af5010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a403532643237353433376161366236323138343837363639376266306463313662636339303366396636623763653531366330633966646331356562336265643438a08d06
169466	252	68	\\x01a2c59155d5e7eec350715d8a040455	\\x077345aba9724cea24f3f518474300100001017d810181010104000001004303723636008101017d
169466	42	1	\\x01a2c591329a0fdf37017024aea2b71c	\\x7ea392a08ff99fffa90d8fe910011a0c088cc0d2d9061094fbfdc603220663726561746528023a350a080a016112016120010a080a016212016220020a0e0a03626f741203626f74180120031201611a0c088cc0d2d9061094a8e0cb034a420a4065343264373431626238346235646434303337383938653234383137636565333862313034626562373663353663343138646565336133333330353362303163a20198020a95020a870212cc01080f100f1a04082210051a04083110131a04084810291a040858103b1a04086310431a040875104c1a0508830110661a0508940110791a05089f01106e1a0608ad01108c011a0608ba01109a011a0608c5011097011a0608d00110b2011a0608d80110b7011a0608de0110be012204080310202204080c102c22040817103622040826105322040839105d2204084610712204085a107a22050868108801220508731092012205087f10ab012206088e0110b001220608a30110c701220608b40110d201220608bc0110da011a060a01611201611a060a01621201621a0c0a03626f741203626f7418012204080610012a12080148016a051080ade204700278028201001a03637570200138a08d06
169466	43	2	\\x01a2c591329a0fdf37017024aea2b71c	\\xc9bf6ddbf74d48cb22f3f518470100030001000180ade20400038002
169466	44	3	\\x01a2c591329a0fdf37017024aea2b71c	\\xb7691ebd81272dcc22f3f51847020003010200020000038002048002
169466	45	4	\\x01a2c591329a0fdf37017024aea2b71c	\\xc08d072fb2634dcc22f3f518470300020202010005050105000000000380ade204000205038002048002
169466	46	5	\\x01a2c591329a0fdf37017024aea2b71c	\\xfdd391eb000000000000000010051a0a088dc0d2d906109d9b0b28023a3e0a0c0a01611201612001380140020a0a0a0162120162200240010a100a03626f741203626f741801200328051201621a0b088dc0d2d906109dc8ed043003b201050a01611001
169466	47	6	\\x01a2c591329a0fdf37017024aea2b71c	\\xa344d14f000000000000000010061a0b088dc0d2d90610d3daf007280430023a3b0a0e0a016112016120013003380140020a0e0a016212016220023002380140020a120a03626f741203626f7418012003280530012a03626f7430034a84010a40653432643734316262383462356464343033373839386532343831376365653338623130346265623736633536633431386465653361333333303533623031631a4062656538303333616230366536343230613731343932393065373735303264373331353935333438383532366137373339613230643637656537643466653964b201050a01621001
169466	48	0	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x605c174b00000000000000000a85010a361204080310031a060a01611201611a060a01621201622204080610012a16080148016a051080ade20470018201061080cab5ee0130011a0363757020012a403034663562643238643265646634326234656131643465306134316161313165386461353234663664343164383065343332383830656434373264626163376638a08d06
169466	49	1	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x4f7fc17efe1b078ad910e2e710011a0b088dc0d2d90610d5808923220663726561746528013a140a080a016112016120010a080a016212016220024a420a4063323736303762323538373965333436376161376462376339376662376261336633613632373234346361656265346236623035346661373138376332613965a201450a430a361204080310031a060a01611201611a060a01621201622204080610012a16080148016a051080ade20470018201061080cab5ee0130011a03637570200138a08d06
169466	50	2	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x57d8cb9d32dd0319ebd24a9710021a0b088dc0d2d90610adf8e2432202723028023a240a080a016112016120010a080a016212016220021201611a0b088dc0d2d90610ada5c5484a470a4063323736303762323538373965333436376161376462376339376662376261336633613632373234346361656265346236623035346661373138376332613965120378797aba01050a0378797a
169466	51	3	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xfc8198814a8676d622f3f5183f0100020003010002020102000001000180ade204000002028002
169466	52	4	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x8a96aaf0066e71d722f3f518470200020103010004040104000000000280ade2040000020104028002038002
169466	53	5	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x254c45bb964993d822f3f518470300020003010206060104000001000380ade2040000060104028004038002
169466	54	6	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xf28b16eee03378d922f3f518470400020103010406060102000000000480ade2040000060106028004038004
169466	55	7	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x2312bf21ae1661da22f3f518470500020003020606060106000001000580ade2040000060106028006038004
169466	56	8	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x1f2bf834c32739db22f3f518470600020103020606060104000000000680ade2040000060106028006038006
169466	57	9	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xc5aed2528e4a0fdc22f3f518470700020003010607070101000001000780ade2040000070106028008038006
169466	58	10	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x7eafe5965f5ef1dc22f3f518470800020103020606060106000000000880ade2040000070106028008038008
169466	59	11	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x84b1d9fca8f7d2dd22f3f518470900020003020707070103000001000980ade204000007010602800a038008
169466	60	12	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xa32b8768e34eabde22f3f518470a00020103020606060105000000000a80ade204000007010602800a03800a
169466	61	13	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xdb65e95b338e8ddf22f3f518470b00020003020707070104000001000b80ade204000007010602800c03800a
169466	62	14	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x78a4e4b8b6c572e022f3f518470c00020103020606060104000000000c80ade204000007010602800c03800c
169466	63	15	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x4d2c95d1ca0c4fe122f3f518470d00020003020707070104000001000d80ade204000007010602800e03800c
169466	64	16	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x7ca6cd6b65eb35e222f3f518470e00020103020606060106000000000e80ade204000007010602800e03800e
169466	65	17	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x91db4db1831010e322f3f518470f00020003010708080101000001000f80ade204000008010602801003800e
169466	66	18	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x2a69ce42d8f4e7e322f3f518471000020103010607070101000000001080ade2040000080107028010038010
169466	67	19	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x4151d871e347c7e422f3f518471100020003020808080104000001001180ade2040000080107028012038010
169466	68	20	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x58971ede6e0eaee522f3f518471200020103020707070103000000001280ade2040000080107028012038012
169466	69	21	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x9efdc3d972b778e622f3f518471300020003020808080106000001001380ade2040000080107028014038012
169466	70	22	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x209048aed1cb56e722f3f518471400020103020707070106000000001480ade2040000080107028014038014
169466	71	23	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\x0c6a5b5c0b233ae822f3f518471500020003020808080102000001001580ade2040000080107028016038014
169466	72	24	\\x01a2c59133110ad70da4fbbf5d1d0b2f	\\xdf525a72000000000000000010181a0c088dc0d2d90610ebeaf1df01280430013a250a0e0a0161120161200128083002400b0a0e0a0162120162200228093001400b2a016230164a89010a4063323736303762323538373965333436376161376462376339376662376261336633613632373234346361656265346236623035346661373138376332613965120378797a1a4030346635626432386432656466343262346561316434653061343161613131653864613532346636643431643830653433323838306564343732646261633766d201120a016210031a010220022801300738094809
169466	73	0	\\x01a2c59134de8ae7322d79f07e0ce3da	\\xdd2f3aed00000000000000000af3010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a40393132646365313035613662656139363662316165373965653464646164366231343338363236373334623033643038313839613663643130616364626262663802
169466	74	1	\\x01a2c59134de8ae7322d79f07e0ce3da	\\xda5013a3a54b4d932f50339610011a0c088dc0d2d9061081dbfbfe01220663726561746528023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201b4010ab1010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c743802
169466	75	2	\\x01a2c59134de8ae7322d79f07e0ce3da	\\x63d59a96951725f022f3f5183f010010000101000505010500000100010272300005
169466	76	3	\\x01a2c59134de8ae7322d79f07e0ce3da	\\x5f4275a7b87e9b3e87e03a9110031a0c088dc0d2d9061091f98eaf0222027231280430033a260a0e0a027031120270312001280530010a0e0a027032120270322002280530022a0270313002d201110a02703210011a01052005280138054805
169466	77	0	\\x01a2c5913572835483f4c441c8ca08e6	\\x1b76dc9800000000000000000a1c120808061006220270311a0764656661756c742a0361626338a08d061801
169466	78	1	\\x01a2c5913572835483f4c441c8ca08e6	\\xc884ce4d73259d168a9a3bed10011a0c088dc0d2d90610c2f0bac50222066372656174652802420e0a0010012204080310033a027031a201190a17120808061006220270311a0764656661756c7438a08d06
169466	79	2	\\x01a2c5913572835483f4c441c8ca08e6	\\x42b8abb9db14ad203cb1f56c10021a0c088dc0d2d90610feda84dd0222027230280242140a0408031005100122040803100328123a027031e201720a125252525252444c4c4c4c4c4452525252524412040803100512040802100512040802100412040802100312040802100212040802100112020802120208011204080110011204080110021204080110031204080110041204080110051202100512021004120210031202100212021001
169466	80	3	\\x01a2c5913572835483f4c441c8ca08e6	\\x7c9c4202bd9bc7a002f4941610031a0c088dc0d2d90610d79cc0f50222027231280242140a0408031004100122040803100328133a027031e201090a014c120408031004
169466	81	4	\\x01a2c5913572835483f4c441c8ca08e6	\\x9904afad258d92bca8ee1a8e10041a0c088dc0d2d906108c89998f0322027232280242140a0408031005100122040803100328123a027031ea01080803120408031005
169466	82	5	\\x01a2c5913572835483f4c441c8ca08e6	\\x33ed9a2c9ecd18bafd3539d410051a0c088dc0d2d9061094bb86aa0322027233280242140a0408031003100218012202100528143a027031e201100a024c4c120408031003120408031004
169466	83	0	\\x01a2c59136740832568aebcc21039b2b	\\x6da22fb600000000000000000a631212081410141a080a0210010a021002220270311a0764656661756c742a403637313838316235373761623864333038383831636138393966376637333965326638653161353266363931613163653532626264346165646163633937643738a08d061801
169466	84	1	\\x01a2c59136740832568aebcc21039b2b	\\x36d11be467d6d47975b8698710011a0c088dc0d2d90610a497bfc00322066372656174652802420c0a001001220210013a027031a201190a17120808141014220270311a0764656661756c7438a08d06
169466	85	2	\\x01a2c59136740832568aebcc21039b2b	\\x1b8f018d4c5d6b9876d0d24710021a0c088dc0d2d90610bd81c8d6032202723028043005420e0a0210021003180228033a027031e2010d0a0352524c1202100212021001
169466	86	0	\\x01a2c59136dc560585a32818e55dfe50	\\x2a70b92600000000000000000a59120808141014220270311a0764656661756c742a406464653038383531653032336536313631396362386137323237336639643330336137343166393365633735356362653762363462623339386236333933376138a08d06
169466	87	1	\\x01a2c59136dc560585a32818e55dfe50	\\x31544c2d9beb0bb28f5f88a910011a0b088ec0d2d90610cab8ff1422066372656174652802420c0a0010012202080a3a027031a201190a17120808141014220270311a0764656661756c7438a08d06
169466	88	2	\\x01a2c59136dc560585a32818e55dfe50	\\x051eb4c995e06205bdc58e3810021a0b088ec0d2d9061093cce82d220272302803420c0a0010012202080a3a027031c20100
169466	89	3	\\x01a2c59136dc560585a32818e55dfe50	\\x73006682813f9d5ed64dc16710031a0b088ec0d2d90610c195c147220272312802420c0a0010012202080a3a027031ca0100
169466	90	4	\\x01a2c59136dc560585a32818e55dfe50	\\x8a34b556d78c31b2898ed10d10041a0b088ec0d2d90610beb0f95c2202723228043004420e0a0010012202080a28013a027031e201030a0155
169466	91	0	\\x01a2c591379f02b0fabc3e9b4032445b	\\xf8ec436100000000000000000a561207080210012201731a0363757020012a403633316165383765656131303461643332396664383666313838616265306361393536343862613362306364616437353936396331336431373764383664383038a08d06
169466	92	1	\\x01a2c591379f02b0fabc3e9b4032445b	\\x6f2985d0a758786e0c5a1a7f10011a0b088ec0d2d906108a93a37222066372656174652802420b0a001001220210013a01734a420a4034306664396631376538656466356133313662653533623233353063333664323931633734363738316364346139383864313338373037316261313934626332a201160a141207080210012201731a03637570200138a08d06
169466	93	2	\\x01a2c591379f02b0fabc3e9b4032445b	\\x07130db2842218c2203cfd5c10021a0c088ec0d2d90610bfcfcc87012202723028043006420d0a0210011002180128013a01734a84010a40343066643966313765386564663561333136626535336232333530633336643239316337343637383163643461393838643133383730373162613139346263321a4036333161653837656561313034616433323966643836663138386162653063613935363438626133623063646164373539363963313364313737643836643830e201070a015212021001
169466	95	1	\\x01a2c591380447e3b8b5f3c48008c095	\\x4330ff604ad1fb6b8adbdda510011a0c088ec0d2d9061090c9aea201220663726561746528023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201b6010ab3010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d06
169466	96	2	\\x01a2c591380447e3b8b5f3c48008c095	\\x8998c2f7bd1fda1f23f3f518470100100001010001260101010126000100010272300026
169466	97	3	\\x01a2c591380447e3b8b5f3c48008c095	\\x895f2cb3e17f7a98c1a4ef6010031a0c088ec0d2d90610d896a9d10122027231280430073a1c0a0c0a02703112027031200128260a0a0a027032120270322002300182020a0a087261696e20e29894
169466	98	0	\\x01a2c59138976ab6edcdb424bd74751a	\\xb85c8cd700000000000000000aef010a9f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a060a01611201611a060a01621201622204080610012a0f0801480170018201061080cab5ee011a0363757020012a403261636361356630313731343230333631386233333264623930653932336664393931623262373164366136643038616530326533343437306566396436303138a08d06
169466	99	1	\\x01a2c59138976ab6edcdb424bd74751a	\\x38b4a79f6a745d6a3e1be59610011a0c088ec0d2d90610d488c4e801220663726561746528023a170a080a016112016120010a080a016212016220021201614a420a4031353832393662623534313235656262303236613830313731383837353865363337633665316364663430366562653836363234306633636238653233643439a201b0010aad010a9f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a060a01611201611a060a01621201622204080610012a0f0801480170018201061080cab5ee011a03637570200138a08d06
169466	100	2	\\x01a2c59138976ab6edcdb424bd74751a	\\x02fd52ea885ee78c835288f410021a0c088ec0d2d906108688f9830222027230280430023a1d0a0a0a0161120161200130010a0c0a01621201622002300238012a01614a84010a40313538323936626235343132356562623032366138303137313838373538653633376336653163646634303665626538363632343066336362386532336434391a4032616363613566303137313432303336313862333332646239306539323366643939316232623731643661366430386165303265333434373065663964363031b201030a0162
169466	101	3	\\x01a2c59138976ab6edcdb424bd74751a	\\x907329f0e17f7a98c1a4ef6010031a0c088ec0d2d90610bf939e9d0222027231280430073a160a080a016112016120010a0a0a0162120162200238014a84010a40313538323936626235343132356562623032366138303137313838373538653633376336653163646634303665626538363632343066336362386532336434391a40326163636135663031373134323033363138623333326462393065393233666439393162326237316436613664303861653032653334343730656639643630317a0c088ec0d2d906108688f9830282020c0a087261696e20e298941001
169466	102	0	\\x01a2c5913937c1be428cf7feb3aeb359	\\x5cb0ee4400000000000000000a60120808141014220270311a0764656661756c742a403139326137336235633933323061396262313739346264363634633062306335366539613936613434376338313564306166633366313533316132313637623938a08d064a051080c2d72f
169466	103	1	\\x01a2c5913937c1be428cf7feb3aeb359	\\x0d836a56d2e36d316db10b2710011a0c088ec0d2d90610cafcd8b40222066372656174652802420e0a0010012204080d10093a027031720c088ec0d2d90610cabeb0e402a201200a1e120808141014220270311a0764656661756c7438a08d064a051080c2d72f
169466	104	2	\\x01a2c5913937c1be428cf7feb3aeb359	\\xfeb3e3ac000000000000000010021a0c088ec0d2d90610d3e8c0e60228043008420e0a0010012204080d10093a027031820200
169466	105	0	\\x01a2c59139ca32877e86133d45736ea5	\\xfb8ad0e400000000000000000afc010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a403961303734303162623732386262396363653965653363343563643064623365303263623734316262356432633034363562393135386364646235343236376138a08d064a050880e7840f
169466	106	1	\\x01a2c59139ca32877e86133d45736ea5	\\x757f2f6b415fb7de452bfb0210011a0c088ec0d2d90610eae2f3fa02220663726561746528023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031720c088ea7d7e80610eae2f3fa02a201bd010aba010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d064a050880e7840f
169466	107	2	\\x01a2c59139ca32877e86133d45736ea5	\\x84032dff4cad133b23f3f51847010090010001010003030103000001000180808cedb2ba82380272300003
169466	108	0	\\x01a2c5913a306622e3c7597b808b7a4b	\\xe4e425c400000000000000000a9b020acb011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a320a176572617365642d3238656338316565313330323766376612176572617365642d323865633831656531333032376637661a060a01621201622204080610012a0f0801480170018201061080cab5ee011a0363757020012a403032393835336461313062336336643837646634623461383738663436626630303532316230373562386533663430303938393939306530646662333634663838a08d06
169466	109	1	\\x01a2c5913a306622e3c7597b808b7a4b	\\xc08e13af704359d702d8f81d10011a0c088ec0d2d9061097efd4ab03220663726561746528023a590a340a176572617365642d3238656338316565313330323766376612176572617365642d3238656338316565313330323766376620010a080a0162120162200212176572617365642d323865633831656531333032376637664a420a4030396133363661653664626364366436626161336637366365653266336532633831616566313731346536303035316634393033663134623534303530356162a201dc010ad9010acb011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a320a176572617365642d3238656338316565313330323766376612176572617365642d323865633831656531333032376637661a060a01621201622204080610012a0f0801480170018201061080cab5ee011a03637570200138a08d06
169466	110	2	\\x01a2c5913a306622e3c7597b808b7a4b	\\x1c72b948d8802a4123f3f5184701001000010100040e010401040e00010001027230000e
169466	111	3	\\x01a2c5913a306622e3c7597b808b7a4b	\\x1da5419a47ed754423f3f5184702001001010100050501050000000002027231000e0105
169466	112	4	\\x01a2c5913a306622e3c7597b808b7a4b	\\x1615aff2885ee78c835288f410041a0b088fc0d2d906108fd1a31822027232280430023a650a380a176572617365642d3238656338316565313330323766376612176572617365642d323865633831656531333032376637662001280e30010a0e0a016212016220022805300238012a176572617365642d3238656338316565313330323766376630024a84010a40303961333636616536646263643664366261613366373663656532663365326338316165663137313465363030353166343930336631346235343035303561621a4030323938353364613130623363366438376466346234613837386634366266303035323162303735623865336634303039383939393065306466623336346638b201030a0162
169466	113	5	\\x01a2c5913a306622e3c7597b808b7a4b	\\x6ba4a885000000000000000010051a0c0895c0d2d90610b988a4cc02280430023a650a380a176572617365642d3238656338316565313330323766376612176572617365642d323865633831656531333032376637662001280e30010a0e0a016212016220022805300238012a176572617365642d3238656338316565313330323766376630024a84010a40303961333636616536646263643664366261613366373663656532663365326338316165663137313465363030353166343930336631346235343035303561621a40303239383533646131306233633664383764663462346138373866343662663030353231623037356238653366343030393839393930653064666233363466387a0b088fc0d2d906108fd1a3188a02190a176572617365642d32386563383165653133303237663766
169466	114	0	\\x01a2c5913b00df057a24f5f8bb5951b4	\\xd424434000000000000000000ae1010a8f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0208021a0764656661756c742a403832393363396662666261336562353231393234643462303732343231666463353165616362323633653633343665346363643939386337306335633735313238a08d06
169466	115	1	\\x01a2c5913b00df057a24f5f8bb5951b4	\\x629fcb2f2b2e244ee30312a310011a0b088fc0d2d906109dcbfe31220663726561746528013a00a201b4010ab1010a8f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0208021a0764656661756c7438a08d06420a0a057374616b6512013542040a02c3bc
169466	116	2	\\x01a2c5913b00df057a24f5f8bb5951b4	\\xd1d4f9814c0076bb5b02952a10021a0b088fc0d2d90610ecd9f44a2202723028013a0e0a0c0a016112056120e2999f2001aa010c0a0a0a016112056120e2999f
169466	117	3	\\x01a2c5913b00df057a24f5f8bb5951b4	\\x28a1629adc2e0af8d97474c210031a0b088fc0d2d90610c89dec602202723128013a1c0a0c0a016112056120e2999f20010a0c0a016212056220e2999f2002aa010c0a0a0a016212056220e2999f
169466	118	4	\\x01a2c5913b00df057a24f5f8bb5951b4	\\x6f7e1b02000000000000000010041a0b088fc0d2d90610c89dec6028023a1f0a0c0a016112056120e2999f20010a0c0a016212056220e2999f2002120161ba0100
169466	119	5	\\x01a2c5913b00df057a24f5f8bb5951b4	\\x67834def16211f5323f3f51847010010000101000303010300000100010272320003
169466	120	0	\\x01a2c5913bc5de69ef800b555b102bf5	\\xab269c8f00000000000000000aeb010a95011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0808031202080218011a0764656661756c742a403438356132333535303566393035663632646563316161383862343362373863646532336238666438383861653832653335343935646139643836316239316438a08d064a020803
169466	121	1	\\x01a2c5913bc5de69ef800b555b102bf5	\\x14556c6b6122b0311fd467e110011a0c088fc0d2d90610e499c88f01220663726561746528013a0e3a0c0891c0d2d90610e499c88f01a201be010abb010a95011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0808031202080218011a0764656661756c7438a08d06420a0a057374616b6512013542040a02c3bc4a020803
169466	122	2	\\x01a2c5913bc5de69ef800b555b102bf5	\\xf1a3d2284c0076bb5b02952a10021a0c088fc0d2d90610bdb9e9a8012202723028013a1c0a0c0a016112056120e2999f20013a0c0891c0d2d90610e499c88f01aa010c0a0a0a016112056120e2999f
169466	123	3	\\x01a2c5913bc5de69ef800b555b102bf5	\\xec528a5e000000000000000010031a0c0891c0d2d90610d4ccd6900128013a300a0c0a016112056120e2999f20010a120a05626f742d311205626f742d31180120023a0c0891c0d2d90610e499c88f01aa01120a100a05626f742d311205626f742d311801
169466	124	4	\\x01a2c5913bc5de69ef800b555b102bf5	\\xaa2e5562000000000000000010041a0c0891c0d2d90610d4ccd6900128013a440a0c0a016112056120e2999f20010a120a05626f742d311205626f742d31180120020a120a05626f742d321205626f742d32180120033a0c0891c0d2d90610e499c88f01aa01120a100a05626f742d321205626f742d321801
169466	125	5	\\x01a2c5913bc5de69ef800b555b102bf5	\\x3f32369f000000000000000010051a0c0891c0d2d90610d4ccd6900128023a390a0c0a016112056120e2999f20010a120a05626f742d311205626f742d31180120020a120a05626f742d321205626f742d3218012003120161720c0894c0d2d90610d4ccd69001ba0100
169466	126	6	\\x01a2c5913bc5de69ef800b555b102bf5	\\xf3a722f6000000000000000010061a0c0894c0d2d9061086e2ed9201280430083a360a0c0a016112056120e2999f20010a120a05626f742d311205626f742d31180120020a120a05626f742d321205626f742d3218012003820200
169466	127	0	\\x01a2c5914f8347e4d3f1d480f482d1de	\\x0619109700000000000000000ae8010a96011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a090803120508809a9e011a0764656661756c742a403434613239396134373132376436323430303432666461653664303336636537656531613266623331623231326132336464343236303534616461303030366538a08d06
169466	128	1	\\x01a2c5914f8347e4d3f1d480f482d1de	\\x928c53698d4f78f8af49808910011a0c0894c0d2d90610b1ceb1a901220663726561746528013a0e3a0c0894daf0da0610b1ceb1a901a201bb010ab8010a96011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a090803120508809a9e011a0764656661756c7438a08d06420a0a057374616b6512013542040a02c3bc
169466	129	2	\\x01a2c5914f8347e4d3f1d480f482d1de	\\x80b1405a4c0076bb5b02952a10021a0c0894c0d2d9061091d1c1c5012202723028013a1c0a0c0a016112056120e2999f20013a0c0894daf0da0610b1ceb1a901aa010c0a0a0a016112056120e2999f
169466	130	0	\\x01a2c5914ff07ff8a98b59b09a042c46	\\xa6a9afa300000000000000000a60120f08041004220270312a051080e1eb171a0764656661756c742a406233393161613663666532643035613461386365353737356534623231666634636135313036336137633966623161626433383336643161326530633737396238a08d06
169466	131	1	\\x01a2c5914ff07ff8a98b59b09a042c46	\\x2e52deeaa86270f4ad05225310011a0c0894c0d2d90610a2f4d7dd0122066372656174652802420e0a0010012204080210033a027031a201200a1e120f08041004220270312a051080e1eb171a0764656661756c7438a08d06
169466	132	2	\\x01a2c5914ff07ff8a98b59b09a042c46	\\xa82de6c882229f404dcaa3d110021a0c0894c0d2d9061096f78af90122027230280242200a02100110012204080210032801320c0894c0d2d9061096d8f690023a027031e201070a015212021001
169466	133	3	\\x01a2c5914ff07ff8a98b59b09a042c46	\\xff47a6bc000000000000000010031a0c0894c0d2d90610e9a7a49202280242200a02100210012204080210032802320c0894c0d2d9061096b9e2a8023a027031e201090a0152120210021801
169466	134	4	\\x01a2c5914ff07ff8a98b59b09a042c46	\\x880ff98e000000000000000010041a0c0894c0d2d90610bfc4cfa902280242200a02100310012204080210032803320c0894c0d2d90610969acec0023a027031e201090a0152120210031801
169466	135	5	\\x01a2c5914ff07ff8a98b59b09a042c46	\\x007aa4c1000000000000000010051a0c0894c0d2d90610cc8ea1c1022804300442120a021003100122040802100328043a027031e201050a01521801
169466	136	0	\\x01a2c59150f1717feb330a82ab573d74	\\x9696985000000000000000000a5e120d08141014220270312a0308901c1a0764656661756c742a406335366131623334303561393461663565383862356565346335666134306439393539643535326236303832623065343733303863633835633936633030393638a08d06
169466	137	1	\\x01a2c59150f1717feb330a82ab573d74	\\x5158ce39ea955a545a1e7c0310011a0c0894c0d2d90610caff97d80222066372656174652802420e0a0010012204081310133a027031a2011e0a1c120d08141014220270312a0308901c1a0764656661756c7438a08d06
169466	138	2	\\x01a2c59150f1717feb330a82ab573d74	\\x16dec0ed842218c2203cfd5c10021a0c0894c0d2d906108798c9f10222027230280242200a02100110012204081310132801320c08a4dcd2d906108798c9f1023a027031e201070a015212021001
169466	139	3	\\x01a2c59150f1717feb330a82ab573d74	\\xd78b231595e06205bdc58e3810031a0c0894c0d2d9061081f0c28d0322027231280342120a021001100122040813101328013a027031c20100
169466	140	0	\\x01a2c591519293d2e3d7f331a7d2c5da	\\xe99b6f5f00000000000000000a5e120d08141014220270312a0308901c1a0764656661756c742a406236376564646664383537646435626139616236336237363765323364626561653531363037643964346330353965303764306238323036613139666537306338a08d06
169466	141	1	\\x01a2c591519293d2e3d7f331a7d2c5da	\\xe1b804be7993ee452585b51910011a0c0894c0d2d90610ffabdda40322066372656174652802420e0a0010012204081110013a027031a2011e0a1c120d08141014220270312a0308901c1a0764656661756c7438a08d06
169466	142	2	\\x01a2c591519293d2e3d7f331a7d2c5da	\\xffbf3b2b842218c2203cfd5c10021a0c0894c0d2d90610d4ffc7be0322027230280242200a02100110012204081110012801320c08a4dcd2d90610d4ffc7be033a027031e201070a015212021001
169466	143	3	\\x01a2c591519293d2e3d7f331a7d2c5da	\\xb0526145ce88d58e378c0c8310031a0c0894c0d2d90610e98e8fd80322027231280242240a02100110012204081110012801320c08a4dcd2d90610d4ffc7be033a0270314202444c9202040a02444c
169466	144	4	\\x01a2c591519293d2e3d7f331a7d2c5da	\\x2be3bd3d95e06205bdc58e3810041a0b0895c0d2d906108d9efb1322027232280342160a021001100122040811100128013a0270314202444cc20100
169466	145	0	\\x01a2c59152633d795483207c9038ea3c	\\xe1e471cd00000000000000000ae3010a8f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0208031a0764656661756c7420012a403164613664646131316631613433323131306263653538386631303536663837623665636138313537303635386234326436386433663835306339313630613038a08d06
169466	146	1	\\x01a2c59152633d795483207c9038ea3c	\\xe56815d612bff2f6f2be1cd910011a0b0895c0d2d90610f2b1c92b220663726561746528013a004a420a4032616436303736613863396434326465356331373430393136663763633936343838363264666531393736303661303630356533333761376233353236633832a201b6010ab3010a8f011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0908014801700182010030013a0208031a0764656661756c74200138a08d06420a0a057374616b6512013542040a02c3bc
169466	147	2	\\x01a2c59152633d795483207c9038ea3c	\\x96e382fe4c0076bb5b02952a10021a0b0895c0d2d906108cb9d5422202723028013a0e0a0c0a016112056120e2999f2001aa010c0a0a0a016112056120e2999f
169466	148	3	\\x01a2c59152633d795483207c9038ea3c	\\x8c7ece33dc2e0af8d97474c210031a0b0895c0d2d90610a2cd8b5a2202723128013a1c0a0c0a016112056120e2999f20010a0c0a016212056220e2999f2002aa010c0a0a0a016212056220e2999f
169466	149	4	\\x01a2c59152633d795483207c9038ea3c	\\x7a4df8d946832f15dc06be1e10041a0b0895c0d2d90610ab95da732202723228013a2a0a0c0a016112056120e2999f20010a0c0a016212056220e2999f20020a0c0a016312056320e2999f2003aa010c0a0a0a016312056320e2999f
169466	150	5	\\x01a2c59152633d795483207c9038ea3c	\\xde780cc5000000000000000010051a0b0895c0d2d90610ab95da7328023a2d0a0c0a016112056120e2999f20010a0c0a016212056220e2999f20020a0c0a016312056320e2999f20031201614a420a4032616436303736613863396434326465356331373430393136663763633936343838363264666531393736303661303630356533333761376233353236633832ba0100
169466	151	6	\\x01a2c59152633d795483207c9038ea3c	\\x1483f90baad197d956397d1110061a0c0895c0d2d90610a09e888a012202723328023a2f0a0c0a016112056120e2999f20010a0c0a016212056220e2999f20020a0e0a016312056320e2999f20033801120161b201030a0163
169466	152	7	\\x01a2c59152633d795483207c9038ea3c	\\xd5f8b06c8a25eebd24f3f51847010010000101000303010300000100010272340003
169466	153	8	\\x01a2c59152633d795483207c9038ea3c	\\xf8f9e0e7885ee78c835288f410081a0c0895c0d2d90610baa3d2b50122027235280430023a390a100a016112056120e2999f2001280330010a100a016212056220e2999f2002300238010a0e0a016312056320e2999f200338012a016130014a84010a40326164363037366138633964343264653563313734303931366637636339363438383632646665313937363036613036303565333337613762333532366338321a4031646136646461313166316134333231313062636535383866313035366638376236656361383135373036353862343264363864336638353063393136306130b201030a0162
169466	154	0	\\x01a2c59153b52ae0d021176b28267de4	\\x99e4acc200000000000000000a201207081410142201731a0764656661756c7420012a066d6f6e64617938a08d061801
169466	155	1	\\x01a2c59153b52ae0d021176b28267de4	\\x52e19a9189ef1424172cbcd610011a0c0895c0d2d90610a4c6f7cc0122066372656174652802420d0a0010012204080e100a3a0173a2011a0a181207081410142201731a0764656661756c74200138a08d06
169466	156	2	\\x01a2c59153b52ae0d021176b28267de4	\\xcac457c5d78c31b2898ed10d10021a0c0895c0d2d90610febadae7012202723028043004420f0a0010012204080e100a28013a0173e201030a0155
169466	157	0	\\x01a2c591541f21a004dede4ae0327903	\\x1de7fd2500000000000000000af5010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a406536393438656363653038356432636539386665366532303036633764323036396230376139313161613264333234616365373839386533333030373535643938a08d06
169466	158	1	\\x01a2c591541f21a004dede4ae0327903	\\x19a8657d7f6eb3160d5de73b10011a0c0895c0d2d90610f9afc8ff01220663726561746528023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201b6010ab3010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d06
169466	159	2	\\x01a2c591541f21a004dede4ae0327903	\\x48ec51faf480facf24f3f518470100a002000101000505010500000100010272300005
169466	160	0	\\x01a2c591551ce5502c36c0070643b310	\\x5aeeb3cb00000000000000000ab7010aa0011222080610051a04081110041a04080910061a04081b101422040803100922040814101b1a060a01611201611a060a01621201621a060a01631201632238080410021a20000000000000f03f0000000000000040000000000000f03f000000000000f03f2210010101030101010301030404040404042a26080210011801220202082a0107300138014002480250015801600170018201061080cab5ee0130011a0764656661756c742a03616263300138a08d061001
169466	161	1	\\x01a2c591551ce5502c36c0070643b310	\\x2e9655d9000000000000000010011a0c088bc0d2d90610f3bb9e8a02220663726561746528013a240a0a0a0161120161200128010a0a0a0162120162200228010a0a0a016312016320032801a201a3010aa0010a8e011222080610051a04081110041a04080910061a04081b101422040803100922040814101b1a060a01611201611a060a01621201621a060a01631201632226080410021a20000000000000f03f0000000000000040000000000000f03f000000000000f03f2a26080210011801220202082a0107300138014002480250015801600170018201061080cab5ee0130011a0764656661756c74300138a08d06
169466	162	2	\\x01a2c591551ce5502c36c0070643b310	\\x92e66fd9000000000000000010021a0c088bc0d2d90610a7a4fba1022202723028023a270a0a0a0161120161200128010a0a0a0162120162200228010a0a0a016312016320032801120163ba01050a0378797a
169466	163	3	\\x01a2c591551ce5502c36c0070643b310	\\x0865bf063e5a0d7d22f3f518470100080201010103060201010203090906000201010272310206
169466	164	4	\\x01a2c591551ce5502c36c0070643b310	\\x312aafe6ad1c2a8022f3f51847020000020101060a0a0201030000000002027232020a
169466	165	5	\\x01a2c591551ce5502c36c0070643b310	\\xc5bc825e5888b38222f3f518470300080001010103060201010203090906000001030272330006020a
169466	166	6	\\x01a2c591551ce5502c36c0070643b310	\\x99f00ce1af95da8522f3f51847040008000101060a0a020103000102000004027234000a
169466	167	7	\\x01a2c591551ce5502c36c0070643b310	\\xc5ac8332b3c2bb8822f3f518470500000001010a0e0e0201030000010005027235000e
169466	168	8	\\x01a2c591551ce5502c36c0070643b310	\\xce171b9dc55d058c22f3f5184706000801010101090602040401090600010106027236000e0106
169466	169	9	\\x01a2c591551ce5502c36c0070643b310	\\x03a57fbb6213868f22f3f51847070008010101060e0e020404000100010207027237010e
169466	170	10	\\x01a2c591551ce5502c36c0070643b310	\\xd54c8e764223199322f3f518470800000101040e01010204040000020008027238
169466	171	11	\\x01a2c591551ce5502c36c0070643b310	\\x5da6e9247a621e9622f3f518470900000201030101010204010000000009027239
169466	172	12	\\x01a2c591551ce5502c36c0070643b310	\\x0c1a10728540549922f3f518470a0000000103010101020203000001000a03723130
169466	173	13	\\x01a2c591551ce5502c36c0070643b310	\\xe2dedd260000000000000000100d1a0b088cc0d2d90610d4a0e156220372313128023a390a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f20042801120162300aaa010c0a0a0a016412056420e2999f
169466	174	14	\\x01a2c591551ce5502c36c0070643b310	\\x3c6a03a3a11ca39f22f3f51847010008010103010101020304000001010b03723132
169466	175	15	\\x01a2c591551ce5502c36c0070643b310	\\x41be2ab2d4bdaaa222f3f51847020008010103010101020304000001020c03723133
169466	176	16	\\x01a2c591551ce5502c36c0070643b310	\\x6b0e1310000000000000000010101a0c088cc0d2d90610d2b7cba001220372313428023a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bea0102080f
169466	177	17	\\x01a2c591551ce5502c36c0070643b310	\\x42eb80c1000000000000000010111a0c088cc0d2d90610a6f1ebb901220372313528033a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bc20100
169466	178	18	\\x01a2c591551ce5502c36c0070643b310	\\xe8b7921e000000000000000010121a0c088cc0d2d90610aa80a9d601220372313628023a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622001300bca0100
169466	179	19	\\x01a2c591551ce5502c36c0070643b310	\\xb1ee957b721b67af22f3f51847010008010103010101020202000001020c03723137
169466	180	20	\\x01a2c591551ce5502c36c0070643b310	\\xd75dabdec8d33d52e404b32610141a0c0895c0d2d90610c8d0fcf8022220623265663363393833326366303863323164366366376333666132396131613928023a3b0a0a0a0161120161200128010a0a0a0162120162200228010a0a0a0163120163200328010a0e0a016412056420e2999f200428011201622002300cfa01a3010aa0010a8e011222080610051a04081110041a04080910061a04081b101422040803100922040814101b1a060a01611201611a060a01621201621a060a01631201632226080410021a20000000000000f03f0000000000000040000000000000f03f000000000000f03f2a26080210011801220202082a0107300138014002480250015801600170018201061080cab5ee0130011a0764656661756c74300138a08d06
169466	181	0	\\x01a2c591554895a4ecb94276593d1102	\\x8c9d861600000000000000000ae5010a93011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0d080148016a02081e700182010030013a0208021a0764656661756c742a403235646665643432363331343430626166653236366461663031396565313931313137353933373662313335383131626535653734373633646264396663366238a08d06
169466	182	1	\\x01a2c591554895a4ecb94276593d1102	\\xbd592bc3000000000000000010011a0c0895c0d2d90610e388df8c0328013a00a201b8010ab5010a93011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010642204080610012a0d080148016a02081e700182010030013a0208021a0764656661756c7438a08d06420a0a057374616b6512013542040a02c3bc
169466	183	2	\\x01a2c591554895a4ecb94276593d1102	\\x233ce073000000000000000010021a0c0895c0d2d90610e388df8c0328013a120a100a056669727374120566697273742001aa01100a0e0a05666972737412056669727374
169466	184	0	\\x01a2c59155d5e7eec350715d8a040455	\\x29bdaa3400000000000000000a82010a311204086410641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a406365326132343163316630633632363663386465383837343862633038343330643161626431326135363734326463323963366433373562373166323639653238a08d06
169466	185	1	\\x01a2c59155d5e7eec350715d8a040455	\\x5798454638020c9c49bf840410011a0c0895c0d2d90610b0dda2d00328023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201420a400a311204086410641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d06
169466	186	2	\\x01a2c59155d5e7eec350715d8a040455	\\x70993407a9724cea24f3f5183f010010000101000303010300000100010272300003
169466	187	3	\\x01a2c59155d5e7eec350715d8a040455	\\x3e29fce9a9724cea24f3f5183f0200100101010002020102000000000202723100030102
169466	188	4	\\x01a2c59155d5e7eec350715d8a040455	\\xb0f401c5a9724cea24f3f5183f0300100001010308080105000001000302723200080102
169466	189	5	\\x01a2c59155d5e7eec350715d8a040455	\\xe9149a91a9724cea24f3f5183f0400100101010207070105000000000402723300080107
169466	190	6	\\x01a2c59155d5e7eec350715d8a040455	\\x13402788a9724cea24f3f5183f050010000101080e0e01060000010005027234000e0107
169466	191	7	\\x01a2c59155d5e7eec350715d8a040455	\\xfbc80b9da9724cea24f3f5183f06001001010107090901020000000006027235000e0109
169466	192	8	\\x01a2c59155d5e7eec350715d8a040455	\\xee6e9664a9724cea24f3f5183f0700100001010e13130105000001000702723600130109
169466	193	9	\\x01a2c59155d5e7eec350715d8a040455	\\x145ce730a9724cea24f3f5183f080010010101090b0b010200000000080272370013010b
169466	194	10	\\x01a2c59155d5e7eec350715d8a040455	\\xb809c4aea9724cea24f3f5183f090010000101131717010400000100090272380017010b
169466	195	11	\\x01a2c59155d5e7eec350715d8a040455	\\x6c56719fa9724cea24f3f5183f0a00100101010b11110106000000000a02723900170111
169466	196	12	\\x01a2c59155d5e7eec350715d8a040455	\\xc8c584b9a9724cea24f3f518470b0010000101171c1c0105000001000b03723130001c0111
169466	197	13	\\x01a2c59155d5e7eec350715d8a040455	\\x4e497f2ca9724cea24f3f518470c00100101011116160105000000000c03723131001c0116
169466	198	14	\\x01a2c59155d5e7eec350715d8a040455	\\x4c600042a9724cea24f3f518470d00100001011c20200104000001000d0372313200200116
169466	199	15	\\x01a2c59155d5e7eec350715d8a040455	\\xa343e99ca9724cea24f3f518470e00100101011618180102000000000e0372313300200118
169466	200	16	\\x01a2c59155d5e7eec350715d8a040455	\\x87333eb7a9724cea24f3f518470f00100001012023230103000001000f0372313400230118
169466	201	17	\\x01a2c59155d5e7eec350715d8a040455	\\x22573d4ca9724cea24f3f51847100010010101181c1c01040000000010037231350023011c
169466	202	18	\\x01a2c59155d5e7eec350715d8a040455	\\xce7f2be6a9724cea24f3f5184711001000010123292901060000010011037231360029011c
169466	203	19	\\x01a2c59155d5e7eec350715d8a040455	\\x370114e1a9724cea24f3f518471200100101011c2121010500000000120372313700290121
169466	204	20	\\x01a2c59155d5e7eec350715d8a040455	\\xf32f83fea9724cea24f3f51847130010000101292a2a0101000001001303723138002a0121
169466	205	21	\\x01a2c59155d5e7eec350715d8a040455	\\x8caa2831a9724cea24f3f518471400100101012122220101000000001403723139002a0122
169466	206	22	\\x01a2c59155d5e7eec350715d8a040455	\\x29447d91a9724cea24f3f518471500100001012a2e2e0104000001001503723230002e0122
169466	207	23	\\x01a2c59155d5e7eec350715d8a040455	\\xe2dcc558a9724cea24f3f518471600100101012223230101000000001603723231002e0123
169466	208	24	\\x01a2c59155d5e7eec350715d8a040455	\\xdd02bb59a9724cea24f3f518471700100001012e2f2f0101000001001703723232002f0123
169466	209	25	\\x01a2c59155d5e7eec350715d8a040455	\\x62689280a9724cea24f3f518471800100101012328280105000000001803723233002f0128
169466	210	26	\\x01a2c59155d5e7eec350715d8a040455	\\x2043e3faa9724cea24f3f518471900100001012f3535010600000100190372323400350128
169466	211	27	\\x01a2c59155d5e7eec350715d8a040455	\\xd8674ce6a9724cea24f3f518471a0010010101282d2d0105000000001a037232350035012d
169466	212	28	\\x01a2c59155d5e7eec350715d8a040455	\\x38abcd85a9724cea24f3f518471b0010000101353a3a0105000001001b03723236003a012d
169466	213	29	\\x01a2c59155d5e7eec350715d8a040455	\\xc1943562a9724cea24f3f518471c00100101012d33330106000000001c03723237003a0133
169466	214	30	\\x01a2c59155d5e7eec350715d8a040455	\\xeab27fb6a9724cea24f3f518471d00100001013a3c3c0102000001001d03723238003c0133
169466	215	31	\\x01a2c59155d5e7eec350715d8a040455	\\xee48ca80a9724cea24f3f518471e00100101013336360103000000001e03723239003c0136
169466	216	32	\\x01a2c59155d5e7eec350715d8a040455	\\x4c67d0b3a9724cea24f3f518471f00100001013c42420106000001001f0372333000420136
169466	217	33	\\x01a2c59155d5e7eec350715d8a040455	\\xe669cb6aa9724cea24f3f51847200010010101363b3b01050000000020037233310042013b
169466	218	34	\\x01a2c59155d5e7eec350715d8a040455	\\xf133376fa9724cea24f3f5184721001000010142474701050000010021037233320047013b
169466	219	35	\\x01a2c59155d5e7eec350715d8a040455	\\xf20a5013a9724cea24f3f518472200100101013b3f3f01040000000022037233330047013f
169466	220	36	\\x01a2c59155d5e7eec350715d8a040455	\\x17361beda9724cea24f3f51847230010000101474b4b0104000001002303723334004b013f
169466	221	37	\\x01a2c59155d5e7eec350715d8a040455	\\x944b304da9724cea24f3f518472400100101013f45450106000000002403723335004b0145
169466	222	38	\\x01a2c59155d5e7eec350715d8a040455	\\x8297e6faa9724cea24f3f518472500100001014b4f4f0104000001002503723336004f0145
169466	223	39	\\x01a2c59155d5e7eec350715d8a040455	\\x7a42b1c5a9724cea24f3f518472600100101014548480103000000002603723337004f0148
169466	224	40	\\x01a2c59155d5e7eec350715d8a040455	\\x6467221ea9724cea24f3f518472700100001014f5555010600000100270372333800550148
169466	225	41	\\x01a2c59155d5e7eec350715d8a040455	\\x84208fe5a9724cea24f3f51847280010010101484b4b01030000000028037233390055014b
169466	226	42	\\x01a2c59155d5e7eec350715d8a040455	\\x93d62687a9724cea24f3f5184729001000010155595901040000010029037234300059014b
169466	227	43	\\x01a2c59155d5e7eec350715d8a040455	\\x71debbe9a9724cea24f3f518472a00100101014b4e4e0103000000002a037234310059014e
169466	228	44	\\x01a2c59155d5e7eec350715d8a040455	\\x0e92e344a9724cea24f3f518472b0010000101595b5b0102000001002b03723432005b014e
169466	229	45	\\x01a2c59155d5e7eec350715d8a040455	\\xd68d5d72a9724cea24f3f518472c00100101014e52520104000000002c03723433005b0152
169466	230	46	\\x01a2c59155d5e7eec350715d8a040455	\\x6c192f10a9724cea24f3f518472d00100001015b5d5d0102000001002d03723434005d0152
169466	231	47	\\x01a2c59155d5e7eec350715d8a040455	\\xfbdf627da9724cea24f3f518472e00100101015258580106000000002e03723435005d0158
169466	232	48	\\x01a2c59155d5e7eec350715d8a040455	\\xf9fe7eb2a9724cea24f3f518472f00100001015d60600103000001002f0372343600600158
169466	233	49	\\x01a2c59155d5e7eec350715d8a040455	\\xb06647bfa9724cea24f3f51847300010010101585c5c01040000000030037234370060015c
169466	234	50	\\x01a2c59155d5e7eec350715d8a040455	\\xdc08d5d0a9724cea24f3f5184731001000010160626201020000010031037234380062015c
169466	235	51	\\x01a2c59155d5e7eec350715d8a040455	\\x43d0eba5a9724cea24f3f518473200100101015c5d5d01010000000032037234390062015d
169466	236	52	\\x01a2c59155d5e7eec350715d8a040455	\\x26ff8dfba9724cea24f3f5184733001000010162646401020000010033037235300064015d
169466	237	53	\\x01a2c59155d5e7eec350715d8a040455	\\x10f1a41fa9724cea24f3f518473400100101015d6363010600000000340372353100640163
169466	238	54	\\x01a2c59155d5e7eec350715d8a040455	\\x0945ba84a9724cea24f3f51847350010000101646969010500000100350372353200690163
169466	239	55	\\x01a2c59155d5e7eec350715d8a040455	\\x1b3a5feaa9724cea24f3f51847360010010101636969010600000000360372353300690169
169466	240	56	\\x01a2c59155d5e7eec350715d8a040455	\\xd6e07b56a9724cea24f3f51847370010000101696a6a0101000001003703723534006a0169
169466	241	57	\\x01a2c59155d5e7eec350715d8a040455	\\x1ef5f87aa9724cea24f3f51847380010010101696d6d0104000000003803723535006a016d
169466	242	58	\\x01a2c59155d5e7eec350715d8a040455	\\xe6841ea7a9724cea24f3f518473900100001016a6e6e0104000001003903723536006e016d
169466	243	59	\\x01a2c59155d5e7eec350715d8a040455	\\x2fda4420a9724cea24f3f518473a00100101016d6e6e0101000000003a03723537006e016e
169466	244	60	\\x01a2c59155d5e7eec350715d8a040455	\\xf2bac5aea9724cea24f3f518473b00100001016e72720104000001003b037235380072016e
169466	245	61	\\x01a2c59155d5e7eec350715d8a040455	\\xf731f9d0a9724cea24f3f518473c00100101016e71710103000000003c0372353900720171
169466	246	62	\\x01a2c59155d5e7eec350715d8a040455	\\x0ec71255a9724cea24f3f518473d00100001017277770105000001003d0372363000770171
169466	247	63	\\x01a2c59155d5e7eec350715d8a040455	\\x956fa835a9724cea24f3f518473e00100101017176760105000000003e0372363100770176
169466	248	64	\\x01a2c59155d5e7eec350715d8a040455	\\xff3cc0f0a9724cea24f3f518473f0010000101777b7b0104000001003f03723632007b0176
169466	249	65	\\x01a2c59155d5e7eec350715d8a040455	\\x5ac46b70a9724cea24f3f51847400010010101767a7a0104000000004003723633007b017a
169466	250	66	\\x01a2c59155d5e7eec350715d8a040455	\\xfa9a0115a9724cea24f3f518474100100001017b7d7d0102000001004103723634007d017a
169466	251	67	\\x01a2c59155d5e7eec350715d8a040455	\\xb91c15a9a9724cea24f3f518474200100101017a7d7d0103000000004203723635007d017d
169466	253	69	\\x01a2c59155d5e7eec350715d8a040455	\\x71ca5bafa9724cea24f3f518474400100101017d820182010105000000004403723637008101018201
169466	254	70	\\x01a2c59155d5e7eec350715d8a040455	\\x3b3ca667a9724cea24f3f518474500100001018101840184010103000001004503723638008401018201
169466	255	71	\\x01a2c59155d5e7eec350715d8a040455	\\x82cf017ea9724cea24f3f518474600100101018201830183010101000000004603723639008401018301
169466	256	72	\\x01a2c59155d5e7eec350715d8a040455	\\xb65ececba9724cea24f3f518474700100001018401850185010101000001004703723730008501018301
169466	257	73	\\x01a2c59155d5e7eec350715d8a040455	\\xf6933564a9724cea24f3f518474800100101018301840184010101000000004803723731008501018401
169466	258	74	\\x01a2c59155d5e7eec350715d8a040455	\\xc458be77a9724cea24f3f518474900100001018501870187010102000001004903723732008701018401
169466	259	75	\\x01a2c59155d5e7eec350715d8a040455	\\x9b3d50cca9724cea24f3f518474a00100101018401850185010101000000004a03723733008701018501
169466	260	76	\\x01a2c59155d5e7eec350715d8a040455	\\xadfb9bdba9724cea24f3f518474b001000010187018b018b010104000001004b03723734008b01018501
169466	261	77	\\x01a2c59155d5e7eec350715d8a040455	\\xb96533a7a9724cea24f3f518474c00100101018501890189010104000000004c03723735008b01018901
169466	262	78	\\x01a2c59155d5e7eec350715d8a040455	\\x4651a84da9724cea24f3f518474d00100001018b018e018e010103000001004d03723736008e01018901
169466	263	79	\\x01a2c59155d5e7eec350715d8a040455	\\xeaba7369a9724cea24f3f518474e001001010189018e018e010105000000004e03723737008e01018e01
169466	264	80	\\x01a2c59155d5e7eec350715d8a040455	\\xaff44174a9724cea24f3f518474f00100001018e01930193010105000001004f03723738009301018e01
169466	265	81	\\x01a2c59155d5e7eec350715d8a040455	\\xf4bca861a9724cea24f3f518475000100101018e01900190010102000000005003723739009301019001
169466	266	82	\\x01a2c59155d5e7eec350715d8a040455	\\xd7a1a7b8a9724cea24f3f518475100100001019301970197010104000001005103723830009701019001
169466	267	83	\\x01a2c59155d5e7eec350715d8a040455	\\x702562b5a9724cea24f3f518475200100101019001950195010105000000005203723831009701019501
169466	268	84	\\x01a2c59155d5e7eec350715d8a040455	\\xbd0bcea1a9724cea24f3f5184753001000010197019c019c010105000001005303723832009c01019501
169466	269	85	\\x01a2c59155d5e7eec350715d8a040455	\\x4c72b912a9724cea24f3f518475400100101019501980198010103000000005403723833009c01019801
169466	270	86	\\x01a2c59155d5e7eec350715d8a040455	\\x4cec158fa9724cea24f3f518475500100001019c019d019d010101000001005503723834009d01019801
169466	271	87	\\x01a2c59155d5e7eec350715d8a040455	\\xc19c9768a9724cea24f3f5184756001001010198019a019a010102000000005603723835009d01019a01
169466	272	88	\\x01a2c59155d5e7eec350715d8a040455	\\x2f811a0da9724cea24f3f518475700100001019d01a201a201010500000100570372383600a201019a01
169466	273	89	\\x01a2c59155d5e7eec350715d8a040455	\\x3d96acc7a9724cea24f3f518475800100101019a019c019c01010200000000580372383700a201019c01
169466	274	90	\\x01a2c59155d5e7eec350715d8a040455	\\x04c8a612a9724cea24f3f51847590010000101a201a301a301010100000100590372383800a301019c01
169466	275	91	\\x01a2c59155d5e7eec350715d8a040455	\\x419366e3a9724cea24f3f518475a00100101019c01a201a2010106000000005a0372383900a30101a201
169466	276	92	\\x01a2c59155d5e7eec350715d8a040455	\\xc3e5e650a9724cea24f3f518475b0010000101a301a501a5010102000001005b0372393000a50101a201
169466	277	93	\\x01a2c59155d5e7eec350715d8a040455	\\xb77bde4ba9724cea24f3f518475c0010010101a201a501a5010103000000005c0372393100a50101a501
169466	278	94	\\x01a2c59155d5e7eec350715d8a040455	\\xe4a48ccaa9724cea24f3f518475d0010000101a501a801a8010103000001005d0372393200a80101a501
169466	279	95	\\x01a2c59155d5e7eec350715d8a040455	\\xb281d4b3a9724cea24f3f518475e0010010101a501a801a8010103000000005e0372393300a80101a801
169466	280	96	\\x01a2c59155d5e7eec350715d8a040455	\\x4af1b29ea9724cea24f3f518475f0010000101a801a901a9010101000001005f0372393400a90101a801
169466	281	97	\\x01a2c59155d5e7eec350715d8a040455	\\x1fbce09ca9724cea24f3f51847600010010101a801ac01ac01010400000000600372393500a90101ac01
169466	282	98	\\x01a2c59155d5e7eec350715d8a040455	\\xfc5ce940a9724cea24f3f51847610010000101a901ae01ae01010500000100610372393600ae0101ac01
169466	283	99	\\x01a2c59155d5e7eec350715d8a040455	\\x35292e58a9724cea24f3f51847620010010101ac01b201b201010600000000620372393700ae0101b201
169466	284	100	\\x01a2c59155d5e7eec350715d8a040455	\\x4c388be3a9724cea24f3f51847630010000101ae01b201b201010400000100630372393800b20101b201
169466	285	101	\\x01a2c59155d5e7eec350715d8a040455	\\x5a5b9f6da9724cea24f3f51847640010010101b201b501b501010300000000640372393900b20101b501
169466	286	102	\\x01a2c59155d5e7eec350715d8a040455	\\x7de7fbfea9724cea24f3f51847650010000101b201b701b70101050000010065047231303000b70101b501
169466	287	103	\\x01a2c59155d5e7eec350715d8a040455	\\x6587b701a9724cea24f3f51847660010010101b501b801b80101030000000066047231303100b70101b801
169466	288	104	\\x01a2c59155d5e7eec350715d8a040455	\\x4a275b4ea9724cea24f3f51847670010000101b701bb01bb0101040000010067047231303200bb0101b801
169466	289	105	\\x01a2c59155d5e7eec350715d8a040455	\\x07604fdea9724cea24f3f51847680010010101b801be01be0101060000000068047231303300bb0101be01
169466	290	106	\\x01a2c59155d5e7eec350715d8a040455	\\x3c81b06ca9724cea24f3f51847690010000101bb01bd01bd0101020000010069047231303400bd0101be01
169466	291	107	\\x01a2c59155d5e7eec350715d8a040455	\\xe0005d3ba9724cea24f3f518476a0010010101be01c001c0010102000000006a047231303500bd0101c001
169466	292	108	\\x01a2c59155d5e7eec350715d8a040455	\\x655fed90a9724cea24f3f518476b0010000101bd01be01be010101000001006b047231303600be0101c001
169466	293	109	\\x01a2c59155d5e7eec350715d8a040455	\\xe9e70697a9724cea24f3f518476c0010010101c001c401c4010104000000006c047231303700be0101c401
169466	294	110	\\x01a2c59155d5e7eec350715d8a040455	\\x58393135a9724cea24f3f518476d0010000101be01c401c4010106000001006d047231303800c40101c401
169466	295	111	\\x01a2c59155d5e7eec350715d8a040455	\\x17504747a9724cea24f3f518476e0010010101c401c601c6010102000000006e047231303900c40101c601
169466	296	112	\\x01a2c59155d5e7eec350715d8a040455	\\xeb65e516a9724cea24f3f518476f0010000101c401c701c7010103000001006f047231313000c70101c601
169466	297	113	\\x01a2c59155d5e7eec350715d8a040455	\\x016c5c3fa9724cea24f3f51847700010010101c601ca01ca0101040000000070047231313100c70101ca01
169466	298	114	\\x01a2c59155d5e7eec350715d8a040455	\\x58a93fc1a9724cea24f3f51847710010000101c701ca01ca0101030000010071047231313200ca0101ca01
169466	299	115	\\x01a2c59155d5e7eec350715d8a040455	\\x1f34a5d8a9724cea24f3f51847720010010101ca01cd01cd0101030000000072047231313300ca0101cd01
169466	300	116	\\x01a2c59155d5e7eec350715d8a040455	\\xfe136d41a9724cea24f3f51847730010000101ca01cb01cb0101010000010073047231313400cb0101cd01
169466	301	117	\\x01a2c59155d5e7eec350715d8a040455	\\x10bcb299a9724cea24f3f51847740010010101cd01d001d00101030000000074047231313500cb0101d001
169466	302	118	\\x01a2c59155d5e7eec350715d8a040455	\\x4213eccea9724cea24f3f51847750010000101cb01cf01cf0101040000010075047231313600cf0101d001
169466	303	119	\\x01a2c59155d5e7eec350715d8a040455	\\xb0c0b6e9a9724cea24f3f51847760010010101d001d501d50101050000000076047231313700cf0101d501
169466	304	120	\\x01a2c59155d5e7eec350715d8a040455	\\x5714d285a9724cea24f3f51847770010000101cf01d301d30101040000010077047231313800d30101d501
169466	305	121	\\x01a2c59155d5e7eec350715d8a040455	\\xef681c7da9724cea24f3f51847780010010101d501d901d90101040000000078047231313900d30101d901
169466	306	122	\\x01a2c59155d5e7eec350715d8a040455	\\xfe674046a9724cea24f3f51847790010000101d301d401d40101010000010079047231323000d40101d901
169466	307	123	\\x01a2c59155d5e7eec350715d8a040455	\\x372e26c0a9724cea24f3f518477a0010010101d901db01db010102000000007a047231323100d40101db01
169466	308	124	\\x01a2c59155d5e7eec350715d8a040455	\\x8e869007a9724cea24f3f518477b0010000101d401d501d5010101000001007b047231323200d50101db01
169466	309	125	\\x01a2c59155d5e7eec350715d8a040455	\\x059f4aaaa9724cea24f3f518477c0010010101db01de01de010103000000007c047231323300d50101de01
169466	310	126	\\x01a2c59155d5e7eec350715d8a040455	\\x9acbc672a9724cea24f3f518477d0010000101d501d901d9010104000001007d047231323400d90101de01
169466	311	127	\\x01a2c59155d5e7eec350715d8a040455	\\x35d18f58a9724cea24f3f518477e0010010101de01e401e4010106000000007e047231323500d90101e401
169466	312	128	\\x01a2c59155d5e7eec350715d8a040455	\\x34ebce7fa9724cea24f3f518477f0010000101d901dd01dd010104000001007f047231323600dd0101e401
169466	313	129	\\x01a2c59155d5e7eec350715d8a040455	\\x3a68c534a9724cea24f3f5184780010010010101e401ea01ea010106000000008001047231323700dd0101ea01
169466	314	130	\\x01a2c59155d5e7eec350715d8a040455	\\x3ab1f1aba9724cea24f3f5184781010010000101dd01e301e3010106000001008101047231323800e30101ea01
169466	315	131	\\x01a2c59155d5e7eec350715d8a040455	\\x83642715a9724cea24f3f5184782010010010101ea01ef01ef010105000000008201047231323900e30101ef01
169466	316	132	\\x01a2c59155d5e7eec350715d8a040455	\\x5b708990a9724cea24f3f5184783010010000101e301e901e9010106000001008301047231333000e90101ef01
169466	317	133	\\x01a2c59155d5e7eec350715d8a040455	\\xc95719c2a9724cea24f3f5184784010010010101ef01f401f4010105000000008401047231333100e90101f401
169466	318	134	\\x01a2c59155d5e7eec350715d8a040455	\\xb06ce9cfa9724cea24f3f5184785010010000101e901ed01ed010104000001008501047231333200ed0101f401
169466	319	135	\\x01a2c59155d5e7eec350715d8a040455	\\x0a9749eaa9724cea24f3f5184786010010010101f401f901f9010105000000008601047231333300ed0101f901
169466	320	136	\\x01a2c59155d5e7eec350715d8a040455	\\x3513d18da9724cea24f3f5184787010010000101ed01f201f2010105000001008701047231333400f20101f901
169466	321	137	\\x01a2c59155d5e7eec350715d8a040455	\\x6342a5c7a9724cea24f3f5184788010010010101f901fe01fe010105000000008801047231333500f20101fe01
169466	322	138	\\x01a2c59155d5e7eec350715d8a040455	\\x04e6a8b8a9724cea24f3f5184789010010000101f201f501f5010103000001008901047231333600f50101fe01
169466	323	139	\\x01a2c59155d5e7eec350715d8a040455	\\x2ec51b99a9724cea24f3f518478a010010010101fe01840284020106000000008a01047231333700f501018402
169466	324	140	\\x01a2c59155d5e7eec350715d8a040455	\\x58550a1fa9724cea24f3f518478b010010000101f501fa01fa010105000001008b01047231333800fa01018402
169466	325	141	\\x01a2c59155d5e7eec350715d8a040455	\\x4d0fe68da9724cea24f3f518478c0100100101018402890289020105000000008c01047231333900fa01018902
169466	326	142	\\x01a2c59155d5e7eec350715d8a040455	\\x13910264a9724cea24f3f518478d010010000101fa01fb01fb010101000001008d01047231343000fb01018902
169466	327	143	\\x01a2c59155d5e7eec350715d8a040455	\\x17d81faba9724cea24f3f518478e01001001010189028b028b020102000000008e01047231343100fb01018b02
169466	328	144	\\x01a2c59155d5e7eec350715d8a040455	\\x8548a6cfa9724cea24f3f518478f010010000101fb01fc01fc010101000001008f01047231343200fc01018b02
169466	329	145	\\x01a2c59155d5e7eec350715d8a040455	\\x54f061d4a9724cea24f3f51847900100100101018b028c028c020101000000009001047231343300fc01018c02
169466	330	146	\\x01a2c59155d5e7eec350715d8a040455	\\x251c1cbea9724cea24f3f5184791010010000101fc01fd01fd010101000001009101047231343400fd01018c02
169466	331	147	\\x01a2c59155d5e7eec350715d8a040455	\\x1fc794d0a9724cea24f3f51847920100100101018c028f028f020103000000009201047231343500fd01018f02
169466	332	148	\\x01a2c59155d5e7eec350715d8a040455	\\x8d0931bca9724cea24f3f5184793010010000101fd018002800201030000010093010472313436008002018f02
169466	333	149	\\x01a2c59155d5e7eec350715d8a040455	\\xb2f5e9a6a9724cea24f3f51847940100100101018f029202920201030000000094010472313437008002019202
169466	334	150	\\x01a2c59155d5e7eec350715d8a040455	\\x963788e0a9724cea24f3f518479501001000010180028402840201040000010095010472313438008402019202
169466	335	151	\\x01a2c59155d5e7eec350715d8a040455	\\x656aa2e7a9724cea24f3f518479601001001010192029702970201050000000096010472313439008402019702
169466	336	152	\\x01a2c59155d5e7eec350715d8a040455	\\xf2144e95a9724cea24f3f518479701001000010184028702870201030000010097010472313530008702019702
169466	337	153	\\x01a2c59155d5e7eec350715d8a040455	\\xc2b78baea9724cea24f3f518479801001001010197029b029b0201040000000098010472313531008702019b02
169466	338	154	\\x01a2c59155d5e7eec350715d8a040455	\\x358947bea9724cea24f3f518479901001000010187028b028b0201040000010099010472313532008b02019b02
169466	339	155	\\x01a2c59155d5e7eec350715d8a040455	\\x2387ab42a9724cea24f3f518479a0100100101019b029e029e020103000000009a010472313533008b02019e02
169466	340	156	\\x01a2c59155d5e7eec350715d8a040455	\\x05eb067ca9724cea24f3f518479b0100100001018b02900290020105000001009b010472313534009002019e02
169466	341	157	\\x01a2c59155d5e7eec350715d8a040455	\\xc081b82fa9724cea24f3f518479c0100100101019e02a102a1020103000000009c01047231353500900201a102
169466	342	158	\\x01a2c59155d5e7eec350715d8a040455	\\x359f171da9724cea24f3f518479d0100100001019002960296020106000001009d01047231353600960201a102
169466	343	159	\\x01a2c59155d5e7eec350715d8a040455	\\xa3da5e98a9724cea24f3f518479e010010010101a102a702a7020106000000009e01047231353700960201a702
169466	344	160	\\x01a2c59155d5e7eec350715d8a040455	\\x1d97d03ca9724cea24f3f518479f01001000010196029a029a020104000001009f010472313538009a0201a702
169466	345	161	\\x01a2c59155d5e7eec350715d8a040455	\\x6cb57a77a9724cea24f3f51847a0010010010101a702a802a802010100000000a0010472313539009a0201a802
169466	346	162	\\x01a2c59155d5e7eec350715d8a040455	\\x31d9db50a9724cea24f3f51847a10100100001019a029d029d02010300000100a1010472313630009d0201a802
169466	347	163	\\x01a2c59155d5e7eec350715d8a040455	\\x332a4420a9724cea24f3f51847a2010010010101a802ab02ab02010300000000a2010472313631009d0201ab02
169466	348	164	\\x01a2c59155d5e7eec350715d8a040455	\\x629a231ea9724cea24f3f51847a30100100001019d029e029e02010100000100a3010472313632009e0201ab02
169466	349	165	\\x01a2c59155d5e7eec350715d8a040455	\\x06c4cc8ba9724cea24f3f51847a4010010010101ab02b002b002010500000000a4010472313633009e0201b002
169466	350	166	\\x01a2c59155d5e7eec350715d8a040455	\\xbb75623ea9724cea24f3f51847a50100100001019e02a002a002010200000100a501047231363400a00201b002
169466	351	167	\\x01a2c59155d5e7eec350715d8a040455	\\xf67ea0e9a9724cea24f3f51847a6010010010101b002b602b602010600000000a601047231363500a00201b602
169466	352	168	\\x01a2c59155d5e7eec350715d8a040455	\\x44df43f3a9724cea24f3f51847a7010010000101a002a102a102010100000100a701047231363600a10201b602
169466	353	169	\\x01a2c59155d5e7eec350715d8a040455	\\xe680c9fca9724cea24f3f51847a8010010010101b602b802b802010200000000a801047231363700a10201b802
169466	354	170	\\x01a2c59155d5e7eec350715d8a040455	\\x69cc6047a9724cea24f3f51847a9010010000101a102a402a402010300000100a901047231363800a40201b802
169466	355	171	\\x01a2c59155d5e7eec350715d8a040455	\\x5c131067a9724cea24f3f51847aa010010010101b802ba02ba02010200000000aa01047231363900a40201ba02
169466	356	172	\\x01a2c59155d5e7eec350715d8a040455	\\x7e2f2d8da9724cea24f3f51847ab010010000101a402a902a902010500000100ab01047231373000a90201ba02
169466	357	173	\\x01a2c59155d5e7eec350715d8a040455	\\x9ea1bdb7a9724cea24f3f51847ac010010010101ba02bd02bd02010300000000ac01047231373100a90201bd02
169466	358	174	\\x01a2c59155d5e7eec350715d8a040455	\\x105c983aa9724cea24f3f51847ad010010000101a902ab02ab02010200000100ad01047231373200ab0201bd02
169466	359	175	\\x01a2c59155d5e7eec350715d8a040455	\\x5b59bd91a9724cea24f3f51847ae010010010101bd02c002c002010300000000ae01047231373300ab0201c002
169466	360	176	\\x01a2c59155d5e7eec350715d8a040455	\\x4c531690a9724cea24f3f51847af010010000101ab02ae02ae02010300000100af01047231373400ae0201c002
169466	361	177	\\x01a2c59155d5e7eec350715d8a040455	\\x9da35788a9724cea24f3f51847b0010010010101c002c102c102010100000000b001047231373500ae0201c102
169466	362	178	\\x01a2c59155d5e7eec350715d8a040455	\\xd9f7d66ea9724cea24f3f51847b1010010000101ae02af02af02010100000100b101047231373600af0201c102
169466	363	179	\\x01a2c59155d5e7eec350715d8a040455	\\x9d8f27dba9724cea24f3f51847b2010010010101c102c402c402010300000000b201047231373700af0201c402
169466	364	180	\\x01a2c59155d5e7eec350715d8a040455	\\x56b49933a9724cea24f3f51847b3010010000101af02b302b302010400000100b301047231373800b30201c402
169466	365	181	\\x01a2c59155d5e7eec350715d8a040455	\\x8c7e883ea9724cea24f3f51847b4010010010101c402c802c802010400000000b401047231373900b30201c802
169466	366	182	\\x01a2c59155d5e7eec350715d8a040455	\\xf5cc257ca9724cea24f3f51847b5010010000101b302b902b902010600000100b501047231383000b90201c802
169466	367	183	\\x01a2c59155d5e7eec350715d8a040455	\\xe89753b7a9724cea24f3f51847b6010010010101c802cd02cd02010500000000b601047231383100b90201cd02
169466	368	184	\\x01a2c59155d5e7eec350715d8a040455	\\xaa7d76dea9724cea24f3f51847b7010010000101b902ba02ba02010100000100b701047231383200ba0201cd02
169466	369	185	\\x01a2c59155d5e7eec350715d8a040455	\\x82839bffa9724cea24f3f51847b8010010010101cd02d202d202010500000000b801047231383300ba0201d202
169466	370	186	\\x01a2c59155d5e7eec350715d8a040455	\\x9f923c7fa9724cea24f3f51847b9010010000101ba02c002c002010600000100b901047231383400c00201d202
169466	371	187	\\x01a2c59155d5e7eec350715d8a040455	\\xd4809ce0a9724cea24f3f51847ba010010010101d202d502d502010300000000ba01047231383500c00201d502
169466	372	188	\\x01a2c59155d5e7eec350715d8a040455	\\x89944faba9724cea24f3f51847bb010010000101c002c402c402010400000100bb01047231383600c40201d502
169466	373	189	\\x01a2c59155d5e7eec350715d8a040455	\\x951bf617a9724cea24f3f51847bc010010010101d502d702d702010200000000bc01047231383700c40201d702
169466	374	190	\\x01a2c59155d5e7eec350715d8a040455	\\x1160917da9724cea24f3f51847bd010010000101c402ca02ca02010600000100bd01047231383800ca0201d702
169466	375	191	\\x01a2c59155d5e7eec350715d8a040455	\\xd7d9c672a9724cea24f3f51847be010010010101d702da02da02010300000000be01047231383900ca0201da02
169466	376	192	\\x01a2c59155d5e7eec350715d8a040455	\\xd84e2be2a9724cea24f3f51847bf010010000101ca02ce02ce02010400000100bf01047231393000ce0201da02
169466	377	193	\\x01a2c59155d5e7eec350715d8a040455	\\x4570b5d9a9724cea24f3f51847c0010010010101da02dd02dd02010300000000c001047231393100ce0201dd02
169466	378	194	\\x01a2c59155d5e7eec350715d8a040455	\\xa6926b74a9724cea24f3f51847c1010010000101ce02d002d002010200000100c101047231393200d00201dd02
169466	379	195	\\x01a2c59155d5e7eec350715d8a040455	\\x34e43054a9724cea24f3f51847c2010010010101dd02e202e202010500000000c201047231393300d00201e202
169466	380	196	\\x01a2c59155d5e7eec350715d8a040455	\\xa784d47da9724cea24f3f51847c3010010000101d002d102d102010100000100c301047231393400d10201e202
169466	381	197	\\x01a2c59155d5e7eec350715d8a040455	\\x7b8cddd4a9724cea24f3f51847c4010010010101e202e602e602010400000000c401047231393500d10201e602
169466	382	198	\\x01a2c59155d5e7eec350715d8a040455	\\x1f222793a9724cea24f3f51847c5010010000101d102d502d502010400000100c501047231393600d50201e602
169466	383	199	\\x01a2c59155d5e7eec350715d8a040455	\\x226ebb17a9724cea24f3f51847c6010010010101e602eb02eb02010500000000c601047231393700d50201eb02
169466	384	200	\\x01a2c59155d5e7eec350715d8a040455	\\x6aff8504a9724cea24f3f51847c7010010000101d502d602d602010100000100c701047231393800d60201eb02
169466	385	201	\\x01a2c59155d5e7eec350715d8a040455	\\x11aac9afa9724cea24f3f51847c8010010010101eb02ec02ec02010100000000c801047231393900d60201ec02
169466	386	202	\\x01a2c59155d5e7eec350715d8a040455	\\xc1673eafa9724cea24f3f51847c9010010000101d602d802d802010200000100c901047232303000d80201ec02
169466	387	203	\\x01a2c59155d5e7eec350715d8a040455	\\xaf78f72ba9724cea24f3f51847ca010010010101ec02ed02ed02010100000000ca01047232303100d80201ed02
169466	388	204	\\x01a2c59155d5e7eec350715d8a040455	\\x1a0d2706a9724cea24f3f51847cb010010000101d802dc02dc02010400000100cb01047232303200dc0201ed02
169466	389	205	\\x01a2c59155d5e7eec350715d8a040455	\\x87425deea9724cea24f3f51847cc010010010101ed02f102f102010400000000cc01047232303300dc0201f102
169466	390	206	\\x01a2c59155d5e7eec350715d8a040455	\\xdda6c7dda9724cea24f3f51847cd010010000101dc02de02de02010200000100cd01047232303400de0201f102
169466	391	207	\\x01a2c59155d5e7eec350715d8a040455	\\x70e2f9c6a9724cea24f3f51847ce010010010101f102f502f502010400000000ce01047232303500de0201f502
169466	392	208	\\x01a2c59155d5e7eec350715d8a040455	\\x4b25dd7ca9724cea24f3f51847cf010010000101de02e002e002010200000100cf01047232303600e00201f502
169466	393	209	\\x01a2c59155d5e7eec350715d8a040455	\\x1db13180a9724cea24f3f51847d0010010010101f502f702f702010200000000d001047232303700e00201f702
169466	394	210	\\x01a2c59155d5e7eec350715d8a040455	\\x0098a5c9a9724cea24f3f51847d1010010000101e002e102e102010100000100d101047232303800e10201f702
169466	395	211	\\x01a2c59155d5e7eec350715d8a040455	\\x7ac4dd9ea9724cea24f3f51847d2010010010101f702fb02fb02010400000000d201047232303900e10201fb02
169466	396	212	\\x01a2c59155d5e7eec350715d8a040455	\\xaee29fada9724cea24f3f51847d3010010000101e102e202e202010100000100d301047232313000e20201fb02
169466	397	213	\\x01a2c59155d5e7eec350715d8a040455	\\xd9f5cda4a9724cea24f3f51847d4010010010101fb0281038103010600000000d401047232313100e202018103
169466	398	214	\\x01a2c59155d5e7eec350715d8a040455	\\x60818aafa9724cea24f3f51847d5010010000101e202e602e602010400000100d501047232313200e602018103
169466	399	215	\\x01a2c59155d5e7eec350715d8a040455	\\x0215c46ca9724cea24f3f51847d6010010010101810385038503010400000000d601047232313300e602018503
169466	400	216	\\x01a2c59155d5e7eec350715d8a040455	\\xf4ce05a6a9724cea24f3f51847d7010010000101e602e802e802010200000100d701047232313400e802018503
169466	401	217	\\x01a2c59155d5e7eec350715d8a040455	\\x5271c230a9724cea24f3f51847d801001001010185038b038b03010600000000d801047232313500e802018b03
169466	402	218	\\x01a2c59155d5e7eec350715d8a040455	\\x133233b2a9724cea24f3f51847d9010010000101e802ea02ea02010200000100d901047232313600ea02018b03
169466	403	219	\\x01a2c59155d5e7eec350715d8a040455	\\xbb92780ca9724cea24f3f51847da0100100101018b038d038d03010200000000da01047232313700ea02018d03
169466	404	220	\\x01a2c59155d5e7eec350715d8a040455	\\xf4694f7da9724cea24f3f51847db010010000101ea02ee02ee02010400000100db01047232313800ee02018d03
169466	405	221	\\x01a2c59155d5e7eec350715d8a040455	\\xb7900a53a9724cea24f3f51847dc0100100101018d038f038f03010200000000dc01047232313900ee02018f03
169466	406	222	\\x01a2c59155d5e7eec350715d8a040455	\\xa839d4fea9724cea24f3f51847dd010010000101ee02f102f102010300000100dd01047232323000f102018f03
169466	407	223	\\x01a2c59155d5e7eec350715d8a040455	\\x0a6f1baea9724cea24f3f51847de0100100101018f0393039303010400000000de01047232323100f102019303
169466	408	224	\\x01a2c59155d5e7eec350715d8a040455	\\x6e616fcba9724cea24f3f51847df010010000101f102f502f502010400000100df01047232323200f502019303
169466	409	225	\\x01a2c59155d5e7eec350715d8a040455	\\x52241bd7a9724cea24f3f51847e0010010010101930395039503010200000000e001047232323300f502019503
169466	410	226	\\x01a2c59155d5e7eec350715d8a040455	\\x03a0b635a9724cea24f3f51847e1010010000101f502f802f802010300000100e101047232323400f802019503
169466	411	227	\\x01a2c59155d5e7eec350715d8a040455	\\x756d2bb7a9724cea24f3f51847e2010010010101950399039903010400000000e201047232323500f802019903
169466	412	228	\\x01a2c59155d5e7eec350715d8a040455	\\x176d5972a9724cea24f3f51847e3010010000101f802fd02fd02010500000100e301047232323600fd02019903
169466	413	229	\\x01a2c59155d5e7eec350715d8a040455	\\x89bde0bca9724cea24f3f51847e401001001010199039e039e03010500000000e401047232323700fd02019e03
169466	414	230	\\x01a2c59155d5e7eec350715d8a040455	\\x60298b1fa9724cea24f3f51847e5010010000101fd02ff02ff02010200000100e501047232323800ff02019e03
169466	415	231	\\x01a2c59155d5e7eec350715d8a040455	\\xfe2a8702a9724cea24f3f51847e60100100101019e03a003a003010200000000e601047232323900ff0201a003
169466	416	232	\\x01a2c59155d5e7eec350715d8a040455	\\x6ff88ccfa9724cea24f3f51847e7010010000101ff0280038003010100000100e701047232333000800301a003
169466	417	233	\\x01a2c59155d5e7eec350715d8a040455	\\xeea59a61a9724cea24f3f51847e8010010010101a003a203a203010200000000e801047232333100800301a203
169466	418	234	\\x01a2c59155d5e7eec350715d8a040455	\\xd9999aa7a9724cea24f3f51847e9010010000101800384038403010400000100e901047232333200840301a203
169466	419	235	\\x01a2c59155d5e7eec350715d8a040455	\\x74bac7e3a9724cea24f3f51847ea010010010101a203a603a603010400000000ea01047232333300840301a603
169466	420	236	\\x01a2c59155d5e7eec350715d8a040455	\\x94d16adca9724cea24f3f51847eb010010000101840387038703010300000100eb01047232333400870301a603
169466	421	237	\\x01a2c59155d5e7eec350715d8a040455	\\x85940eb7a9724cea24f3f51847ec010010010101a603a803a803010200000000ec01047232333500870301a803
169466	422	238	\\x01a2c59155d5e7eec350715d8a040455	\\xb18ddcbca9724cea24f3f51847ed01001000010187038c038c03010500000100ed010472323336008c0301a803
169466	423	239	\\x01a2c59155d5e7eec350715d8a040455	\\xf24258c1a9724cea24f3f51847ee010010010101a803aa03aa03010200000000ee010472323337008c0301aa03
169466	424	240	\\x01a2c59155d5e7eec350715d8a040455	\\x71c2dad8a9724cea24f3f51847ef0100100001018c0390039003010400000100ef01047232333800900301aa03
169466	425	241	\\x01a2c59155d5e7eec350715d8a040455	\\x20238de1a9724cea24f3f51847f0010010010101aa03ae03ae03010400000000f001047232333900900301ae03
169466	426	242	\\x01a2c59155d5e7eec350715d8a040455	\\x5df5b49ba9724cea24f3f51847f1010010000101900394039403010400000100f101047232343000940301ae03
169466	427	243	\\x01a2c59155d5e7eec350715d8a040455	\\xe2ffbdc5a9724cea24f3f51847f2010010010101ae03b403b403010600000000f201047232343100940301b403
169466	428	244	\\x01a2c59155d5e7eec350715d8a040455	\\x7474be71a9724cea24f3f51847f301001000010194039a039a03010600000100f3010472323432009a0301b403
169466	429	245	\\x01a2c59155d5e7eec350715d8a040455	\\x0a5ae460a9724cea24f3f51847f4010010010101b403b803b803010400000000f4010472323433009a0301b803
169466	430	246	\\x01a2c59155d5e7eec350715d8a040455	\\xb6c1afb4a9724cea24f3f51847f50100100001019a039f039f03010500000100f5010472323434009f0301b803
169466	431	247	\\x01a2c59155d5e7eec350715d8a040455	\\xf560e422a9724cea24f3f51847f6010010010101b803be03be03010600000000f6010472323435009f0301be03
169466	432	248	\\x01a2c59155d5e7eec350715d8a040455	\\xa5270c6ca9724cea24f3f51847f70100100001019f03a203a203010300000100f701047232343600a20301be03
169466	433	249	\\x01a2c59155d5e7eec350715d8a040455	\\x45c5abcba9724cea24f3f51847f8010010010101be03c003c003010200000000f801047232343700a20301c003
169466	434	250	\\x01a2c59155d5e7eec350715d8a040455	\\x03a68465a9724cea24f3f51847f9010010000101a203a503a503010300000100f901047232343800a50301c003
169466	435	251	\\x01a2c59155d5e7eec350715d8a040455	\\x302b76b6a9724cea24f3f51847fa010010010101c003c503c503010500000000fa01047232343900a50301c503
169466	436	252	\\x01a2c59155d5e7eec350715d8a040455	\\x89bc74e3a9724cea24f3f51847fb010010000101a503a803a803010300000100fb01047232353000a80301c503
169466	437	253	\\x01a2c59155d5e7eec350715d8a040455	\\x756346a4a9724cea24f3f51847fc010010010101c503c703c703010200000000fc01047232353100a80301c703
169466	438	254	\\x01a2c59155d5e7eec350715d8a040455	\\x9b586fc7a9724cea24f3f51847fd010010000101a803ab03ab03010300000100fd01047232353200ab0301c703
169466	439	255	\\x01a2c59155d5e7eec350715d8a040455	\\xc7ba349aa9724cea24f3f51847fe010010010101c703c903c903010200000000fe01047232353300ab0301c903
169466	440	256	\\x01a2c59155d5e7eec350715d8a040455	\\x4bb46defa9724cea24f3f51847ff010010000101ab03ad03ad03010200000100ff01047232353400ad0301c903
169466	441	257	\\x01a2c59155d5e7eec350715d8a040455	\\x2f6245a6a9724cea24f3f5184780020010010101c903cd03cd030104000000008002047232353500ad0301cd03
169466	442	258	\\x01a2c59155d5e7eec350715d8a040455	\\x5bf3aecea9724cea24f3f5184781020010000101ad03ae03ae030101000001008102047232353600ae0301cd03
169466	443	259	\\x01a2c59155d5e7eec350715d8a040455	\\xe8cdfcbea9724cea24f3f5184782020010010101cd03d303d3030106000000008202047232353700ae0301d303
169466	444	260	\\x01a2c59155d5e7eec350715d8a040455	\\x14a7a2a0a9724cea24f3f5184783020010000101ae03b103b1030103000001008302047232353800b10301d303
169466	445	261	\\x01a2c59155d5e7eec350715d8a040455	\\x4ed61b54a9724cea24f3f5184784020010010101d303d903d9030106000000008402047232353900b10301d903
169466	446	262	\\x01a2c59155d5e7eec350715d8a040455	\\x64366744a9724cea24f3f5184785020010000101b103b303b3030102000001008502047232363000b30301d903
169466	447	263	\\x01a2c59155d5e7eec350715d8a040455	\\xeb273a07a9724cea24f3f5184786020010010101d903de03de030105000000008602047232363100b30301de03
169466	448	264	\\x01a2c59155d5e7eec350715d8a040455	\\x21f9deaaa9724cea24f3f5184787020010000101b303b403b4030101000001008702047232363200b40301de03
169466	449	265	\\x01a2c59155d5e7eec350715d8a040455	\\xaa5afcb3a9724cea24f3f5184788020010010101de03e303e3030105000000008802047232363300b40301e303
169466	450	266	\\x01a2c59155d5e7eec350715d8a040455	\\x5c4e0e71a9724cea24f3f5184789020010000101b403ba03ba030106000001008902047232363400ba0301e303
169466	451	267	\\x01a2c59155d5e7eec350715d8a040455	\\x1510b201a9724cea24f3f518478a020010010101e303e603e6030103000000008a02047232363500ba0301e603
169466	452	268	\\x01a2c59155d5e7eec350715d8a040455	\\x2856cd64a9724cea24f3f518478b020010000101ba03bd03bd030103000001008b02047232363600bd0301e603
169466	453	269	\\x01a2c59155d5e7eec350715d8a040455	\\xc1760b76a9724cea24f3f518478c020010010101e603ec03ec030106000000008c02047232363700bd0301ec03
169466	454	270	\\x01a2c59155d5e7eec350715d8a040455	\\xdcf90a7ca9724cea24f3f518478d020010000101bd03c303c3030106000001008d02047232363800c30301ec03
169466	455	271	\\x01a2c59155d5e7eec350715d8a040455	\\xe2a8b309a9724cea24f3f518478e020010010101ec03f103f1030105000000008e02047232363900c30301f103
169466	456	272	\\x01a2c59155d5e7eec350715d8a040455	\\x6c5e3811a9724cea24f3f518478f020010000101c303c403c4030101000001008f02047232373000c40301f103
169466	457	273	\\x01a2c59155d5e7eec350715d8a040455	\\x20e8cc48a9724cea24f3f5184790020010010101f103f203f2030101000000009002047232373100c40301f203
169466	458	274	\\x01a2c59155d5e7eec350715d8a040455	\\x362c0098a9724cea24f3f5184791020010000101c403c803c8030104000001009102047232373200c80301f203
169466	459	275	\\x01a2c59155d5e7eec350715d8a040455	\\x87925731a9724cea24f3f5184792020010010101f203f503f5030103000000009202047232373300c80301f503
169466	460	276	\\x01a2c59155d5e7eec350715d8a040455	\\x135268d0a9724cea24f3f5184793020010000101c803cb03cb030103000001009302047232373400cb0301f503
169466	461	277	\\x01a2c59155d5e7eec350715d8a040455	\\x439b40daa9724cea24f3f5184794020010010101f503f703f7030102000000009402047232373500cb0301f703
169466	462	278	\\x01a2c59155d5e7eec350715d8a040455	\\xb8f3c884a9724cea24f3f5184795020010000101cb03cd03cd030102000001009502047232373600cd0301f703
169466	463	279	\\x01a2c59155d5e7eec350715d8a040455	\\x46b940fba9724cea24f3f5184796020010010101f703fa03fa030103000000009602047232373700cd0301fa03
169466	464	280	\\x01a2c59155d5e7eec350715d8a040455	\\xfd184420a9724cea24f3f5184797020010000101cd03d003d0030103000001009702047232373800d00301fa03
169466	465	281	\\x01a2c59155d5e7eec350715d8a040455	\\xcf9ed459a9724cea24f3f5184798020010010101fa03800480040106000000009802047232373900d003018004
169466	466	282	\\x01a2c59155d5e7eec350715d8a040455	\\xfc7b51669fbae4ec24f3f5184799020010000101d003d103d1030101000001009902047232383000d103018004
169466	467	283	\\x01a2c59155d5e7eec350715d8a040455	\\x324d2f619fbae4ec24f3f518479a0200100101018004820482040102000000009a02047232383100d103018204
169466	468	284	\\x01a2c59155d5e7eec350715d8a040455	\\x06d9a7839fbae4ec24f3f518479b020010000101d103d603d6030105000001009b02047232383200d603018204
169466	469	285	\\x01a2c59155d5e7eec350715d8a040455	\\x012b44f89fbae4ec24f3f518479c0200100101018204860486040104000000009c02047232383300d603018604
169466	470	286	\\x01a2c59155d5e7eec350715d8a040455	\\x71e46b009fbae4ec24f3f518479d020010000101d603da03da030104000001009d02047232383400da03018604
169466	471	287	\\x01a2c59155d5e7eec350715d8a040455	\\xfde4a2b39fbae4ec24f3f518479e0200100101018604880488040102000000009e02047232383500da03018804
169466	472	288	\\x01a2c59155d5e7eec350715d8a040455	\\xf3c1da169fbae4ec24f3f518479f020010000101da03dc03dc030102000001009f02047232383600dc03018804
169466	473	289	\\x01a2c59155d5e7eec350715d8a040455	\\x47859de99fbae4ec24f3f51847a0020010010101880489048904010100000000a002047232383700dc03018904
169466	474	290	\\x01a2c59155d5e7eec350715d8a040455	\\xa69460549fbae4ec24f3f51847a1020010000101dc03df03df03010300000100a102047232383800df03018904
169466	475	291	\\x01a2c59155d5e7eec350715d8a040455	\\xbc1340ce9fbae4ec24f3f51847a202001001010189048a048a04010100000000a202047232383900df03018a04
169466	476	292	\\x01a2c59155d5e7eec350715d8a040455	\\x49b28cab9fbae4ec24f3f51847a3020010000101df03e303e303010400000100a302047232393000e303018a04
169466	477	293	\\x01a2c59155d5e7eec350715d8a040455	\\x7dc947579fbae4ec24f3f51847a40200100101018a048c048c04010200000000a402047232393100e303018c04
169466	478	294	\\x01a2c59155d5e7eec350715d8a040455	\\x75078e499fbae4ec24f3f51847a5020010000101e303e903e903010600000100a502047232393200e903018c04
169466	479	295	\\x01a2c59155d5e7eec350715d8a040455	\\x540bfcd89fbae4ec24f3f51847a60200100101018c048d048d04010100000000a602047232393300e903018d04
169466	480	296	\\x01a2c59155d5e7eec350715d8a040455	\\x44000bd59fbae4ec24f3f51847a7020010000101e903ef03ef03010600000100a702047232393400ef03018d04
169466	481	297	\\x01a2c59155d5e7eec350715d8a040455	\\x995b508e9fbae4ec24f3f51847a80200100101018d048e048e04010100000000a802047232393500ef03018e04
169466	482	298	\\x01a2c59155d5e7eec350715d8a040455	\\x0c7c99169fbae4ec24f3f51847a9020010000101ef03f003f003010100000100a902047232393600f003018e04
169466	483	299	\\x01a2c59155d5e7eec350715d8a040455	\\x195decfd9fbae4ec24f3f51847aa0200100101018e0492049204010400000000aa02047232393700f003019204
169466	484	300	\\x01a2c59155d5e7eec350715d8a040455	\\x96416aa19fbae4ec24f3f51847ab020010000101f003f103f103010100000100ab02047232393800f103019204
169466	485	301	\\x01a2c59155d5e7eec350715d8a040455	\\xd3093e619fbae4ec24f3f51847ac020010010101920495049504010300000000ac02047232393900f103019504
169466	486	302	\\x01a2c59155d5e7eec350715d8a040455	\\x742ba7919fbae4ec24f3f51847ad020010000101f103f303f303010200000100ad02047233303000f303019504
169466	487	303	\\x01a2c59155d5e7eec350715d8a040455	\\xd4e9b40f9fbae4ec24f3f51847ae02001001010195049a049a04010500000000ae02047233303100f303019a04
169466	488	304	\\x01a2c59155d5e7eec350715d8a040455	\\x2f593d269fbae4ec24f3f51847af020010000101f303f503f503010200000100af02047233303200f503019a04
169466	489	305	\\x01a2c59155d5e7eec350715d8a040455	\\x89dbc0f99fbae4ec24f3f51847b00200100101019a049c049c04010200000000b002047233303300f503019c04
169466	490	306	\\x01a2c59155d5e7eec350715d8a040455	\\xc91e96d79fbae4ec24f3f51847b1020010000101f503f603f603010100000100b102047233303400f603019c04
169466	491	307	\\x01a2c59155d5e7eec350715d8a040455	\\xba5c2e4c9fbae4ec24f3f51847b20200100101019c04a004a004010400000000b202047233303500f60301a004
169466	492	308	\\x01a2c59155d5e7eec350715d8a040455	\\xc9f969e39fbae4ec24f3f51847b3020010000101f603fc03fc03010600000100b302047233303600fc0301a004
169466	493	309	\\x01a2c59155d5e7eec350715d8a040455	\\xc8817e2e9fbae4ec24f3f51847b4020010010101a004a304a304010300000000b402047233303700fc0301a304
169466	494	310	\\x01a2c59155d5e7eec350715d8a040455	\\xf01ceb6f9fbae4ec24f3f51847b5020010000101fc0382048204010600000100b502047233303800820401a304
169466	495	311	\\x01a2c59155d5e7eec350715d8a040455	\\xf190b0d99fbae4ec24f3f51847b6020010010101a304a604a604010300000000b602047233303900820401a604
169466	496	312	\\x01a2c59155d5e7eec350715d8a040455	\\xf14030a19fbae4ec24f3f51847b7020010000101820488048804010600000100b702047233313000880401a604
169466	497	313	\\x01a2c59155d5e7eec350715d8a040455	\\x875d99399fbae4ec24f3f51847b8020010010101a604a904a904010300000000b802047233313100880401a904
169466	498	314	\\x01a2c59155d5e7eec350715d8a040455	\\x5da3e7609fbae4ec24f3f51847b902001000010188048c048c04010400000100b9020472333132008c0401a904
169466	499	315	\\x01a2c59155d5e7eec350715d8a040455	\\x00d2b9829fbae4ec24f3f51847ba020010010101a904ac04ac04010300000000ba020472333133008c0401ac04
169466	500	316	\\x01a2c59155d5e7eec350715d8a040455	\\xed95d0499fbae4ec24f3f51847bb0200100001018c048d048d04010100000100bb020472333134008d0401ac04
169466	501	317	\\x01a2c59155d5e7eec350715d8a040455	\\x94114f989fbae4ec24f3f51847bc020010010101ac04b104b104010500000000bc020472333135008d0401b104
169466	502	318	\\x01a2c59155d5e7eec350715d8a040455	\\xc3e193879fbae4ec24f3f51847bd0200100001018d0492049204010500000100bd02047233313600920401b104
169466	503	319	\\x01a2c59155d5e7eec350715d8a040455	\\xa90c10519fbae4ec24f3f51847be020010010101b104b504b504010400000000be02047233313700920401b504
169466	504	320	\\x01a2c59155d5e7eec350715d8a040455	\\x60786d9b9fbae4ec24f3f51847bf020010000101920496049604010400000100bf02047233313800960401b504
169466	505	321	\\x01a2c59155d5e7eec350715d8a040455	\\xcd896e509fbae4ec24f3f51847c0020010010101b504b904b904010400000000c002047233313900960401b904
169466	506	322	\\x01a2c59155d5e7eec350715d8a040455	\\x3612eb9a9fbae4ec24f3f51847c1020010000101960497049704010100000100c102047233323000970401b904
169466	507	323	\\x01a2c59155d5e7eec350715d8a040455	\\x5085c1649fbae4ec24f3f51847c2020010010101b904ba04ba04010100000000c202047233323100970401ba04
169466	508	324	\\x01a2c59155d5e7eec350715d8a040455	\\xe2aa6be59fbae4ec24f3f51847c302001000010197049a049a04010300000100c3020472333232009a0401ba04
169466	509	325	\\x01a2c59155d5e7eec350715d8a040455	\\xe0a7532b9fbae4ec24f3f51847c4020010010101ba04bd04bd04010300000000c4020472333233009a0401bd04
169466	510	326	\\x01a2c59155d5e7eec350715d8a040455	\\x950a277c9fbae4ec24f3f51847c50200100001019a04a004a004010600000100c502047233323400a00401bd04
169466	511	327	\\x01a2c59155d5e7eec350715d8a040455	\\x5225ced79fbae4ec24f3f51847c6020010010101bd04c104c104010400000000c602047233323500a00401c104
169466	512	328	\\x01a2c59155d5e7eec350715d8a040455	\\xd83616409fbae4ec24f3f51847c7020010000101a004a604a604010600000100c702047233323600a60401c104
169466	513	329	\\x01a2c59155d5e7eec350715d8a040455	\\xc3cce8159fbae4ec24f3f51847c8020010010101c104c304c304010200000000c802047233323700a60401c304
169466	514	330	\\x01a2c59155d5e7eec350715d8a040455	\\x94e8bc599fbae4ec24f3f51847c9020010000101a604a704a704010100000100c902047233323800a70401c304
169466	515	331	\\x01a2c59155d5e7eec350715d8a040455	\\x02978fc09fbae4ec24f3f51847ca020010010101c304c704c704010400000000ca02047233323900a70401c704
169466	516	332	\\x01a2c59155d5e7eec350715d8a040455	\\xc50786689fbae4ec24f3f51847cb020010000101a704ad04ad04010600000100cb02047233333000ad0401c704
169466	517	333	\\x01a2c59155d5e7eec350715d8a040455	\\x23f1fb739fbae4ec24f3f51847cc020010010101c704cd04cd04010600000000cc02047233333100ad0401cd04
169466	518	334	\\x01a2c59155d5e7eec350715d8a040455	\\x9d5d71259fbae4ec24f3f51847cd020010000101ad04ae04ae04010100000100cd02047233333200ae0401cd04
169466	519	335	\\x01a2c59155d5e7eec350715d8a040455	\\xb4a0298a9fbae4ec24f3f51847ce020010010101cd04d104d104010400000000ce02047233333300ae0401d104
169466	520	336	\\x01a2c59155d5e7eec350715d8a040455	\\x29e752969fbae4ec24f3f51847cf020010000101ae04b104b104010300000100cf02047233333400b10401d104
169466	521	337	\\x01a2c59155d5e7eec350715d8a040455	\\x226606e49fbae4ec24f3f51847d0020010010101d104d504d504010400000000d002047233333500b10401d504
169466	522	338	\\x01a2c59155d5e7eec350715d8a040455	\\x2fd413779fbae4ec24f3f51847d1020010000101b104b704b704010600000100d102047233333600b70401d504
169466	523	339	\\x01a2c59155d5e7eec350715d8a040455	\\x962e60419fbae4ec24f3f51847d2020010010101d504db04db04010600000000d202047233333700b70401db04
169466	524	340	\\x01a2c59155d5e7eec350715d8a040455	\\xa6a05a7e9fbae4ec24f3f51847d3020010000101b704bb04bb04010400000100d302047233333800bb0401db04
169466	525	341	\\x01a2c59155d5e7eec350715d8a040455	\\x7705ea7f9fbae4ec24f3f51847d4020010010101db04df04df04010400000000d402047233333900bb0401df04
169466	526	342	\\x01a2c59155d5e7eec350715d8a040455	\\x1166918b9fbae4ec24f3f51847d5020010000101bb04c104c104010600000100d502047233343000c10401df04
169466	527	343	\\x01a2c59155d5e7eec350715d8a040455	\\x1a30436d9fbae4ec24f3f51847d6020010010101df04e404e404010500000000d602047233343100c10401e404
169466	528	344	\\x01a2c59155d5e7eec350715d8a040455	\\xa550338d9fbae4ec24f3f51847d7020010000101c104c404c404010300000100d702047233343200c40401e404
169466	529	345	\\x01a2c59155d5e7eec350715d8a040455	\\x0cbf2a1f9fbae4ec24f3f51847d8020010010101e404ea04ea04010600000000d802047233343300c40401ea04
169466	530	346	\\x01a2c59155d5e7eec350715d8a040455	\\x6875f8f59fbae4ec24f3f51847d9020010000101c404c704c704010300000100d902047233343400c70401ea04
169466	531	347	\\x01a2c59155d5e7eec350715d8a040455	\\x074247f59fbae4ec24f3f51847da020010010101ea04ef04ef04010500000000da02047233343500c70401ef04
169466	532	348	\\x01a2c59155d5e7eec350715d8a040455	\\x8d39962f9fbae4ec24f3f51847db020010000101c704c904c904010200000100db02047233343600c90401ef04
169466	533	349	\\x01a2c59155d5e7eec350715d8a040455	\\x5557b6e29fbae4ec24f3f51847dc020010010101ef04f504f504010600000000dc02047233343700c90401f504
169466	534	350	\\x01a2c59155d5e7eec350715d8a040455	\\x53de92f29fbae4ec24f3f51847dd020010000101c904cb04cb04010200000100dd02047233343800cb0401f504
169466	535	351	\\x01a2c59155d5e7eec350715d8a040455	\\x8499d7c39fbae4ec24f3f51847de020010010101f504f904f904010400000000de02047233343900cb0401f904
169466	536	352	\\x01a2c59155d5e7eec350715d8a040455	\\x7d73b2849fbae4ec24f3f51847df020010000101cb04cf04cf04010400000100df02047233353000cf0401f904
169466	537	353	\\x01a2c59155d5e7eec350715d8a040455	\\x7fc73d129fbae4ec24f3f51847e0020010010101f904fd04fd04010400000000e002047233353100cf0401fd04
169466	538	354	\\x01a2c59155d5e7eec350715d8a040455	\\xddd7ffa69fbae4ec24f3f51847e1020010000101cf04d504d504010600000100e102047233353200d50401fd04
169466	539	355	\\x01a2c59155d5e7eec350715d8a040455	\\x8ded3f3a9fbae4ec24f3f51847e2020010010101fd0480058005010300000000e202047233353300d504018005
169466	540	356	\\x01a2c59155d5e7eec350715d8a040455	\\xf0c049559fbae4ec24f3f51847e3020010000101d504d804d804010300000100e302047233353400d804018005
169466	541	357	\\x01a2c59155d5e7eec350715d8a040455	\\xc865d1739fbae4ec24f3f51847e4020010010101800582058205010200000000e402047233353500d804018205
169466	542	358	\\x01a2c59155d5e7eec350715d8a040455	\\xde5d8e0d9fbae4ec24f3f51847e5020010000101d804de04de04010600000100e502047233353600de04018205
169466	543	359	\\x01a2c59155d5e7eec350715d8a040455	\\x21954d7c9fbae4ec24f3f51847e6020010010101820587058705010500000000e602047233353700de04018705
169466	544	360	\\x01a2c59155d5e7eec350715d8a040455	\\x638109e19fbae4ec24f3f51847e7020010000101de04df04df04010100000100e702047233353800df04018705
169466	545	361	\\x01a2c59155d5e7eec350715d8a040455	\\x12781e199fbae4ec24f3f51847e802001001010187058c058c05010500000000e802047233353900df04018c05
169466	546	362	\\x01a2c59155d5e7eec350715d8a040455	\\x41cf59269fbae4ec24f3f51847e9020010000101df04e204e204010300000100e902047233363000e204018c05
169466	547	363	\\x01a2c59155d5e7eec350715d8a040455	\\xf42ab73c9fbae4ec24f3f51847ea0200100101018c0591059105010500000000ea02047233363100e204019105
169466	548	364	\\x01a2c59155d5e7eec350715d8a040455	\\x0d245c089fbae4ec24f3f51847eb020010000101e204e304e304010100000100eb02047233363200e304019105
169466	549	365	\\x01a2c59155d5e7eec350715d8a040455	\\x6790d5fc9fbae4ec24f3f51847ec020010010101910592059205010100000000ec02047233363300e304019205
169466	550	366	\\x01a2c59155d5e7eec350715d8a040455	\\x2158c9c29fbae4ec24f3f51847ed020010000101e304e704e704010400000100ed02047233363400e704019205
169466	551	367	\\x01a2c59155d5e7eec350715d8a040455	\\xa007a77d9fbae4ec24f3f51847ee020010010101920598059805010600000000ee02047233363500e704019805
169466	552	368	\\x01a2c59155d5e7eec350715d8a040455	\\x6b3ab6df9fbae4ec24f3f51847ef020010000101e704e904e904010200000100ef02047233363600e904019805
169466	553	369	\\x01a2c59155d5e7eec350715d8a040455	\\x9e0bfcb39fbae4ec24f3f51847f002001001010198059d059d05010500000000f002047233363700e904019d05
169466	554	370	\\x01a2c59155d5e7eec350715d8a040455	\\x582202689fbae4ec24f3f51847f1020010000101e904ed04ed04010400000100f102047233363800ed04019d05
169466	555	371	\\x01a2c59155d5e7eec350715d8a040455	\\x624d21559fbae4ec24f3f51847f20200100101019d05a205a205010500000000f202047233363900ed0401a205
169466	556	372	\\x01a2c59155d5e7eec350715d8a040455	\\x7cd3baf89fbae4ec24f3f51847f3020010000101ed04ee04ee04010100000100f302047233373000ee0401a205
169466	557	373	\\x01a2c59155d5e7eec350715d8a040455	\\x6a1243dd9fbae4ec24f3f51847f4020010010101a205a605a605010400000000f402047233373100ee0401a605
169466	558	374	\\x01a2c59155d5e7eec350715d8a040455	\\x086d78569fbae4ec24f3f51847f5020010000101ee04f404f404010600000100f502047233373200f40401a605
169466	559	375	\\x01a2c59155d5e7eec350715d8a040455	\\xb4b5ad949fbae4ec24f3f51847f6020010010101a605aa05aa05010400000000f602047233373300f40401aa05
169466	560	376	\\x01a2c59155d5e7eec350715d8a040455	\\x99f586bb9fbae4ec24f3f51847f7020010000101f404f604f604010200000100f702047233373400f60401aa05
169466	561	377	\\x01a2c59155d5e7eec350715d8a040455	\\xcc0aa85f9fbae4ec24f3f51847f8020010010101aa05ab05ab05010100000000f802047233373500f60401ab05
169466	562	378	\\x01a2c59155d5e7eec350715d8a040455	\\xb93060a39fbae4ec24f3f51847f9020010000101f604fc04fc04010600000100f902047233373600fc0401ab05
169466	563	379	\\x01a2c59155d5e7eec350715d8a040455	\\x6d8c06cb9fbae4ec24f3f51847fa020010010101ab05ae05ae05010300000000fa02047233373700fc0401ae05
169466	564	380	\\x01a2c59155d5e7eec350715d8a040455	\\x4fbd5ebd9fbae4ec24f3f51847fb020010000101fc0480058005010400000100fb02047233373800800501ae05
169466	565	381	\\x01a2c59155d5e7eec350715d8a040455	\\x709179fd9fbae4ec24f3f51847fc020010010101ae05b405b405010600000000fc02047233373900800501b405
169466	566	382	\\x01a2c59155d5e7eec350715d8a040455	\\x7de3fb159fbae4ec24f3f51847fd020010000101800583058305010300000100fd02047233383000830501b405
169466	567	383	\\x01a2c59155d5e7eec350715d8a040455	\\x77d5eb5e9fbae4ec24f3f51847fe020010010101b405b705b705010300000000fe02047233383100830501b705
169466	568	384	\\x01a2c59155d5e7eec350715d8a040455	\\x90ebcf619fbae4ec24f3f51847ff020010000101830586058605010300000100ff02047233383200860501b705
169466	569	385	\\x01a2c59155d5e7eec350715d8a040455	\\xb1d13a9c9fbae4ec24f3f5184780030010010101b705bd05bd050106000000008003047233383300860501bd05
169466	570	386	\\x01a2c59155d5e7eec350715d8a040455	\\xf80788119fbae4ec24f3f51847810300100001018605890589050103000001008103047233383400890501bd05
169466	571	387	\\x01a2c59155d5e7eec350715d8a040455	\\x64f7447b9fbae4ec24f3f5184782030010010101bd05c005c0050103000000008203047233383500890501c005
169466	572	388	\\x01a2c59155d5e7eec350715d8a040455	\\x56449b159fbae4ec24f3f518478303001000010189058c058c0501030000010083030472333836008c0501c005
169466	573	389	\\x01a2c59155d5e7eec350715d8a040455	\\x6cb8681d9fbae4ec24f3f5184784030010010101c005c505c50501050000000084030472333837008c0501c505
169466	574	390	\\x01a2c59155d5e7eec350715d8a040455	\\x8bdc77ef9fbae4ec24f3f51847850300100001018c05910591050105000001008503047233383800910501c505
169466	575	391	\\x01a2c59155d5e7eec350715d8a040455	\\xb41fde3b9fbae4ec24f3f5184786030010010101c505c905c9050104000000008603047233383900910501c905
169466	576	392	\\x01a2c59155d5e7eec350715d8a040455	\\xe98ca6119fbae4ec24f3f51847870300100001019105920592050101000001008703047233393000920501c905
169466	577	393	\\x01a2c59155d5e7eec350715d8a040455	\\x0cea32e69fbae4ec24f3f5184788030010010101c905cb05cb050102000000008803047233393100920501cb05
169466	578	394	\\x01a2c59155d5e7eec350715d8a040455	\\x2bba3e669fbae4ec24f3f51847890300100001019205940594050102000001008903047233393200940501cb05
169466	579	395	\\x01a2c59155d5e7eec350715d8a040455	\\x6ca11f449fbae4ec24f3f518478a030010010101cb05ce05ce050103000000008a03047233393300940501ce05
169466	580	396	\\x01a2c59155d5e7eec350715d8a040455	\\x6e7ae83b9fbae4ec24f3f518478b0300100001019405960596050102000001008b03047233393400960501ce05
169466	581	397	\\x01a2c59155d5e7eec350715d8a040455	\\x0485d4ae9fbae4ec24f3f518478c030010010101ce05d205d2050104000000008c03047233393500960501d205
169466	582	398	\\x01a2c59155d5e7eec350715d8a040455	\\xc38304cc9fbae4ec24f3f518478d0300100001019605990599050103000001008d03047233393600990501d205
169466	583	399	\\x01a2c59155d5e7eec350715d8a040455	\\x76ab2cfe9fbae4ec24f3f518478e030010010101d205d805d8050106000000008e03047233393700990501d805
169466	584	400	\\x01a2c59155d5e7eec350715d8a040455	\\xbcc2b03e9fbae4ec24f3f518478f03001000010199059d059d050104000001008f030472333938009d0501d805
169466	585	401	\\x01a2c59155d5e7eec350715d8a040455	\\x5c0286859fbae4ec24f3f5184790030010010101d805dd05dd0501050000000090030472333939009d0501dd05
169466	586	402	\\x01a2c59155d5e7eec350715d8a040455	\\x049008039fbae4ec24f3f51847910300100001019d059e059e0501010000010091030472343030009e0501dd05
169466	587	403	\\x01a2c59155d5e7eec350715d8a040455	\\xe29ba2a79fbae4ec24f3f5184792030010010101dd05e305e30501060000000092030472343031009e0501e305
169466	588	404	\\x01a2c59155d5e7eec350715d8a040455	\\xb64197819fbae4ec24f3f51847930300100001019e059f059f0501010000010093030472343032009f0501e305
169466	589	405	\\x01a2c59155d5e7eec350715d8a040455	\\x4c30ed0d9fbae4ec24f3f5184794030010010101e305e705e70501040000000094030472343033009f0501e705
169466	590	406	\\x01a2c59155d5e7eec350715d8a040455	\\x9ec41a959fbae4ec24f3f51847950300100001019f05a405a4050105000001009503047234303400a40501e705
169466	591	407	\\x01a2c59155d5e7eec350715d8a040455	\\x9c9f8e049fbae4ec24f3f5184796030010010101e705ec05ec050105000000009603047234303500a40501ec05
169466	592	408	\\x01a2c59155d5e7eec350715d8a040455	\\x78aea1e59fbae4ec24f3f5184797030010000101a405a505a5050101000001009703047234303600a50501ec05
169466	593	409	\\x01a2c59155d5e7eec350715d8a040455	\\xee9520e69fbae4ec24f3f5184798030010010101ec05ef05ef050103000000009803047234303700a50501ef05
169466	594	410	\\x01a2c59155d5e7eec350715d8a040455	\\xc26858559fbae4ec24f3f5184799030010000101a505a905a9050104000001009903047234303800a90501ef05
169466	595	411	\\x01a2c59155d5e7eec350715d8a040455	\\x0fa5e4249fbae4ec24f3f518479a030010010101ef05f205f2050103000000009a03047234303900a90501f205
169466	596	412	\\x01a2c59155d5e7eec350715d8a040455	\\xb3391e8c9fbae4ec24f3f518479b030010000101a905ab05ab050102000001009b03047234313000ab0501f205
169466	597	413	\\x01a2c59155d5e7eec350715d8a040455	\\xab9a2e5a9fbae4ec24f3f518479c030010010101f205f705f7050105000000009c03047234313100ab0501f705
169466	598	414	\\x01a2c59155d5e7eec350715d8a040455	\\xab9f64899fbae4ec24f3f518479d030010000101ab05b105b1050106000001009d03047234313200b10501f705
169466	599	415	\\x01a2c59155d5e7eec350715d8a040455	\\x4cdb7c499fbae4ec24f3f518479e030010010101f705fd05fd050106000000009e03047234313300b10501fd05
169466	600	416	\\x01a2c59155d5e7eec350715d8a040455	\\xf95504c79fbae4ec24f3f518479f030010000101b105b605b6050105000001009f03047234313400b60501fd05
169466	601	417	\\x01a2c59155d5e7eec350715d8a040455	\\xc5b1db509fbae4ec24f3f51847a0030010010101fd0583068306010600000000a003047234313500b605018306
169466	602	418	\\x01a2c59155d5e7eec350715d8a040455	\\x604f31959fbae4ec24f3f51847a1030010000101b605b705b705010100000100a103047234313600b705018306
169466	603	419	\\x01a2c59155d5e7eec350715d8a040455	\\xfc1be5149fbae4ec24f3f51847a2030010010101830688068806010500000000a203047234313700b705018806
169466	604	420	\\x01a2c59155d5e7eec350715d8a040455	\\x0ed51f5b9fbae4ec24f3f51847a3030010000101b705b905b905010200000100a303047234313800b905018806
169466	605	421	\\x01a2c59155d5e7eec350715d8a040455	\\x902cc98c9fbae4ec24f3f51847a403001001010188068d068d06010500000000a403047234313900b905018d06
169466	606	422	\\x01a2c59155d5e7eec350715d8a040455	\\xab3075df9fbae4ec24f3f51847a5030010000101b905bc05bc05010300000100a503047234323000bc05018d06
169466	607	423	\\x01a2c59155d5e7eec350715d8a040455	\\x3ce20ef89fbae4ec24f3f51847a60300100101018d0691069106010400000000a603047234323100bc05019106
169466	608	424	\\x01a2c59155d5e7eec350715d8a040455	\\x40427cc39fbae4ec24f3f51847a7030010000101bc05be05be05010200000100a703047234323200be05019106
169466	609	425	\\x01a2c59155d5e7eec350715d8a040455	\\xbaa5cd2f9fbae4ec24f3f51847a8030010010101910696069606010500000000a803047234323300be05019606
169466	610	426	\\x01a2c59155d5e7eec350715d8a040455	\\x91f211fb9fbae4ec24f3f51847a9030010000101be05c005c005010200000100a903047234323400c005019606
169466	611	427	\\x01a2c59155d5e7eec350715d8a040455	\\x67ab18559fbae4ec24f3f51847aa03001001010196069a069a06010400000000aa03047234323500c005019a06
169466	612	428	\\x01a2c59155d5e7eec350715d8a040455	\\x3076589c9fbae4ec24f3f51847ab030010000101c005c505c505010500000100ab03047234323600c505019a06
169466	613	429	\\x01a2c59155d5e7eec350715d8a040455	\\x12a0a4c99fbae4ec24f3f51847ac0300100101019a069e069e06010400000000ac03047234323700c505019e06
169466	614	430	\\x01a2c59155d5e7eec350715d8a040455	\\x87fbfa589fbae4ec24f3f51847ad030010000101c505c605c605010100000100ad03047234323800c605019e06
169466	615	431	\\x01a2c59155d5e7eec350715d8a040455	\\x4584f6cf9fbae4ec24f3f51847ae0300100101019e06a406a406010600000000ae03047234323900c60501a406
169466	616	432	\\x01a2c59155d5e7eec350715d8a040455	\\x5d3f2f299fbae4ec24f3f51847af030010000101c605cc05cc05010600000100af03047234333000cc0501a406
169466	617	433	\\x01a2c59155d5e7eec350715d8a040455	\\x599cbb249fbae4ec24f3f51847b0030010010101a406a806a806010400000000b003047234333100cc0501a806
169466	618	434	\\x01a2c59155d5e7eec350715d8a040455	\\x884972fc9fbae4ec24f3f51847b1030010000101cc05cd05cd05010100000100b103047234333200cd0501a806
169466	619	435	\\x01a2c59155d5e7eec350715d8a040455	\\x506728239fbae4ec24f3f51847b2030010010101a806ad06ad06010500000000b203047234333300cd0501ad06
169466	620	436	\\x01a2c59155d5e7eec350715d8a040455	\\x503ea0399fbae4ec24f3f51847b3030010000101cd05d305d305010600000100b303047234333400d30501ad06
169466	621	437	\\x01a2c59155d5e7eec350715d8a040455	\\x39e046f89fbae4ec24f3f51847b4030010010101ad06b306b306010600000000b403047234333500d30501b306
169466	622	438	\\x01a2c59155d5e7eec350715d8a040455	\\x89d3b1c59fbae4ec24f3f51847b5030010000101d305d605d605010300000100b503047234333600d60501b306
169466	623	439	\\x01a2c59155d5e7eec350715d8a040455	\\x682cec139fbae4ec24f3f51847b6030010010101b306b506b506010200000000b603047234333700d60501b506
169466	624	440	\\x01a2c59155d5e7eec350715d8a040455	\\x1743cef49fbae4ec24f3f51847b7030010000101d605db05db05010500000100b703047234333800db0501b506
169466	625	441	\\x01a2c59155d5e7eec350715d8a040455	\\xee390c869fbae4ec24f3f51847b8030010010101b506b906b906010400000000b803047234333900db0501b906
169466	626	442	\\x01a2c59155d5e7eec350715d8a040455	\\x51ebdfea9fbae4ec24f3f51847b9030010000101db05dc05dc05010100000100b903047234343000dc0501b906
169466	627	443	\\x01a2c59155d5e7eec350715d8a040455	\\x020849e09fbae4ec24f3f51847ba030010010101b906be06be06010500000000ba03047234343100dc0501be06
169466	628	444	\\x01a2c59155d5e7eec350715d8a040455	\\xdb890e329fbae4ec24f3f51847bb030010000101dc05dd05dd05010100000100bb03047234343200dd0501be06
169466	629	445	\\x01a2c59155d5e7eec350715d8a040455	\\x441cb6bd9fbae4ec24f3f51847bc030010010101be06c106c106010300000000bc03047234343300dd0501c106
169466	630	446	\\x01a2c59155d5e7eec350715d8a040455	\\x0211299a9fbae4ec24f3f51847bd030010000101dd05e005e005010300000100bd03047234343400e00501c106
169466	631	447	\\x01a2c59155d5e7eec350715d8a040455	\\xddc48eb99fbae4ec24f3f51847be030010010101c106c306c306010200000000be03047234343500e00501c306
169466	632	448	\\x01a2c59155d5e7eec350715d8a040455	\\xdbf7f93e9fbae4ec24f3f51847bf030010000101e005e305e305010300000100bf03047234343600e30501c306
169466	633	449	\\x01a2c59155d5e7eec350715d8a040455	\\x78ea5fb49fbae4ec24f3f51847c0030010010101c306c706c706010400000000c003047234343700e30501c706
169466	634	450	\\x01a2c59155d5e7eec350715d8a040455	\\xf9acc2a19fbae4ec24f3f51847c1030010000101e305e905e905010600000100c103047234343800e90501c706
169466	635	451	\\x01a2c59155d5e7eec350715d8a040455	\\xf2e9be159fbae4ec24f3f51847c2030010010101c706ca06ca06010300000000c203047234343900e90501ca06
169466	636	452	\\x01a2c59155d5e7eec350715d8a040455	\\x44c171b79fbae4ec24f3f51847c3030010000101e905ea05ea05010100000100c303047234353000ea0501ca06
169466	637	453	\\x01a2c59155d5e7eec350715d8a040455	\\xb4624ec49fbae4ec24f3f51847c4030010010101ca06ce06ce06010400000000c403047234353100ea0501ce06
169466	638	454	\\x01a2c59155d5e7eec350715d8a040455	\\xf19a7da99fbae4ec24f3f51847c5030010000101ea05f005f005010600000100c503047234353200f00501ce06
169466	639	455	\\x01a2c59155d5e7eec350715d8a040455	\\x736ac53b9fbae4ec24f3f51847c6030010010101ce06cf06cf06010100000000c603047234353300f00501cf06
169466	640	456	\\x01a2c59155d5e7eec350715d8a040455	\\x5b0456ad9fbae4ec24f3f51847c7030010000101f005f305f305010300000100c703047234353400f30501cf06
169466	641	457	\\x01a2c59155d5e7eec350715d8a040455	\\x48f43e769fbae4ec24f3f51847c8030010010101cf06d106d106010200000000c803047234353500f30501d106
169466	642	458	\\x01a2c59155d5e7eec350715d8a040455	\\x1209ffd39fbae4ec24f3f51847c9030010000101f305f705f705010400000100c903047234353600f70501d106
169466	643	459	\\x01a2c59155d5e7eec350715d8a040455	\\x7510500e9fbae4ec24f3f51847ca030010010101d106d606d606010500000000ca03047234353700f70501d606
169466	644	460	\\x01a2c59155d5e7eec350715d8a040455	\\x554d2d519fbae4ec24f3f51847cb030010000101f705f905f905010200000100cb03047234353800f90501d606
169466	645	461	\\x01a2c59155d5e7eec350715d8a040455	\\x6c78ce099fbae4ec24f3f51847cc030010010101d606dc06dc06010600000000cc03047234353900f90501dc06
169466	646	462	\\x01a2c59155d5e7eec350715d8a040455	\\xe39e67e89fbae4ec24f3f51847cd030010000101f905ff05ff05010600000100cd03047234363000ff0501dc06
169466	647	463	\\x01a2c59155d5e7eec350715d8a040455	\\x4c5032049fbae4ec24f3f51847ce030010010101dc06e006e006010400000000ce03047234363100ff0501e006
169466	648	464	\\x01a2c59155d5e7eec350715d8a040455	\\x3d7b6f819fbae4ec24f3f51847cf030010000101ff0584068406010500000100cf03047234363200840601e006
169466	649	465	\\x01a2c59155d5e7eec350715d8a040455	\\xc9962de29fbae4ec24f3f51847d0030010010101e006e606e606010600000000d003047234363300840601e606
169466	650	466	\\x01a2c59155d5e7eec350715d8a040455	\\xc9fa0ef99fbae4ec24f3f51847d1030010000101840687068706010300000100d103047234363400870601e606
169466	651	467	\\x01a2c59155d5e7eec350715d8a040455	\\x0856c7589fbae4ec24f3f51847d2030010010101e606ea06ea06010400000000d203047234363500870601ea06
169466	652	468	\\x01a2c59155d5e7eec350715d8a040455	\\x7e3ec5969fbae4ec24f3f51847d303001000010187068b068b06010400000100d3030472343636008b0601ea06
169466	653	469	\\x01a2c59155d5e7eec350715d8a040455	\\xcb5021029fbae4ec24f3f51847d4030010010101ea06ef06ef06010500000000d4030472343637008b0601ef06
169466	654	470	\\x01a2c59155d5e7eec350715d8a040455	\\x3c45dde59fbae4ec24f3f51847d50300100001018b068e068e06010300000100d5030472343638008e0601ef06
169466	655	471	\\x01a2c59155d5e7eec350715d8a040455	\\x895106cb9fbae4ec24f3f51847d6030010010101ef06f506f506010600000000d6030472343639008e0601f506
169466	656	472	\\x01a2c59155d5e7eec350715d8a040455	\\x361af53c9fbae4ec24f3f51847d70300100001018e0691069106010300000100d703047234373000910601f506
169466	657	473	\\x01a2c59155d5e7eec350715d8a040455	\\xee0a39139fbae4ec24f3f51847d8030010010101f506f606f606010100000000d803047234373100910601f606
169466	658	474	\\x01a2c59155d5e7eec350715d8a040455	\\x7c720f209fbae4ec24f3f51847d9030010000101910692069206010100000100d903047234373200920601f606
169466	659	475	\\x01a2c59155d5e7eec350715d8a040455	\\xa8aeae059fbae4ec24f3f51847da030010010101f606f806f806010200000000da03047234373300920601f806
169466	660	476	\\x01a2c59155d5e7eec350715d8a040455	\\xe2e7893c9fbae4ec24f3f51847db030010000101920698069806010600000100db03047234373400980601f806
169466	661	477	\\x01a2c59155d5e7eec350715d8a040455	\\x720955199fbae4ec24f3f51847dc030010010101f806fe06fe06010600000000dc03047234373500980601fe06
169466	662	478	\\x01a2c59155d5e7eec350715d8a040455	\\x4c93b6149fbae4ec24f3f51847dd03001000010198069b069b06010300000100dd030472343736009b0601fe06
169466	663	479	\\x01a2c59155d5e7eec350715d8a040455	\\x54adfb349fbae4ec24f3f51847de030010010101fe0682078207010400000000de030472343737009b06018207
169466	664	480	\\x01a2c59155d5e7eec350715d8a040455	\\x55c8cfc39fbae4ec24f3f51847df0300100001019b069e069e06010300000100df030472343738009e06018207
169466	665	481	\\x01a2c59155d5e7eec350715d8a040455	\\x1b3536949fbae4ec24f3f51847e0030010010101820784078407010200000000e0030472343739009e06018407
169466	666	482	\\x01a2c59155d5e7eec350715d8a040455	\\x4a32eaff9fbae4ec24f3f51847e10300100001019e069f069f06010100000100e1030472343830009f06018407
169466	667	483	\\x01a2c59155d5e7eec350715d8a040455	\\x2d6c1a929fbae4ec24f3f51847e2030010010101840787078707010300000000e2030472343831009f06018707
169466	668	484	\\x01a2c59155d5e7eec350715d8a040455	\\xcd85b49b9fbae4ec24f3f51847e30300100001019f06a406a406010500000100e303047234383200a406018707
169466	669	485	\\x01a2c59155d5e7eec350715d8a040455	\\xadcbe97f9fbae4ec24f3f51847e403001001010187078c078c07010500000000e403047234383300a406018c07
169466	670	486	\\x01a2c59155d5e7eec350715d8a040455	\\x3a32181e9fbae4ec24f3f51847e5030010000101a406a506a506010100000100e503047234383400a506018c07
169466	671	487	\\x01a2c59155d5e7eec350715d8a040455	\\xef6f4ad89fbae4ec24f3f51847e60300100101018c0791079107010500000000e603047234383500a506019107
169466	672	488	\\x01a2c59155d5e7eec350715d8a040455	\\x1691c6279fbae4ec24f3f51847e7030010000101a506a906a906010400000100e703047234383600a906019107
169466	673	489	\\x01a2c59155d5e7eec350715d8a040455	\\x5171dfb89fbae4ec24f3f51847e8030010010101910795079507010400000000e803047234383700a906019507
169466	674	490	\\x01a2c59155d5e7eec350715d8a040455	\\x1ac8e7b99fbae4ec24f3f51847e9030010000101a906af06af06010600000100e903047234383800af06019507
169466	675	491	\\x01a2c59155d5e7eec350715d8a040455	\\x5d82e2e09fbae4ec24f3f51847ea030010010101950797079707010200000000ea03047234383900af06019707
169466	676	492	\\x01a2c59155d5e7eec350715d8a040455	\\xe93318089fbae4ec24f3f51847eb030010000101af06b406b406010500000100eb03047234393000b406019707
169466	677	493	\\x01a2c59155d5e7eec350715d8a040455	\\x4898a6c39fbae4ec24f3f51847ec03001001010197079d079d07010600000000ec03047234393100b406019d07
169466	678	494	\\x01a2c59155d5e7eec350715d8a040455	\\x322f3caf9fbae4ec24f3f51847ed030010000101b406ba06ba06010600000100ed03047234393200ba06019d07
169466	679	495	\\x01a2c59155d5e7eec350715d8a040455	\\xf01d4b519fbae4ec24f3f51847ee0300100101019d079e079e07010100000000ee03047234393300ba06019e07
169466	680	496	\\x01a2c59155d5e7eec350715d8a040455	\\x80c9d8029fbae4ec24f3f51847ef030010000101ba06be06be06010400000100ef03047234393400be06019e07
169466	681	497	\\x01a2c59155d5e7eec350715d8a040455	\\x00d643509fbae4ec24f3f51847f00300100101019e07a207a207010400000000f003047234393500be0601a207
169466	682	498	\\x01a2c59155d5e7eec350715d8a040455	\\xee08adfb9fbae4ec24f3f51847f1030010000101be06c406c406010600000100f103047234393600c40601a207
169466	683	499	\\x01a2c59155d5e7eec350715d8a040455	\\x98674f629fbae4ec24f3f51847f2030010010101a207a707a707010500000000f203047234393700c40601a707
169466	684	500	\\x01a2c59155d5e7eec350715d8a040455	\\x3f969d9f9fbae4ec24f3f51847f3030010000101c406c906c906010500000100f303047234393800c90601a707
169466	685	501	\\x01a2c59155d5e7eec350715d8a040455	\\x979cfc999fbae4ec24f3f51847f4030010010101a707aa07aa07010300000000f403047234393900c90601aa07
169466	686	502	\\x01a2c59155d5e7eec350715d8a040455	\\x43e62f059fbae4ec24f3f51847f5030010000101c906ca06ca06010100000100f503047235303000ca0601aa07
169466	687	503	\\x01a2c59155d5e7eec350715d8a040455	\\xe76993289fbae4ec24f3f51847f6030010010101aa07ab07ab07010100000000f603047235303100ca0601ab07
169466	688	504	\\x01a2c59155d5e7eec350715d8a040455	\\x0bd81fee9fbae4ec24f3f51847f7030010000101ca06cb06cb06010100000100f703047235303200cb0601ab07
169466	689	505	\\x01a2c59155d5e7eec350715d8a040455	\\xbca136dc9fbae4ec24f3f51847f8030010010101ab07ad07ad07010200000000f803047235303300cb0601ad07
169466	690	506	\\x01a2c59155d5e7eec350715d8a040455	\\xb4df2caa9fbae4ec24f3f51847f9030010000101cb06cd06cd06010200000100f903047235303400cd0601ad07
169466	691	507	\\x01a2c59155d5e7eec350715d8a040455	\\x1e22f4829fbae4ec24f3f51847fa030010010101ad07b107b107010400000000fa03047235303500cd0601b107
169466	692	508	\\x01a2c59155d5e7eec350715d8a040455	\\xe900e9119fbae4ec24f3f51847fb030010000101cd06d106d106010400000100fb03047235303600d10601b107
169466	693	509	\\x01a2c59155d5e7eec350715d8a040455	\\xf9bf9bce9fbae4ec24f3f51847fc030010010101b107b307b307010200000000fc03047235303700d10601b307
169466	694	510	\\x01a2c59155d5e7eec350715d8a040455	\\x3d95d83b9fbae4ec24f3f51847fd030010000101d106d706d706010600000100fd03047235303800d70601b307
169466	695	511	\\x01a2c59155d5e7eec350715d8a040455	\\x0993b23b9fbae4ec24f3f51847fe030010010101b307b707b707010400000000fe03047235303900d70601b707
169466	696	512	\\x01a2c59155d5e7eec350715d8a040455	\\x3b3c98119fbae4ec24f3f51847ff030010000101d706d906d906010200000100ff03047235313000d90601b707
169466	697	513	\\x01a2c59155d5e7eec350715d8a040455	\\xa074f2e09fbae4ec24f3f5184780040010010101b707ba07ba070103000000008004047235313100d90601ba07
169466	698	514	\\x01a2c59155d5e7eec350715d8a040455	\\x76e590d89fbae4ec24f3f5184781040010000101d906de06de060105000001008104047235313200de0601ba07
169466	699	515	\\x01a2c59155d5e7eec350715d8a040455	\\xb5f2666e9fbae4ec24f3f5184782040010010101ba07c007c0070106000000008204047235313300de0601c007
169466	700	516	\\x01a2c59155d5e7eec350715d8a040455	\\x6bb677f19fbae4ec24f3f5184783040010000101de06e306e3060105000001008304047235313400e30601c007
169466	701	517	\\x01a2c59155d5e7eec350715d8a040455	\\x391d00d29fbae4ec24f3f5184784040010010101c007c407c4070104000000008404047235313500e30601c407
169466	702	518	\\x01a2c59155d5e7eec350715d8a040455	\\x677d0ef69fbae4ec24f3f5184785040010000101e306e706e7060104000001008504047235313600e70601c407
169466	703	519	\\x01a2c59155d5e7eec350715d8a040455	\\x79f860ed9fbae4ec24f3f5184786040010010101c407c707c7070103000000008604047235313700e70601c707
169466	704	520	\\x01a2c59155d5e7eec350715d8a040455	\\xdc0da2a39fbae4ec24f3f5184787040010000101e706e806e8060101000001008704047235313800e80601c707
169466	705	521	\\x01a2c59155d5e7eec350715d8a040455	\\x7f8ed74c9fbae4ec24f3f5184788040010010101c707cd07cd070106000000008804047235313900e80601cd07
169466	706	522	\\x01a2c59155d5e7eec350715d8a040455	\\x81943dd09fbae4ec24f3f5184789040010000101e806ee06ee060106000001008904047235323000ee0601cd07
169466	707	523	\\x01a2c59155d5e7eec350715d8a040455	\\x88ca2ba89fbae4ec24f3f518478a040010010101cd07d307d3070106000000008a04047235323100ee0601d307
169466	708	524	\\x01a2c59155d5e7eec350715d8a040455	\\x80ab5a7b9fbae4ec24f3f518478b040010000101ee06f306f3060105000001008b04047235323200f30601d307
169466	709	525	\\x01a2c59155d5e7eec350715d8a040455	\\xfd9df2659fbae4ec24f3f518478c040010010101d307d807d8070105000000008c04047235323300f30601d807
169466	710	526	\\x01a2c59155d5e7eec350715d8a040455	\\xbc54781f9fbae4ec24f3f518478d040010000101f306f406f4060101000001008d04047235323400f40601d807
169466	711	527	\\x01a2c59155d5e7eec350715d8a040455	\\x4640a3a09fbae4ec24f3f518478e040010010101d807dd07dd070105000000008e04047235323500f40601dd07
169466	712	528	\\x01a2c59155d5e7eec350715d8a040455	\\x846f352c9fbae4ec24f3f518478f040010000101f406f606f6060102000001008f04047235323600f60601dd07
169466	713	529	\\x01a2c59155d5e7eec350715d8a040455	\\x1f49ec469fbae4ec24f3f5184790040010010101dd07e307e3070106000000009004047235323700f60601e307
169466	714	530	\\x01a2c59155d5e7eec350715d8a040455	\\xa86352199fbae4ec24f3f5184791040010000101f606f806f8060102000001009104047235323800f80601e307
169466	715	531	\\x01a2c59155d5e7eec350715d8a040455	\\xff5a65339fbae4ec24f3f5184792040010010101e307e507e5070102000000009204047235323900f80601e507
169466	716	532	\\x01a2c59155d5e7eec350715d8a040455	\\x249b28f59fbae4ec24f3f5184793040010000101f806fd06fd060105000001009304047235333000fd0601e507
169466	717	533	\\x01a2c59155d5e7eec350715d8a040455	\\x0cefe3979fbae4ec24f3f5184794040010010101e507e607e6070101000000009404047235333100fd0601e607
169466	718	534	\\x01a2c59155d5e7eec350715d8a040455	\\x7430ad889fbae4ec24f3f5184795040010000101fd06800780070103000001009504047235333200800701e607
169466	719	535	\\x01a2c59155d5e7eec350715d8a040455	\\xc386c2e09fbae4ec24f3f5184796040010010101e607ec07ec070106000000009604047235333300800701ec07
169466	720	536	\\x01a2c59155d5e7eec350715d8a040455	\\x18b5c7469fbae4ec24f3f51847970400100001018007850785070105000001009704047235333400850701ec07
169466	721	537	\\x01a2c59155d5e7eec350715d8a040455	\\x09d6a5419fbae4ec24f3f5184798040010010101ec07f107f1070105000000009804047235333500850701f107
169466	722	538	\\x01a2c59155d5e7eec350715d8a040455	\\xabc08e349fbae4ec24f3f518479904001000010185078b078b0701060000010099040472353336008b0701f107
169466	723	539	\\x01a2c59155d5e7eec350715d8a040455	\\xbc1864cc9fbae4ec24f3f518479a040010010101f107f607f6070105000000009a040472353337008b0701f607
169466	724	540	\\x01a2c59155d5e7eec350715d8a040455	\\xebac20d39fbae4ec24f3f518479b0400100001018b078c078c070101000001009b040472353338008c0701f607
169466	725	541	\\x01a2c59155d5e7eec350715d8a040455	\\xe71bc93f9fbae4ec24f3f518479c040010010101f607fb07fb070105000000009c040472353339008c0701fb07
169466	726	542	\\x01a2c59155d5e7eec350715d8a040455	\\xd3ba664d9fbae4ec24f3f518479d0400100001018c07900790070104000001009d04047235343000900701fb07
169466	727	543	\\x01a2c59155d5e7eec350715d8a040455	\\x496954009fbae4ec24f3f518479e040010010101fb07ff07ff070104000000009e04047235343100900701ff07
169466	728	544	\\x01a2c59155d5e7eec350715d8a040455	\\x76b55f379fbae4ec24f3f518479f0400100001019007950795070105000001009f04047235343200950701ff07
169466	729	545	\\x01a2c59155d5e7eec350715d8a040455	\\xf81123c99fbae4ec24f3f51847a0040010010101ff0785088508010600000000a0040472353433009507018508
169466	730	546	\\x01a2c59155d5e7eec350715d8a040455	\\x7fbe71359fbae4ec24f3f51847a1040010000101950799079907010400000100a1040472353434009907018508
169466	731	547	\\x01a2c59155d5e7eec350715d8a040455	\\x7b4c94439fbae4ec24f3f51847a204001001010185088a088a08010500000000a2040472353435009907018a08
169466	732	548	\\x01a2c59155d5e7eec350715d8a040455	\\x0863ab319fbae4ec24f3f51847a304001000010199079f079f07010600000100a3040472353436009f07018a08
169466	733	549	\\x01a2c59155d5e7eec350715d8a040455	\\x2ec561399fbae4ec24f3f51847a40400100101018a088c088c08010200000000a4040472353437009f07018c08
169466	734	550	\\x01a2c59155d5e7eec350715d8a040455	\\x58b803e29fbae4ec24f3f51847a50400100001019f07a207a207010300000100a504047235343800a207018c08
169466	735	551	\\x01a2c59155d5e7eec350715d8a040455	\\x46461d419fbae4ec24f3f51847a60400100101018c088e088e08010200000000a604047235343900a207018e08
169466	736	552	\\x01a2c59155d5e7eec350715d8a040455	\\x3795ca5c9fbae4ec24f3f51847a7040010000101a207a507a507010300000100a704047235353000a507018e08
169466	737	553	\\x01a2c59155d5e7eec350715d8a040455	\\x389928229fbae4ec24f3f51847a80400100101018e0894089408010600000000a804047235353100a507019408
169466	738	554	\\x01a2c59155d5e7eec350715d8a040455	\\xcbcbdf089fbae4ec24f3f51847a9040010000101a507ab07ab07010600000100a904047235353200ab07019408
169466	739	555	\\x01a2c59155d5e7eec350715d8a040455	\\x7989b80b9fbae4ec24f3f51847aa040010010101940896089608010200000000aa04047235353300ab07019608
169466	740	556	\\x01a2c59155d5e7eec350715d8a040455	\\x7cce33829fbae4ec24f3f51847ab040010000101ab07ae07ae07010300000100ab04047235353400ae07019608
169466	741	557	\\x01a2c59155d5e7eec350715d8a040455	\\x1c33c4879fbae4ec24f3f51847ac04001001010196089a089a08010400000000ac04047235353500ae07019a08
169466	742	558	\\x01a2c59155d5e7eec350715d8a040455	\\x80ec66999fbae4ec24f3f51847ad040010000101ae07af07af07010100000100ad04047235353600af07019a08
169466	743	559	\\x01a2c59155d5e7eec350715d8a040455	\\xab3915949fbae4ec24f3f51847ae0400100101019a089b089b08010100000000ae04047235353700af07019b08
169466	744	560	\\x01a2c59155d5e7eec350715d8a040455	\\xb3466fc69fbae4ec24f3f51847af040010000101af07b507b507010600000100af04047235353800b507019b08
169466	745	561	\\x01a2c59155d5e7eec350715d8a040455	\\xd74e1fe59fbae4ec24f3f51847b00400100101019b08a108a108010600000000b004047235353900b50701a108
169466	746	562	\\x01a2c59155d5e7eec350715d8a040455	\\x6e22ec299fbae4ec24f3f51847b1040010000101b507b707b707010200000100b104047235363000b70701a108
169466	747	563	\\x01a2c59155d5e7eec350715d8a040455	\\x0a2d03b09fbae4ec24f3f51847b2040010010101a108a708a708010600000000b204047235363100b70701a708
169466	748	564	\\x01a2c59155d5e7eec350715d8a040455	\\x79b4d2489fbae4ec24f3f51847b3040010000101b707bc07bc07010500000100b304047235363200bc0701a708
169466	749	565	\\x01a2c59155d5e7eec350715d8a040455	\\x01d7daab9fbae4ec24f3f51847b4040010010101a708ab08ab08010400000000b404047235363300bc0701ab08
169466	750	566	\\x01a2c59155d5e7eec350715d8a040455	\\x8eb79b3b9fbae4ec24f3f51847b5040010000101bc07c207c207010600000100b504047235363400c20701ab08
169466	751	567	\\x01a2c59155d5e7eec350715d8a040455	\\x88948f3a9fbae4ec24f3f51847b6040010010101ab08ae08ae08010300000000b604047235363500c20701ae08
169466	752	568	\\x01a2c59155d5e7eec350715d8a040455	\\xfc3136149fbae4ec24f3f51847b7040010000101c207c807c807010600000100b704047235363600c80701ae08
169466	753	569	\\x01a2c59155d5e7eec350715d8a040455	\\x4ecdb3cd9fbae4ec24f3f51847b8040010010101ae08b108b108010300000000b804047235363700c80701b108
169466	754	570	\\x01a2c59155d5e7eec350715d8a040455	\\x560674ef9fbae4ec24f3f51847b9040010000101c807c907c907010100000100b904047235363800c90701b108
169466	755	571	\\x01a2c59155d5e7eec350715d8a040455	\\xfb5987909fbae4ec24f3f51847ba040010010101b108b508b508010400000000ba04047235363900c90701b508
169466	756	572	\\x01a2c59155d5e7eec350715d8a040455	\\x6f820b2a9fbae4ec24f3f51847bb040010000101c907ca07ca07010100000100bb04047235373000ca0701b508
169466	757	573	\\x01a2c59155d5e7eec350715d8a040455	\\x95bd2f189fbae4ec24f3f51847bc040010010101b508ba08ba08010500000000bc04047235373100ca0701ba08
169466	758	574	\\x01a2c59155d5e7eec350715d8a040455	\\x43efede19fbae4ec24f3f51847bd040010000101ca07cf07cf07010500000100bd04047235373200cf0701ba08
169466	759	575	\\x01a2c59155d5e7eec350715d8a040455	\\xc791ffc59fbae4ec24f3f51847be040010010101ba08c008c008010600000000be04047235373300cf0701c008
169466	760	576	\\x01a2c59155d5e7eec350715d8a040455	\\xbb77219f9fbae4ec24f3f51847bf040010000101cf07d107d107010200000100bf04047235373400d10701c008
169466	761	577	\\x01a2c59155d5e7eec350715d8a040455	\\xf23f42e59fbae4ec24f3f51847c0040010010101c008c408c408010400000000c004047235373500d10701c408
169466	762	578	\\x01a2c59155d5e7eec350715d8a040455	\\x8f1784569fbae4ec24f3f51847c1040010000101d107d307d307010200000100c104047235373600d30701c408
169466	763	579	\\x01a2c59155d5e7eec350715d8a040455	\\x366b212b9fbae4ec24f3f51847c2040010010101c408c908c908010500000000c204047235373700d30701c908
169466	764	580	\\x01a2c59155d5e7eec350715d8a040455	\\xa950b81b9fbae4ec24f3f51847c3040010000101d307d407d407010100000100c304047235373800d40701c908
169466	765	581	\\x01a2c59155d5e7eec350715d8a040455	\\xdf4c06089fbae4ec24f3f51847c4040010010101c908cd08cd08010400000000c404047235373900d40701cd08
169466	766	582	\\x01a2c59155d5e7eec350715d8a040455	\\x41f5b2db9fbae4ec24f3f51847c5040010000101d407d507d507010100000100c504047235383000d50701cd08
169466	767	583	\\x01a2c59155d5e7eec350715d8a040455	\\xbff5c5e79fbae4ec24f3f51847c6040010010101cd08d008d008010300000000c604047235383100d50701d008
169466	768	584	\\x01a2c59155d5e7eec350715d8a040455	\\x8e432dbd9fbae4ec24f3f51847c7040010000101d507db07db07010600000100c704047235383200db0701d008
169466	769	585	\\x01a2c59155d5e7eec350715d8a040455	\\xaba82e699fbae4ec24f3f51847c8040010010101d008d208d208010200000000c804047235383300db0701d208
169466	770	586	\\x01a2c59155d5e7eec350715d8a040455	\\xdc01bffc9fbae4ec24f3f51847c9040010000101db07e107e107010600000100c904047235383400e10701d208
169466	771	587	\\x01a2c59155d5e7eec350715d8a040455	\\x3c32611c9fbae4ec24f3f51847ca040010010101d208d708d708010500000000ca04047235383500e10701d708
169466	772	588	\\x01a2c59155d5e7eec350715d8a040455	\\xcab87e899fbae4ec24f3f51847cb040010000101e107e607e607010500000100cb04047235383600e60701d708
169466	773	589	\\x01a2c59155d5e7eec350715d8a040455	\\x60bcf38e9fbae4ec24f3f51847cc040010010101d708da08da08010300000000cc04047235383700e60701da08
169466	774	590	\\x01a2c59155d5e7eec350715d8a040455	\\xf94a8cbb9fbae4ec24f3f51847cd040010000101e607ec07ec07010600000100cd04047235383800ec0701da08
169466	775	591	\\x01a2c59155d5e7eec350715d8a040455	\\x432f2f4b9fbae4ec24f3f51847ce040010010101da08df08df08010500000000ce04047235383900ec0701df08
169466	776	592	\\x01a2c59155d5e7eec350715d8a040455	\\x6e2f48c19fbae4ec24f3f51847cf040010000101ec07f107f107010500000100cf04047235393000f10701df08
169466	777	593	\\x01a2c59155d5e7eec350715d8a040455	\\xbf075a4c9fbae4ec24f3f51847d0040010010101df08e108e108010200000000d004047235393100f10701e108
169466	778	594	\\x01a2c59155d5e7eec350715d8a040455	\\xbd81cb199fbae4ec24f3f51847d1040010000101f107f507f507010400000100d104047235393200f50701e108
169466	779	595	\\x01a2c59155d5e7eec350715d8a040455	\\x9c81050d9fbae4ec24f3f51847d2040010010101e108e708e708010600000000d204047235393300f50701e708
169466	780	596	\\x01a2c59155d5e7eec350715d8a040455	\\x426a4b5d9fbae4ec24f3f51847d3040010000101f507f907f907010400000100d304047235393400f90701e708
169466	781	597	\\x01a2c59155d5e7eec350715d8a040455	\\x820080d89fbae4ec24f3f51847d4040010010101e708eb08eb08010400000000d404047235393500f90701eb08
169466	782	598	\\x01a2c59155d5e7eec350715d8a040455	\\x6c14036f9fbae4ec24f3f51847d5040010000101f907fd07fd07010400000100d504047235393600fd0701eb08
169466	783	599	\\x01a2c59155d5e7eec350715d8a040455	\\x884f637c9fbae4ec24f3f51847d6040010010101eb08ef08ef08010400000000d604047235393700fd0701ef08
169466	784	600	\\x01a2c59155d5e7eec350715d8a040455	\\x4b09049d9fbae4ec24f3f51847d7040010000101fd07ff07ff07010200000100d704047235393800ff0701ef08
169466	785	601	\\x01a2c59155d5e7eec350715d8a040455	\\xb0bf16689fbae4ec24f3f51847d8040010010101ef08f208f208010300000000d804047235393900ff0701f208
169466	786	602	\\x01a2c59155d5e7eec350715d8a040455	\\x8ff063c69fbae4ec24f3f51847d9040010000101ff0782088208010300000100d904047236303000820801f208
169466	787	603	\\x01a2c59155d5e7eec350715d8a040455	\\xdae038be9fbae4ec24f3f51847da040010010101f208f408f408010200000000da04047236303100820801f408
169466	788	604	\\x01a2c59155d5e7eec350715d8a040455	\\x3f82b3fc9fbae4ec24f3f51847db040010000101820883088308010100000100db04047236303200830801f408
169466	789	605	\\x01a2c59155d5e7eec350715d8a040455	\\xb01f41009fbae4ec24f3f51847dc040010010101f408f708f708010300000000dc04047236303300830801f708
169466	790	606	\\x01a2c59155d5e7eec350715d8a040455	\\xe67be9fb9fbae4ec24f3f51847dd040010000101830888088808010500000100dd04047236303400880801f708
169466	791	607	\\x01a2c59155d5e7eec350715d8a040455	\\x63cbf4059fbae4ec24f3f51847de040010010101f708fc08fc08010500000000de04047236303500880801fc08
169466	792	608	\\x01a2c59155d5e7eec350715d8a040455	\\xa042a5849fbae4ec24f3f51847df040010000101880889088908010100000100df04047236303600890801fc08
169466	793	609	\\x01a2c59155d5e7eec350715d8a040455	\\xf92981de9fbae4ec24f3f51847e0040010010101fc0880098009010400000000e0040472363037008908018009
169466	794	610	\\x01a2c59155d5e7eec350715d8a040455	\\xe4f3e33e9fbae4ec24f3f51847e104001000010189088a088a08010100000100e1040472363038008a08018009
169466	795	611	\\x01a2c59155d5e7eec350715d8a040455	\\xc4077efe9fbae4ec24f3f51847e2040010010101800984098409010400000000e2040472363039008a08018409
169466	796	612	\\x01a2c59155d5e7eec350715d8a040455	\\xb915fc8f9fbae4ec24f3f51847e30400100001018a088d088d08010300000100e3040472363130008d08018409
169466	797	613	\\x01a2c59155d5e7eec350715d8a040455	\\x3d6954e49fbae4ec24f3f51847e4040010010101840987098709010300000000e4040472363131008d08018709
169466	798	614	\\x01a2c59155d5e7eec350715d8a040455	\\xc150c1ff9fbae4ec24f3f51847e50400100001018d0890089008010300000100e5040472363132009008018709
169466	799	615	\\x01a2c59155d5e7eec350715d8a040455	\\x140fe42d9fbae4ec24f3f51847e604001001010187098a098a09010300000000e6040472363133009008018a09
169466	800	616	\\x01a2c59155d5e7eec350715d8a040455	\\xf877d1919fbae4ec24f3f51847e7040010000101900893089308010300000100e7040472363134009308018a09
169466	801	617	\\x01a2c59155d5e7eec350715d8a040455	\\x1f3572749fbae4ec24f3f51847e80400100101018a098e098e09010400000000e8040472363135009308018e09
169466	802	618	\\x01a2c59155d5e7eec350715d8a040455	\\x317a8c1d9fbae4ec24f3f51847e9040010000101930894089408010100000100e9040472363136009408018e09
169466	803	619	\\x01a2c59155d5e7eec350715d8a040455	\\xdfc4543a9fbae4ec24f3f51847ea0400100101018e0990099009010200000000ea040472363137009408019009
169466	804	620	\\x01a2c59155d5e7eec350715d8a040455	\\x9a33fa869fbae4ec24f3f51847eb040010000101940896089608010200000100eb040472363138009608019009
169466	805	621	\\x01a2c59155d5e7eec350715d8a040455	\\xf00d50989fbae4ec24f3f51847ec040010010101900992099209010200000000ec040472363139009608019209
169466	806	622	\\x01a2c59155d5e7eec350715d8a040455	\\x2c5303af9fbae4ec24f3f51847ed04001000010196089a089a08010400000100ed040472363230009a08019209
169466	807	623	\\x01a2c59155d5e7eec350715d8a040455	\\x79b9817e9fbae4ec24f3f51847ee040010010101920996099609010400000000ee040472363231009a08019609
169466	808	624	\\x01a2c59155d5e7eec350715d8a040455	\\x81060ce49fbae4ec24f3f51847ef0400100001019a089d089d08010300000100ef040472363232009d08019609
169466	809	625	\\x01a2c59155d5e7eec350715d8a040455	\\x78945c759fbae4ec24f3f51847f0040010010101960998099809010200000000f0040472363233009d08019809
169466	810	626	\\x01a2c59155d5e7eec350715d8a040455	\\xb877c3d09fbae4ec24f3f51847f10400100001019d089f089f08010200000100f1040472363234009f08019809
169466	811	627	\\x01a2c59155d5e7eec350715d8a040455	\\x4ab05f079fbae4ec24f3f51847f204001001010198099b099b09010300000000f2040472363235009f08019b09
169466	812	628	\\x01a2c59155d5e7eec350715d8a040455	\\x9767b3129fbae4ec24f3f51847f30400100001019f08a508a508010600000100f304047236323600a508019b09
169466	813	629	\\x01a2c59155d5e7eec350715d8a040455	\\x611c25e69fbae4ec24f3f51847f40400100101019b099d099d09010200000000f404047236323700a508019d09
169466	814	630	\\x01a2c59155d5e7eec350715d8a040455	\\x4c3ea2f79fbae4ec24f3f51847f5040010000101a508a808a808010300000100f504047236323800a808019d09
169466	815	631	\\x01a2c59155d5e7eec350715d8a040455	\\x9777f8449fbae4ec24f3f51847f60400100101019d09a109a109010400000000f604047236323900a80801a109
169466	816	632	\\x01a2c59155d5e7eec350715d8a040455	\\x13d5d96f9fbae4ec24f3f51847f7040010000101a808aa08aa08010200000100f704047236333000aa0801a109
169466	817	633	\\x01a2c59155d5e7eec350715d8a040455	\\x9fd1b5179fbae4ec24f3f51847f8040010010101a109a509a509010400000000f804047236333100aa0801a509
169466	818	634	\\x01a2c59155d5e7eec350715d8a040455	\\x6742bc4e9fbae4ec24f3f51847f9040010000101aa08ac08ac08010200000100f904047236333200ac0801a509
169466	819	635	\\x01a2c59155d5e7eec350715d8a040455	\\x4e30378c9fbae4ec24f3f51847fa040010010101a509a709a709010200000000fa04047236333300ac0801a709
169466	820	636	\\x01a2c59155d5e7eec350715d8a040455	\\xc8bb5de09fbae4ec24f3f51847fb040010000101ac08ae08ae08010200000100fb04047236333400ae0801a709
169466	821	637	\\x01a2c59155d5e7eec350715d8a040455	\\x512d14a99fbae4ec24f3f51847fc040010010101a709aa09aa09010300000000fc04047236333500ae0801aa09
169466	822	638	\\x01a2c59155d5e7eec350715d8a040455	\\xba78a25f9fbae4ec24f3f51847fd040010000101ae08b008b008010200000100fd04047236333600b00801aa09
169466	823	639	\\x01a2c59155d5e7eec350715d8a040455	\\xcd4665ca9fbae4ec24f3f51847fe040010010101aa09ac09ac09010200000000fe04047236333700b00801ac09
169466	824	640	\\x01a2c59155d5e7eec350715d8a040455	\\xce61d1009fbae4ec24f3f51847ff040010000101b008b208b208010200000100ff04047236333800b20801ac09
169466	825	641	\\x01a2c59155d5e7eec350715d8a040455	\\xc5ddff7e9fbae4ec24f3f5184780050010010101ac09b209b2090106000000008005047236333900b20801b209
169466	826	642	\\x01a2c59155d5e7eec350715d8a040455	\\x536a00a19fbae4ec24f3f5184781050010000101b208b608b6080104000001008105047236343000b60801b209
169466	827	643	\\x01a2c59155d5e7eec350715d8a040455	\\x49bf09799fbae4ec24f3f5184782050010010101b209b509b5090103000000008205047236343100b60801b509
169466	828	644	\\x01a2c59155d5e7eec350715d8a040455	\\xf801fb379fbae4ec24f3f5184783050010000101b608b908b9080103000001008305047236343200b90801b509
169466	829	645	\\x01a2c59155d5e7eec350715d8a040455	\\xd3c7e2159fbae4ec24f3f5184784050010010101b509b609b6090101000000008405047236343300b90801b609
169466	830	646	\\x01a2c59155d5e7eec350715d8a040455	\\xed54ed229fbae4ec24f3f5184785050010000101b908bb08bb080102000001008505047236343400bb0801b609
169466	831	647	\\x01a2c59155d5e7eec350715d8a040455	\\x9737df649fbae4ec24f3f5184786050010010101b609ba09ba090104000000008605047236343500bb0801ba09
169466	832	648	\\x01a2c59155d5e7eec350715d8a040455	\\x9413b1e29fbae4ec24f3f5184787050010000101bb08bd08bd080102000001008705047236343600bd0801ba09
169466	833	649	\\x01a2c59155d5e7eec350715d8a040455	\\xe7f205f19fbae4ec24f3f5184788050010010101ba09bf09bf090105000000008805047236343700bd0801bf09
169466	834	650	\\x01a2c59155d5e7eec350715d8a040455	\\x4f7595179fbae4ec24f3f5184789050010000101bd08bf08bf080102000001008905047236343800bf0801bf09
169466	835	651	\\x01a2c59155d5e7eec350715d8a040455	\\x369ffc179fbae4ec24f3f518478a050010010101bf09c409c4090105000000008a05047236343900bf0801c409
169466	836	652	\\x01a2c59155d5e7eec350715d8a040455	\\x2ff581e89fbae4ec24f3f518478b050010000101bf08c508c5080106000001008b05047236353000c50801c409
169466	837	653	\\x01a2c59155d5e7eec350715d8a040455	\\xad7b931b9fbae4ec24f3f518478c050010010101c409c809c8090104000000008c05047236353100c50801c809
169466	838	654	\\x01a2c59155d5e7eec350715d8a040455	\\x1c6b1e959fbae4ec24f3f518478d050010000101c508cb08cb080106000001008d05047236353200cb0801c809
169466	839	655	\\x01a2c59155d5e7eec350715d8a040455	\\x939b0c1a9fbae4ec24f3f518478e050010010101c809ce09ce090106000000008e05047236353300cb0801ce09
169466	840	656	\\x01a2c59155d5e7eec350715d8a040455	\\xe6be16f39fbae4ec24f3f518478f050010000101cb08cd08cd080102000001008f05047236353400cd0801ce09
169466	841	657	\\x01a2c59155d5e7eec350715d8a040455	\\x786d15a19fbae4ec24f3f5184790050010010101ce09d409d4090106000000009005047236353500cd0801d409
169466	842	658	\\x01a2c59155d5e7eec350715d8a040455	\\x0f2767ae9fbae4ec24f3f5184791050010000101cd08d208d2080105000001009105047236353600d20801d409
169466	843	659	\\x01a2c59155d5e7eec350715d8a040455	\\x4c865b799fbae4ec24f3f5184792050010010101d409d809d8090104000000009205047236353700d20801d809
169466	844	660	\\x01a2c59155d5e7eec350715d8a040455	\\xbc2fdcab9fbae4ec24f3f5184793050010000101d208d408d4080102000001009305047236353800d40801d809
169466	845	661	\\x01a2c59155d5e7eec350715d8a040455	\\xc49408179fbae4ec24f3f5184794050010010101d809dd09dd090105000000009405047236353900d40801dd09
169466	846	662	\\x01a2c59155d5e7eec350715d8a040455	\\x220561839fbae4ec24f3f5184795050010000101d408d508d5080101000001009505047236363000d50801dd09
169466	847	663	\\x01a2c59155d5e7eec350715d8a040455	\\xb39bcfcd9fbae4ec24f3f5184796050010010101dd09e209e2090105000000009605047236363100d50801e209
169466	848	664	\\x01a2c59155d5e7eec350715d8a040455	\\x989f284f9fbae4ec24f3f5184797050010000101d508d808d8080103000001009705047236363200d80801e209
169466	849	665	\\x01a2c59155d5e7eec350715d8a040455	\\x1be3415d9fbae4ec24f3f5184798050010010101e209e609e6090104000000009805047236363300d80801e609
169466	850	666	\\x01a2c59155d5e7eec350715d8a040455	\\x22431cd49fbae4ec24f3f5184799050010000101d808dc08dc080104000001009905047236363400dc0801e609
169466	851	667	\\x01a2c59155d5e7eec350715d8a040455	\\x1f6bd9da9fbae4ec24f3f518479a050010010101e609e909e9090103000000009a05047236363500dc0801e909
169466	852	668	\\x01a2c59155d5e7eec350715d8a040455	\\xed3381a49fbae4ec24f3f518479b050010000101dc08e008e0080104000001009b05047236363600e00801e909
169466	853	669	\\x01a2c59155d5e7eec350715d8a040455	\\x745942a29fbae4ec24f3f518479c050010010101e909ec09ec090103000000009c05047236363700e00801ec09
169466	854	670	\\x01a2c59155d5e7eec350715d8a040455	\\xc56635b29fbae4ec24f3f518479d050010000101e008e408e4080104000001009d05047236363800e40801ec09
169466	855	671	\\x01a2c59155d5e7eec350715d8a040455	\\x4f2329759fbae4ec24f3f518479e050010010101ec09ed09ed090101000000009e05047236363900e40801ed09
169466	856	672	\\x01a2c59155d5e7eec350715d8a040455	\\xa60ec1da9fbae4ec24f3f518479f050010000101e408e908e9080105000001009f05047236373000e90801ed09
169466	857	673	\\x01a2c59155d5e7eec350715d8a040455	\\x18868c249fbae4ec24f3f51847a0050010010101ed09f209f209010500000000a005047236373100e90801f209
169466	858	674	\\x01a2c59155d5e7eec350715d8a040455	\\x1f56507c9fbae4ec24f3f51847a1050010000101e908ed08ed08010400000100a105047236373200ed0801f209
169466	859	675	\\x01a2c59155d5e7eec350715d8a040455	\\xbb66406f9fbae4ec24f3f51847a2050010010101f209f309f309010100000000a205047236373300ed0801f309
169466	860	676	\\x01a2c59155d5e7eec350715d8a040455	\\x4aa3b2b69fbae4ec24f3f51847a3050010000101ed08ee08ee08010100000100a305047236373400ee0801f309
169466	861	677	\\x01a2c59155d5e7eec350715d8a040455	\\x8ef1ba6a9fbae4ec24f3f51847a4050010010101f309f409f409010100000000a405047236373500ee0801f409
169466	862	678	\\x01a2c59155d5e7eec350715d8a040455	\\x46d5fac69fbae4ec24f3f51847a5050010000101ee08f108f108010300000100a505047236373600f10801f409
169466	863	679	\\x01a2c59155d5e7eec350715d8a040455	\\x5f410af59fbae4ec24f3f51847a6050010010101f409f509f509010100000000a605047236373700f10801f509
169466	864	680	\\x01a2c59155d5e7eec350715d8a040455	\\x35c073329fbae4ec24f3f51847a7050010000101f108f708f708010600000100a705047236373800f70801f509
169466	865	681	\\x01a2c59155d5e7eec350715d8a040455	\\x09c060859fbae4ec24f3f51847a8050010010101f509f809f809010300000000a805047236373900f70801f809
169466	866	682	\\x01a2c59155d5e7eec350715d8a040455	\\xb14c0a9e9fbae4ec24f3f51847a9050010000101f708f908f908010200000100a905047236383000f90801f809
169466	867	683	\\x01a2c59155d5e7eec350715d8a040455	\\x8837f3fa9fbae4ec24f3f51847aa050010010101f809fe09fe09010600000000aa05047236383100f90801fe09
169466	868	684	\\x01a2c59155d5e7eec350715d8a040455	\\x35a2d3a89fbae4ec24f3f51847ab050010000101f908ff08ff08010600000100ab05047236383200ff0801fe09
169466	869	685	\\x01a2c59155d5e7eec350715d8a040455	\\x791ea81b9fbae4ec24f3f51847ac050010010101fe09830a830a010500000000ac05047236383300ff0801830a
169466	870	686	\\x01a2c59155d5e7eec350715d8a040455	\\xd19648559fbae4ec24f3f51847ad050010000101ff0881098109010200000100ad05047236383400810901830a
169466	871	687	\\x01a2c59155d5e7eec350715d8a040455	\\xd2bdbcce9fbae4ec24f3f51847ae050010010101830a840a840a010100000000ae05047236383500810901840a
169466	872	688	\\x01a2c59155d5e7eec350715d8a040455	\\x1e0276c99fbae4ec24f3f51847af050010000101810986098609010500000100af05047236383600860901840a
169466	873	689	\\x01a2c59155d5e7eec350715d8a040455	\\x75869a6b9fbae4ec24f3f51847b0050010010101840a870a870a010300000000b005047236383700860901870a
169466	874	690	\\x01a2c59155d5e7eec350715d8a040455	\\x30ea6c0e9fbae4ec24f3f51847b1050010000101860987098709010100000100b105047236383800870901870a
169466	875	691	\\x01a2c59155d5e7eec350715d8a040455	\\x4e11fb729fbae4ec24f3f51847b2050010010101870a8c0a8c0a010500000000b2050472363839008709018c0a
169466	876	692	\\x01a2c59155d5e7eec350715d8a040455	\\x3f0da04e9fbae4ec24f3f51847b3050010000101870988098809010100000100b3050472363930008809018c0a
169466	877	693	\\x01a2c59155d5e7eec350715d8a040455	\\x639ecf989fbae4ec24f3f51847b40500100101018c0a900a900a010400000000b405047236393100880901900a
169466	878	694	\\x01a2c59155d5e7eec350715d8a040455	\\xb01680c39fbae4ec24f3f51847b505001000010188098c098c09010400000100b5050472363932008c0901900a
169466	879	695	\\x01a2c59155d5e7eec350715d8a040455	\\x865df2839fbae4ec24f3f51847b6050010010101900a940a940a010400000000b6050472363933008c0901940a
169466	880	696	\\x01a2c59155d5e7eec350715d8a040455	\\x261dc6f49fbae4ec24f3f51847b70500100001018c098d098d09010100000100b7050472363934008d0901940a
169466	881	697	\\x01a2c59155d5e7eec350715d8a040455	\\xf567627d9fbae4ec24f3f51847b8050010010101940a9a0a9a0a010600000000b8050472363935008d09019a0a
169466	882	698	\\x01a2c59155d5e7eec350715d8a040455	\\x1310eae79fbae4ec24f3f51847b90500100001018d098e098e09010100000100b9050472363936008e09019a0a
169466	883	699	\\x01a2c59155d5e7eec350715d8a040455	\\xbf732d0a9fbae4ec24f3f51847ba0500100101019a0a9e0a9e0a010400000000ba050472363937008e09019e0a
169466	884	700	\\x01a2c59155d5e7eec350715d8a040455	\\x624accf29fbae4ec24f3f51847bb0500100001018e0993099309010500000100bb050472363938009309019e0a
169466	885	701	\\x01a2c59155d5e7eec350715d8a040455	\\x064be7569fbae4ec24f3f51847bc0500100101019e0a9f0a9f0a010100000000bc050472363939009309019f0a
169466	886	702	\\x01a2c59155d5e7eec350715d8a040455	\\x2cdd64369fbae4ec24f3f51847bd050010000101930997099709010400000100bd050472373030009709019f0a
169466	887	703	\\x01a2c59155d5e7eec350715d8a040455	\\xb49d98b09fbae4ec24f3f51847be0500100101019f0aa50aa50a010600000000be05047237303100970901a50a
169466	888	704	\\x01a2c59155d5e7eec350715d8a040455	\\x0a81f8f99fbae4ec24f3f51847bf050010000101970999099909010200000100bf05047237303200990901a50a
169466	889	705	\\x01a2c59155d5e7eec350715d8a040455	\\xed4d75ce9fbae4ec24f3f51847c0050010010101a50aa70aa70a010200000000c005047237303300990901a70a
169466	890	706	\\x01a2c59155d5e7eec350715d8a040455	\\x53e8d8029fbae4ec24f3f51847c105001000010199099b099b09010200000100c1050472373034009b0901a70a
169466	891	707	\\x01a2c59155d5e7eec350715d8a040455	\\x5e7d509e9fbae4ec24f3f51847c2050010010101a70aac0aac0a010500000000c2050472373035009b0901ac0a
169466	892	708	\\x01a2c59155d5e7eec350715d8a040455	\\x4fe687699fbae4ec24f3f51847c30500100001019b099c099c09010100000100c3050472373036009c0901ac0a
169466	893	709	\\x01a2c59155d5e7eec350715d8a040455	\\x53117dc49fbae4ec24f3f51847c4050010010101ac0ab00ab00a010400000000c4050472373037009c0901b00a
169466	894	710	\\x01a2c59155d5e7eec350715d8a040455	\\x5257d7939fbae4ec24f3f51847c50500100001019c09a209a209010600000100c505047237303800a20901b00a
169466	895	711	\\x01a2c59155d5e7eec350715d8a040455	\\x183615529fbae4ec24f3f51847c6050010010101b00ab30ab30a010300000000c605047237303900a20901b30a
169466	896	712	\\x01a2c59155d5e7eec350715d8a040455	\\x368240729fbae4ec24f3f51847c7050010000101a209a609a609010400000100c705047237313000a60901b30a
169466	897	713	\\x01a2c59155d5e7eec350715d8a040455	\\xc4121f149fbae4ec24f3f51847c8050010010101b30ab50ab50a010200000000c805047237313100a60901b50a
169466	898	714	\\x01a2c59155d5e7eec350715d8a040455	\\xe9c010309fbae4ec24f3f51847c9050010000101a609aa09aa09010400000100c905047237313200aa0901b50a
169466	899	715	\\x01a2c59155d5e7eec350715d8a040455	\\xf1213b3c9fbae4ec24f3f51847ca050010010101b50abb0abb0a010600000000ca05047237313300aa0901bb0a
169466	900	716	\\x01a2c59155d5e7eec350715d8a040455	\\xf599ae749fbae4ec24f3f51847cb050010000101aa09ae09ae09010400000100cb05047237313400ae0901bb0a
169466	901	717	\\x01a2c59155d5e7eec350715d8a040455	\\x288c4b859fbae4ec24f3f51847cc050010010101bb0abf0abf0a010400000000cc05047237313500ae0901bf0a
169466	902	718	\\x01a2c59155d5e7eec350715d8a040455	\\x1bfcfcfc9fbae4ec24f3f51847cd050010000101ae09b109b109010300000100cd05047237313600b10901bf0a
169466	903	719	\\x01a2c59155d5e7eec350715d8a040455	\\xe0d7673c9fbae4ec24f3f51847ce050010010101bf0ac40ac40a010500000000ce05047237313700b10901c40a
169466	904	720	\\x01a2c59155d5e7eec350715d8a040455	\\x7cfbb86b9fbae4ec24f3f51847cf050010000101b109b209b209010100000100cf05047237313800b20901c40a
169466	905	721	\\x01a2c59155d5e7eec350715d8a040455	\\x39a2a2139fbae4ec24f3f51847d0050010010101c40ac90ac90a010500000000d005047237313900b20901c90a
169466	906	722	\\x01a2c59155d5e7eec350715d8a040455	\\x2b1a6d0c9fbae4ec24f3f51847d1050010000101b209b609b609010400000100d105047237323000b60901c90a
169466	907	723	\\x01a2c59155d5e7eec350715d8a040455	\\xf5061b3c9fbae4ec24f3f51847d2050010010101c90acc0acc0a010300000000d205047237323100b60901cc0a
169466	908	724	\\x01a2c59155d5e7eec350715d8a040455	\\xe4a6f20b9fbae4ec24f3f51847d3050010000101b609b709b709010100000100d305047237323200b70901cc0a
169466	909	725	\\x01a2c59155d5e7eec350715d8a040455	\\x0a24292b11192aee24f3f51847d4050010010101cc0ad10ad10a010500000000d405047237323300b70901d10a
169466	910	726	\\x01a2c59155d5e7eec350715d8a040455	\\x4ef65c2e11192aee24f3f51847d5050010000101b709bd09bd09010600000100d505047237323400bd0901d10a
169466	911	727	\\x01a2c59155d5e7eec350715d8a040455	\\x858d9cf711192aee24f3f51847d6050010010101d10ad60ad60a010500000000d605047237323500bd0901d60a
169466	912	728	\\x01a2c59155d5e7eec350715d8a040455	\\xafb1d4d611192aee24f3f51847d7050010000101bd09bf09bf09010200000100d705047237323600bf0901d60a
169466	913	729	\\x01a2c59155d5e7eec350715d8a040455	\\xdc24ab2011192aee24f3f51847d8050010010101d60ad70ad70a010100000000d805047237323700bf0901d70a
169466	914	730	\\x01a2c59155d5e7eec350715d8a040455	\\x8f49197b11192aee24f3f51847d9050010000101bf09c409c409010500000100d905047237323800c40901d70a
169466	915	731	\\x01a2c59155d5e7eec350715d8a040455	\\x5e76843111192aee24f3f51847da050010010101d70add0add0a010600000000da05047237323900c40901dd0a
169466	916	732	\\x01a2c59155d5e7eec350715d8a040455	\\x95cfe66211192aee24f3f51847db050010000101c409c809c809010400000100db05047237333000c80901dd0a
169466	917	733	\\x01a2c59155d5e7eec350715d8a040455	\\x946515ec11192aee24f3f51847dc050010010101dd0ade0ade0a010100000000dc05047237333100c80901de0a
169466	918	734	\\x01a2c59155d5e7eec350715d8a040455	\\xc25d75cf11192aee24f3f51847dd050010000101c809cb09cb09010300000100dd05047237333200cb0901de0a
169466	919	735	\\x01a2c59155d5e7eec350715d8a040455	\\xc0772e6511192aee24f3f51847de050010010101de0ae30ae30a010500000000de05047237333300cb0901e30a
169466	920	736	\\x01a2c59155d5e7eec350715d8a040455	\\x9fcc10e311192aee24f3f51847df050010000101cb09cc09cc09010100000100df05047237333400cc0901e30a
169466	921	737	\\x01a2c59155d5e7eec350715d8a040455	\\x2ba108c311192aee24f3f51847e0050010010101e30ae90ae90a010600000000e005047237333500cc0901e90a
169466	922	738	\\x01a2c59155d5e7eec350715d8a040455	\\x8525703c11192aee24f3f51847e1050010000101cc09d109d109010500000100e105047237333600d10901e90a
169466	923	739	\\x01a2c59155d5e7eec350715d8a040455	\\xe0686f6f11192aee24f3f51847e2050010010101e90aed0aed0a010400000000e205047237333700d10901ed0a
169466	924	740	\\x01a2c59155d5e7eec350715d8a040455	\\x5eb07b5811192aee24f3f51847e3050010000101d109d609d609010500000100e305047237333800d60901ed0a
169466	925	741	\\x01a2c59155d5e7eec350715d8a040455	\\x6c85a12311192aee24f3f51847e4050010010101ed0af10af10a010400000000e405047237333900d60901f10a
169466	926	742	\\x01a2c59155d5e7eec350715d8a040455	\\x7a5f910a11192aee24f3f51847e5050010000101d609d709d709010100000100e505047237343000d70901f10a
169466	927	743	\\x01a2c59155d5e7eec350715d8a040455	\\xcc2352d511192aee24f3f51847e6050010010101f10af50af50a010400000000e605047237343100d70901f50a
169466	928	744	\\x01a2c59155d5e7eec350715d8a040455	\\x1b7508b311192aee24f3f51847e7050010000101d709da09da09010300000100e705047237343200da0901f50a
169466	929	745	\\x01a2c59155d5e7eec350715d8a040455	\\x623c42d411192aee24f3f51847e8050010010101f50af90af90a010400000000e805047237343300da0901f90a
169466	930	746	\\x01a2c59155d5e7eec350715d8a040455	\\xe02659d711192aee24f3f51847e9050010000101da09de09de09010400000100e905047237343400de0901f90a
169466	931	747	\\x01a2c59155d5e7eec350715d8a040455	\\x3a8fab4711192aee24f3f51847ea050010010101f90afd0afd0a010400000000ea05047237343500de0901fd0a
169466	932	748	\\x01a2c59155d5e7eec350715d8a040455	\\x433fa9ce11192aee24f3f51847eb050010000101de09e309e309010500000100eb05047237343600e30901fd0a
169466	933	749	\\x01a2c59155d5e7eec350715d8a040455	\\xa92ab92911192aee24f3f51847ec050010010101fd0afe0afe0a010100000000ec05047237343700e30901fe0a
169466	934	750	\\x01a2c59155d5e7eec350715d8a040455	\\xb63f6d1111192aee24f3f51847ed050010000101e309e409e409010100000100ed05047237343800e40901fe0a
169466	935	751	\\x01a2c59155d5e7eec350715d8a040455	\\x206b6f3311192aee24f3f51847ee050010010101fe0a820b820b010400000000ee05047237343900e40901820b
169466	936	752	\\x01a2c59155d5e7eec350715d8a040455	\\xa011556011192aee24f3f51847ef050010000101e409e809e809010400000100ef05047237353000e80901820b
169466	937	753	\\x01a2c59155d5e7eec350715d8a040455	\\x06dec4f411192aee24f3f51847f0050010010101820b870b870b010500000000f005047237353100e80901870b
169466	938	754	\\x01a2c59155d5e7eec350715d8a040455	\\x1e1eddf311192aee24f3f51847f1050010000101e809ea09ea09010200000100f105047237353200ea0901870b
169466	939	755	\\x01a2c59155d5e7eec350715d8a040455	\\xddbfba7611192aee24f3f51847f2050010010101870b8d0b8d0b010600000000f205047237353300ea09018d0b
169466	940	756	\\x01a2c59155d5e7eec350715d8a040455	\\x0fa2b45c11192aee24f3f51847f3050010000101ea09ed09ed09010300000100f305047237353400ed09018d0b
169466	941	757	\\x01a2c59155d5e7eec350715d8a040455	\\x739c7a9411192aee24f3f51847f40500100101018d0b8e0b8e0b010100000000f405047237353500ed09018e0b
169466	942	758	\\x01a2c59155d5e7eec350715d8a040455	\\xf968fefe11192aee24f3f51847f5050010000101ed09f209f209010500000100f505047237353600f209018e0b
169466	943	759	\\x01a2c59155d5e7eec350715d8a040455	\\x4dde882911192aee24f3f51847f60500100101018e0b930b930b010500000000f605047237353700f20901930b
169466	944	760	\\x01a2c59155d5e7eec350715d8a040455	\\x6650d78111192aee24f3f51847f7050010000101f209f409f409010200000100f705047237353800f40901930b
169466	945	761	\\x01a2c59155d5e7eec350715d8a040455	\\x71493d8911192aee24f3f51847f8050010010101930b970b970b010400000000f805047237353900f40901970b
169466	946	762	\\x01a2c59155d5e7eec350715d8a040455	\\xd2d4f44211192aee24f3f51847f9050010000101f409f809f809010400000100f905047237363000f80901970b
169466	947	763	\\x01a2c59155d5e7eec350715d8a040455	\\x33943a0511192aee24f3f51847fa050010010101970b9b0b9b0b010400000000fa05047237363100f809019b0b
169466	948	764	\\x01a2c59155d5e7eec350715d8a040455	\\x106f18df11192aee24f3f51847fb050010000101f809fb09fb09010300000100fb05047237363200fb09019b0b
169466	949	765	\\x01a2c59155d5e7eec350715d8a040455	\\x60e29f3311192aee24f3f51847fc0500100101019b0b9d0b9d0b010200000000fc05047237363300fb09019d0b
169466	950	766	\\x01a2c59155d5e7eec350715d8a040455	\\xcf7c637711192aee24f3f51847fd050010000101fb09fe09fe09010300000100fd05047237363400fe09019d0b
169466	951	767	\\x01a2c59155d5e7eec350715d8a040455	\\x32d2115d11192aee24f3f51847fe0500100101019d0b9e0b9e0b010100000000fe05047237363500fe09019e0b
169466	952	768	\\x01a2c59155d5e7eec350715d8a040455	\\x9903a00711192aee24f3f51847ff050010000101fe09820a820a010400000100ff05047237363600820a019e0b
169466	953	769	\\x01a2c59155d5e7eec350715d8a040455	\\x48cb0e3011192aee24f3f51847800600100101019e0ba30ba30b0105000000008006047237363700820a01a30b
169466	954	770	\\x01a2c59155d5e7eec350715d8a040455	\\xd94dbff911192aee24f3f5184781060010000101820a850a850a0103000001008106047237363800850a01a30b
169466	955	771	\\x01a2c59155d5e7eec350715d8a040455	\\x3ffe7a5811192aee24f3f5184782060010010101a30ba60ba60b0103000000008206047237363900850a01a60b
169466	956	772	\\x01a2c59155d5e7eec350715d8a040455	\\x40a5afff11192aee24f3f5184783060010000101850a890a890a0104000001008306047237373000890a01a60b
169466	957	773	\\x01a2c59155d5e7eec350715d8a040455	\\x1bea7fee11192aee24f3f5184784060010010101a60bab0bab0b0105000000008406047237373100890a01ab0b
169466	958	774	\\x01a2c59155d5e7eec350715d8a040455	\\x6da88ba411192aee24f3f5184785060010000101890a8a0a8a0a01010000010085060472373732008a0a01ab0b
169466	959	775	\\x01a2c59155d5e7eec350715d8a040455	\\x21c8fdab11192aee24f3f5184786060010010101ab0baf0baf0b01040000000086060472373733008a0a01af0b
169466	960	776	\\x01a2c59155d5e7eec350715d8a040455	\\xcebd574111192aee24f3f51847870600100001018a0a8b0a8b0a01010000010087060472373734008b0a01af0b
169466	961	777	\\x01a2c59155d5e7eec350715d8a040455	\\x979a908b11192aee24f3f5184788060010010101af0bb20bb20b01030000000088060472373735008b0a01b20b
169466	962	778	\\x01a2c59155d5e7eec350715d8a040455	\\xdc858d5211192aee24f3f51847890600100001018b0a8e0a8e0a01030000010089060472373736008e0a01b20b
169466	963	779	\\x01a2c59155d5e7eec350715d8a040455	\\xf3e5930411192aee24f3f518478a060010010101b20bb50bb50b0103000000008a060472373737008e0a01b50b
169466	964	780	\\x01a2c59155d5e7eec350715d8a040455	\\x901c2a8811192aee24f3f518478b0600100001018e0a900a900a0102000001008b06047237373800900a01b50b
169466	965	781	\\x01a2c59155d5e7eec350715d8a040455	\\x64b62b1111192aee24f3f518478c060010010101b50bb80bb80b0103000000008c06047237373900900a01b80b
169466	966	782	\\x01a2c59155d5e7eec350715d8a040455	\\xe6fac62f11192aee24f3f518478d060010000101900a930a930a0103000001008d06047237383000930a01b80b
169466	967	783	\\x01a2c59155d5e7eec350715d8a040455	\\x870d477511192aee24f3f518478e060010010101b80bbd0bbd0b0105000000008e06047237383100930a01bd0b
169466	968	784	\\x01a2c59155d5e7eec350715d8a040455	\\x017a23e711192aee24f3f518478f060010000101930a990a990a0106000001008f06047237383200990a01bd0b
169466	969	785	\\x01a2c59155d5e7eec350715d8a040455	\\x7cf7612111192aee24f3f5184790060010010101bd0bbe0bbe0b0101000000009006047237383300990a01be0b
169466	970	786	\\x01a2c59155d5e7eec350715d8a040455	\\xb984541f11192aee24f3f5184791060010000101990a9d0a9d0a01040000010091060472373834009d0a01be0b
169466	971	787	\\x01a2c59155d5e7eec350715d8a040455	\\xf6dbf0d411192aee24f3f5184792060010010101be0bc10bc10b01030000000092060472373835009d0a01c10b
169466	972	788	\\x01a2c59155d5e7eec350715d8a040455	\\x6ae9851811192aee24f3f51847930600100001019d0aa00aa00a0103000001009306047237383600a00a01c10b
169466	973	789	\\x01a2c59155d5e7eec350715d8a040455	\\x06f6321711192aee24f3f5184794060010010101c10bc30bc30b0102000000009406047237383700a00a01c30b
169466	974	790	\\x01a2c59155d5e7eec350715d8a040455	\\xca10210d11192aee24f3f5184795060010000101a00aa30aa30a0103000001009506047237383800a30a01c30b
169466	975	791	\\x01a2c59155d5e7eec350715d8a040455	\\x7ff3aa2411192aee24f3f5184796060010010101c30bc50bc50b0102000000009606047237383900a30a01c50b
169466	976	792	\\x01a2c59155d5e7eec350715d8a040455	\\xdd04ad0b11192aee24f3f5184797060010000101a30aa90aa90a0106000001009706047237393000a90a01c50b
169466	977	793	\\x01a2c59155d5e7eec350715d8a040455	\\x9382897111192aee24f3f5184798060010010101c50bc80bc80b0103000000009806047237393100a90a01c80b
169466	978	794	\\x01a2c59155d5e7eec350715d8a040455	\\xf90ae99e188907ef24f3f5184799060010000101a90aab0aab0a0102000001009906047237393200ab0a01c80b
169466	979	795	\\x01a2c59155d5e7eec350715d8a040455	\\x8498952e188907ef24f3f518479a060010010101c80bcb0bcb0b0103000000009a06047237393300ab0a01cb0b
169466	980	796	\\x01a2c59155d5e7eec350715d8a040455	\\x7b9a98ba188907ef24f3f518479b060010000101ab0aac0aac0a0101000001009b06047237393400ac0a01cb0b
169466	981	797	\\x01a2c59155d5e7eec350715d8a040455	\\xe9160fab188907ef24f3f518479c060010010101cb0bcf0bcf0b0104000000009c06047237393500ac0a01cf0b
169466	982	798	\\x01a2c59155d5e7eec350715d8a040455	\\x7b59c53f188907ef24f3f518479d060010000101ac0aaf0aaf0a0103000001009d06047237393600af0a01cf0b
169466	983	799	\\x01a2c59155d5e7eec350715d8a040455	\\xcfc08d59188907ef24f3f518479e060010010101cf0bd10bd10b0102000000009e06047237393700af0a01d10b
169466	984	800	\\x01a2c59155d5e7eec350715d8a040455	\\xfb07494c188907ef24f3f518479f060010000101af0ab10ab10a0102000001009f06047237393800b10a01d10b
169466	985	801	\\x01a2c59155d5e7eec350715d8a040455	\\xd1c941d0188907ef24f3f51847a0060010010101d10bd60bd60b010500000000a006047237393900b10a01d60b
169466	986	802	\\x01a2c59155d5e7eec350715d8a040455	\\xb01d4a02188907ef24f3f51847a1060010000101b10ab70ab70a010600000100a106047238303000b70a01d60b
169466	987	803	\\x01a2c59155d5e7eec350715d8a040455	\\x7bdadfdb188907ef24f3f51847a2060010010101d60bd80bd80b010200000000a206047238303100b70a01d80b
169466	988	804	\\x01a2c59155d5e7eec350715d8a040455	\\xf8dc3e39188907ef24f3f51847a3060010000101b70abd0abd0a010600000100a306047238303200bd0a01d80b
169466	989	805	\\x01a2c59155d5e7eec350715d8a040455	\\x45d4b542188907ef24f3f51847a4060010010101d80bd90bd90b010100000000a406047238303300bd0a01d90b
169466	990	806	\\x01a2c59155d5e7eec350715d8a040455	\\x7e8ba7e2188907ef24f3f51847a5060010000101bd0ac10ac10a010400000100a506047238303400c10a01d90b
169466	991	807	\\x01a2c59155d5e7eec350715d8a040455	\\xa88a4ede188907ef24f3f51847a6060010010101d90bdc0bdc0b010300000000a606047238303500c10a01dc0b
169466	992	808	\\x01a2c59155d5e7eec350715d8a040455	\\xc62afe7d188907ef24f3f51847a7060010000101c10ac70ac70a010600000100a706047238303600c70a01dc0b
169466	993	809	\\x01a2c59155d5e7eec350715d8a040455	\\xbf87321f188907ef24f3f51847a8060010010101dc0be00be00b010400000000a806047238303700c70a01e00b
169466	994	810	\\x01a2c59155d5e7eec350715d8a040455	\\xd3ecdf37188907ef24f3f51847a9060010000101c70ac80ac80a010100000100a906047238303800c80a01e00b
169466	995	811	\\x01a2c59155d5e7eec350715d8a040455	\\x2674dd52188907ef24f3f51847aa060010010101e00be20be20b010200000000aa06047238303900c80a01e20b
169466	996	812	\\x01a2c59155d5e7eec350715d8a040455	\\xb84352f9188907ef24f3f51847ab060010000101c80aca0aca0a010200000100ab06047238313000ca0a01e20b
169466	997	813	\\x01a2c59155d5e7eec350715d8a040455	\\x95bfe01c188907ef24f3f51847ac060010010101e20be70be70b010500000000ac06047238313100ca0a01e70b
169466	998	814	\\x01a2c59155d5e7eec350715d8a040455	\\x89bf919b188907ef24f3f51847ad060010000101ca0acb0acb0a010100000100ad06047238313200cb0a01e70b
169466	999	815	\\x01a2c59155d5e7eec350715d8a040455	\\xa2a7754a188907ef24f3f51847ae060010010101e70bed0bed0b010600000000ae06047238313300cb0a01ed0b
169466	1000	816	\\x01a2c59155d5e7eec350715d8a040455	\\x10c29cd3188907ef24f3f51847af060010000101cb0ace0ace0a010300000100af06047238313400ce0a01ed0b
169466	1001	817	\\x01a2c59155d5e7eec350715d8a040455	\\x79eff792188907ef24f3f51847b0060010010101ed0bf10bf10b010400000000b006047238313500ce0a01f10b
169466	1002	818	\\x01a2c59155d5e7eec350715d8a040455	\\xa82300fe188907ef24f3f51847b1060010000101ce0ad00ad00a010200000100b106047238313600d00a01f10b
169466	1003	819	\\x01a2c59155d5e7eec350715d8a040455	\\x739b3fd3188907ef24f3f51847b2060010010101f10bf20bf20b010100000000b206047238313700d00a01f20b
169466	1004	820	\\x01a2c59155d5e7eec350715d8a040455	\\xe96a84f1188907ef24f3f51847b3060010000101d00ad10ad10a010100000100b306047238313800d10a01f20b
169466	1005	821	\\x01a2c59155d5e7eec350715d8a040455	\\xf3316b47188907ef24f3f51847b4060010010101f20bf50bf50b010300000000b406047238313900d10a01f50b
169466	1006	822	\\x01a2c59155d5e7eec350715d8a040455	\\x02c46f85188907ef24f3f51847b5060010000101d10ad50ad50a010400000100b506047238323000d50a01f50b
169466	1007	823	\\x01a2c59155d5e7eec350715d8a040455	\\x376dccab188907ef24f3f51847b6060010010101f50bfa0bfa0b010500000000b606047238323100d50a01fa0b
169466	1008	824	\\x01a2c59155d5e7eec350715d8a040455	\\x123deed0188907ef24f3f51847b7060010000101d50ad70ad70a010200000100b706047238323200d70a01fa0b
169466	1009	825	\\x01a2c59155d5e7eec350715d8a040455	\\xc4f600f3188907ef24f3f51847b8060010010101fa0bfe0bfe0b010400000000b806047238323300d70a01fe0b
169466	1010	826	\\x01a2c59155d5e7eec350715d8a040455	\\xfec8ef10188907ef24f3f51847b9060010000101d70ad80ad80a010100000100b906047238323400d80a01fe0b
169466	1011	827	\\x01a2c59155d5e7eec350715d8a040455	\\x61827151188907ef24f3f51847ba060010010101fe0b840c840c010600000000ba06047238323500d80a01840c
169466	1012	828	\\x01a2c59155d5e7eec350715d8a040455	\\x96b78893188907ef24f3f51847bb060010000101d80ade0ade0a010600000100bb06047238323600de0a01840c
169466	1013	829	\\x01a2c59155d5e7eec350715d8a040455	\\x27d642d4188907ef24f3f51847bc060010010101840c880c880c010400000000bc06047238323700de0a01880c
169466	1014	830	\\x01a2c59155d5e7eec350715d8a040455	\\xbe79377f188907ef24f3f51847bd060010000101de0ae30ae30a010500000100bd06047238323800e30a01880c
169466	1015	831	\\x01a2c59155d5e7eec350715d8a040455	\\x3c6c6705188907ef24f3f51847be060010010101880c8e0c8e0c010600000000be06047238323900e30a018e0c
169466	1016	832	\\x01a2c59155d5e7eec350715d8a040455	\\x4a2caef2188907ef24f3f51847bf060010000101e30ae50ae50a010200000100bf06047238333000e50a018e0c
169466	1017	833	\\x01a2c59155d5e7eec350715d8a040455	\\xbd5c2c2d188907ef24f3f51847c00600100101018e0c900c900c010200000000c006047238333100e50a01900c
169466	1018	834	\\x01a2c59155d5e7eec350715d8a040455	\\x8235b51f188907ef24f3f51847c1060010000101e50ae60ae60a010100000100c106047238333200e60a01900c
169466	1019	835	\\x01a2c59155d5e7eec350715d8a040455	\\x2e993708188907ef24f3f51847c2060010010101900c960c960c010600000000c206047238333300e60a01960c
169466	1020	836	\\x01a2c59155d5e7eec350715d8a040455	\\x73644fce188907ef24f3f51847c3060010000101e60ae90ae90a010300000100c306047238333400e90a01960c
169466	1021	837	\\x01a2c59155d5e7eec350715d8a040455	\\x37af16c6188907ef24f3f51847c4060010010101960c9a0c9a0c010400000000c406047238333500e90a019a0c
169466	1022	838	\\x01a2c59155d5e7eec350715d8a040455	\\xb510c4f5188907ef24f3f51847c5060010000101e90aea0aea0a010100000100c506047238333600ea0a019a0c
169466	1023	839	\\x01a2c59155d5e7eec350715d8a040455	\\xd81bda4f188907ef24f3f51847c60600100101019a0c9f0c9f0c010500000000c606047238333700ea0a019f0c
169466	1024	840	\\x01a2c59155d5e7eec350715d8a040455	\\xbf4853f5188907ef24f3f51847c7060010000101ea0aef0aef0a010500000100c706047238333800ef0a019f0c
169466	1025	841	\\x01a2c59155d5e7eec350715d8a040455	\\x6620f946188907ef24f3f51847c80600100101019f0ca10ca10c010200000000c806047238333900ef0a01a10c
169466	1026	842	\\x01a2c59155d5e7eec350715d8a040455	\\xdd0a4a09188907ef24f3f51847c9060010000101ef0af40af40a010500000100c906047238343000f40a01a10c
169466	1027	843	\\x01a2c59155d5e7eec350715d8a040455	\\x6e8cde6f188907ef24f3f51847ca060010010101a10ca60ca60c010500000000ca06047238343100f40a01a60c
169466	1028	844	\\x01a2c59155d5e7eec350715d8a040455	\\x8fca1dd6188907ef24f3f51847cb060010000101f40af60af60a010200000100cb06047238343200f60a01a60c
169466	1029	845	\\x01a2c59155d5e7eec350715d8a040455	\\xb56c25f3188907ef24f3f51847cc060010010101a60cac0cac0c010600000000cc06047238343300f60a01ac0c
169466	1030	846	\\x01a2c59155d5e7eec350715d8a040455	\\x9d43e22a188907ef24f3f51847cd060010000101f60af90af90a010300000100cd06047238343400f90a01ac0c
169466	1031	847	\\x01a2c59155d5e7eec350715d8a040455	\\xd187e9e8188907ef24f3f51847ce060010010101ac0cb10cb10c010500000000ce06047238343500f90a01b10c
169466	1032	848	\\x01a2c59155d5e7eec350715d8a040455	\\xb4b9d5a6188907ef24f3f51847cf060010000101f90afa0afa0a010100000100cf06047238343600fa0a01b10c
169466	1033	849	\\x01a2c59155d5e7eec350715d8a040455	\\x8e8cb630188907ef24f3f51847d0060010010101b10cb70cb70c010600000000d006047238343700fa0a01b70c
169466	1034	850	\\x01a2c59155d5e7eec350715d8a040455	\\x18035e14188907ef24f3f51847d1060010000101fa0afe0afe0a010400000100d106047238343800fe0a01b70c
169466	1035	851	\\x01a2c59155d5e7eec350715d8a040455	\\xfc5f2b8e188907ef24f3f51847d2060010010101b70cbd0cbd0c010600000000d206047238343900fe0a01bd0c
169466	1036	852	\\x01a2c59155d5e7eec350715d8a040455	\\x565811a8188907ef24f3f51847d3060010000101fe0a800b800b010200000100d306047238353000800b01bd0c
169466	1037	853	\\x01a2c59155d5e7eec350715d8a040455	\\x4e920a54188907ef24f3f51847d4060010010101bd0cc30cc30c010600000000d406047238353100800b01c30c
169466	1038	854	\\x01a2c59155d5e7eec350715d8a040455	\\x8d508920188907ef24f3f51847d5060010000101800b850b850b010500000100d506047238353200850b01c30c
169466	1039	855	\\x01a2c59155d5e7eec350715d8a040455	\\x3bf13fb1188907ef24f3f51847d6060010010101c30cc60cc60c010300000000d606047238353300850b01c60c
169466	1040	856	\\x01a2c59155d5e7eec350715d8a040455	\\x47c58c7c188907ef24f3f51847d7060010000101850b8b0b8b0b010600000100d7060472383534008b0b01c60c
169466	1041	857	\\x01a2c59155d5e7eec350715d8a040455	\\x092f066a188907ef24f3f51847d8060010010101c60cc90cc90c010300000000d8060472383535008b0b01c90c
169466	1042	858	\\x01a2c59155d5e7eec350715d8a040455	\\xe0336fd8188907ef24f3f51847d90600100001018b0b910b910b010600000100d906047238353600910b01c90c
169466	1043	859	\\x01a2c59155d5e7eec350715d8a040455	\\xddb4d8cd188907ef24f3f51847da060010010101c90ccc0ccc0c010300000000da06047238353700910b01cc0c
169466	1044	860	\\x01a2c59155d5e7eec350715d8a040455	\\xa4f4f12d188907ef24f3f51847db060010000101910b970b970b010600000100db06047238353800970b01cc0c
169466	1045	861	\\x01a2c59155d5e7eec350715d8a040455	\\x97963b93188907ef24f3f51847dc060010010101cc0cd10cd10c010500000000dc06047238353900970b01d10c
169466	1046	862	\\x01a2c59155d5e7eec350715d8a040455	\\x7f56ef0a188907ef24f3f51847dd060010000101970b9b0b9b0b010400000100dd060472383630009b0b01d10c
169466	1047	863	\\x01a2c59155d5e7eec350715d8a040455	\\x497baa1c188907ef24f3f51847de060010010101d10cd50cd50c010400000000de060472383631009b0b01d50c
169466	1048	864	\\x01a2c59155d5e7eec350715d8a040455	\\x91588882188907ef24f3f51847df0600100001019b0b9d0b9d0b010200000100df060472383632009d0b01d50c
169466	1049	865	\\x01a2c59155d5e7eec350715d8a040455	\\xa4206664188907ef24f3f51847e0060010010101d50cd60cd60c010100000000e0060472383633009d0b01d60c
169466	1050	866	\\x01a2c59155d5e7eec350715d8a040455	\\x619d93f2188907ef24f3f51847e10600100001019d0ba30ba30b010600000100e106047238363400a30b01d60c
169466	1051	867	\\x01a2c59155d5e7eec350715d8a040455	\\xf85073af188907ef24f3f51847e2060010010101d60cdb0cdb0c010500000000e206047238363500a30b01db0c
169466	1052	868	\\x01a2c59155d5e7eec350715d8a040455	\\x9f462d8c188907ef24f3f51847e3060010000101a30ba80ba80b010500000100e306047238363600a80b01db0c
169466	1053	869	\\x01a2c59155d5e7eec350715d8a040455	\\x572c5927188907ef24f3f51847e4060010010101db0cdc0cdc0c010100000000e406047238363700a80b01dc0c
169466	1054	870	\\x01a2c59155d5e7eec350715d8a040455	\\x7084d1c3188907ef24f3f51847e5060010000101a80bac0bac0b010400000100e506047238363800ac0b01dc0c
169466	1055	871	\\x01a2c59155d5e7eec350715d8a040455	\\x3e207e32188907ef24f3f51847e6060010010101dc0cdd0cdd0c010100000000e606047238363900ac0b01dd0c
169466	1056	872	\\x01a2c59155d5e7eec350715d8a040455	\\x3bc08046188907ef24f3f51847e7060010000101ac0bad0bad0b010100000100e706047238373000ad0b01dd0c
169466	1057	873	\\x01a2c59155d5e7eec350715d8a040455	\\xf55d356d188907ef24f3f51847e8060010010101dd0ce30ce30c010600000000e806047238373100ad0b01e30c
169466	1058	874	\\x01a2c59155d5e7eec350715d8a040455	\\x7f7b1e36188907ef24f3f51847e9060010000101ad0bae0bae0b010100000100e906047238373200ae0b01e30c
169466	1059	875	\\x01a2c59155d5e7eec350715d8a040455	\\x2168d660188907ef24f3f51847ea060010010101e30ce90ce90c010600000000ea06047238373300ae0b01e90c
169466	1060	876	\\x01a2c59155d5e7eec350715d8a040455	\\x482cfaf6188907ef24f3f51847eb060010000101ae0bb30bb30b010500000100eb06047238373400b30b01e90c
169466	1061	877	\\x01a2c59155d5e7eec350715d8a040455	\\x6d7a1173188907ef24f3f51847ec060010010101e90cef0cef0c010600000000ec06047238373500b30b01ef0c
169466	1062	878	\\x01a2c59155d5e7eec350715d8a040455	\\x9c5337d3188907ef24f3f51847ed060010000101b30bb50bb50b010200000100ed06047238373600b50b01ef0c
169466	1063	879	\\x01a2c59155d5e7eec350715d8a040455	\\x9dcc36fa188907ef24f3f51847ee060010010101ef0cf40cf40c010500000000ee06047238373700b50b01f40c
169466	1064	880	\\x01a2c59155d5e7eec350715d8a040455	\\xa3b42c52188907ef24f3f51847ef060010000101b50bb60bb60b010100000100ef06047238373800b60b01f40c
169466	1065	881	\\x01a2c59155d5e7eec350715d8a040455	\\x0913ddc0188907ef24f3f51847f0060010010101f40cf90cf90c010500000000f006047238373900b60b01f90c
169466	1066	882	\\x01a2c59155d5e7eec350715d8a040455	\\xbc070da5188907ef24f3f51847f1060010000101b60bbb0bbb0b010500000100f106047238383000bb0b01f90c
169466	1067	883	\\x01a2c59155d5e7eec350715d8a040455	\\x78806b69188907ef24f3f51847f2060010010101f90cff0cff0c010600000000f206047238383100bb0b01ff0c
169466	1068	884	\\x01a2c59155d5e7eec350715d8a040455	\\xb605dea6188907ef24f3f51847f3060010000101bb0bc10bc10b010600000100f306047238383200c10b01ff0c
169466	1069	885	\\x01a2c59155d5e7eec350715d8a040455	\\x989033f8188907ef24f3f51847f4060010010101ff0c840d840d010500000000f406047238383300c10b01840d
169466	1070	886	\\x01a2c59155d5e7eec350715d8a040455	\\x35f28c2a188907ef24f3f51847f5060010000101c10bc60bc60b010500000100f506047238383400c60b01840d
169466	1071	887	\\x01a2c59155d5e7eec350715d8a040455	\\x977721e6188907ef24f3f51847f6060010010101840d860d860d010200000000f606047238383500c60b01860d
169466	1072	888	\\x01a2c59155d5e7eec350715d8a040455	\\xeefe28b1188907ef24f3f51847f7060010000101c60bcb0bcb0b010500000100f706047238383600cb0b01860d
169466	1073	889	\\x01a2c59155d5e7eec350715d8a040455	\\xfe10f0a5188907ef24f3f51847f8060010010101860d870d870d010100000000f806047238383700cb0b01870d
169466	1074	890	\\x01a2c59155d5e7eec350715d8a040455	\\x5a2c76c6188907ef24f3f51847f9060010000101cb0bcd0bcd0b010200000100f906047238383800cd0b01870d
169466	1075	891	\\x01a2c59155d5e7eec350715d8a040455	\\xbd197d62188907ef24f3f51847fa060010010101870d8d0d8d0d010600000000fa06047238383900cd0b018d0d
169466	1076	892	\\x01a2c59155d5e7eec350715d8a040455	\\x8ebcb2b3188907ef24f3f51847fb060010000101cd0bce0bce0b010100000100fb06047238393000ce0b018d0d
169466	1077	893	\\x01a2c59155d5e7eec350715d8a040455	\\x9ba67f3c188907ef24f3f51847fc0600100101018d0d8f0d8f0d010200000000fc06047238393100ce0b018f0d
169466	1078	894	\\x01a2c59155d5e7eec350715d8a040455	\\x5bb40bb2188907ef24f3f51847fd060010000101ce0bd30bd30b010500000100fd06047238393200d30b018f0d
169466	1079	895	\\x01a2c59155d5e7eec350715d8a040455	\\x615adec6188907ef24f3f51847fe0600100101018f0d910d910d010200000000fe06047238393300d30b01910d
169466	1080	896	\\x01a2c59155d5e7eec350715d8a040455	\\x60e0acf6188907ef24f3f51847ff060010000101d30bd70bd70b010400000100ff06047238393400d70b01910d
169466	1081	897	\\x01a2c59155d5e7eec350715d8a040455	\\xd7593a41188907ef24f3f5184780070010010101910d930d930d0102000000008007047238393500d70b01930d
169466	1082	898	\\x01a2c59155d5e7eec350715d8a040455	\\x8bc30157188907ef24f3f5184781070010000101d70bdb0bdb0b0104000001008107047238393600db0b01930d
169466	1083	899	\\x01a2c59155d5e7eec350715d8a040455	\\xf85278d4188907ef24f3f5184782070010010101930d970d970d0104000000008207047238393700db0b01970d
169466	1084	900	\\x01a2c59155d5e7eec350715d8a040455	\\x5b688181188907ef24f3f5184783070010000101db0bdf0bdf0b0104000001008307047238393800df0b01970d
169466	1085	901	\\x01a2c59155d5e7eec350715d8a040455	\\xf5860a05188907ef24f3f5184784070010010101970d9a0d9a0d0103000000008407047238393900df0b019a0d
169466	1086	902	\\x01a2c59155d5e7eec350715d8a040455	\\x0f6675df188907ef24f3f5184785070010000101df0be10be10b0102000001008507047239303000e10b019a0d
169466	1087	903	\\x01a2c59155d5e7eec350715d8a040455	\\xd6a8f5af188907ef24f3f51847860700100101019a0d9c0d9c0d0102000000008607047239303100e10b019c0d
169466	1088	904	\\x01a2c59155d5e7eec350715d8a040455	\\x7a33c3e7188907ef24f3f5184787070010000101e10be20be20b0101000001008707047239303200e20b019c0d
169466	1089	905	\\x01a2c59155d5e7eec350715d8a040455	\\xd9f27a1e188907ef24f3f51847880700100101019c0da00da00d0104000000008807047239303300e20b01a00d
169466	1090	906	\\x01a2c59155d5e7eec350715d8a040455	\\x753478a4188907ef24f3f5184789070010000101e20be70be70b0105000001008907047239303400e70b01a00d
169466	1091	907	\\x01a2c59155d5e7eec350715d8a040455	\\x5c767a90188907ef24f3f518478a070010010101a00da50da50d0105000000008a07047239303500e70b01a50d
169466	1092	908	\\x01a2c59155d5e7eec350715d8a040455	\\xdaa80281188907ef24f3f518478b070010000101e70be80be80b0101000001008b07047239303600e80b01a50d
169466	1093	909	\\x01a2c59155d5e7eec350715d8a040455	\\x4d087900188907ef24f3f518478c070010010101a50da60da60d0101000000008c07047239303700e80b01a60d
169466	1094	910	\\x01a2c59155d5e7eec350715d8a040455	\\x83210dec188907ef24f3f518478d070010000101e80be90be90b0101000001008d07047239303800e90b01a60d
169466	1095	911	\\x01a2c59155d5e7eec350715d8a040455	\\xf79235b5188907ef24f3f518478e070010010101a60dac0dac0d0106000000008e07047239303900e90b01ac0d
169466	1096	912	\\x01a2c59155d5e7eec350715d8a040455	\\xe0108628188907ef24f3f518478f070010000101e90bea0bea0b0101000001008f07047239313000ea0b01ac0d
169466	1097	913	\\x01a2c59155d5e7eec350715d8a040455	\\x141e14ca188907ef24f3f5184790070010010101ac0db20db20d0106000000009007047239313100ea0b01b20d
169466	1098	914	\\x01a2c59155d5e7eec350715d8a040455	\\x3e246180188907ef24f3f5184791070010000101ea0beb0beb0b0101000001009107047239313200eb0b01b20d
169466	1099	915	\\x01a2c59155d5e7eec350715d8a040455	\\x9b46a6be188907ef24f3f5184792070010010101b20db70db70d0105000000009207047239313300eb0b01b70d
169466	1100	916	\\x01a2c59155d5e7eec350715d8a040455	\\xcb6776c3188907ef24f3f5184793070010000101eb0bf10bf10b0106000001009307047239313400f10b01b70d
169466	1101	917	\\x01a2c59155d5e7eec350715d8a040455	\\x5cad72db188907ef24f3f5184794070010010101b70dbb0dbb0d0104000000009407047239313500f10b01bb0d
169466	1102	918	\\x01a2c59155d5e7eec350715d8a040455	\\x84865249188907ef24f3f5184795070010000101f10bf40bf40b0103000001009507047239313600f40b01bb0d
169466	1103	919	\\x01a2c59155d5e7eec350715d8a040455	\\xc88a723a188907ef24f3f5184796070010010101bb0dbc0dbc0d0101000000009607047239313700f40b01bc0d
169466	1104	920	\\x01a2c59155d5e7eec350715d8a040455	\\xcddaa82e188907ef24f3f5184797070010000101f40bf60bf60b0102000001009707047239313800f60b01bc0d
169466	1105	921	\\x01a2c59155d5e7eec350715d8a040455	\\x03a08945188907ef24f3f5184798070010010101bc0dbf0dbf0d0103000000009807047239313900f60b01bf0d
169466	1106	922	\\x01a2c59155d5e7eec350715d8a040455	\\xcea6f715188907ef24f3f5184799070010000101f60bf90bf90b0103000001009907047239323000f90b01bf0d
169466	1107	923	\\x01a2c59155d5e7eec350715d8a040455	\\xba858737188907ef24f3f518479a070010010101bf0dc20dc20d0103000000009a07047239323100f90b01c20d
169466	1108	924	\\x01a2c59155d5e7eec350715d8a040455	\\xec8a6263188907ef24f3f518479b070010000101f90bff0bff0b0106000001009b07047239323200ff0b01c20d
169466	1109	925	\\x01a2c59155d5e7eec350715d8a040455	\\xa8766b2c188907ef24f3f518479c070010010101c20dc80dc80d0106000000009c07047239323300ff0b01c80d
169466	1110	926	\\x01a2c59155d5e7eec350715d8a040455	\\x5dc94d52188907ef24f3f518479d070010000101ff0b800c800c0101000001009d07047239323400800c01c80d
169466	1111	927	\\x01a2c59155d5e7eec350715d8a040455	\\x6b431f48188907ef24f3f518479e070010010101c80dc90dc90d0101000000009e07047239323500800c01c90d
169466	1112	928	\\x01a2c59155d5e7eec350715d8a040455	\\x727fc4d5188907ef24f3f518479f070010000101800c820c820c0102000001009f07047239323600820c01c90d
169466	1113	929	\\x01a2c59155d5e7eec350715d8a040455	\\x43f1611c188907ef24f3f51847a0070010010101c90dcd0dcd0d010400000000a007047239323700820c01cd0d
169466	1114	930	\\x01a2c59155d5e7eec350715d8a040455	\\xfd701f33188907ef24f3f51847a1070010000101820c880c880c010600000100a107047239323800880c01cd0d
169466	1115	931	\\x01a2c59155d5e7eec350715d8a040455	\\x411c3440188907ef24f3f51847a2070010010101cd0dce0dce0d010100000000a207047239323900880c01ce0d
169466	1116	932	\\x01a2c59155d5e7eec350715d8a040455	\\xd214bf9a188907ef24f3f51847a3070010000101880c8e0c8e0c010600000100a3070472393330008e0c01ce0d
169466	1117	933	\\x01a2c59155d5e7eec350715d8a040455	\\xc5fe8442188907ef24f3f51847a4070010010101ce0dd10dd10d010300000000a4070472393331008e0c01d10d
169466	1118	934	\\x01a2c59155d5e7eec350715d8a040455	\\x484aea1d188907ef24f3f51847a50700100001018e0c930c930c010500000100a507047239333200930c01d10d
169466	1119	935	\\x01a2c59155d5e7eec350715d8a040455	\\xcfc911f5188907ef24f3f51847a6070010010101d10dd30dd30d010200000000a607047239333300930c01d30d
169466	1120	936	\\x01a2c59155d5e7eec350715d8a040455	\\xb36755f1188907ef24f3f51847a7070010000101930c960c960c010300000100a707047239333400960c01d30d
169466	1121	937	\\x01a2c59155d5e7eec350715d8a040455	\\x7babf537188907ef24f3f51847a8070010010101d30dd70dd70d010400000000a807047239333500960c01d70d
169466	1122	938	\\x01a2c59155d5e7eec350715d8a040455	\\x042fdf5b188907ef24f3f51847a9070010000101960c9c0c9c0c010600000100a9070472393336009c0c01d70d
169466	1123	939	\\x01a2c59155d5e7eec350715d8a040455	\\x0ac9d765188907ef24f3f51847aa070010010101d70dd90dd90d010200000000aa070472393337009c0c01d90d
169466	1124	940	\\x01a2c59155d5e7eec350715d8a040455	\\x0af066e3188907ef24f3f51847ab0700100001019c0ca10ca10c010500000100ab07047239333800a10c01d90d
169466	1125	941	\\x01a2c59155d5e7eec350715d8a040455	\\x65c83c28188907ef24f3f51847ac070010010101d90ddb0ddb0d010200000000ac07047239333900a10c01db0d
169466	1126	942	\\x01a2c59155d5e7eec350715d8a040455	\\x12ecb460188907ef24f3f51847ad070010000101a10ca50ca50c010400000100ad07047239343000a50c01db0d
169466	1127	943	\\x01a2c59155d5e7eec350715d8a040455	\\xa421dbfc188907ef24f3f51847ae070010010101db0ddd0ddd0d010200000000ae07047239343100a50c01dd0d
169466	1128	944	\\x01a2c59155d5e7eec350715d8a040455	\\x09567201188907ef24f3f51847af070010000101a50ca60ca60c010100000100af07047239343200a60c01dd0d
169466	1129	945	\\x01a2c59155d5e7eec350715d8a040455	\\x8d06c87d188907ef24f3f51847b0070010010101dd0dde0dde0d010100000000b007047239343300a60c01de0d
169466	1130	946	\\x01a2c59155d5e7eec350715d8a040455	\\x7a565b74188907ef24f3f51847b1070010000101a60ca80ca80c010200000100b107047239343400a80c01de0d
169466	1131	947	\\x01a2c59155d5e7eec350715d8a040455	\\xf9a44196188907ef24f3f51847b2070010010101de0de40de40d010600000000b207047239343500a80c01e40d
169466	1132	948	\\x01a2c59155d5e7eec350715d8a040455	\\xacc3d2d1188907ef24f3f51847b3070010000101a80ca90ca90c010100000100b307047239343600a90c01e40d
169466	1133	949	\\x01a2c59155d5e7eec350715d8a040455	\\xa26eaa38188907ef24f3f51847b4070010010101e40de90de90d010500000000b407047239343700a90c01e90d
169466	1134	950	\\x01a2c59155d5e7eec350715d8a040455	\\xa32e2b54188907ef24f3f51847b5070010000101a90cab0cab0c010200000100b507047239343800ab0c01e90d
169466	1135	951	\\x01a2c59155d5e7eec350715d8a040455	\\x9f348f06188907ef24f3f51847b6070010010101e90dec0dec0d010300000000b607047239343900ab0c01ec0d
169466	1136	952	\\x01a2c59155d5e7eec350715d8a040455	\\xf3c4529b188907ef24f3f51847b7070010000101ab0cad0cad0c010200000100b707047239353000ad0c01ec0d
169466	1137	953	\\x01a2c59155d5e7eec350715d8a040455	\\x3ba3a6f0188907ef24f3f51847b8070010010101ec0df10df10d010500000000b807047239353100ad0c01f10d
169466	1138	954	\\x01a2c59155d5e7eec350715d8a040455	\\xec5bc5d6188907ef24f3f51847b9070010000101ad0cb00cb00c010300000100b907047239353200b00c01f10d
169466	1139	955	\\x01a2c59155d5e7eec350715d8a040455	\\x16c3704d188907ef24f3f51847ba070010010101f10df70df70d010600000000ba07047239353300b00c01f70d
169466	1140	956	\\x01a2c59155d5e7eec350715d8a040455	\\x73756cfb188907ef24f3f51847bb070010000101b00cb40cb40c010400000100bb07047239353400b40c01f70d
169466	1141	957	\\x01a2c59155d5e7eec350715d8a040455	\\xba5ed691188907ef24f3f51847bc070010010101f70dfd0dfd0d010600000000bc07047239353500b40c01fd0d
169466	1142	958	\\x01a2c59155d5e7eec350715d8a040455	\\xc7367179188907ef24f3f51847bd070010000101b40cb90cb90c010500000100bd07047239353600b90c01fd0d
169466	1143	959	\\x01a2c59155d5e7eec350715d8a040455	\\x09921b26188907ef24f3f51847be070010010101fd0d830e830e010600000000be07047239353700b90c01830e
169466	1144	960	\\x01a2c59155d5e7eec350715d8a040455	\\xe61be629188907ef24f3f51847bf070010000101b90cbb0cbb0c010200000100bf07047239353800bb0c01830e
169466	1145	961	\\x01a2c59155d5e7eec350715d8a040455	\\xd9512503188907ef24f3f51847c0070010010101830e870e870e010400000000c007047239353900bb0c01870e
169466	1146	962	\\x01a2c59155d5e7eec350715d8a040455	\\xd74742bc188907ef24f3f51847c1070010000101bb0cbd0cbd0c010200000100c107047239363000bd0c01870e
169466	1147	963	\\x01a2c59155d5e7eec350715d8a040455	\\x42d06ff7188907ef24f3f51847c2070010010101870e890e890e010200000000c207047239363100bd0c01890e
169466	1148	964	\\x01a2c59155d5e7eec350715d8a040455	\\x37a12b80188907ef24f3f51847c3070010000101bd0cbe0cbe0c010100000100c307047239363200be0c01890e
169466	1149	965	\\x01a2c59155d5e7eec350715d8a040455	\\xe3c6546a188907ef24f3f51847c4070010010101890e8a0e8a0e010100000000c407047239363300be0c018a0e
169466	1150	966	\\x01a2c59155d5e7eec350715d8a040455	\\xa9443448188907ef24f3f51847c5070010000101be0cc20cc20c010400000100c507047239363400c20c018a0e
169466	1151	967	\\x01a2c59155d5e7eec350715d8a040455	\\x33adcb65188907ef24f3f51847c60700100101018a0e8b0e8b0e010100000000c607047239363500c20c018b0e
169466	1152	968	\\x01a2c59155d5e7eec350715d8a040455	\\x00d9b05a188907ef24f3f51847c7070010000101c20cc70cc70c010500000100c707047239363600c70c018b0e
169466	1153	969	\\x01a2c59155d5e7eec350715d8a040455	\\x95e77249188907ef24f3f51847c80700100101018b0e8f0e8f0e010400000000c807047239363700c70c018f0e
169466	1154	970	\\x01a2c59155d5e7eec350715d8a040455	\\xd17fbd2e188907ef24f3f51847c9070010000101c70cc80cc80c010100000100c907047239363800c80c018f0e
169466	1155	971	\\x01a2c59155d5e7eec350715d8a040455	\\x21694f7c188907ef24f3f51847ca0700100101018f0e940e940e010500000000ca07047239363900c80c01940e
169466	1156	972	\\x01a2c59155d5e7eec350715d8a040455	\\x8fcabef1188907ef24f3f51847cb070010000101c80cc90cc90c010100000100cb07047239373000c90c01940e
169466	1157	973	\\x01a2c59155d5e7eec350715d8a040455	\\xc0007833188907ef24f3f51847cc070010010101940e960e960e010200000000cc07047239373100c90c01960e
169466	1158	974	\\x01a2c59155d5e7eec350715d8a040455	\\x2b40a64c188907ef24f3f51847cd070010000101c90ccd0ccd0c010400000100cd07047239373200cd0c01960e
169466	1159	975	\\x01a2c59155d5e7eec350715d8a040455	\\x8a85e6e9188907ef24f3f51847ce070010010101960e970e970e010100000000ce07047239373300cd0c01970e
169466	1160	976	\\x01a2c59155d5e7eec350715d8a040455	\\x201971f9188907ef24f3f51847cf070010000101cd0ccf0ccf0c010200000100cf07047239373400cf0c01970e
169466	1161	977	\\x01a2c59155d5e7eec350715d8a040455	\\x8e2cb80b188907ef24f3f51847d0070010010101970e9c0e9c0e010500000000d007047239373500cf0c019c0e
169466	1162	978	\\x01a2c59155d5e7eec350715d8a040455	\\x7a46e078188907ef24f3f51847d1070010000101cf0cd40cd40c010500000100d107047239373600d40c019c0e
169466	1163	979	\\x01a2c59155d5e7eec350715d8a040455	\\x0d2a224c188907ef24f3f51847d20700100101019c0ea10ea10e010500000000d207047239373700d40c01a10e
169466	1164	980	\\x01a2c59155d5e7eec350715d8a040455	\\x008ebb19188907ef24f3f51847d3070010000101d40cd50cd50c010100000100d307047239373800d50c01a10e
169466	1165	981	\\x01a2c59155d5e7eec350715d8a040455	\\xfc8b321a188907ef24f3f51847d4070010010101a10ea60ea60e010500000000d407047239373900d50c01a60e
169466	1166	982	\\x01a2c59155d5e7eec350715d8a040455	\\xb9e4ccf8188907ef24f3f51847d5070010000101d50cd60cd60c010100000100d507047239383000d60c01a60e
169466	1167	983	\\x01a2c59155d5e7eec350715d8a040455	\\xf4d3cb3e188907ef24f3f51847d6070010010101a60ea70ea70e010100000000d607047239383100d60c01a70e
169466	1168	984	\\x01a2c59155d5e7eec350715d8a040455	\\xbe5dc520188907ef24f3f51847d7070010000101d60cda0cda0c010400000100d707047239383200da0c01a70e
169466	1169	985	\\x01a2c59155d5e7eec350715d8a040455	\\x19b9d92f188907ef24f3f51847d8070010010101a70eac0eac0e010500000000d807047239383300da0c01ac0e
169466	1170	986	\\x01a2c59155d5e7eec350715d8a040455	\\x4ea7d028188907ef24f3f51847d9070010000101da0cdf0cdf0c010500000100d907047239383400df0c01ac0e
169466	1171	987	\\x01a2c59155d5e7eec350715d8a040455	\\x01ecc154188907ef24f3f51847da070010010101ac0eb00eb00e010400000000da07047239383500df0c01b00e
169466	1172	988	\\x01a2c59155d5e7eec350715d8a040455	\\x1c670c57188907ef24f3f51847db070010000101df0ce00ce00c010100000100db07047239383600e00c01b00e
169466	1173	989	\\x01a2c59155d5e7eec350715d8a040455	\\x7f6965eb188907ef24f3f51847dc070010010101b00eb40eb40e010400000000dc07047239383700e00c01b40e
169466	1174	990	\\x01a2c59155d5e7eec350715d8a040455	\\x9b0d7184188907ef24f3f51847dd070010000101e00ce60ce60c010600000100dd07047239383800e60c01b40e
169466	1175	991	\\x01a2c59155d5e7eec350715d8a040455	\\x42588be8188907ef24f3f51847de070010010101b40eb50eb50e010100000000de07047239383900e60c01b50e
169466	1176	992	\\x01a2c59155d5e7eec350715d8a040455	\\x90be7878188907ef24f3f51847df070010000101e60ceb0ceb0c010500000100df07047239393000eb0c01b50e
169466	1177	993	\\x01a2c59155d5e7eec350715d8a040455	\\xdf1de2fb188907ef24f3f51847e0070010010101b50eb60eb60e010100000000e007047239393100eb0c01b60e
169466	1178	994	\\x01a2c59155d5e7eec350715d8a040455	\\xe3756f7d188907ef24f3f51847e1070010000101eb0cf10cf10c010600000100e107047239393200f10c01b60e
169466	1179	995	\\x01a2c59155d5e7eec350715d8a040455	\\xb9dd7fc2188907ef24f3f51847e2070010010101b60ebb0ebb0e010500000000e207047239393300f10c01bb0e
169466	1180	996	\\x01a2c59155d5e7eec350715d8a040455	\\xe22a730d188907ef24f3f51847e3070010000101f10cf30cf30c010200000100e307047239393400f30c01bb0e
169466	1181	997	\\x01a2c59155d5e7eec350715d8a040455	\\x7a29ede6188907ef24f3f51847e4070010010101bb0ec00ec00e010500000000e407047239393500f30c01c00e
169466	1182	998	\\x01a2c59155d5e7eec350715d8a040455	\\x3b3f5a28188907ef24f3f51847e5070010000101f30cf40cf40c010100000100e507047239393600f40c01c00e
169466	1183	999	\\x01a2c59155d5e7eec350715d8a040455	\\x8be4143d188907ef24f3f51847e6070010010101c00ec20ec20e010200000000e607047239393700f40c01c20e
169466	1184	1000	\\x01a2c59155d5e7eec350715d8a040455	\\x49765914188907ef24f3f51847e7070010000101f40cf50cf50c010100000100e707047239393800f50c01c20e
169466	1185	1001	\\x01a2c59155d5e7eec350715d8a040455	\\x3c02e7a5188907ef24f3f51847e8070010010101c20ec40ec40e010200000000e807047239393900f50c01c40e
169466	1186	1002	\\x01a2c59155d5e7eec350715d8a040455	\\xd9d86d09188907ef24f3f51847e9070010000101f50cfb0cfb0c010600000100e90705723130303000fb0c01c40e
169466	1187	1003	\\x01a2c59155d5e7eec350715d8a040455	\\x9f69be95188907ef24f3f51847ea070010010101c40ec70ec70e010300000000ea0705723130303100fb0c01c70e
169466	1188	1004	\\x01a2c59155d5e7eec350715d8a040455	\\xd38a108e188907ef24f3f51847eb070010000101fb0c810d810d010600000100eb0705723130303200810d01c70e
169466	1189	1005	\\x01a2c59155d5e7eec350715d8a040455	\\x5726ea25188907ef24f3f51847ec070010010101c70ecb0ecb0e010400000000ec0705723130303300810d01cb0e
169466	1190	1006	\\x01a2c59155d5e7eec350715d8a040455	\\xe4f1cd2f188907ef24f3f51847ed070010000101810d850d850d010400000100ed0705723130303400850d01cb0e
169466	1191	1007	\\x01a2c59155d5e7eec350715d8a040455	\\xdeddf379188907ef24f3f51847ee070010010101cb0ecd0ecd0e010200000000ee0705723130303500850d01cd0e
169466	1192	1008	\\x01a2c59155d5e7eec350715d8a040455	\\x775c5425188907ef24f3f51847ef070010000101850d860d860d010100000100ef0705723130303600860d01cd0e
169466	1193	1009	\\x01a2c59155d5e7eec350715d8a040455	\\x6f2129a6188907ef24f3f51847f0070010010101cd0ed00ed00e010300000000f00705723130303700860d01d00e
169466	1194	1010	\\x01a2c59155d5e7eec350715d8a040455	\\xae943160188907ef24f3f51847f1070010000101860d8c0d8c0d010600000100f107057231303038008c0d01d00e
169466	1195	1011	\\x01a2c59155d5e7eec350715d8a040455	\\x7d8283c1188907ef24f3f51847f2070010010101d00ed30ed30e010300000000f207057231303039008c0d01d30e
169466	1196	1012	\\x01a2c59155d5e7eec350715d8a040455	\\x4a3a76f5188907ef24f3f51847f30700100001018c0d8f0d8f0d010300000100f307057231303130008f0d01d30e
169466	1197	1013	\\x01a2c59155d5e7eec350715d8a040455	\\xf7378914188907ef24f3f51847f4070010010101d30ed70ed70e010400000000f407057231303131008f0d01d70e
169466	1198	1014	\\x01a2c59155d5e7eec350715d8a040455	\\x4a24e0b6188907ef24f3f51847f50700100001018f0d930d930d010400000100f50705723130313200930d01d70e
169466	1199	1015	\\x01a2c59155d5e7eec350715d8a040455	\\x5ea8321d188907ef24f3f51847f6070010010101d70ed90ed90e010200000000f60705723130313300930d01d90e
169466	1200	1016	\\x01a2c59155d5e7eec350715d8a040455	\\x28ce87d4188907ef24f3f51847f7070010000101930d970d970d010400000100f70705723130313400970d01d90e
169466	1201	1017	\\x01a2c59155d5e7eec350715d8a040455	\\x727b45e9188907ef24f3f51847f8070010010101d90edf0edf0e010600000000f80705723130313500970d01df0e
169466	1202	1018	\\x01a2c59155d5e7eec350715d8a040455	\\xeaef1f5a188907ef24f3f51847f9070010000101970d9d0d9d0d010600000100f907057231303136009d0d01df0e
169466	1203	1019	\\x01a2c59155d5e7eec350715d8a040455	\\xb502f425188907ef24f3f51847fa070010010101df0ee40ee40e010500000000fa07057231303137009d0d01e40e
169466	1204	1020	\\x01a2c59155d5e7eec350715d8a040455	\\x7f9042cd188907ef24f3f51847fb0700100001019d0da10da10d010400000100fb0705723130313800a10d01e40e
169466	1205	1021	\\x01a2c59155d5e7eec350715d8a040455	\\x5f8c4a96188907ef24f3f51847fc070010010101e40ee70ee70e010300000000fc0705723130313900a10d01e70e
169466	1206	1022	\\x01a2c59155d5e7eec350715d8a040455	\\xaca67aae188907ef24f3f51847fd070010000101a10da20da20d010100000100fd0705723130323000a20d01e70e
169466	1207	1023	\\x01a2c59155d5e7eec350715d8a040455	\\x44a4494e188907ef24f3f51847fe070010010101e70ee90ee90e010200000000fe0705723130323100a20d01e90e
169466	1208	1024	\\x01a2c59155d5e7eec350715d8a040455	\\x1f9364f6188907ef24f3f51847ff070010000101a20da80da80d010600000100ff0705723130323200a80d01e90e
169466	1209	1025	\\x01a2c59155d5e7eec350715d8a040455	\\xadfc2792188907ef24f3f5184780080010010101e90eec0eec0e010300000000800805723130323300a80d01ec0e
169466	1210	1026	\\x01a2c59155d5e7eec350715d8a040455	\\x74b1d866188907ef24f3f5184781080010000101a80dae0dae0d010600000100810805723130323400ae0d01ec0e
169466	1211	1027	\\x01a2c59155d5e7eec350715d8a040455	\\xf52b61ad188907ef24f3f5184782080010010101ec0ef10ef10e010500000000820805723130323500ae0d01f10e
169471	1	0	\\x01a2c5917b29ea46ffe5e3ce27a4963f	\\x9e798d0700000000000000000af5010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c742a403564333239323664326338363332363234353736303333666561306133316338636432393235376138643465633234333037666164626263343636663539313538a08d06
169471	2	1	\\x01a2c5917b29ea46ffe5e3ce27a4963f	\\x28e2810a3908206c15c2a3e610011a0c089fc0d2d90610efbeabfc0128023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031a201b6010ab3010aa3011276080a100a1a04081010061a04082f101a1a040831100b1a04083810351a04083e10131a040840103c1a04085710181a04085d10491a04085f104b1a040862104e22040801102622040804100e22040809101f22040815102a2204081c105422040824102c22040833104322040847105b2204085010641a080a027031120270311a080a027032120270322204080610012a0f0801480170018201061080cab5ee011a0764656661756c7438a08d06
169472	1	2	\\x01a2c5917b29ea46ffe5e3ce27a4963f	\\xc4f7a857000000000000000010021a0c089fc0d2d906109c9e839d0228023a1c0a0a0a0270311202703120010a0a0a02703212027032200212027031f20100
\.


--
-- Data for Name: meta; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.meta (schema_version, salt, instance, xid_offset, dropped_xid, dropped_nth, probes, clock, copying, swept_xid) FROM stdin;
3	\\x0ef0983407657e39a835dd3da0d7d2085ad1a6b1e0669276283758daea9d9556	-2819377524663345960	-5	0	0	1	1798610975356024817	f	0
\.


--
-- Data for Name: metadata; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.metadata (uid, entries) FROM stdin;
\\x01a2c5913b00df057a24f5f8bb5951b4	\\x6a0a0a057374616b651201356a040a02c3bc
\\x01a2c5913bc5de69ef800b555b102bf5	\\x6a0a0a057374616b651201356a040a02c3bc
\\x01a2c5914f8347e4d3f1d480f482d1de	\\x6a0a0a057374616b651201356a040a02c3bc
\\x01a2c59152633d795483207c9038ea3c	\\x6a0a0a057374616b651201356a040a02c3bc
\\x01a2c591554895a4ecb94276593d1102	\\x6a0a0a057374616b651201356a040a02c3bc
\.


--
-- Data for Name: queues; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.queues (queue, uid, token) FROM stdin;
\\x5f8f19a286e55afc2098218b15bd3de72abcdbff15d3e93e0362bfaca9717337	\\x01a2c591554895a4ecb94276593d1102	0
\.


--
-- Data for Name: results; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.results (uid, player, game_group, kind, won, score, finished, name, contested) FROM stdin;
\\x01a2c5913224cd34d331984e72fa24ef	a	cup	1	f	0	1798610956898236976	\N	t
\\x01a2c5913224cd34d331984e72fa24ef	b	cup	1	f	0	1798610956898236976	\N	t
\\x01a2c591329a0fdf37017024aea2b71c	a	cup	1	f	0	1798610957016526675	\N	t
\\x01a2c591329a0fdf37017024aea2b71c	b	cup	1	f	0	1798610957016526675	\N	t
\\x01a2c59133110ad70da4fbbf5d1d0b2f	a	cup	1	f	0	1798610957469529963	\N	t
\\x01a2c59133110ad70da4fbbf5d1d0b2f	b	cup	1	t	0	1798610957469529963	\N	t
\\x01a2c591379f02b0fabc3e9b4032445b	s	cup	2	f	1	1798610958284370879	\N	f
\\x01a2c5913a306622e3c7597b808b7a4b	b	cup	1	f	0	1798610959050915471	\N	t
\\x01a2c59152633d795483207c9038ea3c	a	default	1	t	0	1798610965380932538	a ♟	t
\\x01a2c59152633d795483207c9038ea3c	b	default	1	f	0	1798610965380932538	b ♟	t
\\x01a2c59153b52ae0d021176b28267de4	s	default	2	f	0	1798610965485924222	\N	f
\\x01a2c59157c1eeff22ae61b42bbd2ba9	a	cup	1	f	0	1798610966515432928	\N	t
\\x01a2c59157c1eeff22ae61b42bbd2ba9	c	cup	1	t	0	1798610966515432928	\N	t
\.


--
-- Data for Name: score_counts; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.score_counts (game_group, kind, days, first_day, negated_score, shard, players) FROM stdin;
cup	1	100000	0	0	0	1
cup	1	100000	0	-1	0	2
cup	2	100000	0	-1	0	1
default	1	100000	0	-1	0	1
default	1	100000	0	0	0	1
default	2	100000	0	0	0	1
cup	1	31	20788	0	0	1
cup	1	31	20788	-1	0	2
cup	2	31	20788	-1	0	1
default	1	31	20788	-1	0	1
default	1	31	20788	0	0	1
default	2	31	20788	0	0	1
cup	1	7	20815	0	0	1
cup	1	7	20815	-1	0	2
cup	2	7	20815	-1	0	1
default	1	7	20815	-1	0	1
default	1	7	20815	0	0	1
default	2	7	20815	0	0	1
cup	1	1	20817	0	0	1
cup	1	1	20817	-1	0	2
cup	2	1	20817	-1	0	1
default	1	1	20817	-1	0	1
default	1	1	20817	0	0	1
default	2	1	20817	0	0	1
\.


--
-- Data for Name: searches; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.searches (key, uid, player) FROM stdin;
\\x139c529caeaaa0ce3e4b8fd577b9fae511bbde7c8977629cbe01b9d745a9af54	\\x01a2c591554895a4ecb94276593d1102	first
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.seats (uid, player, queue) FROM stdin;
\\x01a2c591554895a4ecb94276593d1102	first	\\x5f8f19a286e55afc2098218b15bd3de72abcdbff15d3e93e0362bfaca9717337
\.


--
-- Data for Name: standings; Type: TABLE DATA; Schema: snakepit; Owner: -
--

COPY snakepit.standings (game_group, kind, days, first_day, player, games, contested, wins, best_score) FROM stdin;
cup	1	100000	0	a	4	4	0	0
cup	1	100000	0	b	4	4	1	0
cup	1	100000	0	c	1	1	1	0
cup	2	100000	0	s	1	0	0	1
default	1	100000	0	a	1	1	1	0
default	1	100000	0	b	1	1	0	0
default	2	100000	0	s	1	0	0	0
cup	1	31	20788	a	4	4	0	0
cup	1	31	20788	b	4	4	1	0
cup	1	31	20788	c	1	1	1	0
cup	2	31	20788	s	1	0	0	1
default	1	31	20788	a	1	1	1	0
default	1	31	20788	b	1	1	0	0
default	2	31	20788	s	1	0	0	0
cup	1	7	20815	a	4	4	0	0
cup	1	7	20815	b	4	4	1	0
cup	1	7	20815	c	1	1	1	0
cup	2	7	20815	s	1	0	0	1
default	1	7	20815	a	1	1	1	0
default	1	7	20815	b	1	1	0	0
default	2	7	20815	s	1	0	0	0
cup	1	1	20817	a	4	4	0	0
cup	1	1	20817	b	4	4	1	0
cup	1	1	20817	c	1	1	1	0
cup	2	1	20817	s	1	0	0	1
default	1	1	20817	a	1	1	1	0
default	1	1	20817	b	1	1	0	0
default	2	1	20817	s	1	0	0	0
\.


--
-- Name: arrivals; Type: SEQUENCE SET; Schema: snakepit; Owner: -
--

SELECT pg_catalog.setval('snakepit.arrivals', 30, true);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (uid, version);


--
-- Name: eras eras_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.eras
    ADD CONSTRAINT eras_pkey PRIMARY KEY (era);


--
-- Name: erasures erasures_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.erasures
    ADD CONSTRAINT erasures_pkey PRIMARY KEY (player);


--
-- Name: finish_listing finish_listing_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.finish_listing
    ADD CONSTRAINT finish_listing_pkey PRIMARY KEY (scope, kind_and_phase, finished, arrival);


--
-- Name: finishes finishes_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.finishes
    ADD CONSTRAINT finishes_pkey PRIMARY KEY (xid, nth);


--
-- Name: former_players former_players_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.former_players
    ADD CONSTRAINT former_players_pkey PRIMARY KEY (uid, player);


--
-- Name: games games_arrival_key; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.games
    ADD CONSTRAINT games_arrival_key UNIQUE (arrival);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (uid);


--
-- Name: group_commits group_commits_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.group_commits
    ADD CONSTRAINT group_commits_pkey PRIMARY KEY (game_group, xid);


--
-- Name: listing listing_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.listing
    ADD CONSTRAINT listing_pkey PRIMARY KEY (scope, kind_and_phase, arrival);


--
-- Name: log log_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (uid, version);


--
-- Name: metadata metadata_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.metadata
    ADD CONSTRAINT metadata_pkey PRIMARY KEY (uid);


--
-- Name: queues queues_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.queues
    ADD CONSTRAINT queues_pkey PRIMARY KEY (queue);


--
-- Name: results results_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (uid, player);


--
-- Name: score_counts score_counts_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.score_counts
    ADD CONSTRAINT score_counts_pkey PRIMARY KEY (game_group, kind, days, first_day, negated_score, shard);


--
-- Name: searches searches_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.searches
    ADD CONSTRAINT searches_pkey PRIMARY KEY (key);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (uid, player);


--
-- Name: standings standings_pkey; Type: CONSTRAINT; Schema: snakepit; Owner: -
--

ALTER TABLE ONLY snakepit.standings
    ADD CONSTRAINT standings_pkey PRIMARY KEY (game_group, kind, days, first_day, player);


--
-- Name: erasures_by_time; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX erasures_by_time ON snakepit.erasures USING btree ("time");


--
-- Name: former_players_by_player; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX former_players_by_player ON snakepit.former_players USING btree (player);


--
-- Name: games_by_erasing; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX games_by_erasing ON snakepit.games USING btree (erasing) WHERE (erasing IS NOT NULL);


--
-- Name: games_by_finish; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX games_by_finish ON snakepit.games USING btree (finished) WHERE (finished IS NOT NULL);


--
-- Name: games_by_id; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE UNIQUE INDEX games_by_id ON snakepit.games USING btree (id) WHERE (state = 'live'::text);


--
-- Name: games_to_claim; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX games_to_claim ON snakepit.games USING btree (claim_at) WHERE (claim_at IS NOT NULL);


--
-- Name: games_to_tidy; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX games_to_tidy ON snakepit.games USING btree (state, state_since) WHERE (state <> 'live'::text);


--
-- Name: log_in_feed_order; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX log_in_feed_order ON snakepit.log USING btree (xid, nth);


--
-- Name: results_by_player; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX results_by_player ON snakepit.results USING btree (player, game_group COLLATE "C", kind, finished);


--
-- Name: searches_by_game; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX searches_by_game ON snakepit.searches USING btree (uid);


--
-- Name: searches_by_player; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX searches_by_player ON snakepit.searches USING btree (player);


--
-- Name: seats_by_player; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX seats_by_player ON snakepit.seats USING btree (queue, player);


--
-- Name: standings_by_score; Type: INDEX; Schema: snakepit; Owner: -
--

CREATE INDEX standings_by_score ON snakepit.standings USING btree (game_group, kind, days, first_day, negated_score, player) WHERE (negated_score <= 0);


--
-- Name: standings count; Type: TRIGGER; Schema: snakepit; Owner: -
--

CREATE TRIGGER count AFTER INSERT OR DELETE ON snakepit.standings FOR EACH ROW EXECUTE FUNCTION snakepit.recount();


--
-- Name: games list; Type: TRIGGER; Schema: snakepit; Owner: -
--

CREATE TRIGGER list AFTER INSERT ON snakepit.games FOR EACH ROW EXECUTE FUNCTION snakepit.relist();


--
-- Name: standings recount; Type: TRIGGER; Schema: snakepit; Owner: -
--

CREATE TRIGGER recount AFTER UPDATE ON snakepit.standings FOR EACH ROW WHEN ((old.negated_score <> new.negated_score)) EXECUTE FUNCTION snakepit.recount();


--
-- Name: games relist; Type: TRIGGER; Schema: snakepit; Owner: -
--

CREATE TRIGGER relist AFTER UPDATE ON snakepit.games FOR EACH ROW WHEN (((((old.kind_and_phase IS DISTINCT FROM new.kind_and_phase) OR (old.players IS DISTINCT FROM new.players)) OR (old.finished IS DISTINCT FROM new.finished)) OR (old.erased IS DISTINCT FROM new.erased))) EXECUTE FUNCTION snakepit.relist();


--
-- Name: results void; Type: TRIGGER; Schema: snakepit; Owner: -
--

CREATE TRIGGER void AFTER DELETE ON snakepit.results FOR EACH ROW EXECUTE FUNCTION snakepit.void();


--
-- PostgreSQL database dump complete
--


