#include "ui/qt/sound/multimedia_module.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>

void snakePlaySamples(const snake::qt::Samples& samples, QObject* owner)
{
    constexpr int kDrainMs = 400;
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull()) {
        return;
    }
    QAudioFormat format;
    format.setSampleRate(snake::qt::kSampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);

    // A stream for each sound lets sounds overlap, and leaves nothing awake between them.
    auto* sink = new QAudioSink(device, format, owner);
    auto* buffer = new QBuffer(sink);
    const int bytes = format.bytesForFrames(static_cast<int>(samples.size()));
    buffer->setData(reinterpret_cast<const char*>(samples.data()), bytes);
    buffer->open(QIODevice::ReadOnly);
    sink->start(buffer);
    const auto lengthMs = static_cast<int>(format.durationForBytes(bytes) / 1000);
    QTimer::singleShot(lengthMs + kDrainMs, sink, &QObject::deleteLater);
}
