-- The games written by the transactions that had not ended at an earlier mark, and the mark for next time.
-- It reads only their rows, and one that stays open holds back no other.
WITH changed AS (
    SELECT uid, max(version) AS version, count(*) AS records
    FROM (
        SELECT uid, version FROM snakepit.log WHERE xid >= $1::bigint
        UNION ALL
        SELECT uid, version FROM snakepit.log WHERE xid = ANY ($2::bigint[])
        LIMIT $3
    ) new
    GROUP BY uid
)
SELECT pg_snapshot_xmax(pg_current_snapshot())::text::bigint + xid_offset,
       ARRAY(SELECT open::text::bigint + xid_offset FROM pg_snapshot_xip(pg_current_snapshot()) open),
       records, uids, versions
FROM snakepit.meta, (
    SELECT coalesce(sum(records), 0)::bigint AS records,
           coalesce(array_agg(uid), '{}') AS uids, coalesce(array_agg(version), '{}') AS versions
    FROM changed
) summed
