#include "ui/console/screens/main_menu.h"

#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/choice_form.h"
#include "ui/console/screens/continue_screen.h"
#include "ui/console/screens/game_screen.h"
#include "ui/console/screens/guide_screen.h"
#include "ui/console/screens/map_picker.h"
#include "ui/console/screens/mode_screen.h"
#include "ui/console/screens/scores_screen.h"
#include "ui/console/screens/settings_screen.h"
#include "ui/console/widgets/logo.h"
#include "ui/console/widgets/page.h"

namespace snake::console {
namespace {

namespace words = msg::console;

constexpr int kMainMenuColumns = 46;

} // namespace

void MainMenu::draw(Canvas& canvas)
{
    const std::vector<MenuItem> list = items();
    const int count = static_cast<int>(list.size());
    const Rect page =
        drawFooter(canvas, std::array{upDownHint(words::kMove), hint(Key::Enter, words::kChoose)});
    const int logoRows = logoRowsWithin(canvas, {page.width, page.height - count - 2});
    Rect block = page.centred({page.width, logoRows + 2 + count});
    if (logoRows > 0) {
        drawLogo(canvas, block.topmost(logoRows));
        canvas.write(block.row(logoRows), words::kTagline, style::kFaint, Align::Centre);
        block = block.below(logoRows + 2);
    } else {
        canvas.write(block, msg::kSnake, style::kTitle, Align::Centre);
        block = block.below(1);
    }
    drawMenu(canvas, block.after(2).centred({kMainMenuColumns, block.height}), list, m_cursor);
}

void MainMenu::press(const Keystroke& stroke)
{
    const std::vector<MenuItem> list = items();
    if (stroke.key == keyFor('Q')) {
        app().close();
    } else if (!pressMenu(stroke, list, m_cursor) && stroke.key == Key::Escape
               && stroke.isFresh()) {
        m_cursor.select(static_cast<int>(list.size()), static_cast<int>(list.size()));
    }
}

void MainMenu::load()
{
    Profile& profile = app().profile();
    m_choice = profile.usualChoice();
    const std::optional<Map> map = mapOf(m_choice, profile.maps());
    m_mapName = map ? mapLabel(m_choice, *map) : Text(m_choice.map);
    m_kept = profile.keptGames();
    m_offersDesktop =
        hasDisplay() && commandFor(Edition::Desktop, profile.folder(), app().language());
}

std::vector<MenuItem> MainMenu::items()
{
    if (std::exchange(m_isStale, false)) {
        load();
    }
    std::vector<MenuItem> list{{msg::kPlay, {}, [this] { startGame(app(), m_choice); }}};
    if (!m_kept.empty()) {
        list.push_back(continueItem());
    }
    list.push_back({msg::kMode, nameOf(m_choice.mode), [this] { app().open<ModeScreen>(); }});
    list.push_back({msg::kMap, m_mapName, [this] { chooseMap(); }});
    list.push_back({msg::kWatchAutopilot, {}, [this] { watchAutopilot(); }});
    list.push_back({msg::kHighScores, {}, [this] { app().open<ScoresScreen>(); }});
    list.push_back({msg::kSettings, {}, [this] { app().open<SettingsScreen>(); }});
    list.push_back(
        {msg::kHowToPlay, {}, [this] { app().open<GuideScreen>(GuideScreen::Part::HowToPlay); }});
    if (m_offersDesktop) {
        list.push_back(desktopItem());
    }
    list.push_back({msg::kQuit, {}, [this] { app().close(); }});
    return list;
}

MenuItem MainMenu::continueItem()
{
    if (m_kept.size() == 1) {
        return {msg::kContinue, m_kept.front().title,
                [this] { continueGame(app(), m_kept.front()); }};
    }
    return {msg::kContinue, words::kKeptCount(m_kept.size()),
            [this] { app().open<ContinueScreen>(); }};
}

MenuItem MainMenu::desktopItem()
{
    return {words::kDesktopEdition, {}, [this] {
                const Result<Command> command =
                    commandFor(Edition::Desktop, app().profile().folder(), app().language());
                const Result<> started =
                    command ? startDetached(*command) : failure(command.error());
                if (started) {
                    app().remark(words::kDesktopOpened);
                } else {
                    app().alert(started.error());
                }
            }};
}

void MainMenu::chooseMap()
{
    // A level and the daily challenge bring their own map, so picking one leaves those modes.
    const GameChoice choice =
        takesAnyMap(m_choice.mode) ? m_choice : inMode(m_choice, Mode::Classic);
    app().open<MapPicker>(msg::kMap, choice, [this](const GameChoice& picked) {
        app().profile().rememberChoice(picked);
        m_cursor = {};
    });
}

void MainMenu::watchAutopilot()
{
    app().open<MapPicker>(msg::kWatchAutopilot, GameChoice{.autopilot = true},
                          [this](const GameChoice& picked) { startGame(app(), picked); });
}

} // namespace snake::console
