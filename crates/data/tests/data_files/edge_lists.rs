//! Edge lists and edge tables.

use std::fmt::Write;

use graphent_core::{Direction, strategies};
use graphent_data::{Format, Note, Reader};
use proptest::prelude::*;

use crate::*;

const PATH: &str = "1,2,3: 1-2=0.5 2-3=4";

#[test]
fn every_way_of_saving_a_list_reads_the_same() {
    let texts = [
        "1 2 0.5\n2 3 4\n",
        "1 2 0.5\r\n2 3 4",
        "1 2 0.5\r2 3 4\r",
        "\u{feff}1\t2\t.5\n\n2\t3\t4e0\n\n",
        "  1   2 0.5  \n2\t3 4 # last\n",
        "1 2\t0.5\n2 3\t4\n",
        "# a comment\n1 2 0.5\n% another\n2 3 4\n",
        "1 2 0,5\n2 3 4\n",
        "1,2,0.5\n2,3,4\n",
        "1, 2, 0.5\n2, 3, 4\n",
        "1;2;0,5\n2;3;4\n",
        "source target weight\n1 2 0.5\n2 3 4\n",
        "My first small network\n1 2 0.5\n2 3 4\n",
        "1 2 {'note': \"a, 'weight': 9}\", 'weight': 0.5}\n2 3 {'weight': np.float64(4.0)}\n",
        "Weight,TARGET,Source\n0.5,2,1\n4,3,2\n",
        "Exported links;;\n;;\nFrom;To;Weight\n1;2;0,5\n;;\n2;3;4\n",
        "sep=;\nFrom;To;Weight\n1;2;0,5\n2;3;4\n",
        "\"source\",\"target\",\"weight\",\n\"1\",\"2\",\"0,5\",\n\"2\",\"3\",\"4\",\n",
        "# source,target,weight\n1,2,0.5\n2,3,4\n",
        "Id\tFrom\tTo\tValue\n7\t1\t2\t0.5\n8\t2\t3\t4\n",
        "from,to,weight\n1,2,0.5\n# one, two, 3\n2,3,4\n",
        "left,right,weight\n1,2,0.5\n2,3,4\n",
    ];
    for text in texts {
        for name in ["g.txt", "g.csv", "g.TSV"] {
            // In a table, commas and tabs outrank spaces.
            if name == "g.txt"
                || !(text.contains("1 2 0,5") || text.contains("np.") || text.contains("3 4 #"))
            {
                assert_eq!(weighted(name, text), PATH, "{name}: {text:?}");
            }
        }
    }
    let utf16: Vec<u8> =
        "\u{feff}1 2 0.5\r\n2 3 4".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(weighted("g.txt", utf16), PATH);
    assert_eq!(weighted("g.txt.gz", [gzipped(b"1 2 0.5\n"), gzipped(b"2 3 4\n")].concat()), PATH);
}

#[test]
fn any_text_is_an_id_and_nodes_keep_file_order() {
    assert_eq!(plain("g", "10 250\n250 4000000000\n"), "10,250,4000000000: 10-250 250-4000000000");
    assert_eq!(plain("g", "7 07\n-1 7\n"), "7,07,-1: 7-07 7--1");
    assert_eq!(plain("g", "hub 1\n1 2\n"), "hub,1,2: hub-1 1-2");
    assert_eq!(plain("g", "Al\tBo\nBo\tCy Young\n"), "Al,Bo,Cy Young: Al-Bo Bo-Cy Young");
    assert_eq!(plain("g", "\"Cy Young\" Al\n"), "Cy Young,Al: Cy Young-Al");
    assert_eq!(plain("g.csv", "from,to\n#a,\"b, \"\"c\"\"\"\n"), "#a,b, \"c\": #a-b, \"c\"");
    assert_eq!(plain("g.csv", "#a,#b\n#b,#c\n"), "#a,#b,#c: #a-#b #b-#c");
    let (huge, huger) = ("18446744073709551616", "18446744073709551617");
    assert_eq!(plain("g", format!("{huge} {huger}")), format!("{huge},{huger}: {huge}-{huger}"));
}

#[test]
fn names_that_are_not_utf8_stay_apart() {
    let text = b"caf\xe9 caf\xe8\n";
    assert_eq!(Reader::new().read_bytes("g", text).unwrap()[0].graph().edge_count(), 1);
    assert!(notes("g", text).contains(&Note::InvalidText));
}

#[test]
fn repeats_and_loops_are_counted() {
    let graphs = Reader::new().read_bytes("g", b"0 1\n1 2\n2 0\n1 0\n2 2\n").unwrap();
    assert_eq!(sketches(&graphs), "0,1,2: 0-1 0-2 1-2");
    assert_eq!(
        (graphs.cleaning().duplicates_merged(), graphs.cleaning().self_loops_dropped()),
        (1, 1)
    );
    assert_eq!(weighted("g", "a b 1\na b 2\nb c 5\nc b 5\n"), "a,b,c: a-b=3 b-c=5");
}

