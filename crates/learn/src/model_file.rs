use std::path::Path;

use graphent_embedding::Embedding;
use graphent_prototype::Prototype;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Classifier, Error};

const FORMAT: &str = "graphent-model";
const VERSION: u64 = 1;

/// What every version starts with, whatever else it changes.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Envelope<'a> {
    format: &'a str,
    version: u64,
    kind: &'a str,
    checksum: u32,
    #[serde(borrow)]
    model: &'a RawValue,
}

mod sealed {
    pub trait Kind: super::Serialize + super::DeserializeOwned {
        const KIND: &'static str;
    }
}

impl sealed::Kind for Classifier {
    const KIND: &'static str = "classifier";
}

impl sealed::Kind for Embedding {
    const KIND: &'static str = "embedding";
}

impl sealed::Kind for Prototype {
    const KIND: &'static str = "prototype";
}

impl ModelFile for Classifier {}
impl ModelFile for Embedding {}
impl ModelFile for Prototype {}

/// Saves and loads fitted models as versioned JSON. Every later graphent opens these files.
///
/// ```
/// # use graphent_core::UndirectedGraph;
/// use graphent_embedding::{Embedder, Embedding};
/// use graphent_learn::ModelFile;
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("embedding.json");
/// let embedding = Embedder::new().fit([&UndirectedGraph::from_edges(2, [(0, 1)])?])?;
/// embedding.save(&path)?;
/// assert_eq!(Embedding::load(&path)?, embedding);
/// # Ok::<(), graphent_learn::Error>(())
/// ```
pub trait ModelFile: sealed::Kind {
    /// Writes the model. An interrupted write leaves an existing file whole.
    ///
    /// # Errors
    /// The file cannot be written.
    fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let text = self.to_json()?;
        in_file(path.as_ref(), |path| {
            graphent_files::replace(path, |file| Ok(writeln!(file, "{text}")?))
        })
    }

    /// Reads and validates a model.
    ///
    /// # Errors
    /// The file cannot be read, or [`from_json`](Self::from_json) fails.
    fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        in_file(path.as_ref(), |path| Self::from_json(&std::fs::read_to_string(path)?))
    }

    /// The text that [`save`](Self::save) writes.
    ///
    /// # Errors
    /// None for a model that graphent fitted or loaded.
    fn to_json(&self) -> Result<String, Error> {
        let model = serde_json::value::to_raw_value(self).map_err(invalid)?;
        let checksum = checksum(&model);
        let envelope = Envelope {
            format: FORMAT,
            version: VERSION,
            kind: Self::KIND,
            checksum,
            model: &model,
        };
        serde_json::to_string(&envelope).map_err(invalid)
    }

    /// Validates the text of a model file.
    ///
    /// # Errors
    /// The text is truncated or edited, holds another kind of model, or is from a later version.
    fn from_json(text: &str) -> Result<Self, Error> {
        let not_a_model = |error: serde_json::Error| Error::NotAModel { reason: error.to_string() };
        let header: Header = serde_json::from_str(text).map_err(not_a_model)?;
        if header.format != FORMAT {
            return Err(Error::NotAModel { reason: format!("its format is {:?}", header.format) });
        }
        if header.version != VERSION {
            return Err(Error::UnknownVersion { found: header.version, latest: VERSION });
        }
        let envelope: Envelope<'_> = serde_json::from_str(text).map_err(not_a_model)?;
        if envelope.kind != Self::KIND {
            return Err(Error::WrongKind { expected: Self::KIND, found: envelope.kind.to_owned() });
        }
        if checksum(envelope.model) != envelope.checksum {
            return Err(Error::Checksum);
        }
        serde_json::from_str(envelope.model.get()).map_err(invalid)
    }
}

/// The CRC-32 of the text without the white space between tokens, which editors like to add.
fn checksum(model: &RawValue) -> u32 {
    let (mut quoted, mut escaped) = (false, false);
    let is_content = |byte: &u8| {
        quoted ^= *byte == b'"' && !escaped;
        escaped = *byte == b'\\' && !escaped;
        quoted || !byte.is_ascii_whitespace()
    };
    crc32fast::hash(&model.get().bytes().filter(is_content).collect::<Vec<_>>())
}

fn invalid(error: serde_json::Error) -> Error {
    Error::InvalidModel { reason: error.to_string() }
}

fn in_file<T>(path: &Path, work: impl FnOnce(&Path) -> Result<T, Error>) -> Result<T, Error> {
    work(path).map_err(|cause| Error::InFile { path: path.to_owned(), cause: Box::new(cause) })
}
