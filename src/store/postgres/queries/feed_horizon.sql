-- Transactions commit out of order, so the feed is read only below the oldest that is still open.
-- One game's events stay in order: a node sends a write only after it has seen the one before it committed.
WITH horizon AS MATERIALIZED (
    SELECT pg_snapshot_xmin(pg_current_snapshot())::text::bigint + xid_offset AS xid, dropped_xid, dropped_nth
    FROM snakepit.meta
),
