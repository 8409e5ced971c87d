-- Goes on from a `WITH` that has `new_results`, and adds them to the leaderboards.
added AS (
    INSERT INTO snakepit.results (uid, player, game_group, kind, won, score, finished)
    SELECT * FROM new_results
    RETURNING *
), counted AS (
    INSERT INTO snakepit.standings AS s (game_group, kind, player, games, wins, best_score)
    SELECT game_group, kind, player, count(*), count(*) FILTER (WHERE won), max(score)
    FROM added GROUP BY 1, 2, 3 ORDER BY 1, 2, 3
    ON CONFLICT (game_group, kind, player) DO UPDATE
    SET games = s.games + excluded.games, wins = s.wins + excluded.wins,
        best_score = greatest(s.best_score, excluded.best_score)
)
