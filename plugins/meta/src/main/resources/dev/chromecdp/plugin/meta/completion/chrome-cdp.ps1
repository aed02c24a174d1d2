# Completion for chrome-cdp. In $PROFILE:  chrome-cdp completion powershell | Out-String | Invoke-Expression
Register-ArgumentCompleter -Native -CommandName chrome-cdp -ScriptBlock {
    param($typed, $command, $cursor)
    $before = @($command.CommandElements | Select-Object -Skip 1 |
        Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
    $arguments = @('completion', 'words', '--json=false', "--typed=$typed", '--') + $before
    & $command.GetCommandName() @arguments 2>$null | ForEach-Object {
        $word, $description = $_ -split "`t", 2
        if (-not $description) { $description = $word }
        [System.Management.Automation.CompletionResult]::new($word, $word, 'ParameterValue', $description)
    }
}
