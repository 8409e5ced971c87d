-- For a round in which FindGame opens games. Each queue goes to one token, and `commit.sql` passes by the rest.
WITH wanted AS MATERIALIZED (
    SELECT DISTINCT ON (queue) queue, uid, token, follows
    FROM unnest($queue::bytea[], $uid::bytea[], $token::bigint[], $follows::bytea[]) WITH ORDINALITY AS w (queue, uid, token, follows, nth)
    WHERE token IS NOT NULL
    ORDER BY queue, nth DESC
), kept AS (
    UPDATE snakepit.queues q SET uid = ours.uid, token = ours.token
    FROM (
        SELECT w.* FROM wanted w, LATERAL (
            SELECT FROM snakepit.queues q WHERE q.queue = w.queue AND (q.token = w.token OR q.uid = w.follows)
            FOR NO KEY UPDATE SKIP LOCKED
        ) unchanged
    ) ours
    WHERE q.queue = ours.queue AND (q.token = ours.token OR q.uid = ours.follows)
    RETURNING q.queue, q.token
), begun AS (
    INSERT INTO snakepit.queues
    SELECT queue, uid, token FROM wanted w WHERE (SELECT true FROM snakepit.queues q WHERE q.queue = w.queue) IS NULL
    ON CONFLICT DO NOTHING
    RETURNING queue, token
), claims AS MATERIALIZED (
    TABLE kept UNION ALL TABLE begun
),
