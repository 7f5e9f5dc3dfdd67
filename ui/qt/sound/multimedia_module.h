#pragma once

#include "ui/qt/sound/speaker.h"

#include <QtGlobal>

class QObject;

/// All that the module `snake-sound` offers. What it makes to play `samples` belongs to `owner`,
/// whose thread has an event loop.
extern "C" Q_DECL_EXPORT void snakePlaySamples(const snake::qt::Samples& samples, QObject* owner);
