"""Holds deploy/ to a real server, which a real `prometheus` from PATH scrapes: python3 tests/deploy.py BINARY."""

import json
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

ROOT = Path(__file__).resolve().parent.parent
DEPLOY = ROOT / "deploy"
MANUAL = (ROOT / "docs/deploying.md").read_text()
KEY, METRICS_KEY = "the-backend-key", "the-scraper-key"
GRAFANA_VARIABLES = {"$job": "snakepit", "$instance": ".+", "$__rate_interval": "1m"}
# A well server does not answer with the codes that alerts look for, so those are checked against its table.
CODES = re.findall(r'"([A-Z_]+)"', (ROOT / "src/server/methods.rs").read_text())


def until(check, what):
    give_up = time.monotonic() + 120
    while not (value := check()):
        assert time.monotonic() < give_up, f"gave up waiting for {what}"
        time.sleep(0.1)
    return value


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def call(address, key, method, **request):
    """Returns the HTTP status."""
    headers = {"authorization": f"Bearer {key}", "content-type": "application/json"}
    url = f"http://{address}/snakepit.v1.GameService/{method}"
    try:
        with urlopen(Request(url, json.dumps(request).encode(), headers), timeout=60) as reply:
            return reply.status
    except HTTPError as error:
        return error.code


def play(address):
    """Moves every metric: a roll, a bot's timer, a game's end, a refusal and a health check."""
    game_id = str(time.monotonic_ns())
    ladders = {"players": [{"id": "ann"}, {"id": "bot", "bot": True}], "rules": {"botDelay": "0.01s"}}
    assert call(address, KEY, "CreateGame", gameId=game_id, spec={"ladders": ladders}) == 200
    assert call(address, KEY, "Roll", gameId=game_id) == 200
    assert call(address, KEY, "CreateGame", gameId=f"{game_id}-snake", spec={"snake": {}}) == 200
    assert call(address, KEY, "SnakeMove", gameId=f"{game_id}-snake", path="U") == 200
    assert call(address, METRICS_KEY, "GetGame", gameId=game_id) in (401, 403)
    health = Request(f"http://{address}/grpc.health.v1.Health/Check", b"{}", {"content-type": "application/json"})
    urlopen(health, timeout=60).close()


def check_flags_and_variables(binary):
    usage = subprocess.check_output([binary, "serve", "--help"], text=True)
    known = set(re.findall(r"--[a-z-]+|SNAKEPIT_[A-Z_]+", usage))
    texts = {path.name: path.read_text() for path in DEPLOY.iterdir()}
    # These lines have the flags of other programs.
    texts["Dockerfile"] = re.sub(r"(?m)^(RUN|COPY) .*", "", texts["Dockerfile"])
    for name, text in texts.items():
        assert not (unknown := set(re.findall(r"--[a-z-]+|SNAKEPIT_[A-Z_]+", text)) - known), f"{name} has {unknown}"
    named = set(re.findall(r"(?<=`)--[a-z-]+|SNAKEPIT_[A-Z_]+", MANUAL))
    assert not named - known, f"deploying.md has {named - known}"


class Prometheus:
    def __init__(self, directory, target):
        with socket.create_server(("127.0.0.1", 0)) as listener:
            self.address = f"127.0.0.1:{listener.getsockname()[1]}"
        config = (DEPLOY / "prometheus.yml").read_text().replace("127.0.0.1:50051", target).replace("15s", "200ms")
        (directory / "prometheus.yml").write_text(config)
        (directory / "snakepit.key").write_text(f"{METRICS_KEY}\n")
        shutil.copy(DEPLOY / "alerts.yml", directory)
        self.command = [
            "prometheus",
            f"--config.file={directory / 'prometheus.yml'}",
            f"--storage.tsdb.path={directory / 'samples'}",
            f"--web.listen-address={self.address}",
            "--log.level=warn",
        ]

    def get(self, path, parameters=()):
        with urlopen(f"http://{self.address}/api/v1/{path}?{urlencode(parameters)}", timeout=60) as reply:
            return json.load(reply)["data"]

    def query(self, expression):
        return self.get("query", {"query": expression})["result"]

    def has_scraped(self):
        try:
            return self.query("up == 1")
        except URLError:
            return False


