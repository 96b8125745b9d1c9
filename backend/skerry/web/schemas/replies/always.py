"""Fields that a reply always has."""

from typing import Any

from marshmallow import Schema, fields


def text(**settings: Any) -> fields.String:
    return fields.String(required=True, **settings)


def number(**settings: Any) -> fields.Integer:
    return fields.Integer(required=True, strict=True, **settings)


def flag(**settings: Any) -> fields.Boolean:
    return fields.Boolean(required=True, **settings)


def many(item: type[Schema] | fields.Field[Any], **settings: Any) -> fields.List[Any]:
    inner = item if isinstance(item, fields.Field) else fields.Nested(item)
    return fields.List(inner, **{"required": True, **settings})


def maybe(schema: type[Schema]) -> fields.Nested:
    return fields.Nested(schema, required=True, allow_none=True)
