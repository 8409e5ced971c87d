-- Times in bigint are nanoseconds since 1970.

CREATE TABLE snakepit.meta (
    schema_version integer NOT NULL,
    salt           bytea NOT NULL,
    instance       bigint NOT NULL,
    -- These two notice a dump that has been restored, and keep the feed in order after it.
    log_oid        bigint NOT NULL DEFAULT 0,
    xid_offset     bigint NOT NULL DEFAULT 0,
    -- The position of the latest `deleted` event that was dropped for its age.
    dropped_xid    bigint NOT NULL DEFAULT 0,
    dropped_nth    bigint NOT NULL DEFAULT 0,
    probes         bigint NOT NULL DEFAULT 0
);

CREATE SEQUENCE snakepit.arrivals;

CREATE TABLE snakepit.games (
    uid          bytea PRIMARY KEY,
    arrival      bigint NOT NULL UNIQUE,
    id           text COLLATE "C" NOT NULL,
    game_group   text NOT NULL,
    ranked       boolean NOT NULL,
    snake_player text,
    created      bigint NOT NULL,
    -- 'deleted' becomes 'swept' once its records are gone.
    state        text NOT NULL CHECK (state IN ('staged', 'live', 'deleted', 'swept')),
    state_since  timestamptz NOT NULL DEFAULT now(),
    -- The first version that the feed shows.
    feed_from    integer,
    -- A write names the version that it follows, and only one can: that decides every race.
    version      integer NOT NULL,
    shelf        integer,
    players      text,
    deadline     bigint,
    -- When some node should take up the deadline, should the one that set it have died or forgotten.
    claim_at     bigint,
    finished     bigint
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX games_by_id ON snakepit.games (id) WHERE state = 'live';
CREATE INDEX games_to_tidy ON snakepit.games (state, state_since) WHERE state <> 'live';
CREATE INDEX games_to_claim ON snakepit.games (claim_at) WHERE claim_at IS NOT NULL;
CREATE INDEX games_by_finish ON snakepit.games (finished) WHERE finished IS NOT NULL;

CREATE TABLE snakepit.log (
    -- Its place in the feed: the transaction, and its place in that.
    xid     bigint NOT NULL,
    nth     integer NOT NULL,
    version integer NOT NULL,
    uid     bytea NOT NULL,
    data    bytea NOT NULL,
    PRIMARY KEY (uid, version)
);
CREATE INDEX log_in_feed_order ON snakepit.log (xid, nth);

CREATE TABLE snakepit.listing (
    scope   text COLLATE "C",
    shelf   integer,
    arrival bigint,
    PRIMARY KEY (scope, shelf, arrival)
);

-- A scope is a group or nothing, a line break, and a player or nothing.
CREATE FUNCTION snakepit.scopes(game_group text, players text) RETURNS text[] LANGUAGE sql IMMUTABLE AS $$
    SELECT array_agg(g || E'\n' || p)
    FROM unnest(ARRAY['', game_group]) g, unnest(string_to_array(players, E'\n') || ARRAY['']) p
$$;

CREATE FUNCTION snakepit.relist() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.shelf IS NOT NULL THEN
        DELETE FROM snakepit.listing
        WHERE scope = ANY (snakepit.scopes(OLD.game_group, OLD.players)) AND shelf = OLD.shelf AND arrival = OLD.arrival;
    END IF;
    IF NEW.shelf IS NOT NULL THEN
        INSERT INTO snakepit.listing SELECT unnest(snakepit.scopes(NEW.game_group, NEW.players)), NEW.shelf, NEW.arrival;
    END IF;
    RETURN NULL;
END
$$;
CREATE TRIGGER list AFTER INSERT ON snakepit.games FOR EACH ROW EXECUTE FUNCTION snakepit.relist();
CREATE TRIGGER relist AFTER UPDATE ON snakepit.games FOR EACH ROW
    WHEN (OLD.shelf IS DISTINCT FROM NEW.shelf OR OLD.players IS DISTINCT FROM NEW.players)
    EXECUTE FUNCTION snakepit.relist();

CREATE TABLE snakepit.results (
    uid        bytea,
    player     text COLLATE "C",
    game_group text NOT NULL,
    kind       integer NOT NULL,
    won        boolean NOT NULL,
    score      integer NOT NULL,
    finished   bigint NOT NULL,
    PRIMARY KEY (uid, player)
);

CREATE TABLE snakepit.standings (
    game_group text COLLATE "C",
    kind       integer,
    player     text COLLATE "C",
    games      integer NOT NULL,
    wins       integer NOT NULL,
    best_score integer NOT NULL,
    -- Negated, so that the best come first. Each kind of game leaves one of the two at 0.
    demerit    integer GENERATED ALWAYS AS (-wins - best_score) STORED,
    PRIMARY KEY (game_group, kind, player)
);
CREATE INDEX standings_by_merit ON snakepit.standings (game_group, kind, demerit, player);
