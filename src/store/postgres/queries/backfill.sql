-- Indexes some records of format 1.
WITH finishes AS (
    INSERT INTO snakepit.finishes SELECT * FROM unnest($1::bigint[], $2::int[]) ON CONFLICT DO NOTHING
), former_players AS (
    INSERT INTO snakepit.former_players SELECT * FROM unnest($3::bytea[], $4::text[])
    WHERE (SELECT lacks_players FROM snakepit.backfill)
    ON CONFLICT DO NOTHING
)
UPDATE snakepit.results r SET name = n.name FROM unnest($5::bytea[], $6::text[], $7::text[]) AS n (uid, player, name)
WHERE (r.uid, r.player) = (n.uid, n.player) AND (SELECT lacks_players FROM snakepit.backfill)
