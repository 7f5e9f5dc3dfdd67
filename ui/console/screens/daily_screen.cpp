#include "ui/console/screens/daily_screen.h"

#include "core/platform/files.h"
#include "core/play/daily.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/console.h"
#include "core/text/names.h"
#include "ui/console/app.h"
#include "ui/console/screens/game_screen.h"

namespace snake::console {

namespace words = msg::console;

DailyScreen::DailyScreen(App& app, GameChoice choice) : MenuScreen(app), m_choice(std::move(choice))
{
    refresh();
}

void DailyScreen::refresh()
{
    const Progress& progress = app().profile().progress();
    m_date = today();
    m_choice.date = m_date;
    m_map = builtInMap(dailyChallenge(m_date).mapId);
    m_streak = progress.dailyStreak(m_date);
    m_best = progress.dailyBest(m_date);
    m_shareLine = progress.dailyShareLine(m_date);
}

Text DailyScreen::title() const
{
    return msg::kPair(msg::kPair(nameOf(Mode::Daily), isoDate(m_date)), words::kStreak(m_streak));
}

std::vector<MenuItem> DailyScreen::items()
{
    std::vector<MenuItem> list{{.label = msg::kPlay,
                                .value = dailyChallenge(m_date).summary(),
                                .choose = [this] { play(); },
                                .help = descriptionOf(Mode::Daily)}};
    if (m_best && m_shareLine) {
        list.push_back({.label = msg::kRaceYourBest,
                        .value = Text(m_best->outcome.score),
                        .choose =
                            [this] {
                                startGame(app(),
                                          {.gear = m_choice.gear, .ghost = utf8Of(m_best->file)});
                            },
                        .help = *m_shareLine});
        list.push_back({.label = words::kCopyResult,
                        .choose = [this] { share(app(), *m_shareLine); },
                        .help = *m_shareLine});
    }
    return list;
}

void DailyScreen::play()
{
    app().profile().rememberChoice(m_choice);
    startGame(app(), m_choice);
}

} // namespace snake::console
