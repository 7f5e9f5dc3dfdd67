#include "core/options/shared_options.h"
#include "core/platform/system.h"
#include "core/profile/settings/settings_file.h"
#include "core/text/messages/options.h"

namespace snake {
namespace {

namespace words = msg::options;

constexpr Option kLanguage{"--lang", "CODE",
                           message("the language; otherwise the setting, or the system's")};
constexpr Option kDataFolder{"--data-dir", "DIR", message("where scores, maps and settings live")};
constexpr Option kHelp{"--help", "", message("show this help")};
constexpr Option kVersion{"--version", "", message("show the version")};

/// Finds one option's value among arguments that may not parse.
std::string peek(std::span<const std::string> arguments, const Option& option)
{
    const std::string joined = std::string(option.name) + '=';
    std::string value;
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        if (arguments[i].starts_with(joined)) {
            value = arguments[i].substr(joined.size());
        } else if (i > 0 && arguments[i - 1] == option.name) {
            value = arguments[i];
        }
    }
    return value;
}

} // namespace

std::span<const Option> generalOptions()
{
    static const std::string codes = languageCodes("|");
    static const std::array options{Option{kLanguage.name, codes, kLanguage.help}, kDataFolder,
                                    kHelp, kVersion};
    return options;
}

Result<GeneralOptions> generalOptionsOf(const CommandLine& line)
{
    const std::optional<std::string> code = line.value(kLanguage);
    const std::optional<Language> language = code.and_then(languageWithCode);
    if (code && !language) {
        return failure(words::kBadWord(kLanguage.name, languageCodes(", "), quotable(*code)));
    }
    if (line.value(kDataFolder) == "") {
        return failure(words::kNeedsValue(kDataFolder.name));
    }
    return GeneralOptions{.language = language,
                          .dataFolder = dataFolder(line.value(kDataFolder).value_or("")),
                          .wantsHelp = line.has(kHelp),
                          .wantsVersion = line.has(kVersion)};
}

Language languageFor(std::span<const std::string> arguments)
{
    if (const auto option = languageWithCode(peek(arguments, kLanguage))) {
        return *option;
    }
    return SettingsFile::peek(dataFolder(peek(arguments, kDataFolder)))
        .language.value_or(systemLanguage());
}

std::string versionLine(std::string_view program)
{
    return std::string(program) + " " SNAKE_VERSION "\n";
}

} // namespace snake
