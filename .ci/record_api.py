"""Prints a Rust program that uses every public item of the library, as it is in this checkout.

Run it once per release, from the root, and keep the output in tests/ (see docs/compatibility.md).
It reads rustdoc's JSON, whose format is not stable: this script knows that of Rust 1.95.
"""

import json
import os
import subprocess
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

HEADER = """//! Every public item of a release. If this stops compiling, so does a user's program.
//!
//! Written by `.ci/record_api.py` at the release, and never edited.
#![allow(unused, clippy::all)]
#![cfg_attr(rustfmt, rustfmt::skip)]
"""
# rustdoc gives the module that defines an item, which may be private.
PUBLIC_MODULES = {
    "core::iter": "std::iter",
    "core::ops": "std::ops",
    "core::str": "std::str",
    "core::slice": "std::slice",
    "core::panic": "std::panic",
    "alloc::vec": "std::vec",
    "std::io": "std::io",
    "nalgebra": "graphent::nalgebra",
    "petgraph::graph_impl": "graphent::petgraph::graph",
    "petgraph::visit": "graphent::petgraph::visit",
    "petgraph": "graphent::petgraph",
    "num_traits": "num_traits",
    "proptest::strategy": "proptest::strategy",
    "proptest::test_runner": "proptest::test_runner",
    "serde_core": "serde",
    "graphent_core::strategies": "graphent::strategies",
    "graphent_core": "graphent",
    "core": "std",
    "alloc": "std",
}
UNNAMEABLE_TRAITS = {"Freeze", "StructuralPartialEq", "UnsafeUnpin", "RefCastCustom", "RefCast"}


def angled(parts: Iterable[str]) -> str:
    inside = ", ".join(parts)
    return f"<{inside}>" if inside else ""


def only(tagged: Json) -> tuple[str, Any]:
    return next(iter(tagged.items()))


