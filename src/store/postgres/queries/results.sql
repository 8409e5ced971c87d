WITH added AS (
    INSERT INTO snakepit.results (uid, player, game_group, kind, won, score, finished)
    SELECT * FROM unnest($1::bytea[], $2::text[], $3::text[], $4::int[], $5::bool[], $6::int[], $7::bigint[])
    RETURNING *
)
INSERT INTO snakepit.standings AS s (game_group, kind, player, games, wins, best_score)
SELECT game_group, kind, player, count(*), count(*) FILTER (WHERE won), max(score)
FROM added GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
ON CONFLICT (game_group, kind, player) DO UPDATE
SET games = s.games + excluded.games, wins = s.wins + excluded.wins, best_score = greatest(s.best_score, excluded.best_score)
