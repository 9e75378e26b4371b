//! Readers on files from public projects.
