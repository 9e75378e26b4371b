"""Dask, on a cluster of two worker processes."""

import os
import pickle
import random

import dask.bag
import networkx as nx
import numpy as np
import pytest
from distributed import Client, LocalCluster
from families import ALCOHOLS, AMINES, two_kinds
from numpy.testing import assert_array_equal

import graphent
from graphent import GraphEmbedder, distributed

# More distinct graphs than a summary keeps, and many that are copies under other numbers.
GRAPHS = [nx.gnm_random_graph(5 + seed % 6, 8 + seed % 5, seed=seed) for seed in range(2000)]


@pytest.fixture(scope="module", autouse=True)
def client():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        yield client


def bag_of(items, partitions):
    return dask.bag.from_sequence(items, npartitions=partitions)


def model_file(model):
    return pickle.dumps(model._model)


@pytest.mark.parametrize("features", ["multiscale", "auto", "full"])
def test_the_model_and_rows_do_not_depend_on_partitions_or_order(features):
    model = distributed.fit(GraphEmbedder(features), bag_of(GRAPHS, 1))
    shuffled = bag_of(random.Random(0).sample(GRAPHS, len(GRAPHS)), 11)
    assert model_file(distributed.fit(GraphEmbedder(features), shuffled)) == model_file(model)

    rows = distributed.transform(model, bag_of(GRAPHS[:300], 7)).compute()
    assert_array_equal(rows, model.transform(GRAPHS[:300]))


@pytest.mark.parametrize("features", ["auto", "full"])
def test_the_model_is_that_of_one_machine(features):
    distinct = list(
        {nx.weisfeiler_lehman_graph_hash(graph): graph for graph in GRAPHS[:200]}.values()
    )
    model = distributed.fit(GraphEmbedder(features), bag_of(distinct, 3))
    assert model_file(model) == model_file(GraphEmbedder(features).fit(distinct))


def test_predictions_are_lazy_and_partitions_may_be_empty():
    molecules, y = ALCOHOLS + AMINES, np.repeat([7, 9], 12)
    amines = bag_of(molecules, 4).filter(lambda smiles: "N" in smiles)
    assert model_file(distributed.fit(GraphEmbedder(), amines)) == model_file(
        GraphEmbedder().fit(AMINES)
    )
    for model in (
        graphent.GraphClassifier(),
        graphent.GraphRegressor(),
        graphent.AnomalyDetector(),
    ):
        lazy, expected = distributed.predict(model.fit(molecules, y), amines), model.predict(AMINES)
        model.fit(molecules[4:], -y[4:])
        assert lazy.dtype == expected.dtype
        assert_array_equal(lazy.compute(), expected)


def test_a_bad_graph_is_named_when_it_is_reached():
    lazy = distributed.transform(GraphEmbedder().fit(ALCOHOLS), bag_of(["C", "N", "O", "C1"], 2))
    with pytest.raises(ValueError, match=r"partition 1: graph 1 .*C1"):
        lazy.compute()
    with pytest.raises(TypeError, match="only a GraphEmbedder"):
        distributed.fit(graphent.GraphClassifier(), bag_of(ALCOHOLS, 2))


def test_a_worker_is_lost_halfway(client, tmp_path):
    graphs = two_kinds(120)[0]

    def fatal(marker):
        """A bag whose middle graph ends the first worker that asks for it."""

        def fetch(pair):
            if pair[0] == 60 and not marker.exists():
                marker.write_text(str(os.getpid()))
                os._exit(1)
            return pair[1]

        return bag_of(list(enumerate(graphs)), 12).map(fetch)

    expected = distributed.fit(GraphEmbedder(), bag_of(graphs, 2))
    model = distributed.fit(GraphEmbedder(), fatal(tmp_path / "fitting"))
    assert model_file(model) == model_file(expected)
    client.wait_for_workers(2)
    rows = distributed.transform(model, fatal(tmp_path / "transforming")).compute()
    assert_array_equal(rows, expected.transform(graphs))

    client.wait_for_workers(2)
    lost = {int(marker.read_text()) for marker in tmp_path.iterdir()}
    assert len(lost) == 2 and not lost & set(client.run(os.getpid).values())
