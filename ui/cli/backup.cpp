#include "ui/cli/backup.h"

#include "core/formats/recording/recording_format.h"
#include "core/platform/files.h"
#include "core/text/messages/files.h"

namespace snake::cli {

Completion backUp(const Call& call, const std::filesystem::path& file,
                  const std::function<bool(std::string_view)>& isExpendable)
{
    if (!isLargerThan(file, 0)) {
        return {};
    }
    if (const auto bytes = readFile(file, kMaxRecordingBytes); bytes && isExpendable(*bytes)) {
        return {};
    }
    std::filesystem::path copy = std::filesystem::path(file) += ".bak";
    for (int number = 2; pathExists(copy); ++number) {
        copy = std::filesystem::path(file) += ".bak" + std::to_string(number);
    }
    // It gets its name only once it is whole, since the disk may fill.
    const std::filesystem::path draft = std::filesystem::path(copy) += ".tmp";
    std::error_code error;
    std::filesystem::copy_file(file, draft, std::filesystem::copy_options::overwrite_existing,
                               error);
    if (const Result<> kept = error
                                  ? failure(msg::files::kCannotWrite(textOf(copy), error.message()))
                                  : moveFile(draft, copy);
        !kept) {
        std::ignore = removeFile(draft);
        return badFile(kept.error());
    }
    call.printer.warn(message("the old %1 has been kept as %2")(textOf(file), textOf(copy)));
    return {};
}

} // namespace snake::cli
