"""The Python client, beyond the scenario."""

import asyncio
import pickle
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta

import grpc
import pytest
from google.protobuf.any_pb2 import Any
from google.rpc.error_details_pb2 import ErrorInfo
from google.rpc.status_pb2 import Status
from real_server import RealServer

import snakepit
from snakepit import ErrorReason, Result, WhyNot, v1
from snakepit.testing import TestServer

CLASSIC = {"ladders": {}, "seed": "abc"}
DUEL = {"ranked": True, "ladders": {"players": [{"id": "ann"}, {"id": "bob"}]}}


def failure(call, **fields):
    with pytest.raises(snakepit.Error) as raised:
        call(**fields)
    return raised.value


def test_a_spec_may_be_a_message_or_json_in_either_case(pit):
    rules = v1.Rules(turn_timeout=timedelta(seconds=15), overshoot=v1.OVERSHOOT_WIN)
    specs = [
        v1.GameSpec(ladders=v1.LaddersSpec(rules=rules)),
        {"ladders": {"rules": rules}},
        {"ladders": {"rules": {"turnTimeout": "15s", "overshoot": "OVERSHOOT_WIN"}}},
        {"ladders": {"rules": {"turn_timeout": timedelta(seconds=15), "overshoot": v1.OVERSHOOT_WIN}}},
    ]
    made = [pit.create_game(spec=spec).game.spec for spec in specs]
    assert made == [made[0]] * 4 and made[0].ladders.rules.turn_timeout.seconds == 15
    assert "laders" in str(failure(pit.create_game, spec={"laders": {}}))


def test_a_refusal_has_its_reason_and_metadata(pit):
    game_id = pit.create_game(spec=CLASSIC).game.game_id
    error = pickle.loads(pickle.dumps(failure(pit.roll, game_id=game_id, player_id="p2")))
    assert (error.reason, error.metadata) == (ErrorReason.NOT_YOUR_TURN, {"current_player_id": "p1"})
    assert error.reason == v1.ERROR_REASON_NOT_YOUR_TURN and not error.may_be_stored
    assert list(failure(pit.create_game, spec={"snake": {"width": -1}}).fields) == ["spec.snake.width"]


def test_a_result_says_who_won_or_why_not(pit):
    for game_id in ["won", "cancelled", "deleted"]:
        pit.create_game(game_id=game_id, spec=DUEL)
    pit.create_game(game_id="idle", spec={**DUEL, "idle_timeout": "1s"})
    pit.create_game(game_id="snake", spec={"snake": {}})
    assert pit.result("won") == Result(WhyNot.UNFINISHED)
    pit.leave_game(game_id="won", player_id="bob")
    pit.cancel_game(game_id="cancelled")
    pit.delete_game(game_id="deleted")
    pit.snake_move(game_id="snake", path="U")
    pit.advance_clock(duration=timedelta(seconds=1))
    pit.import_game(pit.export_game(game_id="won"), game_id="copy")

    expected = {
        "won": Result(None, "ann", {"ann": 1, "bob": 2}),
        "copy": Result(WhyNot.UNRANKED, "ann", {"ann": 1, "bob": 2}),
        "snake": Result(WhyNot.UNRANKED, score=0),
        "cancelled": Result(WhyNot.CANCELLED),
        "idle": Result(WhyNot.ABANDONED),
    }
    assert {game_id: pit.result(game_id) for game_id in expected} == expected
    fed = {event.game_id: Result.of(event) for batch in pit.feed(until_caught_up=True) for event in batch.events}
    assert fed == {**expected, "deleted": Result(WhyNot.DELETED)}


def test_the_async_client_has_the_streams_too(snakepit_server):
    async def scenario():
        async with snakepit_server.async_client() as pit:
            await pit.create_game(game_id="g", spec=CLASSIC)
            moves = [v1.PlayRequest(roll=v1.RollRequest(game_id="g"))] * 2
            assert [answer.event.version async for answer in pit.play(moves)] == [2, 3]
            assert (await pit.import_game(await pit.export_game(game_id="g"), game_id="h")).game.version == 4
            watch = pit.watch("g", from_start=True, until="UNTIL_CAUGHT_UP")
            assert [update.event.version async for update in watch] == [1, 2, 3]
            assert (await pit.result("g")).why_not == WhyNot.UNFINISHED

    asyncio.run(scenario())


