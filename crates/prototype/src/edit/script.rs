//! The edits that a map stands for.

use super::EditCosts;
use crate::encoding::Sample;

/// One step in turning a first graph into a second.
///
/// Deletions number nodes as the first graph does, and insertions as the second does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edit {
    /// An edge of the first graph goes.
    DeleteEdge(u32, u32),
    /// A node of the first graph goes.
    DeleteNode(u32),
    /// This node of the first graph takes the label of its partner in the second.
    RelabelNode(u32),
    /// This node of the first graph takes the attributes of its partner.
    ChangeAttributes(u32),
    /// This edge of the first graph takes the label of the edge between its ends' partners.
    RelabelEdge(u32, u32),
    /// A node of the second graph is added.
    InsertNode(u32),
    /// An edge of the second graph is added.
    InsertEdge(u32, u32),
}

impl Edit {
    /// The variant in snake case, such as `delete_edge`.
    pub fn name(self) -> &'static str {
        match self {
            Self::DeleteEdge(..) => "delete_edge",
            Self::DeleteNode(_) => "delete_node",
            Self::RelabelNode(_) => "relabel_node",
            Self::ChangeAttributes(_) => "change_attributes",
            Self::RelabelEdge(..) => "relabel_edge",
            Self::InsertNode(_) => "insert_node",
            Self::InsertEdge(..) => "insert_edge",
        }
    }

    /// The node, or the two ends of the edge.
    pub fn nodes(self) -> impl Iterator<Item = u32> {
        let (first, second) = match self {
            Self::DeleteEdge(u, v) | Self::RelabelEdge(u, v) | Self::InsertEdge(u, v) => {
                (u, Some(v))
            }
            Self::DeleteNode(u)
            | Self::RelabelNode(u)
            | Self::ChangeAttributes(u)
            | Self::InsertNode(u) => (u, None),
        };
        [first].into_iter().chain(second)
    }

    /// Whether it adds a node or an edge, so that its nodes are those of the second graph.
    pub fn is_insertion(self) -> bool {
        matches!(self, Self::InsertNode(_) | Self::InsertEdge(..))
    }

    /// Whether it removes a node or an edge.
    pub fn is_deletion(self) -> bool {
        matches!(self, Self::DeleteNode(_) | Self::DeleteEdge(..))
    }
}

/// The edits with their costs, in an order in which they can be made.
pub(crate) fn script(
    a: &Sample,
    b: &Sample,
    map: &[Option<u32>],
    costs: &EditCosts,
) -> Vec<(Edit, f64)> {
    let mut edits = Vec::new();
    let targets: Vec<((u32, u32), u32)> = b.labeled_edges().collect();
    let mut kept_edges = vec![false; targets.len()];
    for ((x, y), label) in a.labeled_edges() {
        let ends = map[x as usize].zip(map[y as usize]);
        let ends = ends.map(|(u, v)| if b.graph.is_directed() || u < v { (u, v) } else { (v, u) });
        let found = ends.and_then(|ends| targets.binary_search_by_key(&ends, |edge| edge.0).ok());
        let may_change = costs.edge_relabeling <= costs.edge_saving();
        match found.filter(|&at| may_change || targets[at].1 == label) {
            Some(at) => {
                kept_edges[at] = true;
                if targets[at].1 != label {
                    edits.push((Edit::RelabelEdge(x, y), costs.edge_relabeling));
                }
            }
            None => edits.push((Edit::DeleteEdge(x, y), costs.edge_deletion)),
        }
    }
    let mut kept_nodes = vec![false; b.node_count()];
    for (x, partner) in map.iter().enumerate() {
        let Some(y) = partner.map(|y| y as usize) else {
            edits.push((Edit::DeleteNode(x as u32), costs.node_deletion));
            continue;
        };
        kept_nodes[y] = true;
        if a.label(x) != b.label(y) {
            edits.push((Edit::RelabelNode(x as u32), costs.node_relabeling));
        }
        if a.values(x) != b.values(y) {
            let cost = costs.attribute_change * a.attribute_distance(x, b, y);
            edits.push((Edit::ChangeAttributes(x as u32), cost));
        }
    }
    let new_nodes = b.graph.nodes().filter(|&y| !kept_nodes[y as usize]);
    edits.extend(new_nodes.map(|y| (Edit::InsertNode(y), costs.node_insertion)));
    let new_edges = targets.iter().zip(kept_edges).filter(|(_, kept)| !kept);
    edits.extend(new_edges.map(|(&((u, v), _), _)| (Edit::InsertEdge(u, v), costs.edge_insertion)));
    edits
}
