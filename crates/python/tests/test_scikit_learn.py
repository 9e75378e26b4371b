"""The estimators obey scikit-learn."""

import pickle

import networkx as nx
import numpy as np
import pytest
from families import FIELDS, decorated, two_kinds
from numpy.testing import assert_array_equal
from sklearn.base import clone
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils import check_array, estimator_checks

from graphent import AnomalyDetector, GraphClassifier, GraphEmbedder, GraphRegressor, Prototype

ESTIMATORS = [GraphEmbedder, GraphClassifier, GraphRegressor, AnomalyDetector, Prototype]
GRAPHS, CLASSES = two_kinds()


@pytest.mark.parametrize("estimator", ESTIMATORS)
@pytest.mark.parametrize(
    "check",
    [
        "check_do_not_raise_errors_in_init_or_set_params",
        "check_estimator_cloneable",
        "check_estimator_repr",
        "check_estimator_tags_renamed",
        "check_estimators_unfitted",
        "check_get_params_invariance",
        "check_mixin_order",
        "check_no_attributes_set_in_init",
        "check_parameters_default_constructible",
        "check_set_params",
        "check_valid_tag_types",
    ],
)
def test_the_checks_that_need_no_data(estimator, check):
    getattr(estimator_checks, check)(estimator.__name__, estimator())


class OfRows:
    """Takes a row of numbers as a graph of one edge, so that the checks made for tables can run."""

    def _training_graphs(self, table):
        return super()._training_graphs(self.graphs(table))

    def _new_graphs(self, table):
        return super()._new_graphs(self.graphs(table))

    @staticmethod
    def graphs(table):
        for row in check_array(table, ensure_all_finite=False):
            graph = nx.path_graph(2)
            nx.set_node_attributes(graph, row, "row")
            yield graph

    def __sklearn_tags__(self):
        tags = super().__sklearn_tags__()
        tags.input_tags.two_d_array, tags.no_validation = True, True
        tags.input_tags.one_d_array = tags.input_tags.three_d_array = False
        return tags


class RowEmbedder(OfRows, GraphEmbedder): ...


class RowClassifier(OfRows, GraphClassifier): ...


class RowRegressor(OfRows, GraphRegressor): ...


class RowDetector(OfRows, AnomalyDetector): ...


class RowPrototype(OfRows, Prototype): ...


@estimator_checks.parametrize_with_checks(
    [each(node_attributes="row") for each in OfRows.__subclasses__()],
    expected_failed_checks=lambda _: dict.fromkeys(
        ["check_outliers_fit_predict", "check_outliers_train"],
        "a training graph is its own nearest, so only fit_predict can call it an outlier",
    ),
)
def test_the_checks_that_fit(estimator, check):
    check(estimator)


def test_a_pipeline_is_searched_in_two_processes():
    pipeline = make_pipeline(GraphEmbedder(), RidgeClassifier())
    search = GridSearchCV(
        pipeline, {"graphembedder__quantiles": [2, 4]}, cv=3, n_jobs=2, error_score="raise"
    )
    assert search.fit(GRAPHS, CLASSES).score(*two_kinds(seed=1)) > 0.9


@pytest.mark.parametrize(
    ("estimator", "grid", "y", "scoring"),
    [
        (GraphClassifier(), {"method": ["auto", "multiscale"]}, CLASSES, "roc_auc"),
        (GraphRegressor(), {"directed": [False, True]}, [*map(nx.transitivity, GRAPHS)], None),
        (AnomalyDetector(), {"n_neighbors": [1, 2]}, [1, -1] * 12, "accuracy"),
        (Prototype(effort=0.1, restarts=1), {"aligned": [True]}, None, None),
    ],
)
def test_a_search_in_two_processes_equals_one_in_this(estimator, grid, y, scoring):
    def scores(jobs):
        search = GridSearchCV(
            estimator, grid, scoring=scoring, cv=2, n_jobs=jobs, error_score="raise"
        )
        return search.fit(GRAPHS, y).cv_results_["mean_test_score"]

    assert_array_equal(scores(2), scores(1))


def test_cross_validation_takes_graphs_of_one_size():
    assert cross_val_score(GraphClassifier(), *two_kinds(size=16), cv=3).mean() > 0.9


def test_fit_transform_takes_targets_and_names_its_columns():
    model = GraphEmbedder().set_output(transform="pandas")
    table = model.fit_transform(GRAPHS, CLASSES)
    assert_array_equal(table, GraphEmbedder().fit(GRAPHS, CLASSES).transform(GRAPHS))
    assert_array_equal(table.columns, model.get_feature_names_out())


def test_parameters_set_after_fitting_wait_for_the_next_fit():
    graphs = [decorated(graph) for graph in GRAPHS]
    model = GraphEmbedder(node_label="kind").fit(graphs)
    before = model.transform(graphs)
    model.set_params(features="full", node_label=None, directed=True)
    assert_array_equal(model.transform(graphs), before)
    assert model.fit(graphs).transform(graphs).shape == (24, 81)
    assert not hasattr(clone(model), "_model")


@pytest.mark.parametrize("names", [(10, 9), (True, False), (2.0, -1.0), ("b10", "b9")])
def test_classes_keep_the_callers_type(names):
    y = np.array(names * 12)
    model = pickle.loads(pickle.dumps(GraphClassifier().fit(GRAPHS, y)))
    assert_array_equal(model.classes_, np.unique(y), strict=True)
    assert_array_equal(model.predict(GRAPHS), y, strict=True)
    assert_array_equal(model.classes_[model.predict_proba(GRAPHS).argmax(axis=1)], y)
    assert model.explain(GRAPHS[0], names[1]).target == names[1]


def test_a_pickle_keeps_the_fields():
    graphs = [decorated(graph) for graph in GRAPHS]
    model = GraphEmbedder(**FIELDS).fit(graphs)
    assert_array_equal(pickle.loads(pickle.dumps(model)).transform(graphs), model.transform(graphs))


@pytest.mark.parametrize(
    ("estimator", "y", "words"),
    [
        (GraphClassifier(), [*CLASSES[:-1], None], "graph 23 .* no class"),
        (GraphRegressor(), [np.nan, *range(23)], "graph 0 .* no value"),
        (GraphClassifier(), CLASSES[:5], "5 classes were given for 24 graphs"),
        (GraphClassifier(), ["same"] * 24, "two classes"),
        (GraphClassifier(), np.linspace(0, 1, 24), "continuous"),
        (GraphClassifier("best"), CLASSES, "not one of: auto"),
    ],
)
def test_bad_targets_are_explained(estimator, y, words):
    with pytest.raises(ValueError, match=words):
        estimator.fit(GRAPHS, y)
