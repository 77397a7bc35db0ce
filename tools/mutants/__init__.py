"""Measures `banrye check` on mechanical mutants of right programs. See docs/mutants.md."""
