"""What the estimators share."""

from os import PathLike
from typing import Any, Generic, Self, TypeVar

from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted

from graphent import _native
from graphent._conversion import Converted, Graphs, convert
from graphent._selection import SWITCHES, Selection

M = TypeVar("M", bound=_native.Model)


class GraphEstimator(BaseEstimator, Generic[M]):
    """Fitting stores the model with the selection of data, so later parameters change neither."""

    _model: M
    _selection: Selection

    def save(self, path: str | PathLike[str]) -> None:
        """Write the model file that :func:`load` and the command line open."""
        check_is_fitted(self)
        self._model.save(path)

    @classmethod
    def _of_model(cls, model: M) -> Self:
        estimator = cls()
        estimator._adopt(model, Selection())
        used = {name: getattr(estimator._selection, name) for name in SWITCHES}
        estimator.set_params(**{name: field for name, field in used.items() if field})
        return estimator

    def _adopt(self, model: M, selection: Selection) -> None:
        self._model, self._selection = model, selection.of_model(model)

    def _training_graphs(self, graphs: Graphs) -> Converted:
        # An estimator without the parameter cannot use that data.
        chosen: dict[str, Any] = {name: getattr(self, name, False) for name in SWITCHES}
        return convert(graphs, Selection(**chosen, directed=self.directed))

    def _new_graphs(self, graphs: Graphs) -> Converted:
        check_is_fitted(self)
        return convert(graphs, self._selection)

    def _options(self, selection: Selection, *parameters: str) -> dict[str, Any]:
        return selection.switches() | {name: getattr(self, name) for name in parameters}

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "_model")

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.two_d_array = False
        tags.input_tags.one_d_array = tags.input_tags.three_d_array = tags.input_tags.string = True
        return tags
