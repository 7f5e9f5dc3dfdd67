#pragma once

#include "core/platform/system.h"
#include "core/text/text.h"

#include <filesystem>
#include <string>
#include <vector>

// How one edition opens the other. Arguments go as a list, never through a shell, and the program
// that is started outlives the one that started it.

namespace snake {

struct Command {
    std::filesystem::path program;
    std::vector<std::string> arguments; ///< In UTF-8.

    friend bool operator==(const Command&, const Command&) = default;
};

/// The command that opens `edition` on its menu, with this data folder and language. Fails, naming
/// the missing file, if that edition does not lie beside the running program.
[[nodiscard]] Result<Command> commandFor(Edition edition, const std::filesystem::path& dataFolder,
                                         Language language);

/// Runs `command` in a new console on Windows, in Terminal on macOS, and elsewhere in the user's
/// terminal emulator. If it fails, show the reason and commandToCopy().
[[nodiscard]] Result<> startInNewTerminal(const Command& command);

/// Runs `command` with no terminal.
[[nodiscard]] Result<> startDetached(const Command& command);

/// Whether a window could be opened from here.
[[nodiscard]] bool hasDisplay();

/// `command` as one line of UTF-8, quoted so that it can be pasted into this platform's shell.
[[nodiscard]] std::string commandToCopy(const Command& command);

} // namespace snake
