-- Format 2. No record is rewritten: the older ones stay whole, and the log may now hold compact ones too.

-- A `GameKind`. It is null for a game from format 1, whose `snake_player` tells.
ALTER TABLE games ADD COLUMN kind INTEGER;

-- A cache that shortens the loading of long games. Any of its rows may be deleted.
CREATE TABLE checkpoints (
    game    INTEGER NOT NULL,
    version INTEGER NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (game, version)
) STRICT;

-- An encoded `Event` that has only this field.
ALTER TABLE games ADD COLUMN metadata BLOB;

-- The rows of the log whose phase is FINISHED, after the position `finishes_from`.
CREATE TABLE finishes (position INTEGER PRIMARY KEY) STRICT;
ALTER TABLE meta ADD COLUMN finishes_from INTEGER NOT NULL DEFAULT 0;
UPDATE meta SET finishes_from = (SELECT coalesce(max(position), 0) FROM log);

-- About the latest time that the server's clock has shown.
ALTER TABLE meta ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;

-- The hash of the spec for which FindGame opened the game.
ALTER TABLE games ADD COLUMN queue BLOB;

-- The latest game of each such spec, and the token of those that were opened with it.
CREATE TABLE queues (
    queue BLOB PRIMARY KEY,
    uid   BLOB NOT NULL,
    token INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Who is still in each such game.
CREATE TABLE seats (
    game   INTEGER NOT NULL,
    player TEXT NOT NULL,
    queue  BLOB NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (queue, player);

-- The finished games of `listing` again, by when they finished.
CREATE TABLE finish_listing (
    scope    TEXT NOT NULL,
    shelf    INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    game     INTEGER NOT NULL,
    PRIMARY KEY (scope, shelf, finished, game)
) STRICT, WITHOUT ROWID;
-- A small copy of the column is much quicker to look up than the games' rows.
CREATE TEMP TABLE finish_times (game INTEGER PRIMARY KEY, finished INTEGER);
INSERT INTO finish_times SELECT game, finished FROM games WHERE finished NOT NULL ORDER BY game;
INSERT INTO finish_listing
SELECT scope, shelf, finished, game FROM listing CROSS JOIN finish_times USING (game) ORDER BY 1, 2, 3, 4;
DROP TABLE finish_times;

-- Null if it is the player's id, or is not known.
ALTER TABLE results ADD COLUMN name TEXT;
-- The game could be won: it was one of Snakes & Ladders, between two people or more.
ALTER TABLE results ADD COLUMN contested INTEGER NOT NULL DEFAULT 1;
UPDATE results SET contested = 0 WHERE uid IN (SELECT uid FROM results GROUP BY uid HAVING count(*) = 1);
CREATE INDEX results_by_player ON results (player, game_group, kind, finished);

-- A period is a run of days, counted from 1970. All time is the first 100,000.
DROP TABLE standings;
CREATE TABLE standings (
    game_group TEXT NOT NULL,
    kind       INTEGER NOT NULL,
    days       INTEGER NOT NULL,
    first_day  INTEGER NOT NULL,
    player     TEXT NOT NULL,
    games      INTEGER NOT NULL,
    contested  INTEGER NOT NULL,
    wins       INTEGER NOT NULL,
    best_score INTEGER NOT NULL,
    -- Negated, so that the best come first. Each kind of game leaves one of the two at 0.
    demerit    INTEGER NOT NULL AS (-wins - best_score) STORED,
    PRIMARY KEY (game_group, kind, days, first_day, player)
) STRICT, WITHOUT ROWID;
INSERT INTO standings
SELECT game_group, kind, 1, finished / 86400000000000, player, count(*), sum(contested), sum(won), max(score)
FROM results NOT INDEXED GROUP BY 1, 2, 4, 5;
INSERT INTO standings
WITH dates AS MATERIALIZED (
    SELECT day, unixepoch(day * 86400, 'unixepoch', 'start of month') / 86400 AS month,
           unixepoch(day * 86400, 'unixepoch', 'start of month', '+1 month') / 86400 AS next_month
    FROM (SELECT DISTINCT first_day AS day FROM standings)
), periods (day, days, first_day) AS MATERIALIZED (
    SELECT day, 7, day - (day + 3) % 7 FROM dates
    UNION ALL SELECT day, next_month - month, month FROM dates
    UNION ALL SELECT day, 100000, 0 FROM dates
)
SELECT game_group, kind, p.days, p.first_day, player, sum(games), sum(contested), sum(wins), max(best_score)
FROM standings s JOIN periods p ON p.day = s.first_day GROUP BY 1, 2, 3, 4, 5;
CREATE INDEX standings_by_merit ON standings (game_group, kind, days, first_day, demerit, player);

-- How many standings have each merit.
CREATE TABLE merits (
    game_group TEXT NOT NULL,
    kind       INTEGER NOT NULL,
    days       INTEGER NOT NULL,
    first_day  INTEGER NOT NULL,
    demerit    INTEGER NOT NULL,
    players    INTEGER NOT NULL,
    PRIMARY KEY (game_group, kind, days, first_day, demerit)
) STRICT, WITHOUT ROWID;
INSERT INTO merits SELECT game_group, kind, days, first_day, demerit, count(*) FROM standings GROUP BY 1, 2, 3, 4, 5;

-- The players whom a game's records name, and by whom `listing` does not list it.
CREATE TABLE former_players (
    game   INTEGER NOT NULL,
    player TEXT NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX former_players_by_player ON former_players (player);
-- The games up to this one are from release 1. A server adds their former players, and their results' names.
ALTER TABLE meta ADD COLUMN old_games INTEGER NOT NULL DEFAULT 0;
UPDATE meta SET old_games = (SELECT coalesce(max(game), 0) FROM games);
-- An import that was under way cannot go on.
UPDATE games SET state_since = 0 WHERE state <> 'live' AND state = 'staged';

-- The version of the game's latest `erased` event. Until the records before it are rewritten: the player and the alias.
ALTER TABLE games ADD COLUMN erased INTEGER;
ALTER TABLE games ADD COLUMN erasing TEXT;
ALTER TABLE games ADD COLUMN alias TEXT;
CREATE INDEX games_by_erasing ON games (erasing) WHERE erasing IS NOT NULL;

-- A copy into this store has begun, and has not been checked yet.
ALTER TABLE meta ADD COLUMN copying INTEGER NOT NULL DEFAULT 0;
