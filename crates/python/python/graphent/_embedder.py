"""Graphs to vectors."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import TransformerMixin
from sklearn.utils.validation import check_is_fitted

from graphent import _native
from graphent._conversion import Graphs
from graphent._estimator import GraphEstimator
from graphent._runtime import Floats
from graphent._selection import Field, Fields, Selection


class GraphEmbedder(TransformerMixin, GraphEstimator[_native.Embedding]):
    """Turns each graph into one row of named columns.

    Parameters
    ----------
    features : {"multiscale", "auto", "full", "strongly-directed"}, optional
        The default is "auto" for molecules, edge labels and aligned graphs, and "multiscale" for
        the rest. The last two are the histograms of Ye, Wilson and Hancock.
    weight, node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    quantiles : int, optional
        Bins per axis: 5 for "multiscale", and 3 for the histograms.
    scaling : {"per-edge", "sum"}, optional
        The scaling of the histograms.
    max_bins, dense_limit : int, optional
        Refuse more columns than the first, or more entries than the square of the second.
    """

    def __init__(
        self,
        features: str | None = None,
        *,
        weight: Field = None,
        node_label: Field = None,
        edge_label: Field = None,
        node_attributes: Fields = None,
        aligned: bool | None = None,
        directed: bool | None = None,
        quantiles: int | None = None,
        scaling: str | None = None,
        max_bins: int | None = None,
        dense_limit: int | None = None,
    ) -> None:
        self.features = features
        self.weight = weight
        self.node_label = node_label
        self.edge_label = edge_label
        self.node_attributes = node_attributes
        self.aligned = aligned
        self.directed = directed
        self.quantiles = quantiles
        self.scaling = scaling
        self.max_bins = max_bins
        self.dense_limit = dense_limit

    def fit(self, X: Graphs, y: object = None) -> Self:
        """Learn the quantiles, scales and frequent labels of the graphs `X`."""
        given = self._training_graphs(X)
        model = _native.Embedding.fit(given.graphs, self._embedder(given.selection))
        self._adopt(model, given.selection)
        return self

    def fit_transform(self, X: Graphs, y: object = None) -> Floats:
        """Fit, and give the rows of the same graphs at no further cost."""
        given = self._training_graphs(X)
        model, rows = _native.Embedding.fit_transform(given.graphs, self._embedder(given.selection))
        self._adopt(model, given.selection)
        return rows

    def transform(self, X: Graphs) -> Floats:
        """One row per graph. A row does not depend on the other graphs given."""
        graphs = self._new_graphs(X).graphs
        return self._model.transform(graphs, {"dense_limit": self.dense_limit})

    def get_feature_names_out(self, input_features: object = None) -> NDArray[np.object_]:
        """The name of each column."""
        check_is_fitted(self)
        return np.array(self._model.columns(), dtype=object)

    def _embedder(self, selection: Selection) -> dict[str, Any]:
        return self._options(
            selection, "features", "quantiles", "scaling", "max_bins", "dense_limit"
        )
