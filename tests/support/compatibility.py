"""What in a new OpenAPI document would break a client of an old one. `make api` runs this."""

import json
import sys
from math import inf

from tests.support.reference import COMMITTED, served

UPPER_LIMITS = ("maximum", "maxLength", "maxItems")
LOWER_LIMITS = ("minimum", "minLength", "minItems")


def _types(schema):
    types = schema.get("type", ["null", "boolean", "number", "string", "array", "object"])
    types = {types} if isinstance(types, str) else set(types)
    return types | ({"integer"} if "number" in types else set())


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


class Comparison:
    """A client may send whatever it could, and still gets whatever it was promised."""

    def __init__(self, old, new):
        self.old, self.new = old, new

    @staticmethod
    def _resolved(document, node):
        while "$ref" in node:
            _, _, section, name = node["$ref"].split("/")
            node = document["components"][section][name]
        return node

    def _variants(self, document, schema):
        schema = self._resolved(document, schema)
        members = schema.get("oneOf") or schema.get("anyOf")
        return (
            [v for each in members for v in self._variants(document, each)] if members else [schema]
        )

    def schema(self, where, old, new, sent):
        olds, news = self._variants(self.old, old), self._variants(self.new, new)
        if not sent and len(news) > 1:
            before = set().union(*map(_types, olds))
            for type in sorted(set().union(*map(_types, news)) - before):
                yield f"{where} may now be {type}"
        for each in olds:
            tag = each.get("properties", {}).get("type", {}).get("const")
            name = f"{where}[{tag}]" if tag else where
            if all(any(self._one(name, each, other, sent)) for other in news):
                yield from min((list(self._one(name, each, o, sent)) for o in news), key=len)

    def _one(self, where, old, new, sent):
        for old_part, new_part in zip(old.get("allOf", ()), new.get("allOf", ()), strict=False):
            yield from self.schema(where, old_part, new_part, sent)
        if len(old.get("allOf", ())) > len(new.get("allOf", ())):
            yield f"{where} has lost a part"
        narrow, wide = (old, new) if sent else (new, old)
        if not _types(narrow) <= _types(wide):
            yield f"{where} has another type"
        if (allowed := _values(new)) is not None:
            if sent and _values(old) is None:
                yield f"{where} takes only certain values"
            yield from (f"{where} can't be {v}" for v in _values(old) or () if v not in allowed)
        if sent:
            yield from self._stricter(where, old, new)
        for name in sorted({*wide.get("required", ())} - {*narrow.get("required", ())}):
            yield f"{where}.{name} is {'now required' if sent else 'no longer always there'}"
        for name, inner in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                yield from self.schema(f"{where}.{name}", inner, new["properties"][name], sent)
            else:
                yield f"{where}.{name} is gone"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict):
                yield from self.schema(f"{where}[]", old[key], new.get(key) or {}, sent)

    def _stricter(self, where, old, new):
        tighter = [key for key in UPPER_LIMITS if new.get(key, inf) < old.get(key, inf)]
        tighter += [key for key in LOWER_LIMITS if new.get(key, -inf) > old.get(key, -inf)]
        yield from (f"{where} has a tighter {key}" for key in tighter)
        if "default" in old and new.get("default") != old["default"]:
            yield f"{where} has another default"
        if old.get("additionalProperties", True) and not new.get("additionalProperties", True):
            yield f"{where} refuses unknown fields"

    def _content(self, where, old, new, sent):
        for media_type, body in old.get("content", {}).items():
            if other := new.get("content", {}).get(media_type):
                yield from self.schema(where, body["schema"], other["schema"], sent)
            else:
                yield f"{where} can't be {media_type}"

    def operation(self, where, old, new, by_client=True):
        def parameters(operation):
            each = operation.get("parameters", ())
            return {
                "properties": {one["name"]: one["schema"] for one in each},
                "required": [one["name"] for one in each if one["required"]],
            }

        yield from self.schema(f"{where} query", parameters(old), parameters(new), by_client)
        if any(way not in new.get("security", [{}]) for way in old.get("security", [{}])):
            yield f"{where} needs other credentials"
        old_body, new_body = old.get("requestBody", {}), new.get("requestBody", {})
        yield from self._content(f"{where} body", old_body, new_body, by_client)
        if new_body.get("required") and not old_body.get("required"):
            yield f"{where} needs a body"
        for status, response in old["responses"].items():
            if status in new["responses"]:
                before = self._resolved(self.old, response)
                after = self._resolved(self.new, new["responses"][status])
                yield from self._content(f"{where} {status}", before, after, sent=False)
            else:
                yield f"{where} no longer answers {status}"

    def routes(self, section, by_client):
        for path, item in self.old[section].items():
            for method in sorted(item.keys() - {"parameters"}):
                where = f"{method.upper()} {path}"
                if new := self.new[section].get(path, {}).get(method):
                    yield from self.operation(where, item[method], new, by_client)
                else:
                    yield f"{where} is gone"

    def socket(self):
        old, new = self.old["x-socketio"], self.new["x-socketio"]
        yield from self.schema("socket auth", old["auth"], new["auth"], sent=True)
        heard = ({"properties": each["receive"]} for each in (old, new))
        yield from self.schema("socket", *heard, sent=False)
        for name, call in old["emit"].items():
            if name not in new["emit"]:
                yield f"socket {name} is gone"
                continue
            for part in ("body", "accepted", "refused"):
                where = f"socket {name} {part}"
                yield from self.schema(where, call[part], new["emit"][name][part], part == "body")


def breaks(old, new):
    comparison = Comparison(old, new)
    schemes = old["components"]["securitySchemes"].items()
    return [
        *(
            f"the {k} has changed"
            for k, v in schemes
            if new["components"]["securitySchemes"].get(k) != v
        ),
        *comparison.routes("paths", by_client=True),
        *comparison.routes("webhooks", by_client=False),
        *comparison.socket(),
    ]


def update(path, document):
    if found := breaks(json.loads(path.read_bytes()), document):
        sys.exit("This would break clients:\n" + "\n".join(found))
    path.write_text(json.dumps(document, indent=1) + "\n")


if __name__ == "__main__":
    update(COMMITTED, served())
