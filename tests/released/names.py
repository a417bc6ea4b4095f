"""Collects the product's public names, and says where they break with those of a release.

The names are in sections, and each name has a list of parts: a class its members, a route its parameters, and so on.
"""

import dis
import inspect
import json
import pkgutil
import re
import typing
from string import Formatter

import typer

import serai
from serai import cli
from serai.core.messages import Catalogue
from serai.server.schema import openapi
from serai.server.settings import Limits

SECTIONS = {
    "python": "What can be imported, with a class's members or a constant's values.",
    "arguments": "Each function's arguments in order, with their defaults.",
    "commands": "Each command's arguments in order, and its flags with their defaults.",
    "choices": "The values that a flag takes.",
    "variables": "What each environment variable sets.",
    "limits": "Each limit's default.",
    "routes": "Each route's parameters, with their defaults, and its body.",
    "answers": "The shape that each route answers with.",
    "bodies": "The fields of what a client sends, with their defaults.",
    "shapes": "What each field of the OpenAPI schema may hold. A field marked `optional` may be left out.",
    "codes": "The parameters that each message's text uses.",
}
INPUTS = ("arguments", "commands", "routes", "bodies")
"""In these sections a part with a `=` is optional, and no other may be added."""

WHOLE_MODULES = [
    "serai",
    *(f"serai.{name}" for name in ("arena", "arena.training", "bots", "coach", "openspiel", "pettingzoo")),
    *(f"serai.{name}" for name in ("batch", "coach.report", "encoding", "games", "gymnasium", "server.text")),
    *(f"serai.games.{game}.shapes" for game in serai.GAMES),
]
SINGLE_NAMES = [
    "serai:__version__",
    "serai.cli:main",
    "serai.core.edition:Edition",
    "serai.core.evaluation:Evaluator",
    "serai.core.result:Tally",
    "serai.core.rules:Rules",
    "serai.core.secrets:Redeal",
    "serai.core.view:Guide",
    *(f"serai.games.{game}:RULES" for game in serai.GAMES),
    *(f"serai.games.{game}.evaluation:{game.title()}Evaluator" for game in serai.GAMES),
]
OPAQUE = re.compile(r".*:(__version__|RULES|\w+Evaluator)")
"""These promise only to exist: a version changes, and a game's classes are used through their base classes."""


def public_paths():
    """The `module:name` of all that the manual names or links, and of all that a package exports."""
    paths = list(SINGLE_NAMES)
    for name in WHOLE_MODULES:
        module = pkgutil.resolve_name(f"{name}:")
        defined = re.findall(r"^(?:class |def )?([A-Za-z]\w*)(?: =|[(:])", inspect.getsource(module), re.MULTILINE)
        paths += [f"{name}:{each}" for each in getattr(module, "__all__", defined)]
    return sorted(paths)


def collect(paths):
    """The product's names by section. Of its Python, only these paths are looked at."""
    names = {section: {} for section in SECTIONS}
    for path in paths:
        _add_python(names, path)
    for name in cli.COMMANDS:
        root = typer.main.get_command(cli._application([name]))
        _add_command(names, f"serai {name}", root.commands[name])
    names["commands"]["serai"] = _flags(root)
    for name, field in Limits.model_fields.items():
        names["limits"][name] = [str(field.default)]
        names["variables"][f"SERAI_{name.upper()}"] = [f"serai serve --limit {name}"]
    _add_api(names, openapi())
    for catalogue in _catalogues():
        for code, template in catalogue.templates.items():
            fields = {field for _, field, _, _ in Formatter().parse(template) if field}
            names["codes"][f"{catalogue.prefix}.{code}"] = sorted(fields)
    return names


def breaks(released, present):
    """A sentence for each way in which a program written for the released names could now fail."""
    for section, names in released.items():
        for name, parts in names.items():
            if name not in present[section]:
                yield f"[{section}] {name} is gone"
            else:
                yield from (f"[{section}] {name} {fault}" for fault in _faults(section, parts, present[section][name]))


def as_toml(names):
    lines = [f"# The public names of Serai {serai.__version__}. Later releases may add to them, and keep all of these."]
    for section, meaning in SECTIONS.items():
        lines += ["", f"# {meaning}", f"[{section}]"]
        lines += [f"{json.dumps(name)} = {json.dumps(parts)}" for name, parts in sorted(names[section].items())]
    return "\n".join(lines) + "\n"


def _faults(section, old, new):
    if section in INPUTS:
        # An input that was required may have gained a default.
        new = [name if (name := part.partition("=")[0]) in old else part for part in new]
        added = [part for part in new if part not in old]
        yield from (f"now requires {part}" for part in added if "=" not in part and not part.startswith("*"))
    yield from (f"has lost {part}" for part in old if part not in new and part not in ("*", "optional"))
    if section == "shapes":
        yield from (f"may now be {part}" for part in ("null", "optional") if part in new and part not in old)
    if section in ("arguments", "commands"):
        was, now = _positional(old), _positional(new)
        if set(was) <= {part.partition("=")[0] for part in new} and now[: len(was)] != was:
            yield f"no longer starts with {', '.join(was)}"


def _positional(parts):
    end = next((index for index, part in enumerate(parts) if part.startswith(("*", "-"))), len(parts))
    return [part.partition("=")[0] for part in parts[:end]]


