// brickphone.com, which a shell takes before brickphone.exe. A shell does not wait for a window program, nor
// get its exit status, so this console program runs it and waits.

#include <array>
#include <cstdio>
#include <filesystem>
#include <windows.h>

int main() {
    std::array<wchar_t, 32768> self{};
    GetModuleFileNameW(nullptr, self.data(), self.size());
    const auto program = std::filesystem::path(self.data()).replace_extension(L".exe");

    // The program ends with this one, however this one is ended.
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                       &start, &child) == 0) {
        std::fputs("brickphone: brickphone.exe could not be started. Keep it beside brickphone.com.\n",
                   stderr);
        return 1;
    }
    AssignProcessToJobObject(job, child.hProcess);
    // The program gets Ctrl+C too, and may have work to save.
    SetConsoleCtrlHandler([](DWORD /*event*/) WINAPI { return TRUE; }, TRUE);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(child.hProcess, &status);
    return int(status);
}