def test_play_answers_each_move(pit):
    pit.create_game(game_id="g", spec=CLASSIC)
    first, second = pit.play(v1.PlayRequest(roll=v1.RollRequest(game_id="g", player_id="p1")) for _ in range(2))
    assert (first.event.rolled.total, second.refusal.reason) == (4, "NOT_YOUR_TURN")


def test_a_restore_is_told_to_the_watch_and_to_the_feed(tmp_path):
    with RealServer(tmp_path) as server, snakepit.Client(server.address) as pit:
        game = pit.create_game(game_id="g", spec=CLASSIC).game
        server.back_up()
        watch, feed = pit.watch(game), pit.feed()
        pit.roll(game_id="g")
        assert next(watch).event.version == 2
        while not any(event.version == 2 for event in next(feed).events):
            pass
        server.restore()
        pit.pause_game(game_id="g")
        update = next(watch)
        assert update.restored and (update.snapshot.version, update.snapshot.phase) == (2, v1.PHASE_PAUSED)
        pit.delete_game(game_id="g")
        assert [(update.restored, update.event.HasField("deleted")) for update in watch] == [(False, True)]
        assert failure(lambda: list(feed)).is_cursor_lost


def test_keys_and_tls_come_from_the_variables_and_files_as_people_save_them(tmp_path):
    certificate, secret, keys = tmp_path / "cert.pem", tmp_path / "secret.pem", tmp_path / "keys"
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=pit -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*request.split(), "-out", certificate, "-keyout", secret], check=True, capture_output=True)
    keys.write_bytes(b"\xef\xbb\xbf# ours\r\n\r\n  the-key \r\n")
    with TestServer("--key-file", keys, "--tls-cert", certificate, "--tls-key", secret) as server:
        env = {"SNAKEPIT_SERVER": server.address, "SNAKEPIT_TLS_CA": certificate, "SNAKEPIT_KEY_FILE": keys}
        pit = snakepit.Client(env=env)
        token = pit.create_token(game_id=pit.create_game(spec=CLASSIC).game.game_id).token
        assert failure(snakepit.Client(env={**env, "SNAKEPIT_TOKEN": token}).list_games).reason_name == "TOKEN_SCOPE"
        assert failure(snakepit.Client(key="other", env=env).list_games).reason == ErrorReason.KEY_REQUIRED
        assert not failure(snakepit.Client(f"https://{server.address}", env={}).list_games).is_transient


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"server": "50051"}, "a host and a port"),
        ({"server": "ftp://127.0.0.1:1"}, "a host and a port"),
        ({"server": "http://127.0.0.1:1", "tls_ca": __file__}, "https://"),
        ({"tls_ca": "/dev/null"}, "no PEM"),
        ({"token": "a-key"}, "spt_"),
        ({"key": "two\nlines"}, "one word"),
        ({"key_file": "/dev/null"}, "no key"),
        ({"env": {"SNAKEPIT_TOKEN": ""}}, "is empty"),
    ],
)
def test_bad_settings_are_refused_at_once(settings, cause):
    with pytest.raises(ValueError, match=cause):
        snakepit.Client(**{"env": {}, **settings})


def test_a_write_that_gets_no_answer_may_be_stored_and_a_read_may_not():
    with socket.create_server(("127.0.0.1", 0)) as deaf:
        pit = snakepit.Client(f"127.0.0.1:{deaf.getsockname()[1]}", timeout=0.2)
        write, read = failure(pit.roll, game_id="g"), failure(pit.get_game, game_id="g")
    assert write.may_be_stored and write.request_id and not read.may_be_stored


