# For PowerShell, which prefers this to chrome-cdp.cmd. The arguments travel as JSON in a variable:
# on a command line, quotes, wildcards and characters outside the code page would be changed.
$dist = Split-Path $PSScriptRoot
$lib = Join-Path (Join-Path $dist lib) '@BUILD@'
$java = Join-Path (Join-Path (Join-Path $dist runtime) bin) java
$options = "@$(Join-Path $lib java.options)", "-XX:AOTCache=$(Join-Path $lib classes.aot)",
  '--module-path', $lib, '--module', 'dev.chromecdp.client/dev.chromecdp.client.Main'

$terminals = ''
if (-not [Console]::IsInputRedirected -and -not $MyInvocation.ExpectingInput) { $terminals += '0' }
if (-not [Console]::IsErrorRedirected) { $terminals += '2' }
$variables = @{
  # PowerShell has made a list of 10,20.
  CALLER_ARGUMENTS = ConvertTo-Json -Compress @($args | ForEach-Object { $_ -join ',' })
  CALLER_TERMINALS = $terminals
  JAVA_TOOL_OPTIONS = $null
  JDK_JAVA_OPTIONS = $null
  _JAVA_OPTIONS = $null
}
$before = @{}
$encoding = [Console]::OutputEncoding
try {
  foreach ($name in $variables.Keys) {
    $before[$name] = [Environment]::GetEnvironmentVariable($name)
    Set-Item "env:$name" $variables[$name]
  }
  $OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
  if ($MyInvocation.ExpectingInput) { $input | & $java @options } else { & $java @options }
} finally {
  [Console]::OutputEncoding = $encoding
  foreach ($name in $before.Keys) { Set-Item "env:$name" $before[$name] }
}
exit $LASTEXITCODE
