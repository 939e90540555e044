@echo off
rem Runs cmake\cli\main.cmake, which leaves its output and exit status in a private folder.
setlocal
set "second=%~2-"
if "%~1" == "compile" if not "%second:~0,1%" == "-" goto compile
set "home=%~dp0.."
if not exist "%home%\cmake\cli\main.cmake" set "home=%home%\share\CudaArchDetect"
if not defined CMAKE set "CMAKE=cmake"
set "cache=%LOCALAPPDATA%\cuda-arch"
set "work=%cache%\run-%RANDOM%%RANDOM%"
mkdir "%work%"
if not exist "%work%" exit /b 1

rem The line travels in the environment, since cmd would split 80;90 and CMake would take --help.
set CUDA_ARCH_COMMAND_LINE=%*
set status=1
"%CMAKE%" "-DWORK=%work%" "-DSTORE=%cache%" -DTERMINAL= -P "%home%\cmake\cli\main.cmake"
if exist "%work%\output" type "%work%\output"
if exist "%work%\status" set /p status=<"%work%\status"
rmdir /s /q "%work%"
exit /b %status%

rem The compile launcher needs Linux, so here the plain command runs.
:compile
set line=%*
%line:*compile =%
exit /b %errorlevel%
