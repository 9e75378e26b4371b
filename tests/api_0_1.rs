//! Every public item of a release. If this stops compiling, so does a user's program.
//!
//! Written by `.ci/record_api.py` at the release, and never edited.
#![allow(unused, clippy::all)]
#![cfg_attr(rustfmt, rustfmt::skip)]

mod graphent_core {
fn f1() where graphent::Graph: graphent::strategies::AnyGraph {}
fn f2() where graphent::UndirectedGraph: graphent::strategies::AnyGraph {}
fn f3() where graphent::DirectedGraph: graphent::strategies::AnyGraph {}
fn f4(a0: u32) -> proptest::test_runner::Config { graphent::strategies::seeded(a0) }
fn f5(a0: std::ops::RangeInclusive<usize>) -> impl proptest::strategy::Strategy<Value = graphent::UndirectedGraph> + std::clone::Clone { graphent::strategies::undirected(a0) }
fn f6(a0: std::ops::RangeInclusive<usize>) -> impl proptest::strategy::Strategy<Value = graphent::DirectedGraph> + std::clone::Clone { graphent::strategies::directed(a0) }
fn f7(a0: std::ops::RangeInclusive<usize>) -> impl proptest::strategy::Strategy<Value = graphent::Graph> + std::clone::Clone { graphent::strategies::either(a0) }
fn f8(a0: std::ops::RangeInclusive<usize>) -> impl proptest::strategy::Strategy<Value = graphent::UndirectedGraph> + std::clone::Clone { graphent::strategies::connected(a0) }
fn f9(a0: std::ops::RangeInclusive<usize>) -> impl proptest::strategy::Strategy<Value = graphent::DirectedGraph> + std::clone::Clone { graphent::strategies::balanced(a0) }
fn f10<G: graphent::strategies::AnyGraph>(a0: impl proptest::strategy::Strategy<Value = G> + std::clone::Clone) -> impl proptest::strategy::Strategy<Value = G> + std::clone::Clone { graphent::strategies::weighted(a0) }
fn f11<G: graphent::strategies::AnyGraph>(a0: impl proptest::strategy::Strategy<Value = G> + std::clone::Clone) -> impl proptest::strategy::Strategy<Value = G> + std::clone::Clone { graphent::strategies::with_node_data(a0) }
fn f12<G: graphent::strategies::AnyGraph>(a0: impl proptest::strategy::Strategy<Value = G> + std::clone::Clone) -> impl proptest::strategy::Strategy<Value = (G, G)> + std::clone::Clone { graphent::strategies::renumbered(a0) }
fn f13(a0: usize) -> impl proptest::strategy::Strategy<Value = std::vec::Vec<u32>> + std::clone::Clone { graphent::strategies::permutation(a0) }
fn f14<'s>(a0: &'s graphent::Adjacency, a1: u32) -> &'s [u32] { <graphent::Adjacency>::neighbors(a0, a1) }
fn f15<'s>(a0: &'s graphent::Adjacency, a1: u32) -> std::option::Option<&'s [f64]> { <graphent::Adjacency>::weights(a0, a1) }
fn f16<'s>(a0: &'s graphent::Adjacency, a1: u32) -> impl std::iter::ExactSizeIterator<Item = (u32, f64)> + 's { <graphent::Adjacency>::weighted_neighbors(a0, a1) }
fn f17<'s>(a0: &'s graphent::Adjacency, a1: u32) -> usize { <graphent::Adjacency>::degree(a0, a1) }
fn f18<'s>(a0: &'s graphent::Adjacency, a1: u32) -> f64 { <graphent::Adjacency>::strength(a0, a1) }
fn f19<'s>(a0: &'s graphent::Adjacency, a1: u32, a2: u32) -> std::option::Option<f64> { <graphent::Adjacency>::weight(a0, a1, a2) }
fn f20() where graphent::Adjacency: std::marker::Send {}
fn f21() where graphent::Adjacency: std::marker::Sync {}
fn f22() where graphent::Adjacency: std::marker::Unpin {}
fn f23() where graphent::Adjacency: std::panic::UnwindSafe {}
fn f24() where graphent::Adjacency: std::panic::RefUnwindSafe {}
fn f25() where graphent::Adjacency: std::fmt::Debug {}
fn f26() where graphent::Adjacency: std::clone::Clone {}
fn f27() where graphent::Adjacency: std::cmp::PartialEq {}
fn f28<'s>(a0: &'s graphent::Cleaning) -> usize { <graphent::Cleaning>::self_loops_dropped(a0) }
fn f29<'s>(a0: &'s graphent::Cleaning) -> usize { <graphent::Cleaning>::duplicates_merged(a0) }
fn f30<'s>(a0: &'s graphent::Cleaning) -> usize { <graphent::Cleaning>::weight_conflicts(a0) }
fn f31() where graphent::Cleaning: std::marker::Send {}
fn f32() where graphent::Cleaning: std::marker::Sync {}
fn f33() where graphent::Cleaning: std::marker::Unpin {}
fn f34() where graphent::Cleaning: std::panic::UnwindSafe {}
fn f35() where graphent::Cleaning: std::panic::RefUnwindSafe {}
fn f36() where graphent::Cleaning: std::fmt::Debug {}
fn f37() where graphent::Cleaning: std::clone::Clone {}
fn f38() where graphent::Cleaning: std::marker::Copy {}
fn f39() where graphent::Cleaning: std::default::Default {}
fn f40() where graphent::Cleaning: std::cmp::PartialEq {}
fn f41() where graphent::Cleaning: std::cmp::Eq {}
fn f42() where graphent::Cleaning: std::iter::Sum {}
fn f43(a0: graphent::Direction, a1: usize) -> graphent::GraphBuilder { <graphent::GraphBuilder>::new(a0, a1) }
fn f44<'s>(a0: &'s mut graphent::GraphBuilder, a1: u32, a2: u32) -> &'s mut graphent::GraphBuilder { <graphent::GraphBuilder>::add_edge(a0, a1, a2) }
fn f45<'s>(a0: &'s mut graphent::GraphBuilder, a1: u32, a2: u32, a3: f64) -> &'s mut graphent::GraphBuilder { <graphent::GraphBuilder>::add_weighted_edge(a0, a1, a2, a3) }
fn f46(a0: graphent::GraphBuilder) -> std::result::Result<graphent::Graph, graphent::Error> { <graphent::GraphBuilder>::build(a0) }
fn f47() where graphent::GraphBuilder: std::marker::Send {}
fn f48() where graphent::GraphBuilder: std::marker::Sync {}
fn f49() where graphent::GraphBuilder: std::marker::Unpin {}
fn f50() where graphent::GraphBuilder: std::panic::UnwindSafe {}
fn f51() where graphent::GraphBuilder: std::panic::RefUnwindSafe {}
fn f52() where graphent::GraphBuilder: std::fmt::Debug {}
fn f53() where graphent::GraphBuilder: std::clone::Clone {}
fn f54(a0: impl std::iter::IntoIterator<Item = graphent::Record>) -> std::result::Result<graphent::Collection, graphent::Error> { <graphent::Collection>::new(a0) }
fn f55<'s>(a0: &'s graphent::Collection) -> graphent::Direction { <graphent::Collection>::direction(a0) }
fn f56<'s>(a0: &'s graphent::Collection) -> impl std::iter::ExactSizeIterator<Item = &'s graphent::Graph> + std::clone::Clone { <graphent::Collection>::graphs(a0) }
fn f57<'s>(a0: &'s graphent::Collection) -> std::result::Result<std::vec::Vec<&'s str>, graphent::Error> { <graphent::Collection>::classes(a0) }
fn f58<'s>(a0: &'s graphent::Collection) -> std::vec::Vec<(&'s str, usize)> { <graphent::Collection>::class_counts(a0) }
fn f59(a0: graphent::Collection, a1: &[impl std::convert::AsRef<str>]) -> std::result::Result<graphent::Collection, graphent::Error> { <graphent::Collection>::select_classes(a0, a1) }
fn f60<'s>(a0: &'s graphent::Collection) -> graphent::Cleaning { <graphent::Collection>::cleaning(a0) }
fn f61() where graphent::Collection: std::marker::Send {}
fn f62() where graphent::Collection: std::marker::Sync {}
fn f63() where graphent::Collection: std::marker::Unpin {}
fn f64() where graphent::Collection: std::panic::UnwindSafe {}
fn f65() where graphent::Collection: std::panic::RefUnwindSafe {}
fn f66() where graphent::Collection: std::fmt::Debug {}
fn f67() where graphent::Collection: std::clone::Clone {}
fn f68() where graphent::Collection: std::default::Default {}
fn f69() where graphent::Collection: std::cmp::PartialEq {}
fn f70() where graphent::Collection: std::ops::Deref {}
fn f71() where graphent::Collection: std::iter::IntoIterator {}
fn f72<'a>() where &'a graphent::Collection: std::iter::IntoIterator {}
fn f73<'a>(a: graphent::NodeIds) { if let graphent::NodeIds::CountingFrom { 0: a0, } = a { let _: u64 = a0; } }
fn f74<'a>(a: graphent::NodeIds) { if let graphent::NodeIds::Integers { 0: a0, } = a { let _: std::vec::Vec<u64> = a0; } }
fn f75<'a>(a: graphent::NodeIds) { if let graphent::NodeIds::Names { 0: a0, } = a { let _: std::vec::Vec<std::string::String> = a0; } }
fn f76() where graphent::NodeIds: std::marker::Send {}
fn f77() where graphent::NodeIds: std::marker::Sync {}
fn f78() where graphent::NodeIds: std::marker::Unpin {}
fn f79() where graphent::NodeIds: std::panic::UnwindSafe {}
fn f80() where graphent::NodeIds: std::panic::RefUnwindSafe {}
fn f81() where graphent::NodeIds: std::fmt::Debug {}
fn f82() where graphent::NodeIds: std::clone::Clone {}
fn f83() where graphent::NodeIds: std::cmp::PartialEq {}
fn f84() where graphent::NodeIds: std::cmp::Eq {}
fn f85(a0: impl std::convert::Into<std::string::String>, a1: impl std::convert::Into<graphent::Graph>) -> graphent::Record { <graphent::Record>::new(a0, a1) }
fn f86(a0: graphent::Record, a1: impl std::convert::Into<std::string::String>) -> graphent::Record { <graphent::Record>::with_name(a0, a1) }
fn f87(a0: graphent::Record, a1: impl std::convert::Into<std::string::String>) -> graphent::Record { <graphent::Record>::with_class(a0, a1) }
fn f88(a0: graphent::Record, a1: graphent::NodeIds) -> std::result::Result<graphent::Record, graphent::Error> { <graphent::Record>::with_node_ids(a0, a1) }
fn f89(a0: graphent::Record, a1: impl std::convert::Into<graphent::Graph>) -> std::result::Result<graphent::Record, graphent::Error> { <graphent::Record>::with_graph(a0, a1) }
fn f90<'s>(a0: &'s graphent::Record) -> &'s str { <graphent::Record>::name(a0) }
fn f91<'s>(a0: &'s graphent::Record) -> std::option::Option<&'s str> { <graphent::Record>::class(a0) }
fn f92<'s>(a0: &'s graphent::Record) -> &'s graphent::NodeIds { <graphent::Record>::node_ids(a0) }
fn f93<'s>(a0: &'s graphent::Record, a1: u32) -> std::option::Option<std::string::String> { <graphent::Record>::node_id(a0, a1) }
fn f94<'s>(a0: &'s graphent::Record) -> &'s graphent::Graph { <graphent::Record>::graph(a0) }
fn f95(a0: graphent::Record) -> graphent::Graph { <graphent::Record>::into_graph(a0) }
fn f96() where graphent::Record: std::marker::Send {}
fn f97() where graphent::Record: std::marker::Sync {}
fn f98() where graphent::Record: std::marker::Unpin {}
fn f99() where graphent::Record: std::panic::UnwindSafe {}
fn f100() where graphent::Record: std::panic::RefUnwindSafe {}
fn f101() where graphent::Record: std::fmt::Debug {}
fn f102() where graphent::Record: std::clone::Clone {}
fn f103() where graphent::Record: std::cmp::PartialEq {}
fn f104() where graphent::Record: std::convert::AsRef<graphent::Graph> {}
fn f105(a0: graphent::Degree) -> usize { <graphent::Degree>::outgoing(a0) }
fn f106(a0: graphent::Degree) -> usize { <graphent::Degree>::incoming(a0) }
fn f107(a0: graphent::Degree) -> bool { <graphent::Degree>::is_isolated(a0) }
fn f108() where graphent::Degree: std::marker::Send {}
fn f109() where graphent::Degree: std::marker::Sync {}
fn f110() where graphent::Degree: std::marker::Unpin {}
fn f111() where graphent::Degree: std::panic::UnwindSafe {}
fn f112() where graphent::Degree: std::panic::RefUnwindSafe {}
fn f113() where graphent::Degree: std::fmt::Debug {}
fn f114() where graphent::Degree: std::clone::Clone {}
fn f115() where graphent::Degree: std::marker::Copy {}
fn f116() where graphent::Degree: std::cmp::PartialEq {}
fn f117() where graphent::Degree: std::cmp::Eq {}
fn f118() where graphent::Degree: std::hash::Hash {}
fn f119() -> graphent::DegreeCounts { <graphent::DegreeCounts>::new() }
fn f120<'s>(a0: &'s mut graphent::DegreeCounts, a1: &graphent::Graph) { <graphent::DegreeCounts>::add(a0, a1) }
fn f121<'s>(a0: &'s mut graphent::DegreeCounts, a1: &graphent::DegreeCounts) { <graphent::DegreeCounts>::merge(a0, a1) }
fn f122<'s>(a0: &'s graphent::DegreeCounts) -> impl std::iter::Iterator<Item = (usize, u64)> + 's { <graphent::DegreeCounts>::outgoing(a0) }
fn f123<'s>(a0: &'s graphent::DegreeCounts) -> impl std::iter::Iterator<Item = (usize, u64)> + 's { <graphent::DegreeCounts>::incoming(a0) }
fn f124() where graphent::DegreeCounts: std::marker::Send {}
fn f125() where graphent::DegreeCounts: std::marker::Sync {}
fn f126() where graphent::DegreeCounts: std::marker::Unpin {}
fn f127() where graphent::DegreeCounts: std::panic::UnwindSafe {}
fn f128() where graphent::DegreeCounts: std::panic::RefUnwindSafe {}
fn f129() where graphent::DegreeCounts: serde::Serialize {}
fn f130<'de>() where graphent::DegreeCounts: serde::Deserialize<'de> {}
fn f131() where graphent::DegreeCounts: std::fmt::Debug {}
fn f132() where graphent::DegreeCounts: std::clone::Clone {}
fn f133() where graphent::DegreeCounts: std::default::Default {}
fn f134() where graphent::DegreeCounts: std::cmp::PartialEq {}
fn f135() where graphent::DegreeCounts: std::cmp::Eq {}
fn f136<'a>(a: graphent::Error) { if let graphent::Error::NodeOutOfRange { node: a0, node_count: a1, } = a { let _: u32 = a0; let _: usize = a1; } }
fn f137<'a>(a: graphent::Error) { if let graphent::Error::TooManyNodes { node_count: a0, } = a { let _: usize = a0; } }
fn f138<'a>(a: graphent::Error) { if let graphent::Error::InvalidWeight { from: a0, to: a1, weight: a2, } = a { let _: u32 = a0; let _: u32 = a1; let _: f64 = a2; } }
fn f139<'a>(a: graphent::Error) { if let graphent::Error::WrongLength { what: a0, found: a1, node_count: a2, } = a { let _: &'static str = a0; let _: usize = a1; let _: usize = a2; } }
fn f140<'a>(a: graphent::Error) { if let graphent::Error::UnknownLabelCode { code: a0, name_count: a1, } = a { let _: u32 = a0; let _: usize = a1; } }
fn f141<'a>(a: graphent::Error) { if let graphent::Error::AttributeWidth { expected: a0, found: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f142<'a>(a: graphent::Error) { if let graphent::Error::NonFiniteAttribute { node: a0, column: a1, value: a2, } = a { let _: usize = a0; let _: usize = a1; let _: f64 = a2; } }
fn f143<'a>(a: graphent::Error) { if let graphent::Error::NotAPermutation { node_count: a0, } = a { let _: usize = a0; } }
fn f144<'a>(a: graphent::Error) { if let graphent::Error::NotSquare { rows: a0, columns: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f145<'a>(a: graphent::Error) { if let graphent::Error::NotSymmetric { row: a0, column: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f146<'a>(a: graphent::Error) { if let graphent::Error::NonFiniteEntry { row: a0, column: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f147<'a>(a: graphent::Error) { if let graphent::Error::DenseLimit { rows: a0, columns: a1, limit: a2, } = a { let _: usize = a0; let _: usize = a1; let _: usize = a2; } }
fn f148<'a>(a: graphent::Error) { if let graphent::Error::OutOfMemory { bytes: a0, } = a { let _: usize = a0; } }
fn f149<'a>(a: graphent::Error) { if let graphent::Error::NoConvergence { size: a0, } = a { let _: usize = a0; } }
fn f150<'a>(a: graphent::Error) { if let graphent::Error::WrongDirection { expected: a0, found: a1, } = a { let _: graphent::Direction = a0; let _: graphent::Direction = a1; } }
fn f151<'a>(a: graphent::Error) { if let graphent::Error::MissingData { what: a0, } = a { let _: &'static str = a0; } }
fn f152<'a>(a: graphent::Error) { if let graphent::Error::WrongAttributes { expected: a0, found: a1, } = a { let _: std::vec::Vec<std::string::String> = a0; let _: std::vec::Vec<std::string::String> = a1; } }
fn f153<'a>(a: graphent::Error) { if let graphent::Error::MissingClass { name: a0, } = a { let _: std::string::String = a0; } }
fn f154<'a>(a: graphent::Error) { if let graphent::Error::UnknownClass { class: a0, known: a1, } = a { let _: std::string::String = a0; let _: std::vec::Vec<std::string::String> = a1; } }
fn f155<'a>(a: graphent::Error) { if let graphent::Error::NoGraphs { } = a { } }
fn f156<'a>(a: graphent::Error) { if let graphent::Error::InGraph { index: a0, cause: a1, } = a { let _: usize = a0; let _: std::boxed::Box<graphent::Error> = a1; } }
fn f157<'a>(a: graphent::Error) { if let graphent::Error::Stopped { stage: a0, } = a { let _: &'static str = a0; } }
fn f158() where graphent::Error: std::marker::Send {}
fn f159() where graphent::Error: std::marker::Sync {}
fn f160() where graphent::Error: std::marker::Unpin {}
fn f161() where graphent::Error: std::panic::UnwindSafe {}
fn f162() where graphent::Error: std::panic::RefUnwindSafe {}
fn f163() where graphent::Error: std::fmt::Debug {}
fn f164() where graphent::Error: std::clone::Clone {}
fn f165() where graphent::Error: std::cmp::PartialEq {}
fn f166() where graphent::Error: std::error::Error {}
fn f167() where graphent::Error: std::fmt::Display {}
fn f168<'a>(a: graphent::Direction) { if let graphent::Direction::Undirected { } = a { } }
fn f169<'a>(a: graphent::Direction) { if let graphent::Direction::Directed { } = a { } }
fn f170() where graphent::Direction: std::marker::Send {}
fn f171() where graphent::Direction: std::marker::Sync {}
fn f172() where graphent::Direction: std::marker::Unpin {}
fn f173() where graphent::Direction: std::panic::UnwindSafe {}
fn f174() where graphent::Direction: std::panic::RefUnwindSafe {}
fn f175() where graphent::Direction: serde::Serialize {}
fn f176<'de>() where graphent::Direction: serde::Deserialize<'de> {}
fn f177() where graphent::Direction: std::fmt::Debug {}
fn f178() where graphent::Direction: std::clone::Clone {}
fn f179() where graphent::Direction: std::marker::Copy {}
fn f180() where graphent::Direction: std::cmp::PartialEq {}
fn f181() where graphent::Direction: std::cmp::Eq {}
fn f182() where graphent::Direction: std::hash::Hash {}
fn f183() where graphent::Direction: std::fmt::Display {}
fn f184<'s>(a0: &'s graphent::Graph) -> graphent::Direction { <graphent::Graph>::direction(a0) }
fn f185<'s>(a0: &'s graphent::Graph) -> bool { <graphent::Graph>::is_directed(a0) }
fn f186<'s>(a0: &'s graphent::Graph) -> bool { <graphent::Graph>::is_weighted(a0) }
fn f187<'s>(a0: &'s graphent::Graph) -> usize { <graphent::Graph>::node_count(a0) }
fn f188<'s>(a0: &'s graphent::Graph) -> usize { <graphent::Graph>::edge_count(a0) }
fn f189<'s>(a0: &'s graphent::Graph) -> std::ops::Range<u32> { <graphent::Graph>::nodes(a0) }
fn f190<'s>(a0: &'s graphent::Graph) -> impl std::iter::Iterator<Item = (u32, u32)> + 's { <graphent::Graph>::edges(a0) }
fn f191<'s>(a0: &'s graphent::Graph) -> impl std::iter::Iterator<Item = (u32, u32, f64)> + 's { <graphent::Graph>::weighted_edges(a0) }
fn f192<'s>(a0: &'s graphent::Graph, a1: u32, a2: u32) -> bool { <graphent::Graph>::has_edge(a0, a1, a2) }
fn f193<'s>(a0: &'s graphent::Graph) -> &'s graphent::Adjacency { <graphent::Graph>::outgoing(a0) }
fn f194<'s>(a0: &'s graphent::Graph) -> &'s graphent::Adjacency { <graphent::Graph>::incoming(a0) }
fn f195<'s>(a0: &'s graphent::Graph, a1: u32) -> graphent::Degree { <graphent::Graph>::degree(a0, a1) }
fn f196<'s>(a0: &'s graphent::Graph) -> std::option::Option<&'s graphent::Labels> { <graphent::Graph>::labels(a0) }
fn f197<'s>(a0: &'s graphent::Graph) -> std::option::Option<&'s graphent::Attributes> { <graphent::Graph>::attributes(a0) }
fn f198<'s>(a0: &'s graphent::Graph) -> graphent::Cleaning { <graphent::Graph>::cleaning(a0) }
fn f199(a0: graphent::Graph, a1: graphent::Labels) -> std::result::Result<graphent::Graph, graphent::Error> { <graphent::Graph>::with_labels(a0, a1) }
fn f200(a0: graphent::Graph, a1: graphent::Attributes) -> std::result::Result<graphent::Graph, graphent::Error> { <graphent::Graph>::with_attributes(a0, a1) }
fn f201<'s>(a0: &'s graphent::Graph, a1: &[u32]) -> std::result::Result<graphent::Graph, graphent::Error> { <graphent::Graph>::renumbered(a0, a1) }
fn f202<'s>(a0: &'s graphent::Graph) -> std::option::Option<&'s graphent::UndirectedGraph> { <graphent::Graph>::as_undirected(a0) }
fn f203<'s>(a0: &'s graphent::Graph) -> std::option::Option<&'s graphent::DirectedGraph> { <graphent::Graph>::as_directed(a0) }
fn f204<'s>(a0: &'s graphent::Graph) -> graphent::UndirectedGraph { <graphent::Graph>::to_undirected(a0) }
fn f205<'s>(a0: &'s graphent::Graph) -> graphent::DirectedGraph { <graphent::Graph>::to_directed(a0) }
fn f206<'s>(a0: &'s graphent::Graph) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::Error> { <graphent::Graph>::adjacency_matrix(a0) }
fn f207() where graphent::Graph: std::marker::Send {}
fn f208() where graphent::Graph: std::marker::Sync {}
fn f209() where graphent::Graph: std::marker::Unpin {}
fn f210() where graphent::Graph: std::panic::UnwindSafe {}
fn f211() where graphent::Graph: std::panic::RefUnwindSafe {}
fn f212() where graphent::Record: std::convert::AsRef<graphent::Graph> {}
fn f213() where graphent::Graph: std::fmt::Debug {}
fn f214() where graphent::Graph: std::clone::Clone {}
fn f215() where graphent::Graph: std::cmp::PartialEq {}
fn f216() where graphent::Graph: std::convert::AsRef<graphent::Graph> {}
fn f217() where graphent::UndirectedGraph: std::convert::AsRef<graphent::Graph> {}
fn f218() where graphent::Graph: std::convert::From<graphent::UndirectedGraph> {}
fn f219() where graphent::UndirectedGraph: std::convert::TryFrom<graphent::Graph> {}
fn f220() where graphent::DirectedGraph: std::convert::AsRef<graphent::Graph> {}
fn f221() where graphent::Graph: std::convert::From<graphent::DirectedGraph> {}
fn f222() where graphent::DirectedGraph: std::convert::TryFrom<graphent::Graph> {}
fn f223() where graphent::Graph: graphent::strategies::AnyGraph {}
fn f224(a0: usize, a1: impl std::iter::IntoIterator<Item = (u32, u32)>) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::from_edges(a0, a1) }
fn f225(a0: usize, a1: impl std::iter::IntoIterator<Item = (u32, u32, f64)>) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::from_weighted_edges(a0, a1) }
fn f226(a0: graphent::DirectedGraph, a1: graphent::Labels) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::with_labels(a0, a1) }
fn f227(a0: graphent::DirectedGraph, a1: graphent::Attributes) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::with_attributes(a0, a1) }
fn f228<'s>(a0: &'s graphent::DirectedGraph, a1: &[u32]) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::renumbered(a0, a1) }
fn f229(a0: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::from_adjacency(a0) }
fn f230(a0: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::DirectedGraph, graphent::Error> { <graphent::DirectedGraph>::from_weighted_adjacency(a0) }
fn f231<G>(a0: G) -> std::result::Result<(graphent::DirectedGraph, std::vec::Vec<G::NodeId>), graphent::Error> where G: graphent::petgraph::visit::IntoNodeIdentifiers + graphent::petgraph::visit::IntoEdgeReferences + graphent::petgraph::visit::NodeIndexable + graphent::petgraph::visit::GraphProp<EdgeType = graphent::petgraph::Directed> { <graphent::DirectedGraph>::from_petgraph(a0) }
fn f232<G, W: num_traits::ToPrimitive>(a0: G, a1: impl std::ops::FnMut(&G::EdgeWeight) -> W) -> std::result::Result<(graphent::DirectedGraph, std::vec::Vec<G::NodeId>), graphent::Error> where G: graphent::petgraph::visit::IntoNodeIdentifiers + graphent::petgraph::visit::IntoEdgeReferences + graphent::petgraph::visit::NodeIndexable + graphent::petgraph::visit::GraphProp<EdgeType = graphent::petgraph::Directed> { <graphent::DirectedGraph>::from_weighted_petgraph(a0, a1) }
fn f233<'s>(a0: &'s graphent::DirectedGraph) -> graphent::petgraph::graph::Graph<(), f64, graphent::petgraph::Directed> { <graphent::DirectedGraph>::to_petgraph(a0) }
fn f234() where graphent::DirectedGraph: std::marker::Send {}
fn f235() where graphent::DirectedGraph: std::marker::Sync {}
fn f236() where graphent::DirectedGraph: std::marker::Unpin {}
fn f237() where graphent::DirectedGraph: std::panic::UnwindSafe {}
fn f238() where graphent::DirectedGraph: std::panic::RefUnwindSafe {}
fn f239() where graphent::DirectedGraph: std::fmt::Debug {}
fn f240() where graphent::DirectedGraph: std::clone::Clone {}
fn f241() where graphent::DirectedGraph: std::cmp::PartialEq {}
fn f242() where graphent::DirectedGraph: std::ops::Deref {}
fn f243() where graphent::DirectedGraph: std::convert::AsRef<graphent::Graph> {}
fn f244() where graphent::Graph: std::convert::From<graphent::DirectedGraph> {}
fn f245() where graphent::DirectedGraph: std::convert::TryFrom<graphent::Graph> {}
fn f246() where graphent::DirectedGraph: graphent::strategies::AnyGraph {}
fn f247(a0: usize, a1: impl std::iter::IntoIterator<Item = (u32, u32)>) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::from_edges(a0, a1) }
fn f248(a0: usize, a1: impl std::iter::IntoIterator<Item = (u32, u32, f64)>) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::from_weighted_edges(a0, a1) }
fn f249(a0: graphent::UndirectedGraph, a1: graphent::Labels) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::with_labels(a0, a1) }
fn f250(a0: graphent::UndirectedGraph, a1: graphent::Attributes) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::with_attributes(a0, a1) }
fn f251<'s>(a0: &'s graphent::UndirectedGraph, a1: &[u32]) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::renumbered(a0, a1) }
fn f252(a0: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::from_adjacency(a0) }
fn f253(a0: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::UndirectedGraph, graphent::Error> { <graphent::UndirectedGraph>::from_weighted_adjacency(a0) }
fn f254<G>(a0: G) -> std::result::Result<(graphent::UndirectedGraph, std::vec::Vec<G::NodeId>), graphent::Error> where G: graphent::petgraph::visit::IntoNodeIdentifiers + graphent::petgraph::visit::IntoEdgeReferences + graphent::petgraph::visit::NodeIndexable + graphent::petgraph::visit::GraphProp<EdgeType = graphent::petgraph::Undirected> { <graphent::UndirectedGraph>::from_petgraph(a0) }
fn f255<G, W: num_traits::ToPrimitive>(a0: G, a1: impl std::ops::FnMut(&G::EdgeWeight) -> W) -> std::result::Result<(graphent::UndirectedGraph, std::vec::Vec<G::NodeId>), graphent::Error> where G: graphent::petgraph::visit::IntoNodeIdentifiers + graphent::petgraph::visit::IntoEdgeReferences + graphent::petgraph::visit::NodeIndexable + graphent::petgraph::visit::GraphProp<EdgeType = graphent::petgraph::Undirected> { <graphent::UndirectedGraph>::from_weighted_petgraph(a0, a1) }
fn f256<'s>(a0: &'s graphent::UndirectedGraph) -> graphent::petgraph::graph::Graph<(), f64, graphent::petgraph::Undirected> { <graphent::UndirectedGraph>::to_petgraph(a0) }
fn f257() where graphent::UndirectedGraph: std::marker::Send {}
fn f258() where graphent::UndirectedGraph: std::marker::Sync {}
fn f259() where graphent::UndirectedGraph: std::marker::Unpin {}
fn f260() where graphent::UndirectedGraph: std::panic::UnwindSafe {}
fn f261() where graphent::UndirectedGraph: std::panic::RefUnwindSafe {}
fn f262() where graphent::UndirectedGraph: std::fmt::Debug {}
fn f263() where graphent::UndirectedGraph: std::clone::Clone {}
fn f264() where graphent::UndirectedGraph: std::cmp::PartialEq {}
fn f265() where graphent::UndirectedGraph: std::ops::Deref {}
fn f266() where graphent::UndirectedGraph: std::convert::AsRef<graphent::Graph> {}
fn f267() where graphent::Graph: std::convert::From<graphent::UndirectedGraph> {}
fn f268() where graphent::UndirectedGraph: std::convert::TryFrom<graphent::Graph> {}
fn f269() where graphent::UndirectedGraph: graphent::strategies::AnyGraph {}
fn f270(a0: usize, a1: std::vec::Vec<f64>) -> std::result::Result<graphent::Attributes, graphent::Error> { <graphent::Attributes>::new(a0, a1) }
fn f271(a0: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<[f64]>>) -> std::result::Result<graphent::Attributes, graphent::Error> { <graphent::Attributes>::from_rows(a0) }
fn f272(a0: graphent::Attributes, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> std::result::Result<graphent::Attributes, graphent::Error> { <graphent::Attributes>::with_names(a0, a1) }
fn f273<'s>(a0: &'s graphent::Attributes) -> std::option::Option<&'s [std::string::String]> { <graphent::Attributes>::names(a0) }
fn f274<'s>(a0: &'s graphent::Attributes) -> usize { <graphent::Attributes>::width(a0) }
fn f275<'s>(a0: &'s graphent::Attributes, a1: u32) -> std::option::Option<&'s [f64]> { <graphent::Attributes>::get(a0, a1) }
fn f276<'s>(a0: &'s graphent::Attributes) -> impl std::iter::ExactSizeIterator<Item = &'s [f64]> + std::clone::Clone { <graphent::Attributes>::iter(a0) }
fn f277() where graphent::Attributes: std::marker::Send {}
fn f278() where graphent::Attributes: std::marker::Sync {}
fn f279() where graphent::Attributes: std::marker::Unpin {}
fn f280() where graphent::Attributes: std::panic::UnwindSafe {}
fn f281() where graphent::Attributes: std::panic::RefUnwindSafe {}
fn f282() where graphent::Attributes: std::fmt::Debug {}
fn f283() where graphent::Attributes: std::clone::Clone {}
fn f284() where graphent::Attributes: std::cmp::PartialEq {}
fn f285(a0: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> graphent::Labels { <graphent::Labels>::new(a0) }
fn f286(a0: graphent::Labels, a1: &str) -> graphent::Labels { <graphent::Labels>::with_key(a0, a1) }
fn f287<'s>(a0: &'s graphent::Labels) -> std::option::Option<&'s str> { <graphent::Labels>::key(a0) }
fn f288<'s>(a0: &'s graphent::Labels, a1: u32) -> std::option::Option<&'s str> { <graphent::Labels>::get(a0, a1) }
fn f289<'s>(a0: &'s graphent::Labels) -> impl std::iter::ExactSizeIterator<Item = &'s str> { <graphent::Labels>::iter(a0) }
fn f290() where graphent::Labels: std::marker::Send {}
fn f291() where graphent::Labels: std::marker::Sync {}
fn f292() where graphent::Labels: std::marker::Unpin {}
fn f293() where graphent::Labels: std::panic::UnwindSafe {}
fn f294() where graphent::Labels: std::panic::RefUnwindSafe {}
fn f295() where graphent::Labels: std::fmt::Debug {}
fn f296() where graphent::Labels: std::clone::Clone {}
fn f297() where graphent::Labels: std::cmp::PartialEq {}
fn f298(a0: impl std::ops::Fn(graphent::Progress) -> std::ops::ControlFlow<()> + std::marker::Send + std::marker::Sync + 'static) -> graphent::Observer { <graphent::Observer>::new(a0) }
fn f299() where graphent::Observer: std::marker::Send {}
fn f300() where graphent::Observer: std::marker::Sync {}
fn f301() where graphent::Observer: std::marker::Unpin {}
fn f302() where graphent::Observer: std::clone::Clone {}
fn f303() where graphent::Observer: std::default::Default {}
fn f304() where graphent::Observer: std::fmt::Debug {}
fn f305<'s>(a0: &'s graphent::Progress) -> &'static str { <graphent::Progress>::stage(a0) }
fn f306<'s>(a0: &'s graphent::Progress) -> usize { <graphent::Progress>::done(a0) }
fn f307<'s>(a0: &'s graphent::Progress) -> usize { <graphent::Progress>::total(a0) }
fn f308() where graphent::Progress: std::marker::Send {}
fn f309() where graphent::Progress: std::marker::Sync {}
fn f310() where graphent::Progress: std::marker::Unpin {}
fn f311() where graphent::Progress: std::panic::UnwindSafe {}
fn f312() where graphent::Progress: std::panic::RefUnwindSafe {}
fn f313() where graphent::Progress: std::fmt::Debug {}
fn f314() where graphent::Progress: std::clone::Clone {}
fn f315() where graphent::Progress: std::marker::Copy {}
fn f316() where graphent::Progress: std::cmp::PartialEq {}
fn f317() where graphent::Progress: std::cmp::Eq {}
fn f318<'s>(a0: &'s graphent::Schema) -> graphent::Direction { <graphent::Schema>::direction(a0) }
fn f319<'s>(a0: &'s graphent::Schema) -> bool { <graphent::Schema>::weighted(a0) }
fn f320<'s>(a0: &'s graphent::Schema) -> std::option::Option<&'s str> { <graphent::Schema>::weight_key(a0) }
fn f321<'s>(a0: &'s graphent::Schema) -> bool { <graphent::Schema>::node_labels(a0) }
fn f322<'s>(a0: &'s graphent::Schema) -> std::option::Option<&'s str> { <graphent::Schema>::label_key(a0) }
fn f323<'s>(a0: &'s graphent::Schema) -> usize { <graphent::Schema>::attribute_count(a0) }
fn f324<'s>(a0: &'s graphent::Schema) -> std::option::Option<&'s [std::string::String]> { <graphent::Schema>::attribute_names(a0) }
fn f325() where graphent::Schema: std::marker::Send {}
fn f326() where graphent::Schema: std::marker::Sync {}
fn f327() where graphent::Schema: std::marker::Unpin {}
fn f328() where graphent::Schema: std::panic::UnwindSafe {}
fn f329() where graphent::Schema: std::panic::RefUnwindSafe {}
fn f330() where graphent::Schema: serde::Serialize {}
fn f331<'de>() where graphent::Schema: serde::Deserialize<'de> {}
fn f332() where graphent::Schema: std::fmt::Debug {}
fn f333() where graphent::Schema: std::clone::Clone {}
fn f334() where graphent::Schema: std::cmp::PartialEq {}
fn f335() where graphent::Schema: std::cmp::Eq {}
}
mod graphent_data {
fn f1<'a>(a: graphent::data::Error) { if let graphent::data::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f2<'a>(a: graphent::data::Error) { if let graphent::data::Error::Io { file: a0, cause: a1, } = a { let _: std::path::PathBuf = a0; let _: std::io::Error = a1; } }
fn f3<'a>(a: graphent::data::Error) { if let graphent::data::Error::Malformed { file: a0, line: a1, problem: a2, } = a { let _: std::path::PathBuf = a0; let _: std::option::Option<u64> = a1; let _: std::string::String = a2; } }
fn f4<'a>(a: graphent::data::Error) { if let graphent::data::Error::OverLimit { file: a0, limit: a1, allowed: a2, } = a { let _: std::option::Option<std::path::PathBuf> = a0; let _: graphent::data::Limit = a1; let _: u64 = a2; } }
fn f5<'a>(a: graphent::data::Error) { if let graphent::data::Error::MissingData { file: a0, what: a1, reason: a2, } = a { let _: std::path::PathBuf = a0; let _: &'static str = a1; let _: std::string::String = a2; } }
fn f6<'a>(a: graphent::data::Error) { if let graphent::data::Error::Interleaved { file: a0, line: a1, } = a { let _: std::path::PathBuf = a0; let _: u64 = a1; } }
fn f7<'a>(a: graphent::data::Error) { if let graphent::data::Error::Unwritable { file: a0, reason: a1, } = a { let _: std::path::PathBuf = a0; let _: std::string::String = a1; } }
fn f8<'a>(a: graphent::data::Error) { if let graphent::data::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: &'static str = a2; } }
fn f9() where graphent::data::Error: std::marker::Send {}
fn f10() where graphent::data::Error: std::marker::Sync {}
fn f11() where graphent::data::Error: std::marker::Unpin {}
fn f12() where graphent::data::Error: std::fmt::Debug {}
fn f13() where graphent::data::Error: std::error::Error {}
fn f14() where graphent::data::Error: std::fmt::Display {}
fn f15() where graphent::data::Error: std::convert::From<graphent::Error> {}
fn f16<'a>(a: graphent::data::Format) { if let graphent::data::Format::Tu { } = a { } }
fn f17<'a>(a: graphent::data::Format) { if let graphent::data::Format::EdgeList { } = a { } }
fn f18<'a>(a: graphent::data::Format) { if let graphent::data::Format::Csv { } = a { } }
fn f19<'a>(a: graphent::data::Format) { if let graphent::data::Format::GraphMl { } = a { } }
fn f20<'a>(a: graphent::data::Format) { if let graphent::data::Format::Gml { } = a { } }
fn f21<'a>(a: graphent::data::Format) { if let graphent::data::Format::Gxl { } = a { } }
fn f22<'a>(a: graphent::data::Format) { if let graphent::data::Format::Cxl { } = a { } }
fn f23<'a>(a: graphent::data::Format) { if let graphent::data::Format::MatrixMarket { } = a { } }
fn f24<'a>(a: graphent::data::Format) { if let graphent::data::Format::Pajek { } = a { } }
fn f25<'a>(a: graphent::data::Format) { if let graphent::data::Format::Graph6 { } = a { } }
const _: &'static [graphent::data::Format] = <graphent::data::Format>::ALL;
fn f26(a0: graphent::data::Format) -> &'static str { <graphent::data::Format>::name(a0) }
fn f27() where graphent::data::Format: std::marker::Send {}
fn f28() where graphent::data::Format: std::marker::Sync {}
fn f29() where graphent::data::Format: std::marker::Unpin {}
fn f30() where graphent::data::Format: std::panic::UnwindSafe {}
fn f31() where graphent::data::Format: std::panic::RefUnwindSafe {}
fn f32() where graphent::data::Format: std::fmt::Debug {}
fn f33() where graphent::data::Format: std::clone::Clone {}
fn f34() where graphent::data::Format: std::marker::Copy {}
fn f35() where graphent::data::Format: std::cmp::PartialEq {}
fn f36() where graphent::data::Format: std::cmp::Eq {}
fn f37() where graphent::data::Format: std::hash::Hash {}
fn f38() where graphent::data::Format: std::fmt::Display {}
fn f39() where graphent::data::Format: std::str::FromStr {}
fn f40() -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::new() }
fn f41(a0: graphent::data::ErdosRenyi, a1: usize) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::nodes(a0, a1) }
fn f42(a0: graphent::data::ErdosRenyi, a1: graphent::Direction) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::direction(a0, a1) }
fn f43(a0: graphent::data::ErdosRenyi, a1: f64) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::reciprocity(a0, a1) }
fn f44(a0: graphent::data::ErdosRenyi, a1: u64) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::seed(a0, a1) }
fn f45(a0: graphent::data::ErdosRenyi, a1: graphent::data::Limits) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::limits(a0, a1) }
fn f46(a0: graphent::data::ErdosRenyi, a1: f64) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::mean_degree(a0, a1) }
fn f47(a0: graphent::data::ErdosRenyi, a1: f64) -> graphent::data::ErdosRenyi { <graphent::data::ErdosRenyi>::probability(a0, a1) }
fn f48<'s>(a0: &'s graphent::data::ErdosRenyi) -> std::result::Result<graphent::Graph, graphent::data::Error> { <graphent::data::ErdosRenyi>::generate(a0) }
fn f49() where graphent::data::ErdosRenyi: std::marker::Send {}
fn f50() where graphent::data::ErdosRenyi: std::marker::Sync {}
fn f51() where graphent::data::ErdosRenyi: std::marker::Unpin {}
fn f52() where graphent::data::ErdosRenyi: std::panic::UnwindSafe {}
fn f53() where graphent::data::ErdosRenyi: std::panic::RefUnwindSafe {}
fn f54() where graphent::data::ErdosRenyi: std::fmt::Debug {}
fn f55() where graphent::data::ErdosRenyi: std::clone::Clone {}
fn f56() where graphent::data::ErdosRenyi: std::cmp::PartialEq {}
fn f57() where graphent::data::ErdosRenyi: std::default::Default {}
fn f58() -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::new() }
fn f59(a0: graphent::data::ScaleFree, a1: usize) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::nodes(a0, a1) }
fn f60(a0: graphent::data::ScaleFree, a1: graphent::Direction) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::direction(a0, a1) }
fn f61(a0: graphent::data::ScaleFree, a1: f64) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::reciprocity(a0, a1) }
fn f62(a0: graphent::data::ScaleFree, a1: u64) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::seed(a0, a1) }
fn f63(a0: graphent::data::ScaleFree, a1: graphent::data::Limits) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::limits(a0, a1) }
fn f64(a0: graphent::data::ScaleFree, a1: usize) -> graphent::data::ScaleFree { <graphent::data::ScaleFree>::mean_degree(a0, a1) }
fn f65<'s>(a0: &'s graphent::data::ScaleFree) -> std::result::Result<graphent::Graph, graphent::data::Error> { <graphent::data::ScaleFree>::generate(a0) }
fn f66() where graphent::data::ScaleFree: std::marker::Send {}
fn f67() where graphent::data::ScaleFree: std::marker::Sync {}
fn f68() where graphent::data::ScaleFree: std::marker::Unpin {}
fn f69() where graphent::data::ScaleFree: std::panic::UnwindSafe {}
fn f70() where graphent::data::ScaleFree: std::panic::RefUnwindSafe {}
fn f71() where graphent::data::ScaleFree: std::fmt::Debug {}
fn f72() where graphent::data::ScaleFree: std::clone::Clone {}
fn f73() where graphent::data::ScaleFree: std::cmp::PartialEq {}
fn f74() where graphent::data::ScaleFree: std::default::Default {}
fn f75() -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::new() }
fn f76(a0: graphent::data::SmallWorld, a1: usize) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::nodes(a0, a1) }
fn f77(a0: graphent::data::SmallWorld, a1: graphent::Direction) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::direction(a0, a1) }
fn f78(a0: graphent::data::SmallWorld, a1: f64) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::reciprocity(a0, a1) }
fn f79(a0: graphent::data::SmallWorld, a1: u64) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::seed(a0, a1) }
fn f80(a0: graphent::data::SmallWorld, a1: graphent::data::Limits) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::limits(a0, a1) }
fn f81(a0: graphent::data::SmallWorld, a1: usize) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::mean_degree(a0, a1) }
fn f82(a0: graphent::data::SmallWorld, a1: f64) -> graphent::data::SmallWorld { <graphent::data::SmallWorld>::rewiring(a0, a1) }
fn f83<'s>(a0: &'s graphent::data::SmallWorld) -> std::result::Result<graphent::Graph, graphent::data::Error> { <graphent::data::SmallWorld>::generate(a0) }
fn f84() where graphent::data::SmallWorld: std::marker::Send {}
fn f85() where graphent::data::SmallWorld: std::marker::Sync {}
fn f86() where graphent::data::SmallWorld: std::marker::Unpin {}
fn f87() where graphent::data::SmallWorld: std::panic::UnwindSafe {}
fn f88() where graphent::data::SmallWorld: std::panic::RefUnwindSafe {}
fn f89() where graphent::data::SmallWorld: std::fmt::Debug {}
fn f90() where graphent::data::SmallWorld: std::clone::Clone {}
fn f91() where graphent::data::SmallWorld: std::cmp::PartialEq {}
fn f92() where graphent::data::SmallWorld: std::default::Default {}
fn f93<'a>(a: graphent::data::Limit) { if let graphent::data::Limit::Graphs { } = a { } }
fn f94<'a>(a: graphent::data::Limit) { if let graphent::data::Limit::Nodes { } = a { } }
fn f95<'a>(a: graphent::data::Limit) { if let graphent::data::Limit::Edges { } = a { } }
fn f96<'a>(a: graphent::data::Limit) { if let graphent::data::Limit::InflatedBytes { } = a { } }
fn f97<'a>(a: graphent::data::Limit) { if let graphent::data::Limit::Nesting { } = a { } }
fn f98() where graphent::data::Limit: std::marker::Send {}
fn f99() where graphent::data::Limit: std::marker::Sync {}
fn f100() where graphent::data::Limit: std::marker::Unpin {}
fn f101() where graphent::data::Limit: std::panic::UnwindSafe {}
fn f102() where graphent::data::Limit: std::panic::RefUnwindSafe {}
fn f103() where graphent::data::Limit: std::fmt::Debug {}
fn f104() where graphent::data::Limit: std::clone::Clone {}
fn f105() where graphent::data::Limit: std::marker::Copy {}
fn f106() where graphent::data::Limit: std::cmp::PartialEq {}
fn f107() where graphent::data::Limit: std::cmp::Eq {}
fn f108() where graphent::data::Limit: std::hash::Hash {}
fn f109() where graphent::data::Limit: std::fmt::Display {}
fn f110() -> graphent::data::Limits { <graphent::data::Limits>::new() }
fn f111(a0: graphent::data::Limits, a1: usize) -> graphent::data::Limits { <graphent::data::Limits>::graphs(a0, a1) }
fn f112(a0: graphent::data::Limits, a1: usize) -> graphent::data::Limits { <graphent::data::Limits>::nodes(a0, a1) }
fn f113(a0: graphent::data::Limits, a1: usize) -> graphent::data::Limits { <graphent::data::Limits>::edges(a0, a1) }
fn f114(a0: graphent::data::Limits, a1: u64) -> graphent::data::Limits { <graphent::data::Limits>::inflated_bytes(a0, a1) }
fn f115(a0: graphent::data::Limits, a1: usize) -> graphent::data::Limits { <graphent::data::Limits>::nesting(a0, a1) }
fn f116<'s>(a0: &'s graphent::data::Limits, a1: graphent::data::Limit, a2: u64) -> std::result::Result<(), graphent::data::Error> { <graphent::data::Limits>::allow(a0, a1, a2) }
fn f117() where graphent::data::Limits: std::marker::Send {}
fn f118() where graphent::data::Limits: std::marker::Sync {}
fn f119() where graphent::data::Limits: std::marker::Unpin {}
fn f120() where graphent::data::Limits: std::panic::UnwindSafe {}
fn f121() where graphent::data::Limits: std::panic::RefUnwindSafe {}
fn f122() where graphent::data::Limits: std::fmt::Debug {}
fn f123() where graphent::data::Limits: std::clone::Clone {}
fn f124() where graphent::data::Limits: std::marker::Copy {}
fn f125() where graphent::data::Limits: std::cmp::PartialEq {}
fn f126() where graphent::data::Limits: std::cmp::Eq {}
fn f127() where graphent::data::Limits: std::default::Default {}
fn f128<'a>(a: graphent::data::Note) { if let graphent::data::Note::AssumedUndirected { } = a { } }
fn f129<'a>(a: graphent::data::Note) { if let graphent::data::Note::SymmetricArcs { } = a { } }
fn f130<'a>(a: graphent::data::Note) { if let graphent::data::Note::EdgesAsArcs { } = a { } }
fn f131<'a>(a: graphent::data::Note) { if let graphent::data::Note::ArcsAsEdges { } = a { } }
fn f132<'a>(a: graphent::data::Note) { if let graphent::data::Note::SymmetricMatrix { } = a { } }
fn f133<'a>(a: graphent::data::Note) { if let graphent::data::Note::ChosenLabel { field: a0, } = a { let _: std::string::String = a0; } }
fn f134<'a>(a: graphent::data::Note) { if let graphent::data::Note::NoClass { file: a0, } = a { let _: std::path::PathBuf = a0; } }
fn f135<'a>(a: graphent::data::Note) { if let graphent::data::Note::UnusedWeights { } = a { } }
fn f136<'a>(a: graphent::data::Note) { if let graphent::data::Note::UnusedLabels { } = a { } }
fn f137<'a>(a: graphent::data::Note) { if let graphent::data::Note::UnusedAttributes { } = a { } }
fn f138<'a>(a: graphent::data::Note) { if let graphent::data::Note::DefaultWeights { } = a { } }
fn f139<'a>(a: graphent::data::Note) { if let graphent::data::Note::WeightConflicts { } = a { } }
fn f140<'a>(a: graphent::data::Note) { if let graphent::data::Note::StoredZeros { } = a { } }
fn f141<'a>(a: graphent::data::Note) { if let graphent::data::Note::Bipartite { } = a { } }
fn f142<'a>(a: graphent::data::Note) { if let graphent::data::Note::InvalidText { } = a { } }
fn f143<'a>(a: graphent::data::Note) { if let graphent::data::Note::SimilarIds { first: a0, second: a1, } = a { let _: std::string::String = a0; let _: std::string::String = a1; } }
fn f144<'a>(a: graphent::data::Note) { if let graphent::data::Note::PossibleCounts { file: a0, } = a { let _: std::path::PathBuf = a0; } }
fn f145<'a>(a: graphent::data::Note) { if let graphent::data::Note::IncompleteField { field: a0, } = a { let _: std::string::String = a0; } }
fn f146<'a>(a: graphent::data::Note) { if let graphent::data::Note::Ignored { what: a0, } = a { let _: &'static str = a0; } }
fn f147<'a>(a: graphent::data::Note) { if let graphent::data::Note::SkippedFile { file: a0, } = a { let _: std::path::PathBuf = a0; } }
fn f148<'a>(a: graphent::data::Note) { if let graphent::data::Note::SkippedLine { file: a0, line: a1, } = a { let _: std::path::PathBuf = a0; let _: u64 = a1; } }
fn f149<'a>(a: graphent::data::Note) { if let graphent::data::Note::CountMismatch { file: a0, what: a1, declared: a2, found: a3, } = a { let _: std::path::PathBuf = a0; let _: &'static str = a1; let _: u64 = a2; let _: u64 = a3; } }
fn f150<'a>(a: graphent::data::Note) { if let graphent::data::Note::NotWritten { what: a0, } = a { let _: &'static str = a0; } }
fn f151() where graphent::data::Note: std::marker::Send {}
fn f152() where graphent::data::Note: std::marker::Sync {}
fn f153() where graphent::data::Note: std::marker::Unpin {}
fn f154() where graphent::data::Note: std::panic::UnwindSafe {}
fn f155() where graphent::data::Note: std::panic::RefUnwindSafe {}
fn f156() where graphent::data::Note: std::fmt::Debug {}
fn f157() where graphent::data::Note: std::clone::Clone {}
fn f158() where graphent::data::Note: std::cmp::PartialEq {}
fn f159() where graphent::data::Note: std::cmp::Eq {}
fn f160() where graphent::data::Note: std::hash::Hash {}
fn f161() where graphent::data::Note: std::fmt::Display {}
fn f162(a0: &graphent::Attributes) -> std::result::Result<graphent::UndirectedGraph, graphent::data::Error> { graphent::data::delaunay_graph(a0) }
fn f163(a0: &graphent::Attributes, a1: usize) -> std::result::Result<graphent::DirectedGraph, graphent::data::Error> { graphent::data::knn_graph(a0, a1) }
fn f164() -> graphent::data::Reader { <graphent::data::Reader>::new() }
fn f165(a0: graphent::data::Reader, a1: graphent::data::Format) -> graphent::data::Reader { <graphent::data::Reader>::format(a0, a1) }
fn f166(a0: graphent::data::Reader, a1: graphent::Direction) -> graphent::data::Reader { <graphent::data::Reader>::direction(a0, a1) }
fn f167(a0: graphent::data::Reader, a1: bool) -> graphent::data::Reader { <graphent::data::Reader>::weighted(a0, a1) }
fn f168(a0: graphent::data::Reader, a1: impl std::convert::Into<std::string::String>) -> graphent::data::Reader { <graphent::data::Reader>::weight_key(a0, a1) }
fn f169(a0: graphent::data::Reader, a1: bool) -> graphent::data::Reader { <graphent::data::Reader>::node_labels(a0, a1) }
fn f170(a0: graphent::data::Reader, a1: impl std::convert::Into<std::string::String>) -> graphent::data::Reader { <graphent::data::Reader>::label_key(a0, a1) }
fn f171(a0: graphent::data::Reader, a1: bool) -> graphent::data::Reader { <graphent::data::Reader>::node_attributes(a0, a1) }
fn f172(a0: graphent::data::Reader, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> graphent::data::Reader { <graphent::data::Reader>::attribute_keys(a0, a1) }
fn f173(a0: graphent::data::Reader, a1: &graphent::Schema) -> graphent::data::Reader { <graphent::data::Reader>::schema(a0, a1) }
fn f174(a0: graphent::data::Reader, a1: graphent::data::Limits) -> graphent::data::Reader { <graphent::data::Reader>::limits(a0, a1) }
fn f175(a0: graphent::data::Reader, a1: impl std::ops::Fn(&graphent::data::Note) + std::marker::Send + std::marker::Sync + 'static) -> graphent::data::Reader { <graphent::data::Reader>::on_note(a0, a1) }
fn f176<'s>(a0: &'s graphent::data::Reader, a1: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<graphent::Collection, graphent::data::Error> { <graphent::data::Reader>::read(a0, a1) }
fn f177<'s>(a0: &'s graphent::data::Reader, a1: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<std::path::Path>>) -> std::result::Result<graphent::Collection, graphent::data::Error> { <graphent::data::Reader>::read_all(a0, a1) }
fn f178<'s>(a0: &'s graphent::data::Reader, a1: impl std::convert::AsRef<std::path::Path>, a2: &[u8]) -> std::result::Result<graphent::Collection, graphent::data::Error> { <graphent::data::Reader>::read_bytes(a0, a1, a2) }
fn f179<'s, P: std::convert::AsRef<std::path::Path>>(a0: &'s graphent::data::Reader, a1: P) -> std::result::Result<impl std::iter::Iterator<Item = std::result::Result<graphent::Record, graphent::data::Error>> + std::marker::Send, graphent::data::Error> { <graphent::data::Reader>::stream(a0, a1) }
fn f180() where graphent::data::Reader: std::marker::Send {}
fn f181() where graphent::data::Reader: std::marker::Sync {}
fn f182() where graphent::data::Reader: std::marker::Unpin {}
fn f183() where graphent::data::Reader: std::fmt::Debug {}
fn f184() where graphent::data::Reader: std::clone::Clone {}
fn f185() where graphent::data::Reader: std::default::Default {}
fn f186(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<graphent::Collection, graphent::data::Error> { graphent::data::read(a0) }
fn f187(a0: impl std::convert::AsRef<std::path::Path>, a1: &graphent::Collection, a2: &str) -> std::result::Result<std::vec::Vec<std::string::String>, graphent::data::Error> { graphent::data::read_group_column(a0, a1, a2) }
fn f188(a0: impl std::convert::AsRef<std::path::Path>, a1: &graphent::Collection) -> std::result::Result<std::vec::Vec<std::string::String>, graphent::data::Error> { graphent::data::read_groups(a0, a1) }
fn f189<'a>(a: graphent::data::Cell<'a>) { if let graphent::data::Cell::Text { 0: a0, } = a { let _: &'a str = a0; } }
fn f190<'a>(a: graphent::data::Cell<'a>) { if let graphent::data::Cell::Number { 0: a0, } = a { let _: f64 = a0; } }
fn f191<'a>(a: graphent::data::Cell<'a>) { if let graphent::data::Cell::Count { 0: a0, } = a { let _: usize = a0; } }
fn f192<'a>() where graphent::data::Cell<'a>: std::marker::Send {}
fn f193<'a>() where graphent::data::Cell<'a>: std::marker::Sync {}
fn f194<'a>() where graphent::data::Cell<'a>: std::marker::Unpin {}
fn f195<'a>() where graphent::data::Cell<'a>: std::panic::UnwindSafe {}
fn f196<'a>() where graphent::data::Cell<'a>: std::panic::RefUnwindSafe {}
fn f197<'a>() where graphent::data::Cell<'a>: std::fmt::Debug {}
fn f198<'a>() where graphent::data::Cell<'a>: std::clone::Clone {}
fn f199<'a>() where graphent::data::Cell<'a>: std::marker::Copy {}
fn f200<'a>() where graphent::data::Cell<'a>: std::cmp::PartialEq {}
fn f201<'a>(a0: &'a graphent::nalgebra::DMatrix<f64>, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> graphent::data::MatrixTable<'a> { <graphent::data::MatrixTable<'a>>::new(a0, a1) }
fn f202<'a>(a0: graphent::data::MatrixTable<'a>, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> graphent::data::MatrixTable<'a> { <graphent::data::MatrixTable<'a>>::names(a0, a1) }
fn f203<'a>(a0: graphent::data::MatrixTable<'a>, a1: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> graphent::data::MatrixTable<'a> { <graphent::data::MatrixTable<'a>>::classes(a0, a1) }
fn f204<'a>(a0: graphent::data::MatrixTable<'a>, a1: &[graphent::Record]) -> graphent::data::MatrixTable<'a> { <graphent::data::MatrixTable<'a>>::records(a0, a1) }
fn f205<'a, 's>(a0: &'s graphent::data::MatrixTable<'a>, a1: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<(), graphent::data::Error> { <graphent::data::MatrixTable<'a>>::write(a0, a1) }
fn f206<'a, 's>(a0: &'s graphent::data::MatrixTable<'a>, a1: impl std::io::Write) -> std::result::Result<(), graphent::data::Error> { <graphent::data::MatrixTable<'a>>::write_csv(a0, a1) }
fn f207<'a, 's>(a0: &'s graphent::data::MatrixTable<'a>, a1: impl std::io::Write) -> std::result::Result<(), graphent::data::Error> { <graphent::data::MatrixTable<'a>>::write_npy(a0, a1) }
fn f208<'a>() where graphent::data::MatrixTable<'a>: std::marker::Send {}
fn f209<'a>() where graphent::data::MatrixTable<'a>: std::marker::Sync {}
fn f210<'a>() where graphent::data::MatrixTable<'a>: std::marker::Unpin {}
fn f211<'a>() where graphent::data::MatrixTable<'a>: std::panic::UnwindSafe {}
fn f212<'a>() where graphent::data::MatrixTable<'a>: std::panic::RefUnwindSafe {}
fn f213<'a>() where graphent::data::MatrixTable<'a>: std::fmt::Debug {}
fn f214<'a>() where graphent::data::MatrixTable<'a>: std::clone::Clone {}
fn f215<'c, 'a, 's>(a0: &'s mut graphent::data::Rows<'a>, a1: impl std::iter::IntoIterator<Item = graphent::data::Cell<'c>>) -> std::result::Result<(), graphent::data::Error> { <graphent::data::Rows<'a>>::push(a0, a1) }
fn f216<'a>() where graphent::data::Rows<'a>: std::marker::Unpin {}
fn f217() where graphent::data::Rows<'static>: std::fmt::Debug {}
fn f218(a0: impl std::iter::IntoIterator<Item = impl std::convert::Into<std::string::String>>) -> graphent::data::Table { <graphent::data::Table>::new(a0) }
fn f219(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<(), graphent::data::Error> { <graphent::data::Table>::check_path(a0) }
fn f220<'s, E: std::convert::From<graphent::data::Error>>(a0: &'s graphent::data::Table, a1: impl std::convert::AsRef<std::path::Path>, a2: impl std::ops::FnOnce(&mut graphent::data::Rows<'_>) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <graphent::data::Table>::write(a0, a1, a2) }
fn f221<'s, E: std::convert::From<graphent::data::Error>>(a0: &'s graphent::data::Table, a1: impl std::io::Write, a2: impl std::ops::FnOnce(&mut graphent::data::Rows<'_>) -> std::result::Result<(), E>) -> std::result::Result<(), E> { <graphent::data::Table>::write_csv(a0, a1, a2) }
fn f222() where graphent::data::Table: std::marker::Send {}
fn f223() where graphent::data::Table: std::marker::Sync {}
fn f224() where graphent::data::Table: std::marker::Unpin {}
fn f225() where graphent::data::Table: std::panic::UnwindSafe {}
fn f226() where graphent::data::Table: std::panic::RefUnwindSafe {}
fn f227() where graphent::data::Table: std::fmt::Debug {}
fn f228() where graphent::data::Table: std::clone::Clone {}
fn f229() where graphent::data::Table: std::cmp::PartialEq {}
fn f230() where graphent::data::Table: std::cmp::Eq {}
fn f231(a0: impl std::convert::AsRef<std::path::Path>, a1: &graphent::Collection) -> std::result::Result<std::vec::Vec<graphent::data::Note>, graphent::data::Error> { graphent::data::write(a0, a1) }
}
mod graphent_embedding {
fn f1() -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::new() }
fn f2(a0: graphent::embedding::Comparison, a1: graphent::embedding::Measure) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::measure(a0, a1) }
fn f3(a0: graphent::embedding::Comparison, a1: bool) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::kernel(a0, a1) }
fn f4(a0: graphent::embedding::Comparison, a1: usize) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::quantiles(a0, a1) }
fn f5(a0: graphent::embedding::Comparison, a1: usize) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::max_bins(a0, a1) }
fn f6(a0: graphent::embedding::Comparison, a1: bool) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::weighted(a0, a1) }
fn f7(a0: graphent::embedding::Comparison, a1: bool) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::node_labels(a0, a1) }
fn f8(a0: graphent::embedding::Comparison, a1: bool) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::node_attributes(a0, a1) }
fn f9(a0: graphent::embedding::Comparison, a1: usize) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::dense_limit(a0, a1) }
fn f10(a0: graphent::embedding::Comparison, a1: graphent::Observer) -> graphent::embedding::Comparison { <graphent::embedding::Comparison>::observer(a0, a1) }
fn f11<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Comparison, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { <graphent::embedding::Comparison>::pairwise(a0, a1) }
fn f12<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a, H: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Comparison, a1: impl std::iter::IntoIterator<Item = &'a G>, a2: impl std::iter::IntoIterator<Item = &'a H>) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { <graphent::embedding::Comparison>::between(a0, a1, a2) }
fn f13<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Comparison, a1: impl std::iter::IntoIterator<Item = &'a G>, a2: usize) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { <graphent::embedding::Comparison>::mds(a0, a1, a2) }
fn f14() where graphent::embedding::Comparison: std::marker::Send {}
fn f15() where graphent::embedding::Comparison: std::marker::Sync {}
fn f16() where graphent::embedding::Comparison: std::marker::Unpin {}
fn f17() where graphent::embedding::Comparison: std::fmt::Debug {}
fn f18() where graphent::embedding::Comparison: std::clone::Clone {}
fn f19() where graphent::embedding::Comparison: std::default::Default {}
fn f20<'a>(a: graphent::embedding::Measure) { if let graphent::embedding::Measure::SpectralJs { } = a { } }
fn f21<'a>(a: graphent::embedding::Measure) { if let graphent::embedding::Measure::HistogramJs { } = a { } }
fn f22<'a>(a: graphent::embedding::Measure) { if let graphent::embedding::Measure::Histogram { } = a { } }
fn f23<'a>(a: graphent::embedding::Measure) { if let graphent::embedding::Measure::Multiscale { } = a { } }
fn f24<'a>(a: graphent::embedding::Measure) { if let graphent::embedding::Measure::ProductEntropy { } = a { } }
fn f25() where graphent::embedding::Measure: std::marker::Send {}
fn f26() where graphent::embedding::Measure: std::marker::Sync {}
fn f27() where graphent::embedding::Measure: std::marker::Unpin {}
fn f28() where graphent::embedding::Measure: std::panic::UnwindSafe {}
fn f29() where graphent::embedding::Measure: std::panic::RefUnwindSafe {}
fn f30() where graphent::embedding::Measure: std::fmt::Debug {}
fn f31() where graphent::embedding::Measure: std::clone::Clone {}
fn f32() where graphent::embedding::Measure: std::marker::Copy {}
fn f33() where graphent::embedding::Measure: std::default::Default {}
fn f34() where graphent::embedding::Measure: std::cmp::PartialEq {}
fn f35() where graphent::embedding::Measure: std::cmp::Eq {}
fn f36() where graphent::embedding::Measure: std::hash::Hash {}
fn f37() -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::new() }
fn f38(a0: graphent::embedding::Embedder, a1: graphent::embedding::Features) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::features(a0, a1) }
fn f39(a0: graphent::embedding::Embedder, a1: usize) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::quantiles(a0, a1) }
fn f40(a0: graphent::embedding::Embedder, a1: graphent::embedding::Scaling) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::scaling(a0, a1) }
fn f41(a0: graphent::embedding::Embedder, a1: bool) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::weighted(a0, a1) }
fn f42(a0: graphent::embedding::Embedder, a1: bool) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::node_labels(a0, a1) }
fn f43(a0: graphent::embedding::Embedder, a1: bool) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::node_attributes(a0, a1) }
fn f44(a0: graphent::embedding::Embedder, a1: usize) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::max_bins(a0, a1) }
fn f45(a0: graphent::embedding::Embedder, a1: usize) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::dense_limit(a0, a1) }
fn f46(a0: graphent::embedding::Embedder, a1: graphent::Observer) -> graphent::embedding::Embedder { <graphent::embedding::Embedder>::observer(a0, a1) }
fn f47<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Embedder, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<graphent::embedding::Embedding, graphent::embedding::Error> { <graphent::embedding::Embedder>::fit(a0, a1) }
fn f48<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Embedder, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<(graphent::embedding::Embedding, graphent::nalgebra::DMatrix<f64>), graphent::embedding::Error> { <graphent::embedding::Embedder>::fit_transform(a0, a1) }
fn f49<'s>(a0: &'s graphent::embedding::Embedder, a1: &graphent::DegreeCounts, a2: graphent::Direction) -> std::result::Result<graphent::embedding::Embedding, graphent::embedding::Error> { <graphent::embedding::Embedder>::fit_counts(a0, a1, a2) }
fn f50() where graphent::embedding::Embedder: std::marker::Send {}
fn f51() where graphent::embedding::Embedder: std::marker::Sync {}
fn f52() where graphent::embedding::Embedder: std::marker::Unpin {}
fn f53() where graphent::embedding::Embedder: std::fmt::Debug {}
fn f54() where graphent::embedding::Embedder: std::clone::Clone {}
fn f55() where graphent::embedding::Embedder: std::default::Default {}
fn f56<'a>(a: graphent::embedding::Features) { if let graphent::embedding::Features::Multiscale { } = a { } }
fn f57<'a>(a: graphent::embedding::Features) { if let graphent::embedding::Features::Full { } = a { } }
fn f58<'a>(a: graphent::embedding::Features) { if let graphent::embedding::Features::StronglyDirected { } = a { } }
fn f59() where graphent::embedding::Features: std::marker::Send {}
fn f60() where graphent::embedding::Features: std::marker::Sync {}
fn f61() where graphent::embedding::Features: std::marker::Unpin {}
fn f62() where graphent::embedding::Features: std::panic::UnwindSafe {}
fn f63() where graphent::embedding::Features: std::panic::RefUnwindSafe {}
fn f64() where graphent::embedding::Features: std::fmt::Debug {}
fn f65() where graphent::embedding::Features: std::clone::Clone {}
fn f66() where graphent::embedding::Features: std::marker::Copy {}
fn f67() where graphent::embedding::Features: std::default::Default {}
fn f68() where graphent::embedding::Features: std::cmp::PartialEq {}
fn f69() where graphent::embedding::Features: std::cmp::Eq {}
fn f70() where graphent::embedding::Features: std::hash::Hash {}
fn f71<'a, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { graphent::embedding::embed(a0) }
fn f72<'s>(a0: &'s graphent::embedding::Embedding) -> &'s graphent::Schema { <graphent::embedding::Embedding>::schema(a0) }
fn f73<'s>(a0: &'s graphent::embedding::Embedding) -> std::vec::Vec<std::string::String> { <graphent::embedding::Embedding>::columns(a0) }
fn f74<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::embedding::Embedding, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { <graphent::embedding::Embedding>::transform(a0, a1) }
fn f75(a0: graphent::embedding::Embedding, a1: graphent::embedding::Projection) -> std::result::Result<graphent::embedding::Embedding, graphent::embedding::Error> { <graphent::embedding::Embedding>::with_projection(a0, a1) }
fn f76(a0: graphent::embedding::Embedding, a1: usize) -> graphent::embedding::Embedding { <graphent::embedding::Embedding>::dense_limit(a0, a1) }
fn f77(a0: graphent::embedding::Embedding, a1: graphent::Observer) -> graphent::embedding::Embedding { <graphent::embedding::Embedding>::observer(a0, a1) }
fn f78() where graphent::embedding::Embedding: std::marker::Send {}
fn f79() where graphent::embedding::Embedding: std::marker::Sync {}
fn f80() where graphent::embedding::Embedding: std::marker::Unpin {}
fn f81() where graphent::embedding::Embedding: std::fmt::Debug {}
fn f82() where graphent::embedding::Embedding: std::clone::Clone {}
fn f83() where graphent::embedding::Embedding: std::cmp::PartialEq {}
fn f84() where graphent::embedding::Embedding: serde::Serialize {}
fn f85<'de>() where graphent::embedding::Embedding: serde::Deserialize<'de> {}
fn f86<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f87<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::Entropy { 0: a0, } = a { let _: graphent::entropy::Error = a0; } }
fn f88<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: std::string::String = a2; } }
fn f89<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::Unsupported { what: a0, with: a1, } = a { let _: &'static str = a0; let _: &'static str = a1; } }
fn f90<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::TooManyBins { bins: a0, limit: a1, } = a { let _: u128 = a0; let _: usize = a1; } }
fn f91<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::WrongWidth { expected: a0, found: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f92<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::NotADistance { row: a0, column: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f93<'a>(a: graphent::embedding::Error) { if let graphent::embedding::Error::InvalidModel { part: a0, } = a { let _: &'static str = a0; } }
fn f94() where graphent::embedding::Error: std::marker::Send {}
fn f95() where graphent::embedding::Error: std::marker::Sync {}
fn f96() where graphent::embedding::Error: std::marker::Unpin {}
fn f97() where graphent::embedding::Error: std::panic::UnwindSafe {}
fn f98() where graphent::embedding::Error: std::panic::RefUnwindSafe {}
fn f99() where graphent::embedding::Error: std::fmt::Debug {}
fn f100() where graphent::embedding::Error: std::clone::Clone {}
fn f101() where graphent::embedding::Error: std::cmp::PartialEq {}
fn f102() where graphent::embedding::Error: std::error::Error {}
fn f103() where graphent::embedding::Error: std::fmt::Display {}
fn f104() where graphent::embedding::Error: std::convert::From<graphent::Error> {}
fn f105() where graphent::embedding::Error: std::convert::From<graphent::entropy::Error> {}
fn f106<'a>(a: graphent::embedding::Scaling) { if let graphent::embedding::Scaling::PerEdge { } = a { } }
fn f107<'a>(a: graphent::embedding::Scaling) { if let graphent::embedding::Scaling::Sum { } = a { } }
fn f108() where graphent::embedding::Scaling: std::marker::Send {}
fn f109() where graphent::embedding::Scaling: std::marker::Sync {}
fn f110() where graphent::embedding::Scaling: std::marker::Unpin {}
fn f111() where graphent::embedding::Scaling: std::panic::UnwindSafe {}
fn f112() where graphent::embedding::Scaling: std::panic::RefUnwindSafe {}
fn f113() where graphent::embedding::Scaling: serde::Serialize {}
fn f114<'de>() where graphent::embedding::Scaling: serde::Deserialize<'de> {}
fn f115() where graphent::embedding::Scaling: std::fmt::Debug {}
fn f116() where graphent::embedding::Scaling: std::clone::Clone {}
fn f117() where graphent::embedding::Scaling: std::marker::Copy {}
fn f118() where graphent::embedding::Scaling: std::default::Default {}
fn f119() where graphent::embedding::Scaling: std::cmp::PartialEq {}
fn f120() where graphent::embedding::Scaling: std::cmp::Eq {}
fn f121() where graphent::embedding::Scaling: std::hash::Hash {}
fn f122(a0: &graphent::nalgebra::DMatrix<f64>, a1: usize) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { graphent::embedding::mds(a0, a1) }
fn f123(a0: usize) -> graphent::embedding::Pca { <graphent::embedding::Pca>::new(a0) }
fn f124(a0: graphent::embedding::Pca, a1: usize) -> graphent::embedding::Pca { <graphent::embedding::Pca>::dense_limit(a0, a1) }
fn f125<'s>(a0: &'s graphent::embedding::Pca, a1: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::embedding::Projection, graphent::embedding::Error> { <graphent::embedding::Pca>::fit(a0, a1) }
fn f126() where graphent::embedding::Pca: std::marker::Send {}
fn f127() where graphent::embedding::Pca: std::marker::Sync {}
fn f128() where graphent::embedding::Pca: std::marker::Unpin {}
fn f129() where graphent::embedding::Pca: std::panic::UnwindSafe {}
fn f130() where graphent::embedding::Pca: std::panic::RefUnwindSafe {}
fn f131() where graphent::embedding::Pca: std::fmt::Debug {}
fn f132() where graphent::embedding::Pca: std::clone::Clone {}
fn f133<'s>(a0: &'s graphent::embedding::Projection) -> &'s [f64] { <graphent::embedding::Projection>::variances(a0) }
fn f134<'s>(a0: &'s graphent::embedding::Projection) -> f64 { <graphent::embedding::Projection>::total_variance(a0) }
fn f135<'s>(a0: &'s graphent::embedding::Projection, a1: &graphent::nalgebra::DMatrix<f64>) -> std::result::Result<graphent::nalgebra::DMatrix<f64>, graphent::embedding::Error> { <graphent::embedding::Projection>::transform(a0, a1) }
fn f136() where graphent::embedding::Projection: std::marker::Send {}
fn f137() where graphent::embedding::Projection: std::marker::Sync {}
fn f138() where graphent::embedding::Projection: std::marker::Unpin {}
fn f139() where graphent::embedding::Projection: std::panic::UnwindSafe {}
fn f140() where graphent::embedding::Projection: std::panic::RefUnwindSafe {}
fn f141() where graphent::embedding::Projection: serde::Serialize {}
fn f142<'de>() where graphent::embedding::Projection: serde::Deserialize<'de> {}
fn f143() where graphent::embedding::Projection: std::fmt::Debug {}
fn f144() where graphent::embedding::Projection: std::clone::Clone {}
fn f145() where graphent::embedding::Projection: std::cmp::PartialEq {}
}
mod graphent_entropy {
fn f1(a0: &[f64], a1: &[f64]) -> std::result::Result<f64, graphent::entropy::Error> { graphent::entropy::jensen_shannon(a0, a1) }
fn f2(a0: &impl std::convert::AsRef<graphent::Graph>, a1: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<f64, graphent::entropy::Error> { graphent::entropy::spectral_js(a0, a1) }
fn f3<'s>(a0: &'s graphent::entropy::EdgeTerm) -> u32 { <graphent::entropy::EdgeTerm>::source(a0) }
fn f4<'s>(a0: &'s graphent::entropy::EdgeTerm) -> u32 { <graphent::entropy::EdgeTerm>::target(a0) }
fn f5<'s>(a0: &'s graphent::entropy::EdgeTerm) -> f64 { <graphent::entropy::EdgeTerm>::one_way(a0) }
fn f6<'s>(a0: &'s graphent::entropy::EdgeTerm) -> f64 { <graphent::entropy::EdgeTerm>::two_way(a0) }
fn f7<'s>(a0: &'s graphent::entropy::EdgeTerm) -> bool { <graphent::entropy::EdgeTerm>::is_two_way(a0) }
fn f8() where graphent::entropy::EdgeTerm: std::marker::Send {}
fn f9() where graphent::entropy::EdgeTerm: std::marker::Sync {}
fn f10() where graphent::entropy::EdgeTerm: std::marker::Unpin {}
fn f11() where graphent::entropy::EdgeTerm: std::panic::UnwindSafe {}
fn f12() where graphent::entropy::EdgeTerm: std::panic::RefUnwindSafe {}
fn f13() where graphent::entropy::EdgeTerm: std::fmt::Debug {}
fn f14() where graphent::entropy::EdgeTerm: std::clone::Clone {}
fn f15() where graphent::entropy::EdgeTerm: std::marker::Copy {}
fn f16() where graphent::entropy::EdgeTerm: std::cmp::PartialEq {}
fn f17(a0: &graphent::Graph) -> impl std::iter::Iterator<Item = graphent::entropy::EdgeTerm> + '_ { graphent::entropy::edge_terms(a0) }
fn f18(a0: &graphent::Graph) -> impl std::iter::Iterator<Item = graphent::entropy::EdgeTerm> + '_ { graphent::entropy::weighted_edge_terms(a0) }
fn f19() -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::new() }
fn f20(a0: graphent::entropy::Entropy, a1: graphent::entropy::Method) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::method(a0, a1) }
fn f21(a0: graphent::entropy::Entropy, a1: graphent::entropy::Density) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::density(a0, a1) }
fn f22(a0: graphent::entropy::Entropy, a1: graphent::entropy::Form) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::form(a0, a1) }
fn f23(a0: graphent::entropy::Entropy, a1: bool) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::weighted(a0, a1) }
fn f24(a0: graphent::entropy::Entropy, a1: f64) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::tolerance(a0, a1) }
fn f25(a0: graphent::entropy::Entropy, a1: f64) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::damping(a0, a1) }
fn f26(a0: graphent::entropy::Entropy, a1: u64) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::seed(a0, a1) }
fn f27(a0: graphent::entropy::Entropy, a1: usize) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::dense_limit(a0, a1) }
fn f28(a0: graphent::entropy::Entropy, a1: graphent::Observer) -> graphent::entropy::Entropy { <graphent::entropy::Entropy>::observer(a0, a1) }
fn f29<'s>(a0: &'s graphent::entropy::Entropy, a1: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<graphent::entropy::Measurement, graphent::entropy::Error> { <graphent::entropy::Entropy>::measure(a0, a1) }
fn f30<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::entropy::Entropy, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<std::vec::Vec<graphent::entropy::Measurement>, graphent::entropy::Error> { <graphent::entropy::Entropy>::measure_all(a0, a1) }
fn f31<'s>(a0: &'s graphent::entropy::Entropy, a1: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<std::vec::Vec<f64>, graphent::entropy::Error> { <graphent::entropy::Entropy>::spectrum(a0, a1) }
fn f32() where graphent::entropy::Entropy: std::marker::Send {}
fn f33() where graphent::entropy::Entropy: std::marker::Sync {}
fn f34() where graphent::entropy::Entropy: std::marker::Unpin {}
fn f35() where graphent::entropy::Entropy: std::fmt::Debug {}
fn f36() where graphent::entropy::Entropy: std::clone::Clone {}
fn f37() where graphent::entropy::Entropy: std::default::Default {}
fn f38<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f39<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: &'static str = a2; } }
fn f40<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::FormNeedsEdgeSum { form: a0, method: a1, } = a { let _: graphent::entropy::Form = a0; let _: graphent::entropy::Method = a1; } }
fn f41<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::EdgeSumDensity { density: a0, } = a { let _: graphent::entropy::Density = a0; } }
fn f42<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::DirectedDensity { density: a0, } = a { let _: graphent::entropy::Density = a0; } }
fn f43<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::WeightedDirectedQuadratic { } = a { } }
fn f44<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::TooLargeForExact { rows: a0, limit: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f45<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::StationaryUnderflow { } = a { } }
fn f46<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::SlowMixing { sweeps: a0, } = a { let _: usize = a0; } }
fn f47<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::Overflow { what: a0, } = a { let _: &'static str = a0; } }
fn f48<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::InvalidMass { index: a0, value: a1, } = a { let _: usize = a0; let _: f64 = a1; } }
fn f49<'a>(a: graphent::entropy::Error) { if let graphent::entropy::Error::InGraph { index: a0, cause: a1, } = a { let _: usize = a0; let _: std::boxed::Box<graphent::entropy::Error> = a1; } }
fn f50() where graphent::entropy::Error: std::marker::Send {}
fn f51() where graphent::entropy::Error: std::marker::Sync {}
fn f52() where graphent::entropy::Error: std::marker::Unpin {}
fn f53() where graphent::entropy::Error: std::panic::UnwindSafe {}
fn f54() where graphent::entropy::Error: std::panic::RefUnwindSafe {}
fn f55() where graphent::entropy::Error: std::fmt::Debug {}
fn f56() where graphent::entropy::Error: std::clone::Clone {}
fn f57() where graphent::entropy::Error: std::cmp::PartialEq {}
fn f58() where graphent::entropy::Error: std::error::Error {}
fn f59() where graphent::entropy::Error: std::fmt::Display {}
fn f60() where graphent::entropy::Error: std::convert::From<graphent::Error> {}
fn f61(a0: &graphent::UndirectedGraph) -> graphent::entropy::Bounds { graphent::entropy::bounds(a0) }
fn f62(a0: &impl std::convert::AsRef<graphent::Graph>) -> f64 { graphent::entropy::edge_sum(a0) }
fn f63(a0: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<graphent::entropy::Measurement, graphent::entropy::Error> { graphent::entropy::estimate(a0) }
fn f64(a0: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<f64, graphent::entropy::Error> { graphent::entropy::exact(a0) }
fn f65(a0: &impl std::convert::AsRef<graphent::Graph>) -> f64 { graphent::entropy::quadratic(a0) }
fn f66(a0: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<std::vec::Vec<f64>, graphent::entropy::Error> { graphent::entropy::spectrum(a0) }
fn f67(a0: &impl std::convert::AsRef<graphent::Graph>) -> graphent::entropy::Incremental { <graphent::entropy::Incremental>::new(a0) }
fn f68<'s>(a0: &'s graphent::entropy::Incremental) -> usize { <graphent::entropy::Incremental>::node_count(a0) }
fn f69<'s>(a0: &'s graphent::entropy::Incremental) -> usize { <graphent::entropy::Incremental>::edge_count(a0) }
fn f70<'s>(a0: &'s graphent::entropy::Incremental, a1: u32, a2: u32) -> bool { <graphent::entropy::Incremental>::has_edge(a0, a1, a2) }
fn f71<'s>(a0: &'s mut graphent::entropy::Incremental) -> std::result::Result<u32, graphent::entropy::Error> { <graphent::entropy::Incremental>::add_node(a0) }
fn f72<'s>(a0: &'s mut graphent::entropy::Incremental, a1: u32, a2: u32) -> std::result::Result<bool, graphent::entropy::Error> { <graphent::entropy::Incremental>::insert_edge(a0, a1, a2) }
fn f73<'s>(a0: &'s mut graphent::entropy::Incremental, a1: u32, a2: u32) -> std::result::Result<bool, graphent::entropy::Error> { <graphent::entropy::Incremental>::remove_edge(a0, a1, a2) }
fn f74<'s>(a0: &'s graphent::entropy::Incremental, a1: graphent::entropy::Density) -> std::result::Result<f64, graphent::entropy::Error> { <graphent::entropy::Incremental>::quadratic(a0, a1) }
fn f75<'s>(a0: &'s graphent::entropy::Incremental, a1: graphent::entropy::Density) -> std::result::Result<graphent::entropy::Bounds, graphent::entropy::Error> { <graphent::entropy::Incremental>::bounds(a0, a1) }
fn f76<'s>(a0: &'s graphent::entropy::Incremental, a1: graphent::entropy::Form) -> f64 { <graphent::entropy::Incremental>::edge_sum(a0, a1) }
fn f77<'s>(a0: &'s graphent::entropy::Incremental) -> std::result::Result<graphent::Graph, graphent::entropy::Error> { <graphent::entropy::Incremental>::to_graph(a0) }
fn f78() where graphent::entropy::Incremental: std::marker::Send {}
fn f79() where graphent::entropy::Incremental: std::marker::Sync {}
fn f80() where graphent::entropy::Incremental: std::marker::Unpin {}
fn f81() where graphent::entropy::Incremental: std::panic::UnwindSafe {}
fn f82() where graphent::entropy::Incremental: std::panic::RefUnwindSafe {}
fn f83() where graphent::entropy::Incremental: std::fmt::Debug {}
fn f84() where graphent::entropy::Incremental: std::clone::Clone {}
fn f85<'s>(a0: &'s graphent::entropy::Bounds) -> f64 { <graphent::entropy::Bounds>::lower(a0) }
fn f86<'s>(a0: &'s graphent::entropy::Bounds) -> f64 { <graphent::entropy::Bounds>::upper(a0) }
fn f87<'s>(a0: &'s graphent::entropy::Bounds) -> f64 { <graphent::entropy::Bounds>::midpoint(a0) }
fn f88() where graphent::entropy::Bounds: std::marker::Send {}
fn f89() where graphent::entropy::Bounds: std::marker::Sync {}
fn f90() where graphent::entropy::Bounds: std::marker::Unpin {}
fn f91() where graphent::entropy::Bounds: std::panic::UnwindSafe {}
fn f92() where graphent::entropy::Bounds: std::panic::RefUnwindSafe {}
fn f93() where graphent::entropy::Bounds: std::fmt::Debug {}
fn f94() where graphent::entropy::Bounds: std::clone::Clone {}
fn f95() where graphent::entropy::Bounds: std::marker::Copy {}
fn f96() where graphent::entropy::Bounds: std::cmp::PartialEq {}
fn f97<'s>(a0: &'s graphent::entropy::Measurement) -> f64 { <graphent::entropy::Measurement>::value(a0) }
fn f98<'s>(a0: &'s graphent::entropy::Measurement) -> graphent::entropy::Method { <graphent::entropy::Measurement>::method(a0) }
fn f99<'s>(a0: &'s graphent::entropy::Measurement) -> std::option::Option<graphent::entropy::Bounds> { <graphent::entropy::Measurement>::bounds(a0) }
fn f100<'s>(a0: &'s graphent::entropy::Measurement) -> std::option::Option<f64> { <graphent::entropy::Measurement>::standard_error(a0) }
fn f101<'s>(a0: &'s graphent::entropy::Measurement) -> bool { <graphent::entropy::Measurement>::converged(a0) }
fn f102() where graphent::entropy::Measurement: std::marker::Send {}
fn f103() where graphent::entropy::Measurement: std::marker::Sync {}
fn f104() where graphent::entropy::Measurement: std::marker::Unpin {}
fn f105() where graphent::entropy::Measurement: std::panic::UnwindSafe {}
fn f106() where graphent::entropy::Measurement: std::panic::RefUnwindSafe {}
fn f107() where graphent::entropy::Measurement: std::fmt::Debug {}
fn f108() where graphent::entropy::Measurement: std::clone::Clone {}
fn f109() where graphent::entropy::Measurement: std::marker::Copy {}
fn f110() where graphent::entropy::Measurement: std::cmp::PartialEq {}
fn f111<'a>(a: graphent::entropy::Density) { if let graphent::entropy::Density::Normalized { } = a { } }
fn f112<'a>(a: graphent::entropy::Density) { if let graphent::entropy::Density::Half { } = a { } }
fn f113<'a>(a: graphent::entropy::Density) { if let graphent::entropy::Density::Combinatorial { } = a { } }
fn f114() where graphent::entropy::Density: std::marker::Send {}
fn f115() where graphent::entropy::Density: std::marker::Sync {}
fn f116() where graphent::entropy::Density: std::marker::Unpin {}
fn f117() where graphent::entropy::Density: std::panic::UnwindSafe {}
fn f118() where graphent::entropy::Density: std::panic::RefUnwindSafe {}
fn f119() where graphent::entropy::Density: std::fmt::Debug {}
fn f120() where graphent::entropy::Density: std::clone::Clone {}
fn f121() where graphent::entropy::Density: std::marker::Copy {}
fn f122() where graphent::entropy::Density: std::default::Default {}
fn f123() where graphent::entropy::Density: std::cmp::PartialEq {}
fn f124() where graphent::entropy::Density: std::cmp::Eq {}
fn f125() where graphent::entropy::Density: std::hash::Hash {}
fn f126() where graphent::entropy::Density: std::fmt::Display {}
fn f127<'a>(a: graphent::entropy::Form) { if let graphent::entropy::Form::Full { } = a { } }
fn f128<'a>(a: graphent::entropy::Form) { if let graphent::entropy::Form::StronglyDirected { } = a { } }
fn f129() where graphent::entropy::Form: std::marker::Send {}
fn f130() where graphent::entropy::Form: std::marker::Sync {}
fn f131() where graphent::entropy::Form: std::marker::Unpin {}
fn f132() where graphent::entropy::Form: std::panic::UnwindSafe {}
fn f133() where graphent::entropy::Form: std::panic::RefUnwindSafe {}
fn f134() where graphent::entropy::Form: std::fmt::Debug {}
fn f135() where graphent::entropy::Form: std::clone::Clone {}
fn f136() where graphent::entropy::Form: std::marker::Copy {}
fn f137() where graphent::entropy::Form: std::default::Default {}
fn f138() where graphent::entropy::Form: std::cmp::PartialEq {}
fn f139() where graphent::entropy::Form: std::cmp::Eq {}
fn f140() where graphent::entropy::Form: std::hash::Hash {}
fn f141() where graphent::entropy::Form: std::fmt::Display {}
fn f142<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::Auto { } = a { } }
fn f143<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::Exact { } = a { } }
fn f144<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::Estimate { } = a { } }
fn f145<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::Bounds { } = a { } }
fn f146<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::Quadratic { } = a { } }
fn f147<'a>(a: graphent::entropy::Method) { if let graphent::entropy::Method::EdgeSum { } = a { } }
fn f148() where graphent::entropy::Method: std::marker::Send {}
fn f149() where graphent::entropy::Method: std::marker::Sync {}
fn f150() where graphent::entropy::Method: std::marker::Unpin {}
fn f151() where graphent::entropy::Method: std::panic::UnwindSafe {}
fn f152() where graphent::entropy::Method: std::panic::RefUnwindSafe {}
fn f153() where graphent::entropy::Method: std::fmt::Debug {}
fn f154() where graphent::entropy::Method: std::clone::Clone {}
fn f155() where graphent::entropy::Method: std::marker::Copy {}
fn f156() where graphent::entropy::Method: std::default::Default {}
fn f157() where graphent::entropy::Method: std::cmp::PartialEq {}
fn f158() where graphent::entropy::Method: std::cmp::Eq {}
fn f159() where graphent::entropy::Method: std::hash::Hash {}
fn f160() where graphent::entropy::Method: std::fmt::Display {}
fn f161(a0: &graphent::UndirectedGraph, a1: &graphent::UndirectedGraph) -> f64 { graphent::entropy::product_entropy(a0, a1) }
}
mod graphent_learn {
fn f1<'s>(a0: &'s graphent::learn::Classifier) -> &'s [std::string::String] { <graphent::learn::Classifier>::classes(a0) }
fn f2<'s>(a0: &'s graphent::learn::Classifier) -> &'s graphent::Schema { <graphent::learn::Classifier>::schema(a0) }
fn f3(a0: graphent::learn::Classifier, a1: graphent::Observer) -> graphent::learn::Classifier { <graphent::learn::Classifier>::observer(a0, a1) }
fn f4<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::learn::Classifier, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<std::vec::Vec<&'s str>, graphent::learn::Error> { <graphent::learn::Classifier>::predict(a0, a1) }
fn f5() where graphent::learn::Classifier: std::marker::Send {}
fn f6() where graphent::learn::Classifier: std::marker::Sync {}
fn f7() where graphent::learn::Classifier: std::marker::Unpin {}
fn f8() where graphent::learn::Classifier: std::fmt::Debug {}
fn f9() where graphent::learn::Classifier: std::clone::Clone {}
fn f10() where graphent::learn::Classifier: serde::Serialize {}
fn f11<'de>() where graphent::learn::Classifier: serde::Deserialize<'de> {}
fn f12() where graphent::learn::Classifier: graphent::learn::ModelFile {}
fn f13() -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::new() }
fn f14(a0: graphent::learn::CrossValidation, a1: usize) -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::folds(a0, a1) }
fn f15(a0: graphent::learn::CrossValidation, a1: usize) -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::repeats(a0, a1) }
fn f16(a0: graphent::learn::CrossValidation, a1: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::groups(a0, a1) }
fn f17(a0: graphent::learn::CrossValidation, a1: u64) -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::seed(a0, a1) }
fn f18(a0: graphent::learn::CrossValidation, a1: graphent::Observer) -> graphent::learn::CrossValidation { <graphent::learn::CrossValidation>::observer(a0, a1) }
fn f19<'s>(a0: &'s graphent::learn::CrossValidation, a1: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> std::result::Result<std::vec::Vec<std::vec::Vec<usize>>, graphent::learn::Error> { <graphent::learn::CrossValidation>::assignments(a0, a1) }
fn f20<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::learn::CrossValidation, a1: &graphent::learn::Trainer, a2: impl std::iter::IntoIterator<Item = &'a G>, a3: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> std::result::Result<graphent::learn::Evaluation, graphent::learn::Error> { <graphent::learn::CrossValidation>::evaluate(a0, a1, a2, a3) }
fn f21() where graphent::learn::CrossValidation: std::marker::Send {}
fn f22() where graphent::learn::CrossValidation: std::marker::Sync {}
fn f23() where graphent::learn::CrossValidation: std::marker::Unpin {}
fn f24() where graphent::learn::CrossValidation: std::fmt::Debug {}
fn f25() where graphent::learn::CrossValidation: std::clone::Clone {}
fn f26() where graphent::learn::CrossValidation: std::default::Default {}
fn f27<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f28<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Embedding { 0: a0, } = a { let _: graphent::embedding::Error = a0; } }
fn f29<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Prototype { 0: a0, } = a { let _: graphent::prototype::Error = a0; } }
fn f30<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: &'static str = a2; } }
fn f31<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Unsupported { what: a0, with: a1, } = a { let _: &'static str = a0; let _: &'static str = a1; } }
fn f32<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::WrongLength { what: a0, found: a1, graphs: a2, } = a { let _: &'static str = a0; let _: usize = a1; let _: usize = a2; } }
fn f33<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::OneClass { class: a0, } = a { let _: std::string::String = a0; } }
fn f34<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::TooManyClasses { classes: a0, limit: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f35<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::SmallClass { class: a0, graphs: a1, folds: a2, } = a { let _: std::string::String = a0; let _: usize = a1; let _: usize = a2; } }
fn f36<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::TooFewGroups { groups: a0, folds: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f37<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Io { 0: a0, } = a { let _: std::io::Error = a0; } }
fn f38<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::NotAModel { reason: a0, } = a { let _: std::string::String = a0; } }
fn f39<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::UnknownVersion { found: a0, latest: a1, } = a { let _: u64 = a0; let _: u64 = a1; } }
fn f40<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::WrongKind { expected: a0, found: a1, } = a { let _: &'static str = a0; let _: std::string::String = a1; } }
fn f41<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::Checksum { } = a { } }
fn f42<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::InvalidModel { reason: a0, } = a { let _: std::string::String = a0; } }
fn f43<'a>(a: graphent::learn::Error) { if let graphent::learn::Error::InFile { path: a0, cause: a1, } = a { let _: std::path::PathBuf = a0; let _: std::boxed::Box<graphent::learn::Error> = a1; } }
fn f44() where graphent::learn::Error: std::marker::Send {}
fn f45() where graphent::learn::Error: std::marker::Sync {}
fn f46() where graphent::learn::Error: std::marker::Unpin {}
fn f47() where graphent::learn::Error: std::fmt::Debug {}
fn f48() where graphent::learn::Error: std::error::Error {}
fn f49() where graphent::learn::Error: std::fmt::Display {}
fn f50() where graphent::learn::Error: std::convert::From<graphent::Error> {}
fn f51() where graphent::learn::Error: std::convert::From<graphent::embedding::Error> {}
fn f52() where graphent::learn::Error: std::convert::From<graphent::prototype::Error> {}
fn f53() where graphent::learn::Error: std::convert::From<std::io::Error> {}
fn f54<'s>(a0: &'s graphent::learn::Confusion) -> &'s [std::string::String] { <graphent::learn::Confusion>::classes(a0) }
fn f55<'s>(a0: &'s graphent::learn::Confusion) -> &'s [std::vec::Vec<usize>] { <graphent::learn::Confusion>::rows(a0) }
fn f56<'s>(a0: &'s graphent::learn::Confusion, a1: &str, a2: &str) -> std::option::Option<usize> { <graphent::learn::Confusion>::count(a0, a1, a2) }
fn f57() where graphent::learn::Confusion: std::marker::Send {}
fn f58() where graphent::learn::Confusion: std::marker::Sync {}
fn f59() where graphent::learn::Confusion: std::marker::Unpin {}
fn f60() where graphent::learn::Confusion: std::panic::UnwindSafe {}
fn f61() where graphent::learn::Confusion: std::panic::RefUnwindSafe {}
fn f62() where graphent::learn::Confusion: std::fmt::Debug {}
fn f63() where graphent::learn::Confusion: std::clone::Clone {}
fn f64() where graphent::learn::Confusion: std::cmp::PartialEq {}
fn f65() where graphent::learn::Confusion: std::cmp::Eq {}
fn f66() where graphent::learn::Confusion: std::fmt::Display {}
fn f67<'s>(a0: &'s graphent::learn::Evaluation) -> f64 { <graphent::learn::Evaluation>::accuracy(a0) }
fn f68<'s>(a0: &'s graphent::learn::Evaluation) -> f64 { <graphent::learn::Evaluation>::standard_error(a0) }
fn f69<'s>(a0: &'s graphent::learn::Evaluation) -> f64 { <graphent::learn::Evaluation>::baseline_accuracy(a0) }
fn f70<'s>(a0: &'s graphent::learn::Evaluation) -> &'s graphent::learn::Confusion { <graphent::learn::Evaluation>::confusion(a0) }
fn f71() where graphent::learn::Evaluation: std::marker::Send {}
fn f72() where graphent::learn::Evaluation: std::marker::Sync {}
fn f73() where graphent::learn::Evaluation: std::marker::Unpin {}
fn f74() where graphent::learn::Evaluation: std::panic::UnwindSafe {}
fn f75() where graphent::learn::Evaluation: std::panic::RefUnwindSafe {}
fn f76() where graphent::learn::Evaluation: std::fmt::Debug {}
fn f77() where graphent::learn::Evaluation: std::clone::Clone {}
fn f78() where graphent::learn::Evaluation: std::cmp::PartialEq {}
fn f79<'s, T: graphent::learn::ModelFile>(a0: &'s T, a1: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<(), graphent::learn::Error> { T::save(a0, a1) }
fn f80<T: graphent::learn::ModelFile>(a0: impl std::convert::AsRef<std::path::Path>) -> std::result::Result<T, graphent::learn::Error> { T::load(a0) }
fn f81<'s, T: graphent::learn::ModelFile>(a0: &'s T) -> std::result::Result<std::string::String, graphent::learn::Error> { T::to_json(a0) }
fn f82<T: graphent::learn::ModelFile>(a0: &str) -> std::result::Result<T, graphent::learn::Error> { T::from_json(a0) }
fn f83() where graphent::learn::Classifier: graphent::learn::ModelFile {}
fn f84() where graphent::embedding::Embedding: graphent::learn::ModelFile {}
fn f85() where graphent::prototype::Prototype: graphent::learn::ModelFile {}
fn f86<'a>(a: graphent::learn::ClassifierKind) { if let graphent::learn::ClassifierKind::Svm { } = a { } }
fn f87<'a>(a: graphent::learn::ClassifierKind) { if let graphent::learn::ClassifierKind::Knn { } = a { } }
fn f88() where graphent::learn::ClassifierKind: std::marker::Send {}
fn f89() where graphent::learn::ClassifierKind: std::marker::Sync {}
fn f90() where graphent::learn::ClassifierKind: std::marker::Unpin {}
fn f91() where graphent::learn::ClassifierKind: std::panic::UnwindSafe {}
fn f92() where graphent::learn::ClassifierKind: std::panic::RefUnwindSafe {}
fn f93() where graphent::learn::ClassifierKind: std::fmt::Debug {}
fn f94() where graphent::learn::ClassifierKind: std::clone::Clone {}
fn f95() where graphent::learn::ClassifierKind: std::marker::Copy {}
fn f96() where graphent::learn::ClassifierKind: std::default::Default {}
fn f97() where graphent::learn::ClassifierKind: std::cmp::PartialEq {}
fn f98() where graphent::learn::ClassifierKind: std::cmp::Eq {}
fn f99() where graphent::learn::ClassifierKind: std::hash::Hash {}
fn f100<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a, H: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::learn::Trainer, a1: impl std::iter::IntoIterator<Item = &'a G>, a2: impl std::iter::IntoIterator<Item = impl std::string::ToString>, a3: impl std::iter::IntoIterator<Item = &'a H>, a4: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> std::result::Result<graphent::learn::Evaluation, graphent::learn::Error> { <graphent::learn::Trainer>::evaluate(a0, a1, a2, a3, a4) }
fn f101() -> graphent::learn::Trainer { <graphent::learn::Trainer>::new() }
fn f102(a0: graphent::embedding::Embedder) -> graphent::learn::Trainer { <graphent::learn::Trainer>::embedding(a0) }
fn f103(a0: graphent::prototype::Learner) -> graphent::learn::Trainer { <graphent::learn::Trainer>::prototypes(a0) }
fn f104(a0: graphent::learn::Trainer, a1: graphent::learn::ClassifierKind) -> graphent::learn::Trainer { <graphent::learn::Trainer>::classifier(a0, a1) }
fn f105(a0: graphent::learn::Trainer, a1: u64) -> graphent::learn::Trainer { <graphent::learn::Trainer>::seed(a0, a1) }
fn f106(a0: graphent::learn::Trainer, a1: usize) -> graphent::learn::Trainer { <graphent::learn::Trainer>::dense_limit(a0, a1) }
fn f107(a0: graphent::learn::Trainer, a1: graphent::Observer) -> graphent::learn::Trainer { <graphent::learn::Trainer>::observer(a0, a1) }
fn f108<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::learn::Trainer, a1: impl std::iter::IntoIterator<Item = &'a G>, a2: impl std::iter::IntoIterator<Item = impl std::string::ToString>) -> std::result::Result<graphent::learn::Classifier, graphent::learn::Error> { <graphent::learn::Trainer>::fit(a0, a1, a2) }
fn f109() where graphent::learn::Trainer: std::marker::Send {}
fn f110() where graphent::learn::Trainer: std::marker::Sync {}
fn f111() where graphent::learn::Trainer: std::marker::Unpin {}
fn f112() where graphent::learn::Trainer: std::fmt::Debug {}
fn f113() where graphent::learn::Trainer: std::clone::Clone {}
fn f114() where graphent::learn::Trainer: std::default::Default {}
}
mod graphent_plot {
fn f1(a0: &graphent::nalgebra::DVector<f64>, a1: &graphent::nalgebra::DMatrix<f64>) -> graphent::plot::Drawing { <graphent::plot::Drawing>::new(a0, a1) }
fn f2(a0: graphent::plot::Drawing, a1: bool) -> graphent::plot::Drawing { <graphent::plot::Drawing>::directed(a0, a1) }
fn f3(a0: graphent::plot::Drawing, a1: &graphent::nalgebra::DMatrix<f64>) -> graphent::plot::Drawing { <graphent::plot::Drawing>::positions(a0, a1) }
fn f4(a0: graphent::plot::Drawing, a1: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> graphent::plot::Drawing { <graphent::plot::Drawing>::labels(a0, a1) }
fn f5(a0: graphent::plot::Drawing, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Drawing { <graphent::plot::Drawing>::title(a0, a1) }
fn f6<'s>(a0: &'s graphent::plot::Drawing) -> std::result::Result<std::string::String, graphent::plot::Error> { <graphent::plot::Drawing>::to_svg(a0) }
fn f7() where graphent::plot::Drawing: std::marker::Send {}
fn f8() where graphent::plot::Drawing: std::marker::Sync {}
fn f9() where graphent::plot::Drawing: std::marker::Unpin {}
fn f10() where graphent::plot::Drawing: std::panic::UnwindSafe {}
fn f11() where graphent::plot::Drawing: std::panic::RefUnwindSafe {}
fn f12() where graphent::plot::Drawing: std::fmt::Debug {}
fn f13() where graphent::plot::Drawing: std::clone::Clone {}
fn f14<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f15<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: &'static str = a2; } }
fn f16<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::WrongLength { what: a0, expected: a1, found: a2, } = a { let _: &'static str = a0; let _: usize = a1; let _: usize = a2; } }
fn f17<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::Empty { what: a0, } = a { let _: &'static str = a0; } }
fn f18<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::TooLargeForLayout { nodes: a0, limit: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f19<'a>(a: graphent::plot::Error) { if let graphent::plot::Error::Drawing { cause: a0, } = a { let _: std::string::String = a0; } }
fn f20() where graphent::plot::Error: std::marker::Send {}
fn f21() where graphent::plot::Error: std::marker::Sync {}
fn f22() where graphent::plot::Error: std::marker::Unpin {}
fn f23() where graphent::plot::Error: std::panic::UnwindSafe {}
fn f24() where graphent::plot::Error: std::panic::RefUnwindSafe {}
fn f25() where graphent::plot::Error: std::fmt::Debug {}
fn f26() where graphent::plot::Error: std::clone::Clone {}
fn f27() where graphent::plot::Error: std::cmp::PartialEq {}
fn f28() where graphent::plot::Error: std::error::Error {}
fn f29() where graphent::plot::Error: std::fmt::Display {}
fn f30() where graphent::plot::Error: std::convert::From<graphent::Error> {}
fn f31(a0: impl std::iter::IntoIterator<Item = graphent::plot::Drawing>) -> graphent::plot::Panels { <graphent::plot::Panels>::new(a0) }
fn f32(a0: graphent::plot::Panels, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Panels { <graphent::plot::Panels>::title(a0, a1) }
fn f33<'s>(a0: &'s graphent::plot::Panels) -> std::result::Result<std::string::String, graphent::plot::Error> { <graphent::plot::Panels>::to_svg(a0) }
fn f34() where graphent::plot::Panels: std::marker::Send {}
fn f35() where graphent::plot::Panels: std::marker::Sync {}
fn f36() where graphent::plot::Panels: std::marker::Unpin {}
fn f37() where graphent::plot::Panels: std::panic::UnwindSafe {}
fn f38() where graphent::plot::Panels: std::panic::RefUnwindSafe {}
fn f39() where graphent::plot::Panels: std::fmt::Debug {}
fn f40() where graphent::plot::Panels: std::clone::Clone {}
fn f41(a0: &graphent::nalgebra::DMatrix<f64>) -> graphent::plot::Scatter { <graphent::plot::Scatter>::new(a0) }
fn f42(a0: graphent::plot::Scatter, a1: impl std::iter::IntoIterator<Item = impl std::convert::AsRef<str>>) -> graphent::plot::Scatter { <graphent::plot::Scatter>::classes(a0, a1) }
fn f43(a0: graphent::plot::Scatter, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Scatter { <graphent::plot::Scatter>::title(a0, a1) }
fn f44(a0: graphent::plot::Scatter, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Scatter { <graphent::plot::Scatter>::x_label(a0, a1) }
fn f45(a0: graphent::plot::Scatter, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Scatter { <graphent::plot::Scatter>::y_label(a0, a1) }
fn f46<'s>(a0: &'s graphent::plot::Scatter) -> std::result::Result<std::string::String, graphent::plot::Error> { <graphent::plot::Scatter>::to_svg(a0) }
fn f47() where graphent::plot::Scatter: std::marker::Send {}
fn f48() where graphent::plot::Scatter: std::marker::Sync {}
fn f49() where graphent::plot::Scatter: std::marker::Unpin {}
fn f50() where graphent::plot::Scatter: std::panic::UnwindSafe {}
fn f51() where graphent::plot::Scatter: std::panic::RefUnwindSafe {}
fn f52() where graphent::plot::Scatter: std::fmt::Debug {}
fn f53() where graphent::plot::Scatter: std::clone::Clone {}
fn f54() -> graphent::plot::Trace { <graphent::plot::Trace>::new() }
fn f55(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>, a2: &[f64]) -> graphent::plot::Trace { <graphent::plot::Trace>::series(a0, a1, a2) }
fn f56(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>, a2: impl std::iter::IntoIterator<Item = (f64, f64)>) -> graphent::plot::Trace { <graphent::plot::Trace>::series_xy(a0, a1, a2) }
fn f57(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>, a2: f64) -> graphent::plot::Trace { <graphent::plot::Trace>::reference_line(a0, a1, a2) }
fn f58(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Trace { <graphent::plot::Trace>::title(a0, a1) }
fn f59(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Trace { <graphent::plot::Trace>::x_label(a0, a1) }
fn f60(a0: graphent::plot::Trace, a1: impl std::convert::Into<std::string::String>) -> graphent::plot::Trace { <graphent::plot::Trace>::y_label(a0, a1) }
fn f61<'s>(a0: &'s graphent::plot::Trace) -> std::result::Result<std::string::String, graphent::plot::Error> { <graphent::plot::Trace>::to_svg(a0) }
fn f62() where graphent::plot::Trace: std::marker::Send {}
fn f63() where graphent::plot::Trace: std::marker::Sync {}
fn f64() where graphent::plot::Trace: std::marker::Unpin {}
fn f65() where graphent::plot::Trace: std::panic::UnwindSafe {}
fn f66() where graphent::plot::Trace: std::panic::RefUnwindSafe {}
fn f67() where graphent::plot::Trace: std::fmt::Debug {}
fn f68() where graphent::plot::Trace: std::clone::Clone {}
fn f69() where graphent::plot::Trace: std::default::Default {}
}
mod graphent_prototype {
fn f1<'s>(a0: &'s graphent::prototype::PrototypeClassifier) -> &'s [graphent::prototype::Prototype] { <graphent::prototype::PrototypeClassifier>::prototypes(a0) }
fn f2<'s>(a0: &'s graphent::prototype::PrototypeClassifier) -> &'s graphent::Schema { <graphent::prototype::PrototypeClassifier>::schema(a0) }
fn f3(a0: graphent::prototype::PrototypeClassifier, a1: graphent::Observer) -> graphent::prototype::PrototypeClassifier { <graphent::prototype::PrototypeClassifier>::observer(a0, a1) }
fn f4<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::prototype::PrototypeClassifier, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<std::vec::Vec<usize>, graphent::prototype::Error> { <graphent::prototype::PrototypeClassifier>::predict(a0, a1) }
fn f5() where graphent::prototype::PrototypeClassifier: std::marker::Send {}
fn f6() where graphent::prototype::PrototypeClassifier: std::marker::Sync {}
fn f7() where graphent::prototype::PrototypeClassifier: std::marker::Unpin {}
fn f8() where graphent::prototype::PrototypeClassifier: serde::Serialize {}
fn f9<'de>() where graphent::prototype::PrototypeClassifier: serde::Deserialize<'de> {}
fn f10() where graphent::prototype::PrototypeClassifier: std::fmt::Debug {}
fn f11() where graphent::prototype::PrototypeClassifier: std::clone::Clone {}
fn f12() where graphent::prototype::PrototypeClassifier: std::cmp::PartialEq {}
fn f13<'s>(a0: &'s graphent::prototype::Component) -> f64 { <graphent::prototype::Component>::weight(a0) }
fn f14<'s>(a0: &'s graphent::prototype::Component) -> usize { <graphent::prototype::Component>::node_count(a0) }
fn f15<'s>(a0: &'s graphent::prototype::Component) -> graphent::nalgebra::DVector<f64> { <graphent::prototype::Component>::node_probabilities(a0) }
fn f16<'s>(a0: &'s graphent::prototype::Component) -> graphent::nalgebra::DMatrix<f64> { <graphent::prototype::Component>::edge_probabilities(a0) }
fn f17<'s>(a0: &'s graphent::prototype::Component) -> std::option::Option<graphent::nalgebra::DMatrix<f64>> { <graphent::prototype::Component>::mean_attributes(a0) }
fn f18<'s>(a0: &'s graphent::prototype::Component) -> std::option::Option<std::vec::Vec<&'s str>> { <graphent::prototype::Component>::labels(a0) }
fn f19<'s>(a0: &'s graphent::prototype::Component) -> f64 { <graphent::prototype::Component>::entropy(a0) }
fn f20<'s>(a0: &'s graphent::prototype::Component) -> graphent::Graph { <graphent::prototype::Component>::to_graph(a0) }
fn f21() where graphent::prototype::Component: std::marker::Send {}
fn f22() where graphent::prototype::Component: std::marker::Sync {}
fn f23() where graphent::prototype::Component: std::marker::Unpin {}
fn f24() where graphent::prototype::Component: std::panic::UnwindSafe {}
fn f25() where graphent::prototype::Component: std::panic::RefUnwindSafe {}
fn f26() where graphent::prototype::Component: std::fmt::Debug {}
fn f27() where graphent::prototype::Component: std::clone::Clone {}
fn f28() where graphent::prototype::Component: std::cmp::PartialEq {}
fn f29<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::Graph { 0: a0, } = a { let _: graphent::Error = a0; } }
fn f30<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::InvalidParameter { name: a0, value: a1, expected: a2, } = a { let _: &'static str = a0; let _: std::string::String = a1; let _: &'static str = a2; } }
fn f31<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::Unsupported { method: a0, feature: a1, } = a { let _: graphent::prototype::Method = a0; let _: &'static str = a1; } }
fn f32<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::TooManyNodes { index: a0, node_count: a1, limit: a2, } = a { let _: usize = a0; let _: usize = a1; let _: usize = a2; } }
fn f33<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::ClassCount { class_count: a0, graph_count: a1, } = a { let _: usize = a0; let _: usize = a1; } }
fn f34<'a>(a: graphent::prototype::Error) { if let graphent::prototype::Error::EmptyClass { class: a0, } = a { let _: usize = a0; } }
fn f35() where graphent::prototype::Error: std::marker::Send {}
fn f36() where graphent::prototype::Error: std::marker::Sync {}
fn f37() where graphent::prototype::Error: std::marker::Unpin {}
fn f38() where graphent::prototype::Error: std::panic::UnwindSafe {}
fn f39() where graphent::prototype::Error: std::panic::RefUnwindSafe {}
fn f40() where graphent::prototype::Error: std::fmt::Debug {}
fn f41() where graphent::prototype::Error: std::clone::Clone {}
fn f42() where graphent::prototype::Error: std::cmp::PartialEq {}
fn f43() where graphent::prototype::Error: std::error::Error {}
fn f44() where graphent::prototype::Error: std::fmt::Display {}
fn f45() where graphent::prototype::Error: std::convert::From<graphent::Error> {}
fn f46() -> graphent::prototype::Learner { <graphent::prototype::Learner>::new() }
fn f47(a0: graphent::prototype::Learner, a1: graphent::prototype::Method) -> graphent::prototype::Learner { <graphent::prototype::Learner>::method(a0, a1) }
fn f48(a0: graphent::prototype::Learner, a1: usize) -> graphent::prototype::Learner { <graphent::prototype::Learner>::components(a0, a1) }
fn f49(a0: graphent::prototype::Learner, a1: bool) -> graphent::prototype::Learner { <graphent::prototype::Learner>::node_labels(a0, a1) }
fn f50(a0: graphent::prototype::Learner, a1: bool) -> graphent::prototype::Learner { <graphent::prototype::Learner>::node_attributes(a0, a1) }
fn f51(a0: graphent::prototype::Learner, a1: f64) -> graphent::prototype::Learner { <graphent::prototype::Learner>::effort(a0, a1) }
fn f52(a0: graphent::prototype::Learner, a1: usize) -> graphent::prototype::Learner { <graphent::prototype::Learner>::restarts(a0, a1) }
fn f53(a0: graphent::prototype::Learner, a1: bool) -> graphent::prototype::Learner { <graphent::prototype::Learner>::soft_assign(a0, a1) }
fn f54(a0: graphent::prototype::Learner, a1: usize) -> graphent::prototype::Learner { <graphent::prototype::Learner>::max_nodes(a0, a1) }
fn f55(a0: graphent::prototype::Learner, a1: u64) -> graphent::prototype::Learner { <graphent::prototype::Learner>::seed(a0, a1) }
fn f56(a0: graphent::prototype::Learner, a1: graphent::Observer) -> graphent::prototype::Learner { <graphent::prototype::Learner>::observer(a0, a1) }
fn f57<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::prototype::Learner, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<graphent::prototype::Prototype, graphent::prototype::Error> { <graphent::prototype::Learner>::fit(a0, a1) }
fn f58<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::prototype::Learner, a1: impl std::iter::IntoIterator<Item = &'a G>, a2: &[usize]) -> std::result::Result<graphent::prototype::PrototypeClassifier, graphent::prototype::Error> { <graphent::prototype::Learner>::fit_classes(a0, a1, a2) }
fn f59() where graphent::prototype::Learner: std::marker::Send {}
fn f60() where graphent::prototype::Learner: std::marker::Sync {}
fn f61() where graphent::prototype::Learner: std::marker::Unpin {}
fn f62() where graphent::prototype::Learner: std::fmt::Debug {}
fn f63() where graphent::prototype::Learner: std::clone::Clone {}
fn f64() where graphent::prototype::Learner: std::default::Default {}
fn f65() -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::new() }
fn f66(a0: graphent::prototype::Matcher, a1: bool) -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::node_labels(a0, a1) }
fn f67(a0: graphent::prototype::Matcher, a1: bool) -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::node_attributes(a0, a1) }
fn f68(a0: graphent::prototype::Matcher, a1: f64) -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::effort(a0, a1) }
fn f69(a0: graphent::prototype::Matcher, a1: usize) -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::max_nodes(a0, a1) }
fn f70(a0: graphent::prototype::Matcher, a1: u64) -> graphent::prototype::Matcher { <graphent::prototype::Matcher>::seed(a0, a1) }
fn f71<'s>(a0: &'s graphent::prototype::Matcher, a1: &impl std::convert::AsRef<graphent::Graph>, a2: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<graphent::prototype::Matching, graphent::prototype::Error> { <graphent::prototype::Matcher>::match_graphs(a0, a1, a2) }
fn f72() where graphent::prototype::Matcher: std::marker::Send {}
fn f73() where graphent::prototype::Matcher: std::marker::Sync {}
fn f74() where graphent::prototype::Matcher: std::marker::Unpin {}
fn f75() where graphent::prototype::Matcher: std::panic::UnwindSafe {}
fn f76() where graphent::prototype::Matcher: std::panic::RefUnwindSafe {}
fn f77() where graphent::prototype::Matcher: std::fmt::Debug {}
fn f78() where graphent::prototype::Matcher: std::clone::Clone {}
fn f79() where graphent::prototype::Matcher: std::default::Default {}
fn f80<'s>(a0: &'s graphent::prototype::Matching) -> &'s [std::option::Option<u32>] { <graphent::prototype::Matching>::map(a0) }
fn f81<'s>(a0: &'s graphent::prototype::Matching) -> f64 { <graphent::prototype::Matching>::cost(a0) }
fn f82() where graphent::prototype::Matching: std::marker::Send {}
fn f83() where graphent::prototype::Matching: std::marker::Sync {}
fn f84() where graphent::prototype::Matching: std::marker::Unpin {}
fn f85() where graphent::prototype::Matching: std::panic::UnwindSafe {}
fn f86() where graphent::prototype::Matching: std::panic::RefUnwindSafe {}
fn f87() where graphent::prototype::Matching: std::fmt::Debug {}
fn f88() where graphent::prototype::Matching: std::clone::Clone {}
fn f89() where graphent::prototype::Matching: std::cmp::PartialEq {}
fn f90(a0: &impl std::convert::AsRef<graphent::Graph>, a1: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<graphent::prototype::Matching, graphent::prototype::Error> { graphent::prototype::match_graphs(a0, a1) }
fn f91<'a>(a: graphent::prototype::Method) { if let graphent::prototype::Method::Prototype { } = a { } }
fn f92<'a>(a: graphent::prototype::Method) { if let graphent::prototype::Method::Supergraph { } = a { } }
fn f93<'a>(a: graphent::prototype::Method) { if let graphent::prototype::Method::SupergraphNoMdl { } = a { } }
fn f94<'a>(a: graphent::prototype::Method) { if let graphent::prototype::Method::Median { } = a { } }
fn f95() where graphent::prototype::Method: std::marker::Send {}
fn f96() where graphent::prototype::Method: std::marker::Sync {}
fn f97() where graphent::prototype::Method: std::marker::Unpin {}
fn f98() where graphent::prototype::Method: std::panic::UnwindSafe {}
fn f99() where graphent::prototype::Method: std::panic::RefUnwindSafe {}
fn f100() where graphent::prototype::Method: serde::Serialize {}
fn f101<'de>() where graphent::prototype::Method: serde::Deserialize<'de> {}
fn f102() where graphent::prototype::Method: std::fmt::Debug {}
fn f103() where graphent::prototype::Method: std::clone::Clone {}
fn f104() where graphent::prototype::Method: std::marker::Copy {}
fn f105() where graphent::prototype::Method: std::default::Default {}
fn f106() where graphent::prototype::Method: std::cmp::PartialEq {}
fn f107() where graphent::prototype::Method: std::cmp::Eq {}
fn f108() where graphent::prototype::Method: std::hash::Hash {}
fn f109() where graphent::prototype::Method: std::fmt::Display {}
fn f110<'s>(a0: &'s graphent::prototype::Prototype) -> &'s graphent::Schema { <graphent::prototype::Prototype>::schema(a0) }
fn f111<'s>(a0: &'s graphent::prototype::Prototype) -> graphent::prototype::Method { <graphent::prototype::Prototype>::method(a0) }
fn f112<'s>(a0: &'s graphent::prototype::Prototype) -> &'s [graphent::prototype::Component] { <graphent::prototype::Prototype>::components(a0) }
fn f113<'s>(a0: &'s graphent::prototype::Prototype) -> &'s [graphent::prototype::Placement] { <graphent::prototype::Prototype>::placements(a0) }
fn f114<'s>(a0: &'s graphent::prototype::Prototype) -> &'s [graphent::prototype::Iteration] { <graphent::prototype::Prototype>::trace(a0) }
fn f115<'s>(a0: &'s graphent::prototype::Prototype) -> bool { <graphent::prototype::Prototype>::converged(a0) }
fn f116<'s>(a0: &'s graphent::prototype::Prototype) -> f64 { <graphent::prototype::Prototype>::code_length(a0) }
fn f117<'s>(a0: &'s graphent::prototype::Prototype) -> f64 { <graphent::prototype::Prototype>::null_code_length(a0) }
fn f118<'s>(a0: &'s graphent::prototype::Prototype) -> bool { <graphent::prototype::Prototype>::beats_null(a0) }
fn f119(a0: graphent::prototype::Prototype, a1: graphent::Observer) -> graphent::prototype::Prototype { <graphent::prototype::Prototype>::observer(a0, a1) }
fn f120<'s>(a0: &'s graphent::prototype::Prototype, a1: &impl std::convert::AsRef<graphent::Graph>) -> std::result::Result<graphent::prototype::Score, graphent::prototype::Error> { <graphent::prototype::Prototype>::score(a0, a1) }
fn f121<'a, 's, G: std::convert::AsRef<graphent::Graph> + 'a>(a0: &'s graphent::prototype::Prototype, a1: impl std::iter::IntoIterator<Item = &'a G>) -> std::result::Result<std::vec::Vec<graphent::prototype::Score>, graphent::prototype::Error> { <graphent::prototype::Prototype>::score_all(a0, a1) }
fn f122<'s>(a0: &'s graphent::prototype::Prototype, a1: usize, a2: u64) -> std::result::Result<std::vec::Vec<graphent::Graph>, graphent::prototype::Error> { <graphent::prototype::Prototype>::sample(a0, a1, a2) }
fn f123() where graphent::prototype::Prototype: std::marker::Send {}
fn f124() where graphent::prototype::Prototype: std::marker::Sync {}
fn f125() where graphent::prototype::Prototype: std::marker::Unpin {}
fn f126() where graphent::prototype::Prototype: serde::Serialize {}
fn f127<'de>() where graphent::prototype::Prototype: serde::Deserialize<'de> {}
fn f128() where graphent::prototype::Prototype: std::fmt::Debug {}
fn f129() where graphent::prototype::Prototype: std::clone::Clone {}
fn f130() where graphent::prototype::Prototype: std::cmp::PartialEq {}
fn f131<'s>(a0: &'s graphent::prototype::Score) -> f64 { <graphent::prototype::Score>::code_length(a0) }
fn f132<'s>(a0: &'s graphent::prototype::Score) -> usize { <graphent::prototype::Score>::component(a0) }
fn f133<'s>(a0: &'s graphent::prototype::Score) -> &'s [std::option::Option<u32>] { <graphent::prototype::Score>::map(a0) }
fn f134() where graphent::prototype::Score: std::marker::Send {}
fn f135() where graphent::prototype::Score: std::marker::Sync {}
fn f136() where graphent::prototype::Score: std::marker::Unpin {}
fn f137() where graphent::prototype::Score: std::panic::UnwindSafe {}
fn f138() where graphent::prototype::Score: std::panic::RefUnwindSafe {}
fn f139() where graphent::prototype::Score: std::fmt::Debug {}
fn f140() where graphent::prototype::Score: std::clone::Clone {}
fn f141() where graphent::prototype::Score: std::cmp::PartialEq {}
const _: usize = graphent::prototype::DEFAULT_MAX_NODES;
fn f142<'s>(a0: &'s graphent::prototype::Iteration) -> f64 { <graphent::prototype::Iteration>::code_length(a0) }
fn f143<'s>(a0: &'s graphent::prototype::Iteration) -> f64 { <graphent::prototype::Iteration>::data_cost(a0) }
fn f144<'s>(a0: &'s graphent::prototype::Iteration) -> f64 { <graphent::prototype::Iteration>::entropy(a0) }
fn f145() where graphent::prototype::Iteration: std::marker::Send {}
fn f146() where graphent::prototype::Iteration: std::marker::Sync {}
fn f147() where graphent::prototype::Iteration: std::marker::Unpin {}
fn f148() where graphent::prototype::Iteration: std::panic::UnwindSafe {}
fn f149() where graphent::prototype::Iteration: std::panic::RefUnwindSafe {}
fn f150() where graphent::prototype::Iteration: std::fmt::Debug {}
fn f151() where graphent::prototype::Iteration: std::clone::Clone {}
fn f152() where graphent::prototype::Iteration: std::marker::Copy {}
fn f153() where graphent::prototype::Iteration: std::cmp::PartialEq {}
fn f154<'s>(a0: &'s graphent::prototype::Placement) -> usize { <graphent::prototype::Placement>::component(a0) }
fn f155<'s>(a0: &'s graphent::prototype::Placement) -> &'s [std::option::Option<u32>] { <graphent::prototype::Placement>::map(a0) }
fn f156() where graphent::prototype::Placement: std::marker::Send {}
fn f157() where graphent::prototype::Placement: std::marker::Sync {}
fn f158() where graphent::prototype::Placement: std::marker::Unpin {}
fn f159() where graphent::prototype::Placement: std::panic::UnwindSafe {}
fn f160() where graphent::prototype::Placement: std::panic::RefUnwindSafe {}
fn f161() where graphent::prototype::Placement: std::fmt::Debug {}
fn f162() where graphent::prototype::Placement: std::clone::Clone {}
fn f163() where graphent::prototype::Placement: std::default::Default {}
fn f164() where graphent::prototype::Placement: std::cmp::PartialEq {}
fn f165() where graphent::prototype::Placement: std::cmp::Eq {}
}
