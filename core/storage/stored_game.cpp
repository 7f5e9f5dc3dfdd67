#include "core/storage/stored_game.h"

#include "core/platform/files.h"
#include "core/storage/notices.h"
#include "core/storage/recording_file.h"
#include "core/text/messages/common.h"
#include "core/text/messages/storage.h"

namespace snake {

std::vector<std::filesystem::path> recordingsIn(const std::filesystem::path& folder)
{
    const std::filesystem::path extension = pathFromUtf8(kRecordingExtension);
    std::vector<std::filesystem::path> files = filesIn(folder);
    std::erase_if(files,
                  [&](const auto& file) { return !file.native().ends_with(extension.native()); });
    return files;
}

Result<> storeRecording(const std::filesystem::path& file, const Recording& game)
{
    const Result<> made = makeFolder(file.parent_path());
    return made ? saveRecording(file, game) : made;
}

std::optional<Recording> loadOrSetAside(const std::filesystem::path& file, Notices& notices)
{
    const auto bytes = readFile(file, kMaxRecordingBytes);
    if (!bytes) {
        if (isLargerThan(file, kMaxRecordingBytes)) {
            notices.setAside(file, msg::storage::kFileTooLarge);
        } else if (pathExists(file)) {
            notices.addOnce(bytes.error());
        }
        return std::nullopt;
    }
    Result<Recording> recording = readRecording(*bytes);
    if (recording) {
        return std::move(*recording);
    }
    if (isNewerRecording(*bytes)) {
        notices.addOnce(msg::kInFile(textOf(file), recording.error()));
    } else {
        notices.setAside(file, recording.error());
    }
    return std::nullopt;
}

} // namespace snake
