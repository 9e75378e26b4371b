//! Every plot must be well-formed XML that shows its data, whatever the input.

use std::collections::HashSet;

use graphent_core::{Labels, Record, UndirectedGraph};
use graphent_plot::{Drawing, Error, Panels, Scatter, Series, Trace};
use nalgebra::{DMatrix, DVector};
use roxmltree::{Document, Node};

fn parse(svg: &str) -> Document<'_> {
    assert!(!svg.contains("NaN") && !svg.contains("inf"));
    let document = Document::parse(svg).unwrap();
    let page = document.root_element();
    for circle in elements(&document, "circle") {
        assert!((0.0..number(page, "width")).contains(&number(circle, "cx")));
        assert!((0.0..number(page, "height")).contains(&number(circle, "cy")));
    }
    document
}

fn elements<'a>(document: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    document.descendants().filter(move |node| node.has_tag_name(name))
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

fn texts(svg: &str) -> Vec<String> {
    let text = |node: Node| node.text().unwrap_or_default().trim().to_owned();
    elements(&parse(svg), "text").map(text).collect()
}

fn centers(svg: &str) -> Vec<(f64, f64)> {
    elements(&parse(svg), "circle").map(|c| (number(c, "cx"), number(c, "cy"))).collect()
}

fn ring(nodes: usize, probability: f64) -> Drawing {
    let is_edge = |u: usize, v: usize| (u + 1) % nodes == v || (v + 1) % nodes == u;
    let edges =
        DMatrix::from_fn(nodes, nodes, |u, v| if is_edge(u, v) { probability } else { 0.01 });
    Drawing::new(&DVector::repeat(nodes, 1.0), &edges)
}

#[test]
fn users_text_stays_text() {
    let (given, shown) = ("<b>&\u{0}\u{ffff}\"", "<b>&\u{fffd}\u{fffd}\"");
    let scatter = Scatter::new(&DMatrix::from_row_slice(1, 2, &[1.0, 2.0]))
        .classes([given])
        .x_label(given)
        .y_label(given);
    let trace = Trace::new().series(given, &[1.0]).reference_line(given, 2.0);
    let drawing = ring(1, 1.0).labels([given]).title(given);
    let plots = [
        (scatter.title(given).to_svg(), 4),
        (trace.title(given).to_svg(), 3),
        (Series::new([1.0]).names([given]).marks([0]).to_svg(), 2),
        (ring(2, 1.0).names([given; 2]).edge_labels([((0, 1), given)]).to_svg(), 3),
        (drawing.to_svg(), 3),
        (Panels::new([drawing]).title(given).to_svg(), 4),
    ];
    for (svg, count) in plots {
        assert_eq!(texts(&svg.unwrap()).iter().filter(|text| *text == shown).count(), count);
    }
}

#[test]
fn long_names_keep_both_ends() {
    let name = format!("start{}end", "é".repeat(100_000));
    let svg = Scatter::new(&DMatrix::from_row_slice(1, 2, &[1.0, 2.0]))
        .classes([&name])
        .title(&name)
        .to_svg()
        .unwrap();
    assert!(svg.len() < 20_000);
    let is_shortened = |text: &&String| text.starts_with("start") && text.ends_with("end");
    assert_eq!(texts(&svg).iter().filter(is_shortened).count(), 2);
}

#[test]
fn the_legend_is_in_natural_order() {
    let svg = Scatter::new(&DMatrix::identity(5, 2)).classes(["b", "10", "-1", "9", "10"]).to_svg();
    assert!(texts(&svg.unwrap()).ends_with(&["-1", "9", "10", "b"].map(String::from)));
}

#[test]
fn fifty_classes_look_different_and_the_rest_are_counted() {
    let points = DMatrix::from_fn(70, 2, |row, _| row as f64);
    let svg =
        Scatter::new(&points).classes((0..70).map(|class| class.to_string())).to_svg().unwrap();
    assert_eq!(texts(&svg).last().unwrap(), "20 more");
    let look = |node: Node| {
        let corners = node.attribute("points").unwrap_or_default().split([' ', ',']);
        let corners: Vec<i32> = corners.filter_map(|number| number.parse().ok()).collect();
        let outline: Vec<i32> =
            corners.iter().zip(corners.iter().skip(2)).map(|(a, b)| a - b).collect();
        (node.attribute("fill").unwrap().to_owned(), outline)
    };
    let document = parse(&svg);
    let marks = elements(&document, "circle").chain(elements(&document, "polygon"));
    assert_eq!(marks.map(look).collect::<HashSet<_>>().len(), 51);
}

