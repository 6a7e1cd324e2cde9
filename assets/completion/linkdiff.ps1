# Put this in $PROFILE:  linkdiff completion powershell | Out-String | Invoke-Expression
Register-ArgumentCompleter -Native -CommandName linkdiff -ScriptBlock {
    param($word, $command, $cursor)
    $length = $cursor - $command.Extent.StartOffset
    try {
        $env:LINKDIFF_COMPLETE = $command.Extent.Text.PadRight($length).Substring(0, $length)
        linkdiff
    } finally {
        Remove-Item Env:LINKDIFF_COMPLETE
    }
}
