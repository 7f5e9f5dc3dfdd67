#include "ui/qt/gamepad/gamepad_router.h"

#include "core/screens/hud/key_hints.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/gamepad/focus_navigation.h"
#include "ui/qt/gamepad/gamepads.h"
#include "ui/qt/gamepad/system.h"
#include "ui/qt/pages/form_page_view.h"
#include "ui/qt/play/game_page.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>

#include <algorithm>

namespace snake::qt {
namespace {

/// Stands for a seat in a game of one person.
constexpr int kAlone = -1;

constexpr std::chrono::minutes kScreenOnAfterPress{3};

/// `widget` or its nearest ancestor of that class, in the same window.
template <typename Widget>
Widget* enclosing(QWidget* widget)
{
    while (qobject_cast<Widget*>(widget) == nullptr && !widget->isWindow()) {
        widget = widget->parentWidget();
    }
    return qobject_cast<Widget*>(widget);
}

/// Null while no window of ours is active.
QWidget* focusTarget()
{
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* window = popup != nullptr ? popup : QApplication::activeWindow();
    // A dialog that has just opened is not active yet, but its parent must get nothing more.
    QWidget* dialog = QApplication::activeModalWidget();
    if (dialog != nullptr && dialog->parentWidget() != nullptr
        && dialog->parentWidget()->window() == window) {
        window = dialog;
    }
    return window != nullptr && window->focusWidget() != nullptr ? window->focusWidget() : window;
}

Action actionInGame(GamepadButton button, const Session& session)
{
    using enum GamepadButton;
    const bool canPause = session.phase() == Phase::Running || session.phase() == Phase::Paused
                          || session.countdown();
    switch (button) {
    case A: return Action::Accept;
    case B: return Action::Leave;
    case X: return Action::Rewind;
    case Y: return session.isAsking() ? Action::Watch : Action::Hint;
    case Back: return Action::Restart;
    case Start: return canPause ? Action::Pause : Action::Accept;
    case LeftShoulder: return Action::Slower;
    case RightShoulder: return Action::Faster;
    default: return static_cast<Action>(button);
    }
}

Action actionInReplay(GamepadButton button)
{
    using enum GamepadButton;
    switch (button) {
    case Up: return Action::SkipOn;
    case Right: return Action::Right;
    case Down: return Action::SkipBack;
    case Left: return Action::Left;
    case B: return Action::Leave;
    case X: return Action::ToStart;
    case Y: return Action::ToEnd;
    case LeftShoulder: return Action::Slower;
    case RightShoulder: return Action::Faster;
    default: return Action::Pause;
    }
}

/// The game that people are playing on the screen, in whichever window.
GamePage* gameOnShow()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        auto* page = qobject_cast<GamePage*>(widget);
        const Session* session =
            page != nullptr && page->isVisible() ? page->controller().session() : nullptr;
        if (session != nullptr && !session->isReplay() && session->phase() != Phase::Over
            && session->game().setup().people() > 0) {
            return page;
        }
    }
    return nullptr;
}

} // namespace

GamepadRouter::GamepadRouter(PlayerSlots& playerSlots, QWidget& pages)
    : QObject(&pages)
    , m_playerSlots(playerSlots)
    , m_pages(pages)
{
    auto* gamepads = new Gamepads(this);
    connect(gamepads, &Gamepads::pressed, this, &GamepadRouter::route);
    connect(gamepads, &Gamepads::pluggedIn, this, &GamepadRouter::plugIn);
    connect(gamepads, &Gamepads::unplugged, this, &GamepadRouter::unplug);
    m_inUse.setSingleShot(true);
    connect(&m_inUse, &QTimer::timeout, this, [] { setScreenSaver(ScreenSaver::Allowed); });
}

GamepadRouter::~GamepadRouter()
{
    if (m_inUse.isActive()) {
        setScreenSaver(ScreenSaver::Allowed);
    }
}

void GamepadRouter::keepScreenOn()
{
    if (!m_inUse.isActive()) {
        setScreenSaver(ScreenSaver::Inhibited);
    }
    m_inUse.start(kScreenOnAfterPress);
}

