"""Everything that a user's script may name, one to a line: python -m tests.stored.surface"""

import inspect
from dataclasses import fields, is_dataclass
from pkgutil import resolve_name

import typer

import docx_ops
from redliner.api.app import create_app
from redliner.cli import app
from redliner.playbook import builtin_names, load_playbook
from redliner.settings import Settings

DOCUMENTED = (
    "redliner.engines.choose:open_engine",
    "redliner.errors:RedlinerError",
    "redliner.playbook:load_playbook",
    "redliner.report:download",
    "redliner.report:report_json",
    "redliner.review:Options",
    "redliner.review:review",
    "redliner.settings:Settings",
)


def commands(command, path):
    yield path
    options = (each for each in command.params if each.param_type_name == "option")
    yield from (f"{path} {flag}" for each in options for flag in (*each.opts, *each.secondary_opts))
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{path} {name}")


def routes():
    described = create_app(None).openapi()
    shapes = described["components"]["schemas"]

    def fields_of(holder):
        for content in holder.get("content", {}).values():
            schema = content.get("schema", {})
            name = schema.get("items", schema).get("$ref", "").rpartition("/")[2]
            yield from shapes.get(name, {}).get("properties", ())

    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            yield from (f"{name} takes {each['name']}" for each in route.get("parameters", ()))
            yield from (f"{name} takes {each}" for each in fields_of(route.get("requestBody", {})))
            for status, reply in route["responses"].items():
                yield from (f"{name} gives {each}" for each in fields_of(reply) if status < "3")


def python_names(name, thing):
    yield name
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        yield from (f"{name}({each})" for each in inspect.signature(thing).parameters)
    elif thing is Settings:
        yield from (f"{name}.{each}" for each in Settings.model_fields)
    elif inspect.isclass(thing):
        yield from (
            f"{name}.{each.name}" for each in (fields(thing) if is_dataclass(thing) else ())
        )
        for member in (member for member in vars(thing) if not member.startswith("_")):
            yield from python_names(f"{name}.{member}", getattr(thing, member))


def surface():
    names = (*DOCUMENTED, *(f"docx_ops:{name}" for name in docx_ops.__all__))
    return {
        *commands(typer.main.get_command(app), "redline"),
        *routes(),
        *(line for name in names for line in python_names(name, resolve_name(name))),
        *(
            f"playbook {name} {p.id}"
            for name in builtin_names()
            for p in load_playbook(name).points
        ),
    }


if __name__ == "__main__":
    print("\n".join(sorted(surface())))
