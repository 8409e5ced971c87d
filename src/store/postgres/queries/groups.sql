-- Hops from each group to the next in two indexes, whatever lies between. No name has a control character, so a name
-- and a vertical tab lie between that group's scopes and the next group.
WITH RECURSIVE groups (name, next, nth) AS (
    SELECT NULL::text COLLATE "C", $1::text COLLATE "C", 0
    UNION ALL
    SELECT found, found || E'\013', nth + 1
    FROM groups, LATERAL (
        SELECT least(
            (SELECT split_part(scope, E'\n', 1) FROM snakepit.listing WHERE scope >= next ORDER BY scope LIMIT 1),
            (SELECT game_group FROM snakepit.standings WHERE game_group >= next ORDER BY game_group LIMIT 1)
        ) AS found
        -- Without this, it would be looked up once for each use.
        OFFSET 0
    ) hop
    WHERE nth < $3::bigint AND starts_with(found, $2)
)
SELECT name FROM groups WHERE nth > 0 ORDER BY nth
