use graphent_core::named_enum;

/// Which quantity to compute, and how.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// [`Exact`](Self::Exact) up to 2,000 nodes with an edge, or the dense limit if that is lower,
    /// and [`Estimate`](Self::Estimate) beyond. A directed graph whose walk mixes too slowly for an
    /// estimate is exact too, within the dense limit.
    #[default]
    Auto,
    /// The entropy in nats, from all eigenvalues. See [`exact`](crate::exact).
    Exact,
    /// The entropy in nats, from random probes, with a standard error. See
    /// [`estimate`](crate::estimate).
    Estimate,
    /// An interval that contains the entropy. See [`bounds`](crate::bounds).
    Bounds,
    /// Σ p(1 − p), which is not in nats. See [`quadratic`](crate::quadratic).
    Quadratic,
    /// Equation 3 or 4 of Ye, Wilson and Hancock (2014). See [`edge_sum`](crate::edge_sum).
    EdgeSum,
}

/// The matrix whose eigenvalues are the p in −Σ p ln p.
///
/// Three conventions share the name "von Neumann entropy". Below, L̂ = I − D^−½ A D^−½, and n counts
/// the nodes that have an edge. Directed graphs have only the normalized density.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Density {
    /// L̂ / n, as in Ye, Wilson and Hancock (2014). Chung's Laplacian over its trace when directed.
    #[default]
    Normalized,
    /// L̂ / 2, as in Han, Hancock and Wilson. Its trace is not 1, and its entropy grows like n.
    Half,
    /// (D − A) / Σ d, as in SLaQ and FINGER.
    Combinatorial,
}

/// Which terms of an arc count towards the edge sum of Ye, Wilson and Hancock (2014).
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Form {
    /// Equation 3: the one-way and the two-way term.
    #[default]
    Full,
    /// Equation 4: the one-way term alone, for graphs with few two-way pairs.
    StronglyDirected,
}

named_enum!(Method {
    Auto => "auto",
    Exact => "exact",
    Estimate => "estimate",
    Bounds => "bounds",
    Quadratic => "quadratic",
    EdgeSum => "edge-sum",
});
named_enum!(Density { Normalized => "normalized", Half => "half", Combinatorial => "combinatorial" });
named_enum!(Form { Full => "full", StronglyDirected => "strongly-directed" });
