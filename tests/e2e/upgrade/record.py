"""Has a released program fill a database, and records its dump and the program's answers.

    python3 tests/e2e/upgrade/record.py PROGRAM DATABASE_URL FORMAT

The database must be empty. It needs grpcurl, psql and pg_dump, and free ports 18080 to 18082.
"""

import datetime
import json
import os
import subprocess
import sys
import time
import urllib.error
import urllib.request
import uuid
from collections.abc import Callable
from itertools import permutations
from pathlib import Path
from typing import Any

Message = dict[str, Any]

PROGRAM, DATABASE, FORMAT = sys.argv[1:]
PASSWORD = "a heifer in the clover"
ADMIN_TOKEN = "admin-token-for-tests"
AUTH, GAMES, DUELS = "auth.v1.AuthService", "game.v1.GameService", "game.v1.DuelService"
# No classic secret starts with 0.
MISSES = ["0" + "".join(digits) for digits in permutations("123456789", 3)]
OTHER_RULES: list[Message] = [
    {"alphabet": "ALPHABET_COLORS", "allowRepeats": True},
    {"alphabet": "ALPHABET_PICTOGRAMS", "length": 6, "symbolCount": 8},
    {"alphabet": "ALPHABET_WORDS", "length": 5},
    {"alphabet": "ALPHABET_WORDS", "language": "ru"},
    {"alphabet": "ALPHABET_WORDS", "language": "bg"},
]


def call(token: str, method: str, request: Message) -> Message:
    headers = {"content-type": "application/json", "authorization": f"Bearer {token}"}
    url = f"http://127.0.0.1:18080/bullscows.{method}"
    try:
        body = urllib.request.urlopen(
            urllib.request.Request(url, json.dumps(request).encode(), headers)
        )
    except urllib.error.HTTPError as error:
        return {"code": json.load(error)["code"]}
    return dict(json.load(body))


def admin(method: str, request: Message) -> Message:
    command = ["grpcurl", "-plaintext", "-H", f"authorization: Bearer {ADMIN_TOKEN}"]
    command += ["-d", json.dumps(request), "127.0.0.1:18081"]
    return dict(
        json.loads(subprocess.check_output([*command, f"bullscows.auth.v1.AdminService/{method}"]))
    )


def sql(query: str) -> str:
    return subprocess.check_output(["psql", "-qXAt", DATABASE, "-c", query], text=True).strip()


def wait_until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


class Player:
    """A login, and the questions to ask in it."""

    def __init__(self, login: Message) -> None:
        self.id = login["user"]["id"]
        self.tokens = login["tokens"]
        self.questions: list[tuple[str, Message]] = [
            (f"{AUTH}/GetUser", {}),
            (f"{GAMES}/ResumeGame", {}),
            (f"{GAMES}/ListGames", {"pageSize": 100}),
            (f"{GAMES}/ListGames", {"pageSize": 2, "rules": {}}),
            (f"{GAMES}/ListGames", {"daily": True}),
            (f"{GAMES}/ListLeaderboard", {"pageSize": 1}),
            (f"{DUELS}/ListDuels", {}),
            (f"{DUELS}/ListDuels", {"unfinishedOnly": True}),
            *((f"{GAMES}/GetStats", {"rules": rules}) for rules in [{}, *OTHER_RULES]),
            *((f"{GAMES}/GetDailyStats", {"date": f"2020-01-0{day}"}) for day in (2, 3, 5)),
        ]

    def call(self, method: str, **request: Any) -> Message:
        reply = call(self.tokens["accessToken"], method, request)
        assert "code" not in reply, (method, reply)
        return reply

    def call_and_repeat(self, method: str, **request: Any) -> Message:
        """For a call that changes nothing the second time, and so is a question too."""
        self.questions.append((method, request))
        return self.call(method, **request)

    def start(self, misses: int = 0, rules: Message | None = None) -> str:
        request = {"rules": rules or {}, "requestId": str(uuid.uuid4())}
        game = str(self.call_and_repeat(f"{GAMES}/StartGame", **request)["game"]["id"])
        self.questions.append((f"{GAMES}/GetGame", {"gameId": game}))
        for guess in MISSES[:misses]:
            self.call(f"{GAMES}/SubmitGuess", gameId=game, guess=guess)
        return game

    def win(self, game: str) -> None:
        secret = sql(f"SELECT secret FROM game.games WHERE id = '{game}'")
        self.call_and_repeat(f"{GAMES}/SubmitGuess", gameId=game, guess=secret)

    def daily(self, date: str) -> str:
        game = str(self.call(f"{GAMES}/StartDailyGame")["game"]["id"])
        sql(f"UPDATE game.games SET daily_date = '{date}' WHERE id = '{game}'")
        self.questions.append((f"{GAMES}/StartDailyGame", {"date": date}))
        self.call(f"{GAMES}/SubmitGuess", gameId=game, guess="0123")
        return game

    def invite(self, **terms: Any) -> Message:
        request = {"secret": "1234", "requestId": str(uuid.uuid4()), **terms}
        duel = dict(self.call_and_repeat(f"{DUELS}/CreateDuel", **request)["duel"])
        self.questions.append((f"{DUELS}/GetDuel", {"duelId": duel["id"]}))
        return duel


