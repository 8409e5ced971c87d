-- Format 2. No row is rewritten, so a store of any size is upgraded at once. Its older records stay whole, and the
-- log may now hold compact ones too.

-- A `GameKind`. It is null for a game from format 1, whose `snake_player` tells.
ALTER TABLE games ADD COLUMN kind INTEGER;

-- A cache that shortens the loading of long games. Any of its rows may be deleted.
CREATE TABLE checkpoints (
    game    INTEGER NOT NULL,
    version INTEGER NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (game, version)
) STRICT;
