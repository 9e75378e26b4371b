//! SVG scatter plots, traces and prototype drawings for graphent.