#[test]
fn any_finite_range_is_drawn_with_ticks() {
    let ranges = [
        (0.0, 0.0),
        (3.5, 3.5),
        (-1e300, -1e300),
        (f64::MIN, f64::MAX),
        (f64::MAX.next_down(), f64::MAX),
        (0.0, 5e-324),
        (1.0, 1f64.next_up()),
        (-1e15 - 2.0, -1e15),
        (0.01, 0.010002),
        (999_999.0, 999_999.0),
        (0.0, 1.0),
    ];
    for (low, high) in ranges {
        let points = DMatrix::from_row_slice(2, 2, &[low, low, high, high]);
        let svg = Scatter::new(&points).to_svg().unwrap();
        assert!(
            texts(&svg).iter().filter(|text| text.parse::<f64>().is_ok()).count() >= 4,
            "{low}"
        );
        match centers(&svg)[..] {
            [_] => assert_eq!(low, high),
            [first, second] => assert!(second.0 - first.0 > 400.0 && first.1 - second.1 > 400.0),
            _ => panic!("{low} to {high}"),
        }
        parse(&Trace::new().series_xy("", [(low, high), (high, low)]).to_svg().unwrap());
        parse(&ring(2, 1.0).directed(true).positions(&points).to_svg().unwrap());
    }
}

#[test]
fn an_axis_says_how_its_ticks_are_scaled() {
    let svg = Scatter::new(&DMatrix::from_row_slice(2, 2, &[2e9, 7.000001, 5e9, 7.000003]))
        .x_label("x")
        .y_label("y")
        .to_svg();
    let texts = texts(&svg.unwrap());
    assert!(texts.contains(&"x (tick × 1e9)".to_owned()));
    assert!(texts.contains(&"y (tick × 1e-6 + 7.0)".to_owned()));
}

#[test]
fn one_outlier_does_not_squash_the_rest() {
    let far = |at: usize| if at == 0 { 1e4 } else { at as f64 };
    let points = DMatrix::from_fn(20, 2, |row, _| far(row));
    let plots = [
        Scatter::new(&points).to_svg(),
        Series::new((0..20).map(far)).to_svg(),
        Trace::new().series("", points.column(0).as_slice()).to_svg(),
        ring(20, 1.0).positions(&points).to_svg(),
    ];
    for svg in plots.map(Result::unwrap) {
        let mut found = centers(&svg);
        found.dedup();
        assert!(found[1].1 - found[19].1 > 350.0 && found[0].1 < found[19].1);
        assert!(svg.contains("10000") || svg.contains("far nodes"));
    }
}

#[test]
fn the_ticks_of_an_axis_have_equal_decimals() {
    let svg = Scatter::new(&DMatrix::from_row_slice(2, 1, &[0.0, 3.5])).to_svg().unwrap();
    assert_eq!(texts(&svg), ["0.0", "0.5", "1.0", "1.5", "2.0", "2.5", "3.0", "3.5"]);
}

#[test]
fn a_gap_breaks_the_line_of_a_series() {
    let series = Series::new([Some(1.0), Some(2.0), None, Some(4.0), Some(3.0)]);
    let svg = series.line(true).to_svg().unwrap();
    let document = parse(&svg);
    let lines = elements(&document, "polyline").filter(|&e| number(e, "stroke-width") == 2.0);
    assert_eq!((lines.count(), centers(&svg).len()), (2, 4));
}

#[test]
fn a_record_is_drawn_with_its_ids_labels_and_values() {
    let graph = UndirectedGraph::from_edges(3, [(0, 1), (1, 2)]).unwrap();
    let graph = graph.with_labels(Labels::new(["C", "Cl", "N"])).unwrap();
    let graph = graph.with_edge_labels(Labels::new(["single", "double"])).unwrap();
    let drawing = Drawing::record(&Record::new("name", graph)).values("push", &[-2.0, 0.0, 2.0]);
    let svg = drawing.missing_edges([(0, 2)]).to_svg().unwrap();
    for text in ["name", "1", "2", "Cl", "double", "push", "−2.0", "+2.0", "missing edge"] {
        assert!(texts(&svg).iter().any(|shown| shown == text), "{text}");
    }
    let document = parse(&svg);
    let fills = elements(&document, "circle").skip(1).step_by(3).map(|c| c.attribute("fill"));
    assert!(fills.eq(["#2873BE", "#FFFFFF", "#D73C28"].map(Some)));
}

#[test]
fn atoms_show_their_symbols_and_a_value_past_the_scale_is_darkest() {
    let atoms = ["N H3 +1", "O H0 -1"].into_iter().chain(["C H1 aromatic ring"; 10]);
    let graph = UndirectedGraph::from_edges(12, (1..12).map(|node| (node - 1, node))).unwrap();
    let graph = graph.with_labels(Labels::new(atoms)).unwrap();
    let values: Vec<f64> = (1..12).map(f64::from).chain([110.0]).collect();
    let svg = Drawing::graph(&graph).values("push", &values).to_svg().unwrap();
    assert_eq!(texts(&svg).iter().filter(|text| ["N+", "O-", "C"].contains(&&***text)).count(), 12);
    assert!(svg.contains("#D73C28") && svg.contains("#631C12"));
}

