"""Results equal the command line's, and each opens the other's model files.

The binary is `GRAPHENT_BINARY`, or the workspace's debug build.
"""

import json
import os
import pickle
import subprocess
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from families import ALCOHOLS, AMINES, FIELDS, decorated, two_kinds
from numpy.testing import assert_allclose, assert_array_equal

import graphent

CRATES = Path(__file__).parents[2]
BINARY = Path(os.environ.get("GRAPHENT_BINARY", CRATES.parent / "target/debug/graphent")).resolve()
FLAGS = "--weight-key flow --label-key kind --edge-label-key bond --attribute-keys x,y"
GRAPHS = [decorated(graph, at) for at, graph in enumerate(two_kinds()[0])]
CLASSES = two_kinds()[1]
MOLECULES = ALCOHOLS + AMINES


def cli(arguments):
    done = subprocess.run(
        [BINARY, *arguments.split(), "--json"], check=True, stdout=subprocess.PIPE
    )
    return json.loads(done.stdout)


def column(arguments, key):
    return [graph[key] for graph in cli(arguments)["graphs"]]


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("graphs").mkdir()
    for at, graph in enumerate(GRAPHS):
        nx.write_graphml(graph, f"graphs/g{at:02}.graphml")
    Path("table.csv").write_text(
        "name,y\n" + "".join(f"g{at:02},{y}\n" for at, y in enumerate(CLASSES))
    )
    Path("molecules.csv").write_text(
        "smiles,size\n" + "".join(f"{s},{len(s) / 3}\n" for s in MOLECULES)
    )


def test_the_versions_agree():
    printed = subprocess.run([BINARY, "--version"], check=True, capture_output=True, text=True)
    assert printed.stdout.split() == ["graphent", graphent.__version__]


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--method estimate --seed 3", {"method": "estimate", "random_state": 3}),
        ("--beta 2 --weight-key flow", {"beta": 2, "weight": "flow"}),
    ],
)
def test_entropies(flags, options):
    theirs = column(f"entropy graphs/g00.graphml graphs/g01.graphml {flags}", "entropy")
    assert [graphent.entropy(graph, **options) for graph in GRAPHS[:2]] == theirs


@pytest.mark.parametrize("measure", ["spectral-js", "multiscale"])
def test_distances(measure):
    assert_array_equal(
        graphent.distance(GRAPHS, measure=measure),
        cli(f"distance graphs --measure {measure}")["rows"],
    )


@pytest.mark.parametrize(
    ("flags", "options"),
    [
        ("", {}),
        ("--features full --quantiles 2", {"features": "full", "quantiles": 2}),
        ("--features auto --aligned", {"aligned": True}),
        (f"--features auto {FLAGS}", FIELDS),
    ],
)
def test_rows(flags, options):
    theirs = cli(f"embed graphs {flags} --save-model theirs.json")
    model = graphent.GraphEmbedder(**options)
    assert_array_equal(model.fit_transform(GRAPHS), theirs["rows"])
    assert model.get_feature_names_out().tolist() == theirs["columns"]
    assert_array_equal(graphent.load("theirs.json").transform(GRAPHS), theirs["rows"])
    model.save("ours.json")
    assert cli("embed graphs --model ours.json") == theirs


@pytest.mark.parametrize(
    ("flags", "options"),
    [(f"--method auto {FLAGS}", FIELDS), ("--method multiscale", {"method": "multiscale"})],
)
def test_classes(flags, options):
    cli(f"train graphs --graph-table table.csv --class-column y {flags} -o theirs.json")
    theirs = cli("predict theirs.json graphs")["graphs"]
    ours = graphent.GraphClassifier(**options).fit(GRAPHS, CLASSES)
    for model in (ours, graphent.load("theirs.json")):
        assert model.predict(GRAPHS).tolist() == [each["class"] for each in theirs]
        expected = [[each["probabilities"][name] for name in model.classes_] for each in theirs]
        assert_array_equal(model.predict_proba(GRAPHS), expected)
    ours.save(Path("ours.json"))
    assert cli("predict ours.json graphs")["graphs"] == theirs


def test_numbers_of_molecules():
    cli("train molecules.csv --value-column size --method auto -o theirs.json")
    theirs = cli("predict theirs.json molecules.csv")["graphs"]
    ours = graphent.GraphRegressor().fit(MOLECULES, [len(smiles) / 3 for smiles in MOLECULES])
    for model in (ours, graphent.load("theirs.json")):
        assert model.predict(MOLECULES).tolist() == [each["value"] for each in theirs]
        assert model.predict_interval(MOLECULES).tolist() == [each["interval"] for each in theirs]
    ours.save("ours.json")
    assert cli("predict ours.json molecules.csv")["graphs"] == theirs


