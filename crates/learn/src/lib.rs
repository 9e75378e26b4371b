//! Graph classifiers, cross-validation and model files for graphent.
