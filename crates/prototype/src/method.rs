/// How a prototype is defined and learned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// Bernoulli nodes and edges, sized by a true code length: the total for the training graphs,
    /// in nats. Only this and [`Auto`](Self::Auto) take directed graphs, labels, attributes,
    /// aligned graphs and mixtures.
    #[default]
    Prototype,
    /// The supergraph of Han, Hancock and Wilson, learned by EM. Its code length is the mean data
    /// cost of a graph, a pseudo-likelihood, plus the supergraph's von Neumann entropy.
    Supergraph,
    /// The same without the entropy term and without deleting nodes.
    SupergraphNoMdl,
    /// The training graph with the least summed edit distance to the others, scored as a
    /// supergraph. Of more than 128 graphs, a random 128 are compared.
    Median,
    /// The default model, learned with more care. A prototype of large graphs is grown again
    /// until it stops improving. Classes get a mixture, and held-out graphs decide how to weigh code
    /// lengths against the sizes and spectra of graphs.
    Auto,
}

impl Method {
    /// Whether its model has Bernoulli nodes and edges, as opposed to being a supergraph.
    pub(crate) fn is_bernoulli(self) -> bool {
        matches!(self, Self::Prototype | Self::Auto)
    }
}

graphent_core::named_enum!(Method {
    Prototype => "prototype",
    Supergraph => "supergraph",
    SupergraphNoMdl => "supergraph-no-mdl",
    Median => "median",
    Auto => "auto",
});
