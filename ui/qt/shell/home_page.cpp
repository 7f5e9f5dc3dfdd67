#include "ui/qt/shell/home_page.h"

#include "core/play/prepare_game.h"
#include "core/storage/campaign.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/messages/desktop.h"
#include "core/text/names.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/shell/card_button.h"
#include "ui/qt/shell/wordmark.h"

#include "core/text/messages/widgets.h"
#include <QGridLayout>

namespace snake::qt {
namespace {

namespace words = msg::desktop;

using Shape = CardButton::Shape;

constexpr int kModeColumns = 5;
constexpr int kTallestMode = 132;

/// What Play would start, in a few words.
Text summaryOf(const GameChoice& choice, const MapLibrary& maps)
{
    if (choice.mode == Mode::Campaign && choice.map.empty()) {
        return msg::kPair(nameOf(choice.mode), msg::kLevelNumber(choice.level));
    }
    const auto game = prepareGame(choice, maps);
    return game ? titleOf(game->setup) : nameOf(choice.mode);
}

} // namespace

HomePage::HomePage(Profile& profile) : m_profile(profile), m_hintLabel(makeLabel())
{
    nameAccessibly(this, words::kHome);
    m_hintLabel->setAlignment(Qt::AlignCenter);
    m_hintLabel->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    body()->addStretch();
    body()->addWidget(new Wordmark, 100);
    addMainRow();
    addModes();
    body()->addWidget(m_hintLabel);
    addLinks();
    body()->addStretch();
    keepTranslated(this, [this] { showHint(); });
}

void HomePage::showFarewell(const Text& farewell)
{
    m_farewell = farewell;
    showHint();
}

void HomePage::refresh()
{
    m_play->setDetail(summaryOf(m_profile.usualChoice(), m_profile.maps()));

    const std::vector<KeptGame> kept = m_profile.keptGames();
    m_continue->setHidden(kept.empty());
    m_continue->setDetail(kept.size() == 1 ? kept.front().title : words::kKeptGames(kept.size()));

    const int stars = m_profile.progress().campaign().totalStars();
    const int streak = m_profile.progress().dailyStreak(today());
    m_modes[std::to_underlying(Mode::Campaign)]->setDetail(
        stars > 0 ? msg::kStarCount(stars, 3 * kCampaignLevels.max) : Text());
    m_modes[std::to_underlying(Mode::Daily)]->setDetail(streak > 0 ? words::kStreak(streak)
                                                                   : Text());
}

void HomePage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
}

void HomePage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    showFarewell({});
}

void HomePage::addMainRow()
{
    m_play = explained(new CardButton(Shape::MainRow, Glyph::Play, msg::kPlay), words::kPlayHint);
    m_continue =
        explained(new CardButton(Shape::Row, Glyph::Resume, msg::kContinue), words::kContinueHint);
    leadTo(Destination::Play, m_play);
    leadTo(Destination::Continue, m_continue);

    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_play, 3);
    row->addWidget(m_continue, 2);
    body()->addLayout(row);
    setFirstFocus(m_play);
}

void HomePage::addModes()
{
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    const auto addTile = [&](Glyph glyph, const Text& name, const Text& hint) {
        CardButton* card = explained(new CardButton(Shape::Tile, glyph, name), hint);
        card->setMaximumHeight(kTallestMode);
        grid->addWidget(card, grid->count() / kModeColumns, grid->count() % kModeColumns);
        return card;
    };
    for (const ModePreset& preset : kModes) {
        const Mode mode = preset.mode;
        CardButton* card = addTile(glyphOf(mode), nameOf(mode), descriptionOf(mode));
        connect(card, &CardButton::clicked, this, [this, mode] { emit modeChosen(mode); });
        m_modes[std::to_underlying(mode)] = card;
    }
    leadTo(Destination::GhostRace, addTile(Glyph::Ghost, words::kGhostRace, words::kGhostHint));
    leadTo(Destination::Autopilot, addTile(Glyph::Robot, words::kAutopilot, words::kAutopilotHint));
    body()->addLayout(grid, 110);
}

void HomePage::addLinks()
{
    const std::initializer_list<std::pair<Destination, Message>> links{
        {Destination::Maps, msg::kMaps},
        {Destination::MapEditor, msg::kMapEditor},
        {Destination::HighScores, msg::kHighScores},
        {Destination::ConsoleEdition, words::kConsoleEdition},
        {Destination::Settings, msg::kSettings},
        {Destination::HowToPlay, msg::kHowToPlay},
        {Destination::Quit, msg::kQuit},
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto& [destination, name] : links) {
        QPushButton* button = makeButton(name);
        leadTo(destination, button);
        row->addWidget(button);
    }
    body()->addLayout(row);
}

CardButton* HomePage::explained(CardButton* card, const Text& hint)
{
    connect(card, &CardButton::pointedAt, this, [this, card, hint] {
        m_hint = hint;
        // The pointer may merely lie where the game left it.
        if (card->hasFocus() && card != m_play) {
            m_farewell = {};
        }
        showHint();
    });
    return card;
}

void HomePage::leadTo(Destination destination, const QAbstractButton* button)
{
    connect(button, &QAbstractButton::clicked, this,
            [this, destination] { emit destinationChosen(destination); });
}

void HomePage::showHint()
{
    setRole(m_hintLabel, m_farewell.empty() ? Role::Muted : Role::Accent);
    m_hintLabel->setText(translated(m_farewell.empty() ? m_hint : m_farewell));
}

} // namespace snake::qt
