"""Every form of a graph, or of a collection, gives the same rows; bad ones are named."""

import copy
import math
import pickle
from types import SimpleNamespace

import igraph
import networkx as nx
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
from families import ALCOHOLS, FIELDS, decorated, two_kinds
from numpy.testing import assert_allclose, assert_array_equal

import graphent
from graphent import GraphEmbedder

GRAPHS = [decorated(graph, at) for at, graph in enumerate(two_kinds(8, size=12)[0])]


def rows(graphs, **options):
    return GraphEmbedder(**options).fit_transform(graphs)


def tensors(graph):
    """The attributes of a PyTorch Geometric `Data`."""
    arcs = list(graph.to_directed().edges(data=True))
    return SimpleNamespace(
        num_nodes=len(graph),
        edge_index=np.array([[u for u, _, _ in arcs], [v for _, v, _ in arcs]]),
        edge_weight=np.array([data["flow"] for *_, data in arcs]),
        x=np.array([[data["x"], data["y"]] for _, data in graph.nodes(data=True)]),
    )


@pytest.mark.parametrize(
    "container",
    [iter, tuple, pd.Series, lambda graphs: pd.Series(graphs, index=range(9, 1, -1)).to_frame()],
)
def test_any_container_of_equal_sized_graphs_is_like_a_list(container):
    assert_array_equal(rows(container(GRAPHS)), rows(GRAPHS))
    assert len(np.unique(rows(GRAPHS), axis=0)) == len(GRAPHS)


@pytest.mark.parametrize(
    "form",
    [
        lambda graph: nx.relabel_nodes(graph, lambda node: ("node", frozenset([node]))),
        lambda graph: nx.to_numpy_array(graph, weight="flow"),
        lambda graph: nx.to_pandas_adjacency(graph, weight="flow"),
        lambda graph: nx.to_scipy_sparse_array(graph, weight="flow"),
        lambda graph: scipy.sparse.lil_matrix(nx.to_numpy_array(graph, weight="flow")),
        lambda graph: graph.subgraph(graph),
        nx.MultiGraph,
        igraph.Graph.from_networkx,
        tensors,
    ],
)
@pytest.mark.parametrize("direction", [nx.Graph, nx.DiGraph])
def test_every_form_gives_the_same_rows(form, direction):
    graphs = [direction(graph) for graph in GRAPHS]
    if direction is nx.DiGraph:
        # The others stay symmetric, which a matrix cannot tell from undirected.
        graphs[3].remove_edge(*next(iter(graphs[3].edges)))
        form = nx.MultiDiGraph if form is nx.MultiGraph else form
    others = [form(graph) for graph in graphs]
    assert_array_equal(rows(others), rows(graphs))
    weight = True if form is tensors else "flow"
    assert_array_equal(rows(others, weight=weight), rows(graphs, weight="flow"))
    model = GraphEmbedder().fit(graphs)
    assert_array_equal(model.transform(others[:1]), model.transform(graphs[:1]))


def test_a_stack_of_matrices_is_a_collection():
    assert_array_equal(rows(np.stack([nx.to_numpy_array(graph) for graph in GRAPHS])), rows(GRAPHS))


def test_labels_and_attributes_are_found_in_every_form():
    assert_array_equal(
        rows(map(igraph.Graph.from_networkx, GRAPHS), **FIELDS), rows(GRAPHS, **FIELDS)
    )
    expected = rows(GRAPHS, node_attributes=["x", "y"])
    assert_array_equal(rows(map(tensors, GRAPHS), node_attributes=True), expected)
    vectors = copy.deepcopy(GRAPHS)
    for graph in vectors:
        for _, data in graph.nodes(data=True):
            data["place"] = (data.pop("x"), data.pop("y"))
    assert_array_equal(rows(vectors, node_attributes="place"), expected)


@pytest.mark.parametrize("name", FIELDS)
def test_data_is_used_only_when_named(name):
    bare = [nx.from_numpy_array(nx.to_numpy_array(graph), edge_attr=None) for graph in GRAPHS]
    assert_array_equal(rows(GRAPHS, features="auto"), rows(bare, features="auto"))
    assert not np.array_equal(
        rows(GRAPHS, features="auto", **{name: FIELDS[name]}), rows(bare, features="auto")
    )


def test_repeated_edges_add_and_loops_are_dropped():
    repeated = nx.MultiGraph([(0, 1, {"w": 1}), (1, 0, {"w": 2}), (1, 2, {"w": 5}), (2, 2)])
    simple = nx.Graph([(0, 1, {"w": 3}), (1, 2, {"w": 5})])
    options = {"weight": "w", "density": "combinatorial"}
    assert graphent.entropy(repeated, **options) == graphent.entropy(simple, **options)


def test_direction_can_be_set():
    arcs = [nx.DiGraph(list(graph.edges)) for graph in GRAPHS]
    assert_allclose(rows(arcs, directed=False), rows(GRAPHS), atol=1e-9)
    assert_array_equal(rows(GRAPHS, directed=True), rows([graph.to_directed() for graph in GRAPHS]))


