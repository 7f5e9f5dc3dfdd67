#include "core/options/launch_options.h"

#include "core/options/shared_options.h"
#include "core/platform/files.h"
#include "core/text/messages/cli.h"
#include "core/text/messages/options.h"

namespace snake {

namespace words = msg::options;

std::expected<LaunchOptions, EarlyExit> parseLaunchOptions(Edition edition,
                                                           std::span<const std::string> arguments)
{
    const std::string program = edition == Edition::Desktop ? "snake-desktop" : "snake-console";
    const auto wrongCall = [&](const Text& reason) {
        return std::unexpected(EarlyExit{
            ExitStatus::WrongCall, program + ": " + reason.in(languageFor(arguments)) + '\n'});
    };

    std::vector<Option> known(gameOptions().begin(), gameOptions().end());
    known.insert(known.end(), generalOptions().begin(), generalOptions().end());
    // Most launches have no arguments, and need not pay for a parser.
    const Result<CommandLine> line =
        arguments.empty() ? CommandLine() : CommandLine::parse(known, arguments);
    if (!line) {
        return wrongCall(line.error());
    }
    const Result<GeneralOptions> general = generalOptionsOf(*line);
    if (!general) {
        return wrongCall(general.error());
    }
    if (general->wantsHelp) {
        const Language language = languageFor(arguments);
        const Text summary =
            edition == Edition::Desktop
                ? message("Plays Snake in a window. FILE is a map, a pack or a recording to open.")
                : message(
                      "Plays Snake in the terminal. FILE is a map, a pack or a recording to open.");
        return std::unexpected(EarlyExit{
            ExitStatus::Done, words::kUsage(program + " [OPTIONS] [FILE]").in(language) + '\n'
                                  + summary.in(language) + "\n\n" + helpFor(known, language)});
    }
    if (general->wantsVersion) {
        return std::unexpected(EarlyExit{ExitStatus::Done, versionLine(program)});
    }

    const auto game = gameChoiceOf(*line);
    if (!game) {
        return wrongCall(game.error());
    }
    if (const Result<> few = line->allowOperands(*game ? 0 : 1); !few) {
        return wrongCall(few.error());
    }
    LaunchOptions options{
        .game = *game, .language = general->language, .dataFolder = general->dataFolder};
    if (!line->operands().empty()) {
        options.file = pathFromUtf8(line->operands().front());
    }
    for (const Text& warning :
         warningsAbout(*line, game->value_or(GameChoice()), general->dataFolder)) {
        options.warnings +=
            program + ": " + msg::cli::kWarning(warning).in(languageFor(arguments)) + '\n';
    }
    return options;
}

} // namespace snake
