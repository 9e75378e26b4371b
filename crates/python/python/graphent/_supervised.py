"""Predicting a class or a number."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin, RegressorMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import column_or_1d

from graphent import _native
from graphent._conversion import GraphLike, Graphs
from graphent._estimator import GraphEstimator
from graphent._runtime import Floats, Seed, seed_of, warn
from graphent._selection import Field, Fields, Selection

_EMBEDDINGS = ("auto", "multiscale", "full", "strongly-directed")
_PROTOTYPES = ("prototype", "prototype-auto", "supergraph", "supergraph-no-mdl", "median")


@dataclass(frozen=True)
class Similar:
    """A training graph: its position, its name, and its distance as the model sees it."""

    index: int
    name: str | None
    distance: float


@dataclass(frozen=True, eq=False)
class Explanation:
    """Why a graph got its prediction.

    Attributes
    ----------
    target
        The class explained. A regressor has none.
    score : float
        The log-odds of that class, or the predicted number.
    nodes : list of node ids
    contributions : ndarray
        For each of the `nodes`, how far the score falls without it.
    similar : list of Similar
        Up to five training graphs, nearest first.
    """

    target: Any
    score: float
    nodes: list[Hashable]
    contributions: Floats
    similar: list[Similar]


def _explanation(
    found: "_native._Explanation", target: Any, nodes: Sequence[Hashable]
) -> Explanation:
    similar = [Similar(*each) for each in found["similar"]]
    return Explanation(target, found["score"], [*nodes], np.array(found["contributions"]), similar)


def _targets(y: ArrayLike | None, what: str) -> NDArray[Any]:
    if y is None:
        raise ValueError("fit requires y to be passed, but the target y is None")
    targets: NDArray[Any] = column_or_1d(y, warn=True)
    for index, target in enumerate(targets.tolist()):
        if target is None or (target != target) is not False:
            raise ValueError(f"graph {index} (counting from 0) has no {what}: y holds NaN or None")
    return targets


def _groups(groups: Iterable[object] | None) -> dict[str, Any]:
    return {"groups": None if groups is None else [*map(str, groups)]}


class GraphClassifier(ClassifierMixin, GraphEstimator[_native.Classifier]):
    """Names the class of a graph, says how sure it is, and why. It tunes itself.

    Parameters
    ----------
    method : str
        "auto" is the most accurate. The others are an embedding ("multiscale", "full",
        "strongly-directed") or one prototype per class ("prototype", "prototype-auto",
        "supergraph", "supergraph-no-mdl", "median").
    weight, node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    balanced : bool
        Weight the classes equally, so that a rare one is found as often as a common one.
    classifier : {"svm", "knn"}, optional
        The classifier of an embedding.
    quantiles : int, optional
        The bins per axis of an embedding.
    components : int, optional
        The prototypes of each class.
    dense_limit : int, optional
        The largest side of a table of distances.
    random_state : int, RandomState or None

    Attributes
    ----------
    classes_ : ndarray
        In the order of the columns of :meth:`predict_proba`. A model file keeps them as text.
    """

    def __init__(
        self,
        method: str = "auto",
        *,
        weight: Field = None,
        node_label: Field = None,
        edge_label: Field = None,
        node_attributes: Fields = None,
        aligned: bool | None = None,
        directed: bool | None = None,
        balanced: bool = False,
        classifier: str | None = None,
        quantiles: int | None = None,
        components: int | None = None,
        dense_limit: int | None = None,
        random_state: Seed = 0,
    ) -> None:
        self.method = method
        self.weight = weight
        self.node_label = node_label
        self.edge_label = edge_label
        self.node_attributes = node_attributes
        self.aligned = aligned
        self.directed = directed
        self.balanced = balanced
        self.classifier = classifier
        self.quantiles = quantiles
        self.components = components
        self.dense_limit = dense_limit
        self.random_state = random_state

    def fit(self, X: Graphs, y: ArrayLike, groups: Iterable[object] | None = None) -> Self:
        """Learn the classes `y`. Tuning and calibration hold each of the `groups` out whole."""
        given, targets = self._training_graphs(X), _targets(y, "class")
        check_classification_targets(targets)
        classes, codes = np.unique(targets, return_inverse=True)
        names = [str(each) for each in classes]
        if len(names) == 1:
            raise ValueError(f"y has one class, {names[0]!r}, but two classes or more are needed")
        options = self._trainer(given.selection) | _groups(groups)
        model, warnings = _native.Classifier.fit(
            given.graphs, given.names, [names[code] for code in codes], options
        )
        self._adopt(model, given.selection)
        self.classes_ = classes
        warn(warnings)
        return self

    def predict(self, X: Graphs) -> NDArray[Any]:
        """The class of each graph."""
        names, _ = self._judge(X)
        positions = self._positions()
        return self.classes_[[positions[name] for name in names]]

    def _is_calibrated(self) -> bool:
        if self.__sklearn_is_fitted__():
            return self._model.is_calibrated
        return self.method not in _PROTOTYPES

    @available_if(_is_calibrated)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Graphs) -> Floats:
        """Calibrated probabilities, with a column for each of `classes_`. Prototypes have none."""
        return self._judge(X)[1]

    @available_if(lambda self: not self._is_calibrated())  # type: ignore[untyped-decorator]
    def decision_function(self, X: Graphs) -> Floats:
        """Scores, where there are no probabilities. Of two classes, the second's lead."""
        scores = self._judge(X)[1]
        return scores[:, 1] - scores[:, 0] if scores.shape[1] == 2 else scores

    def explain(self, graph: GraphLike, target: object = None) -> Explanation:
        """What each node adds to the odds of the class `target`, by default the predicted one."""
        one = self._new_graphs([graph])
        name = None if target is None else next((c for c in self.classes_ if c == target), target)
        found = self._model.explain(one.graphs[0], None if name is None else str(name))
        explained = self.classes_[self._positions()[str(found["target"])]]
        return _explanation(found, explained, one.nodes(0))

    def _trainer(self, selection: Selection) -> dict[str, Any]:
        parameters = ("balanced", "classifier", "quantiles", "components", "dense_limit")
        options = self._options(selection, *parameters) | {"seed": seed_of(self.random_state)}
        if self.method in _EMBEDDINGS:
            if self.components is not None:
                raise ValueError("components need a prototype method")
            return options | {"features": self.method}
        if self.method not in _PROTOTYPES:
            known = ", ".join(_EMBEDDINGS + _PROTOTYPES)
            raise ValueError(f"method: {self.method!r} is not one of: {known}")
        if selection.weight or self.classifier is not None or self.quantiles is not None:
            raise ValueError("weight, classifier and quantiles need an embedding method")
        return options | {"method": self.method.removeprefix("prototype-")}

    def _adopt(self, model: _native.Classifier, selection: Selection) -> None:
        super()._adopt(model, selection)
        self.classes_ = np.array(sorted(model.classes), dtype=object)

    def _positions(self) -> dict[str, int]:
        return {str(each): position for position, each in enumerate(self.classes_)}

    def _judge(self, graphs: Graphs) -> tuple[list[str], Floats]:
        given = self._new_graphs(graphs)
        names, table, warnings = self._model.predict(given.graphs)
        warn(warnings, depth=2)
        columns = {name: column for column, name in enumerate(self._model.classes)}
        return names, table[:, [columns[name] for name in self._positions()]]


