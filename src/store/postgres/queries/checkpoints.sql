-- A page of one game's checkpoints. Few are smaller than 4 KiB, and the bytes are counted without reading them.
SELECT version, data
FROM (
    SELECT version, data, sum(octet_length(data)) OVER (ORDER BY version ROWS UNBOUNDED PRECEDING) - octet_length(data) AS before
    FROM snakepit.checkpoints WHERE uid = $1 AND version BETWEEN $2 AND $3
    ORDER BY version LIMIT $4::bigint / 4096 + 1
) page
WHERE before < $4
ORDER BY version
