"""Measure, compare, classify and generate whole graphs through von Neumann entropy.

A graph is a networkx or igraph graph, a square NumPy or SciPy matrix, a SMILES string, a PyTorch
Geometric ``Data``, or an item from :func:`read`. The estimators follow scikit-learn.

>>> import graphent, networkx as nx
>>> graphs = [make(n) for n in range(6, 16) for make in (nx.cycle_graph, nx.wheel_graph)]
>>> model = graphent.GraphClassifier().fit(graphs, ["ring", "wheel"] * 10)
>>> model.predict([nx.wheel_graph(17)]).tolist()
['wheel']

Only structure is used until data is named. These options mean the same everywhere:

weight, node_label, edge_label : str or bool
    The field that holds it. True takes a matrix's entries, or the usual field.
node_attributes : str, list of str, or bool
    The fields that hold numbers or vectors of numbers.
aligned : bool
    A node id means the same node in every graph.
directed : bool
    Take edges as arcs, or ignore their direction, whatever the graphs say.

Molecules always bring their atoms and bonds. Items from :func:`read` bring the data that they were
read with, unless its option is False.
"""

from graphent import _native
from graphent._anomalies import AnomalyDetector
from graphent._embedder import GraphEmbedder
from graphent._graphs import Collection, Graph
from graphent._loading import load
from graphent._measures import Edit, Matching, distance, entropy, match
from graphent._prototype import Deviation, Prototype
from graphent._reading import read
from graphent._runtime import GraphentWarning, threads
from graphent._supervised import Explanation, GraphClassifier, GraphRegressor, Similar

__version__: str = _native.VERSION

__all__ = [
    "AnomalyDetector",
    "Collection",
    "Deviation",
    "Edit",
    "Explanation",
    "Graph",
    "GraphClassifier",
    "GraphEmbedder",
    "GraphRegressor",
    "GraphentWarning",
    "Matching",
    "Prototype",
    "Similar",
    "distance",
    "entropy",
    "load",
    "match",
    "read",
    "threads",
]
