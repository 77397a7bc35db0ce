//! Bytes to text to numbers and lists.
