help-new = Start a problem of your own, from a right solution and a sample
help-new-folder = The folder to make. No file in it is ever overwritten
help-new-reference = A right solution
help-new-sample = Sample inputs, one in each file. For a function, its arguments as the site shows them
help-new-examples =
    banrye new 1753 --reference blog.cpp --sample sample.txt
    banrye check 1753 mine.py
new-written = Wrote { $path }:
new-next =
    Compare `input` with the statement. Correct each limit that is marked `# guess`, and delete its mark.
    Then check your solution: banrye check { $folder } mine.{ $extension }
new-layout-unsure = Part of the samples is only taken as text, since no layout explains it. Rewrite `input` from the statement.
new-return-unsure = The reference gave no result for the samples, so its return type is a guess. Correct it in `function`.
new-unknown-language = The language of { $path } is not known from its extension. A reference is in one of: { $known }.
new-too-long = { $path } is larger than the limit of { $most } MiB for this command.
new-sample-empty = { $path } holds no text. Paste a sample input of the problem into it.
new-no-layout = The samples are too large to describe. Give the statement's own samples.
new-not-arguments = The reference is a function, but a sample does not hold its arguments ({ $names }). Put one call's arguments in each file, as the site shows them: 3, [1, 2], "abc"
