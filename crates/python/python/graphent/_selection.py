"""Which of a graph's data is used, and the fields that hold it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np

from graphent import _native

Field: TypeAlias = str | bool | None
Fields: TypeAlias = Sequence[str] | bool | None

# Each kind of data, with the library's name for the switch that turns it on.
SWITCHES = {
    "weight": "weighted",
    "node_label": "node_labels",
    "edge_label": "edge_labels",
    "node_attributes": "node_attributes",
    "aligned": "aligned",
}


def fields_of(columns: Sequence[str]) -> dict[str, list[int]]:
    """The columns of each field. Those of a vector ``pos`` are ``pos.1``, ``pos.2`` and so on."""
    fields: dict[str, list[int]] = {}
    for position, column in enumerate(columns):
        stem = re.sub(r"\.\d+$", "", column)
        is_vector = f"{stem}.1" in columns and stem not in columns
        fields.setdefault(stem if is_vector else column, []).append(position)
    return fields


class Cut(NamedTuple):
    """How a reader chose edges by their weights, which a model then does to every graph."""

    threshold: float | None = None
    absolute: bool = False


@dataclass(frozen=True)
class Selection:
    """The options that the package's docstring lists. None leaves the choice to the graphs."""

    weight: Field = None
    node_label: Field = None
    edge_label: Field = None
    node_attributes: Fields = None
    aligned: bool | None = None
    directed: bool | None = None
    # The direction of a symmetric matrix, where a model or other graphs have settled it.
    expects_arcs: bool | None = None
    cut: Cut | None = None

    def __post_init__(self) -> None:
        for name in (*SWITCHES, "directed"):
            value = getattr(self, name)
            if value is None or isinstance(value, bool | np.bool_):
                continue
            if name in ("aligned", "directed"):
                raise TypeError(f"{name} is {value!r}, but must be True, False or None")
            is_list = name == "node_attributes" and isinstance(value, list | tuple)
            if not all(isinstance(each, str) for each in (value if is_list else [value])):
                raise TypeError(f"{name} is {value!r}, but must name a field, or be True or False")

    def switches(self) -> dict[str, Any]:
        return {switch: bool(getattr(self, name)) for name, switch in SWITCHES.items()}

    def with_defaults(self, brought: Sequence["Selection"]) -> Self:
        """Turn on what was left open, if every graph brings it."""
        used: dict[str, Any] = {
            name: True
            for name in SWITCHES
            if getattr(self, name) is None and all(getattr(each, name) for each in brought)
        }
        return replace(self, **used) if brought else self

    def of_model(self, model: _native.Model) -> Self:
        """What `model` needs, from the fields named here or else from those that it remembers."""
        schema = json.loads(model.schema_json())
        columns = schema["attribute_names"] or ()
        needs = {
            "weight": (schema["weighted"], schema.get("weight_key")),
            "node_label": (schema["node_labels"], schema["label_key"]),
            "edge_label": (schema.get("edge_labels"), schema.get("edge_label_key")),
            "node_attributes": (schema["attribute_count"], [*fields_of(columns)]),
            "aligned": (schema.get("aligned"), None),
        }
        fields: dict[str, Any] = {}
        for name, (is_needed, remembered) in needs.items():
            own = getattr(self, name)
            named = own if isinstance(own, str | list | tuple) else None
            fields[name] = (named or remembered or True) if is_needed else False
        cut = Cut(**schema["cut"]) if "cut" in schema else None
        return replace(self, **fields, expects_arcs=schema["direction"] == "directed", cut=cut)
