#include "ui/qt/sound/sound_player.h"

#include "ui/qt/sound/sound.h"

#include <QCoreApplication>
#include <QPointer>

#include <algorithm>

namespace snake::qt {

SoundPlayer::SoundPlayer(QObject* parent) : QObject(parent)
{
    // The speaker must stop while the libraries behind it still run.
    qAddPostRoutine([] { instance().setSpeaker(nullptr); });
}

SoundPlayer::~SoundPlayer() = default;

SoundPlayer& SoundPlayer::instance()
{
    static QPointer<SoundPlayer> player;
    if (player.isNull()) {
        player = new SoundPlayer(QCoreApplication::instance());
    }
    return *player;
}

void SoundPlayer::setVolume(int percent)
{
    m_volume = std::clamp(percent, 0, 100);
}

void SoundPlayer::play(Sound sound)
{
    if (m_muted || m_volume == 0) {
        return;
    }
    if (!m_speaker) {
        m_speaker = makeSystemSpeaker();
    }
    // Squared, since the ear takes equal steps of amplitude for ever smaller ones.
    const double share = m_volume / 100.0;
    m_speaker->play(synthesise(sound, share * share));
}

void SoundPlayer::stop()
{
    if (m_speaker) {
        m_speaker->stop();
    }
}

void SoundPlayer::setSpeaker(std::unique_ptr<Speaker> speaker)
{
    m_speaker = std::move(speaker);
}

} // namespace snake::qt
