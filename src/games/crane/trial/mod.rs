//! What the judge needs.
