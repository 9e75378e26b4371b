"""Reading files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, TypeAlias, TypedDict, Unpack

import numpy as np

from graphent import _native
from graphent._graphs import Collection, Graph
from graphent._runtime import warn
from graphent._selection import Cut, Selection

Path: TypeAlias = str | PathLike[str]


class ReadOptions(TypedDict, total=False):
    """The command line's input flags. A column is a name, or a position from 1."""

    format: str
    directed: bool
    classes: Sequence[str | int]
    skip_invalid: bool
    weighted: bool
    weight_key: str | int
    threshold: float
    absolute: bool
    node_labels: bool
    label_key: str
    node_attributes: bool
    attribute_keys: Sequence[str]
    edge_labels: bool
    edge_label_key: str | int
    aligned: bool
    delimiter: str
    header: bool
    source_column: str | int
    target_column: str | int
    smiles_column: str | int
    graph_column: str | int
    time_column: str | int
    window: str | float
    graph_table: Path
    name_column: str | int
    class_column: str | int
    value_column: str | int
    group_column: str | int
    max_graphs: int
    max_nodes: int
    max_edges: int
    max_inflated_bytes: int
    max_nesting: int


# Naming a field turns its data on.
_IMPLIED = {
    "weight_key": "weighted",
    "label_key": "node_labels",
    "attribute_keys": "node_attributes",
    "edge_label_key": "edge_labels",
}


def read(path: Path | Iterable[Path], **options: Unpack[ReadOptions]) -> Collection:
    """Read any input of the command line, or several of them, as one collection.

    The options are its input flags, with ``_`` for ``-``: ``node_labels=True``,
    ``class_column="activity"``, ``directed=False``. Functions and estimators then use the data that
    was read. What the reader assumed or left out is reported as a :class:`GraphentWarning`.

    Raises
    ------
    OSError
        A file cannot be opened.
    ValueError
        It breaks the rules of its format, is ambiguous, or is over a limit.
    """
    settings = _reader_settings(options)
    records, notes = _native.read([path] if isinstance(path, str | PathLike) else [*path], settings)
    warn(notes)
    if "classes" in settings:
        wanted = {str(name) for name in settings["classes"]}
        if unknown := wanted - {record["category"] for record in records}:
            raise ValueError(f"no graph has class {min(unknown)!r}")
        records = [record for record in records if record["category"] in wanted]

    switches = ("weighted", "node_labels", "edge_labels", "node_attributes", "aligned")
    used: list[Any] = [bool(settings.get(switch)) for switch in switches]
    cut = Cut(settings.get("threshold"), settings.get("absolute", False))
    brings = replace(Selection(*used), cut=cut)
    graphs = []
    for record in records:
        ids, native = record["ids"], record["graph"]
        nodes = range(ids, ids + native.node_count) if isinstance(ids, int) else tuple(ids)
        graphs.append(Graph(record["name"], nodes, native, brings))
    return Collection(
        graphs,
        classes=np.array([record["category"] for record in records], dtype=object),
        values=np.array([record["value"] for record in records], dtype=float),
        groups=np.array([record["group"] for record in records], dtype=object),
    )


def _reader_settings(options: ReadOptions) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for name, value in options.items():
        if name not in ReadOptions.__annotations__:
            known = ", ".join(ReadOptions.__annotations__)
            raise TypeError(f"read() has no option {name!r}; it has {known}")
        if value is None:
            continue
        is_text = name.endswith(("_column", "_key")) or name == "window"
        settings[name.removeprefix("max_")] = str(value) if is_text else value
        if name == "directed":
            settings["direction"] = "directed" if value else "undirected"
    return settings | {switch: True for key, switch in _IMPLIED.items() if key in settings}
