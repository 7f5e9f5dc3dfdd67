#include "core/options/command_line.h"

#include "core/platform/files.h"
#include "core/text/messages/options.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iterator>

namespace snake {
namespace {

namespace words = msg::options;

constexpr std::size_t kLongestQuote = 60;

bool looksLikeAnOption(std::string_view argument)
{
    return argument.size() > 1 && argument.front() == '-';
}

/// CLI11 words its errors in English only, so the option that it stopped at is found again.
Text complaintAbout(const CLI::ParseError& error, std::span<const Option> known)
{
    const std::string_view said = error.what();
    for (const Option& option : known) {
        if (option.value.empty() && said.starts_with(std::string(option.name.substr(2)) + ' ')) {
            return message("%1 takes no value")(option.name);
        }
        if (said.starts_with(std::string(option.name) + ':')) {
            return words::kNeedsValue(option.name);
        }
    }
    return Text(safeLine(said));
}

} // namespace

Result<CommandLine> CommandLine::parse(std::span<const Option> known,
                                       std::span<const std::string> arguments)
{
    CLI::App app;
    app.set_help_flag();
    app.allow_extras()->allow_windows_style_options(false);
    for (const Option& option : known) {
        const std::string name(option.name);
        CLI::Option* added = option.value.empty() ? app.add_flag(name)->disable_flag_override()
                                                  : app.add_option(name);
        added->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    }
    const auto separator = std::ranges::find(arguments, "--");
    try {
        app.parse(std::vector(std::make_reverse_iterator(separator), arguments.rend()));
    } catch (const CLI::ParseError& error) {
        return failure(complaintAbout(error, known));
    }

    std::vector<std::string> operands = app.remaining();
    if (const auto stray = std::ranges::find_if(operands, looksLikeAnOption);
        stray != operands.end()) {
        return failure(message("unknown option %1; see --help")(quotable(*stray)));
    }
    if (separator != arguments.end()) {
        operands.insert(operands.end(), separator + 1, arguments.end());
    }
    CommandLine line;
    // An option's value is left alone: `--name "*"` names no files.
    for (const std::string& operand : operands) {
        std::ranges::move(expandWildcards(operand), std::back_inserter(line.m_operands));
    }
    for (const Option& option : known) {
        if (const auto& values = app.get_option(std::string(option.name))->results();
            !values.empty()) {
            line.m_values[option.name] = values.back();
        }
    }
    return line;
}

std::optional<std::string> CommandLine::value(const Option& option) const
{
    const auto found = m_values.find(option.name);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

Result<std::optional<int>> CommandLine::number(const Option& option, Limits limits) const
{
    const std::optional<std::string> text = value(option);
    const std::optional<int> number = text ? parseNumber<int>(*text) : std::nullopt;
    if (text && (!number || !limits.contains(*number))) {
        return failure(words::kBadNumber(option.name, limits.min, limits.max, quotable(*text)));
    }
    return number;
}

Result<> CommandLine::exclude(const Option& one, const Option& other) const
{
    if (has(one) && has(other)) {
        return failure(message("%1 and %2 cannot be used together")(one.name, other.name));
    }
    return {};
}

Result<> CommandLine::allowOperands(std::size_t count) const
{
    if (m_operands.size() > count) {
        return failure(words::kUnexpectedArgument(quotable(m_operands[count])));
    }
    return {};
}

std::string quotable(std::string_view argument)
{
    return safeLine(argument, kLongestQuote);
}

std::string helpFor(std::span<const Option> options, Language language)
{
    constexpr std::size_t kHelpColumn = 24;
    std::string help = std::string(message("Options:").in(language)) + '\n';
    for (const Option& option : options) {
        std::string line = "  " + std::string(option.name) + ' ' + std::string(option.value);
        line.resize(std::max(kHelpColumn, line.size() + 1), ' ');
        help.append(line).append(option.help.in(language)).append("\n");
    }
    return help;
}

} // namespace snake
