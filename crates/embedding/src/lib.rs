//! Fixed-length entropy features, distances and kernels for whole graphs.
