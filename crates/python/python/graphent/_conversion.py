"""Turns whatever the caller holds into the library's graphs."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import Any, TypeAlias

import networkx as nx
import numpy as np
import scipy.sparse

from graphent import _native
from graphent._graphs import Graph
from graphent._parts import Parts, adapter_for
from graphent._runtime import warn
from graphent._selection import Selection

# The libraries whose graphs are taken have no common type.
GraphLike: TypeAlias = Any
Graphs: TypeAlias = Iterable[GraphLike]
Source: TypeAlias = _native.Graph | str | Parts

# Graphs are handed over this many at a time, so that Ctrl-C and other threads get their turn.
_BATCH = 2048


@dataclass(frozen=True)
class Converted:
    graphs: list[_native.Graph]
    names: list[str]
    # None where the ids are the positions.
    ids: list[Sequence[Hashable] | None]
    selection: Selection

    def nodes(self, index: int) -> Sequence[Hashable]:
        return self.ids[index] or range(self.graphs[index].node_count)


def convert(graphs: Graphs, selection: Selection) -> Converted:
    """Errors name a graph by its position, and by its name if it has one."""
    items = _items(graphs)
    if all(isinstance(item, Graph) for item in items):
        selection = selection.with_defaults([item._brings for item in items])
    sources: list[Source] = []
    ids: list[Sequence[Hashable] | None] = []
    for index, item in enumerate(items):
        try:
            source, nodes = _source(item, selection)
        except (TypeError, ValueError) as error:
            kind = TypeError if isinstance(error, TypeError) else ValueError
            raise kind(f"{_mention(index, item)}: {error}") from None
        sources.append(source)
        ids.append(nodes)
    parts = [source for source in sources if isinstance(source, Parts)]
    _settle_direction(parts, selection)
    if any(each.has_ignored_weights for each in parts):
        warn(["every nonzero entry is taken as a plain edge (see weight=True or False)"], depth=2)

    names = [[*map(str, nodes)] if selection.aligned and nodes else None for nodes in ids]
    built: list[_native.Graph] = []
    for start in range(0, len(items), _BATCH):
        batch = slice(start, start + _BATCH)
        for graph in _native.build([*zip(sources[batch], names[batch], strict=True)]):
            if not isinstance(graph, str) and selection.directed in (None, graph.directed):
                built.append(graph)
                continue
            fixed = "directed= cannot change a molecule or a graph from read(), which takes it too"
            problem = graph if isinstance(graph, str) else fixed
            raise ValueError(f"{_mention(len(built), items[len(built)])}: {problem}")
    return Converted(
        built, [_name(item) or str(at) for at, item in enumerate(items)], ids, selection
    )


def _items(graphs: Any) -> list[GraphLike]:
    """Never through ``np.asarray``, which turns graphs of one size into a table of their nodes."""
    shape: Sequence[int] = getattr(graphs, "shape", ())
    if len(shape) == 2 and not scipy.sparse.issparse(graphs):
        table = np.asarray(graphs)
        if shape[1] == 1 and table.dtype.kind in "OUT":
            return list(table[:, 0])
    if isinstance(graphs, str | PathLike):
        raise TypeError("give a list of graphs or of SMILES strings; for a file, use read(path)")
    if len(shape) == 2:
        raise TypeError(f"give a list of graphs, not one table of shape {shape}")
    if isinstance(graphs, Graph) or (not shape and adapter_for(graphs)):
        raise TypeError("give a list of graphs, not one graph")
    if isinstance(graphs, Mapping) or not isinstance(graphs, Iterable):
        raise TypeError(f"give a list of graphs, not a {type(graphs).__name__}")
    return list(graphs)


def _source(item: GraphLike, selection: Selection) -> tuple[Source, Sequence[Hashable] | None]:
    if isinstance(item, Graph):
        if (cut := selection.cut) and cut != item._brings.cut:
            raise ValueError(
                f"the model needs read(threshold={cut.threshold}, absolute={cut.absolute})"
            )
        return item._built, item.nodes
    if isinstance(item, str):
        item.encode()  # Fails here, where the graph can be named, on a lone surrogate.
        return item, None
    if adapter := adapter_for(item):
        parts = adapter(item, selection)
        return parts, parts.nodes
    raise TypeError(
        f"{type(item).__name__} is not a graph: give a networkx or igraph graph, a square NumPy or "
        "SciPy matrix, a SMILES string, a PyTorch Geometric Data, or an item from read()"
    )


def _settle_direction(parts: list[Parts], selection: Selection) -> None:
    expects_arcs = selection.expects_arcs
    if expects_arcs is None:
        expects_arcs = any(each.directed for each in parts)
    for each in parts:
        if selection.directed is not None:
            each.directed = bool(selection.directed)
        elif expects_arcs and not each.states_direction:
            each.directed = True


def _name(item: GraphLike) -> str:
    return str(
        item.name if isinstance(item, Graph | nx.Graph) else item if isinstance(item, str) else ""
    )


def _mention(index: int, item: GraphLike) -> str:
    name = "" if isinstance(item, str) else _name(item)
    return f"graph {index} (counting from 0)" + (f", named {name!r}" if name else "")
