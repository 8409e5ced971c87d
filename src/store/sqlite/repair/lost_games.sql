-- Gives a row to each game in the table `lost`, and drops what other tables hold of games that had none.

CREATE TEMP TABLE lost_listing AS SELECT * FROM listing WHERE game IN (SELECT game FROM lost);
-- It is one version ahead of its records, so that a copy of it in memory cannot play on.
CREATE TEMP TABLE lost_versions AS
SELECT game, max(version) + 1 AS version FROM log WHERE game IN (SELECT game FROM lost) GROUP BY game;

DELETE FROM finishes WHERE position IN (SELECT position FROM log WHERE game NOT IN (SELECT game FROM games));
DELETE FROM log WHERE game NOT IN (SELECT game FROM games);
DELETE FROM spans WHERE game NOT IN (SELECT game FROM games);
DELETE FROM checkpoints WHERE game NOT IN (SELECT game FROM games);
DELETE FROM seats WHERE game NOT IN (SELECT game FROM games);
DELETE FROM listing WHERE game NOT IN (SELECT game FROM games);
DELETE FROM finish_listing WHERE game NOT IN (SELECT game FROM games);
DELETE FROM former_players WHERE game NOT IN (SELECT game FROM games);

-- A scope is a group, a line break and a player. Either may be empty.
INSERT OR IGNORE INTO games (game, id, uid, game_group, players, snake_player, version,
                             ranked, created, state, state_since, feed_from)
SELECT game, id, uid, coalesce(game_group, 'default'), coalesce(players, ''), iif(is_snake, players, NULL),
       coalesce(version, 1), 0, 0, 'live', 0, 1
FROM lost LEFT JOIN lost_versions USING (game) LEFT JOIN (
    SELECT game, max(shelf / 10 = $SNAKE) AS is_snake,
           max(rtrim(scope, char(10))) FILTER (WHERE scope GLOB '?*' || char(10)) AS game_group,
           group_concat(substr(scope, 2), char(10)) FILTER (WHERE scope GLOB char(10) || '?*') AS players
    FROM lost_listing GROUP BY game
) USING (game);

DROP TABLE lost;
DROP TABLE lost_listing;
DROP TABLE lost_versions;
