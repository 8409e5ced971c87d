-- The standings on both sides of a place, and how many players have a higher score than the first of them, or the same.
WITH board AS NOT MATERIALIZED (
    SELECT * FROM snakepit.standings WHERE (game_group, kind, days, first_day) = ($1, $2, $3, $4)
), by_score AS NOT MATERIALIZED (
    SELECT * FROM board WHERE negated_score <= 0
), place AS MATERIALIZED (
    SELECT coalesce($5, (SELECT negated_score FROM board WHERE player = $6)) AS negated_score
), run AS MATERIALIZED (
    (SELECT * FROM by_score WHERE (negated_score, player) <= ((TABLE place), $6) ORDER BY negated_score DESC, player DESC LIMIT $7)
    UNION ALL
    (SELECT * FROM by_score WHERE (negated_score, player) > ((TABLE place), $6) ORDER BY negated_score, player LIMIT $8)
), best AS MATERIALIZED (
    SELECT min(negated_score) FROM run
), counts AS MATERIALIZED (
    SELECT coalesce(sum(players) FILTER (WHERE negated_score < (TABLE best)), 0) AS ahead,
           coalesce(sum(players) FILTER (WHERE negated_score = (TABLE best)), 0) AS tied
    FROM snakepit.score_counts WHERE (game_group, kind, days, first_day) = ($1, $2, $3, $4) AND negated_score <= (TABLE best)
)
SELECT player, games, contested, wins, best_score, coalesce((
           SELECT name FROM snakepit.results r WHERE r.player = run.player AND r.game_group COLLATE "C" = $1 AND r.kind = $2
           ORDER BY finished DESC LIMIT 1
       ), player), ahead, tied
FROM run, counts
ORDER BY negated_score, player
