@echo off
rem For cmd.exe. The arguments go on as they were typed, outside any block and with no expansion
rem of exclamation marks, so quotes and a quoted ampersand arrive intact.
setlocal DisableDelayedExpansion
set "JAVA_TOOL_OPTIONS="
set "JDK_JAVA_OPTIONS="
set "_JAVA_OPTIONS="
set "CALLER_ARGUMENTS="
set "CALLER_LIB=%~dp0..\lib\@BUILD@"
"%~dp0..\runtime\bin\java" "@%CALLER_LIB%\java.options" "-XX:AOTCache=%CALLER_LIB%\classes.aot" --module-path "%CALLER_LIB%" --module dev.chromecdp.client/dev.chromecdp.client.Main %*
