//! Adjacency and incidence matrices.

use graphent_core::{DataUse, Schema};
use graphent_data::{Format, Limits, Reader};

use crate::{assert_says, outcome, plain, said, weighted};

fn adjacency() -> Reader {
    Reader::new().format(Format::Adjacency)
}

fn npy(
    description: &str,
    fortran: &str,
    shape: &str,
    data: impl IntoIterator<Item = u8>,
) -> Vec<u8> {
    let header =
        format!("{{'descr': '{description}', 'fortran_order': {fortran}, 'shape': {shape}, }}\n");
    let start = [&b"\x93NUMPY\x01\x00"[..], &[header.len() as u8, 0], header.as_bytes()].concat();
    start.into_iter().chain(data).collect()
}

#[test]
fn names_may_be_on_either_axis_or_both() {
    let read = |name, text| outcome(&adjacency().weighted(true), name, text);
    for (name, text) in [
        ("m.csv", ",a,b,c\na,0,2,0\nb,2,0,3\nc,0,3,0\n"),
        ("m.csv", "Strengths\nregion;c;a;b\na;0;0;2,0\nb;3;2;0\nc;0;0;3\n"),
        ("m.csv", "a,b,c\n0,2,0\n2,0,3\n0,3,0\n"),
        ("m.csv", "a,0,2,0\nb,2,0,3\nc,0,3,0\n"),
        ("m.csv", ",a,b,c\n0,0,2,0\n1,2,0,3\n2,0,3,0\n"),
        ("m.csv", ",a,b,c\na,,2,\nb,2,,3\nc,,3,\n"),
        ("m.txt", "\"a\" \"b\" \"c\"\n\"a\" NA 2 0\n\"b\" 2 NA 3\n\"c\" 0 3 NA\n"),
        ("m.txt", "\ta\tb\tc\na\tinf\t2\t0\nb\t2\tinf\t3\nc\t0\t3\tinf\n"),
    ] {
        assert_eq!(read(name, text), "a,b,c: a-b=2 b-c=3", "{text}");
    }
    for text in [
        "0,2,0,\n2,0,3,\n0,3,0,\n",
        "0,1,2\n0,2,0\n2,0,3\n0,3,0\n",
        ",0,1,2\n0,0,2,0\n1,2,0,3\n2,0,3,0\n",
        ",2,\n2,,3\n,3,\n",
    ] {
        assert_eq!(read("m.csv", text), "0,1,2: 0-1=2 1-2=3", "{text}");
    }
}

#[test]
fn only_a_symmetric_matrix_is_undirected() {
    assert_eq!(outcome(&adjacency(), "m", "0 1\n2 0"), "0,1: 0>1 1>0");
    assert_eq!(outcome(&adjacency(), "m", "1 0.30000001\n0.3 1"), "0,1: 0-1");
    assert_says(said(adjacency(), "m", "0 1\n0 0"), &["triangular"]);
    assert_says(said(adjacency(), "m.csv", ",0.5\n0.5,0\n"), &["read as names"]);
    assert_says(said(adjacency(), "m.csv", "a,Total\n0,1\n1,0\n"), &["totals"]);
}

#[test]
fn signs_need_a_decision_that_a_model_remembers() {
    let signed = "1 -0.6 0.3\n-0.6 1 0.4\n0.3 0.4 1\n";
    assert_says(outcome(&adjacency(), "m", signed), &["row 1, column 2", "magnitudes"]);
    assert_eq!(outcome(&adjacency().threshold(0.3), "m", signed), "0,1,2: 1-2");
    let reader = adjacency().absolute(true).threshold(0.3);
    assert_eq!(outcome(&reader.clone().weighted(true), "m", signed), "0,1,2: 0-1=0.6 1-2=0.4");
    let graphs = reader.read_bytes("m", signed.as_bytes()).unwrap();
    let schema = Schema::of(&[graphs[0].graph()], DataUse::default()).unwrap();
    assert_eq!(outcome(&adjacency().schema(&schema), "m", signed), "0,1,2: 0-1 1-2");
    assert_eq!(
        outcome(&Reader::new().threshold(2.0), "g", "1 2 -1\n2 3 2\n3 4 2\n2 3 1\n"),
        "1,2,3,4: 2-3"
    );
}

#[test]
fn what_is_no_adjacency_matrix_is_refused() {
    for (text, cause) in [
        ("0,1,1,1\n1,0,0,1\n", "square"),
        (",x,y\na,0,1\nb,1,0\n", "incidence"),
        ("0,1,0\n1,0,1\n0,1\n", "line 3"),
        ("0,\"1,200.5\"\n\"1,200.5\",0\n", "unclear"),
        (",ж,ю\nд,0,1\nя,1,0\n", "incidence"),
        ("0,nan\nnan,0\n", "NaN"),
        ("a,a\n0,1\n1,0\n", "\"a\""),
    ] {
        assert_says(outcome(&adjacency(), "m.csv", text), &[cause]);
    }
    assert_says(
        outcome(&adjacency().limits(Limits::new().edges(1)), "m", "0 1\n2 0"),
        &["edge limit"],
    );
}

#[test]
fn an_incidence_matrix_is_bipartite() {
    let read =
        |text| outcome(&Reader::new().format(Format::Incidence).weighted(true), "m.csv", text);
    assert_eq!(read("host,x,y\na,2,0\nb,1,3\n"), "a,b,x,y: a-x=2 b-x=1 b-y=3");
    assert_eq!(read("1,0,2\n"), "0,1,2,3: 0-1=1 0-3=2");
    assert_eq!(read(",0,1\n0,0,4\n"), "left:0,right:0,right:1: left:0-right:1=4");
}

#[test]
fn arrays_are_read_in_any_layout() {
    let doubles = [0.0_f64, 2.5, 0.0, 0.0].into_iter().flat_map(f64::to_le_bytes);
    assert_eq!(weighted("m.npy", npy("<f8", "False", "(2, 2)", doubles.clone())), "0,1: 0>1=2.5");
    assert_eq!(weighted("m.npy", npy("<f8", "True", "(2, 2)", doubles)), "0,1: 1>0=2.5");
    assert_eq!(
        weighted("m.npy", npy(">i2", "False", "(2, 2)", [0, 0, 1, 2, 1, 2, 0, 0])),
        "0,1: 0-1=258"
    );
    assert_eq!(
        weighted("m.npy", npy("<f2", "False", "(2, 2)", [0, 0, 0, 0x3e, 0, 0x3e, 0, 0])),
        "0,1: 0-1=1.5"
    );
    assert_eq!(
        plain("m.npy", npy("|b1", "False", "(2, 2, 2)", [0, 1, 1, 0, 0, 1, 0, 0])),
        "0,1: 0>1 1>0 | 0,1: 0>1"
    );
    assert_eq!(
        plain("m.npy", npy("|u1", "True", "(2, 2, 2)", [0, 0, 1, 0, 1, 1, 0, 0])),
        "0,1: 0>1 1>0 | 0,1: 0>1"
    );
    assert_says(plain("m.npy", npy("|u1", "False", "(2, 2, 1)", [0; 4])), &["(k, n, n)"]);
    assert_says(
        plain("m.npy", npy("|u1", "False", "(99999999999, 99999999999)", [0])),
        &["there are 1"],
    );
    assert_says(plain("m.npy", npy("|O", "False", "(2,)", [])), &["not real numbers"]);
}
