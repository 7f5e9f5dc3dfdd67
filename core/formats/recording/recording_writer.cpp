#include "core/formats/map/map_writer.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_layout.h"
#include "core/model/recording.h"

namespace snake {

namespace {

/// The first release reads version 1, and so every game that it could have played.
int lowestVersionFor(const GameSetup& setup)
{
    const bool isPlain = setup.rules.twists.empty() && setup.mode != Mode::Sprint;
    // What came with version 3 of each format is switched on by the map.
    return std::max(isPlain ? 1 : 2, formatVersionOf(setup.map));
}

} // namespace

// Stored games are checked against this hash, so what goes into it must never change.
Hash recording_layout::checksumOf(const Recording& recording)
{
    const GameSetup& setup = recording.setup;
    Hasher hasher;
    hasher.add(fingerprintOf(setup)).add(setup.seedOrigin).add(setup.challenge);
    for (const Press& press : recording.presses) {
        hasher.add(press.tick).add(press.snake).add(press.input);
    }
    if (recording.hints > 0) {
        hasher.add("hints").add(recording.hints);
    }
    return hasher.result();
}

std::string writeRecording(const Recording& recording)
{
    using namespace recording_layout;
    std::string text(kSignature);
    text.append(" ").append(std::to_string(lowestVersionFor(recording.setup))).append("\n");
    text.append(writeRecordingHeader(recording, checksumOf(recording)));
    text.append("\n").append(kMapLine).append("\n").append(writeMap(recording.setup.map));
    text.append("\n").append(kInputsLine).append("\n").append(writeInputs(recording.presses));
    return text.append(kEndLine).append("\n");
}

} // namespace snake
