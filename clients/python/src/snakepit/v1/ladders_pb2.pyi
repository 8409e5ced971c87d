import datetime

from google.protobuf import duration_pb2 as _duration_pb2
from google.protobuf import timestamp_pb2 as _timestamp_pb2
from google.protobuf.internal import containers as _containers
from google.protobuf.internal import enum_type_wrapper as _enum_type_wrapper
from google.protobuf import descriptor as _descriptor
from google.protobuf import message as _message
from collections.abc import Iterable as _Iterable, Mapping as _Mapping
from typing import ClassVar as _ClassVar, Optional as _Optional, Union as _Union

DESCRIPTOR: _descriptor.FileDescriptor

class Overshoot(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    OVERSHOOT_UNSPECIFIED: _ClassVar[Overshoot]
    OVERSHOOT_STAY: _ClassVar[Overshoot]
    OVERSHOOT_BOUNCE: _ClassVar[Overshoot]
    OVERSHOOT_WIN: _ClassVar[Overshoot]
    OVERSHOOT_WRAP: _ClassVar[Overshoot]

class StreakPenalty(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    STREAK_PENALTY_UNSPECIFIED: _ClassVar[StreakPenalty]
    STREAK_PENALTY_VOID_ROLL: _ClassVar[StreakPenalty]
    STREAK_PENALTY_VOID_TURN: _ClassVar[StreakPenalty]
    STREAK_PENALTY_RESTART: _ClassVar[StreakPenalty]

class TimeoutAction(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    TIMEOUT_ACTION_UNSPECIFIED: _ClassVar[TimeoutAction]
    TIMEOUT_ACTION_ROLL: _ClassVar[TimeoutAction]
    TIMEOUT_ACTION_SKIP: _ClassVar[TimeoutAction]

class Roller(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROLLER_UNSPECIFIED: _ClassVar[Roller]
    ROLLER_CALLER: _ClassVar[Roller]
    ROLLER_BOT: _ClassVar[Roller]
    ROLLER_TIMEOUT: _ClassVar[Roller]

class RollOutcome(int, metaclass=_enum_type_wrapper.EnumTypeWrapper):
    __slots__ = ()
    ROLL_OUTCOME_UNSPECIFIED: _ClassVar[RollOutcome]
    ROLL_OUTCOME_MOVED: _ClassVar[RollOutcome]
    ROLL_OUTCOME_OVERSHOT: _ClassVar[RollOutcome]
    ROLL_OUTCOME_NOT_ENTERED: _ClassVar[RollOutcome]
    ROLL_OUTCOME_FORFEITED: _ClassVar[RollOutcome]
    ROLL_OUTCOME_JUMP_CYCLE: _ClassVar[RollOutcome]
OVERSHOOT_UNSPECIFIED: Overshoot
OVERSHOOT_STAY: Overshoot
OVERSHOOT_BOUNCE: Overshoot
OVERSHOOT_WIN: Overshoot
OVERSHOOT_WRAP: Overshoot
STREAK_PENALTY_UNSPECIFIED: StreakPenalty
STREAK_PENALTY_VOID_ROLL: StreakPenalty
STREAK_PENALTY_VOID_TURN: StreakPenalty
STREAK_PENALTY_RESTART: StreakPenalty
TIMEOUT_ACTION_UNSPECIFIED: TimeoutAction
TIMEOUT_ACTION_ROLL: TimeoutAction
TIMEOUT_ACTION_SKIP: TimeoutAction
ROLLER_UNSPECIFIED: Roller
ROLLER_CALLER: Roller
ROLLER_BOT: Roller
ROLLER_TIMEOUT: Roller
ROLL_OUTCOME_UNSPECIFIED: RollOutcome
ROLL_OUTCOME_MOVED: RollOutcome
ROLL_OUTCOME_OVERSHOT: RollOutcome
ROLL_OUTCOME_NOT_ENTERED: RollOutcome
ROLL_OUTCOME_FORFEITED: RollOutcome
ROLL_OUTCOME_JUMP_CYCLE: RollOutcome

class LaddersSpec(_message.Message):
    __slots__ = ("preset", "board", "players", "dice", "rules", "lobby", "auto_start")
    PRESET_FIELD_NUMBER: _ClassVar[int]
    BOARD_FIELD_NUMBER: _ClassVar[int]
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    DICE_FIELD_NUMBER: _ClassVar[int]
    RULES_FIELD_NUMBER: _ClassVar[int]
    LOBBY_FIELD_NUMBER: _ClassVar[int]
    AUTO_START_FIELD_NUMBER: _ClassVar[int]
    preset: str
    board: Board
    players: _containers.RepeatedCompositeFieldContainer[Player]
    dice: Dice
    rules: Rules
    lobby: bool
    auto_start: AutoStart
    def __init__(self, preset: _Optional[str] = ..., board: _Optional[_Union[Board, _Mapping]] = ..., players: _Optional[_Iterable[_Union[Player, _Mapping]]] = ..., dice: _Optional[_Union[Dice, _Mapping]] = ..., rules: _Optional[_Union[Rules, _Mapping]] = ..., lobby: _Optional[bool] = ..., auto_start: _Optional[_Union[AutoStart, _Mapping]] = ...) -> None: ...

class AutoStart(_message.Message):
    __slots__ = ("seats", "wait", "fill_with_bots")
    SEATS_FIELD_NUMBER: _ClassVar[int]
    WAIT_FIELD_NUMBER: _ClassVar[int]
    FILL_WITH_BOTS_FIELD_NUMBER: _ClassVar[int]
    seats: int
    wait: _duration_pb2.Duration
    fill_with_bots: bool
    def __init__(self, seats: _Optional[int] = ..., wait: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., fill_with_bots: _Optional[bool] = ...) -> None: ...

class Board(_message.Message):
    __slots__ = ("width", "height", "snakes", "ladders")
    WIDTH_FIELD_NUMBER: _ClassVar[int]
    HEIGHT_FIELD_NUMBER: _ClassVar[int]
    SNAKES_FIELD_NUMBER: _ClassVar[int]
    LADDERS_FIELD_NUMBER: _ClassVar[int]
    width: int
    height: int
    snakes: _containers.RepeatedCompositeFieldContainer[Snake]
    ladders: _containers.RepeatedCompositeFieldContainer[Ladder]
    def __init__(self, width: _Optional[int] = ..., height: _Optional[int] = ..., snakes: _Optional[_Iterable[_Union[Snake, _Mapping]]] = ..., ladders: _Optional[_Iterable[_Union[Ladder, _Mapping]]] = ...) -> None: ...

class Snake(_message.Message):
    __slots__ = ("head", "tail")
    HEAD_FIELD_NUMBER: _ClassVar[int]
    TAIL_FIELD_NUMBER: _ClassVar[int]
    head: int
    tail: int
    def __init__(self, head: _Optional[int] = ..., tail: _Optional[int] = ...) -> None: ...

class Ladder(_message.Message):
    __slots__ = ("bottom", "top")
    BOTTOM_FIELD_NUMBER: _ClassVar[int]
    TOP_FIELD_NUMBER: _ClassVar[int]
    bottom: int
    top: int
    def __init__(self, bottom: _Optional[int] = ..., top: _Optional[int] = ...) -> None: ...

class Player(_message.Message):
    __slots__ = ("id", "name", "bot")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    bot: bool
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., bot: _Optional[bool] = ...) -> None: ...

class Dice(_message.Message):
    __slots__ = ("sides", "count", "weights", "script")
    SIDES_FIELD_NUMBER: _ClassVar[int]
    COUNT_FIELD_NUMBER: _ClassVar[int]
    WEIGHTS_FIELD_NUMBER: _ClassVar[int]
    SCRIPT_FIELD_NUMBER: _ClassVar[int]
    sides: int
    count: int
    weights: _containers.RepeatedScalarFieldContainer[float]
    script: _containers.RepeatedScalarFieldContainer[int]
    def __init__(self, sides: _Optional[int] = ..., count: _Optional[int] = ..., weights: _Optional[_Iterable[float]] = ..., script: _Optional[_Iterable[int]] = ...) -> None: ...

class Rules(_message.Message):
    __slots__ = ("overshoot", "chain_jumps", "start_cell", "enter_on", "extra_turn_on", "extra_turn_on_doubles", "extra_turn_on_capture", "max_streak", "streak_penalty", "capture", "play_until_all_finish", "random_first_player", "turn_timeout", "timeout_action", "max_missed_turns", "bot_delay")
    OVERSHOOT_FIELD_NUMBER: _ClassVar[int]
    CHAIN_JUMPS_FIELD_NUMBER: _ClassVar[int]
    START_CELL_FIELD_NUMBER: _ClassVar[int]
    ENTER_ON_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURN_ON_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURN_ON_DOUBLES_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURN_ON_CAPTURE_FIELD_NUMBER: _ClassVar[int]
    MAX_STREAK_FIELD_NUMBER: _ClassVar[int]
    STREAK_PENALTY_FIELD_NUMBER: _ClassVar[int]
    CAPTURE_FIELD_NUMBER: _ClassVar[int]
    PLAY_UNTIL_ALL_FINISH_FIELD_NUMBER: _ClassVar[int]
    RANDOM_FIRST_PLAYER_FIELD_NUMBER: _ClassVar[int]
    TURN_TIMEOUT_FIELD_NUMBER: _ClassVar[int]
    TIMEOUT_ACTION_FIELD_NUMBER: _ClassVar[int]
    MAX_MISSED_TURNS_FIELD_NUMBER: _ClassVar[int]
    BOT_DELAY_FIELD_NUMBER: _ClassVar[int]
    overshoot: Overshoot
    chain_jumps: bool
    start_cell: int
    enter_on: _containers.RepeatedScalarFieldContainer[int]
    extra_turn_on: _containers.RepeatedScalarFieldContainer[int]
    extra_turn_on_doubles: bool
    extra_turn_on_capture: bool
    max_streak: int
    streak_penalty: StreakPenalty
    capture: bool
    play_until_all_finish: bool
    random_first_player: bool
    turn_timeout: _duration_pb2.Duration
    timeout_action: TimeoutAction
    max_missed_turns: int
    bot_delay: _duration_pb2.Duration
    def __init__(self, overshoot: _Optional[_Union[Overshoot, str]] = ..., chain_jumps: _Optional[bool] = ..., start_cell: _Optional[int] = ..., enter_on: _Optional[_Iterable[int]] = ..., extra_turn_on: _Optional[_Iterable[int]] = ..., extra_turn_on_doubles: _Optional[bool] = ..., extra_turn_on_capture: _Optional[bool] = ..., max_streak: _Optional[int] = ..., streak_penalty: _Optional[_Union[StreakPenalty, str]] = ..., capture: _Optional[bool] = ..., play_until_all_finish: _Optional[bool] = ..., random_first_player: _Optional[bool] = ..., turn_timeout: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ..., timeout_action: _Optional[_Union[TimeoutAction, str]] = ..., max_missed_turns: _Optional[int] = ..., bot_delay: _Optional[_Union[datetime.timedelta, _duration_pb2.Duration, _Mapping]] = ...) -> None: ...

class LaddersState(_message.Message):
    __slots__ = ("players", "current_player_id", "turn_deadline", "streak", "winner_id", "move_count", "start_deadline")
    PLAYERS_FIELD_NUMBER: _ClassVar[int]
    CURRENT_PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    TURN_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    STREAK_FIELD_NUMBER: _ClassVar[int]
    WINNER_ID_FIELD_NUMBER: _ClassVar[int]
    MOVE_COUNT_FIELD_NUMBER: _ClassVar[int]
    START_DEADLINE_FIELD_NUMBER: _ClassVar[int]
    players: _containers.RepeatedCompositeFieldContainer[PlayerState]
    current_player_id: str
    turn_deadline: _timestamp_pb2.Timestamp
    streak: int
    winner_id: str
    move_count: int
    start_deadline: _timestamp_pb2.Timestamp
    def __init__(self, players: _Optional[_Iterable[_Union[PlayerState, _Mapping]]] = ..., current_player_id: _Optional[str] = ..., turn_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ..., streak: _Optional[int] = ..., winner_id: _Optional[str] = ..., move_count: _Optional[int] = ..., start_deadline: _Optional[_Union[datetime.datetime, _timestamp_pb2.Timestamp, _Mapping]] = ...) -> None: ...

class PlayerState(_message.Message):
    __slots__ = ("id", "name", "bot", "seat", "cell", "rank", "left", "missed_turns")
    ID_FIELD_NUMBER: _ClassVar[int]
    NAME_FIELD_NUMBER: _ClassVar[int]
    BOT_FIELD_NUMBER: _ClassVar[int]
    SEAT_FIELD_NUMBER: _ClassVar[int]
    CELL_FIELD_NUMBER: _ClassVar[int]
    RANK_FIELD_NUMBER: _ClassVar[int]
    LEFT_FIELD_NUMBER: _ClassVar[int]
    MISSED_TURNS_FIELD_NUMBER: _ClassVar[int]
    id: str
    name: str
    bot: bool
    seat: int
    cell: int
    rank: int
    left: bool
    missed_turns: int
    def __init__(self, id: _Optional[str] = ..., name: _Optional[str] = ..., bot: _Optional[bool] = ..., seat: _Optional[int] = ..., cell: _Optional[int] = ..., rank: _Optional[int] = ..., left: _Optional[bool] = ..., missed_turns: _Optional[int] = ...) -> None: ...

class Rolled(_message.Message):
    __slots__ = ("player_id", "roller", "faces", "total", "outcome", "from_cell", "landed_cell", "jumps", "to_cell", "captured_player_ids", "extra_turn")
    PLAYER_ID_FIELD_NUMBER: _ClassVar[int]
    ROLLER_FIELD_NUMBER: _ClassVar[int]
    FACES_FIELD_NUMBER: _ClassVar[int]
    TOTAL_FIELD_NUMBER: _ClassVar[int]
    OUTCOME_FIELD_NUMBER: _ClassVar[int]
    FROM_CELL_FIELD_NUMBER: _ClassVar[int]
    LANDED_CELL_FIELD_NUMBER: _ClassVar[int]
    JUMPS_FIELD_NUMBER: _ClassVar[int]
    TO_CELL_FIELD_NUMBER: _ClassVar[int]
    CAPTURED_PLAYER_IDS_FIELD_NUMBER: _ClassVar[int]
    EXTRA_TURN_FIELD_NUMBER: _ClassVar[int]
    player_id: str
    roller: Roller
    faces: _containers.RepeatedScalarFieldContainer[int]
    total: int
    outcome: RollOutcome
    from_cell: int
    landed_cell: int
    jumps: _containers.RepeatedCompositeFieldContainer[Jump]
    to_cell: int
    captured_player_ids: _containers.RepeatedScalarFieldContainer[str]
    extra_turn: bool
    def __init__(self, player_id: _Optional[str] = ..., roller: _Optional[_Union[Roller, str]] = ..., faces: _Optional[_Iterable[int]] = ..., total: _Optional[int] = ..., outcome: _Optional[_Union[RollOutcome, str]] = ..., from_cell: _Optional[int] = ..., landed_cell: _Optional[int] = ..., jumps: _Optional[_Iterable[_Union[Jump, _Mapping]]] = ..., to_cell: _Optional[int] = ..., captured_player_ids: _Optional[_Iterable[str]] = ..., extra_turn: _Optional[bool] = ...) -> None: ...

class Jump(_message.Message):
    __slots__ = ("from_cell", "to_cell")
    FROM_CELL_FIELD_NUMBER: _ClassVar[int]
    TO_CELL_FIELD_NUMBER: _ClassVar[int]
    from_cell: int
    to_cell: int
    def __init__(self, from_cell: _Optional[int] = ..., to_cell: _Optional[int] = ...) -> None: ...
