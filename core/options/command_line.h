#pragma once

#include "core/model/units.h"
#include "core/text/text.h"

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace snake {

struct Option {
    std::string_view name;  ///< With its dashes.
    std::string_view value; ///< What the help calls its value; empty for a flag.
    Message help;
};

/// Arguments sorted into options and operands, not yet understood.
class CommandLine {
public:
    /// Refuses an unknown option or a missing value. Of a repeated option the last counts.
    [[nodiscard]] static Result<CommandLine> parse(std::span<const Option> known,
                                                   std::span<const std::string> arguments);

    [[nodiscard]] bool has(const Option& option) const { return m_values.contains(option.name); }
    [[nodiscard]] std::optional<std::string> value(const Option& option) const;

    /// Nothing if the option was left out; an error if it is no number within `limits`.
    [[nodiscard]] Result<std::optional<int>> number(const Option& option, Limits limits) const;

    /// An error if both were given.
    [[nodiscard]] Result<> exclude(const Option& one, const Option& other) const;

    [[nodiscard]] const std::vector<std::string>& operands() const { return m_operands; }

    /// An error if there are more operands than `count`.
    [[nodiscard]] Result<> allowOperands(std::size_t count) const;

private:
    std::map<std::string_view, std::string> m_values;
    std::vector<std::string> m_operands;
};

/// What the user typed, fit for quoting in a one-line message.
[[nodiscard]] std::string quotable(std::string_view argument);

/// One line for each option, under a heading.
[[nodiscard]] std::string helpFor(std::span<const Option> options, Language language);

} // namespace snake
