#include "core/text/messages/console.h"
#include "core/text/unicode.h"
#include "ui/console/terminal/key_decoder.h"
#include "ui/console/terminal/screen_buffer.h"
#include "ui/console/terminal/terminal.h"
#include "ui/console/terminal/windows_host.h"

#include <array>
#include <atomic>
#include <csignal>
#include <deque>
#include <span>

#include <windows.h>

namespace snake::console {
namespace {

/// CREATE_WAITABLE_TIMER_HIGH_RESOLUTION, which older headers lack.
constexpr DWORD kHighResolutionTimer = 0x2;

/// All that the handlers, which run on other threads, may touch.
struct Shared {
    std::atomic<DWORD> inputMode;
    std::atomic<ScreenBuffer*> screen;
    std::atomic<HANDLE> closeRequest;     ///< Never closed, since a handler may still be running.
    std::array<wchar_t, 1024> shellTitle; ///< Written once, before there are handlers.
} shared;

void restoreConsole()
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (ScreenBuffer* screen = shared.screen.exchange(nullptr); screen != nullptr) {
        screen->leave();
    }
    FlushConsoleInputBuffer(input);
    SetConsoleMode(input, shared.inputMode);
    SetConsoleTitleW(shared.shellTitle.data());
}

/// Windows ends the process when a handler returns. main() ends it first, once the game is kept.
void closeAndWait()
{
    SetEvent(shared.closeRequest);
    Sleep(INFINITE);
}

BOOL WINAPI requestClose(DWORD signal)
{
    if (signal == CTRL_C_EVENT || signal == CTRL_BREAK_EVENT) {
        SetEvent(shared.closeRequest);
    } else {
        closeAndWait();
    }
    return TRUE;
}

LONG WINAPI restoreOnCrash(EXCEPTION_POINTERS* /*exception*/)
{
    restoreConsole();
    return EXCEPTION_CONTINUE_SEARCH;
}

bool isConsole(DWORD stream)
{
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != FALSE;
}

/// A plain wait is rounded to 15.6 ms, which would make the 20 ms gear stumble. Before Windows 10
/// 1803 there is only the coarse timer, and the Pacer makes up what it loses.
HANDLE makeTimer()
{
    HANDLE timer = CreateWaitableTimerExW(nullptr, nullptr, kHighResolutionTimer, TIMER_ALL_ACCESS);
    return timer != nullptr ? timer : CreateWaitableTimerExW(nullptr, nullptr, 0, TIMER_ALL_ACCESS);
}

KeyRecord recordOf(const KEY_EVENT_RECORD& key)
{
    const bool control = (key.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
    const bool alt = (key.dwControlKeyState & (LEFT_ALT_PRESSED | RIGHT_ALT_PRESSED)) != 0;
    // Where the console is fed by a terminal, Enter may come as a line feed, which is Ctrl+Enter.
    const bool isLineFeed = key.uChar.UnicodeChar == L'\n';
    return {.isDown = key.bKeyDown != FALSE,
            .repeatCount = key.wRepeatCount,
            .virtualKey = key.wVirtualKeyCode,
            .scanCode = key.wVirtualScanCode,
            .unit = static_cast<char16_t>(key.uChar.UnicodeChar),
            .isShortcut = control != alt && !isLineFeed,
            .isEnhanced = (key.dwControlKeyState & ENHANCED_KEY) != 0};
}

/// Ctrl+C, which is a key like any other while input is not processed.
bool isInterrupt(const KEY_EVENT_RECORD& key)
{
    constexpr wchar_t kEndOfText = 3;
    const bool control = (key.dwControlKeyState & (LEFT_CTRL_PRESSED | RIGHT_CTRL_PRESSED)) != 0;
    return key.bKeyDown != FALSE
           && (key.uChar.UnicodeChar == kEndOfText
               || (key.wVirtualKeyCode == 'C' && control && recordOf(key).isShortcut));
}

/// Uses only the wide classic calls, which every Windows has, and leaves the code page alone.
class Win32Terminal final : public Terminal {
public:
    Win32Terminal()
    {
        DWORD mode = 0;
        GetConsoleMode(m_input, &mode);
        shared.inputMode = mode;
        GetConsoleTitleW(shared.shellTitle.data(), static_cast<DWORD>(shared.shellTitle.size()));
        SetConsoleTitleW(L"Snake");
        shared.screen = &m_buffer;
        shared.closeRequest = CreateEventW(nullptr, TRUE, FALSE, nullptr);
        SetConsoleCtrlHandler(requestClose, TRUE);
        onSessionEnd(closeAndWait);
        SetUnhandledExceptionFilter(restoreOnCrash);
        std::signal(SIGABRT, [](int) { restoreConsole(); });
        setInputMode();
    }

    ~Win32Terminal() override
    {
        restoreConsole();
        CloseHandle(m_timer);
    }

    [[nodiscard]] bool isUsable() const { return m_buffer.isOpen() && m_timer != nullptr; }
    [[nodiscard]] Display display() const override { return m_buffer.display(); }

    void show(const Canvas& canvas) override
    {
        if (std::exchange(m_isTyping, canvas.cursor().has_value()) != canvas.cursor().has_value()) {
            setInputMode();
        }
        m_buffer.show(canvas);
        if (m_isTyping) {
            m_inputMethod.allow();
        } else {
            m_inputMethod.forbid();
        }
    }

    Event wait(std::optional<Duration> limit) override
    {
        if (limit && m_events.empty()) {
            LARGE_INTEGER due{}; // Negative for a time from now, in units of 100 ns.
            due.QuadPart = -10 * limit->count();
            SetWaitableTimer(m_timer, &due, 0, nullptr, nullptr, FALSE);
        }
        while (m_events.empty()) {
            sleep(limit);
        }
        const Event event = m_events.front();
        m_events.pop_front();
        return event;
    }

    bool copy(std::string_view text, std::string_view /*advice*/) override
    {
        return copyToClipboard(text);
    }

    [[nodiscard]] bool mayComposeLetters() const override
    {
        return isPseudoConsole() && hasChineseKeyboard();
    }

private:
    /// With processed input the classic window takes Shift and an arrow for selecting, and without
    /// it does not paste at Ctrl+V. So it is on only in a text field.
    void setInputMode() const
    {
        // Without the extended flags QuickEdit is not reported, and so could not be put back.
        const DWORD extended = shared.inputMode & (ENABLE_EXTENDED_FLAGS | ENABLE_INSERT_MODE);
        const DWORD processed = m_isTyping ? ENABLE_PROCESSED_INPUT : 0;
        SetConsoleMode(m_input, ENABLE_WINDOW_INPUT | processed | extended);
    }

    void sleep(std::optional<Duration> limit)
    {
        const std::array<HANDLE, 3> handles{shared.closeRequest, m_input, m_timer};
        const DWORD woken = WaitForMultipleObjects(limit ? 3 : 2, handles.data(), FALSE,
                                                   limit == Duration(0) ? 0 : INFINITE);
        if (woken == WAIT_OBJECT_0 + 1) {
            readInput();
        } else {
            const bool isTime = woken == WAIT_OBJECT_0 + 2 || woken == WAIT_TIMEOUT;
            m_events.push_back({isTime ? Event::Kind::Timeout : Event::Kind::Closed});
        }
        // Only a change of the buffer is reported, and not always one of the window.
        if (m_buffer.followWindow()) {
            m_events.push_front({Event::Kind::DisplayChanged});
        }
    }

    void readInput()
    {
        std::array<INPUT_RECORD, 64> records{};
        DWORD count = 0;
        if (ReadConsoleInputW(m_input, records.data(), static_cast<DWORD>(records.size()), &count)
            == FALSE) {
            m_events.push_back({Event::Kind::Closed});
            return;
        }
        for (const INPUT_RECORD& record : std::span(records).first(count)) {
            if (record.EventType == KEY_EVENT && isInterrupt(record.Event.KeyEvent)) {
                m_events.push_back({Event::Kind::Closed});
            } else if (record.EventType == KEY_EVENT) {
                for (const Keystroke& stroke : m_keys.decode(recordOf(record.Event.KeyEvent))) {
                    m_events.push_back({Event::Kind::Key, stroke});
                }
            } else if (record.EventType == FOCUS_EVENT) {
                // Documented as internal, so nothing depends on it: any key also ends the pause.
                m_keys.releaseAll();
                const bool isGained = record.Event.FocusEvent.bSetFocus != FALSE;
                m_events.push_back({isGained ? Event::Kind::FocusGained : Event::Kind::FocusLost});
            } else if (record.EventType == WINDOW_BUFFER_SIZE_EVENT) {
                m_buffer.forget();
                m_events.push_back({Event::Kind::DisplayChanged});
            }
        }
    }

    HANDLE m_input = GetStdHandle(STD_INPUT_HANDLE);
    HANDLE m_timer = makeTimer();
    ScreenBuffer m_buffer;
    InputMethod m_inputMethod;
    KeyDecoder m_keys;
    std::deque<Event> m_events;
    bool m_isTyping = false;
};

} // namespace

Result<std::unique_ptr<Terminal>> openTerminal()
{
    if (isConsole(STD_INPUT_HANDLE) && isConsole(STD_OUTPUT_HANDLE)) {
        if (auto terminal = std::make_unique<Win32Terminal>(); terminal->isUsable()) {
            return terminal;
        }
    }
    return failure(msg::console::kNeedsTerminal);
}

} // namespace snake::console
