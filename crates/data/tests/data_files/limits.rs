//! Oversized input is refused, by name and before it takes memory.

use graphent_data::{ErdosRenyi, Error, Limit, Limits, Reader, ScaleFree, SmallWorld};

use crate::*;

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Error>, expected: Limit) {
    let error = outcome.unwrap_err();
    assert!(matches!(error, Error::OverLimit { limit, .. } if limit == expected), "{error}");
    assert_says(error, &[&format!("{expected} limit")]);
}

fn read(name: &str, bytes: impl AsRef<[u8]>) -> Result<Collection, Error> {
    Reader::new().read_bytes(name, bytes.as_ref())
}

#[test]
fn oversized_headers_are_refused() {
    let banner = "%%MatrixMarket matrix coordinate pattern general\n";
    for (name, text) in [
        ("g.mtx", format!("{banner}4000000000 4000000000 1\n1 2\n")),
        ("g.mtx", "%%MatrixMarket matrix array real general\n2 99999999999999999999999\n".into()),
        ("g.net", "*Vertices 4000000000\n".into()),
        ("g.s6", ":~~B~~~~~".into()),
        ("g.g6", "~~B~~~~~".into()),
        ("out.g", "% sym unweighted\n% 1 4000000000 4000000000\n1 2\n".into()),
        ("g.txt", "# Nodes: 4000000000 Edges: 1\n1 2\n".into()),
    ] {
        assert_refused(read(name, text), Limit::Nodes);
    }
    assert_refused(read("g.mtx", format!("{banner}2 2 4000000000\n")), Limit::Edges);
    // Within the limits, a declared size still allocates nothing.
    assert_says(
        read("g.mtx", format!("{banner}2 2 900000000\n1 2\n")).unwrap_err(),
        &["ends after 1"],
    );
    let stray = zipped(&[("T_A.txt", ""), ("T_graph_indicator.txt", "1\n4000000\n")]);
    assert_says(read("T.zip", stray).unwrap_err(), &["line 2", "limit"]);
    let stray = zipped(&[("T_A.txt", ""), ("T_graph_indicator.txt", "1\n4000000000\n")]);
    assert_refused(read("T.zip", stray), Limit::Graphs);
}

#[test]
fn oversized_archives_are_refused() {
    let member = gzipped(&b"\n".repeat(1 << 22));
    assert_refused(read("g.gml.gz", member.repeat(1000)), Limit::InflatedBytes);
    assert_refused(read("g.g6.gz", gzipped(&b"?\n".repeat(1 << 20)).repeat(20)), Limit::Graphs);

    let text = "1 2\n".repeat(1000);
    let mut archive = zipped(&[("g.txt", &text)]);
    let small = Reader::new().limits(Limits::new().inflated_bytes(3999));
    assert_refused(small.read_bytes("g.zip", &archive), Limit::InflatedBytes);
    assert_refused(small.read_bytes("g.gz", &gzipped(text.as_bytes())), Limit::InflatedBytes);

    let directory = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    let mut declare = |size: u32| {
        archive[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        read("g.zip", &archive)
    };
    assert_refused(declare(4_000_000_000), Limit::InflatedBytes);
    assert_says(declare(8).unwrap_err(), &["declared size", "limit"]);
    assert!(declare(4000).is_ok());
    archive[directory + 16] ^= 1;
    assert_says(read("g.zip", &archive).unwrap_err(), &["checksum"]);
}

#[test]
fn oversized_nesting_is_refused() {
    let deep = format!("<graphml>{}", "<a b='/>'>".repeat(100_000));
    assert_refused(read("g.graphml", deep), Limit::Nesting);
    assert_refused(read("g.gml", format!("graph [ {}", "a [ ".repeat(100_000))), Limit::Nesting);
    let bomb = "<!DOCTYPE gxl [<!ENTITY a 'aaaa'><!ENTITY b '&a;&a;&a;'>]><gxl>&b;</gxl>";
    assert_says(read("g.gxl", bomb).unwrap_err(), &["entity", "limit"]);
    let shallow = Reader::new().limits(Limits::new().nesting(3));
    assert!(shallow.read_bytes("g.gml", b"graph [ a [ b [ ] ] ]").is_ok());
    assert!(
        shallow
            .read_bytes("g.xml", b"<gxl><!-- <a><a><a> --><graph><a/><a></a></graph></gxl>")
            .is_ok()
    );
}

#[test]
fn oversized_models_are_refused() {
    assert_refused(ErdosRenyi::new().nodes(4_000_000_000).generate(), Limit::Nodes);
    assert_refused(ErdosRenyi::new().nodes(1_000_000).probability(0.5).generate(), Limit::Edges);
    assert_refused(SmallWorld::new().nodes(usize::MAX).generate(), Limit::Nodes);
    assert_refused(ScaleFree::new().limits(Limits::new().edges(299)).generate(), Limit::Edges);
}

#[test]
fn limits_count_the_whole_read() {
    let reader = |limits| Reader::new().limits(limits);
    assert!(reader(Limits::new().nodes(4).edges(2)).read_bytes("g.g6", b"A_\nA_\n").is_ok());
    let two = b"graph [ ] graph [ ]";
    assert_eq!(reader(Limits::new().graphs(2)).read_bytes("g.gml", two).unwrap().len(), 2);
    assert_refused(reader(Limits::new().graphs(1)).read_bytes("g.gml", two), Limit::Graphs);
    assert_refused(reader(Limits::new().nodes(3)).read_bytes("g.g6", b"A_\nA_\n"), Limit::Nodes);
    assert_refused(reader(Limits::new().edges(1)).read_bytes("g.g6", b"A_\nA_\n"), Limit::Edges);
    assert_refused(reader(Limits::new().edges(1)).read_bytes("g", b"1 2\n1 2\n"), Limit::Edges);
}

/// Runs the tests above again in a process that cannot map more than 2 GiB.
#[cfg(target_os = "linux")]
#[test]
fn refusals_fit_in_two_gibibytes() {
    let run = std::process::Command::new("sh")
        .args(["-c", "ulimit -v 2097152 && exec \"$0\" limits::oversized --test-threads 1"])
        .arg(std::env::current_exe().unwrap())
        .env("RAYON_NUM_THREADS", "2")
        .output()
        .unwrap();
    assert_says(String::from_utf8_lossy(&run.stdout), &["ok. 4 passed"]);
}
