//! Model files. The checksum is made right, so that edits reach the validation behind it, and
//! whatever loads is then used.
#![no_main]

use graphent::embedding::Embedding;
use graphent::learn::{Classifier, ModelFile};
use graphent::prototype::Prototype;
use graphent::{Attributes, Graph, GraphBuilder, Labels, Schema};

/// The file with the checksum of its model, which is the last entry.
fn resealed(text: &str) -> Option<String> {
    let (head, rest) = text.split_once("\"checksum\":")?;
    let model = rest.split_once("\"model\":")?.1.trim_end().strip_suffix('}')?.trim();
    let checksum = crc32fast::hash(model.as_bytes());
    Some(format!("{head}\"checksum\":{checksum},\"model\":{model}}}"))
}

/// A triangle with a tail and an isolated node, with all the data that a model may need.
fn graph_for(schema: &Schema) -> Graph {
    let mut builder = GraphBuilder::new(schema.direction(), 5);
    for (from, to) in [(0, 1), (1, 2), (2, 0), (2, 3), (3, 2)] {
        builder.add_weighted_edge(from, to, 1.5);
    }
    let width = schema.attribute_count().clamp(1, 16);
    let values = (0..5 * width).map(|index| index as f64 / 3.0).collect();
    let graph =
        builder.build().unwrap().with_labels(Labels::new(["C", "O", "C", "N", "?"])).unwrap();
    graph.with_attributes(Attributes::new(width, values).unwrap()).unwrap()
}

fn load_and_use(text: &str) {
    if let Ok(classifier) = Classifier::from_json(text) {
        let _ = classifier.predict([&graph_for(classifier.schema())]);
    }
    if let Ok(embedding) = Embedding::from_json(text)
        && let Ok(rows) = embedding.transform([&graph_for(embedding.schema())])
    {
        assert_eq!(rows.ncols(), embedding.columns().len());
        assert!(rows.iter().all(|value| value.is_finite()));
    }
    if let Ok(prototype) = Prototype::from_json(text) {
        if let Ok(score) = prototype.score(&graph_for(prototype.schema())) {
            assert!(score.code_length().is_finite());
        }
        let _ = prototype.sample(1, 0);
        for component in prototype.components() {
            assert_eq!(component.node_probabilities().len(), component.node_count());
            component.to_graph();
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    load_and_use(&resealed(text).unwrap_or_else(|| text.to_owned()));
});
