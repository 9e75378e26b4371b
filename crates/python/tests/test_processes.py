"""Forks, signals and threads. Each case that could hang runs in a process of its own."""

import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from families import two_kinds
from numpy.testing import assert_array_equal

import graphent

on_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs fork and SIGINT")


def run(script):
    command = [sys.executable, "-c", textwrap.dedent(script)]
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, timeout=300
    ).stdout


@on_unix
def test_a_forked_worker_transforms():
    printed = run("""
        import multiprocessing, graphent, networkx as nx

        graphs = [nx.wheel_graph(n) for n in range(5, 60)]
        model = graphent.GraphEmbedder().fit(graphs)

        def rows(_):
            return model.transform(graphs)

        with multiprocessing.get_context("fork").Pool(2) as pool:
            found = pool.map_async(rows, range(2)).get(200)
        print(all((each == rows(0)).all() for each in found))
    """)
    assert printed == "True\n"


@on_unix
def test_ctrl_c_ends_a_long_call_and_other_threads_run_meanwhile():
    # The signal comes from a thread, which could not send it if the call held the GIL. The call
    # is one eigenproblem that takes minutes, and has no step at which to stop.
    printed = run("""
        import os, signal, sys, threading, time, graphent, networkx as nx

        def interrupt():
            while sys._current_frames()[main].f_code.co_name != "entropy":
                time.sleep(0.01)
            time.sleep(0.3)
            print(graphent.entropy(nx.path_graph(2)))
            sent.append(time.process_time())
            os.kill(os.getpid(), signal.SIGINT)

        signal.signal(signal.SIGINT, signal.default_int_handler)
        main, sent, large = threading.get_ident(), [], nx.random_regular_graph(4, 12000, seed=0)
        threading.Thread(target=interrupt, daemon=True).start()
        try:
            with graphent.threads(1):
                graphent.entropy(large, "exact")
        except KeyboardInterrupt:
            print("interrupted", time.process_time() - sent[0] < 1)
        print(round(graphent.entropy(nx.complete_graph(3)), 3))
    """)
    assert printed.split("\n")[1:] == ["interrupted True", "0.693", ""]


@on_unix
def test_interrupted_work_stops():
    printed = run("""
        import signal, time, graphent, networkx as nx

        graphs = [nx.gnm_random_graph(40, 120, seed=seed) for seed in range(300)]
        signal.signal(signal.SIGALRM, signal.default_int_handler)
        signal.alarm(1)
        try:
            graphent.distance(graphs, measure="edit")
        except KeyboardInterrupt:
            for _ in range(60):
                before = time.process_time()
                time.sleep(0.5)
                if time.process_time() - before < 0.002:
                    print("idle")
                    break
    """)
    assert printed == "idle\n"


def test_threads_share_a_model_and_do_not_change_its_rows():
    graphs = two_kinds(40)[0]
    model = graphent.GraphEmbedder().fit(graphs)

    def rows(count):
        with graphent.threads(count):
            return model.transform(graphs)

    with ThreadPoolExecutor(3) as pool:
        for found in pool.map(rows, [1, 2, 5, 2]):
            assert_array_equal(found, model.transform(graphs))
