#pragma once

#include "core/session/session.h"
#include "ui/qt/board/effects/celebration.h"
#include "ui/qt/sound/sound.h"

#include <QObject>

#include <optional>

namespace snake::qt {

class GameController;

/// Watches a session for the moments that deserve a sound or a celebration.
class GameCues : public QObject {
    Q_OBJECT

public:
    explicit GameCues(GameController& controller, QObject* parent = nullptr);

signals:
    void soundDue(snake::qt::Sound sound);

    /// Once in a game, when its score passes an earlier best.
    void bestBeaten();
    /// Once, when play has led to a feat.
    void celebrationDue(snake::qt::Celebration celebration);

private:
    /// What was last seen of the session.
    struct Seen {
        Phase phase = Phase::Ready;
        Tick ticks = 0;
        int jumps = 0;
        bool isDashing = false;
        bool isCrossing = false;
        bool isNewBest = false;
        Points score = 0;
        int nudges = 0;
        int hints = 0;
        std::optional<int> countdown;
        std::optional<int> finalSeconds;
        std::optional<Celebration> celebration;
    };

    [[nodiscard]] Seen look() const;
    [[nodiscard]] std::optional<Sound> soundOfTick(const Seen& before) const;
    void soundPieces();
    void notice();

    GameController* m_controller;
    Seen m_seen;
};

} // namespace snake::qt
