//! Embeddings and classifiers on real collections.
