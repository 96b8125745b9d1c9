"""The first promise: a program written against a release keeps working."""

from copy import deepcopy

import pytest

from tests.promises.breaks import breaks
from tests.promises.interface import recorded, today

ACTIONS = "/api/tables/{id}/actions"


def test_nothing_that_a_program_may_rely_on_has_changed():
    assert list(breaks(recorded(), today())) == []


def test_whatever_was_added_is_recorded():
    assert today() == recorded(), "`make promise` records it, and promises it for good."


def schema(interface, name):
    return interface["openapi"]["components"]["schemas"][name]


def match(interface):
    return interface["python"]["Match"]


def post(interface):
    return interface["openapi"]["paths"][ACTIONS]["post"]


def needed(name):
    return {"name": name, "kind": "keyword_only"}


BREAKING = {
    "skerry.Refused is gone": lambda it: it["python"].pop("Refused"),
    "skerry.Match.waiting is gone": lambda it: match(it)["members"].pop("waiting"),
    "no longer takes args": lambda it: match(it)["members"]["act"]["parameters"].pop(),
    "seats has moved": lambda it: match(it)["parameters"].reverse(),
    "default of seats": lambda it: match(it)["parameters"][1].update(default="3"),
    "now needs luck": lambda it: match(it)["parameters"].append(needed("luck")),
    "Move no longer unpacks": lambda it: it["python"]["Move"]["unpacks_as"].append("why"),
    "must now define rest": lambda it: it["python"]["Bot"]["must_define"].append("rest"),
    "no longer takes --port": lambda it: it["commands"]["serve"].pop("--port"),
    "now needs --seed": lambda it: it["commands"]["arena"]["--seed"].update(required=True),
    "wins is gone": lambda it: it["arena_json"].remove("wins"),
    "verbs: roll is gone": lambda it: it["games"]["colony"]["verbs"].remove("roll"),
    "default was 10": lambda it: it["games"]["colony"]["options"]["pointsToWin"].update(default=9),
    "values: 15 is gone": lambda it: it["games"]["colony"]["options"]["pointsToWin"][
        "values"
    ].pop(),
    "actions is gone": lambda it: it["openapi"]["paths"].pop(ACTIONS),
    "other credentials": lambda it: post(it).update(security=[{"hostKey": []}]),
    "no longer answers 200": lambda it: post(it)["responses"].pop("200"),
    "body.args is now needed": lambda it: schema(it, "Action")["required"].append("args"),
    "verb allows less": lambda it: schema(it, "Action")["properties"]["verb"].update(enum=["a"]),
    "200.waiting is gone": lambda it: schema(it, "Snapshot")["properties"].pop("waiting"),
    "log may now be missing": lambda it: schema(it, "Snapshot")["required"].remove("log"),
    "version has changed type": lambda it: schema(it, "Snapshot")["properties"]["version"].update(
        type=["integer", "null"]
    ),
    "decision.prompt is gone": lambda it: schema(it, "Decision")["properties"].pop("prompt"),
}
HARMLESS = [
    lambda it: it["python"].update(Table={"parameters": []}),
    lambda it: match(it)["parameters"].append(needed("luck") | {"default": "None"}),
    lambda it: it["commands"]["serve"].update({"--x": {"required": False, "takes_a_value": True}}),
    lambda it: it["games"]["colony"]["verbs"].append("dance"),
    lambda it: post(it).update(security=[]),
    lambda it: schema(it, "Action")["properties"].update(why={"type": "string"}),
    lambda it: schema(it, "Action")["required"].remove("request_id"),
    lambda it: schema(it, "Snapshot")["properties"].update(weather={"type": "string"}),
]


def after(change):
    old = recorded()
    new = deepcopy(old)
    change(new)
    return list(breaks(old, new))


@pytest.mark.parametrize("words", BREAKING)
def test_a_breaking_change_is_caught(words):
    assert any(words in line for line in after(BREAKING[words]))


@pytest.mark.parametrize("change", HARMLESS)
def test_an_addition_is_let_through(change):
    assert after(change) == []
