-- Returns a row if the player is gone from the game. A staged import is left for `tidy.sql` to give up.
WITH locked AS MATERIALIZED (
    SELECT uid, version, state FROM snakepit.games WHERE uid = $1 FOR NO KEY UPDATE SKIP LOCKED
), given_up AS (
    UPDATE snakepit.games SET state_since = 'epoch' WHERE uid = (SELECT uid FROM locked WHERE state = 'staged')
), replaced AS (
    UPDATE snakepit.log l SET record = $4 FROM locked g
    WHERE g.state = 'swept' AND l.uid = g.uid AND l.version = g.version AND l.record = $3
    RETURNING l.uid
), done AS MATERIALIZED (
    SELECT uid FROM locked g
    WHERE state = 'swept' AND (EXISTS (TABLE replaced) OR NOT EXISTS (SELECT FROM snakepit.log WHERE uid = $1))
), renamed AS (
    UPDATE snakepit.games SET erasing = nullif(erasing, $2) WHERE uid = (TABLE done)
), forgotten AS (
    DELETE FROM snakepit.former_players WHERE uid = (TABLE done) AND player = $2
)
TABLE done
