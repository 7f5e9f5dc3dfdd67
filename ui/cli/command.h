#pragma once

#include "core/library/prepare_game.h"
#include "core/options/exit_status.h"
#include "core/options/shared_options.h"
#include "core/profile/profile.h"
#include "core/text/messages/cli.h"
#include "core/text/messages/options.h"
#include "ui/cli/printer.h"

namespace snake::cli {

inline constexpr Option kSeconds{"--seconds", "N",
                                 message("the longest that it may search; default 10")};

/// What a command has to work with.
struct Call {
    const CommandLine& line;
    const GameChoice& choice; ///< From the options alone: settings never change a game here.
    Profile& profile;
    Printer& printer;

    /// Warns that `option`, if it was given, has no effect with `other`.
    void warnIfGiven(const Option& option, std::string_view other) const
    {
        if (line.has(option)) {
            printer.warn(msg::options::kNoEffectWith(option.name, other));
        }
    }

    [[nodiscard]] Result<std::chrono::seconds> timeToSearch() const
    {
        const Result<std::optional<int>> given = line.number(kSeconds, {1, 86'400});
        if (!given) {
            return failure(given.error());
        }
        return std::chrono::seconds(given->value_or(10));
    }
};

struct Failure {
    ExitStatus status = ExitStatus::WrongCall;
    Text reason; ///< Empty if it has been reported already.
};

using Completion = std::expected<void, Failure>;

[[nodiscard]] inline std::unexpected<Failure> wrongCall(Text reason)
{
    return std::unexpected(Failure{ExitStatus::WrongCall, std::move(reason)});
}

[[nodiscard]] inline std::unexpected<Failure> badFile(Text reason = {})
{
    return std::unexpected(Failure{ExitStatus::BadFile, std::move(reason)});
}

struct Command {
    enum class Plays : std::uint8_t { NoGame, AGame };

    std::string_view name;
    std::string_view usage; ///< What follows the name.
    Message summary;
    std::vector<Option> options; ///< Its own, beside the shared ones.
    std::vector<Option> formats; ///< One or two more, which exclude each other.
    Limits operands;
    Plays plays = Plays::NoGame; ///< Whether its help lists the options that choose a game.
    Completion (*run)(const Call&) = nullptr;
};

inline constexpr int kAnyNumber = std::numeric_limits<int>::max();
inline constexpr Option kJson{"--json", "", msg::cli::kJsonHelp};

[[nodiscard]] Command runCommand();
[[nodiscard]] Command replayCommand();
[[nodiscard]] Command solveCommand();
[[nodiscard]] Command proveCommand();
[[nodiscard]] Command checkCommand();
[[nodiscard]] Command convertCommand();
[[nodiscard]] Command mapsCommand();
[[nodiscard]] Command packsCommand();
[[nodiscard]] Command scoresCommand();
[[nodiscard]] Command shareCommand();
[[nodiscard]] Command resultsCommand();

} // namespace snake::cli
