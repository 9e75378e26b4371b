//! `graphent._native`: the facade, with plain arguments and results. `_native.pyi` lists it, and the
//! Python source beside that file is the public interface.

mod array;
mod embedding;
mod graph;
mod learn;
mod measures;
mod model;
mod options;
mod reading;
mod unsupervised;
mod work;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::embedding::{Embedding, Summary};
    #[pymodule_export]
    use crate::graph::{Graph, build};
    #[pymodule_export]
    use crate::learn::{Classifier, Regressor};
    #[pymodule_export]
    use crate::measures::{distance, edit_distance, entropy, match_graphs};
    #[pymodule_export]
    use crate::model::{Model, load};
    #[pymodule_export]
    use crate::reading::read;
    #[pymodule_export]
    use crate::unsupervised::{AnomalyModel, Prototype};
    #[pymodule_export]
    use crate::work::set_threads;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
