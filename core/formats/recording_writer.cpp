#include "core/formats/recording_writer.h"

#include "core/formats/map_writer.h"
#include "core/formats/recording_header.h"
#include "core/formats/recording_inputs.h"
#include "core/formats/recording_layout.h"
#include "core/formats/recording_reader.h"

namespace snake {

std::string writeRecording(const Recording& recording)
{
    using namespace recording_layout;
    std::string text(kSignature);
    text.append(" ").append(std::to_string(kRecordingFormatVersion)).append("\n");
    text.append(writeRecordingHeader(recording, checksumOf(recording)));
    text.append("\n").append(kMapLine).append("\n").append(writeMap(recording.setup.map));
    text.append("\n").append(kInputsLine).append("\n").append(writeInputs(recording.presses));
    return text.append(kEndLine).append("\n");
}

} // namespace snake