class Crate:
    """Spells one crate's items as a user of the facade would."""

    def __init__(self, docs: Json) -> None:
        self.index: Json = docs["index"]
        self.paths: Json = docs["paths"]
        self.root: int = docs["root"]
        self.own_type = ""
        self.count = 0

    def item(self, number: int) -> Json:
        return dict(self.index[str(number)])

    def name(self, number: int) -> str:
        path = self.paths[str(number)]["path"]
        module = "::".join(path[:-1])
        for private, public in PUBLIC_MODULES.items():
            if module == private or module.startswith(private + "::"):
                kept = module.removeprefix(private) if public == "std" else ""
                return f"{public}{kept}::{path[-1]}"
        if module.startswith("graphent_"):
            module = path[0].replace("_", "::", 1)
        return f"{module}::{path[-1]}"

    def path(self, path: Json) -> str:
        name = self.name(path["id"])
        kind, args = only(path["args"] or {"none": None})
        if kind == "parenthesized":
            result = f" -> {self.type(args['output'])}" if args["output"] else ""
            return f"{name}({', '.join(map(self.type, args['inputs']))}){result}"
        if kind == "none":
            return name
        parts = [arg.get("lifetime") or self.type(arg["type"]) for arg in args["args"]]
        for each in args["constraints"]:
            kind, binding = only(each["binding"])
            is_equality = kind == "equality"
            value = self.type(binding["type"]) if is_equality else self.bounds(binding)
            parts.append(each["name"] + (" = " if is_equality else ": ") + value)
        # A crate's private alias of `Result` supplies its error.
        if name.startswith("graphent") and name.endswith("::Result"):
            return "Result" + angled([*parts, name.replace("Result", "Error")][:2])
        return name + angled(parts)

    def bounds(self, bounds: list[Json]) -> str:
        def bound(kind: str, value: Any) -> str:
            if kind == "trait_bound":
                return "?" * (value["modifier"] == "maybe") + self.path(value["trait"])
            return str(value)

        return " + ".join(bound(*only(each)) for each in bounds if "use" not in each)

    def type(self, tagged: Json) -> str:
        kind, value = only(tagged)
        match kind:
            case "resolved_path":
                return self.path(value)
            case "generic" | "primitive":
                return self.own_type if value == "Self" else str(value)
            case "borrowed_ref":
                lifetime = value["lifetime"] + " " if value["lifetime"] else ""
                return f"&{lifetime}{'mut ' * value['is_mutable']}{self.type(value['type'])}"
            case "slice":
                return f"[{self.type(value)}]"
            case "array":
                return f"[{self.type(value['type'])}; {value['len']}]"
            case "tuple":
                return f"({', '.join(map(self.type, value))}{',' * (len(value) == 1)})"
            case "impl_trait":
                return f"impl {self.bounds(value)}"
            case "qualified_path":
                return f"{self.type(value['self_type'])}::{value['name']}"
        raise NotImplementedError(kind)

    def signature(self, scopes: list[Json], rest: str, *extra: str) -> str:
        """`fn`, a fresh name, the generics of all `scopes`, then `rest`."""
        parameters, clauses = list(extra), []
        for scope in scopes:
            for each in scope["params"]:
                kind, details = only(each["kind"])
                if kind == "lifetime":
                    parameters.insert(0, each["name"])
                elif not details["is_synthetic"]:
                    bounds = self.bounds(details["bounds"])
                    parameters.append(each["name"] + (f": {bounds}" if bounds else ""))
            for each in scope["where_predicates"]:
                clause = each["bound_predicate"]
                clauses.append(f"{self.type(clause['type'])}: {self.bounds(clause['bounds'])}")
        self.count += 1
        where = f" where {', '.join(clauses)}" if clauses else ""
        return f"fn f{self.count}{angled(parameters)}{rest}{where}"

    def call(self, callee: str, function: Json, scopes: list[Json], *extra: str) -> str:
        inputs, output = function["sig"]["inputs"], function["sig"]["output"]
        names = [f"a{position}" for position in range(len(inputs))]
        types = [self.type(tagged) for _, tagged in inputs]
        result = f" -> {self.type(output)}" if output else ""
        # A result borrows from `self`, which a free function has to say.
        if inputs and inputs[0][0] == "self" and types[0][0] == "&" and types[0][1] != "'":
            types[0] = "&'s " + types[0][1:]
            result = result.replace("'_", "'s").replace("&", "&'s ").replace("&'s '", "&'")
            extra = ("'s", *extra)
        arguments = ", ".join(map(": ".join, zip(names, types, strict=True)))
        head = self.signature([*scopes, function["generics"]], f"({arguments}){result}", *extra)
        constant = "const " * function["header"]["is_const"]
        return f"{constant}{head} {{ {callee}({', '.join(names)}) }}"

    def implementation(self, block: Json) -> Iterator[str]:
        if block["blanket_impl"] or block["is_negative"]:
            return
        self.own_type = self.type(block["for"])
        members = [self.item(number) for number in block["items"] if str(number) in self.index]
        if not block["trait"]:
            for member in members:
                yield from self.value(f"<{self.own_type}>::{member['name']}", member, block)
        elif block["trait"]["path"].split("::")[-1] not in UNNAMEABLE_TRAITS:
            # A bound without parameters is checked where it is written.
            head = self.signature([block["generics"]], "()")
            joint = "," if " where " in head else " where"
            own_type = self.own_type.replace("'_", "'static")
            yield f"{head}{joint} {own_type}: {self.path(block['trait'])} {{}}"

    def value(self, name: str, item: Json, block: Json | None = None) -> Iterator[str]:
        kind, inner = only(item["inner"])
        if kind == "function":
            yield self.call(name, inner, [block["generics"]] if block else [])
        elif kind in ("constant", "assoc_const"):
            yield f"const _: {self.type(inner['type'])} = {name};"

    def variants(self, name: str, enum: Json) -> Iterator[str]:
        whole = name + angled("'_" for _ in enum["generics"]["params"])
        for variant in map(self.item, enum["variants"]):
            shape = variant["inner"]["variant"]["kind"]
            fields = [] if shape == "plain" else shape.get("tuple") or shape["struct"]["fields"]
            members = [self.item(field) for field in fields]
            pattern = "".join(f"{each['name']}: a{i}, " for i, each in enumerate(members))
            types = [self.type(each["inner"]["struct_field"]) for each in members]
            uses = "".join(f"let _: {spelled} = a{i}; " for i, spelled in enumerate(types))
            head = self.signature([], f"(a: {whole})".replace("'_", "'a"), "'a")
            yield f"{head} {{ if let {name}::{variant['name']} {{ {pattern}}} = a {{ {uses}}} }}"

    def uses(self, number: int) -> Iterator[str]:
        item = self.item(number)
        kind, inner = only(item["inner"])
        if kind == "module":
            for member in inner["items"]:
                yield from self.uses(member)
        elif kind == "use":
            if str(inner["id"]) in self.index:
                yield from self.uses(inner["id"])
        elif kind == "trait":
            self.own_type, name = "T", self.name(number)
            for member in map(self.item, inner["items"]):
                if "function" in member["inner"]:
                    function = member["inner"]["function"]
                    yield self.call(f"T::{member['name']}", function, [], f"T: {name}")
            for block in inner["implementations"]:
                yield from self.implementation(self.item(block)["inner"]["impl"])
        elif kind in ("struct", "enum"):
            if kind == "enum":
                yield from self.variants(self.name(number), inner)
            for block in inner["impls"]:
                if str(block) in self.index:
                    yield from self.implementation(self.item(block)["inner"]["impl"])
        elif kind != "macro":
            yield from self.value(self.name(number), item)


def main() -> None:
    unstable = {"RUSTC_BOOTSTRAP": "1", "RUSTDOCFLAGS": "-Zunstable-options --output-format json"}
    command = ["cargo", "doc", "--workspace", "--all-features", "--no-deps"]
    subprocess.run(command, env=os.environ | unstable, check=True)
    print(HEADER)
    for file in sorted(Path("target/doc").glob("graphent_*.json")):
        if file.stem not in ("graphent_files", "graphent_python"):
            crate = Crate(json.loads(file.read_text()))
            print(f"mod {file.stem} {{", *crate.uses(crate.root), "}", sep="\n")


if __name__ == "__main__":
    main()
