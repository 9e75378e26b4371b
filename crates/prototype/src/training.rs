use crate::calibration::Misfit;
use crate::search::Map;

/// The state of learning at the start or after one iteration.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Iteration {
    pub(crate) code_length: f64,
    pub(crate) data_cost: f64,
    pub(crate) entropy: f64,
}

impl Iteration {
    /// What learning minimises. It never rises from one iteration to the next.
    ///
    /// For [`Method::Supergraph`](crate::Method::Supergraph) it is the data cost plus the entropy.
    /// For the other methods it is the data cost.
    pub fn code_length(&self) -> f64 {
        self.code_length
    }

    /// The cost of the training graphs and their maps, as the [`Method`](crate::Method) defines it.
    pub fn data_cost(&self) -> f64 {
        self.data_cost
    }

    /// The prototype's [`entropy`](crate::Component::entropy); for a mixture, the weighted mean.
    pub fn entropy(&self) -> f64 {
        self.entropy
    }
}

/// Where a training graph sits in a prototype.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Placement {
    pub(crate) component: usize,
    pub(crate) map: Map,
}

impl Placement {
    /// The position of the graph's component.
    pub fn component(&self) -> usize {
        self.component
    }

    /// For each node of the graph, its node in that component, or `None` for clutter.
    pub fn map(&self) -> &[Option<u32>] {
        &self.map
    }
}

/// What learning reports beside the model.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Training {
    /// Never empty.
    pub trace: Vec<Iteration>,
    pub converged: bool,
    pub null_code_length: f64,
    pub placements: Vec<Placement>,
    /// What p-values are measured against. Supergraphs and version 1 files have none.
    pub reference: Vec<Misfit>,
}
