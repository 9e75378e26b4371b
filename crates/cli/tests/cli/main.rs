//! The binary, run as a user would. One test program, since each takes seconds to link.

mod commands;
mod desk;
mod exploring;
mod inputs;
mod outputs;
mod predictions;
mod prototypes;
mod released_models;
