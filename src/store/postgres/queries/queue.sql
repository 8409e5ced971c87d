-- A queue's latest game, the games that these players are still in, and those of these searches. One that has been
-- deleted has no id.
SELECT is_latest, search, uid, (SELECT id FROM snakepit.games g WHERE g.uid = found.uid AND state = 'live')
FROM (
    SELECT true AS is_latest, NULL::bytea AS search, uid FROM snakepit.queues WHERE queue = $1
    UNION ALL
    SELECT false, NULL, uid FROM snakepit.seats WHERE queue = $1 AND player = ANY ($2::text[])
    UNION ALL
    SELECT false, key, uid FROM snakepit.searches WHERE key = ANY ($3::bytea[])
) found
