//! Compile-time checks that builders, models and errors can cross threads.

use std::fmt::Debug;

use graphent::prelude::*;

const fn is_a_plain_value<T: Clone + Debug + Send + Sync + 'static>() {}
const fn is_an_error<T: std::error::Error + Send + Sync + 'static>() {}

macro_rules! check {
    ($property:ident: $($type:ty),+) => { $($property::<$type>();)+ };
}

const _: () = {
    check!(is_a_plain_value: Graph, DirectedGraph, UndirectedGraph, Collection, graphent::Observer);
    check!(is_a_plain_value: Entropy, entropy::Measurement, entropy::Incremental);
    check!(is_a_plain_value: Embedder, Embedding, Comparison, Pca, embedding::Projection);
    check!(is_a_plain_value: Learner, Prototype, prototype::Matcher, prototype::PrototypeClassifier);
    check!(is_an_error: graphent::AnyError, graphent::Error, entropy::Error, embedding::Error, prototype::Error);
    #[cfg(feature = "learn")]
    {
        check!(is_a_plain_value: Trainer, Classifier, CrossValidation, learn::Evaluation);
        check!(is_an_error: learn::Error);
    }
    #[cfg(feature = "data")]
    {
        check!(is_a_plain_value: Reader);
        check!(is_an_error: data::Error);
    }
};
