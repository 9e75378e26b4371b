"""Graphs that are unlike the others."""

from typing import Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import OutlierMixin

from graphent import _native
from graphent._conversion import Graphs
from graphent._estimator import GraphEstimator
from graphent._runtime import Floats
from graphent._selection import Field, Fields


class AnomalyDetector(OutlierMixin, GraphEstimator[_native.AnomalyModel]):
    """Learns what normal graphs are like, and judges a graph by its distance from the nearest.

    A training graph is its own nearest, so judge those by :meth:`fit_predict` or the attributes.

    Parameters
    ----------
    weight, node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    n_neighbors : int, optional
        How many of the nearest graphs count.
    alpha : float
        A graph whose p-value is below this is an outlier, as about this share of normal ones are.

    Attributes
    ----------
    training_scores_, training_p_values_ : ndarray
        Each training graph, judged against the others. A model file does not keep them.
    """

    def __init__(
        self,
        *,
        weight: Field = None,
        node_label: Field = None,
        edge_label: Field = None,
        node_attributes: Fields = None,
        aligned: bool | None = None,
        directed: bool | None = None,
        n_neighbors: int | None = None,
        alpha: float = 0.05,
    ) -> None:
        self.weight = weight
        self.node_label = node_label
        self.edge_label = edge_label
        self.node_attributes = node_attributes
        self.aligned = aligned
        self.directed = directed
        self.n_neighbors = n_neighbors
        self.alpha = alpha

    def fit(self, X: Graphs, y: object = None) -> Self:
        """Take the graphs `X` as normal."""
        if not 0 < self.alpha < 1:
            raise ValueError(f"alpha is {self.alpha}, but must be between 0 and 1")
        given = self._training_graphs(X)
        if len(given.graphs) == 1:
            raise ValueError("one sample cannot show what is normal: give at least 2 graphs")
        options = given.selection.switches() | {"neighbors": self.n_neighbors}
        model, own = _native.AnomalyModel.fit(given.graphs, given.names, options)
        self._adopt(model, given.selection)
        self.training_scores_, self.training_p_values_ = -own[:, 0], own[:, 1].copy()
        return self

    def fit_predict(self, X: Graphs, y: object = None) -> NDArray[np.int_]:
        """Fit, and give -1 for each graph that is unlike the others and 1 for the rest."""
        return np.where(self.fit(X).training_p_values_ < self.alpha, -1, 1)

    def score_samples(self, X: Graphs) -> Floats:
        """Higher is more normal: the negative of the command line's score."""
        return -self._judge(X)[:, 0]

    def p_values(self, X: Graphs) -> Floats:
        """The share of normal graphs that are at least as odd as each graph."""
        return self._judge(X)[:, 1].copy()

    def decision_function(self, X: Graphs) -> Floats:
        """The p-value less `alpha`, which is negative for outliers."""
        return self.p_values(X) - self.alpha

    def predict(self, X: Graphs) -> NDArray[np.int_]:
        """-1 for an outlier, and 1 for a normal graph."""
        return np.where(self.decision_function(X) < 0, -1, 1)

    def _judge(self, graphs: Graphs) -> Floats:
        given = self._new_graphs(graphs)
        return self._model.score(given.graphs)