def register(username: str) -> Player:
    return Player(call("", f"{AUTH}/Register", {"username": username, "password": PASSWORD}))


def duel(host: Player, joiner: Player, guesses: list[str], **terms: Any) -> str:
    """Both secrets are 1234, so the guesses do the same whoever starts."""
    invitation = host.invite(**terms)
    joined = joiner.call_and_repeat(
        f"{DUELS}/JoinDuel", inviteCode=invitation["inviteCode"], secret="1234"
    )
    players = [joiner, host] if joined["duel"].get("yourTurn") else [host, joiner]
    for turn, guess in enumerate(guesses):
        players[turn % 2].call_and_repeat(
            f"{DUELS}/SubmitDuelGuess", duelId=invitation["id"], guess=guess
        )
    return str(invitation["id"])


def play_solo(heron: Player, egret: Player, guest: Player) -> None:
    for player, misses in [(heron, 1), (egret, 2), (guest, 0)]:
        for _ in range(10):
            player.win(player.start(misses))
    heron.win(heron.start(70))
    heron.start(2, {"maxMoves": 2})
    heron.start()
    heron.call_and_repeat(f"{GAMES}/GiveUp", gameId=heron.start(3))
    for rules in OTHER_RULES:
        game = heron.start(rules=rules)
        heron.call(f"{GAMES}/GetHint", gameId=game)
        heron.win(game)
    heron.call(f"{GAMES}/GetHint", gameId=heron.start(2))
    egret.start(62)
    for day in (1, 2, 4):
        heron.win(heron.daily(f"2020-01-0{day}"))
    heron.daily("2020-01-03")
    heron.call(f"{GAMES}/GiveUp", gameId=heron.daily("2020-01-05"))


def play_duels(heron: Player, egret: Player, guest: Player) -> None:
    duel(heron, egret, ["0123", "1234"])
    duel(heron, guest, ["1234", "1234"])
    duel(heron, egret, ["0123", "0123"], rules={"maxMoves": 1})
    duel(heron, egret, ["0123", "0456", "0789"], turnTimeout="600s")
    duel(egret, guest, ["1234"])
    egret.call(f"{DUELS}/ResignDuel", duelId=duel(heron, egret, ["0123"]))
    heron.call(f"{DUELS}/ResignDuel", duelId=heron.invite()["id"])
    guest.questions.append((f"{DUELS}/GetInvite", {"inviteCode": heron.invite()["inviteCode"]}))
    for late in [duel(heron, egret, ["0123", "0456"]), heron.invite()["id"]]:
        sql(f"UPDATE game.duels SET deadline = now() WHERE id = '{late}'")
    for level in ("EASY", "MEDIUM", "BEST"):
        last = heron.invite(computerLevel=f"COMPUTER_LEVEL_{level}", turnTimeout="600s")
    heron.call(f"{DUELS}/ResignDuel", duelId=last["id"])


