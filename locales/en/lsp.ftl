## banrye lsp

help-lsp = Serve an editor, by the Language Server Protocol on stdin and stdout
help-lsp-examples = banrye lsp --lang ko
lsp-not-for-terminal = `banrye lsp` is for an editor to start. In a terminal, `banrye check PROBLEM FILE --watch` checks on each save.
lsp-failed = The editor's message cannot be read: { $error }
lsp-check = Check with banrye: { $problem }
lsp-report = { $verdict }: open the report
lsp-fix = { $heading } { $code }
lsp-headline = { $verdict }: { $detail }
lsp-answers = expected { $expected }, got { $actual }
lsp-warning = { label-warning }: { $warning }
lsp-trust = Trust it and run
lsp-distrust = Do not run
lsp-no-file = Save the file first, and keep it open.
lsp-no-problem = banrye cannot check this file. { $why }
lsp-no-report = There is no report yet. Check the file first.
