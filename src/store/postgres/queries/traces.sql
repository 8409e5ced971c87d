-- The end of a query for some of the games that may name a player.
WHERE arrival = ANY (ARRAY(
    SELECT arrival FROM snakepit.games WHERE erasing = $1
    UNION ALL
    SELECT arrival FROM snakepit.former_players f, LATERAL (SELECT arrival FROM snakepit.games WHERE uid = f.uid LIMIT 1) g
    WHERE player = $1
    UNION ALL
    SELECT arrival FROM snakepit.listing WHERE scope = E'\n' || $1
    LIMIT $2
))
