"""A client that knows only the public HTTP contract."""

import json
import re
import uuid
from contextlib import closing
from dataclasses import dataclass, field
from http.client import HTTPConnection, HTTPMessage

from tests.support.sockets import Socket
from tests.support.waiting import DEADLINE

HUMAN = {"kind": "human"}
BOT = {"kind": "bot", "level": "casual"}
NAMES = ("Ann", "Ben", "Cy", "Di")


@dataclass
class Reply:
    status: int
    headers: HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    def expect(self, status=200):
        assert self.status == status, (self.status, self.body)
        return self.json

    def refusal(self, status, code):
        """The error's message, after checking its status, code and shape."""
        body = self.expect(status)
        assert body == {"error": {"code": code, "message": body["error"]["message"]}}, body
        return body["error"]["message"]


@dataclass
class Api:
    port: int = 0
    key: str = ""
    seed: int | None = field(default=None, kw_only=True)
    """For the tables that are opened without one."""

    def connect(self):
        return HTTPConnection("127.0.0.1", self.port, timeout=DEADLINE)

    def send(self, method, path, body=None, token=None, headers=None):
        """Sends `body` as JSON, or as it is if it is bytes."""
        sent = {"Authorization": f"Bearer {token}"} if token else {}
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        with closing(self.connect()) as connection:
            connection.request(method, path, data, sent | (headers or {}))
            response = connection.getresponse()
            return Reply(response.status, response.headers, response.read())

    def get(self, path, token=None, headers=None):
        return self.send("GET", path, None, token, headers)

    def post(self, path, body=None, token=None, headers=None):
        return self.send("POST", path, body, token, headers)

    def static(self):
        """Where the page's files are at present."""
        return re.search(r"/static/\w+", self.get("/").body.decode())[0]

    def lobby(self, seats=(HUMAN, HUMAN), **settings):
        seeded = {} if self.seed is None else {"seed": self.seed}
        body = {"game": "colony", "seats": seats, "bot_delay_ms": 0, **seeded, **settings}
        return Table(self, self.post("/api/tables", body, self.key).expect(201)["id"])

    def playing(self, seats=(HUMAN, HUMAN), **settings):
        """A started table with a guest in each human seat."""
        table = self.lobby(seats, **settings)
        for name in NAMES[: seats.count(HUMAN)]:
            table.join(name)
        table.start()
        return table


class Table:
    """Seats stand in for their tokens, and None is a spectator."""

    def __init__(self, api, table_id):
        self.api, self.id, self.path = api, table_id, f"/api/tables/{table_id}"
        self.tokens = {}

    def join(self, name):
        seated = self.api.post(f"{self.path}/join", {"name": name}).expect()
        self.tokens[seated["seat"]] = seated["token"]
        return seated["seat"]

    def start(self):
        return self.api.post(f"{self.path}/start", token=self.api.key).expect()

    def snapshot(self, seat=None):
        return self.api.get(self.path, self._token(seat)).expect()

    def snapshots(self):
        return {viewer: self.snapshot(viewer) for viewer in (None, *self.tokens)}

    def views(self):
        return {viewer: snapshot["view"] for viewer, snapshot in self.snapshots().items()}

    def names(self):
        return [seat["name"] for seat in self.snapshot()["seats"]]

    def log(self, seat=None):
        return self.api.get(f"{self.path}/log", self._token(seat)).expect()["log"]

    def attempt(self, seat, verb, args=None, **fields):
        """Posts a move, by default against the seat's current decision."""
        if "decision" not in fields:
            fields["decision"] = (self.snapshot(seat)["decision"] or {"id": "none"})["id"]
        body = {"request_id": uuid.uuid4().hex, "verb": verb, "args": args or {}, **fields}
        return self.api.post(f"{self.path}/actions", body, self.tokens[seat])

    def act(self, seat, verb, args=None, **fields):
        return self.attempt(seat, verb, args, **fields).expect()

    def request(self, seat, route, **fields):
        """Posts to one of a seat's other routes, by default with a new request id."""
        body = {"request_id": uuid.uuid4().hex, **fields}
        return self.api.post(f"{self.path}/{route}", body, self._token(seat))

    def undo(self, seat, **fields):
        """Takes back the move that the seat is offered."""
        return self.request(seat, "undo", undo=self.snapshot(seat)["undo"]["id"], **fields).expect()

    def claim(self, seat):
        """The claim's code and token."""
        claimed = self.api.post(f"{self.path}/claims", {"seat": seat}).expect(201)
        return claimed["code"], claimed["token"]

    def poll(self, seat=None, **body):
        return self.api.post(f"{self.path}/poll", body, self._token(seat)).expect()["snapshot"]

    def connected(self):
        return [seat["connected"] for seat in self.snapshot()["seats"]]

    def host(self, method, end="", body=None):
        return self.api.send(method, f"{self.path}{end}", body, self.api.key)

    def socket(self, **settings):
        """An open socket that has sent nothing yet."""
        return Socket(self.api.port, f"{self.path}/socket", **settings)

    def watch(self, seat=None, wishes=None, **settings):
        socket = self.socket(**settings)
        socket.send({"token": self._token(seat), **(wishes or {})})
        return socket

    def _token(self, seat):
        return None if seat is None else self.tokens[seat]
