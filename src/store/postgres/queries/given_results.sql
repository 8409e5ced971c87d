-- Goes on from a `WITH`.
results AS MATERIALIZED (
    SELECT * FROM unnest($result_uid::bytea[], $result_player::text[], $result_group::text[], $result_kind::int[],
                         $result_won::bool[], $result_score::int[], $result_finished::bigint[], $result_name::text[],
                         $result_contested::bool[])
        AS r (uid, player, game_group, kind, won, score, finished, name, contested)
),
