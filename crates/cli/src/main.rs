//! The `graphent` binary.

fn main() {}
