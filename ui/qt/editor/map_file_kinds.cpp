#include "ui/qt/editor/map_file_kinds.h"

#include "core/formats/map_reader.h"
#include "core/platform/file_names.h"
#include "core/platform/files.h"
#include "core/text/messages/editor.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"

#include <QStandardPaths>

namespace snake::qt {

FileKind readableMapFiles()
{
    return {msg::editor::kReadableMaps, {}};
}

FileKind writableMapFiles()
{
    return {msg::editor::kSnakeMaps, kMapExtension.substr(1)};
}

std::filesystem::path suggestedFileFor(const Text& mapName)
{
    const std::filesystem::path folder =
        toPath(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const std::filesystem::path name =
        pathFromUtf8(fileStemFor(translated(mapName).toStdString()) + std::string(kMapExtension));
    return pathExists(folder) ? folder / name : name;
}

} // namespace snake::qt
