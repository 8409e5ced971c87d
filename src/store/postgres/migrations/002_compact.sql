-- Format 2. No row is rewritten, so a store of any size is upgraded at once. Its older records stay whole, and the
-- log may now hold compact ones too.

-- A `GameKind`. It is null for a game from format 1, whose `snake_player` tells.
ALTER TABLE snakepit.games ADD COLUMN kind integer;

-- A node of release 1 would take a compact record for a damaged one, and leave it out of its feed. Under a new name,
-- it can read none.
ALTER TABLE snakepit.log RENAME data TO record;

-- About a record's bytes if it were whole. A compact one has the logarithm of that in its thirteenth byte.
CREATE FUNCTION snakepit.weight(record bytea) RETURNS integer LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN octet_length(record) NOT BETWEEN 13 AND 1024 THEN octet_length(record)
                WHEN get_byte(record, 12) & 7 = 7 THEN 1 << least(get_byte(record, 12) >> 3, 24)
                ELSE octet_length(record) END
$$;

-- A cache that shortens the loading of long games. Any of its rows may be deleted.
CREATE TABLE snakepit.checkpoints (
    uid     bytea,
    version integer,
    data    bytea NOT NULL,
    PRIMARY KEY (uid, version)
);
-- Hashes do not compress.
ALTER TABLE snakepit.checkpoints ALTER data SET STORAGE EXTERNAL;
