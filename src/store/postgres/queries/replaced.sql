-- Has a row if the record was stored after a failover, at a version that the game may have had before it.
-- Where no node can tell what was lost, any game that was under way may have, for as long as its watchers come back.
SELECT FROM snakepit.log r
WHERE (r.uid, r.version) = ($1, $2)
  AND (EXISTS (SELECT FROM snakepit.losses l WHERE l.uid = $1 AND l.version >= $2 AND l.after_xid < r.xid)
       OR EXISTS (SELECT FROM snakepit.eras e
                  WHERE e.losses_unknown AND e.ended > now() - interval '1 hour' AND e.last_xid < r.xid
                    AND e.last_xid >= (SELECT xid FROM snakepit.log WHERE (uid, version) = ($1, 0))))
