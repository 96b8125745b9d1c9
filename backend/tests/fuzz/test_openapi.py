"""schemathesis on every route: no 5xx, replies as documented, and a refusal changes nothing."""

import pytest
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

from skerry.web.routing import ROUTES, Who
from tests.fuzz.hosts import stored
from tests.fuzz.strategies import examples, junk
from tests.support.api import HUMAN
from tests.support.positions import OFFER, last_point, trading

CHECKS = [
    not_a_server_error,
    status_code_conformance,
    content_type_conformance,
    response_schema_conformance,
]
STILL = {"bot_delay_ms": 60_000}  # A bot's move must not pass for a request's doing.
STAGES = ("playing", "lobby", "over")


class Scene:
    """A real table, and values that get a request past the guards and into the rules."""

    def __init__(self, api, stage):
        self.path_values = {"game": "colony", "seat": 1}
        self.body = {"game": "colony", "seats": [HUMAN] * 2, "name": "Zed", "text": "Hello"}
        self.body |= {"kind": "human", "to": 0, "seat": 0, "request_id": "new", "undo": "road"}
        self.body |= {"shield": "green", "move": 0}
        if stage == "lobby":
            table = api.lobby([HUMAN] * 3, **STILL)
            table.join("Ann")
            self.body |= {"code": table.snapshot()["map"]["code"], "part": "tiles"}
            self.body |= {"one": "0,0", "other": "0,1"}
        elif stage == "over":
            table = api.playing(position=last_point(), **STILL)
            table.act(0, "build_city", {"corner": "C4"})
        else:
            table = api.playing(position=trading(), **STILL)
            built = table.act(0, "build_road", {"edge": "C5-C6"}, request_id="road")
            self.body |= {"decision": built["decision"]["id"], "verb": "offer", "args": OFFER}
            claim = api.post(f"{table.path}/claims", {"seat": 1}).expect(201)
            self.path_values["code"] = claim["code"]
        self.table, self.path_values["id"] = table, table.id


@pytest.fixture(scope="module")
def document(server):
    return schemathesis.openapi.from_wsgi("/api/openapi.json", server.service.server.app)


@pytest.fixture(scope="module")
def scenes():
    """By stage. One that a request has changed is dropped, so that examples are independent."""
    return {}


@st.composite
def aimed(draw, operation, scene):
    """A generated request, valid or not, with most of its parts swapped for real ones."""
    mode = draw(st.sampled_from(schemathesis.GenerationMode))
    can_be_wrong = operation.body or operation.query
    case = draw(operation.as_strategy(mode) if can_be_wrong else operation.as_strategy())
    mostly = st.integers(0, 4).map(lambda number: number < 4)
    for name in case.path_parameters or ():
        if draw(mostly) and name in scene.path_values:
            case.path_parameters[name] = scene.path_values[name]
    if isinstance(case.body, dict):
        for name in case.body:
            if draw(mostly):
                case.body[name] = scene.body.get(name, case.body[name])
    return case


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.handler.__name__)
def test_route(server, document, scenes, route):
    operation, statuses = document[route.path][route.method], set()

    def state(table):
        live = server.service.host.table(table.id)
        return stored(server.folder), [*map(live.snapshot, (None, *table.tokens.values()))]

    @examples(20 if route.body else 6)
    @given(data=st.data())
    def fuzz(data):
        stage = data.draw(st.sampled_from(STAGES))
        scene = scenes.pop(stage, None) or Scene(server.api, stage)
        case = data.draw(aimed(operation, scene))
        key, token = server.api.key, scene.table.tokens[0]
        right, wrong = (key, token) if route.who is Who.HOST else (token, key)
        credential = data.draw(st.sampled_from([right] * 6 + [wrong, "unknown"]))
        before = state(scene.table)
        response = case.call(
            headers={"Authorization": f"Bearer {credential}", "Accept-Encoding": "identity"}
        )
        case.validate_response(response, checks=CHECKS)
        statuses.add(response.status_code)
        if response.status_code >= 400 or route.method == "GET":
            assert state(scene.table) == before
            scenes[stage] = scene
        else:
            scene.table.host("DELETE")  # It may have bots now, and they would move in the end.

    fuzz()
    assert statuses - {401, 403, 404}, "nothing got past the guards"


def test_junk_in_place_of_a_legal_argument_changes_nothing(api):
    table = api.playing(position=trading())
    before = table.snapshots()
    decision = before[0]["decision"]
    choices = [choice for choice in decision["choices"] if choice["fields"]]
    goods = st.dictionaries(st.sampled_from(["timber", "ore", "gold"]), junk, min_size=1)

    @examples(100)
    @given(st.sampled_from(choices), st.data())
    def fuzz(choice, data):
        # The same value in every field, so that not even an offer can be legal by luck.
        args = dict.fromkeys((each["name"] for each in choice["fields"]), data.draw(junk | goods))
        reply = table.attempt(0, choice["verb"], args, decision=decision["id"])
        assert reply.status in (400, 422), reply.body

    fuzz()
    assert table.snapshots() == before
