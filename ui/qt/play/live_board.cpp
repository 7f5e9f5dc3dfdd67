#include "ui/qt/play/live_board.h"

#include "ui/qt/board/effects/celebration.h"
#include "ui/qt/play/game_controller.h"
#include "ui/qt/sound/sound_player.h"
#include "ui/qt/theme/appearance.h"

#include <QScreen>

#include <algorithm>

namespace snake::qt {

namespace {

constexpr Milliseconds kLateKeyTime{300};

} // namespace

LiveBoard::LiveBoard(GameController& controller, QWidget* parent)
    : GameView(parent)
    , m_controller(&controller)
{
    m_frameTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_frameTimer, &QTimer::timeout, this, &LiveBoard::drawFrame);
    connect(&controller, &GameController::changed, this, [this] {
        m_frameTimer.stop(); // This frame takes the place of the next regular one.
        drawFrame();
    });
    connect(&Appearance::instance(), &Appearance::changed, this, &LiveBoard::drawFrame);
    connect(&controller, &GameController::sessionChanged, this, [this] {
        stopCelebration();
        setSession(m_controller->session());
    });
    connect(&controller, &QObject::destroyed, this, [this] { setSession(nullptr); });
    setSession(controller.session());
}

void LiveBoard::drawFrame()
{
    if (session() != nullptr) {
        showFrame(m_controller->progress(), m_controller->now());
    }
    if (!m_onScreen || !isMoving()) {
        m_frameTimer.stop();
    } else if (!m_frameTimer.isActive()) {
        const qreal hertz = std::clamp(screen()->refreshRate(), 60.0, 250.0);
        m_frameTimer.start(qRound(1000 / hertz));
    }
}

void LiveBoard::startCelebration(Celebration celebration)
{
    m_celebrationStart = m_controller->now();
    celebrate(celebration);
    drawFrame();
}

void LiveBoard::skipCelebration()
{
    if (isCelebrating() && m_controller->now() - m_celebrationStart >= kLateKeyTime) {
        stopCelebration();
        drawFrame();
    }
}

void LiveBoard::stopCelebration()
{
    if (isCelebrating()) {
        endCelebration();
        SoundPlayer::instance().stop();
    }
}

void LiveBoard::showEvent(QShowEvent* event)
{
    GameView::showEvent(event);
    m_onScreen = true;
    drawFrame();
}

void LiveBoard::hideEvent(QHideEvent* event)
{
    GameView::hideEvent(event);
    m_onScreen = false;
    m_frameTimer.stop();
}

} // namespace snake::qt
