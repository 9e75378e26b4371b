"""Takes edges and data out of other libraries' graphs, and never changes them."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import networkx as nx
import numpy as np
import scipy.sparse
from numpy.typing import NDArray

from graphent._runtime import Floats
from graphent._selection import Cut, Field, Selection

Ends: TypeAlias = list[int] | NDArray[np.uint32]
# The values of a field, one per node or per arc, with None where there is none.
Lookup: TypeAlias = Callable[[str], Any]


class UsualFields(NamedTuple):
    """The fields that True stands for."""

    weight: str = "weight"
    node_label: str = "label"
    edge_label: str = "label"
    node_attributes: str = "attributes"


@dataclass(slots=True)
class Parts:
    """A graph for the native module. An edge is an arc each way, to suit either direction."""

    nodes: Sequence[Hashable]
    sources: Ends
    targets: Ends
    directed: bool
    # A matrix does not say its direction: a symmetric one may be among directed graphs.
    states_direction: bool = True
    has_ignored_weights: bool = False
    weights: tuple[str | None, Floats] | None = None
    node_labels: tuple[str | None, list[str]] | None = None
    edge_labels: tuple[str | None, list[str]] | None = None
    attributes: tuple[list[str] | None, int, Floats] | None = None

    @property
    def node_count(self) -> int:
        return len(self.nodes)

    def name_node(self, position: int) -> str:
        return f"node {self.nodes[position]!r}"

    def name_edge(self, position: int) -> str:
        return f"edge {self.nodes[self.sources[position]], self.nodes[self.targets[position]]}"

    def take_weights(self, chosen: Selection, key: str | None, weights: Floats) -> None:
        if weights.shape != (len(self.sources),):
            raise ValueError("there must be one weight per edge")
        if chosen.cut:
            weights = self._cut(chosen.cut, weights)
        if not chosen.weight:
            return
        for position in np.flatnonzero(~((weights > 0) & (weights < np.inf))).tolist():
            if self.sources[position] != self.targets[position]:
                problem = f"{self.name_edge(position)} has weight {weights[position]}"
                raise ValueError(f"{problem}; weights must be positive and finite")
        self.weights = key, weights

    def _cut(self, cut: Cut, weights: Floats) -> Floats:
        """Drops arcs as a reader does, by their sum over repeats. Gives the weights of the rest."""
        weights = abs(weights) if cut.absolute else weights
        if cut.threshold is None:
            return weights
        ends = np.array([self.sources, self.targets], dtype=np.uint32)
        pairs = np.unique(ends[0].astype(np.uint64) << 32 | ends[1], return_inverse=True)[1]
        kept = np.flatnonzero(np.bincount(pairs, weights)[pairs] > cut.threshold)
        self.sources, self.targets = ends[0, kept], ends[1, kept]
        if self.edge_labels:
            key, texts = self.edge_labels
            self.edge_labels = key, [texts[position] for position in kept]
        return weights[kept]

    def take_data(self, chosen: Selection, nodes: Lookup, arcs: Lookup, usual: UsualFields) -> None:
        def named(field: Field) -> str | None:
            return field if isinstance(field, str) else None

        def of_nodes(key: str) -> Any:
            return _complete(nodes(key), key, self.name_node)

        def of_arcs(key: str, for_loops: object) -> Any:
            values = arcs(key)
            if isinstance(values, list):
                ends = zip(values, self.sources, self.targets, strict=True)
                values = [for_loops if u == v else value for value, u, v in ends]
            return _complete(values, key, self.name_edge)

        if chosen.edge_label:
            key = named(chosen.edge_label) or usual.edge_label
            self.edge_labels = named(chosen.edge_label), _texts(of_arcs(key, ""))
        if chosen.weight or chosen.cut:
            key = named(chosen.weight) or usual.weight
            self.take_weights(chosen, named(chosen.weight), _numbers(of_arcs(key, 1), key))
        if chosen.node_label:
            key = named(chosen.node_label) or usual.node_label
            self.node_labels = named(chosen.node_label), _texts(of_nodes(key))
        if (fields := chosen.node_attributes) and self.nodes:
            keys = [fields] if isinstance(fields, str) else fields
            is_named = isinstance(keys, Sequence)
            keys = keys if isinstance(keys, Sequence) else [usual.node_attributes]
            self._set_attributes({key: _numbers(of_nodes(key), key) for key in keys}, is_named)

    def _set_attributes(self, fields: dict[str, Floats], is_named: bool) -> None:
        names = []
        for key, values in fields.items():
            if values.ndim > 2 or len(values) != len(self.nodes):
                raise ValueError(f"{key!r} must hold a number or a vector for each node")
            names += (
                [key] if values.ndim == 1 else [f"{key}.{k + 1}" for k in range(values.shape[1])]
            )
        table = np.column_stack([*fields.values()])
        self.attributes = names if is_named else None, len(names), table.ravel()


def _complete(values: Any, key: str, name_owner: Callable[[int], str]) -> Any:
    if isinstance(values, list):
        for position, value in enumerate(values):
            if value is None or (isinstance(value, float) and np.isnan(value)):
                raise ValueError(f"{name_owner(position)} has no {key!r}")
    return values


def _numbers(values: Any, key: str) -> Floats:
    try:
        return np.array(values, dtype=np.float64)
    except (TypeError, ValueError, OverflowError) as error:
        raise ValueError(f"{key!r} must hold numbers: {error}") from None


def _texts(values: Any) -> list[str]:
    if isinstance(values, np.ndarray):
        values = (values[:, 0] if values.shape[1:] == (1,) else values).tolist()
    return list(map(str, values))


def _of_networkx(graph: nx.Graph, chosen: Selection) -> Parts:
    rows = dict(graph.adjacency())
    positions = {node: position for position, node in enumerate(rows)}
    neighbors: Any = rows.values()
    if graph.is_multigraph():
        neighbors = [[v for v, repeats in row.items() for _ in repeats] for row in neighbors]
    sources = [u for u, row in enumerate(neighbors) for _ in row]
    targets = [positions[v] for row in neighbors for v in row]

    def of_nodes(key: str) -> list[Any]:
        values = dict(graph.nodes(data=key))
        return [values[node] for node in rows]

    def of_arcs(key: str) -> list[Any]:
        arcs = [data for row in rows.values() for data in row.values()]
        if graph.is_multigraph():
            arcs = [data for repeats in arcs for data in repeats.values()]
        return [data.get(key) for data in arcs]

    parts = Parts(list(rows), sources, targets, graph.is_directed())
    parts.take_data(chosen, of_nodes, of_arcs, UsualFields())
    return parts


def _of_igraph(graph: Any, chosen: Selection) -> Parts:
    arcs, ways = graph.get_edgelist(), 1 if graph.is_directed() else 2
    if ways == 2:
        arcs += [(v, u) for u, v in arcs]

    def field(owners: Any, key: str) -> Any:
        return owners[key] if key in owners.attributes() else [None] * len(owners)

    nodes = graph.vs["name"] if "name" in graph.vs.attributes() else range(graph.vcount())
    parts = Parts(nodes, [u for u, _ in arcs], [v for _, v in arcs], graph.is_directed())
    parts.take_data(
        chosen,
        lambda key: field(graph.vs, key),
        lambda key: field(graph.es, key) * ways,
        UsualFields(),
    )
    return parts


def _of_tensors(data: Any, chosen: Selection) -> Parts:
    def field(key: str) -> NDArray[Any]:
        values = getattr(data, key, None)
        if values is None:
            raise ValueError(f"it has no {key!r}")
        return np.asarray(values.detach().cpu() if hasattr(values, "detach") else values)

    ends, count = field("edge_index"), int(field("num_nodes"))
    is_table = ends.ndim == 2 and len(ends) == 2 and (ends.dtype.kind in "iu" or not ends.size)
    if not is_table or ((ends < 0) | (ends >= count)).any():
        raise ValueError(f"edge_index must be two rows of node numbers, from 0 to {count - 1}")
    parts = _of_arcs(range(count), ends[0], ends[1])
    parts.take_data(chosen, field, field, UsualFields("edge_weight", "x", "edge_attr", "x"))
    weights = parts.weights[1] if parts.weights else np.ones(ends.shape[1])
    parts.directed = not _symmetrize(parts, weights)
    return parts


def _of_matrix(matrix: Any, chosen: Selection) -> Parts:
    if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
        raise ValueError(f"an adjacency matrix must be square, but has shape {matrix.shape}")
    nodes: Sequence[Hashable] = range(matrix.shape[0])
    if hasattr(matrix, "columns"):
        nodes = list(matrix.columns)
        if list(matrix.index) not in (nodes, list(range(len(nodes)))):
            raise ValueError("the rows and the columns name different nodes")
    if scipy.sparse.issparse(matrix):
        entries = scipy.sparse.coo_array(matrix, copy=True)
        entries.sum_duplicates()
        rows, columns, values = entries.row, entries.col, entries.data
    else:
        dense = np.ma.filled(matrix, 0) if np.ma.isMA(matrix) else np.asarray(matrix)
        rows, columns = np.nonzero(dense)
        values = dense[rows, columns]
    if values.dtype.kind not in "biuf":
        raise TypeError(f"an adjacency matrix must hold real numbers, not {values.dtype}")

    kept = (rows != columns) & (values != 0)
    parts, weights = _of_arcs(nodes, rows[kept], columns[kept]), values[kept].astype(np.float64)
    if not (finite := np.isfinite(weights)).all():
        raise ValueError(f"the entry of {parts.name_edge(int(finite.argmin()))} is not finite")
    parts.directed = not _symmetrize(parts, weights)
    parts.has_ignored_weights = chosen.weight is None and bool((weights != weights[:1]).any())
    parts.take_weights(chosen, None, weights)
    return parts


def _of_arcs(nodes: Sequence[Hashable], sources: NDArray[Any], targets: NDArray[Any]) -> Parts:
    if len(nodes) >= 2**32:
        raise ValueError(f"{len(nodes)} nodes is more than the limit of {2**32 - 1}")
    ends = sources.astype(np.uint32), targets.astype(np.uint32)
    return Parts(nodes, *ends, directed=True, states_direction=False)


def _symmetrize(parts: Parts, weights: Floats) -> bool:
    """Whether each arc has its reverse. If so, gives both the weight above the diagonal."""
    sources, targets = np.asarray(parts.sources), np.asarray(parts.targets)
    forth, back = np.lexsort((weights, targets, sources)), np.lexsort((weights, sources, targets))
    if (sources[forth] != targets[back]).any() or (targets[forth] != sources[back]).any():
        return False
    ours, mirrored = weights[forth], weights[back]
    # A computed matrix, such as one of correlations, is symmetric only up to rounding.
    rounding = np.where((ours % 1 == 0) & (mirrored % 1 == 0), 0, 1e-6 * abs(ours))
    if (abs(ours - mirrored) > rounding).any():
        return False
    weights[forth] = np.where(sources[forth] < targets[forth], ours, mirrored)
    return True


def adapter_for(graph: object) -> Callable[[Any, Selection], Parts] | None:
    """igraph and PyTorch Geometric are known by their attributes, so neither is imported."""
    if isinstance(graph, nx.Graph):
        return _of_networkx
    if hasattr(graph, "get_edgelist") and hasattr(graph, "vcount"):
        return _of_igraph
    if len(getattr(graph, "shape", ())) > 0:
        return _of_matrix
    if hasattr(graph, "edge_index") and hasattr(graph, "num_nodes"):
        return _of_tensors
    return None
