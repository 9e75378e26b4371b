"""Graphs as the library holds them, and their way back to networkx."""

import json
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, overload

import networkx as nx
import numpy as np
from numpy.typing import NDArray

from graphent import _native
from graphent._runtime import Floats
from graphent._selection import Selection, fields_of


@dataclass(frozen=True, slots=True, eq=False)
class Graph:
    """An immutable graph from :func:`read`, with its `name` and the ids of its `nodes`."""

    name: str
    nodes: Sequence[Hashable]
    _built: _native.Graph
    _brings: Selection

    @property
    def edge_count(self) -> int:
        """The number of edges, without self-loops and repeats."""
        return self._built.edge_count

    @property
    def directed(self) -> bool:
        """Whether its edges are arcs."""
        return self._built.directed

    def to_networkx(self) -> nx.Graph:
        """A copy. Data without a field name goes in ``weight``, ``label`` and ``attributes``."""
        graph = to_networkx(self._built, self.nodes, Selection())
        graph.name = self.name
        return graph

    def __repr__(self) -> str:
        return f"<graphent.Graph {self.name!r}: {len(self.nodes)} nodes, {self.edge_count} edges>"


@dataclass(frozen=True, eq=False, repr=False)
class Collection(Sequence[Graph]):
    """The graphs of a file. A slice, a mask or a list of positions gives a smaller collection.

    Attributes
    ----------
    names, classes, groups : ndarray of str
        One per graph, or None where the file gives none.
    values : ndarray of float
        The number to predict for each graph, or NaN.
    """

    _graphs: list[Graph]
    classes: NDArray[np.object_]
    values: Floats
    groups: NDArray[np.object_]
    names: NDArray[np.object_] = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", np.array([graph.name for graph in self], dtype=object))

    def __len__(self) -> int:
        return len(self._graphs)

    def __iter__(self) -> Iterator[Graph]:
        return iter(self._graphs)

    @overload
    def __getitem__(self, index: int) -> Graph: ...
    @overload
    def __getitem__(self, index: slice | Sequence[int] | NDArray[Any]) -> "Collection": ...
    def __getitem__(self, index: Any) -> "Graph | Collection":
        if isinstance(index, int | np.integer):
            return self._graphs[index]
        kept = np.arange(len(self))[index]
        graphs = [self._graphs[position] for position in kept]
        return Collection(graphs, self.classes[kept], self.values[kept], self.groups[kept])

    def __repr__(self) -> str:
        return f"<graphent.Collection of {len(self)} graphs>"


def to_networkx(
    native: _native.Graph,
    nodes: Sequence[Hashable] | None,
    fields: Selection,
    columns: list[str] | None = None,
) -> nx.Graph:
    """Data goes in the `fields` that are named, and otherwise where the graph had it."""
    stored = json.loads(native.to_json())
    if nodes is None:
        nodes = stored["node_names"]["values"] if stored["node_names"] else range(native.node_count)
    edges = [(nodes[u], nodes[v]) for u, v in stored["edges"]]
    graph = nx.DiGraph() if native.directed else nx.Graph()
    graph.add_nodes_from(nodes)
    graph.add_edges_from(edges)

    def put(owners: Sequence[Any], values: Sequence[Any], *keys: Any) -> None:
        setter = nx.set_edge_attributes if owners is edges else nx.set_node_attributes
        key = next(key for key in keys if isinstance(key, str))
        setter(graph, dict(zip(owners, values, strict=True)), key)

    if stored["weights"]:
        put(edges, stored["weights"], fields.weight, stored["weight_key"], "weight")
    if labels := stored["edge_labels"]:
        put(edges, labels["values"], fields.edge_label, labels["key"], "label")
    if labels := stored["labels"]:
        put(nodes, labels["values"], fields.node_label, labels["key"], "label")
    if attributes := stored["attributes"]:
        table = np.reshape(attributes["values"], (-1, attributes["width"]))
        unnamed = [f"attributes.{k + 1}" for k in range(table.shape[1])]
        names = columns or attributes["names"] or unnamed
        for key, positions in fields_of(names).items():
            put(nodes, table[:, positions[0] if key in names else positions].tolist(), key)
    return graph
