-- Has a row if the record was stored after a break, in a game that was there before it.
SELECT FROM snakepit.eras
WHERE broke AND last_xid < (SELECT xid FROM snakepit.log WHERE (uid, version) = ($1, $2))
  AND last_xid >= (SELECT xid FROM snakepit.log WHERE (uid, version) = ($1, 0))
