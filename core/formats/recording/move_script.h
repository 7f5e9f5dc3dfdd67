#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snake {

inline constexpr std::size_t kMaxScriptBytes = std::size_t{16} * 1024 * 1024;

struct ScriptStep {
    std::optional<Input> input; ///< Nothing for a tick.
    std::int32_t count = 1;     ///< A larger number in the script is cut down to what fits.

    friend bool operator==(const ScriptStep&, const ScriptStep&) = default;
};

/// Reads the script of `snake-cli run`, such as `3. U L 12.`, however its text was saved. Gives it
/// with no spaces, which takes far less memory than a list of its steps.
[[nodiscard]] Result<std::string> readMoveScript(std::string_view bytes);

/// Takes the first step off what readMoveScript() gave, which is not empty.
ScriptStep takeStep(std::string_view& script);

/// The first snake's keys and every tick of `game`, such as `3.D4.L2.`.
[[nodiscard]] std::string scriptOf(const Recording& game);

} // namespace snake