#[test]
fn one_column_is_enough() {
    let found =
        centers(&Scatter::new(&DMatrix::from_row_slice(3, 1, &[1.0, 2.0, 4.0])).to_svg().unwrap());
    assert!(found.len() == 3 && found.is_sorted() && found[0].1 == found[2].1);
}

#[test]
fn opacity_is_probability() {
    let edges = DMatrix::from_row_slice(3, 3, &[0.0, 0.375, 0.04, 0.375, 0.0, 0.0, 0.04, 0.0, 0.0]);
    let svg = Drawing::new(&DVector::from_vec(vec![1.0, 0.625, 1.0]), &edges).to_svg().unwrap();
    let document = parse(&svg);
    let count = |name, opacity| {
        elements(&document, name).filter(|&e| number(e, "opacity") == opacity).count()
    };
    assert_eq!(
        [count("polyline", 0.375), count("polyline", 0.04), count("circle", 0.625)],
        [1, 0, 1]
    );
}

#[test]
fn the_layout_makes_a_ring_round_and_is_repeatable() {
    let svg = ring(12, 0.9).to_svg().unwrap();
    assert_eq!(svg, ring(12, 0.9).to_svg().unwrap());
    let mut nodes = centers(&svg);
    nodes.dedup();
    for (x, y) in &nodes[..12] {
        assert!(((x - 340.0).hypot(y - 340.0) - 308.0).abs() < 10.0);
    }
}

#[test]
fn small_and_edgeless_graphs_are_drawn() {
    for nodes in [0, 1, 2, 9] {
        let mut found = centers(&ring(nodes, 0.0).to_svg().unwrap());
        found.dedup();
        assert_eq!(found.len(), nodes + 4, "the key has four nodes");
    }
}

#[test]
fn bad_input_is_refused() {
    let message = |plot: Result<String, Error>| plot.unwrap_err().to_string();
    let point = DMatrix::from_row_slice(1, 2, &[1.0, 2.0]);
    let lopsided = Drawing::new(
        &DVector::from_vec(vec![1.0, 1.0]),
        &DMatrix::from_row_slice(2, 2, &[0.0, 1.0, 0.0, 0.0]),
    );
    assert!(lopsided.clone().directed(true).to_svg().is_ok());
    let cases = [
        (Scatter::new(&DMatrix::zeros(0, 2)).to_svg(), "no points"),
        (Scatter::new(&DMatrix::zeros(3, 0)).to_svg(), "no points"),
        (
            Scatter::new(&DMatrix::from_row_slice(1, 2, &[1.0, f64::NAN])).to_svg(),
            "(0, 1) is not finite",
        ),
        (Scatter::new(&point).classes(["a", "b"]).to_svg(), "expected 1 classes"),
        (Trace::new().series("empty", &[]).to_svg(), "no points"),
        (Trace::new().series("", &[1.0]).reference_line("", f64::NAN).to_svg(), "must be finite"),
        (lopsided.to_svg(), "(0, 1) and (1, 0)"),
        (ring(3, 1.5).to_svg(), "an edge probability is 1.5"),
        (ring(3, 1.0).labels(["a"]).to_svg(), "expected 3 labels"),
        (ring(3, 1.0).positions(&point).to_svg(), "expected 3 rows of positions"),
        (ring(2001, 1.0).to_svg(), "limit of 2000"),
        (ring(3, 1.0).values("", &[0.0, 1.0, f64::NAN]).to_svg(), "must be finite"),
        (ring(3, 1.0).missing_edges([(0, 3)]).to_svg(), "a marked node is 3"),
        (Series::new([None]).to_svg(), "no values"),
        (Series::new([1.0]).marks([1]).to_svg(), "a marked position is 1"),
        (Series::new([1.0]).names(["a", "b"]).to_svg(), "expected 1 names"),
        (Panels::new([]).to_svg(), "no drawings"),
    ];
    for (plot, cause) in cases {
        let message = message(plot);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_excerpt_keeps_the_marks_and_their_surroundings() {
    let edges = (1..5000).map(|node| (node - 1, node));
    let path = graphent_core::UndirectedGraph::from_edges(5000, edges).unwrap();
    let drawing = Drawing::graph(&path).names(path.nodes().map(|node| format!("n{node}.")));
    let svg = drawing.missing_edges([(70, 4000)]).excerpt(10).to_svg().unwrap();
    assert!(["n68.", "n72.", "n4002.", "10 of 5000 nodes"].iter().all(|text| svg.contains(text)));
    assert!(!svg.contains("n73."));
}
