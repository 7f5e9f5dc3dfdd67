#include "ui/qt/sound/multimedia_module.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QThread>

namespace snake::qt {
namespace {

using PlaySamples = decltype(&snakePlaySamples);

/// Null in a build without Qt Multimedia.
PlaySamples loadModule()
{
    const QString programs = QCoreApplication::applicationDirPath();
    for (const QString& folder : {programs, programs + "/" SNAKE_MODULE_FOLDER}) {
        if (const auto entry = QLibrary::resolve(folder + "/snake-sound", "snakePlaySamples")) {
            return reinterpret_cast<PlaySamples>(entry);
        }
    }
    return nullptr;
}

/// Loads the module and talks to the sound server on a thread of its own, so no frame waits.
class ModuleSpeaker final : public Speaker {
public:
    ModuleSpeaker() : m_owner(new QObject)
    {
        m_owner->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_owner, &QObject::deleteLater);
        m_thread.start();
    }

    ~ModuleSpeaker() override
    {
        m_thread.quit();
        m_thread.wait();
    }

    void play(Samples samples) override
    {
        QMetaObject::invokeMethod(m_owner, [owner = m_owner, samples = std::move(samples)] {
            static const PlaySamples playSamples = loadModule();
            if (playSamples != nullptr) {
                playSamples(samples, owner);
            }
        });
    }

    void stop() override
    {
        QMetaObject::invokeMethod(m_owner, [owner = m_owner] {
            for (QObject* stream : owner->children()) {
                stream->deleteLater();
            }
        });
    }

private:
    QThread m_thread;
    QObject* m_owner;
};

} // namespace

std::unique_ptr<Speaker> makeSystemSpeaker()
{
    return std::make_unique<ModuleSpeaker>();
}

} // namespace snake::qt
