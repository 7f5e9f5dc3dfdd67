#pragma once

#include "ui/qt/sound/sound.h"

#include <QObject>

#include <memory>

namespace snake::qt {

class Speaker;

/// Plays the game's sounds. Nothing is loaded before the first one that can be heard, and with no
/// audio device all is silent and otherwise the same.
class SoundPlayer : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the application.
    static SoundPlayer& instance();
    ~SoundPlayer() override;

    /// From 0 to 100. It is 0 until it is set.
    void setVolume(int percent);
    void setMuted(bool muted) { m_muted = muted; }

    /// Returns at once.
    void play(Sound sound);
    /// Cuts off all that is playing.
    void stop();

    /// Plays through `speaker` in place of the system's.
    void setSpeaker(std::unique_ptr<Speaker> speaker);

private:
    explicit SoundPlayer(QObject* parent);

    std::unique_ptr<Speaker> m_speaker;
    int m_volume = 0;
    bool m_muted = false;
};

} // namespace snake::qt
