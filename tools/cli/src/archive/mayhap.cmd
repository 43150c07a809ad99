@echo off
rem Runs the command-line tool from an unpacked archive. BatchLauncher.java is the other side.
setlocal EnableExtensions DisableDelayedExpansion
set "ERRORLEVEL="
set "NoDefaultCurrentDirectoryInExePath=1"
call :locate

rem java.exe would garble the arguments, so they go in variables: once as a whole, and once word by
rem word, which shows whether cmd.exe took a part of the whole for its own syntax.
set "MAYHAP_ARGUMENTS="
set MAYHAP_ARGUMENTS=%*
rem A caret at the end of the arguments joins this line to them.
set "MAYHAP_COUNT=0"
:next_word
set /a "MAYHAP_COUNT+=1"
set "MAYHAP_WORD%MAYHAP_COUNT%=%~1"
shift /1
if defined MAYHAP_WORD%MAYHAP_COUNT% goto next_word

rem From here on, no character in a variable can be taken for syntax.
setlocal EnableDelayedExpansion
set "MAYHAP_SHELL_LINE=!CMDCMDLINE!"

rem Each choice of Java overrules those before it.
set "MAYHAP_HOME="
if defined JAVA_HOME set MAYHAP_HOME=!JAVA_HOME:"=!
if exist "!MAYHAP_HOME!\release" if defined JAVA_HOME (
  for /f "usebackq tokens=1,2 delims==." %%K in ("!MAYHAP_HOME!\release") do (
    if %%K==JAVA_VERSION if %%~L GEQ 21 set "MAYHAP_JAVA=!MAYHAP_HOME!\bin\java.exe"
  )
)
if defined MAYHAP_JDK set MAYHAP_JAVA=!MAYHAP_JDK:"=!\bin\java.exe
if exist "!MAYHAP_APP!\runtime" set "MAYHAP_JAVA=!MAYHAP_APP!\runtime\bin\java.exe"
if not exist "!MAYHAP_JAVA!" goto no_java

rem The JVM announces a crash on standard output, among the answers, unless it says nothing at all.
set "MAYHAP_ARGS=!MAYHAP_APP!\libexec\launch"
set MAYHAP_JVM="@!MAYHAP_ARGS!\common.args" -XX:+SuppressFatalErrorMessage --enable-native-access=ALL-UNNAMED
set "MAYHAP_USERS=.!JAVA_TOOL_OPTIONS! !JDK_JAVA_OPTIONS! !MAYHAP_JAVA_OPTS! !_JAVA_OPTIONS!"
set "MAYHAP_HEAP=-Xmn32m"
if "!MAYHAP_WORD1!"=="serve" set MAYHAP_HEAP="@!MAYHAP_ARGS!\serve-heap.args"
if "!MAYHAP_USERS:-X=!"=="!MAYHAP_USERS:@=-X!" set "MAYHAP_JVM=!MAYHAP_JVM! -XX:+UseSerialGC -XX:MaxRAMPercentage=60 !MAYHAP_HEAP!"
if "!MAYHAP_WORD1!"=="serve" set MAYHAP_JVM=!MAYHAP_JVM! "@!MAYHAP_ARGS!\serve.args"
set "MAYHAP_BOUND="

:run
"!MAYHAP_JAVA!" !MAYHAP_JVM! !MAYHAP_JAVA_OPTS! !MAYHAP_BOUND! -Dmayhap.batch=true -Dmayhap.statusBase=80 -jar "!MAYHAP_APP!\lib\mayhap-cli.jar"
set "MAYHAP_STATUS=!ERRORLEVEL!"
if !MAYHAP_STATUS! EQU 80 exit /b 0
if !MAYHAP_STATUS! EQU 81 exit /b 1
if !MAYHAP_STATUS! EQU 82 exit /b 2
rem This cmd.exe would go on to run the rest of an argument as a command.
if !MAYHAP_STATUS! EQU 83 exit 2
if !MAYHAP_STATUS! LSS 10000 goto failed
if defined MAYHAP_BOUND goto failed

rem The tool has read --memory, and its status gives the heap with which to start it again.
set /a "MAYHAP_MOST=(%MAYHAP_STATUS%-80)/100"
set /a "MAYHAP_YOUNG=%MAYHAP_STATUS%-80-100*%MAYHAP_MOST%"
set /a "MAYHAP_FIRST=2*%MAYHAP_YOUNG%"
set "MAYHAP_BOUND=-Xmx!MAYHAP_MOST!m -Xmn!MAYHAP_YOUNG!m -Xms!MAYHAP_FIRST!m"
if defined _JAVA_OPTIONS set "_JAVA_OPTIONS=!_JAVA_OPTIONS! !MAYHAP_BOUND!"
goto run

:failed
>&2 echo mayhap: !MAYHAP_JAVA! ended with status !MAYHAP_STATUS! before the command was done; it must be Java 21 or later
exit /b 2

:no_java
>&2 echo mayhap: found no Java 21 or later. Get one from https://adoptium.net, and set JAVA_HOME to it. If MAYHAP_JDK is set, it is the only place looked at.
exit /b 2

rem Only in a subroutine is this file's folder always right. Its short name is in ASCII, so that
rem java.exe can read it. Unlike a command's name, the search of the PATH skips the current folder.
:locate
for %%A in ("%~sdp0..") do set "MAYHAP_APP=%%~fA"
for %%J in (java.exe) do set "MAYHAP_JAVA=%%~$PATH:J"
exit /b 0
