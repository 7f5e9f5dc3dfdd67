#include "ui/qt/play/banner_bar.h"

#include "core/profile/scores/table_id.h"
#include "core/screens/hud/panel.h"
#include "core/text/messages/board.h"
#include "core/text/messages/common.h"
#include "core/text/messages/keys.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QAccessible>
#include <QBoxLayout>

namespace snake::qt {
namespace {

QLabel* makeLine(Role role, const char* name)
{
    QLabel* label = makeLabel(role);
    label->setObjectName(name);
    return label;
}

template <typename Widget>
void showWords(Widget* widget, const Text& words)
{
    widget->setText(translated(words));
    widget->setHidden(words.empty());
}

Text acceptanceOf(const Session& session, const Banner& banner)
{
    switch (session.phase()) {
    case Phase::Ready:
        if (session.countdown()) {
            return {};
        }
        return banner.title == msg::kPaused ? msg::board::kGoOn : msg::kStart;
    case Phase::Running: return session.stepper() != nullptr ? Text() : msg::kSkip;
    case Phase::Paused: return msg::board::kGoOn;
    case Phase::RoundOver: return msg::board::kNextRound;
    case Phase::Over: break;
    }
    return banner.prompt == msg::kNextLevel ? msg::board::kNextLevel : msg::board::kPlayAgain;
}

} // namespace

BannerBar::BannerBar(QWidget* parent)
    : QFrame(parent)
    , m_title(makeLine(Role::Title, "bannerTitle"))
    , m_prompt(makeLine(Role::Accent, "bannerPrompt"))
    , m_detail(makeLine(Role::Muted, "bannerDetail"))
    , m_accept(makeAnswer(Action::Accept, "bannerAccept"))
    , m_pause(makeAnswer(Action::Pause, "bannerPause"))
    , m_undo(makeAnswer(Action::Rewind, "bannerUndo"))
    , m_hint(makeAnswer(Action::Hint, "bannerHint"))
    , m_restart(makeAnswer(Action::Restart, "bannerRestart"))
    , m_watch(makeAnswer(Action::Watch, "bannerWatch"))
    , m_leave(makeAnswer(Action::Leave, "bannerLeave"))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusProxy(parent); // See announce().
    setRole(m_accept, Role::PrimaryButton);
    m_undo->setAutoRepeat(true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_detail->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    scaleFont(m_title, 1.5);
    scaleFont(m_prompt, 1.1);

    auto* second = new QHBoxLayout;
    second->setSpacing(14);
    second->addWidget(m_prompt);
    second->addWidget(m_detail, 1);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(m_title);
    words->addLayout(second);
    words->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addLayout(words, 1);
    // Resume takes the place of Pause, so that a second click there never restarts the game.
    for (QPushButton* button : {m_undo, m_restart, m_hint, m_accept, m_pause, m_watch, m_leave}) {
        row->addWidget(button);
    }
}

/// A click leaves the keys with the game.
QPushButton* BannerBar::makeAnswer(Action action, const char* name)
{
    QPushButton* button = makeButton({});
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, action] { emit actionChosen(action); });
    return button;
}

QSize BannerBar::sizeHint() const
{
    return {0, m_title->fontMetrics().height() + m_prompt->fontMetrics().height() + 2};
}

void BannerBar::present(const Session& session, const std::optional<Banner>& banner)
{
    constexpr std::size_t kLongestName = 40;
    const Text heading = headingOf(session.game().setup());
    Text map = safeText(nameOfBoard(session.game().setup()), kLongestName);
    if (const Twists twists = session.game().rules().twists; !twists.empty()) {
        map = map == heading || map.empty() ? nameOf(twists) : msg::kPair(map, nameOf(twists));
    }
    Banner shown = banner.value_or(Banner{heading, map == heading ? Text() : map});
    if (banner && banner->detail.empty() && session.stepper() == nullptr) {
        shown.detail = map == heading || map.empty() ? heading : msg::kPair(heading, map);
    }

    const QString title = translated(shown.title);
    const bool isNews = title != accessibleName();
    m_fullDetail = translated(shown.detail);
    // At the end the first button is the question.
    showWords(m_prompt, session.phase() == Phase::Over ? Text() : shown.prompt);
    labelButtons(session, banner);
    setAccessibleName(title);
    elide();
    const bool hasStepped = std::exchange(m_narration, shown.narration) != shown.narration;
    if (isNews || hasStepped) {
        QStringList lines;
        if (isNews) {
            lines << m_fullDetail << translated(shown.prompt);
        }
        if (!m_narration.empty()) {
            lines << translated(m_narration);
        }
        setAccessibleDescription(lines.join('\n'));
        announce(banner ? this : parentWidget());
    }
}

/// Screen readers speak what gains the focus, which the bar shares with its page. Before Qt 6.8
/// there is no event for an announcement, and QAccessible::Alert only makes Windows chime.
void BannerBar::announce(QWidget* subject) const
{
    if (hasFocus()) {
        QAccessibleEvent focus(subject, QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    }
}

/// A player's own map may have a name of any length.
void BannerBar::elide()
{
    layout()->activate();
    for (const auto& [label, words] :
         {std::pair(m_title, accessibleName()), {m_detail, m_fullDetail}}) {
        label->setText(label->fontMetrics().elidedText(words, Qt::ElideRight, label->width() - 2));
        label->setToolTip(label->text() == words ? QString() : plainToolTip(words));
    }
}

bool BannerBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::ContentsRectChange
        || event->type() == QEvent::Show) {
        elide();
    }
    return QFrame::event(event);
}

void BannerBar::labelButtons(const Session& session, const std::optional<Banner>& banner)
{
    const Phase phase = session.phase();
    const bool isPlayed = !session.isReplay();
    const auto onlyIf = [](bool isShown, const Text& words) { return isShown ? words : Text(); };
    const Text accept = isPlayed && banner
                            ? acceptanceOf(session, *banner)
                            : onlyIf(!isPlayed && phase == Phase::Over, msg::board::kWatchAgain);
    showWords(m_accept, accept);
    const bool isStepping = session.stepper() != nullptr && phase == Phase::Running;
    showWords(m_pause,
              onlyIf(isPlayed && phase == Phase::Running && !isStepping, nameOf(Action::Pause)));
    showWords(m_undo, onlyIf(isStepping, message("Undo")));
    showWords(m_hint, onlyIf(isStepping, nameOf(Action::Hint)));
    showWords(m_restart,
              onlyIf(isStepping || accept == msg::board::kGoOn || accept == msg::board::kNextLevel,
                     nameOf(Action::Restart)));
    showWords(m_watch, onlyIf(isPlayed && phase == Phase::Over, msg::kWatch));
    showWords(m_leave, isPlayed ? msg::kMenu : msg::kBack);
}

void BannerBar::paintEvent(QPaintEvent* event)
{
    QFrame::paintEvent(event);
    emit painted();
}

} // namespace snake::qt
