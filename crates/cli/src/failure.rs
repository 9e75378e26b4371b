//! Turns an error into a message and an exit code.

use std::error::Error;
use std::process::ExitCode;
use std::{fmt, io};

use graphent::data::Limit;
use graphent::{data, embedding, entropy, explore, innermost, learn, plot, prototype};

use crate::output::progress;

/// Flags that do not go together, in a way that the argument parser cannot see.
#[derive(Debug)]
pub struct Usage(pub String);

impl fmt::Display for Usage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for Usage {}

pub fn report(error: anyhow::Error) -> ExitCode {
    let cause = innermost(error.root_cause());
    // A reader such as `head` has seen enough.
    if cause.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    match flag_for(cause) {
        Some(flag) => progress::print(&format!("error: {error:#} (see {flag})")),
        None => progress::print(&format!("error: {error:#}")),
    }
    ExitCode::from(if error.is::<Usage>() || is_usage(cause) { 2 } else { 1 })
}

type Cause<'a> = &'a (dyn Error + 'static);

macro_rules! is {
    ($error:expr, $($pattern:pat),+ $(,)?) => { $(matches!($error.downcast_ref(), Some($pattern)))||+ };
}

/// The flag that helps.
fn flag_for(error: Cause) -> Option<String> {
    let flag = match error.downcast_ref() {
        Some(data::Error::Ambiguous { setter, .. }) => match *setter {
            "direction" => "directed",
            "absolute" => "absolute and --threshold",
            "source_column" => "source-column and --target-column, or --format for a matrix",
            setter => &setter.replace('_', "-"),
        },
        Some(data::Error::InvalidGraph { .. }) => "skip-invalid",
        Some(data::Error::OverLimit { limit, .. }) => match limit {
            Limit::Graphs => "max-graphs",
            Limit::Nodes => "max-nodes",
            Limit::Edges => "max-edges",
            Limit::InflatedBytes => "max-inflated-bytes",
            Limit::Nesting => "max-nesting",
            _ => return None,
        },
        _ if is!(
            error,
            graphent::Error::DenseLimit { .. },
            entropy::Error::TooLargeForExact { .. }
        ) =>
        {
            "dense-limit"
        }
        _ if is!(error, embedding::Error::TooManyBins { .. }) => "max-bins",
        _ if is!(error, prototype::Error::TooManyNodes { .. }) => "max-prototype-nodes",
        _ => return None,
    };
    Some(format!("--{flag}"))
}

/// Whether the flags are out of range, or do not go together.
fn is_usage(error: Cause) -> bool {
    is!(
        error,
        data::Error::InvalidParameter { .. },
        entropy::Error::InvalidParameter { .. },
        entropy::Error::FormNeedsEdgeSum { .. },
        entropy::Error::EdgeSumDensity { .. },
        embedding::Error::InvalidParameter { .. },
        embedding::Error::Unsupported { .. },
        explore::Error::InvalidParameter { .. },
        explore::Error::Permutations { .. },
        prototype::Error::InvalidParameter { .. },
        prototype::Error::Unsupported { .. },
        plot::Error::InvalidParameter { .. },
        learn::Error::InvalidParameter { .. },
        learn::Error::Unsupported { .. },
    )
}
