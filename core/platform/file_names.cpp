#include "core/platform/file_names.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

bool isWindowsDevice(std::string_view stem)
{
    const std::string name = asciiLowered(trimmed(stem.substr(0, stem.find('.'))));
    const bool isPort = (name.starts_with("com") || name.starts_with("lpt"))
                        && toUtf32(name).size() == 4
                        && std::string_view("0123456789¹²³").contains(name.substr(3));
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul"
           || name == "conin$" || name == "conout$";
}

} // namespace

std::string fileStemFor(std::string_view title)
{
    constexpr std::size_t kMaxCharacters = 48; // At four bytes each, well within any file system's.
    std::u32string stem = toUtf32(title);
    stem.erase(0, stem.find_first_not_of(U". "));
    stem.resize(std::min(stem.size(), kMaxCharacters));
    stem.erase(stem.find_last_not_of(U". ") + 1);
    std::ranges::replace_if(
        stem,
        [](char32_t character) {
            return isControl(character) || std::u32string_view(U"<>:\"/\\|?*").contains(character);
        },
        U'_');
    const std::string utf8 = toUtf8(stem);
    return utf8.empty() || isWindowsDevice(utf8) ? "_" + utf8 : utf8;
}

} // namespace snake
