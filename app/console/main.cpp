#include "core/platform/standard_streams.h"
#include "core/platform/system.h"
#include "ui/console/app.h"
#include "ui/console/opening.h"

using namespace snake;
using namespace snake::console;

namespace {

void complain(const Text& reason, Language language)
{
    writeTo(Stream::Error, "snake-console: " + reason.in(language) + '\n');
}

ExitStatus play(const LaunchOptions& options, Profile& profile)
{
    auto opening = openingFor(options, profile);
    if (!opening) {
        complain(opening.error().reason, profile.language(options.language));
        return exitStatusOf(opening.error());
    }
    const Result<std::unique_ptr<Terminal>> terminal = openTerminal();
    if (!terminal) {
        complain(terminal.error(), profile.language(options.language));
        return ExitStatus::WrongCall;
    }
    App app(**terminal, profile, options.language);
    openFirstScreens(app, std::move(*opening));
    app.run();
    return ExitStatus::Done;
}

} // namespace

int main(int argc, char** argv)
{
    const auto options = parseLaunchOptions(Edition::Console, programArguments(argc, argv));
    if (!options) {
        const EarlyExit& exit = options.error();
        writeTo(exit.status == ExitStatus::Done ? Stream::Output : Stream::Error, exit.text);
        return std::to_underlying(exit.status);
    }
    writeTo(Stream::Error, options->warnings);
    Profile profile(options->dataFolder);
    const ExitStatus status = play(*options, profile);

    // Such as a game that could not be kept on the way out.
    for (const Text& notice : profile.takeNotices()) {
        complain(notice, profile.language(options->language));
    }
    return std::to_underlying(status);
}
