#include "core/formats/recording_layout.h"

#include "core/model/fingerprint.h"

namespace snake::recording_layout {

// Stored games are checked against this hash, so what goes into it must never change.
Hash checksumOf(const Recording& recording)
{
    const GameSetup& setup = recording.setup;
    Hasher hasher;
    hasher.add(fingerprintOf(setup)).add(setup.seedOrigin).add(setup.challenge);
    for (const Press& press : recording.presses) {
        hasher.add(press.tick).add(press.snake).add(press.input);
    }
    return hasher.result();
}

} // namespace snake::recording_layout
