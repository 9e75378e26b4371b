use crate::error::{Result, require};

/// The price of each kind of edit, from 0 to 10⁹. All are 1 by default.
///
/// The distance is symmetric if inserting costs as much as deleting.
///
/// ```
/// let costs = graphent_prototype::EditCosts::new().node_insertion(3.0).node_deletion(3.0);
/// assert_eq!(costs.get_edge_deletion(), 1.0);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct EditCosts {
    pub(super) node_insertion: f64,
    pub(super) node_deletion: f64,
    pub(super) node_relabeling: f64,
    pub(super) attribute_change: f64,
    pub(super) edge_insertion: f64,
    pub(super) edge_deletion: f64,
    pub(super) edge_relabeling: f64,
}

macro_rules! prices {
    ($($(#[$doc:meta])* $name:ident, $getter:ident;)+) => {
        impl Default for EditCosts {
            fn default() -> Self {
                Self { $($name: 1.0),+ }
            }
        }

        impl EditCosts {
            $(
                $(#[$doc])*
                #[must_use]
                pub fn $name(self, cost: f64) -> Self {
                    Self { $name: cost, ..self }
                }

                #[doc = concat!("The value of [`", stringify!($name), "`](Self::", stringify!($name), ").")]
                pub fn $getter(&self) -> f64 {
                    self.$name
                }
            )+

            pub(crate) fn validate(&self) -> Result<()> {
                [$((stringify!($name), self.$name)),+].into_iter().try_for_each(|(name, cost)| {
                    require((0.0..=1e9).contains(&cost), name, cost, "from 0 to 1e9")
                })
            }
        }
    };
}

prices! {
    /// The cost of adding a node. Its edges are paid for separately.
    node_insertion, get_node_insertion;
    /// The cost of removing a node. Its edges are paid for separately.
    node_deletion, get_node_deletion;
    /// The cost of changing a node's label.
    node_relabeling, get_node_relabeling;
    /// The cost of moving a node's attributes by a Euclidean distance of one standard deviation.
    attribute_change, get_attribute_change;
    /// The cost of adding an edge.
    edge_insertion, get_edge_insertion;
    /// The cost of removing an edge.
    edge_deletion, get_edge_deletion;
    /// The cost of changing an edge's label. Where it is cheaper, the edge is removed and added.
    edge_relabeling, get_edge_relabeling;
}

impl EditCosts {
    /// Every edit costs 1.
    pub fn new() -> Self {
        Self::default()
    }

    /// What keeping a node saves over deleting it and inserting another.
    pub(super) fn node_saving(&self) -> f64 {
        self.node_deletion + self.node_insertion
    }

    pub(super) fn edge_saving(&self) -> f64 {
        self.edge_deletion + self.edge_insertion
    }

    /// The cheaper way to give an edge another label.
    pub(super) fn edge_change(&self) -> f64 {
        self.edge_relabeling.min(self.edge_saving())
    }
}
