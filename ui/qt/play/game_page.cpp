#include "ui/qt/play/game_page.h"

#include "core/screens/hud/banners.h"
#include "core/text/messages/board.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/input/key_mapping.h"
#include "ui/qt/play/banner_bar.h"
#include "ui/qt/play/game_cues.h"
#include "ui/qt/play/live_board.h"
#include "ui/qt/play/side_panel.h"
#include "ui/qt/sound/sound_player.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>

namespace snake::qt {
namespace {

using namespace std::chrono_literals;

/// From painting the closing question to taking answers, in which earlier keys arrive and are
/// dropped.
constexpr auto kAskingDelay = 40ms;
/// A player goes on steering for about this long after a crash, which must not move the focus.
constexpr auto kReactionTime = 700ms;

constexpr int kGap = 16;
constexpr int kBarWidth = 50; ///< At the least, in heights of a line of text.

/// F11 and the like stay with the window's menus, unless nothing there wants them.
bool outranksShortcuts(Key key)
{
    return key < Key::F3 && key != Key::Tab;
}

} // namespace

GamePage::GamePage(QWidget* parent, Pacer::Now clock)
    : QWidget(parent)
    , m_controller(nullptr, std::move(clock))
    , m_board(new LiveBoard(m_controller, this))
    , m_banner(new BannerBar(this))
    , m_panel(new SidePanel(*m_board, this))
    , m_column(new QVBoxLayout(this))
{
    setFocusPolicy(Qt::StrongFocus);
    ignoreActivatingClick(this);
    bindText(this, &QWidget::setAccessibleName, msg::board::kBoard);

    // The board takes the width that its map can use, and the two stand together in the middle.
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addStretch();
    row->addWidget(m_board, 1);
    row->addSpacing(kGap);
    row->addWidget(m_panel);
    row->addStretch();
    m_column->setContentsMargins(kGap, kGap / 2, kGap, kGap * 3 / 4);
    m_column->setSpacing(kGap / 2);
    m_column->addWidget(m_banner);
    m_column->addLayout(row, 1);
    m_board->installEventFilter(this);

    m_askTimer.setSingleShot(true);
    m_askTimer.setInterval(kAskingDelay);
    connect(&m_askTimer, &QTimer::timeout, this, &GamePage::ask);
    connect(m_banner, &BannerBar::painted, this, [this] {
        if (isOver() && !isAsking() && !m_askTimer.isActive()) {
            m_askTimer.start();
        }
    });
    connect(m_banner, &BannerBar::actionChosen, this, &GamePage::perform);
    connect(m_panel, &SidePanel::actionChosen, this, &GamePage::perform);
    connect(m_panel, &SidePanel::noticeSeen, this, &GamePage::noticeSeen);

    auto* cues = new GameCues(m_controller, this);
    connect(cues, &GameCues::soundDue, &SoundPlayer::instance(), &SoundPlayer::play);
    connect(cues, &GameCues::bestBeaten, this, [this] {
        m_board->cheer(translated(msg::board::kNewBest));
        m_board->drawFrame();
    });
    connect(cues, &GameCues::celebrationDue, m_board, &LiveBoard::startCelebration);

    connect(&m_controller, &GameController::sessionChanged, this, &GamePage::startSession);
    connect(&m_controller, &GameController::changed, this, &GamePage::showSession);
    connect(&m_controller, &GameController::phaseChanged, this, [this](Phase phase) {
        if (phase == Phase::Running) {
            emit resumed();
        }
    });
    connect(&m_controller, &GameController::changed, this, [this] {
        if (m_tickBeforeFirstStep && m_tickBeforeFirstStep != session()->game().ticks()) {
            m_tickBeforeFirstStep.reset();
            emit resumed();
        }
    });
    connect(&m_controller, &GameController::requested, this, &GamePage::requested);
    keepTranslated(this, [this] { showSession(); });
}

void GamePage::setSession(Session* session)
{
    m_controller.setSession(session);
}

void GamePage::setKeys(GameKeys keys)
{
    m_keys = std::move(keys);
    showSession();
}

void GamePage::press(KeyPress press)
{
    if (session() == nullptr) {
        return;
    }
    if (const auto action = m_keys.actionOf(press, session()->inputContext())) {
        m_controller.perform(*action);
    } else {
        showSession(); // The press may have taught the keys a letter.
    }
}

bool GamePage::isAsking() const
{
    return session() != nullptr && session()->isAsking();
}

void GamePage::setResult(screens::GameResult result)
{
    m_result = std::move(result);
    showSession();
}

void GamePage::showNotice(const Text& notice)
{
    m_panel->setNotice(notice);
    showSession();
}

void GamePage::addFooter(QWidget* widget)
{
    m_column->addWidget(widget);
}

bool GamePage::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto press = keyPressOf(*static_cast<QKeyEvent*>(event));
        if (press && outranksShortcuts(press->key)) {
            event->accept();
            return true;
        }
    }
    noteAttention(*event);
    return QWidget::event(event);
}

bool GamePage::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_board && (event->type() == QEvent::Resize || event->type() == QEvent::Move)) {
        // Once the board has dealt with the event itself.
        QMetaObject::invokeMethod(this, &GamePage::arrange, Qt::QueuedConnection);
    }
    return QWidget::eventFilter(watched, event);
}

