"""Opening model files."""

from os import PathLike
from pathlib import Path
from typing import Any

from graphent import _native
from graphent._anomalies import AnomalyDetector
from graphent._embedder import GraphEmbedder
from graphent._estimator import GraphEstimator
from graphent._prototype import Prototype
from graphent._supervised import GraphClassifier, GraphRegressor

_ESTIMATORS: dict[type[_native.Model], type[GraphEstimator[Any]]] = {
    _native.Embedding: GraphEmbedder,
    _native.Classifier: GraphClassifier,
    _native.Regressor: GraphRegressor,
    _native.AnomalyModel: AnomalyDetector,
    _native.Prototype: Prototype,
}


def load(path: str | PathLike[str]) -> Any:
    """Open a model file, from ``save`` or the command line, as a fitted estimator of its kind.

    It takes its data from the fields that the training graphs had. A file does not keep the other
    parameters, so they are the defaults if the estimator is fitted again. No code in it is run.

    Raises
    ------
    OSError
        The file cannot be read.
    ValueError
        It is not a model, is damaged, or is from a later version.
    """
    try:
        model = _native.load(Path(path).read_text(encoding="utf-8"))
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return _ESTIMATORS[type(model)]._of_model(model)