def test_anomalies():
    scores = column("anomalies graphs --save-model theirs.json", "score")
    ours = graphent.AnomalyDetector().fit(GRAPHS)
    assert (-ours.training_scores_).tolist() == scores
    ours.save("ours.json")
    new = column("anomalies molecules.csv --model ours.json", "score")
    assert (-graphent.load("theirs.json").score_samples(MOLECULES)).tolist() == new


def test_prototypes():
    cli("prototype learn molecules.csv --restarts 1 --effort 0.1 -o theirs.json")
    graphent.Prototype(restarts=1, effort=0.1).fit(MOLECULES).save("ours.json")
    lengths = column("prototype score ours.json molecules.csv", "code_length")
    assert (-graphent.load("theirs.json").score_samples(MOLECULES)).tolist() == lengths


def test_a_model_keeps_its_threshold():
    matrices = [np.corrcoef(each) for each in np.random.default_rng(0).normal(size=(6, 12, 9))]
    np.save("scans.npy", matrices)
    theirs = cli("embed scans.npy --weighted --absolute --threshold 0.3 --save-model m.json")[
        "rows"
    ]
    model = graphent.load("m.json")
    assert_array_equal(model.transform(matrices), theirs)
    assert_allclose(model.transform(map(nx.from_numpy_array, matrices)), theirs, atol=1e-6)
    with pytest.raises(ValueError, match=r"graph 0 .*threshold=0\.3"):
        model.transform(graphent.read("scans.npy", weighted=True, absolute=True))


def test_what_is_read_brings_its_data():
    keys = {
        "weight_key": "flow",
        "label_key": "kind",
        "edge_label_key": "bond",
        "attribute_keys": ["x", "y"],
    }
    graphs = graphent.read("graphs", graph_table="table.csv", class_column=2, **keys)
    assert graphs.classes.tolist() == CLASSES.tolist()
    assert graphs[graphs.classes == "hubs"].names.tolist() == graphs.names[1::2].tolist()
    assert (
        graphent.read("graphs", graph_table="table.csv", class_column=2, classes=["hubs"])[0].name
        == graphs[1].name
    )

    expected = graphent.GraphEmbedder(**FIELDS).fit_transform(GRAPHS)
    assert_array_equal(
        graphent.GraphEmbedder().fit_transform(pickle.loads(pickle.dumps(graphs))), expected
    )
    plain = graphent.GraphEmbedder(**dict.fromkeys(FIELDS, False)).fit_transform(graphs)
    assert_array_equal(plain, graphent.GraphEmbedder().fit_transform(GRAPHS))

    copy = nx.relabel_nodes(graphs[0].to_networkx(), int)
    assert nx.utils.nodes_equal(copy.nodes(data=True), GRAPHS[0].nodes(data=True))
    assert nx.utils.edges_equal(copy.edges(data=True), GRAPHS[0].edges(data=True))


def test_reading_says_what_went_wrong():
    Path("some.csv").write_text("smiles,size\nCCO,1\nC1CC,2\nCCN,\n")
    with pytest.raises(ValueError, match="line 3"):
        graphent.read("some.csv")
    with pytest.warns(graphent.GraphentWarning, match="line 3"):
        graphs = graphent.read("some.csv", value_column="size", skip_invalid=True)
    assert_array_equal(graphs.values, [1, np.nan])
    with pytest.raises(FileNotFoundError, match="absent"):
        graphent.read("absent.graphml")
    with pytest.raises(TypeError, match="node_labels"):
        graphent.read("graphs", labels=True)
    with pytest.raises(ValueError, match="limit"):
        graphent.read("graphs", max_graphs=3)


@pytest.mark.parametrize(
    "name", ["multiscale-svm", "histogram-pca-embedding", "prototype", "supergraph"]
)
def test_the_first_releases_models_open(name):
    graphent.load(CRATES / f"learn/tests/fixtures/v1/{name}.json").save("again.json")
    assert graphent.load("again.json").__sklearn_is_fitted__()


def test_a_damaged_model_is_refused():
    graphent.GraphEmbedder().fit(GRAPHS).save("model.json")
    text = Path("model.json").read_text()
    for damaged, words in [(text[:99], "truncated"), (text.replace("0.", "1.", 1), "checksum")]:
        Path("model.json").write_text(damaged)
        with pytest.raises(ValueError, match=rf"model\.json: .*{words}"):
            graphent.load("model.json")
