//! Flags that price and tune the edit distance.

use anyhow::{Result, ensure};
use graphent::prototype::{EditCosts, Matcher};

use super::{Global, Optionally, ReadOptions, positive};
use crate::output::progress;

const HEADING: &str = "Edit distance";

#[derive(clap::Args, Default, PartialEq)]
pub struct EditOptions {
    /// Cost of inserting or deleting a node; I,D prices the two apart [default: 1]
    #[arg(long, value_name = "C", value_parser = insertion_and_deletion, help_heading = HEADING)]
    node_cost: Option<[f64; 2]>,
    /// Cost of inserting or deleting an edge; I,D prices the two apart [default: 1]
    #[arg(long, value_name = "C", value_parser = insertion_and_deletion, help_heading = HEADING)]
    edge_cost: Option<[f64; 2]>,
    /// Cost of changing a node's label [default: 1]
    #[arg(long, value_name = "C", value_parser = cost, help_heading = HEADING)]
    node_label_cost: Option<f64>,
    /// Cost of changing an edge's label [default: 1]
    #[arg(long, value_name = "C", value_parser = cost, help_heading = HEADING)]
    edge_label_cost: Option<f64>,
    /// Cost of moving a node's attributes by one standard deviation [default: 1]
    #[arg(long, value_name = "C", value_parser = cost, help_heading = HEADING)]
    attribute_cost: Option<f64>,
    /// Multiplies the search for correspondences and proofs [default: 1]
    #[arg(long, value_name = "X", value_parser = positive, help_heading = HEADING)]
    effort: Option<f64>,
}

impl EditOptions {
    pub fn matcher(&self, input: &ReadOptions, global: &Global) -> Result<Matcher> {
        ensure!(!input.weighted(), "matching does not support edge weights");
        let costs = EditCosts::new()
            .optionally(self.node_cost, |costs, [i, d]| costs.node_insertion(i).node_deletion(d))
            .optionally(self.edge_cost, |costs, [i, d]| costs.edge_insertion(i).edge_deletion(d))
            .optionally(self.node_label_cost, EditCosts::node_relabeling)
            .optionally(self.edge_label_cost, EditCosts::edge_relabeling)
            .optionally(self.attribute_cost, EditCosts::attribute_change);
        Ok(Matcher::new()
            .costs(costs)
            .node_labels(input.node_labels())
            .node_attributes(input.node_attributes())
            .edge_labels(input.edge_labels())
            .aligned(input.aligned())
            .seed(global.seed)
            .observer(progress::observer())
            .optionally(self.effort, Matcher::effort)
            .optionally(global.dense_limit, Matcher::dense_limit)
            .optionally(global.max_prototype_nodes, Matcher::max_nodes))
    }
}

fn cost(text: &str) -> Result<f64, &'static str> {
    let cost = text.trim().parse().ok().filter(|cost| (0.0..=1e9).contains(cost));
    cost.ok_or("expected a cost from 0 to 1e9")
}

fn insertion_and_deletion(text: &str) -> Result<[f64; 2], &'static str> {
    let (insertion, deletion) = text.split_once(',').unwrap_or((text, text));
    Ok([cost(insertion)?, cost(deletion)?])
}
