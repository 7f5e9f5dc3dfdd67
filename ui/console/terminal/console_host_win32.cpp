#include "ui/console/terminal/console_host.h"

#include <array>
#include <vector>

#include <windows.h>

namespace snake::console {

bool isPseudoConsole()
{
    std::array<wchar_t, 32> name{};
    GetClassNameW(GetConsoleWindow(), name.data(), static_cast<int>(name.size()));
    return std::wstring_view(name.data()) == L"PseudoConsoleWindow";
}

std::u32string missingFromFont(void* buffer, std::u32string_view glyphs)
{
    // A terminal has fonts of its own, whatever the console says.
    CONSOLE_FONT_INFOEX info{.cbSize = sizeof(CONSOLE_FONT_INFOEX)};
    if (isPseudoConsole() || GetCurrentConsoleFontEx(buffer, FALSE, &info) == FALSE
        || info.FaceName[0] == L'\0') {
        return {};
    }
    HDC device = CreateCompatibleDC(nullptr);
    HFONT font = CreateFontW(info.dwFontSize.Y, 0, 0, 0, static_cast<int>(info.FontWeight), FALSE,
                             FALSE, FALSE, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS, CLIP_DEFAULT_PRECIS,
                             DEFAULT_QUALITY, FIXED_PITCH, std::data(info.FaceName));
    SelectObject(device, font);
    const std::wstring units(glyphs.begin(), glyphs.end());
    constexpr WORD kNoGlyph = 0xFFFF;
    std::vector<WORD> indices(units.size(), kNoGlyph);
    GetGlyphIndicesW(device, units.data(), static_cast<int>(units.size()), indices.data(),
                     GGI_MARK_NONEXISTING_GLYPHS);
    DeleteDC(device);
    DeleteObject(font);

    std::u32string missing;
    for (std::size_t i = 0; i < glyphs.size(); ++i) {
        if (indices[i] == kNoGlyph) {
            missing += glyphs[i];
        }
    }
    return missing;
}

} // namespace snake::console
