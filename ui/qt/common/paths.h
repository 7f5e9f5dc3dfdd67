#pragma once

#include "core/platform/files.h"
#include "core/text/unicode.h"

#include <QString>

#include <filesystem>
#include <utility>

/// Paths and map ids as QStrings. On Linux they need not be UTF-8. The bytes of such a name travel
/// as lone surrogates, as in Python, so that it comes back as it was; Qt itself cannot open it.
namespace snake::qt {

inline constexpr char16_t kFirstEscapedByte = 0xDC00;

[[nodiscard]] inline QString fromFileName(std::string_view name)
{
    if (isUtf8(name)) {
        return QString::fromStdU16String(toUtf16(name));
    }
    QString text;
    for (const char character : name) {
        const auto byte = static_cast<unsigned char>(character);
        text += QChar(byte < 0x80 ? byte : kFirstEscapedByte + byte);
    }
    return text;
}

[[nodiscard]] inline std::string toFileName(const QString& text)
{
    std::string name;
    QString whole;
    for (const QChar unit : text) {
        if (unit.isLowSurrogate() && (whole.isEmpty() || !whole.back().isHighSurrogate())) {
            name += std::exchange(whole, {}).toStdString()
                    + static_cast<char>(unit.unicode() - kFirstEscapedByte);
        } else {
            whole += unit;
        }
    }
    return name + whole.toStdString();
}

[[nodiscard]] inline QString fromPath(const std::filesystem::path& path)
{
    return fromFileName(utf8Of(path));
}

[[nodiscard]] inline std::filesystem::path toPath(const QString& path)
{
    return pathFromUtf8(toFileName(path));
}

} // namespace snake::qt
