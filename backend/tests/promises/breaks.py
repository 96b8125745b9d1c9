"""What a newer interface would break in a program written against an older one."""

_POSITIONAL = ("positional_only", "positional_or_keyword")
_LOWER = ("minimum", "exclusiveMinimum", "minLength", "minItems")
_UPPER = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
_ANY_TYPE = ("null", "boolean", "integer", "number", "string", "array", "object")


def breaks(old, new):
    """Yields a line for each."""
    for name, before, after in _paired(old["python"], new["python"]):
        yield from _python(f"skerry.{name}", before, after)
    for command, before, after in _paired(old["commands"], new["commands"]):
        yield from _flags(f"skerry {command}", before, after or {})
    yield from lost("arena JSON", old["arena_json"], new["arena_json"], as_sets=True)
    yield from lost("games", old["games"], new["games"], as_sets=True)
    yield from _Routes(old["openapi"], new["openapi"]).breaks()


def lost(where, old, new, as_sets=False):
    """What `new` lacks of `old`. Objects may gain keys, and lists may gain items if `as_sets`."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key in new:
                yield from lost(f"{where}.{key}", value, new[key], as_sets)
            else:
                yield f"{where}.{key} is gone"
    elif isinstance(old, list) and isinstance(new, list) and as_sets:
        yield from (f"{where}: {item} is gone" for item in old if item not in new)
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from lost(f"{where}[{index}]", *pair)
    elif old != new:
        yield f"{where} was {old!r:.80}, and is {new!r:.80}"


def _paired(old, new):
    return [(key, value, new.get(key)) for key, value in old.items()]


def _python(where, old, new):
    if new is None:
        yield f"{where} is gone"
        return
    if ("parameters" in old) != ("parameters" in new):
        yield f"{where} has changed kind"
        return
    yield from _call(where, old.get("parameters", []), new.get("parameters", []))
    if old.get("unpacks_as") and old["unpacks_as"] != new.get("unpacks_as"):
        yield f"{where} no longer unpacks as {old['unpacks_as']}"
    for name in set(new.get("must_define", ())) - set(old.get("must_define", ())):
        yield f"{where}: subclasses must now define {name}"
    for name, before, after in _paired(old.get("members", {}), new.get("members", {})):
        yield from _python(f"{where}.{name}", before, after)


def _call(where, old, new):
    named = {each["name"]: each for each in new}
    for place, before in enumerate(old):
        name = before["name"]
        if (after := named.pop(name, None)) is None:
            yield f"{where} no longer takes {name}"
        elif before["kind"] in _POSITIONAL and (
            new.index(after) != place or after["kind"] not in (before["kind"], _POSITIONAL[1])
        ):
            yield f"{where}: {name} has moved"
        elif "default" in before and before["default"] != after.get("default"):
            yield f"{where}: the default of {name} has changed"
    for name, added in named.items():
        if "default" not in added and not added["kind"].startswith("var_"):
            yield f"{where} now needs {name}"


def _flags(where, old, new):
    for name, before, after in _paired(old, new):
        if after is None or after["takes_a_value"] != before["takes_a_value"]:
            yield f"{where} no longer takes {name} as it did"
    for name, flag in new.items():
        if flag["required"] and not old.get(name, {}).get("required"):
            yield f"{where} now needs {name}"


class _Routes:
    """A request may come to allow more, and a reply to hold more. Neither may do the opposite."""

    def __init__(self, old, new):
        self._old, self._new = old, new

    def breaks(self):
        for path, methods, now in _paired(self._old["paths"], self._new["paths"]):
            for method, before, after in _paired(methods, now or {}):
                if after is None:
                    yield f"{method.upper()} {path} is gone"
                elif method != "parameters":
                    yield from self._operation(f"{method.upper()} {path}", before, after)
        hello = {"$ref": "#/components/schemas/Hello"}
        yield from self._schema("the socket's first message", hello, hello, is_request=True)

    def _operation(self, where, old, new):
        ways_in = [each.get("security") or [{}] for each in (old, new)]
        if {} not in ways_in[1] and any(way not in ways_in[1] for way in ways_in[0]):
            yield f"{where} needs other credentials"
        yield from self._schema(f"{where} query", _query(old), _query(new), is_request=True)
        bodies = (_body(each.get("requestBody")) or {"type": "object"} for each in (old, new))
        yield from self._schema(f"{where} body", *bodies, is_request=True)
        for status, before, after in _paired(old["responses"], new["responses"]):
            if after is None:
                yield f"{where} no longer answers {status}"
            elif _body(before):
                yield from self._schema(f"{where} {status}", _body(before), _body(after), False)

    def _schema(self, where, old, new, is_request):
        old, new = _resolved(old, self._old), _resolved(new, self._new)
        sent, understood = (old, new) if is_request else (new, old)
        if not _types(sent) <= _types(understood):
            yield f"{where} has changed type"
        needed = set(understood.get("required", ())) - set(sent.get("required", ()))
        for name in sorted(needed):
            yield f"{where}.{name} {'is now needed' if is_request else 'may now be missing'}"
        if is_request and _is_stricter(old, new):
            yield f"{where} allows less"
        for name, before, after in _paired(_parts(old), _parts(new)):
            if after is None:
                yield f"{where}.{name} is gone"
            else:
                yield from self._schema(f"{where}.{name}", before, after, is_request)


def _query(operation):
    given = operation.get("parameters", ())
    return {
        "properties": {each["name"]: each["schema"] for each in given},
        "required": [each["name"] for each in given if each.get("required")],
    }


def _body(message):
    return next(iter((message or {}).get("content", {}).values()), {}).get("schema", {})


def _resolved(schema, document):
    """With its reference followed, and its alternatives merged into one."""
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return _resolved(document["components"]["schemas"].get(name, {}), document)
    options = [
        _resolved(each, document)
        for key in ("anyOf", "oneOf", "allOf")
        for each in schema.get(key, ())
    ]
    merged = {key: value for each in (*options, schema) for key, value in each.items()}
    return merged | ({"type": sorted(set().union(*map(_types, options)))} if options else {})


def _types(schema):
    named = schema.get("type", _ANY_TYPE)
    types = {named} if isinstance(named, str) else set(named)
    return types | {"integer"} if "number" in types else types


def _parts(schema):
    inner = {key: schema.get(key) for key in ("items", "additionalProperties")}
    return schema.get("properties", {}) | {
        key: each for key, each in inner.items() if isinstance(each, dict)
    }


def _is_stricter(old, new):
    return (
        any(key in new and (key not in old or new[key] > old[key]) for key in _LOWER)
        or any(key in new and (key not in old or new[key] < old[key]) for key in _UPPER)
        or ("enum" in new and any(each not in new["enum"] for each in old.get("enum", [object()])))
        or new.get("pattern") not in (None, old.get("pattern"))
    )
