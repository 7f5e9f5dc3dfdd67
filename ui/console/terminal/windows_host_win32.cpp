#include "ui/console/terminal/windows_host.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <thread>
#include <utility>
#include <vector>

#include <windows.h>

#include <imm.h>

namespace snake::console {
namespace {

// Not every <imm.h> has these two.
constexpr WPARAM kGetOpenStatus = 0x0005;
constexpr WPARAM kSetOpenStatus = 0x0006;

/// The console's window belongs to another process, so its input method is reached by message.
bool tellInputMethod(WPARAM command, LPARAM value)
{
    constexpr UINT kTimeoutMs = 100;
    HWND console = GetConsoleWindow();
    HWND window = console != nullptr ? ImmGetDefaultIMEWnd(console) : nullptr;
    DWORD_PTR answer = 0;
    if (window != nullptr) {
        SendMessageTimeoutW(window, WM_IME_CONTROL, command, value, SMTO_ABORTIFHUNG, kTimeoutMs,
                            &answer);
    }
    return answer != 0;
}

void (*sessionEndHandler)() = nullptr;

LRESULT CALLBACK hearSessionEnd(HWND window, UINT kind, WPARAM first, LPARAM second)
{
    // WM_CLOSE is how taskkill asks.
    if ((kind == WM_ENDSESSION && first != FALSE) || kind == WM_CLOSE) {
        sessionEndHandler();
        return 0;
    }
    return DefWindowProcW(window, kind, first, second);
}

/// A program that loads USER32 gets no CTRL_LOGOFF_EVENT. It needs a window, which may be hidden
/// but not one for messages only.
void runHiddenWindow()
{
    const WNDCLASSW type{.lpfnWndProc = hearSessionEnd,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"SnakeSessionEnd"};
    RegisterClassW(&type);
    CreateWindowExW(0, type.lpszClassName, L"Snake", WS_OVERLAPPED, 0, 0, 0, 0, nullptr, nullptr,
                    type.hInstance, nullptr);
    for (MSG posted{}; GetMessageW(&posted, nullptr, 0, 0) > 0;) {
        DispatchMessageW(&posted);
    }
}

} // namespace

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

void onSessionEnd(void (*handler)())
{
    sessionEndHandler = handler;
    std::thread(runHiddenWindow).detach();
}

bool copyToClipboard(std::string_view utf8)
{
    const std::u16string text = toUtf16(utf8);
    const std::size_t bytes = (text.size() + 1) * sizeof(char16_t);
    if (OpenClipboard(GetConsoleWindow()) == FALSE) {
        return false;
    }
    bool isCopied = false;
    HGLOBAL memory = GlobalAlloc(GMEM_MOVEABLE, bytes);
    if (void* place = memory != nullptr ? GlobalLock(memory) : nullptr) {
        std::memcpy(place, text.c_str(), bytes);
        GlobalUnlock(memory);
        isCopied = EmptyClipboard() != FALSE && SetClipboardData(CF_UNICODETEXT, memory) != nullptr;
        if (!isCopied) {
            GlobalFree(memory); // Otherwise it is now the clipboard's.
        }
    }
    CloseClipboard();
    return isCopied;
}

bool hasChineseKeyboard()
{
    std::array<HKL, 64> layouts{};
    GetKeyboardLayoutList(static_cast<int>(layouts.size()), layouts.data());
    return std::ranges::any_of(layouts, [](HKL layout) {
        return PRIMARYLANGID(LOWORD(reinterpret_cast<ULONG_PTR>(layout))) == LANG_CHINESE;
    });
}

void InputMethod::allow()
{
    if (std::exchange(m_wasOpen, std::nullopt) == true) {
        tellInputMethod(kSetOpenStatus, TRUE);
    }
}

void InputMethod::forbid()
{
    if (!m_wasOpen) {
        m_wasOpen = tellInputMethod(kGetOpenStatus, 0);
        if (*m_wasOpen) {
            tellInputMethod(kSetOpenStatus, FALSE);
        }
    }
}

} // namespace snake::console
