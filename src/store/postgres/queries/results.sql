-- Goes on from a `WITH` that has `new_results`, and adds them to the leaderboards.
added AS (
    INSERT INTO snakepit.results (uid, player, game_group, kind, won, score, finished, name, contested)
    SELECT * FROM new_results
    RETURNING *
), counted AS (
    INSERT INTO snakepit.standings AS s (game_group, kind, days, first_day, player, games, contested, wins, best_score)
    SELECT game_group, kind, days, first_day, player,
           count(*), count(*) FILTER (WHERE contested), count(*) FILTER (WHERE won), max(score)
    FROM added, snakepit.periods((finished / 86400000000000)::int)
    GROUP BY 1, 2, 3, 4, 5 ORDER BY days DESC, 1, 2, 4, 5
    ON CONFLICT ON CONSTRAINT standings_pkey DO UPDATE
    SET games = s.games + excluded.games, contested = s.contested + excluded.contested, wins = s.wins + excluded.wins,
        best_score = greatest(s.best_score, excluded.best_score)
)
