"""What needs no fitting: entropies, distances and matches."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from graphent import _native
from graphent._conversion import GraphLike, Graphs, convert
from graphent._runtime import Floats, Seed, seed_of, warn
from graphent._selection import Field, Fields, Selection


class EditCosts(TypedDict, total=False):
    """The price of each kind of edit, as on the command line."""

    node_insertion: float
    node_deletion: float
    node_relabeling: float
    attribute_change: float
    edge_insertion: float
    edge_deletion: float
    edge_relabeling: float


@dataclass(frozen=True)
class Edit:
    """One step, such as ``delete_edge``. An insertion names nodes of the second graph."""

    kind: str
    nodes: tuple[Hashable, ...]
    cost: float


@dataclass(frozen=True)
class Matching:
    """The cheapest way found to turn one graph into another.

    Attributes
    ----------
    pairs : list of (node id, node id)
        The nodes that are kept, each with the node that it becomes.
    cost, lower_bound : float
        The cost of the `edits`, and a cost that no matching is below.
    is_exact : bool
        Whether the cost is proved least.
    """

    pairs: list[tuple[Hashable, Hashable]]
    cost: float
    lower_bound: float
    is_exact: bool
    edits: list[Edit]


def entropy(
    graph: GraphLike,
    method: str = "auto",
    *,
    density: str = "normalized",
    beta: float | None = None,
    weight: Field = None,
    directed: bool | None = None,
    form: str | None = None,
    tolerance: float | None = None,
    damping: float | None = None,
    dense_limit: int | None = None,
    random_state: Seed = 0,
) -> float:
    """The von Neumann entropy of a graph, in nats.

    Parameters
    ----------
    method : {"auto", "exact", "estimate", "bounds", "quadratic", "edge-sum"}
        "auto" is exact for a small graph, and an estimate for a large one.
    density : {"normalized", "half", "combinatorial"}
        The Laplacian whose eigenvalues are the probabilities.
    beta : float, optional
        Gives the thermal entropy at this inverse temperature.
    weight, directed
        See :mod:`graphent`.
    form, tolerance, damping, dense_limit, random_state
        As the flags of ``graphent entropy``.

    Examples
    --------
    >>> import networkx as nx
    >>> round(entropy(nx.complete_graph(3)), 4)
    0.6931
    """
    one = convert([graph], Selection(weight=weight, directed=directed))
    options = {
        "method": method,
        "density": density,
        "beta": beta,
        "form": form,
        "tolerance": tolerance,
        "damping": damping,
        "dense_limit": dense_limit,
        "seed": seed_of(random_state),
    }
    value, converged = _native.entropy(one.graphs[0], one.selection.switches() | options)
    if not converged:
        warn(["the estimate did not reach its tolerance"])
    return value


def distance(
    graphs: Graphs,
    others: Graphs | None = None,
    measure: str | None = None,
    *,
    kernel: bool = False,
    weight: Field = None,
    node_label: Field = None,
    edge_label: Field = None,
    node_attributes: Fields = None,
    aligned: bool | None = None,
    directed: bool | None = None,
    quantiles: int | None = None,
    costs: EditCosts | None = None,
    effort: float | None = None,
    dense_limit: int | None = None,
    random_state: Seed = 0,
) -> Floats:
    """Distances, with a row for each of `graphs` and a column for each of `others`.

    Parameters
    ----------
    others : optional
        By default, `graphs` again. Whatever is fitted, is fitted on `graphs` alone.
    measure : str, optional
        "spectral-js", "histogram-js", "histogram", "multiscale", "auto", "product-entropy",
        "aligned-js" or "edit". The default is "spectral-js", or "auto" where labels, attributes
        or aligned nodes are used.
    kernel : bool
        Give the measure's positive semi-definite kernel instead.
    weight, node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    costs, effort
        For "edit": see :func:`match`. It warns if some distances are not proved least.
    """
    if measure == "aligned-js":
        aligned = True
    rows = convert(
        graphs, Selection(weight, node_label, edge_label, node_attributes, aligned, directed)
    )
    beside = replace(rows.selection, expects_arcs=any(graph.directed for graph in rows.graphs))
    try:
        columns = None if others is None else convert(others, beside).graphs
    except (TypeError, ValueError) as error:
        raise type(error)(f"others: {error}") from None
    options = rows.selection.switches()
    uses_node_data = any(used for switch, used in options.items() if switch != "weighted")
    options |= {"dense_limit": dense_limit, "seed": seed_of(random_state)}

    if measure != "edit":
        if costs or effort is not None:
            raise ValueError('costs and effort need measure="edit"')
        measure = measure or ("auto" if uses_node_data else "spectral-js")
        options |= {"measure": measure, "kernel": kernel, "quantiles": quantiles}
        return _native.distance(rows.graphs, columns, options)
    if kernel or weight or quantiles is not None:
        raise ValueError("the edit distance has no kernel, weights or quantiles")
    found, lower = _native.edit_distance(rows.graphs, columns, options | _search(costs, effort))
    if unproved := int((found > lower).sum()):
        warn([f"{unproved} of {found.size} distances are not proved least (see effort)"])
    return found


def match(
    a: GraphLike,
    b: GraphLike,
    *,
    node_label: Field = None,
    edge_label: Field = None,
    node_attributes: Fields = None,
    aligned: bool | None = None,
    directed: bool | None = None,
    costs: EditCosts | None = None,
    effort: float | None = None,
    max_nodes: int | None = None,
    random_state: Seed = 0,
) -> Matching:
    """Match the nodes of two graphs, by the cheapest edits that turn `a` into `b`.

    Parameters
    ----------
    node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    costs : dict, optional
        The prices of edits, such as ``{"node_insertion": 2, "edge_relabeling": 0.5}``.
    effort : float, optional
        Multiplies the search.
    max_nodes : int, optional
        Larger graphs are refused. The default is 1,000.
    """
    both = convert(
        [a, b], Selection(False, node_label, edge_label, node_attributes, aligned, directed)
    )
    options = both.selection.switches() | _search(costs, effort)
    options |= {"max_nodes": max_nodes, "seed": seed_of(random_state)}
    found = _native.match_graphs(both.graphs[0], both.graphs[1], options)
    ids = both.nodes(0), both.nodes(1)
    return Matching(
        pairs=[(ids[0][u], ids[1][v]) for u, v in enumerate(found["map"]) if v is not None],
        cost=found["cost"],
        lower_bound=found["lower_bound"],
        is_exact=found["is_exact"],
        edits=[
            Edit(kind, tuple(ids[of_second][node] for node in nodes), cost)
            for kind, nodes, of_second, cost in found["edits"]
        ],
    )


def _search(costs: EditCosts | None, effort: float | None) -> dict[str, Any]:
    if unknown := set(costs or ()) - set(EditCosts.__annotations__):
        known = ", ".join(EditCosts.__annotations__)
        raise ValueError(f"{unknown.pop()!r} is not a cost; the costs are {known}")
    return {**(costs or {}), "effort": effort}
