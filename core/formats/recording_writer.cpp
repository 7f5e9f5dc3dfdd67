#include "core/formats/recording_writer.h"

#include "core/formats/map_writer.h"
#include "core/formats/recording_header.h"
#include "core/formats/recording_inputs.h"
#include "core/formats/recording_layout.h"

namespace snake {

namespace {

/// The first release reads version 1, and so every game that it could have played.
int lowestVersionFor(const GameSetup& setup)
{
    const bool isPlain = setup.rules.twists.empty() && setup.mode != Mode::Sprint
                         && formatVersionOf(setup.map.info) == 1;
    return isPlain ? 1 : 2;
}

} // namespace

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
