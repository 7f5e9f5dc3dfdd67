#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/platform/terminals.h"

#include <array>
#include <iterator>
#include <sstream>

namespace snake {
namespace {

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

} // namespace

Words joined(Words first, const Words& rest)
{
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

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

} // namespace snake
