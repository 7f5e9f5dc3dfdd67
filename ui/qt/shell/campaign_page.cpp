#include "ui/qt/shell/campaign_page.h"

#include "core/storage/campaign.h"
#include "core/storage/progress.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/shell/card_button.h"

#include <QBoxLayout>

namespace snake::qt {
namespace {

constexpr int kLevelHeight = 104;

Text briefOf(int number, const MapInfo& level)
{
    const Text brief = msg::kPair(msg::kPair(msg::kLevelNumber(number), nameOf(level)),
                                  msg::kEatToPass(level.goal.value_or(0)));
    return level.stars ? msg::kPair(brief, msg::kThreeStarsWithin(level.stars->threeStars)) : brief;
}

} // namespace

CampaignPage::CampaignPage(const Progress& progress)
    : Page(nameOf(Mode::Campaign))
    , m_progress(progress)
    , m_total(makeLabel(Role::Heading))
    , m_pointedAt(makeLabel())
{
    addToHeader(m_total);
    auto* column = new QVBoxLayout;
    column->setSpacing(14);
    for (const World& world : campaignWorlds()) {
        column->addLayout(makeWorld(world));
    }
    column->addStretch();
    m_worlds = makeScrolling(column);
    m_pointedAt->setAlignment(Qt::AlignCenter);

    body()->addWidget(makeParagraph(descriptionOf(Mode::Campaign), Role::Muted));
    body()->addWidget(m_worlds, 1);
    body()->addWidget(m_pointedAt);
    keepTranslated(this, [this] { showTotal(); });
}

void CampaignPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    const CampaignProgress progress = m_progress.campaign();
    for (const auto& [number, card] : m_levels) {
        card->setStars(progress.stars(number));
        card->setDetail(msg::kStarCount(progress.stars(number), 3));
        if (number == progress.nextLevel()) {
            setFirstFocus(card);
            card->setFocus();
            m_worlds->ensureWidgetVisible(card);
        }
    }
    showTotal();
}

QLayout* CampaignPage::makeWorld(const World& world)
{
    auto* heading = new QHBoxLayout;
    heading->setSpacing(12);
    heading->addWidget(makeLabel(world.name, Role::Heading));
    heading->addWidget(makeParagraph(world.idea, Role::Muted), 1);

    auto* levels = new QHBoxLayout;
    for (int number = world.levels.min; number <= world.levels.max; ++number) {
        if (const Result<Map> level = campaignLevel(number)) {
            levels->addWidget(makeLevel(number, *level), 1);
        }
    }
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addLayout(heading);
    column->addLayout(levels);
    return column;
}

CardButton* CampaignPage::makeLevel(int number, const Map& level)
{
    auto* card = new CardButton(CardButton::Shape::Tile, level.tiles, msg::kLevelNumber(number));
    card->setFixedHeight(kLevelHeight);
    connect(card, &CardButton::clicked, this,
            [this, number] { emit gameChosen({.mode = Mode::Campaign, .level = number}); });
    connect(card, &CardButton::pointedAt, this, [this, brief = briefOf(number, level.info)] {
        m_pointedAtText = brief;
        m_pointedAt->setText(translated(brief));
    });
    m_levels[number] = card;
    return card;
}

void CampaignPage::showTotal()
{
    m_total->setText(
        translated(msg::kStarCount(m_progress.campaign().totalStars(), 3 * kCampaignLevels.max)));
    m_pointedAt->setText(translated(m_pointedAtText));
}

} // namespace snake::qt
