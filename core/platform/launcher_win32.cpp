#include "core/platform/files.h"
#include "core/platform/launcher.h"
#include "core/platform/native.h"
#include "core/platform/system.h"
#include "core/text/messages/files.h"
#include "core/text/unicode.h"

#include <windows.h>

namespace snake {
namespace {

/// The inverse of CommandLineToArgvW, in which backslashes are special only before a quote.
std::string quotedArgument(std::string_view word)
{
    if (!word.empty() && word.find_first_of(" \t\n\v\"&|<>^()") == std::string_view::npos) {
        return std::string(word);
    }
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') {
            quoted.append(backslashes + 1, '\\');
        }
        quoted += c;
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

Result<> start(const Command& command, DWORD console)
{
    const std::u16string units = toUtf16(commandToCopy(command));
    std::wstring line(units.begin(), units.end()); // CreateProcessW may write to it.
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION process{};
    if (CreateProcessW(command.program.c_str(), line.data(), nullptr, nullptr, FALSE, console,
                       nullptr, nullptr, &startup, &process)
        == FALSE) {
        const DWORD error = GetLastError();
        return failure(msg::files::kCannotStart(textOf(command.program), error));
    }
    CloseHandle(process.hThread);
    CloseHandle(process.hProcess);
    return {};
}

} // namespace

std::filesystem::path native::runningProgram()
{
    constexpr DWORD kLongestPath = 32'768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return path;
}

Result<> startInNewTerminal(const Command& command)
{
    return start(command, CREATE_NEW_CONSOLE);
}

Result<> startDetached(const Command& command)
{
    return start(command, DETACHED_PROCESS);
}

bool hasDisplay()
{
    return environmentVariable("SSH_CONNECTION").empty();
}

std::string commandToCopy(const Command& command)
{
    std::string line = quotedArgument(utf8Of(command.program));
    for (const std::string& argument : command.arguments) {
        line += ' ' + quotedArgument(argument);
    }
    return line;
}

} // namespace snake