void GamePage::keyPressEvent(QKeyEvent* event)
{
    if (!event->isAutoRepeat()) {
        m_board->skipCelebration();
    }
    const std::optional<KeyPress> pressed = keyPressOf(*event);
    if (!pressed) {
        QWidget::keyPressEvent(event);
    } else if (isAsking() && isPlayed() && pressed->key >= Key::Up && pressed->key <= Key::Left) {
        if (pressed->isFresh() && m_stillSteering.hasExpired()) {
            focusNextPrevChild(pressed->key == Key::Right || pressed->key == Key::Down);
        }
    } else if ((isOver() && !isAsking()) || !pressed->isFresh()
               || !screens::pressButton(m_result.buttons, pressed->key)) {
        press(*pressed);
    }
}

void GamePage::mousePressEvent(QMouseEvent* event)
{
    m_board->skipCelebration();
    const bool isStepped = isPlayed() && session()->stepper() != nullptr;
    if (event->button() == Qt::LeftButton && isPlayed() && m_keys.snakeOf(0)) {
        m_pointer.press(event->position(),
                        isStepped ? std::optional(m_board->rectOf({}).width()) : std::nullopt);
    } else if (isStepped) {
        m_controller.perform({Action::Rewind});
    } else if (isPlayed() && session()->phase() == Phase::Running) {
        m_controller.pause(PauseReason::Player);
    }
}

void GamePage::mouseMoveEvent(QMouseEvent* event)
{
    while (const std::optional<Heading> heading = m_pointer.move(event->position())) {
        steer(heading);
    }
}

void GamePage::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<SnakeId> id = isPlayed() ? m_keys.snakeOf(0) : std::nullopt;
    if (id && session()->game().snake(*id).alive()) {
        const Snake& snake = session()->game().snake(*id);
        steer(m_pointer.release(event->position(),
                                m_board->rectOf(snake.head()).translated(m_board->pos()),
                                snake.course()));
    }
}

/// The pointer goes with the first set of keys.
void GamePage::steer(std::optional<Heading> heading)
{
    if (heading) {
        m_controller.perform({static_cast<Action>(*heading), m_keys.snakeOf(0)});
    }
}

/// Until a game is over, its keys stay with it.
bool GamePage::focusNextPrevChild(bool next)
{
    return (!isPlayed() || isOver()) && QWidget::focusNextPrevChild(next);
}

bool GamePage::isPlayed() const
{
    return session() != nullptr && !session()->isReplay();
}

bool GamePage::isOver() const
{
    return session() != nullptr && session()->phase() == Phase::Over;
}

void GamePage::startSession()
{
    m_result = {};
    m_keys = session() != nullptr ? GameKeys(session()->game().setup()) : GameKeys();
    m_tickBeforeFirstStep = session() != nullptr && session()->stepper() != nullptr
                                ? std::optional(session()->game().ticks())
                                : std::nullopt;
    m_askTimer.stop();
    m_panel->startSession();
    arrange();
    applyAttention();
    showSession();
    m_banner->update();
}

void GamePage::showSession()
{
    if (isPlayed() && !isOver() && focusWidget() != nullptr && focusWidget() != this) {
        setFocus(); // From the button that began this game.
    }
    if (session() != nullptr) {
        const std::optional<Banner> banner = bannerOf(*session(), m_keys.letters());
        m_panel->refresh(banner.value_or(Banner()), m_result, m_keys);
        m_banner->present(*session(), banner);
        m_board->setHeadline(banner && banner->isHeadline ? translated(banner->title) : QString());
    }
    if (isOver() && !isAsking()) {
        m_banner->update();
    }
}

void GamePage::arrange()
{
    m_board->setMaximumWidth(m_board->usefulWidth());
    m_panel->alignWithBoard();
    // The bar keeps to the board and the panel, as far as its words allow.
    const int spare = std::max(0, (m_banner->width() - kBarWidth * fontMetrics().height()) / 2);
    const int inset = std::clamp(m_board->x() - m_banner->x(), 0, spare);
    m_banner->setContentsMargins(inset, 0, inset, 0);
}

void GamePage::ask()
{
    m_stillSteering.setRemainingTime(kReactionTime);
    if (session() != nullptr) {
        session()->questionShown();
    }
}

/// For a click, which cannot be a stray key, and so may answer the closing question at once.
void GamePage::perform(Action action)
{
    ask();
    const bool resumes = action == Action::Accept && session()->phase() == Phase::Paused;
    m_controller.perform({resumes ? Action::Pause : action});
}

void GamePage::noteAttention(const QEvent& event)
{
    switch (event.type()) {
    case QEvent::Show: m_hidden = false; break;
    case QEvent::Hide: m_hidden = true; break;
    case QEvent::WindowActivate:
    case QEvent::FocusIn: m_unfocused = false; break;
    case QEvent::WindowDeactivate: m_unfocused = true; break;
    case QEvent::FocusOut: {
        // A footer may have the focus. Behind an open menu, the page itself still seems to.
        const QWidget* focus = QApplication::focusWidget();
        m_unfocused = focus == this || !isAncestorOf(focus);
        break;
    }
    default: return;
    }
    applyAttention();
}

void GamePage::applyAttention()
{
    if (m_hidden || m_unfocused) {
        m_controller.pause(PauseReason::Focus);
    } else {
        m_controller.resume(PauseReason::Focus);
    }
}

} // namespace snake::qt
