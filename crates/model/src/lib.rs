//! Saves and loads fitted models as versioned JSON. Every later graphent opens these files.
//!
//! ```
//! # use graphent_core::UndirectedGraph;
//! use graphent_embedding::{Embedder, Embedding};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("embedding.json");
//! let embedding = Embedder::new().fit([&UndirectedGraph::from_edges(2, [(0, 1)])?])?;
//! graphent_model::save(&embedding, &path)?;
//! assert_eq!(graphent_model::load::<Embedding>(&path, &[])?, embedding);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod checksum;
mod error;
mod tokens;
mod wide_integers;

use std::path::Path;

pub use error::Error;
use graphent_embedding::{Descriptor, Embedding};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

const FORMAT: &str = "graphent-model";
/// `docs/compatibility.md` says when it rises.
const VERSION: u64 = 2;

/// A fitted model that can be kept in a file. Its `Deserialize` must validate it.
pub trait Model: Serialize + DeserializeOwned {
    /// The name of this kind of model in its files.
    const KIND: &'static str;

    /// Takes the definitions of the descriptors that the model names, if it names any.
    ///
    /// # Errors
    /// One of them is not among `known`.
    fn resolve(self, _known: &[Descriptor]) -> Result<Self, graphent_embedding::Error> {
        Ok(self)
    }
}

impl Model for Embedding {
    const KIND: &'static str = "embedding";

    fn resolve(self, known: &[Descriptor]) -> Result<Self, graphent_embedding::Error> {
        self.with_descriptors(known)
    }
}

impl Model for graphent_prototype::Prototype {
    const KIND: &'static str = "prototype";
}

/// What every version starts with.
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

/// Writes a model. An interrupted write leaves an existing file whole.
///
/// # Errors
/// The file cannot be written.
pub fn save(model: &impl Model, path: impl AsRef<Path>) -> Result<(), Error> {
    let text = to_json(model)?;
    in_file(path.as_ref(), |path| {
        graphent_files::replace(path, |file| Ok(writeln!(file, "{text}")?))
    })
}

/// Reads and validates a model. `descriptors` are those that it uses beyond the built-in ones.
///
/// # Errors
/// The file cannot be read, or [`from_json`] fails.
pub fn load<M: Model>(path: impl AsRef<Path>, descriptors: &[Descriptor]) -> Result<M, Error> {
    in_file(path.as_ref(), |path| from_json(&std::fs::read_to_string(path)?, descriptors))
}

/// The text that [`save`] writes.
///
/// # Errors
/// None for a model that graphent fitted or loaded.
pub fn to_json<M: Model>(model: &M) -> Result<String, Error> {
    let model = spell(model, VERSION)?;
    let (kind, checksum) = (serde_json::Value::from(M::KIND), checksum::of_compact(&model));
    Ok(format!(
        r#"{{"format":"{FORMAT}","version":{VERSION},"kind":{kind},"checksum":{checksum},"model":{model}}}"#
    ))
}

/// Validates the text of a model file.
///
/// # Errors
/// The text is truncated or edited, holds another kind of model, is from a later version, or names
/// a descriptor that is neither built in nor among `descriptors`.
pub fn from_json<M: Model>(text: &str, descriptors: &[Descriptor]) -> Result<M, Error> {
    let not_a_model = |error: serde_json::Error| Error::NotAModel { reason: error.to_string() };
    let header: Header = serde_json::from_str(text).map_err(not_a_model)?;
    if header.format != FORMAT {
        return Err(Error::NotAModel { reason: format!("its format is {:?}", header.format) });
    }
    if !(1..=VERSION).contains(&header.version) {
        return Err(Error::UnknownVersion { found: header.version, latest: VERSION });
    }
    let envelope: Envelope<'_> = serde_json::from_str(text).map_err(not_a_model)?;
    if envelope.kind != M::KIND {
        return Err(Error::WrongKind { expected: M::KIND, found: envelope.kind.to_owned() });
    }
    let text = envelope.model.get();
    let model = serde_json::from_str::<M>(&wide_integers::unwrap(text));
    let respelled = |model| Some(checksum::respelled(text, &spell(model, header.version).ok()?));
    if checksum::of_compact(text) != envelope.checksum
        && checksum::of(text) != envelope.checksum
        && model.as_ref().ok().and_then(respelled) != Some(envelope.checksum)
    {
        return Err(Error::Checksum);
    }
    Ok(model.map_err(invalid)?.resolve(descriptors)?)
}

/// The model's JSON as that version of the format spells numbers.
fn spell(model: &impl Model, version: u64) -> Result<String, Error> {
    let json = serde_json::to_string(model).map_err(invalid)?;
    Ok(if version == 1 { json } else { wide_integers::wrap(&json) })
}

fn invalid(error: serde_json::Error) -> Error {
    Error::InvalidModel { reason: error.to_string() }
}

fn in_file<T>(path: &Path, work: impl FnOnce(&Path) -> Result<T, Error>) -> Result<T, Error> {
    work(path).map_err(|cause| Error::InFile { path: path.to_owned(), cause: Box::new(cause) })
}
