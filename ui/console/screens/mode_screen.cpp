#include "ui/console/screens/mode_screen.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/daily_screen.h"
#include "ui/console/screens/dialogs.h"
#include "ui/console/screens/game_screen.h"
#include "ui/console/screens/level_picker.h"
#include "ui/console/screens/new_game_screen.h"

namespace snake::console {

namespace words = msg::console;

ModeScreen::ModeScreen(App& app) : MenuScreen(app)
{
    cursor().select(std::to_underlying(app.profile().settings().choice.mode),
                    static_cast<int>(kModes.size()));
}

Text ModeScreen::title() const
{
    return msg::kMode;
}

std::vector<MenuItem> ModeScreen::items()
{
    std::vector<MenuItem> list;
    list.reserve(kModes.size() + 1);
    for (const ModePreset& preset : kModes) {
        list.push_back({.label = nameOf(preset.mode),
                        .choose = [this, &preset] { setUp(preset.mode); },
                        .help = descriptionOf(preset.mode)});
    }
    list.push_back({.label = words::kRaceFile,
                    .choose = [this] { raceFile(); },
                    .help = words::kRaceFileHelp});
    return list;
}

void ModeScreen::setUp(Mode mode)
{
    const GameChoice choice = inMode(app().profile().settings().choice, mode);
    if (mode == Mode::Campaign) {
        app().open<LevelPicker>(choice);
    } else if (mode == Mode::Daily) {
        app().open<DailyScreen>(choice);
    } else {
        app().open<NewGameScreen>(choice);
    }
}

void ModeScreen::raceFile()
{
    askForPath(app(), words::kRaceFile, words::kPathOfGame, {},
               [this](const std::string& path) { startGame(app(), {.ghost = path}); });
}

} // namespace snake::console
