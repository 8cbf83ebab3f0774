// brickphone.exe is a window program, so Windows gives it no console. It joins that of whatever started it.

#include "app/cli/console.h"

#include <cstdio>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

namespace brick::app {
namespace {

UINT usersCodePage = 0;

bool isRedirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// A file or a pipe gets the bytes as they are, and a console its own line ends.
void setUpOutput(std::FILE* stream, bool isRedirected, bool hasConsole) {
    if (isRedirected)
        _setmode(_fileno(stream), _O_BINARY);
    else
        std::freopen(hasConsole ? "CONOUT$" : "NUL", "w", stream);
}

} // namespace

void setUpConsole() {
    const bool isOutputRedirected = isRedirected(STD_OUTPUT_HANDLE);
    const bool isErrorRedirected = isRedirected(STD_ERROR_HANDLE);
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    setUpOutput(stdout, isOutputRedirected, hasConsole);
    setUpOutput(stderr, isErrorRedirected, hasConsole);
    if (!hasConsole)
        return;
    usersCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        SetConsoleOutputCP(usersCodePage);
    });
    if (DWORD mode = 0; GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0)
        SetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool isErrorOutputShown() {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != 0;
}

} // namespace brick::app
