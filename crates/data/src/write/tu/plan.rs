//! Which parts a collection needs, from one look at each graph.

use graphent_core::{Attributes, Labels, NodeIds, Record};

use crate::Note;
use crate::tu_part::Part;
use crate::write::{Walk, Written, not_written, unfit};

#[derive(Default)]
pub struct Plan {
    pub node_counts: Vec<u32>,
    needed: Vec<Part>,
    directed: Shared<bool>,
    classes: Shared<bool>,
    values: Shared<bool>,
    node_labels: Shared<bool>,
    edge_labels: Shared<bool>,
    attribute_count: Shared<usize>,
    attribute_names: Shared<Option<Vec<String>>>,
    has_one_way_arcs: bool,
    has_label_keys: bool,
    has_groups: bool,
}

/// A property that all graphs must share, since each part has rows for all or none. It comes with
/// the name of the first graph.
#[derive(Default)]
struct Shared<T>(Option<(T, String)>);

impl<T: PartialEq> Shared<T> {
    fn see(&mut self, record: &Record, found: T, what: &str) -> Written {
        match &self.0 {
            None => self.0 = Some((found, record.name().to_owned())),
            Some((expected, _)) if *expected == found => {}
            Some((_, first)) => {
                return unfit(format!(
                    "graphs {first:?} and {:?} differ in {what}: use GraphML",
                    record.name()
                ));
            }
        }
        Ok(())
    }
}

impl Plan {
    pub fn of(graphs: Walk) -> Written<Self> {
        let mut plan = Self { needed: vec![Part::Arcs, Part::GraphIndicator], ..Self::default() };
        graphs(&mut |record| plan.see(record))?;
        let looks_undirected = matches!(plan.directed.0, Some((true, _))) && !plan.has_one_way_arcs;
        plan.need(Part::Direction, looks_undirected);
        Ok(plan)
    }

    fn see(&mut self, record: &Record) -> Written {
        let graph = record.graph();
        let (labels, edge_labels, attributes) =
            (graph.labels(), graph.edge_labels(), graph.attributes());
        self.node_counts.push(graph.node_count() as u32);
        self.directed.see(record, graph.is_directed(), "direction")?;
        self.classes.see(record, record.class().is_some(), "having a class")?;
        self.values.see(record, record.value().is_some(), "having a value")?;
        if graph.node_count() > 0 {
            let names = attributes.and_then(Attributes::names).map(<[_]>::to_vec);
            self.attribute_names.see(record, names, "attribute names")?;
            self.node_labels.see(record, labels.is_some(), "having node labels")?;
            self.attribute_count.see(
                record,
                attributes.map_or(0, Attributes::width),
                "number of attributes",
            )?;
            self.need(Part::NodeLabels, labels.is_some());
            self.need(Part::NodeAttributes, attributes.is_some_and(|all| all.width() > 0));
        }
        if graph.edge_count() > 0 {
            self.edge_labels.see(record, edge_labels.is_some(), "having edge labels")?;
        }
        let is_text = |text: &str| text.parse::<i64>().is_err();
        let is_numbered = record.name() == self.node_counts.len().to_string();
        self.need(Part::GraphLabels, record.class().is_some());
        self.need(Part::GraphAttributes, record.value().is_some());
        self.need(Part::EdgeLabels, edge_labels.is_some());
        self.need(Part::EdgeAttributes, graph.is_weighted());
        self.need(Part::GraphNames, !is_numbered || graph.node_count() == 0);
        self.need(Part::NodeIds, !matches!(record.node_ids(), NodeIds::CountingFrom(_)));
        self.need(Part::ClassNames, record.class().is_some_and(is_text));
        self.need(Part::NodeLabelNames, labels.into_iter().flat_map(Labels::iter).any(is_text));
        self.need(
            Part::EdgeLabelNames,
            edge_labels.into_iter().flat_map(Labels::iter).any(is_text),
        );
        self.has_one_way_arcs = self.has_one_way_arcs || !graph.is_symmetric();
        self.has_label_keys |= labels.into_iter().chain(edge_labels).any(|all| all.key().is_some());
        self.has_groups |= record.group().is_some();
        Ok(())
    }

    fn need(&mut self, part: Part, is_needed: bool) {
        if is_needed && !self.has(part) {
            self.needed.push(part);
        }
    }

    pub fn has(&self, part: Part) -> bool {
        self.needed.contains(&part)
    }

    /// In the order of [`Part::ALL`].
    pub fn parts(&self) -> Vec<Part> {
        Part::ALL.into_iter().filter(|&part| self.has(part)).collect()
    }

    pub fn losses(&self) -> Vec<Note> {
        not_written([
            (self.has_label_keys, "the name of the label field"),
            (matches!(self.attribute_names.0, Some((Some(_), _))), "the names of attributes"),
            (self.has_groups, "groups"),
        ])
    }
}