def check_names(prometheus, expression, legend):
    """Every metric, label and label's value in the expression exists, and so does every label in the legend."""
    all_labels = set()
    selectors = re.findall(r"\b(snakepit_\w+|up)\b(?:\{(.*?)\})?", expression)
    assert selectors, expression
    for metric, matchers in selectors:
        series = [result["metric"] for result in prometheus.query(metric)]
        assert series, f"there is no metric {metric}"
        all_labels.update(*series)
        for label, patterns in re.findall(r'(\w+)[=!~]+"(.*?)"', matchers):
            values = [labels[label] for labels in series if label in labels]
            assert values, f"{metric} has no label {label}"
            for pattern in patterns.split("|"):
                known = CODES if label == "code" else values
                assert any(re.fullmatch(pattern, value) for value in known), f"{metric} has no {label} {pattern}"
    grouped = re.findall(r"\w+", " ".join(re.findall(r"\bby \((.*?)\)", expression)))
    assert set(grouped) <= all_labels, f"{expression} groups by a label that does not exist"
    shown = re.findall(r"(?:\{\{|\$labels\.)(\w+)", legend)
    assert set(shown) <= set(grouped or all_labels), f"{legend} shows a label that {expression} lacks"


def check_dashboard(prometheus, address):
    text = (DEPLOY / "grafana.json").read_text()
    for variable, value in GRAFANA_VARIABLES.items():
        text = text.replace(variable, value)
    dashboard = json.loads(text)
    for panel in dashboard["panels"]:
        for target in panel["targets"]:

            def has_data(expression=target["expr"]):
                play(address)
                return any(result["value"][1] != "NaN" for result in prometheus.query(expression))

            until(has_data, target["expr"])
            check_names(prometheus, target["expr"], target["legendFormat"])
    for variable in dashboard["templating"]["list"]:
        if variable["type"] == "query":
            selector, label = re.fullmatch(r"label_values\((.*), (\w+)\)", variable["query"]).groups()
            assert prometheus.get(f"label/{label}/values", {"match[]": selector}), variable["query"]


def check_alerts(prometheus):
    (group,) = prometheus.get("rules")["groups"]
    for rule in group["rules"]:
        check_names(prometheus, rule["query"], str(rule["annotations"]))
        # How quick the server is depends on the machine.
        if "histogram_quantile" in rule["query"]:
            assert prometheus.query(rule["query"].rpartition(">")[0]), f"{rule['name']} has nothing to measure"
        else:
            assert not prometheus.query(rule["query"]), f"{rule['name']} holds for a well server"
    alerts = {rule["name"]: rule["query"] for rule in group["rules"]}
    assert set(alerts) == set(re.findall(r"`(Snakepit\w+)`", MANUAL)), "deploying.md lists other alerts"
    return alerts


def main(binary, directory):
    check_flags_and_variables(binary)
    # The server is started, reloaded and stopped as the unit says, with /etc/snakepit moved.
    unit = (DEPLOY / "snakepit.service").read_text().replace("/etc/snakepit", str(directory))
    settings = dict(re.findall(r"(?m)^(\w+)=(.*)", unit))
    env = dict(re.findall(r"(?m)^Environment=(\w+)=(.*)", unit))
    env |= {"SNAKEPIT_LISTEN": "127.0.0.1:0", "SNAKEPIT_METRICS_KEY_FILE": directory / "metrics-keys"}
    (directory / "keys").write_text(KEY)
    (directory / "metrics-keys").write_text(METRICS_KEY)
    command = [binary, *settings["ExecStart"].split()[1:]]
    with running(command, cwd=directory, env=env, stdout=subprocess.PIPE) as server:
        address = server.stdout.readline().split()[-1].decode()
        prometheus = Prometheus(directory, address)
        with running(prometheus.command):
            play(address)
            until(prometheus.has_scraped, "a scrape")
            check_dashboard(prometheus, address)
            alerts = check_alerts(prometheus)

            (directory / "keys").write_text("a-new-key")
            subprocess.run(settings["ExecReload"].replace("$MAINPID", str(server.pid)).split(), check=True)
            until(lambda: call(address, "a-new-key", "ListGames") == 200, "the new key")
            server.terminate()
            assert server.wait(60) == 0
            until(lambda: prometheus.query(alerts["SnakepitDown"]), "SnakepitDown")
    print("ok: deploy/ names only what exists, and every panel has data")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch))
