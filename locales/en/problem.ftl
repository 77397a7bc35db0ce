problem-unknown = `{ $name }` is not a problem that banrye knows. The problem comes first, and is one of { $names }.
problem-no-replay = { $problem } has no replay. Only built-in problems do.
