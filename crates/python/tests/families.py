"""Small seeded collections with known classes."""

import networkx as nx
import numpy as np

ALCOHOLS = ["C" * n + "O" for n in range(1, 9)] + ["CC(O)" + "C" * n for n in range(1, 5)]
AMINES = ["C" * n + "N" for n in range(1, 9)] + ["CC(N)" + "C" * n for n in range(1, 5)]


def two_kinds(count=24, seed=0, size=None):
    """Small worlds and scale-free graphs in turn, with their classes."""
    graphs = []
    for at in range(count):
        n = size or 14 + at % 7
        world = nx.watts_strogatz_graph(n, 4, 0.1, seed=1000 * seed + at)
        graphs.append(nx.barabasi_albert_graph(n, 2, seed=1000 * seed + at) if at % 2 else world)
    return graphs, np.array(["world", "hubs"] * count)[:count]


def decorated(graph, seed=0):
    """A copy with every kind of data."""
    rng, graph = np.random.default_rng(seed), graph.copy()
    for _, data in graph.nodes(data=True):
        data.update(kind="abc"[rng.integers(3)], x=float(rng.normal()), y=float(rng.normal()))
    for *_, data in graph.edges(data=True):
        data.update(flow=float(rng.uniform(0.5, 2)), bond="sd"[rng.integers(2)])
    return graph


FIELDS = {
    "weight": "flow",
    "node_label": "kind",
    "edge_label": "bond",
    "node_attributes": ["x", "y"],
}
