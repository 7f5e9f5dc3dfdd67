#include "ui/qt/shell/daily_page.h"

#include "core/play/daily.h"
#include "core/storage/map_library.h"
#include "core/storage/progress.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/names.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/shell/map_preview.h"

#include "core/text/messages/widgets.h"
#include <QBoxLayout>

namespace snake::qt {

namespace words = msg::desktop;

DailyPage::DailyPage(const Progress& progress)
    : Page(nameOf(Mode::Daily))
    , m_progress(progress)
    , m_date(makeLabel(Role::Title))
    , m_rules(makeParagraph())
    , m_streak(makeParagraph(Role::Heading))
    , m_result(makeParagraph(Role::Muted))
    , m_race(makeButton(msg::kRaceYourBest))
    , m_copy(makeCopyButton(words::kCopyResult, [this] { return m_result->text(); }))
    , m_preview(new MapPreview)
{
    QPushButton* start = makeMainButton(msg::kStart);
    connect(start, &QPushButton::clicked, this,
            [this] { emit gameChosen({.mode = Mode::Daily, .date = m_day}); });
    connect(m_race, &QPushButton::clicked, this, [this] { emit raceRequested(m_bestGame); });

    auto* left = new QVBoxLayout;
    left->setSpacing(10);
    left->addWidget(m_date);
    left->addWidget(m_rules);
    left->addWidget(makeParagraph(descriptionOf(Mode::Daily), Role::Muted));
    left->addSpacing(14);
    left->addWidget(m_streak);
    left->addWidget(m_result);
    left->addWidget(m_copy);
    left->addWidget(m_race);
    left->addStretch();
    left->addWidget(start);

    body()->addLayout(besidePreview(left, m_preview), 1);
    setFirstFocus(start);
    keepTranslated(this, [this] { refresh(); });
}

void DailyPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

void DailyPage::refresh()
{
    m_day = today();
    const DailyChallenge challenge = dailyChallenge(m_day);
    const Map map = builtInMap(challenge.mapId).value();
    m_date->setText(QString::fromStdString(isoDate(m_day)));
    m_rules->setText(translated(msg::kPair(nameOf(map.info), challenge.summary())));
    m_preview->setTiles(map.tiles);

    const int streak = m_progress.dailyStreak(m_day);
    const std::optional<StoredGame> best = m_progress.dailyBest(m_day);
    m_streak->setText(translated(streak > 0 ? words::kStreak(streak) : words::kNoStreak));
    m_result->setText(
        translated(m_progress.dailyShareLine(m_day).value_or(words::kNotPlayedToday)));
    m_bestGame = best.value_or(StoredGame()).file;
    m_race->setHidden(!best);
    m_copy->setHidden(!best);
}

} // namespace snake::qt