@contextmanager
def mock(**handlers):
    server = grpc.server(ThreadPoolExecutor(4))
    server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler("snakepit.v1.GameService", handlers)])
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    yield f"127.0.0.1:{port}"
    server.stop(0)


def refusing(*refusals):
    left = list(refusals)

    def refuse(_, context):
        code, reason = left.pop(0)
        detail = Any()
        detail.Pack(ErrorInfo(reason=reason, metadata={"cursor": "behind"}))
        context.set_trailing_metadata([("grpc-status-details-bin", Status(details=[detail]).SerializeToString())])
        context.abort(code, "no")

    return refuse


def test_a_reason_from_a_later_server_still_reads():
    with mock(Roll=grpc.unary_unary_rpc_method_handler(refusing((grpc.StatusCode.ABORTED, "ON_FIRE")))) as address:
        error = failure(snakepit.Client(address).roll, game_id="g")
    assert (error.reason, error.reason_name, error.is_transient) == (ErrorReason.UNSPECIFIED, "ON_FIRE", False)


def test_a_deletion_is_repeated_only_with_a_uid():
    busy, gone = (grpc.StatusCode.UNAVAILABLE, "OVERLOADED"), (grpc.StatusCode.NOT_FOUND, "GAME_NOT_FOUND")
    with mock(DeleteGame=grpc.unary_unary_rpc_method_handler(refusing(busy, busy, gone, gone))) as address:
        pit = snakepit.Client(address)
        error = failure(pit.delete_game, game_id="g")
        assert error.reason == ErrorReason.OVERLOADED and error.may_be_stored
        assert pit.delete_game(game_id="g", game_uid="u") == v1.DeleteGameResponse()
        assert failure(pit.delete_game, game_id="g", game_uid="u").reason == ErrorReason.GAME_NOT_FOUND


def test_the_feed_does_not_pass_damage_by():
    damage = refusing((grpc.StatusCode.DATA_LOSS, "FEED_CORRUPT"))
    with mock(WatchGames=grpc.unary_stream_rpc_method_handler(damage)) as address:
        error = failure(lambda: list(snakepit.Client(address).feed()))
    assert (error.reason, error.metadata["cursor"]) == (ErrorReason.FEED_CORRUPT, "behind")


@pytest.mark.parametrize("is_async", [False, True])
def test_a_stream_that_goes_silent_on_a_live_connection_is_resumed(is_async, monkeypatch):
    monkeypatch.setattr("snakepit._streams.HEARTBEAT", 0)

    def stall_once(request, context):
        cursor = v1.WatchGamesRequest.FromString(request).cursor
        yield v1.WatchGamesResponse(cursor=cursor + "x").SerializeToString()
        cancelled = threading.Event()
        if not cursor and context.add_callback(cancelled.set):
            cancelled.wait()

    async def read(pit):
        return [batch async for batch in pit.feed()]

    with mock(WatchGames=grpc.unary_stream_rpc_method_handler(stall_once)) as address:
        if is_async:
            batches = asyncio.run(read(snakepit.AsyncClient(address, attempt_timeout=1)))
        else:
            batches = snakepit.Client(address, attempt_timeout=1).feed()
        assert [batch.cursor for batch in batches] == ["x", "xx"]


def test_a_catch_up_that_gets_no_further_than_its_greeting_backs_off_and_gives_up():
    opened = []

    def greet_and_fail(_, context):
        opened.append(1)
        yield v1.WatchGamesResponse(cursor="here").SerializeToString()
        context.abort(grpc.StatusCode.UNAVAILABLE, "no")

    with mock(WatchGames=grpc.unary_stream_rpc_method_handler(greet_and_fail)) as address:
        assert failure(lambda: list(snakepit.Client(address, timeout=0.5).feed(until_caught_up=True))).is_transient
    assert len(opened) < 8


def test_closing_the_client_ends_a_watch_on_another_thread(pit):
    watch = pit.watch(pit.create_game(spec=CLASSIC).game.game_id)
    next(watch)
    with ThreadPoolExecutor() as pool:
        rest = pool.submit(list, watch)
        pit.close()
        assert rest.result() == []