class GraphRegressor(RegressorMixin, GraphEstimator[_native.Regressor]):
    """Predicts a number for a graph, with an interval and a reason. It tunes itself.

    Parameters
    ----------
    method : {"auto"}
    weight, node_label, edge_label, node_attributes, aligned, directed
        See :mod:`graphent`.
    dense_limit : int, optional
        The largest side of a table of distances.
    """

    def __init__(
        self,
        method: str = "auto",
        *,
        weight: Field = None,
        node_label: Field = None,
        edge_label: Field = None,
        node_attributes: Fields = None,
        aligned: bool | None = None,
        directed: bool | None = None,
        dense_limit: int | None = None,
    ) -> None:
        self.method = method
        self.weight = weight
        self.node_label = node_label
        self.edge_label = edge_label
        self.node_attributes = node_attributes
        self.aligned = aligned
        self.directed = directed
        self.dense_limit = dense_limit

    def fit(self, X: Graphs, y: ArrayLike, groups: Iterable[object] | None = None) -> Self:
        """Learn the numbers `y`. Tuning and intervals hold each of the `groups` out whole."""
        if self.method != "auto":
            raise ValueError(f"method is {self.method!r}, but only 'auto' predicts numbers")
        given, values = self._training_graphs(X), _targets(y, "value").astype(float).tolist()
        options = self._options(given.selection, "dense_limit") | _groups(groups)
        model, warnings = _native.Regressor.fit(
            given.graphs, given.names, values, options | {"features": self.method}
        )
        self._adopt(model, given.selection)
        warn(warnings)
        return self

    def predict(self, X: Graphs) -> Floats:
        """The number of each graph."""
        return self._estimate(X)[:, 0].copy()

    def predict_interval(self, X: Graphs) -> Floats:
        """A row of [low, high] per graph, made to hold 90% of true values."""
        return self._estimate(X)[:, 1:].copy()

    def explain(self, graph: GraphLike) -> Explanation:
        """What each node adds to the predicted number."""
        one = self._new_graphs([graph])
        return _explanation(self._model.explain(one.graphs[0]), None, one.nodes(0))

    def _estimate(self, graphs: Graphs) -> Floats:
        given = self._new_graphs(graphs)
        table, warnings = self._model.predict(given.graphs)
        warn(warnings, depth=2)
        return table
