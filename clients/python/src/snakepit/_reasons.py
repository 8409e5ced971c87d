# Written by generate.py from proto/. Do not edit.
from enum import IntEnum


class ErrorReason(IntEnum):
    """Why a call was refused."""

    UNSPECIFIED = 0
    INVALID_FIELD = 1
    """INVALID_ARGUMENT. Mend the fields that its BadRequest names."""
    BOARD_UNWINNABLE = 2
    """INVALID_ARGUMENT. A token could get stuck. Change the board, the dice or the rules."""
    REQUEST_ID_REUSED = 3
    """INVALID_ARGUMENT. That id was used for another request. Use a new one for each."""
    INVALID_SAVE = 4
    """INVALID_ARGUMENT. The message names the first wrong version. Export the game again."""
    GAME_NOT_FOUND = 5
    """NOT_FOUND. Check the id. The game may have been deleted."""
    PLAYER_NOT_FOUND = 6
    """NOT_FOUND. The game or the leaderboard has no such player. Check the id."""
    GAME_EXISTS = 7
    """ALREADY_EXISTS. Use another id, or delete that game first."""
    PLAYER_EXISTS = 8
    """ALREADY_EXISTS. They are seated already. Go on with the game."""
    WRONG_GAME_KIND = 9
    """FAILED_PRECONDITION. Move Snakes & Ladders with Roll, and Snake with SnakeMove."""
    GAME_NOT_STARTED = 10
    """FAILED_PRECONDITION. Call StartGame, or wait for the lobby to fill."""
    GAME_ALREADY_STARTED = 11
    """FAILED_PRECONDITION. Go on with the game."""
    GAME_PAUSED = 12
    """FAILED_PRECONDITION. Call ResumeGame."""
    GAME_NOT_PAUSED = 13
    """FAILED_PRECONDITION. Go on with the game."""
    GAME_FINISHED = 14
    """FAILED_PRECONDITION. Read its result, or create another game."""
    GAME_CANCELLED = 15
    """FAILED_PRECONDITION. Create another game."""
    GAME_RANKED = 16
    """FAILED_PRECONDITION. A ranked game has no undo or late join, and no export before its end. Play an unranked one."""
    GAME_FULL = 17
    """FAILED_PRECONDITION. Join another game."""
    NO_PLAYERS = 18
    """FAILED_PRECONDITION. Call JoinGame first."""
    PLAYER_OUT = 19
    """FAILED_PRECONDITION. They have left or finished. Stop sending their moves."""
    PLAYER_IN_GAME = 20
    """FAILED_PRECONDITION. Make them leave the game `game_id`, or cancel it, and repeat."""
    NOT_YOUR_TURN = 21
    """FAILED_PRECONDITION. Wait for `current_player_id` to move."""
    NOT_YOUR_MOVE = 22
    """FAILED_PRECONDITION. The latest move is another player's. Undo it without `player_id`."""
    NOTHING_TO_UNDO = 23
    """FAILED_PRECONDITION. Make a move first."""
    TOO_COMPLEX = 24
    """FAILED_PRECONDITION. Ask about a smaller board, or simpler rules."""
    TARGET_NOT_MET = 25
    """FAILED_PRECONDITION. Ask for a length nearer to `nearest_mean_turns`, or for other jumps."""
    VERSION_MISMATCH = 26
    """ABORTED. The game is at `current_version`. Read it again, then decide."""
    VERSION_OUT_OF_RANGE = 27
    """OUT_OF_RANGE. The game has no such version, or may have lost it in a restore. Begin again from a snapshot."""
    CURSOR_EXPIRED = 28
    """OUT_OF_RANGE. Events around the cursor are gone. Begin again with `from_start`."""
    LIMIT_EXCEEDED = 29
    """RESOURCE_EXHAUSTED. Stay within the limit that the message names, or raise its flag."""
    OVERLOADED = 30
    """UNAVAILABLE. Retry shortly, with the same `request_id`."""
    STORE_UNAVAILABLE = 31
    """UNAVAILABLE. Retry shortly, with the same `request_id`."""
    SHUTTING_DOWN = 32
    """UNAVAILABLE. Retry with the same `request_id`."""
    DEADLINE_EXCEEDED = 33
    """DEADLINE_EXCEEDED. A write may have been stored. Retry with the same `request_id`."""
    KEY_REQUIRED = 34
    """UNAUTHENTICATED. Send one of this server's keys or tokens, as `authorization: Bearer KEY`."""
    TOKEN_EXPIRED = 35
    """UNAUTHENTICATED. Ask the backend for a new token."""
    KEY_READ_ONLY = 36
    """PERMISSION_DENIED. Use a key from --key-file."""
    KEY_METRICS_ONLY = 37
    """PERMISSION_DENIED. Use a key from --read-key-file or --key-file."""
    TOKEN_SCOPE = 38
    """PERMISSION_DENIED. The token is for another game, player or group. Make the call from the backend."""
    GAME_CORRUPT = 39
    """DATA_LOSS. Restore a backup, or delete the game."""
    INTERNAL = 40
    """INTERNAL. The server has logged a fault of its own. Report it."""
    NOT_A_TURN = 41
    """FAILED_PRECONDITION. The snake is already going that way, or cannot. Ignore it."""
    TOKEN_REVOKED = 42
    """PERMISSION_DENIED. The player was removed or erased after the token was made. Only a new token can seat them."""
    FEED_CORRUPT = 43
    """DATA_LOSS. Resume from `cursor`, which goes on behind the damage."""
