-- Indexes a run of games from release 1, unless another node has.
WITH advanced AS (
    UPDATE snakepit.meta SET old_games = $1::bigint - 1 WHERE old_games >= $1 RETURNING 1
), departed AS (
    INSERT INTO snakepit.former_players
    SELECT * FROM unnest($2::bytea[], $3::text[]) AS f (uid, player)
    WHERE EXISTS (TABLE advanced) AND (SELECT true FROM snakepit.games g WHERE g.uid = f.uid)
    ON CONFLICT DO NOTHING
)
UPDATE snakepit.results r SET name = n.name
FROM unnest($4::bytea[], $5::text[], $6::text[]) AS n (uid, player, name)
WHERE EXISTS (TABLE advanced) AND r.uid = n.uid AND r.player = n.player
