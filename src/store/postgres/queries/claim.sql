-- Hands each deadline to one node, by the database's clock. If that node does not meet it, it comes up again.
-- The node's horizon keeps a database whose clock jumps ahead from putting every claim off.
WITH clock AS (SELECT least((extract(epoch FROM now()) * 1e9)::bigint, $1) AS nanos)
UPDATE snakepit.games
SET claim_at = greatest(deadline, (SELECT nanos FROM clock)) + 1000000000
WHERE uid = ANY (ARRAY(
    SELECT uid FROM snakepit.games WHERE claim_at <= (SELECT nanos FROM clock)
    ORDER BY claim_at LIMIT 2048 FOR NO KEY UPDATE SKIP LOCKED
))
RETURNING deadline, id
