-- Format 3. No record is rewritten. `migrate.rs` then indexes what format 1 did not, by `backfill`.

-- A game has a `kind`, and a snake's player is in `players` like any other.
INSERT OR IGNORE INTO former_players
SELECT game, snake_player FROM games WHERE state <> 'live' AND snake_player NOT NULL AND game <= (SELECT old_games FROM meta);
CREATE TABLE new_games (
    -- The position of its first record.
    game           INTEGER PRIMARY KEY,
    id             TEXT NOT NULL,
    uid            BLOB NOT NULL UNIQUE,
    game_group     TEXT NOT NULL,
    ranked         INTEGER NOT NULL,
    -- A `GameKind`.
    kind           INTEGER NOT NULL,
    created        INTEGER NOT NULL,
    -- The hash of the spec for which FindGame opened it.
    queue          BLOB,
    -- 'deleted' becomes 'swept' once its records are gone.
    state          TEXT NOT NULL CHECK (state IN ('staged', 'live', 'deleted', 'swept')),
    state_since    INTEGER NOT NULL,
    -- The first version that the feed shows.
    feed_from      INTEGER,
    -- The version of its latest `erased` event. Until the records before that are rewritten: the player and the alias.
    erased         INTEGER,
    erasing        TEXT,
    alias          TEXT,
    -- These six follow the log at a distance.
    version        INTEGER NOT NULL DEFAULT -1,
    head           INTEGER,
    kind_and_phase INTEGER,
    deadline       INTEGER,
    finished       INTEGER,
    players        TEXT NOT NULL DEFAULT '',
    -- An encoded `Event` that has only this field.
    metadata       BLOB
) STRICT;
INSERT INTO new_games
SELECT game, id, uid, game_group, ranked, coalesce(kind, iif(snake_player ISNULL, 1, 2)), created, queue, state, state_since,
       feed_from, erased, erasing, alias, version, head, shelf, deadline, finished,
       iif(state = 'live', coalesce(snake_player, players), players), metadata
FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
CREATE UNIQUE INDEX games_by_id ON games (id) WHERE state = 'live';
CREATE INDEX games_to_tidy ON games (state, state_since) WHERE state <> 'live';
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_finish ON games (finished) WHERE finished IS NOT NULL;
CREATE INDEX games_by_erasing ON games (erasing) WHERE erasing IS NOT NULL;

-- The log up to `last` lacks finishes, and may lack former players and the names in results.
CREATE TEMP TABLE backfill AS
SELECT iif(old_games > 0, 0x7fffffffffffffff, finishes_from) AS last, old_games > 0 AS lacks_players FROM meta;
ALTER TABLE meta DROP COLUMN finishes_from;
ALTER TABLE meta DROP COLUMN old_games;

ALTER TABLE listing RENAME shelf TO kind_and_phase;
ALTER TABLE finish_listing RENAME shelf TO kind_and_phase;
ALTER TABLE standings RENAME demerit TO negated_score;
ALTER TABLE merits RENAME demerit TO negated_score;
ALTER TABLE merits RENAME TO score_counts;

-- Each run of a server on this file. The next may be on a copy, which lacks the last writes.
CREATE TABLE eras (
    number INTEGER PRIMARY KEY,
    era    INTEGER NOT NULL,
    -- Where the log ended when the next one began.
    last   INTEGER,
    -- It may have lost writes.
    broke  INTEGER NOT NULL DEFAULT false
) STRICT;
-- The first is 0, which is also what a cursor from an earlier release holds.
INSERT INTO eras (era) VALUES (0);

-- Their layout has changed. A long game makes them again when it is next loaded.
DELETE FROM checkpoints;

-- The game that FindGame gave to each call with a request id, by the hash of its queue, its player and that id.
CREATE TABLE searches (
    key    BLOB PRIMARY KEY,
    game   INTEGER NOT NULL,
    player TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX searches_by_game ON searches (game);
CREATE INDEX searches_by_player ON searches (player);

-- How many indexed records each group has in each block of 256 positions.
CREATE TABLE group_blocks (
    game_group TEXT,
    block      INTEGER,
    records    INTEGER NOT NULL,
    PRIMARY KEY (game_group, block)
) STRICT, WITHOUT ROWID;
INSERT INTO group_blocks
SELECT game_group, position / 256, count(*) FROM log CROSS JOIN games USING (game)
WHERE log.version <= games.version OR state IN ('deleted', 'swept') GROUP BY 1, 2;

-- Each player's latest erasure, by a keyed hash of their id, until every token from before it has expired.
CREATE TABLE erasures (
    player BLOB PRIMARY KEY,
    stamp  INTEGER NOT NULL,
    time   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX erasures_by_time ON erasures (time);
