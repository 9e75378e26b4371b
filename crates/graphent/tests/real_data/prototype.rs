//! Prototypes and matching on real collections.