#[test]
fn a_bad_weight_is_an_error_only_when_weights_are_used() {
    for weight in ["0", "-1", "NaN", "inf", "1e999", "heavy", "1,234"] {
        let text = format!("1 2 1\n\n2 3 {weight}\n");
        assert_eq!(plain("g.txt", &text), "1,2,3: 1-2 2-3");
        assert_says(weighted("g.txt", &text), &["g.txt, line 3", weight]);
    }
    assert_says(weighted("g.csv", "from,to,weight\nid,id,kg\n"), &["line 2", "kg"]);
    assert_says(weighted("g", "1 2\n"), &["edge weights were asked for"]);
    assert_says(weighted("g", "1 2 1e308\n1 2 1e308\n"), &["weight inf"]);
    let by_length = Reader::new().weight_key("km");
    assert_eq!(outcome(&by_length, "g.csv", "from,to,weight,km\na,b,1,7\n"), "a,b: a-b=7");
}

#[test]
fn headers_declare_the_direction() {
    assert_eq!(plain("out.g", "% asym unweighted\n1 2\n2 1\n"), "1,2: 1>2 2>1");
    assert_eq!(plain("g.tsv", "% sym unweighted\n% 1 2 2\n1\t2\n"), "1,2: 1-2");
    assert_eq!(plain("out.g", "% bip unweighted\n1 1\n"), "left:1,right:1: left:1-right:1");
    assert_eq!(plain("g", "# Directed graph: g.txt\n1\t2\n"), "1,2: 1>2");
    assert_eq!(plain("g", "# Directed graph: g.txt\n1\t2\n2\t1\n"), "1,2: 1-2");
    assert_eq!(plain("g.csv", "Source,Target,Type\na,b,Directed\n"), "a,b: a>b");
    assert_eq!(
        plain("g.csv", "Source,Target,Type\na,b,directed\nb,c,Undirected\n"),
        "a,b,c: a>b b>c c>b"
    );
    assert_eq!(plain("g.csv", "Source,Target,Type\na,b,friend\n"), "a,b: a-b");
    let directed = Reader::new().direction(Direction::Directed);
    assert_eq!(outcome(&directed, "g", "2 1\n"), "2,1: 2>1");
    assert_eq!(outcome(&directed, "g", "% sym\n2 1\n"), "2,1: 2>1 1>2");
}

#[test]
fn notes_say_what_was_assumed_or_left_out() {
    assert_eq!(notes("g", "1 2 5\n"), [Note::UnusedWeights, Note::AssumedUndirected]);
    assert_eq!(notes("g", "% sym unweighted\n1 2\n"), []);
    assert_says(&notes("g", "% sym\n% 9 2 2\n1 2\n")[0], &["gives 9 edges, but 1"]);
    assert_says(&notes("g.csv", "id_1,id_2\n1,2\n")[0], &["g.csv, line 1"]);
    for (text, alike) in
        [("Al Bo\nal Cy", "\"al\""), ("1 2.0\n2 3.0", "\"2.0\""), ("a\u{a0}b\tc\na b\td", "a b")]
    {
        assert_says(&notes("g", text)[0], &["look alike", alike]);
    }
    assert_eq!(notes("g", "4 3\n0 1\n1 2\n2 3\n")[1], Note::PossibleCounts { file: "g".into() });
    assert_says(&notes("g", "a #b\n#b c\n")[0], &["start with #"]);
    let partly =
        notes_of(Reader::new().weighted(true), |r| r.read_bytes("g", b"a b {}\nb c {'weight': 2}"));
    assert!(partly.contains(&Note::DefaultWeights));
}

#[test]
fn what_could_be_misread_is_refused_with_its_line() {
    let cases = [
        ("g.txt", "1 2\r\n2 3\r\n3\r\n", "line 3"),
        ("g.txt", "1 2 3 4\n2 3\n", "line 2"),
        ("g.txt", "Al Bo\nCy Young Bo\n", "line 2"),
        ("g.txt", "a b {'weight': 1", "not closed"),
        ("g.txt", "", "no edges"),
        (
            "g.txt",
            "%%MatrixMarket matrix coordinate pattern general\n2 2 1\n1 2\n",
            "Matrix Market",
        ),
        ("g.txt", "<?xml version=\"1.0\"?>\n<graphml/>", "XML"),
        ("g.txt", "a\0 b\0", "binary"),
        ("g.dot", "graph { a -- b }", ".dot files"),
        ("g.csv", "from,to\ra,b\r\rb,\r", "line 4"),
        ("g.csv", "from,to\r\na,\"b\r\nc\"\r\nb,c,d\r\n", "line 4"),
        ("g.csv", "from,to\na,\"b\nc,d\n", "line 2: a quotation mark"),
        ("g.csv", "from,to,to\na,b,c\n", "two columns"),
        ("g.csv", "Id,Label\n1,Al\n2,Bo\n", "no source and target"),
        ("g.csv", "year,left,right\n2001,1,2\n", "no source and target"),
        ("g.csv", "Target,Type,Weight\na,Directed,1\n", "no source and target"),
        ("g.csv", ",a,b\na,0,1\nb,1,0\n", "line 1"),
        ("g.csv", "source,target\na,b\nsource,target\nb,c\n", "line 3"),
        ("g.csv", "source,target,type\na,b,Directed\nb,c,Direkted\n", "line 3"),
    ];
    for (name, text, cause) in cases {
        assert_says(plain(name, text), &[name, cause]);
    }
    assert_says(plain("g.gz", &gzipped(b"1 2\n2 3\n")[..20]), &["g.gz: "]);
    assert_says(outcome(&Reader::new().node_labels(true), "g", "1 2\n"), &["node labels"]);
}

