//! The files of a TU collection, for its reader and its writer.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Arcs,
    GraphIndicator,
    GraphLabels,
    GraphAttributes,
    NodeLabels,
    NodeAttributes,
    EdgeLabels,
    EdgeAttributes,
    // The rest are our own, written only when the standard parts would lose something.
    GraphNames,
    NodeIds,
    /// One row that says `directed`, for a directed collection whose arcs all have their reverse.
    Direction,
    // Other programs take only numbers for classes and labels. These give the text of each.
    ClassNames,
    NodeLabelNames,
    EdgeLabelNames,
}

impl Part {
    pub const ALL: [Self; 14] = [
        Self::Arcs,
        Self::GraphIndicator,
        Self::GraphLabels,
        Self::GraphAttributes,
        Self::NodeLabels,
        Self::NodeAttributes,
        Self::EdgeLabels,
        Self::EdgeAttributes,
        Self::GraphNames,
        Self::NodeIds,
        Self::Direction,
        Self::ClassNames,
        Self::NodeLabelNames,
        Self::EdgeLabelNames,
    ];

    /// What follows the collection's name in the file name.
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Arcs => "_A.txt",
            Self::GraphIndicator => "_graph_indicator.txt",
            Self::GraphLabels => "_graph_labels.txt",
            Self::GraphAttributes => "_graph_attributes.txt",
            Self::NodeLabels => "_node_labels.txt",
            Self::NodeAttributes => "_node_attributes.txt",
            Self::EdgeLabels => "_edge_labels.txt",
            Self::EdgeAttributes => "_edge_attributes.txt",
            Self::GraphNames => "_graph_names.txt",
            Self::NodeIds => "_node_ids.txt",
            Self::Direction => "_direction.txt",
            Self::ClassNames => "_class_names.txt",
            Self::NodeLabelNames => "_node_label_names.txt",
            Self::EdgeLabelNames => "_edge_label_names.txt",
        }
    }
}
