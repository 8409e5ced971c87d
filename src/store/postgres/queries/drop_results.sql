-- Takes back some of a player's results on one leaderboard. It locks their standing first, as a commit does.
WITH board AS MATERIALIZED (
    SELECT s.game_group, s.kind
    FROM (SELECT game_group, kind FROM snakepit.results WHERE player = $1 LIMIT 1) r, snakepit.standings s
    WHERE (s.game_group, s.kind, s.days, s.first_day, s.player) = (r.game_group, r.kind, 100000, 0, $1)
    FOR NO KEY UPDATE OF s
), dropped AS (
    DELETE FROM snakepit.results WHERE ctid = ANY (ARRAY(
        SELECT ctid FROM snakepit.results r
        WHERE player = $1 AND game_group COLLATE "C" = (SELECT game_group FROM board) AND kind = (SELECT kind FROM board)
        LIMIT 32
    ))
), forgotten AS (
    DELETE FROM snakepit.searches WHERE player = $1
)
SELECT FROM snakepit.results WHERE player = $1 LIMIT 1
