#include "core/library/recording_file.h"

#include "core/formats/recording/recording_format.h"
#include "core/formats/share_code.h"
#include "core/platform/files.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/files.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

namespace snake {

bool isRecordingFile(const std::filesystem::path& file)
{
    return asciiLowered(utf8Of(file.extension())) == kRecordingExtension
           || looksLikeRecording(readFile(file, kMaxRecordingBytes).value_or(""))
           || isResultsFile(file);
}

bool isResultsFile(const std::filesystem::path& file)
{
    return kindOfCode(readFile(file, kMaxRecordingBytes).value_or("")) == CodeKind::Results;
}

Result<Recording> loadRecording(const std::filesystem::path& file)
{
    const auto bytes = readFile(file, kMaxRecordingBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    Result<Recording> recording = readRecording(*bytes);
    if (!recording) {
        return failure(msg::kInFile(textOf(file), recording.error()));
    }
    return recording;
}

Result<> saveRecording(const std::filesystem::path& file, const Recording& recording)
{
    const std::string text = writeRecording(recording);
    if (const auto fits = checkRecordingLimits(recording, text); !fits) {
        return failure(msg::files::kCannotWrite(textOf(file), fits.error()));
    }
    return writeFile(file, text);
}

std::string suggestedFileName(const RecordingSummary& game)
{
    const std::string player = tidyPlayerName(game.player);
    const std::string result = isSprint(game.mode)
                                   ? std::to_string(game.outcome.elapsed.count()) + "ms"
                                   : std::to_string(game.outcome.score);
    const std::string title = (player.empty() ? "snake" : player) + "-"
                              + std::string(presetOf(game.mode).id) + "-" + result;
    return fileStemFor(title).append(kRecordingExtension);
}

} // namespace snake
