#include "ui/qt/play/banner_card.h"

#include "core/session/play_session.h"
#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "core/text/messages/keys.h"
#include "core/text/messages/session.h"
#include "ui/qt/board/game_view.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/play/star_row.h"
#include "ui/qt/theme/roles.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include "core/text/messages/widgets.h"
#include "ui/qt/common/button_box.h"
#include "ui/qt/play/standings.h"
#include <algorithm>

namespace snake::qt {
namespace {

constexpr int kMargin = 20;
constexpr int kWidestTitle = 27; ///< In heights of a line of text.

QLabel* makeLine(Role role, const char* name)
{
    auto* label = withRole(new QLabel, role);
    label->setObjectName(name);
    label->setAlignment(Qt::AlignCenter);
    label->setWordWrap(true);
    return label;
}

/// The arrows and Space belong to the game, so no button takes the focus. Each has its key.
QPushButton* makeAnswer(Role role, const char* name)
{
    auto* button = withRole(new QPushButton, role);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::NoFocus);
    return button;
}

template <typename Widget>
void showWords(Widget* widget, const Text& words)
{
    widget->setText(translated(words));
    widget->setVisible(!words.empty());
}

Text acceptanceOf(Phase phase, const Banner& banner)
{
    switch (phase) {
    case Phase::Ready: return msg::kStart;
    case Phase::RoundOver: return msg::board::kNextRound;
    case Phase::Over:
        return banner.prompt == msg::kNextLevel ? msg::board::kNextLevel : msg::board::kPlayAgain;
    default: return msg::board::kGoOn;
    }
}

} // namespace

