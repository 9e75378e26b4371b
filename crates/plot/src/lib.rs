//! SVG scatter plots, traces, series and graph drawings for graphent.
//!
//! Each plot is a builder that takes plain numbers and gives the text of an SVG file. The same
//! input always gives the same text, and no fonts or system libraries are needed.
//!
//! ```
//! use graphent_plot::{Drawing, Scatter, Trace};
//! use nalgebra::{DMatrix, DVector};
//!
//! let points = DMatrix::from_row_slice(3, 2, &[0.0, 1.0, 0.2, 0.9, 1.0, 0.1]);
//! let scatter = Scatter::new(&points).classes(["ring", "ring", "star"]).to_svg()?;
//!
//! let trace = Trace::new().series("model", &[90.0, 70.0, 65.0]).y_label("nats").to_svg()?;
//!
//! let nodes = DVector::from_vec(vec![1.0, 0.6]);
//! let edges = DMatrix::from_row_slice(2, 2, &[0.0, 0.8, 0.8, 0.0]);
//! let drawing = Drawing::new(&nodes, &edges).to_svg()?;
//! assert!([scatter, trace, drawing].iter().all(|svg| svg.starts_with("<svg")));
//! # Ok::<(), graphent_plot::Error>(())
//! ```
//!
//! | To show | Use |
//! |---|---|
//! | Points by class, such as graphs after PCA or MDS | [`Scatter`] |
//! | Curves, such as the code length by iteration | [`Trace`] |
//! | One value per graph, such as anomaly scores, with some graphs named | [`Series`] |
//! | A graph with names, labels, values, marks or probabilities | [`Drawing`] |
//! | Several graphs, such as samples or the components of a mixture | [`Panels`] |
//!
//! A few values that lie far from the rest are shown past a break in the axis, on grey.
//!
//! Any text is safe as a title or name. Control characters are shown as `�`, and a name that is too
//! long for its place loses its middle.

mod axis;
mod canvas;
mod chart;
mod drawing;
mod error;
mod names;
mod scatter;
mod series;
mod spread;
mod style;
mod trace;

pub use drawing::{Drawing, Panels};
pub use error::Error;
pub use scatter::Scatter;
pub use series::Series;
pub use trace::Trace;
