#pragma once

#include <QString>

#include <filesystem>

namespace snake::qt {

// Through UTF-16, since a trip through the narrow encoding breaks Chinese paths on Windows.

[[nodiscard]] inline QString fromPath(const std::filesystem::path& path)
{
    return QString::fromStdU16String(path.u16string());
}

[[nodiscard]] inline std::filesystem::path toPath(const QString& path)
{
    return path.toStdU16String();
}

} // namespace snake::qt
