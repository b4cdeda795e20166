@echo off
rem Starts the whirl command, with only as much as the job can pay for. JAVA_OPTS adds JVM flags.
setlocal EnableExtensions DisableDelayedExpansion
for %%d in ("%~dp0..") do set "WHIRL=%%~fd"

set "JDK="
call :try_java "%JAVA_HOME%"
call :try_java "%JAVA_HOME_25_X64%"
for %%j in (java.exe) do call :try_java "%%~dp$PATH:j.."
for %%v in ("Eclipse Adoptium" Java Microsoft Zulu "Amazon Corretto" BellSoft) do call :try_javas "%ProgramFiles%\%%~v"
call :try_javas "%USERPROFILE%\.jdks"
if defined JDK goto choose_start
>&2 echo whirl: found no JDK 25; install one from https://adoptium.net, or set JAVA_HOME to yours
exit /b 1

:choose_start
set "COMMAND=%~1"
set "ENGINE=auto"
set "BYTES=1048576"
set "FLAGS=-Dwhirl.plainLoops=true"
if not defined COMMAND goto run
if "%COMMAND:~0,1%"=="-" goto run
if "%COMMAND%"=="help" goto run
if "%COMMAND%"=="ops" goto run
if "%COMMAND%"=="apply" for %%x in (.jpg .jpeg .png .webp .bmp) do if /i "%~x2"=="%%x" if exist "%~2" set "BYTES=%~z2"
rem cmd splits --engine=cpu at the equals sign, so both spellings look alike here.
:next_argument
shift
if "%~1"=="--engine" set "ENGINE=%~2"
if "%~1"=="--device" set "ENGINE=%~2"
if not "%~1"=="" goto next_argument
if /i not "%ENGINE%"=="auto" if /i not "%ENGINE%"=="cpu" goto tornado
if %BYTES% lss 1048576 goto run
set "FLAGS="
if /i "%ENGINE%"=="cpu" goto run

rem The same flags as tornado-config\jvm-flags prints on Unix.
:tornado
set "FLAGS="
set "JARS=%TORNADOVM_HOME%\share\java\tornado"
set "LISTS=%TORNADOVM_HOME%\etc\exportLists"
set "RELEASE=5.2.0-jdk25"
if not exist "%JARS%\tornado-api-%RELEASE%.jar" goto run
set "MODULE_PATH="
pushd "%JARS%"
for %%j in (*.jar) do call :add_shared_jar "%%j"
popd
if exist "%SystemRoot%\System32\nvcuda.dll" call :add_backend ptx
if exist "%SystemRoot%\System32\nvcuda.dll" call :add_backend cuda
if exist "%SystemRoot%\System32\OpenCL.dll" call :add_backend opencl
if defined FLAGS goto add_runtime
set "FLAGS=-Dwhirl.noDriver=true"
goto run
:add_runtime
set FLAGS=%FLAGS% "@%WHIRL%\tornado-config\jvm.args" "@%LISTS%\common-exports" "-Djava.library.path=%TORNADOVM_HOME%\lib"
set FLAGS=%FLAGS% "--module-path=%MODULE_PATH:~1%" "--upgrade-module-path=%TORNADOVM_HOME%\share\java\graalJars"
set FLAGS=%FLAGS% --add-modules=tornado.runtime,tornado.annotation,tornado.drivers.common

:run
"%JDK%\bin\java.exe" "@%WHIRL%\lib\whirl.args" %FLAGS% %JAVA_OPTS% -cp "%WHIRL%\lib\*" dev.whirl.cli.Launcher %*
exit /b %ERRORLEVEL%

:try_javas
if not exist "%~1" exit /b
pushd "%~1"
for /d %%j in (*) do call :try_java "%%~fj"
popd
exit /b

:try_java
if defined JDK exit /b
if not exist "%~1\release" exit /b
set "FOUND=none"
for /f "usebackq tokens=1,2 delims==" %%a in ("%~1\release") do if "%%a"=="JAVA_VERSION" set "FOUND=%%~b"
if "%FOUND:~0,2%"=="25" set "JDK=%~1"
exit /b

:add_shared_jar
set "JAR=%~1"
if not "%JAR:~0,8%"=="tornado-" goto add_jar
for %%m in (api runtime annotation drivers-common) do if "%JAR%"=="tornado-%%m-%RELEASE%.jar" goto add_jar
exit /b

:add_backend
set "JAR=tornado-drivers-%1-%RELEASE%.jar"
if not exist "%JARS%\%JAR%" exit /b
set FLAGS=%FLAGS% --add-modules=tornado.drivers.%1 --enable-native-access=tornado.drivers.%1 "@%LISTS%\%1-exports"
:add_jar
set "MODULE_PATH=%MODULE_PATH%;%JARS%\%JAR%"
exit /b
