#pragma once

#include "core/model/hash.h"
#include "core/model/setup.h"
#include "core/text/numbers.h"

#include <chrono>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

/// How each kind of value is spelled in a recording's header. Each has write() and read(), as Ids
/// does; read() gives nothing for a value that the model must not be handed.
namespace snake::recording_values {

/// Any text on one line: `\\` for a backslash, `\u000a` for a control or a space at either end.
struct Words {
    [[nodiscard]] static std::string write(std::string_view text);
    [[nodiscard]] static std::optional<std::string> read(std::string_view line);
};

template <typename Number>
struct Whole {
    Number min = 0;
    Number max = std::numeric_limits<Number>::max();

    [[nodiscard]] std::string write(Number number) const { return std::to_string(number); }

    [[nodiscard]] std::optional<Number> read(std::string_view text) const
    {
        const auto number = parseNumber<Number>(text);
        return number && *number >= min && *number <= max ? number : std::nullopt;
    }
};

[[nodiscard]] constexpr Whole<int> within(Limits limits)
{
    return {limits.min, limits.max};
}

struct Duration {
    Milliseconds min{0};

    [[nodiscard]] static std::string write(Milliseconds time);
    [[nodiscard]] std::optional<Milliseconds> read(std::string_view text) const;
};

struct Time {
    [[nodiscard]] static std::string write(std::chrono::sys_seconds time);
    [[nodiscard]] static std::optional<std::chrono::sys_seconds> read(std::string_view text);
};

struct GearNumber {
    [[nodiscard]] static std::string write(Gear gear);
    [[nodiscard]] static std::optional<Gear> read(std::string_view text);
};

struct SeedNumber {
    [[nodiscard]] static std::string write(Seed seed);
    [[nodiscard]] static std::optional<Seed> read(std::string_view text);
};

/// Sixteen hexadecimal digits.
struct HashDigits {
    [[nodiscard]] static std::string write(Hash hash);
    [[nodiscard]] static std::optional<Hash> read(std::string_view text);
};

struct YesOrNo {
    [[nodiscard]] static std::string write(bool isSo) { return isSo ? "yes" : "no"; }

    [[nodiscard]] static std::optional<bool> read(std::string_view text)
    {
        return text == "yes" || text == "no" ? std::optional(text == "yes") : std::nullopt;
    }
};

/// Their ids, with spaces between.
struct TwistList {
    [[nodiscard]] static std::string write(Twists twists);
    [[nodiscard]] static std::optional<Twists> read(std::string_view text);
};

/// A word for each of the snakes.
struct Controllers {
    using List = std::array<ControllerKind, kMaxSnakes>;

    int snakes = 1;

    [[nodiscard]] std::string write(const List& controllers) const;
    [[nodiscard]] std::optional<List> read(std::string_view text) const;
};

} // namespace snake::recording_values
