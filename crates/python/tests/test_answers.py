"""Results on graphs whose answers are known, by the caller's node ids."""

import math

import networkx as nx
import numpy as np
import pytest
from families import ALCOHOLS, AMINES, decorated, two_kinds
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import entr, softmax

import graphent


def test_entropies_follow_their_definitions():
    graph = decorated(nx.karate_club_graph())
    normalized = nx.normalized_laplacian_spectrum(graph, weight=None).clip(0)
    assert graphent.entropy(graph) == pytest.approx(entr(normalized / 34).sum(), abs=1e-10)
    assert graphent.entropy(graph, beta=2) == pytest.approx(entr(softmax(-2 * normalized)).sum())
    weighted = nx.laplacian_spectrum(graph, weight="flow").clip(0)
    found = graphent.entropy(graph, method="exact", density="combinatorial", weight="flow")
    assert found == pytest.approx(entr(weighted / weighted.sum()).sum(), abs=1e-10)
    with pytest.raises(ValueError, match="beta"):
        graphent.entropy(graph, beta=math.nan)


def test_distances_have_a_row_per_graph_and_a_column_per_other():
    paths = [nx.path_graph(n) for n in (2, 3, 5)]
    assert graphent.distance(paths, paths[:2], measure="edit").tolist() == [[0, 2], [2, 0], [6, 4]]
    assert_allclose(
        graphent.distance(paths, paths[:2]), graphent.distance(paths)[:, :2], atol=1e-12
    )
    with pytest.raises(TypeError, match="others: graph 1"):
        graphent.distance(paths, [paths[0], None])


def test_only_an_aligned_measure_sees_edges_that_moved():
    graphs = [nx.path_graph("abcd"), nx.path_graph("cadb"), nx.path_graph("dcba")]
    assert graphent.distance(graphs).max() < 1e-9
    moved, same = graphent.distance(graphs, measure="aligned-js")[0, 1:]
    assert moved > 0.01 and same < 1e-9


def test_a_match_names_nodes_and_prices_edits():
    a, b = nx.path_graph("xyz"), nx.path_graph([4, 3, 2, 1])
    nx.set_node_attributes(a, dict(zip("xyz", "CON", strict=True)), "element")
    nx.set_node_attributes(b, dict(zip([1, 2, 3, 4], "CONS", strict=True)), "element")
    found = graphent.match(a, b, node_label="element", costs={"node_insertion": 3})
    assert found.pairs == [("x", 1), ("y", 2), ("z", 3)]
    assert (found.cost, found.lower_bound, found.is_exact) == (4, 4, True)
    assert {(edit.kind, frozenset(edit.nodes), edit.cost) for edit in found.edits} == {
        ("insert_node", frozenset([4]), 3),
        ("insert_edge", frozenset([3, 4]), 1),
    }
    with pytest.raises(ValueError, match="'insertion' is not a cost"):
        graphent.match(a, b, costs={"insertion": 3})


def test_an_explanation_points_at_the_atom_that_decides():
    model = graphent.GraphClassifier().fit(ALCOHOLS + AMINES, ["alcohol"] * 12 + ["amine"] * 12)
    why = model.explain("CCCC(N)CC")
    assert why.target == "amine"
    assert why.nodes[why.contributions.argmax()] == 4
    assert why.similar[0].name == (ALCOHOLS + AMINES)[why.similar[0].index]
    with pytest.warns(graphent.GraphentWarning, match="Br"):
        model.predict(["CCBr"])


def test_a_regressor_gives_numbers_inside_intervals():
    (graphs, _), (new, _) = two_kinds(60), two_kinds(20, seed=1)
    model = graphent.GraphRegressor().fit(
        graphs, [*map(nx.transitivity, graphs)], groups=np.arange(60) // 6
    )
    assert model.score(new, [*map(nx.transitivity, new)]) > 0.7
    (low, high), values = model.predict_interval(new).T, model.predict(new)
    assert (low < values).all() and (values < high).all()
    assert model.explain(new[0]).score == pytest.approx(values[0])


def test_prototype_classifiers_have_scores_and_no_probabilities():
    graphs = [nx.cycle_graph(7), nx.star_graph(6)] * 5
    model = graphent.GraphClassifier("prototype").fit(graphs, [0, 1] * 5)
    assert not hasattr(model, "predict_proba")
    assert_array_equal(model.decision_function(graphs) > 0, model.predict(graphs) == 1)
    assert model.score(graphs, [0, 1] * 5) == 1


def test_an_odd_graph_scores_low():
    normal, odd = two_kinds(80)[0][::2], nx.star_graph(16)
    model = graphent.AnomalyDetector().fit(normal)
    usual, unusual = model.score_samples([normal[0], odd])
    assert usual > unusual
    assert model.predict([normal[0], odd]).tolist() == [1, -1]
    assert model.p_values([odd]) == pytest.approx([1 / 41])
    assert model.fit_predict([*normal, odd])[-1] == -1
    assert model.training_scores_.argmin() == 40


def test_a_prototype_is_recovered_sampled_and_departed_from():
    plan = nx.relabel_nodes(decorated(nx.frucht_graph()), lambda node: f"n{node}")
    model = graphent.Prototype(node_label="kind", node_attributes=["x", "y"]).fit([plan] * 20)
    assert nx.is_isomorphic(model.graphs_[0], plan, node_match=lambda a, b: a["kind"] == b["kind"])

    drawn = model.sample(5, random_state=1)
    assert [graph.edges for graph in drawn] == [graph.edges for graph in model.sample(5, 1)]
    assert np.isfinite(model.score_samples(drawn)).all()

    odd = plan.copy()
    odd.add_edge("n0", "n9")
    assert model.score([plan]) > model.score([odd])
    assert model.p_values([plan]) > model.p_values([odd])
    assert model.explain(odd).unexpected_edges == [("n0", "n9")]
