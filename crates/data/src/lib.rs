//! Graph file readers and writers, random graphs and graphs from points for graphent.
