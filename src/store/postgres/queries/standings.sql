-- The standings on both sides of a place, and how many players have more merit than the first of them, or as much.
WITH board AS NOT MATERIALIZED (
    SELECT * FROM snakepit.standings WHERE (game_group, kind, days, first_day) = ($1, $2, $3, $4)
), by_merit AS NOT MATERIALIZED (
    SELECT * FROM board WHERE demerit <= 0
), place AS MATERIALIZED (
    SELECT coalesce($5, (SELECT demerit FROM board WHERE player = $6)) AS demerit
), run AS MATERIALIZED (
    (SELECT * FROM by_merit WHERE (demerit, player) <= ((TABLE place), $6) ORDER BY demerit DESC, player DESC LIMIT $7)
    UNION ALL
    (SELECT * FROM by_merit WHERE (demerit, player) > ((TABLE place), $6) ORDER BY demerit, player LIMIT $8)
), best AS MATERIALIZED (
    SELECT min(demerit) FROM run
), counts AS MATERIALIZED (
    SELECT coalesce(sum(players) FILTER (WHERE demerit < (TABLE best)), 0) AS ahead,
           coalesce(sum(players) FILTER (WHERE demerit = (TABLE best)), 0) AS tied
    FROM snakepit.merits WHERE (game_group, kind, days, first_day) = ($1, $2, $3, $4) AND demerit <= (TABLE best)
)
SELECT player, games, contested, wins, best_score, coalesce((
           SELECT name FROM snakepit.results r WHERE r.player = run.player AND r.game_group COLLATE "C" = $1 AND r.kind = $2
           ORDER BY finished DESC LIMIT 1
       ), player), ahead, tied
FROM run, counts
ORDER BY demerit, player