void GamepadRouter::route(const Gamepad& gamepad, GamepadPress press)
{
    using enum GamepadButton;
    QWidget* focus = focusTarget();
    if (focus == nullptr) {
        return;
    }
    keepScreenOn();
    m_lastUsed = gamepad.id;
    if (auto* page = enclosing<GamePage>(focus);
        page != nullptr && page->controller().session() != nullptr) {
        // The buttons of the closing card and of a replay's bar are worked as any others.
        const bool isOnControl = focus != page && (isDirection(press.button) || press.button == A);
        if (isOnControl) {
            navigate(*focus, press);
        } else if (page->isAsking() && isDirection(press.button)
                   && !page->controller().session()->isReplay()) {
            if (press.isFresh()) {
                sendArrowKey(*page, press.button);
            }
        } else {
            play(*page, gamepad, press);
        }
        return;
    }

    auto* sheet = enclosing<FormPageView>(focus);
    if (sheet != nullptr && press.isFresh() && !isDirection(press.button) && press.button != B) {
        if (sheet->join(gamepad)) {
            return;
        }
        focus = press.button == Start ? sheet : focus;
    }
    QWidget* window = focus->window();
    if (press == GamepadPress{B} && window != m_pages.window() && window->inherits("QMainWindow")) {
        window->close(); // The editor, which Esc does not leave.
    } else {
        navigate(*focus, press);
    }
}

void GamepadRouter::play(GamePage& page, const Gamepad& gamepad, GamepadPress press)
{
    const Session* session = page.controller().session();
    if (session->isReplay() && press.button == GamepadButton::Back) {
        navigate(*focusTarget(), {GamepadButton::RightShoulder, press.kind});
        return;
    }
    if (session->isReplay()) {
        page.controller().perform({.action = actionInReplay(press.button), .kind = press.kind});
        return;
    }
    const int people = session->game().setup().people();
    int seat = 0;
    if (people > 1) {
        // A match that was started without joining, or continued, seats gamepads as they are used.
        m_playerSlots.join(gamepad, people);
        m_playerSlots.keepFirst(people);
        seat = m_playerSlots.seatOf(gamepad.id).value_or(kMaxPlayers);
    }
    page.controller().perform(
        {actionInGame(press.button, *session), page.keys().snakeOf(seat), press.kind});
}

void GamepadRouter::plugIn(const Gamepad& gamepad)
{
    for (const int seat : {m_playerSlots.plugIn(gamepad).value_or(kAlone), kAlone}) {
        if (const QPointer<QDialog> notice = m_unpluggedNotices[seat]) {
            notice->close();
        }
    }
    emit seatsChanged();
}

void GamepadRouter::unplug(GamepadId gamepad)
{
    const std::optional<int> seat = m_playerSlots.unplug(gamepad);
    emit seatsChanged();
    GamePage* page = gameOnShow();
    if (page == nullptr) {
        return;
    }
    const Session& session = *page->controller().session();
    const GameSetup& setup = session.game().setup();
    if (setup.people() == 1 && gamepad == m_lastUsed) {
        interrupt(*page, kAlone,
                  message("Your gamepad was unplugged. Plug it in again, or go on with the keys."));
    } else if (setup.people() > 1 && seat && *seat < setup.people()) {
        const GameKeys& keys = page->keys();
        interrupt(
            *page, *seat,
            message("The gamepad of %1 was unplugged. Plug it in again, or go on with %2.")(
                session.nameOf(keys.snakeOf(*seat).value()), steeringKeys(keys.letters(), *seat)));
    }
}

/// With a dialog, because a direction from any of the others would end a bare pause.
void GamepadRouter::interrupt(GamePage& page, int seat, const Text& news)
{
    if (page.controller().session()->phase() != Phase::RoundOver) {
        page.controller().pause(PauseReason::Player);
    }
    auto* notice = new QMessageBox(QMessageBox::Information, translated(msg::kSnake), {},
                                   QMessageBox::NoButton, &page);
    notice->setTextFormat(Qt::PlainText);
    notice->setText(translated(news));
    notice->setDefaultButton(notice->addButton(translated(msg::kOk), QMessageBox::AcceptRole));
    m_unpluggedNotices[seat] = notice;
    openOnce(notice);
}

} // namespace snake::qt
