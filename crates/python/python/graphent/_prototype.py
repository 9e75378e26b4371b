"""A generative model of a family of graphs."""

import json
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Self

import networkx as nx
import numpy as np
from sklearn.base import DensityMixin
from sklearn.utils.validation import check_is_fitted

from graphent import _native
from graphent._conversion import GraphLike, Graphs
from graphent._estimator import GraphEstimator
from graphent._graphs import to_networkx
from graphent._runtime import Floats, Seed, seed_of
from graphent._selection import Field, Fields, Selection


@dataclass(frozen=True)
class Deviation:
    """Where a graph departs from the `component` that suits it best, by the graph's node ids."""

    component: int
    unexpected_nodes: list[Hashable]
    unexpected_edges: list[tuple[Hashable, Hashable]]
    missing_edges: list[tuple[Hashable, Hashable]]


class Prototype(DensityMixin, GraphEstimator[_native.Prototype]):
    """Learns the graph that a family of graphs are noisy copies of, and draws new ones.

    Parameters
    ----------
    method : {"prototype", "auto", "supergraph", "supergraph-no-mdl", "median"}
        "auto" learns the same model as "prototype", more slowly and better.
    node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    components : int, optional
        Prototypes in the mixture.
    effort : float, optional
        Multiplies the search for correspondences.
    restarts : int, optional
        Starts per prototype. By default, as many as the graphs prove to need.
    max_nodes : int, optional
        Larger graphs are refused. The default is 1,000.
    random_state : int, RandomState or None

    Attributes
    ----------
    graphs_ : list of networkx graphs
        The likeliest graph of each component.
    weights_ : ndarray
        The share of each component.
    converged_ : bool
    """

    def __init__(
        self,
        method: str = "prototype",
        *,
        node_label: Field = None,
        edge_label: Field = None,
        node_attributes: Fields = None,
        aligned: bool | None = None,
        directed: bool | None = None,
        components: int | None = None,
        effort: float | None = None,
        restarts: int | None = None,
        max_nodes: int | None = None,
        random_state: Seed = 0,
    ) -> None:
        self.method = method
        self.node_label = node_label
        self.edge_label = edge_label
        self.node_attributes = node_attributes
        self.aligned = aligned
        self.directed = directed
        self.components = components
        self.effort = effort
        self.restarts = restarts
        self.max_nodes = max_nodes
        self.random_state = random_state

    def fit(self, X: Graphs, y: object = None) -> Self:
        """Learn the prototype of the graphs `X`, whose nodes may be in any order."""
        given = self._training_graphs(X)
        parameters = ("method", "components", "effort", "restarts", "max_nodes")
        options = self._options(given.selection, *parameters) | {"seed": seed_of(self.random_state)}
        self._adopt(_native.Prototype.fit(given.graphs, options), given.selection)
        return self

    def score_samples(self, X: Graphs) -> Floats:
        """Higher is more typical: the negative of each graph's code length, in nats."""
        graphs = self._new_graphs(X).graphs
        return -np.array([each["code_length"] for each in self._model.score(graphs)], dtype=float)

    def score(self, X: Graphs, y: object = None) -> float:
        """The mean of :meth:`score_samples`, by which a search can choose `components`."""
        return float(self.score_samples(X).mean())

    def p_values(self, X: Graphs) -> Floats:
        """The share of the family's graphs that are at least as unlikely as each graph."""
        graphs = self._new_graphs(X).graphs
        values = [each["p_value"] for each in self._model.score(graphs)]
        if None in values:
            raise ValueError(f"this model, of method {self._model.method!r}, has no p-values")
        return np.array(values, dtype=float)

    def explain(self, graph: GraphLike) -> Deviation:
        """The nodes and edges by which a graph departs from the prototype."""
        one = self._new_graphs([graph])
        found, ids = self._model.score(one.graphs)[0], one.nodes(0)
        return Deviation(
            component=found["component"],
            unexpected_nodes=[ids[node] for node in found["unexpected_nodes"]],
            unexpected_edges=[(ids[u], ids[v]) for u, v in found["unexpected_edges"]],
            missing_edges=[(ids[u], ids[v]) for u, v in found["missing_edges"]],
        )

    def sample(self, n_samples: int = 1, random_state: Seed = 0) -> list[nx.Graph]:
        """Draw new graphs. Their labels, and the ids of aligned nodes, are text."""
        check_is_fitted(self)
        seed = seed_of(random_state)
        if n_samples < 0 or seed < 0:
            raise ValueError("n_samples and random_state cannot be negative")
        return self._to_networkx(self._model.sample(n_samples, seed))

    @classmethod
    def _of_model(cls, model: _native.Prototype) -> Self:
        estimator = super()._of_model(model)
        estimator.method, estimator.components = model.method, len(estimator.graphs_)
        return estimator

    def _adopt(self, model: _native.Prototype, selection: Selection) -> None:
        super()._adopt(model, selection)
        components = model.components()
        self.weights_ = np.array([weight for weight, _ in components])
        self.graphs_ = self._to_networkx([graph for _, graph in components])
        self.converged_ = model.converged

    def _to_networkx(self, graphs: list[_native.Graph]) -> list[nx.Graph]:
        columns = json.loads(self._model.schema_json())["attribute_names"]
        return [to_networkx(graph, None, self._selection, columns) for graph in graphs]
