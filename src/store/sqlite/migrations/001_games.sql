-- Times are nanoseconds since 1970.

CREATE TABLE meta (
    salt     BLOB NOT NULL,
    instance INTEGER NOT NULL,
    -- Every row of the log up to this position is in `spans` and `games`.
    indexed  INTEGER NOT NULL DEFAULT 0,
    -- The position of the latest `deleted` event that was dropped for its age.
    dropped  INTEGER NOT NULL DEFAULT 0,
    probes   INTEGER NOT NULL DEFAULT 0
) STRICT;

-- Every record, in the order of its commit. A move writes one row here, and nothing else.
CREATE TABLE log (
    position INTEGER PRIMARY KEY,
    game     INTEGER NOT NULL,
    version  INTEGER NOT NULL,
    data     BLOB NOT NULL
) STRICT;

-- Where a game's records are: 64 versions a row, 8 little-endian bytes a position.
CREATE TABLE spans (
    game      INTEGER NOT NULL,
    span      INTEGER NOT NULL,
    positions BLOB NOT NULL,
    PRIMARY KEY (game, span)
) STRICT, WITHOUT ROWID;

CREATE TABLE games (
    -- The position of its first record.
    game         INTEGER PRIMARY KEY,
    id           TEXT NOT NULL,
    uid          BLOB NOT NULL UNIQUE,
    game_group   TEXT NOT NULL,
    ranked       INTEGER NOT NULL,
    snake_player TEXT,
    created      INTEGER NOT NULL,
    -- 'deleted' becomes 'swept' once its records are gone.
    state        TEXT NOT NULL CHECK (state IN ('staged', 'live', 'deleted', 'swept')),
    state_since  INTEGER NOT NULL,
    -- The first version that the feed shows.
    feed_from    INTEGER,
    -- The rest follows the log at a distance.
    version      INTEGER NOT NULL DEFAULT -1,
    head         INTEGER,
    shelf        INTEGER,
    players      TEXT NOT NULL DEFAULT '',
    deadline     INTEGER,
    finished     INTEGER
) STRICT;
CREATE UNIQUE INDEX games_by_id ON games (id) WHERE state = 'live';
CREATE INDEX games_to_tidy ON games (state, state_since) WHERE state <> 'live';
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_finish ON games (finished) WHERE finished IS NOT NULL;

CREATE TABLE listing (
    scope TEXT NOT NULL,
    shelf INTEGER NOT NULL,
    game  INTEGER NOT NULL,
    PRIMARY KEY (scope, shelf, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    uid        BLOB NOT NULL,
    player     TEXT NOT NULL,
    game_group TEXT NOT NULL,
    kind       INTEGER NOT NULL,
    won        INTEGER NOT NULL,
    score      INTEGER NOT NULL,
    finished   INTEGER NOT NULL,
    PRIMARY KEY (uid, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE standings (
    game_group TEXT NOT NULL,
    kind       INTEGER NOT NULL,
    player     TEXT NOT NULL,
    games      INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    -- Negated, so that the best come first. Each kind of game leaves one of the two at 0.
    demerit    INTEGER NOT NULL AS (-wins - best_score) STORED,
    PRIMARY KEY (game_group, kind, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_merit ON standings (game_group, kind, demerit, player);
