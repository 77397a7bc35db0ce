help-gen = Print a legal input, or write a folder of tests
help-gen-problem = A name from `banrye problems`, a problem's number or folder, or a problem.toml
help-gen-seed = The same seed gives the same cases
help-gen-count = How many cases (default 1, or 100 with --out)
help-gen-out = Write NAME.in and NAME.out files here, never over an existing one
help-gen-no-sandbox = Run a collection's programs with your rights
help-gen-examples =
    banrye gen snake --seed 7
    banrye gen crane --out test --count 200
gen-written = Wrote { $count } tests to { $folder }.
gen-suite-is-larger = The built-in suite alone has { $count } tests, and is always written whole.
gen-would-overwrite = { $path } already exists, so nothing was written. Choose another folder.
gen-not-a-folder = { $path } is not a folder.
