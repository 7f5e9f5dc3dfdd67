#include "core/platform/files.h"
#include "core/platform/launcher.h"
#include "core/platform/native.h"
#include "core/platform/system.h"
#include "core/text/messages/files.h"

#include <algorithm>
#include <array>
#include <future>
#include <iterator>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it

namespace snake {
namespace {

/// A program and its arguments.
using Words = std::vector<std::string>;

Words joined(Words first, const Words& rest)
{
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

/// Each with the words after which it takes a command as a list.
constexpr auto kTerminals = std::to_array<std::string_view>({
    "xdg-terminal-exec",
    "x-terminal-emulator -e",
    "gnome-terminal --",
    "ptyxis --",
    "kgx --",
    "konsole -e",
    "xfce4-terminal -x",
    "mate-terminal -x",
    "terminator -x",
    "alacritty -e",
    "kitty",
    "foot",
    "wezterm start --",
    "ghostty -e",
    "urxvt -e",
    "st -e",
    "xterm -e",
});

Words splitAtSpaces(std::string_view line)
{
    std::istringstream stream{std::string(line)};
    return {std::istream_iterator<std::string>(stream), {}};
}

/// `$TERMINAL` is a program, perhaps with options. Most that are not known here take `-e`.
Words chosenTerminal()
{
    const std::string chosen = environmentVariable("TERMINAL");
    Words words = pathExists(chosen) ? Words{chosen} : splitAtSpaces(chosen);
    if (words.empty()) {
        return words;
    }
    Words introduction{"-e"};
    for (const std::string_view terminal : kTerminals) {
        const Words known = splitAtSpaces(terminal);
        if (known.front() == std::filesystem::path(words.front()).filename()) {
            introduction.assign(known.begin() + 1, known.end());
        }
    }
    const bool isIntroduced = !introduction.empty() && words.back() == introduction.back();
    return isIntroduced ? words : joined(words, introduction);
}

/// Under any name: Debian's `x-terminal-emulator` is a link to `lxterm` or another wrapper of it.
bool isXterm(const std::string& program)
{
    std::istringstream folders(environmentVariable("PATH"));
    for (std::string folder; std::getline(folders, folder, ':');) {
        std::error_code missing;
        const auto file =
            std::filesystem::canonical(std::filesystem::path(folder) / program, missing);
        if (!missing) {
            return file.filename() == "xterm" || file.filename() == "uxterm"
                   || file.filename() == "lxterm";
        }
    }
    return false;
}

/// xterm's own font is tiny, and draws nothing for the board's shapes or for Chinese unless further
/// bitmap fonts are installed. Options that the player has given are left alone.
Words madeReadable(Words terminal)
{
    if (terminal.size() == 2 && isXterm(terminal.front())) {
        terminal.insert(terminal.begin() + 1,
                        {"-fa", "Monospace", "-fs", "11", "-geometry", "100x34"});
    }
    return terminal;
}

/// Unix terminal emulators, in order of preference. Each takes a command after its last word.
std::vector<Words> terminalsToTry()
{
    std::vector<Words> terminals;
    if (Words chosen = chosenTerminal(); !chosen.empty()) {
        terminals.push_back(madeReadable(std::move(chosen)));
    }
    for (const std::string_view terminal : kTerminals) {
        terminals.push_back(madeReadable(splitAtSpaces(terminal)));
    }
    return terminals;
}

/// A terminal that cannot reach its display, or its server, gives up within this time.
constexpr std::chrono::milliseconds kTimeToFail{400};

Words wordsOf(const Command& command)
{
    return joined({command.program.native()}, command.arguments);
}

/// In a session of its own, so that closing this program's terminal does not end it.
Result<pid_t> spawn(Words words)
{
    std::vector<char*> arguments;
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    posix_spawnattr_t attributes{};
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);

    pid_t child = 0;
    const int error =
        posix_spawnp(&child, arguments.front(), &streams, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&streams);
    if (error != 0) {
        return failure(msg::files::kCannotStart(textOf(words.front()), error));
    }
    return child;
}

Result<> start(const Words& words)
{
    const Result<pid_t> child = spawn(words);
    if (!child) {
        return failure(child.error());
    }
    // The thread also keeps the child from lingering as a zombie.
    std::packaged_task<bool()> reap([pid = *child] {
        int status = 0;
        while (waitpid(pid, &status, 0) < 0 && errno == EINTR) {
        }
        return status == 0;
    });
    std::future<bool> endedWell = reap.get_future();
    std::thread(std::move(reap)).detach();
    if (endedWell.wait_for(kTimeToFail) == std::future_status::ready && !endedWell.get()) {
        return failure(message("%1 stopped as soon as it started.")(textOf(words.front())));
    }
    return {};
}

std::string shellQuoted(const std::string& word)
{
    const auto isPlain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
               || std::string_view("/._-").contains(c);
    };
    if (!word.empty() && std::ranges::all_of(word, isPlain)) {
        return word;
    }
    std::string quoted = "'";
    for (const char c : word) {
        quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return quoted + "'";
}

#ifdef __APPLE__
constexpr bool kIsMacOs = true;

std::filesystem::path linkToRunningProgram()
{
    std::array<char, 4096> path{};
    auto size = static_cast<std::uint32_t>(path.size());
    return _NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
}
#else
constexpr bool kIsMacOs = false;

std::filesystem::path linkToRunningProgram()
{
    return "/proc/self/exe";
}
#endif

} // namespace

std::filesystem::path native::runningProgram()
{
    std::error_code ignored;
    return std::filesystem::canonical(linkToRunningProgram(), ignored);
}

Result<> startInNewTerminal(const Command& command)
{
    if (kIsMacOs) {
        // Terminal takes nothing but a line for its shell, so there alone the list is quoted.
        return start({"osascript", "-e", "on run argv", "-e",
                      R"(tell application "Terminal" to do script (item 1 of argv))", "-e",
                      R"(tell application "Terminal" to activate)", "-e", "end run",
                      "exec " + commandToCopy(command)});
    }
    const auto opens = [&](const Words& terminal) {
        return start(joined(terminal, wordsOf(command))).has_value();
    };
    if (std::ranges::any_of(terminalsToTry(), opens)) {
        return {};
    }
    return failure(message("No terminal could be opened."));
}

Result<> startDetached(const Command& command)
{
    return start(wordsOf(command));
}

bool hasDisplay()
{
    if (kIsMacOs) {
        return environmentVariable("SSH_CONNECTION").empty();
    }
    return !environmentVariable("DISPLAY").empty()
           || !environmentVariable("WAYLAND_DISPLAY").empty();
}

std::string commandToCopy(const Command& command)
{
    std::string line;
    for (const std::string& word : wordsOf(command)) {
        line += (line.empty() ? "" : " ") + shellQuoted(word);
    }
    return line;
}

} // namespace snake
