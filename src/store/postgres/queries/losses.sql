-- Records which of a node's writes the log no longer has, and returns their games.
WITH witnessed AS (
    UPDATE snakepit.eras SET losses_unknown = false WHERE era = $1 AND $3
)
INSERT INTO snakepit.losses AS l
SELECT uid, $2::bigint, max(version)
FROM unnest($4::bigint[], $5::bytea[], $6::int[]) AS w (xid, uid, version)
WHERE NOT EXISTS (SELECT FROM snakepit.log r WHERE (r.uid, r.version, r.xid) = (w.uid, w.version, w.xid))
GROUP BY uid
ON CONFLICT (uid, after_xid) DO UPDATE SET version = greatest(l.version, excluded.version)
RETURNING uid
