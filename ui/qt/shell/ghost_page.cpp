#include "ui/qt/shell/ghost_page.h"

#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/desktop_scores.h"
#include "core/text/messages/session.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/shell/card_button.h"

#include <QBoxLayout>

namespace snake::qt {

namespace words = msg::desktop;

using Shape = CardButton::Shape;

GhostPage::GhostPage(const ScoreTables& scores)
    : Page(words::kGhostRace)
    , m_scores(scores)
    , m_best(new CardButton(Shape::MainRow, Glyph::Ghost, words::kYourBestToday))
    , m_anyRow(new CardButton(Shape::Row, Glyph::Podium, words::kAnyRow, words::kAnyRowHint))
{
    auto* file =
        new CardButton(Shape::Row, Glyph::File, words::kFriendsFile, words::kFriendsFileHint);
    body()->addWidget(makeParagraph(words::kGhostHint, Role::Muted));
    body()->addWidget(m_best);
    body()->addWidget(m_anyRow);
    body()->addWidget(file);
    body()->addStretch();

    connect(m_best, &CardButton::clicked, this, [this] { emit raceRequested(m_bestToday); });
    connect(m_anyRow, &CardButton::clicked, this, &GhostPage::scoresRequested);
    connect(file, &CardButton::clicked, this, [this] {
        askToOpen(this, words::kFriendsFile, {words::kGameFiles},
                  [this](const std::filesystem::path& chosen) { emit raceRequested(chosen); });
    });
}

void GhostPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    m_bestToday.clear();
    m_best->setDetail(words::kNoGameToday);

    // Scores compare only within a table, so this is the best in the one played last.
    const std::vector<TableInfo> tables = m_scores.tables();
    if (!tables.empty()) {
        const std::vector<StoredGame> rows = m_scores.rows(tables.front().id);
        const auto best = std::ranges::find_if(
            rows, [day = today()](const StoredGame& row) { return row.date >= day; });
        if (best != rows.end()) {
            m_bestToday = best->file;
            m_best->setDetail(
                msg::kPair(msg::kFinalScore(best->outcome.score), tables.front().title));
        }
    }
    m_best->setEnabled(!m_bestToday.empty());
    setFirstFocus(m_best->isEnabled() ? m_best : m_anyRow);
}

} // namespace snake::qt
