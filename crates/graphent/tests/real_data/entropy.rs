//! Entropies against the reference tables.