#[test]
fn a_doubt_names_the_setter_that_ends_it() {
    let cases = [
        ("g.csv", "caller,callee\na,b\nb,c\n", "header"),
        ("g.csv", ",0,1\n0,a,b\n1,b,c\n", "source_column"),
        ("g.csv", "gene,partner,score1,score2\na,b,1,2\n", "source_column"),
        ("g.txt", "#Row\tBait\tPrey\n1\ta\tb\n2\tb\tc\n", "source_column"),
        ("g.txt", "a|b\nb|c\n", "delimiter"),
        ("g.txt", "0 1 1\n1 0 1\n1 1 0\n", "format"),
    ];
    for (name, text, expected) in cases {
        let error = Reader::new().read_bytes(name, text.as_bytes()).unwrap_err();
        assert!(
            matches!(error, Error::Ambiguous { setter, .. } if setter == expected),
            "{error:?}"
        );
    }
    assert!(
        notes("g", "caller callee\na b\nb c\n")
            .contains(&Note::PossibleHeader { file: "g".into() })
    );
    assert_says(&notes("g.csv", "study,from,to\n1,a,b\n")[0], &["not read", "study"]);
}

#[test]
fn stated_delimiters_headers_and_columns_are_obeyed() {
    let ends = |from, to| Reader::new().source_column(from).target_column(to);
    let cases = [
        (Reader::new().header(true), "caller callee\na b\nb c\n"),
        (Reader::new().header(true), "\"from\" \"to\"\n\"1\" a b\n\"2\" b c\n"),
        (Reader::new().delimiter('|'), "a|b\nb|c\n"),
        (ends("2", "3").header(true), ",0,1\n0,a,b\n1,b,c\n"),
        (ends("2", "3"), "#Row\tBait\tPrey\n1\ta\tb\n2\tb\tc\n"),
        (ends("Bait id", "prey_id"), "# a screen\n#Row\tPrey id\tBait id\n1\tb\ta\n2\tc\tb\n"),
        (Reader::new(), "\tsource\ttarget\tremark\n0\ta\tb\t\n1\tb\tc\tx y\n"),
    ];
    for (reader, text) in cases {
        assert_eq!(outcome(&reader, "g.txt", text), "a,b,c: a-b b-c", "{text:?}");
    }
    assert_eq!(outcome(&Reader::new().header(false), "g.csv", "from,to\n"), "from,to: from-to");
    assert_eq!(plain("g.csv", "go,from\nfrom,to\n"), "go,from,to: go-from from-to");
    for key in ["score", "4"] {
        let text = "#gene1\tgene2\tp\tscore\na\tb\t0.1\t7\n";
        assert_eq!(outcome(&Reader::new().weight_key(key), "g.tsv", text), "a,b: a-b=7");
    }
    assert_says(outcome(&ends("bait", "2"), "g.csv", "from,to\na,b\n"), &["\"bait\"", "\"from\""]);
}

#[test]
fn lines_are_counted_across_blocks() {
    for ending in ["\n", "\r\n", "\r"] {
        let mut text = String::new();
        for node in 0..150_000 {
            let comment = if node % 50_000 == 7 { " # remark" } else { "" };
            write!(text, "{} {}{comment}{ending}", node * 31, (node + 1) * 31).unwrap();
        }
        let graphs = Reader::new().read_bytes("g", text.as_bytes()).unwrap();
        assert!(graphs[0].graph().edges().eq((0..150_000).map(|node| (node, node + 1))));
        assert_says(plain("g", text + "5"), &["line 150001:"]);
    }
}

#[test]
fn formats_parse_from_their_names() {
    for format in Format::ALL {
        assert_eq!(format.to_string().parse::<Format>().unwrap(), *format);
    }
    assert_says("xls".parse::<Format>().unwrap_err(), &["xls", "graphml"]);
    assert_eq!(outcome(&Reader::new().format(Format::Graph6), "-", "A_"), "0,1: 0-1");
}

proptest! {
    #![proptest_config(strategies::seeded(128))]

    #[test]
    fn the_fast_path_agrees_with_the_general_one(
        edges in prop::collection::vec((any::<u64>(), any::<u64>(), 31..64_u32), 1..60),
    ) {
        let text: String = edges.iter().map(|(a, b, shift)| format!("{} {}\n", a >> shift, b >> shift)).collect();
        // Leading spaces keep a line off the fast path.
        prop_assert_eq!(plain("g", &text), plain("g", format!(" {text}")));
    }
}
