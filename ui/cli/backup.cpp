#include "ui/cli/backup.h"

#include "core/formats/recording_reader.h"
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
    if (std::error_code error; !std::filesystem::copy_file(file, copy, error)) {
        return badFile(msg::files::kCannotWrite(textOf(copy), error.message()));
    }
    call.printer.warn(message("the old %1 has been kept as %2")(textOf(file), textOf(copy)));
    return {};
}

} // namespace snake::cli