def _add_python(names, path):
    try:
        thing = pkgutil.resolve_name(path)
    except (ImportError, AttributeError):
        return
    if OPAQUE.fullmatch(path):
        names["python"][path] = []
    elif inspect.isclass(thing):
        members = _members(thing)
        bases = [f"is a {base.__name__}" for base in thing.__mro__[1:] if issubclass(base, Exception)]
        names["python"][path] = members + bases
        if any("__init__" in vars(base) for base in _own_classes(thing)) and not getattr(thing, "_is_protocol", False):
            names["arguments"][path] = _arguments(thing)
        for member in members:
            if callable(method := getattr(thing, member, None)) and inspect.isroutine(method):
                names["arguments"][f"{path}.{member}"] = _arguments(method)
    else:
        names["python"][path] = _values(thing)
        if inspect.isroutine(thing):
            names["arguments"][path] = _arguments(thing)


def _own_classes(kind):
    return [base for base in kind.__mro__ if base.__module__.startswith("serai")]


def _members(kind):
    """Its methods, its fields, and the attributes that its constructor sets, but none of another library's."""
    members = set()
    for base in _own_classes(kind):
        members |= {*vars(base), *inspect.get_annotations(base)}
        if inspect.isfunction(constructor := vars(base).get("__init__")):
            members |= {step.argval for step in dis.get_instructions(constructor) if step.opname == "STORE_ATTR"}
    return sorted(member for member in members if not member.startswith("_"))


def _arguments(function):
    parts = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and not any(part.startswith("*") for part in parts):
            parts.append("*")
        if each.name != "self":
            parts.append(str(each.replace(annotation=each.empty)))
    return parts


def _values(constant):
    if isinstance(constant, dict):
        return [f"{key}={value}" if isinstance(value, int) else str(key) for key, value in constant.items()]
    if typing.get_origin(constant) is typing.Literal:
        return list(typing.get_args(constant))
    if isinstance(constant, int | str):
        return [str(constant)]
    return list(constant) if isinstance(constant, tuple) else []


def _add_command(names, title, command):
    names["commands"][title] = _flags(command)
    for name, inner in getattr(command, "commands", {}).items():
        _add_command(names, f"{title} {name}", inner)
    for flag in command.params:
        if flag.envvar:
            names["variables"].setdefault(flag.envvar, []).append(f"{title} {flag.opts[0]}")
        if choices := _values(flag.type_descriptor.annotation):
            names["choices"][f"{title} {flag.opts[0]}"] = choices


def _flags(command):
    def described(flag, spelling):
        default = "by the engine's speed" if spelling == "--review-budget" else flag.default
        return spelling if flag.required else f"{spelling}={default}"

    parts = [described(flag, spelling) for flag in command.params for spelling in flag.opts]
    return sorted(parts, key=lambda part: part.startswith("-"))


def _add_api(names, schema):
    shapes = schema["components"]["schemas"]
    for name, shape in shapes.items():
        names["shapes"][name] = [] if "properties" in shape else _kinds(shape)
        for field, kind in shape.get("properties", {}).items():
            names["shapes"][f"{name}.{field}"] = _kinds(kind) + ["optional"] * (field not in shape.get("required", []))
    for path, methods in schema["paths"].items():
        for method, route in methods.items():
            title = f"{method.upper()} {path}"
            parameters = [
                _input(each["name"], each["schema"], each["required"]) for each in route.get("parameters", [])
            ]
            body = route.get("requestBody", {})
            bodies = [kind for kind in _content(body) if kind in shapes]
            names["routes"][title] = parameters + [_input(kind, {}, body.get("required")) for kind in bodies]
            answers = {status: answer for status, answer in route["responses"].items() if status.startswith("2")}
            names["answers"][title] = [
                part for status, answer in answers.items() for part in (status, *_content(answer))
            ]
            for kind in bodies:
                fields, required = shapes[kind]["properties"], shapes[kind].get("required", [])
                names["bodies"][kind] = [_input(field, fields[field], field in required) for field in fields]
    # OpenAPI has no place for a socket but its description.
    socket, parameters = re.search(r"`(WS \S+)` takes ([^.]+)", schema["info"]["description"]).groups()
    names["routes"][socket] = [_input(name, {}, False) for name in re.findall(r"`(\w+)`", parameters)]


def _input(name, schema, required):
    return name if required else f"{name}={schema.get('default')}"


def _content(message):
    as_json = message.get("content", {}).get("application/json")
    return _kinds(as_json["schema"]) if as_json else []


def _kinds(schema):
    """All that a value may be, such as `["list of Link", "null"]`."""
    if "$ref" in schema:
        return [schema["$ref"].rpartition("/")[2]]
    if options := schema.get("anyOf") or schema.get("oneOf"):
        return [kind for option in options for kind in _kinds(option)]
    if "enum" in schema or "const" in schema:
        return [repr(value) for value in schema.get("enum") or [schema["const"]]]
    for key, container in (("items", "list"), ("additionalProperties", "map")):
        if isinstance(schema.get(key), dict):
            return [f"{container} of {kind}" for kind in _kinds(schema[key])]
    return [schema.get("type", "any")]


def _catalogues():
    for found in pkgutil.walk_packages(serai.__path__, "serai."):
        # These two run when they are imported, and the third is the compiled modules' shared library.
        if not found.name.endswith((".__main__", ".migrations.env", "__mypyc")):
            module = pkgutil.resolve_name(f"{found.name}:")
            yield from (value for value in vars(module).values() if isinstance(value, Catalogue))
