use std::fmt;
use std::path::Path;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::Error;

/// A format that graphs can be read from.
///
/// ```
/// # use graphent_data::Format;
/// assert_eq!("graphml".parse::<Format>()?, Format::GraphMl);
/// assert_eq!(Format::EdgeList.to_string(), "edge-list");
/// # Ok::<(), graphent_data::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A TU collection: a folder, or its `.zip`.
    Tu,
    /// One edge per line, as from SNAP, KONECT or networkx. Any unknown extension.
    EdgeList,
    /// An edge table separated by commas, semicolons or tabs: `.csv`, `.tsv`.
    Csv,
    /// GraphML: `.graphml`.
    GraphMl,
    /// The Graph Modelling Language: `.gml`.
    Gml,
    /// The Graph Exchange Language: `.gxl`.
    Gxl,
    /// A list of GXL files with their classes: `.cxl`.
    Cxl,
    /// Matrix Market: `.mtx`, `.mm`.
    MatrixMarket,
    /// Pajek networks and projects: `.net`, `.paj`.
    Pajek,
    /// graph6, sparse6 and digraph6, told apart line by line: `.g6`, `.s6`, `.d6`.
    Graph6,
    /// One SMILES string per line, `.smi`, or any table with a column `smiles`.
    Smiles,
    /// Molecules in MDL's formats, V2000 or V3000: `.sdf`, `.mol`.
    Sdf,
    /// A collection of the Open Graph Benchmark: a folder, or its `.zip`.
    Ogb,
    /// A square table of numbers, with or without names, or one or many such matrices in `.npy`.
    Adjacency,
    /// A table or `.npy` matrix of rows by columns, as a bipartite graph.
    Incidence,
    /// Node-link JSON, as from networkx, D3 or Cytoscape: `.json`, `.jsonl`, `.cyjs`.
    NodeLink,
    /// Gephi's GEXF: `.gexf`.
    Gexf,
    /// Cytoscape's simple interaction format: `.sif`.
    Sif,
    /// The graph files of METIS and of the 10th DIMACS challenge: `.metis`.
    Metis,
}

impl Format {
    /// Every format.
    pub const ALL: &'static [Self] = &[
        Self::Tu,
        Self::EdgeList,
        Self::Csv,
        Self::GraphMl,
        Self::Gml,
        Self::Gxl,
        Self::Cxl,
        Self::MatrixMarket,
        Self::Pajek,
        Self::Graph6,
        Self::Smiles,
        Self::Sdf,
        Self::Ogb,
        Self::Adjacency,
        Self::Incidence,
        Self::NodeLink,
        Self::Gexf,
        Self::Sif,
        Self::Metis,
    ];

    /// The [`name`](Self::name) of every format.
    pub const NAMES: &'static [&'static str] = &{
        let (mut names, mut at) = ([""; Self::ALL.len()], 0);
        while at < names.len() {
            names[at] = Self::ALL[at].name();
            at += 1;
        }
        names
    };

    /// The name that [`FromStr`] takes and [`Display`](fmt::Display) gives.
    pub const fn name(self) -> &'static str {
        self.spellings()[0]
    }

    /// The name, then its synonyms. All serve as extensions.
    const fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Tu => &["tu"],
            Self::EdgeList => &["edge-list", "edgelist", "edges", "snap", "konect"],
            Self::Csv => &["csv", "tsv"],
            Self::GraphMl => &["graphml"],
            Self::Gml => &["gml"],
            Self::Gxl => &["gxl"],
            Self::Cxl => &["cxl"],
            Self::MatrixMarket => &["matrix-market", "mtx", "mm"],
            Self::Pajek => &["pajek", "net", "paj"],
            Self::Graph6 => &["graph6", "sparse6", "digraph6", "g6", "s6", "d6"],
            Self::Smiles => &["smiles", "smi", "cxsmiles"],
            Self::Sdf => &["sdf", "mol", "sd"],
            Self::Ogb => &["ogb"],
            Self::Adjacency => &["adjacency", "npy"],
            Self::Incidence => &["incidence"],
            Self::NodeLink => &["node-link", "json", "jsonl", "ndjson", "cyjs"],
            Self::Gexf => &["gexf"],
            Self::Sif => &["sif"],
            Self::Metis => &["metis"],
        }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Format {
    type Err = Error;

    /// Takes a [`name`](Self::name) or a usual extension, in any letter case.
    fn from_str(name: &str) -> Result<Self, Error> {
        static EXPECTED: LazyLock<String> =
            LazyLock::new(|| format!("one of {}", Format::NAMES.join(", ")));
        let lower = name.to_ascii_lowercase();
        let found = Self::ALL.iter().find(|format| format.spellings().contains(&lower.as_str()));
        found.copied().ok_or_else(|| Error::parameter("format", name, &EXPECTED))
    }
}

/// The extension in lower case; empty if there is none.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}
