Register-ArgumentCompleter -Native -CommandName banrye -ScriptBlock {
    param($word, $line, $cursor)

    # Each command's options, and the words that may follow a word. banrye fills these in.
    $options = @{}
    $following = @{}

    $typed = $line.CommandElements | Where-Object { $_.Extent.EndOffset -lt $cursor }
    $before = @('banrye') + @($typed | Select-Object -Skip 1 | ForEach-Object { $_.Extent.Text })
    $command = $before | Where-Object { $options.Contains($_) } | Select-Object -First 2
    $choices = if ($word.StartsWith('-')) { $options[@($command)[-1]] } else { $following[$before[-1]] }

    # With no match, PowerShell offers files.
    $choices | Where-Object { $_ -and $_.StartsWith($word) }
}
