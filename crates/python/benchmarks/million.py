"""Embeds a million graphs on two Dask worker processes, and prints each worker's peak memory.

    python million.py INPUT [GRAPHS]

INPUT is a collection of a few thousand graphs. Each worker reads it once, and every partition
repeats it, until there are GRAPHS in all.
"""

import math
import resource
import sys
import time
import warnings
from functools import cache

import dask.bag
from distributed import Client, LocalCluster

import graphent
from graphent import distributed


@cache
def partition(path: str) -> list[graphent.Graph]:
    with warnings.catch_warnings(action="ignore"), graphent.threads(1):
        return list(graphent.read(path))


def usage() -> str:
    own = resource.getrusage(resource.RUSAGE_SELF)
    mebibytes = own.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return f"peak {mebibytes:.0f} MiB, {own.ru_utime + own.ru_stime:.0f} s of CPU"


def main(path: str, graphs: str = "1000000") -> None:
    size = len(partition(path))
    count = math.ceil(int(graphs) / size)
    bag = dask.bag.from_sequence([path] * count, partition_size=1).map(partition).flatten()
    # Without a limit Dask neither spills nor restarts, so the peak is the true one.
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        memory_limit=0,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    )
    with cluster, Client(cluster) as client:
        start = time.perf_counter()
        model = distributed.fit(graphent.GraphEmbedder(), bag)
        fitted = time.perf_counter()
        lengths = (distributed.transform(model, bag) ** 2).sum(axis=1).compute()
        print(f"{len(lengths)} rows of {len(model.get_feature_names_out())} columns")
        print(f"fit {fitted - start:.0f} s, transform {time.perf_counter() - fitted:.0f} s")
        for worker in client.run(usage).values():
            print(f"worker: {worker}")


if __name__ == "__main__":
    main(*sys.argv[1:])