BannerCard::BannerCard(const GameView& board, QWidget* parent)
    : QFrame(parent)
    , m_board(&board)
    , m_title(makeLine(Role::Title, "bannerTitle"))
    , m_stars(new StarRow)
    , m_detail(makeLine(Role::Heading, "bannerDetail"))
    , m_note(makeLine(Role::Accent, "bannerNote"))
    , m_standings(new Standings)
    , m_prompt(makeLine(Role::Muted, "bannerPrompt"))
    , m_accept(makeAnswer(Role::PrimaryButton, "bannerAccept"))
    , m_restart(makeAnswer(Role::Plain, "bannerRestart"))
    , m_watch(makeAnswer(Role::Plain, "bannerWatch"))
    , m_leave(makeAnswer(Role::Plain, "bannerLeave"))
    , m_more(new ButtonBox(QBoxLayout::LeftToRight, Qt::NoFocus))
{
    setRole(this, Role::Card);
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    for (QPushButton* button : {m_accept, m_restart, m_watch, m_leave}) {
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(kMargin, kMargin - 6, kMargin, kMargin - 2);
    column->setSpacing(4);
    for (QWidget* line : std::initializer_list<QWidget*>{m_title, m_stars, m_detail, m_note,
                                                         m_standings, m_prompt}) {
        column->addWidget(line);
    }
    column->addSpacing(8);
    column->addLayout(buttons);

    column->addSpacing(4);
    column->addWidget(m_more);
    for (const auto& [button, action] : {std::pair(m_accept, Action::Accept),
                                         {m_restart, Action::Restart},
                                         {m_watch, Action::Watch},
                                         {m_leave, Action::Leave}}) {
        connect(button, &QPushButton::clicked, this,
                [this, chosen = action] { emit actionChosen(chosen); });
    }
    hide();
}

void BannerCard::present(const Session* session, const flow::Aftermath& aftermath)
{
    const std::optional<Banner> banner = session != nullptr ? session->banner() : std::nullopt;
    if (!banner) {
        hide();
        return;
    }
    // The title may be the name of a player's level, which can be one word of any length.
    const QString title = m_title->fontMetrics().elidedText(
        translated(banner->title), Qt::ElideRight, kWidestTitle * fontMetrics().height());
    const bool isNews = isHidden() || m_title->text() != title;
    m_title->setText(title);
    showWords(m_detail, banner->detail);
    QStringList notes;
    for (const Text& note : aftermath.notes) {
        notes << translated(note);
    }
    m_note->setText(notes.join('\n'));
    m_note->setHidden(notes.isEmpty());
    m_standings->present(aftermath);
    showWords(m_prompt, banner->prompt);
    std::vector<flow::Button> more = aftermath.buttons;
    for (flow::Button& button : more) {
        button.label = msg::kWithKey(button.label, labelOf(button.key));
    }
    m_more->present(std::move(more));
    m_stars->setStars(banner->stars.value_or(0));
    m_stars->setVisible(banner->stars.has_value());
    labelButtons(*session, *banner);
    setAccessibleName(m_title->text());
    place();
    show();
    if (isNews) {
        QAccessibleEvent alert(this, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void BannerCard::labelButtons(const Session& session, const Banner& banner)
{
    const Phase phase = session.phase();
    const bool isPlayed = dynamic_cast<const PlaySession*>(&session) != nullptr;
    const Text accept = isPlayed ? acceptanceOf(phase, banner) : msg::board::kWatchAgain;
    const bool restarts = phase == Phase::Paused || accept == msg::board::kNextLevel;
    showWords(m_accept, isPlayed || phase == Phase::Over ? accept : Text());
    showWords(m_restart, isPlayed && restarts ? nameOf(Action::Restart) : Text());
    showWords(m_watch, isPlayed && phase == Phase::Over ? msg::kWatch : Text());
    showWords(m_leave, isPlayed ? msg::kMenu : msg::kBack);
}

void BannerCard::place()
{
    const QRect board = m_board->geometry();
    const int wordsWidth = std::max({m_title->fontMetrics().horizontalAdvance(m_title->text()),
                                     m_detail->fontMetrics().horizontalAdvance(m_detail->text()),
                                     m_note->fontMetrics().size(0, m_note->text()).width(),
                                     m_prompt->fontMetrics().horizontalAdvance(m_prompt->text())});
    layout()->invalidate();
    layout()->activate();
    const int width = std::max({std::min(wordsWidth + 3 * kMargin, board.width() - 2 * kMargin),
                                minimumSizeHint().width(), 16 * fontMetrics().height()});
    const QSize size(width, heightForWidth(width));

    // The middle if it is free, and otherwise as near to it as covers least.
    const QSize room = (board.size() - size).expandedTo({0, 0});
    QRect best;
    for (const double across : {0.5, 0.03, 0.97}) {
        for (const double down : {0.5, 0.8, 0.2, 0.97, 0.03}) {
            const QPoint offset(qRound((board.width() - width) * across),
                                qRound(room.height() * down));
            const QRect area(
                QPoint(std::max(0, board.left() + offset.x()), board.top() + offset.y()), size);
            if (best.isNull() || coveredInterest(area) < coveredInterest(best)) {
                best = area;
            }
        }
    }
    setGeometry(best);
}

/// How much a card on `area` would hide of what the player wants to see.
int BannerCard::coveredInterest(const QRect& area) const
{
    constexpr int kVital = 1000;
    if (m_board->session() == nullptr) {
        return 0;
    }
    const auto covers = [&](Cell cell, double cellsAround) {
        const QRectF place = m_board->rectOf(cell).translated(m_board->pos());
        const double reach = place.width() * cellsAround;
        return place.adjusted(-reach, -reach, reach, reach).intersects(area) ? 1 : 0;
    };
    const Game& game = m_board->session()->game();
    int interest = 0;
    for (const Snake& snake : game.position().snakes()) {
        if (snake.length() > 0) {
            const int weight = snake.alive() && game.isOver() ? 1 : kVital;
            interest += weight * covers(snake.head(), 0) + 10 * covers(snake.head(), 2.5);
            interest += snake.death() ? kVital * covers(snake.death()->cell, 0.2) : 0;
        }
    }
    const bool hidesFood =
        std::ranges::any_of(game.position().food(), [&](Cell cell) { return covers(cell, 0) > 0; });
    return interest + (hidesFood && !game.isOver() ? 1 : 0);
}

void BannerCard::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    emit painted();
}

} // namespace snake::qt
