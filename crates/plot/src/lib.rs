//! SVG scatter plots, traces and prototype drawings for graphent.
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
//! | A graph whose nodes and edges have probabilities | [`Drawing`] |
//! | Several such graphs, such as the components of a mixture | [`Panels`] |
//!
//! Any text is safe as a title or name. Control characters are shown as `�`, and a name that is too
//! long for its place loses its middle.

mod axis;
mod canvas;
mod chart;
mod drawing;
mod error;
mod layout;
mod panels;
mod scatter;
mod style;
mod trace;

pub use drawing::Drawing;
pub use error::Error;
pub use panels::Panels;
pub use scatter::Scatter;
pub use trace::Trace;
