-- A queue's latest game, which has no id if it has been deleted, and the games that these players are still in.
SELECT true, uid, (SELECT id FROM snakepit.games g WHERE g.uid = q.uid AND state = 'live')
FROM snakepit.queues q WHERE queue = $1
UNION ALL
SELECT false, uid, (SELECT id FROM snakepit.games g WHERE g.uid = s.uid AND state = 'live')
FROM snakepit.seats s WHERE queue = $1 AND player = ANY ($2::text[])