def fill() -> dict[str, Player]:
    heron, egret = register("heron"), register("Чапля")
    guest, upgraded = (Player(call("", f"{AUTH}/CreateGuest", {})) for _ in range(2))
    backends = Player(admin("IssueTokens", {"externalId": "crm-7", "username": "stork"}))
    disabled, deleted = register("ibis"), register("bittern")
    play_solo(heron, egret, guest)
    play_duels(heron, egret, guest)
    for player in (upgraded, backends, disabled, deleted):
        player.win(player.start(1))
    upgrade = upgraded.call(f"{AUTH}/UpgradeGuest", username="crane", password=PASSWORD)
    upgraded.tokens = upgrade["tokens"]
    upgraded.start(1)
    duel(deleted, heron, ["0123"])
    deleted.call(f"{AUTH}/DeleteAccount", password=PASSWORD)
    admin("DisableUser", {"userId": disabled.id})
    for username in ("ibis", "bittern"):
        heron.questions.append((f"{AUTH}/Login", {"username": username, "password": PASSWORD}))
    wait_until(lambda: sql("SELECT 1 FROM game.players WHERE status = 'erased'"))
    pending = "end_time IS NULL AND (deadline IS NULL OR deadline <= now())"
    wait_until(lambda: not sql(f"SELECT 1 FROM game.duels WHERE {pending}"))
    # Nothing in the dump may run out while it is in use.
    later = datetime.date(2200, 1, 1)
    sql(f"UPDATE game.duels SET deadline = '{later}' WHERE end_time IS NULL")
    sql(f"UPDATE auth.sessions SET expire_time = '{later}'")
    return {"heron": heron, "egret": egret, "guest": guest, "crane": upgraded, "stork": backends}


def answers(name: str, player: Player) -> list[Message]:
    lines: list[Message] = [{"player": name, "refreshToken": player.tokens["refreshToken"]}]
    for method, request in player.questions:
        reply = call(player.tokens["accessToken"], method, request)
        lines.append({"method": method, "request": request, "reply": reply})
        if "nextPageToken" in reply and "pageToken" not in request:
            player.questions.append((method, {**request, "pageToken": reply["nextPageToken"]}))
    return lines


def main() -> None:
    settings = {
        "DATABASE_URL": DATABASE,
        "MASTER_KEY": "a-master-key-that-is-only-for-tests",
        "SERVICE_TOKEN": "service-token-for-tests",
        "ADMIN_TOKEN": ADMIN_TOKEN,
        "NO_RATE_LIMITS": "true",
        "LISTEN": "127.0.0.1:18080",
        "AUTH_LISTEN": "127.0.0.1:18081",
        "GAME_LISTEN": "127.0.0.1:18082",
        "LOG_LEVEL": "warn",
    }
    variables = os.environ | {f"BULLSCOWS_{name}": value for name, value in settings.items()}
    with subprocess.Popen([PROGRAM, "up"], env=variables, stdout=subprocess.PIPE) as servers:
        try:
            assert servers.stdout and servers.stdout.readline().startswith(b"ready")
            lines = [line for name, player in fill().items() for line in answers(name, player)]
        finally:
            servers.terminate()
    stem = Path(__file__).with_name(f"format-{FORMAT}")
    text = "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)
    stem.with_suffix(".jsonl").write_text(text)
    options = ["--no-owner", "--no-privileges", "--rows-per-insert=1000"]
    dump = subprocess.check_output(["pg_dump", *options, DATABASE], text=True)
    # Lines that start with a backslash are for psql, and the test sends the dump itself.
    kept = [line for line in dump.splitlines(True) if not line.startswith(("\\", "--", "\n"))]
    stem.with_suffix(".sql").write_text("".join(kept))


if __name__ == "__main__":
    main()
