"""Plays a seat of any game at random: python http_seat.py JOIN_URL_OR_TABLE_ID [NAME]"""

import json
import random
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4


def choose(decision):
    """Replace this with your own judgement. Offers are left to people."""
    choices = [each for each in decision["choices"] if each["verb"] not in ("offer", "counter")]
    choice = random.choice(choices)
    args = dict(choice["args"])
    for field in choice["fields"]:
        items = field.get("options") or field.get("items", [])
        pool = [item["id"] for item in items for _ in range(item.get("max", 1))]
        ids = random.sample(pool, field.get("min", 1))
        shapes = {"one": ids and ids[0], "some": ids, "counts": {i: ids.count(i) for i in ids}}
        args[field["name"]] = shapes[field["kind"]]
    return {"verb": choice["verb"], "args": args}


def call(url, body, token=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    with urlopen(Request(url, json.dumps(body).encode(), headers), timeout=30) as reply:
        return json.load(reply)


def play(invitation, name="Robot"):
    origin, _, table_id = invitation.rstrip("/").rpartition("/j/")
    table = f"{origin or 'http://127.0.0.1:8420'}/api/tables/{table_id}"
    token = call(f"{table}/join", {"name": name})["token"]
    while (now := call(f"{table}/poll", {}, token)["snapshot"])["status"] != "over":
        decision = now["decision"]
        if not decision or not decision["required"]:
            time.sleep(0.05)
            continue
        move = {"decision": decision["id"], "request_id": uuid4().hex, **choose(decision)}
        try:
            call(f"{table}/actions", move, token)
        except HTTPError as error:
            # 409: the table moved on. 422: the draw broke an `apart_from`. Look and choose again.
            if error.code not in (409, 422):
                raise
    return now


if __name__ == "__main__":
    try:
        last = play(*sys.argv[1:3]) if sys.argv[1:] else sys.exit(__doc__)
    except HTTPError as error:
        sys.exit(json.load(error)["error"]["message"])
    print(f"Seat {last['you']} has finished: {json.dumps(last['result'])}")
