"""Collections that outgrow one machine, as Dask bags. Needs the extra ``graphent[dask]``.

Each task uses one thread, and leaves running tasks side by side to Dask.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.utils.validation import check_is_fitted

from graphent import _native
from graphent._anomalies import AnomalyDetector
from graphent._conversion import Graphs
from graphent._embedder import GraphEmbedder
from graphent._runtime import threads
from graphent._selection import Selection
from graphent._supervised import GraphClassifier, GraphRegressor

try:
    import dask.array as da
    from dask.bag.core import Bag
    from dask.delayed import delayed
except ImportError as error:
    raise ImportError("graphent.distributed needs Dask: pip install 'graphent[dask]'") from error

__all__ = ["fit", "predict", "transform"]

# The summaries that one task merges.
_FAN_IN = 8


class _Shard(NamedTuple):
    summary: _native.Summary
    # What the graphs turned out to bring; None if there were no graphs.
    selection: Selection | None


def fit(estimator: GraphEmbedder, bag: Bag) -> GraphEmbedder:
    """Fit an embedder on a bag of graphs, and return it.

    Each partition gives a summary of bounded size, and these merge, so the graphs never gather on
    one worker. The model depends neither on the partitions nor on the order of the graphs.
    "multiscale" and "auto" features are fitted on up to 1,024 distinct graphs, chosen by a hash.
    """
    if not isinstance(estimator, GraphEmbedder):
        raise TypeError(
            f"only a GraphEmbedder is fitted on a bag: fit a {type(estimator).__name__} on the "
            "graphs that one machine holds, and give that to predict()"
        )
    shared = delayed(copy(estimator), traverse=False)
    shards = [delayed(_summarize)(shared, *each) for each in enumerate(_partitions(bag))]
    while len(shards) > 1:
        starts = range(0, len(shards), _FAN_IN)
        shards = [delayed(_merge)(*shards[start : start + _FAN_IN]) for start in starts]
    summary, selection = shards[0].compute()
    selection = selection or Selection()
    estimator._adopt(
        _native.Embedding.fit_summary(summary, estimator._embedder(selection)), selection
    )
    return estimator


def transform(model: GraphEmbedder, bag: Bag) -> da.Array:
    """The rows of a bag of graphs, as a lazy array with one chunk per partition.

    A bag does not know its length, so neither does the array until ``compute_chunk_sizes()``.
    """
    if not isinstance(model, GraphEmbedder):
        raise TypeError(f"transform() takes a GraphEmbedder, not a {type(model).__name__}")
    return _lazily(model, "transform", bag, len(model.get_feature_names_out()))


def predict(model: GraphClassifier | GraphRegressor | AnomalyDetector, bag: Bag) -> da.Array:
    """The predictions for a bag of graphs, as a lazy array with one chunk per partition."""
    if not isinstance(model, GraphClassifier | GraphRegressor | AnomalyDetector):
        raise TypeError(f"a {type(model).__name__} does not predict")
    return _lazily(model, "predict", bag)


def _partitions(bag: Bag) -> list[Any]:
    if not isinstance(bag, Bag):
        raise TypeError(f"give a dask.bag.Bag of graphs, not a {type(bag).__name__}")
    return list(bag.to_delayed())


def _lazily(model: Any, method: str, bag: Bag, *width: int) -> da.Array:
    check_is_fitted(model)
    empty = getattr(model, method)([])
    # A copy, so that fitting the estimator again does not change the result.
    shared = delayed(copy(model), traverse=False)
    results = (delayed(_apply)(shared, method, *each) for each in enumerate(_partitions(bag)))
    chunks = [da.from_delayed(each, (np.nan, *width), meta=np.asarray(empty)) for each in results]
    whole: da.Array = da.concatenate(chunks)
    return whole


@contextmanager
def _working_on(partition: int) -> Iterator[None]:
    try:
        with threads(1):
            yield
    except (TypeError, ValueError) as error:
        kind = TypeError if isinstance(error, TypeError) else ValueError
        raise kind(f"partition {partition}: {error}") from None


def _summarize(estimator: GraphEmbedder, partition: int, graphs: Graphs) -> _Shard:
    with _working_on(partition):
        given = estimator._training_graphs(graphs)
        summary = _native.Summary.of(given.graphs, estimator._embedder(given.selection))
    return _Shard(summary, given.selection if given.graphs else None)


def _merge(*shards: _Shard) -> _Shard:
    with threads(1):
        summary = _native.Summary.merged([shard.summary for shard in shards])
    return _Shard(summary, next((shard.selection for shard in shards if shard.selection), None))


def _apply(model: Any, method: str, partition: int, graphs: Graphs) -> NDArray[Any]:
    with _working_on(partition):
        return np.asarray(getattr(model, method)(graphs))