def test_a_matrix_that_is_symmetric_up_to_rounding_is_undirected():
    matrix = abs(np.corrcoef(np.random.default_rng(0).normal(size=(20, 50))))
    assert (matrix != matrix.T).any()
    exact = graphent.entropy(nx.from_numpy_array(matrix), weight=True, density="combinatorial")
    assert graphent.entropy(matrix, weight=True, density="combinatorial") == pytest.approx(exact)
    with pytest.warns(graphent.GraphentWarning, match="plain edge"):
        assert graphent.entropy(matrix) == pytest.approx(math.log(19))


def test_the_callers_graphs_are_unchanged():
    noisy = np.array([[7, 1, 0], [1 + 1e-15, 0, 2], [0, 2, 0]])
    repeats = scipy.sparse.coo_array(
        ([1.0, 1.0, 2.0, 0.0], ([0, 0, 1, 1], [1, 1, 0, 2])), shape=(3, 3)
    )
    graphs = [*copy.deepcopy(GRAPHS), noisy, repeats]

    def state():
        return pickle.dumps(
            [nx.node_link_data(g, edges="edges") for g in graphs[:-2]]
            + [noisy.tolist(), repeats.data.tolist()]
        )

    before = state()
    GraphEmbedder(weight="flow").fit(graphs).transform(graphs)
    graphent.GraphClassifier(**FIELDS).fit(graphs[:-2], [0, 1] * 4)
    assert state() == before


def test_empty_graphs_and_empty_lists_get_rows():
    model = GraphEmbedder(**FIELDS).fit([nx.Graph(), *GRAPHS])
    assert np.isfinite(model.transform([nx.Graph(), decorated(nx.empty_graph(3))])).all()
    assert model.transform([]).shape == (0, len(model.get_feature_names_out()))


def test_spellings_of_a_molecule_give_one_row():
    model = GraphEmbedder().fit(ALCOHOLS)
    phenols = model.transform(np.array(["c1ccccc1O", "OC1=CC=CC=C1", "c1ccccc1N"]))
    assert_allclose(phenols[0], phenols[1], atol=1e-9)
    assert not np.allclose(phenols[0], phenols[2])


def edge(**data):
    return nx.Graph([("u", "v", data)], name="pair")


def node(**data):
    graph = nx.Graph()
    graph.add_node("u", **data)
    return graph


@pytest.mark.parametrize(
    ("bad", "options", "error", "words"),
    [
        (None, {}, TypeError, "NoneType is not a graph"),
        ([(0, 1)], {}, TypeError, "list is not a graph"),
        (float("nan"), {}, TypeError, "float is not a graph"),
        ("C1CC", {}, ValueError, "C1CC"),
        ("\ud800", {}, ValueError, "surrogate"),
        (np.ones((2, 3)), {}, ValueError, "square"),
        (np.array([[0, np.nan], [1, 0]]), {}, ValueError, "not finite"),
        (np.array([[0, 1j], [1j, 0]]), {}, TypeError, "real numbers"),
        (-np.ones((2, 2)), {"weight": "flow"}, ValueError, "positive"),
        (np.ones((2, 2)), {"node_label": "kind"}, ValueError, "no node labels"),
        (nx.DiGraph([(0, 1)]), {}, ValueError, "directed"),
        (edge(), {"weight": "flow"}, ValueError, r"'pair'.*\('u', 'v'\) has no 'flow'"),
        (edge(flow=0), {"weight": "flow"}, ValueError, r"\('u', 'v'\) has weight 0"),
        (edge(flow="much"), {"weight": "flow"}, ValueError, "must hold numbers"),
        (edge(), {"node_label": "kind"}, ValueError, "node 'u' has no 'kind'"),
        (node(x=math.inf), {"node_attributes": "x"}, ValueError, "finite"),
        (node(x=[1, 2]), {"node_attributes": "x"}, ValueError, "attributes"),
        (nx.Graph([(1, "1")]), {"aligned": True}, ValueError, "twice"),
        (SimpleNamespace(num_nodes=2, edge_index=[[0], [2]]), {}, ValueError, "edge_index"),
    ],
)
def test_a_bad_graph_is_named(bad, options, error, words):
    with pytest.raises(error, match=f"^graph 2 .*{words}"):
        rows([*GRAPHS[:2], bad], **options)


@pytest.mark.parametrize(
    "bad",
    [
        GRAPHS[0],
        "CCO",
        np.eye(3),
        scipy.sparse.eye(3),
        dict(enumerate(GRAPHS)),
        np.asarray(GRAPHS),
        3,
    ],
)
def test_what_is_no_collection_is_refused(bad):
    with pytest.raises(TypeError, match="give a list of graphs"):
        rows(bad)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"features": "best"}, ValueError),
        ({"quantiles": -1}, ValueError),
        ({"quantiles": 0}, ValueError),
        ({"quantiles": 2.5}, TypeError),
        ({"weight": 2}, TypeError),
        ({"directed": "no"}, TypeError),
    ],
)
def test_a_bad_option_is_named(options, error):
    with pytest.raises(error, match=next(iter(options))):
        rows(GRAPHS, **options)


def test_no_graphs_cannot_be_fitted():
    with pytest.raises(ValueError, match="no graphs"):
        rows([])
