## Outputs that would lose a file

overwrite-each-other = --save and --report name the same file, { $path }. Give each its own.
overwrite-source = { $path } is a source file's name, or a link to one, and the file would be overwritten. Use a name such as counterexample.txt.
overwrite-used = { $path } is a file that this command reads or runs, and would be overwritten. Write to another name.
overwrite-not-own = { $path } holds something that banrye did not write, which would be lost. Write to another name, or add --force to replace it.
overwrite-changed = { $path } was changed after banrye wrote it, and the changes would be lost. Write to another name, or add --force to replace it.

## A file of the wrong kind

input-is-program = { $path } is a program, and an input is needed here.
input-is-program-check = To find an input on which it fails, and see that in a page: { $command }
input-is-program-cause = No input could be read out of its code either. { $cause }
other-language = This file is { $language }, which banrye does not run by itself. With { $language } installed, check it with:
    { $command }
other-language-stdin = { other-language }
    The program must then read the input from stdin and print the answer. `banrye gen { $problem }` shows an input.

## Watching

watch-checked-at = Checked at { $time }.

help-banrye-license = Show the licences of banrye and of its font
