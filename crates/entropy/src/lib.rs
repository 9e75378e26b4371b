//! Von Neumann entropy of graphs: exact, estimated, bounded and incremental.
