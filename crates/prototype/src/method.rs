/// How a prototype is defined and learned.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Method {
    /// Bernoulli nodes and edges, sized by a true code length: the total for the training graphs,
    /// in nats. Only this method takes directed graphs, node data and mixtures.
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
}

graphent_core::named_enum!(Method {
    Prototype => "prototype",
    Supergraph => "supergraph",
    SupergraphNoMdl => "supergraph-no-mdl",
    Median => "median",
});
