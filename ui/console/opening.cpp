#include "ui/console/opening.h"

#include "core/platform/files.h"
#include "ui/console/app.h"
#include "ui/console/screens/game_screen.h"
#include "ui/console/screens/guide_screen.h"
#include "ui/console/screens/main_menu.h"
#include "ui/console/screens/replay_screen.h"

namespace snake::console {

std::expected<Opening, Refusal> openingFor(const LaunchOptions& options, Profile& profile)
{
    if (options.file && isRecordingFile(*options.file)) {
        Result<Recording> recording = loadRecording(*options.file);
        if (!recording) {
            return std::unexpected(Refusal{Refusal::Blame::File, recording.error()});
        }
        return std::move(*recording);
    }
    if (!options.file && !options.game) {
        return {};
    }
    auto game = ActiveGame::start(
        profile,
        options.file ? onMap(profile.settings().choice, utf8Of(*options.file)) : *options.game);
    if (!game) {
        return std::unexpected(game.error());
    }
    return std::move(*game);
}

void openFirstScreens(App& app, Opening opening)
{
    app.open<MainMenu>();
    if (auto* game = std::get_if<std::unique_ptr<ActiveGame>>(&opening)) {
        app.open<GameScreen>(std::move(*game));
    } else if (auto* recording = std::get_if<Recording>(&opening)) {
        app.open<ReplayScreen>(std::move(*recording));
    } else if (!app.profile().settings().welcomeSeen) {
        app.open<GuideScreen>(GuideScreen::Part::Welcome);
    }
}

} // namespace snake::console
