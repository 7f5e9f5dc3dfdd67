#include "core/library/prepare_game.h"
#include "core/library/recording_file.h"
#include "core/options/launch_options.h"
#include "core/platform/files.h"
#include "core/platform/standard_streams.h"
#include "core/platform/system.h"
#include "ui/console/app.h"

using namespace snake;
using namespace snake::console;

namespace {

void complain(const Text& reason, Language language)
{
    writeTo(Stream::Error, "snake-console: " + reason.in(language) + '\n');
}

/// Found before the terminal is taken over, so that it is an ordinary line in the shell.
std::optional<Refusal> refusalOf(const LaunchOptions& options, const Profile& profile)
{
    if (options.file && isResultsFile(*options.file)) {
        return std::nullopt;
    }
    if (options.file && isRecordingFile(*options.file)) {
        const Result<Recording> recording = loadRecording(*options.file);
        return recording ? std::nullopt
                         : std::optional(Refusal{Refusal::Category::File, recording.error()});
    }
    if (options.file && isPackFile(*options.file)) {
        const Result<Pack> pack = readPackFile(*options.file).result(utf8Of(*options.file));
        return pack ? std::nullopt : std::optional(Refusal{Refusal::Category::File, pack.error()});
    }
    if (!options.file && !options.game) {
        return std::nullopt;
    }
    const auto game = prepareGame(
        options.file ? screens::choiceForMap(profile, profile.settings().choiceFor(Way::Play),
                                             utf8Of(*options.file))
                     : *options.game,
        profile.maps());
    return game ? std::nullopt : std::optional(game.error());
}

/// Adds to `unsaid` what the player must be told once the terminal has been given back.
ExitStatus play(const LaunchOptions& options, Profile& profile, std::deque<Text>& unsaid)
{
    if (const std::optional<Refusal> refusal = refusalOf(options, profile)) {
        unsaid = {refusal->reason};
        return exitStatusOf(*refusal);
    }
    const Result<std::unique_ptr<Terminal>> terminal = openTerminal();
    if (!terminal) {
        unsaid = {terminal.error()};
        return ExitStatus::WrongCall;
    }
    App app(**terminal, profile, options.language);
    app.navigator().start(options.game, options.file);
    app.run();
    unsaid = app.unreadNotices();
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
    std::deque<Text> unsaid;
    const ExitStatus status = play(*options, profile, unsaid);

    // Such as a game that could not be kept on the way out.
    std::ranges::move(profile.takeNotices(), std::back_inserter(unsaid));
    for (const Text& notice : unsaid) {
        complain(notice, profile.language(options->language));
    }
    return std::to_underlying(status);
}
