#include "core/platform/system.h"
#include "core/text/messages/console.h"
#include "core/text/unicode.h"
#include "ui/console/terminal/curses_input.h"
#include "ui/console/terminal/glyph_probe.h"
#include "ui/console/terminal/painter.h"
#include "ui/console/terminal/signals.h"
#include "ui/console/terminal/terminal.h"

#include <cstdio>
#include <ranges>

#include <curses.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

namespace snake::console {
namespace {

using namespace std::chrono_literals;

/// ncurses also puts the number pad into a mode in which it types no digits, which player 4 needs.
constexpr std::string_view kNumericKeypad = "\x1B>";

/// It also confines scrolling to the rows that it counted, and the terminal may have grown since.
constexpr std::string_view kScrollAllRows = "\x1B[r";

constexpr std::string_view kReportFocusAndPaste = "\x1B[?1004h\x1B[?2004h";
constexpr std::string_view kStopReporting = "\x1B[?1004l\x1B[?2004l";
/// The terminal keeps a stack of titles: this pushes the shell's, and sets the game's.
constexpr std::string_view kTakeTitle = "\x1B[22;2t\x1B]2;Snake\a";
constexpr std::string_view kRestoreTitle = "\x1B[23;2t";

/// An answer that came after the program had ended would be typed into the shell.
constexpr auto kTimeForLateAnswers = 500ms;

void send(std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR && errno != EAGAIN) {
            return;
        }
        bytes.remove_prefix(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
}

std::string base64(std::string_view bytes)
{
    constexpr std::string_view kDigits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < 3; ++i) {
            bits = bits << 8U | (i < group.size() ? static_cast<unsigned char>(group[i]) : 0U);
        }
        for (std::size_t i = 0; i < 4; ++i) {
            text += i <= group.size() ? kDigits[bits >> (18 - 6 * i) & 63U] : '=';
        }
    }
    return text;
}

/// ncurses sets the modes, decodes the keys and knows the sequences; a Painter does the drawing.
class CursesTerminal final : public Terminal {
public:
    CursesTerminal() : m_screen(newterm(nullptr, stdout, stdin))
    {
        if (m_screen != nullptr && terminfo::Sequence("cup").exists()) {
            m_isAnsi = terminfo::Sequence("cup")().starts_with("\x1B[");
            m_painter.emplace();
            m_signals.setResetSequence(farewell() + terminfo::Sequence("rmkx")()
                                       + terminfo::Sequence("rmcup")());
            prepareCursesInput();
            enter();
        }
    }

    ~CursesTerminal() override
    {
        if (m_screen != nullptr) {
            leave();
            delscreen(m_screen);
        }
    }

    [[nodiscard]] bool isUsable() const { return m_painter.has_value(); }

    [[nodiscard]] Display display() const override
    {
        return {m_size, m_probe.charset(), m_painter->hasColour()};
    }

    void show(const Canvas& canvas) override
    {
        if (!m_isShowingCopy) {
            send(m_painter->paint(canvas));
        }
    }

    Event wait(std::optional<Duration> limit) override
    {
        const auto deadline = limit.transform([](Duration time) { return Clock::now() + time; });
        while (true) {
            if (m_isShowingCopy && std::exchange(m_mayHaveInput, false)) {
                tcflush(STDIN_FILENO, TCIFLUSH);
                return resume();
            }
            if (const std::optional<Event> event = m_mayHaveInput ? readInput() : std::nullopt) {
                return *event;
            }
            if (const std::optional<Event> event = sleepUntil(deadline)) {
                return *event;
            }
        }
    }

    /// Many terminals ignore this sequence, OSC 52, and none says whether it obeyed.
    bool copy(std::string_view text, std::string_view advice) override
    {
        if (m_isAnsi) {
            send("\x1B]52;c;" + base64(text) + "\a");
        }
        leave();
        m_isShowingCopy = true;
        m_mayHaveInput = false;
        for (const auto line : std::views::split(text, '\n')) {
            send('\n' + safeLine(std::string_view(line), text.size()));
        }
        send("\n\n" + std::string(advice));
        return false;
    }

private:
    [[nodiscard]] std::string farewell() const
    {
        return (m_isAnsi ? std::string(kStopReporting).append(kRestoreTitle) : "")
               + terminfo::Sequence("sgr0")() + terminfo::Sequence("clear")()
               + terminfo::Sequence("cnorm")();
    }

    void enter()
    {
        wrefresh(stdscr);
        if (m_isAnsi && !std::exchange(m_hasTitle, true)) {
            send(kTakeTitle);
        }
        if (m_isAnsi) {
            send(std::string(kNumericKeypad).append(kScrollAllRows).append(kReportFocusAndPaste));
        }
        takeNewSize();
    }

    void leave()
    {
        if (isendwin()) {
            return;
        }
        const Clock::time_point deadline = Clock::now() + kTimeForLateAnswers;
        while (m_probe.awaitsAnswer() && !m_hasHungUp && Clock::now() < deadline) {
            if (!readInput()) {
                awaitDescriptors(deadline, STDIN_FILENO);
            }
        }
        send(isUsable() ? farewell() : "");
        m_hasTitle = false;
        flushinp();
        endwin();
        tcflush(STDIN_FILENO, TCIFLUSH);
    }

    void takeNewSize()
    {
        winsize size{};
        const bool isKnown = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
        m_size = isKnown ? Size{size.ws_col, size.ws_row} : Size{COLS, LINES};
        m_painter->forget();
        send(m_isAnsi ? m_probe.questions(m_size.width) : "");
    }

    std::optional<Event> readInput()
    {
        while (const std::optional<CursesInput> input = readCursesInput()) {
            if (const auto* event = std::get_if<Event>(&*input)) {
                return *event;
            }
            const Charset before = m_probe.charset();
            m_probe.answer(std::get<CursorReport>(*input).column);
            if (m_probe.charset() != before) {
                m_painter->forget();
                return Event{Event::Kind::DisplayChanged};
            }
        }
        m_mayHaveInput = false;
        return std::nullopt;
    }

    /// Waits for input, or for `other` to be readable. Returns false once the time is up.
    bool awaitDescriptors(std::optional<Clock::time_point> deadline, int other)
    {
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(STDIN_FILENO, &readable);
        FD_SET(other, &readable);
        const Duration left =
            deadline ? std::max(0us, std::chrono::ceil<Duration>(*deadline - Clock::now())) : 0us;
        timeval time{left / 1s, static_cast<suseconds_t>((left % 1s).count())};
        const int ready =
            select(other + 1, &readable, nullptr, nullptr, deadline ? &time : nullptr);
        if (ready > 0 && FD_ISSET(STDIN_FILENO, &readable)) {
            // A terminal that has gone is always readable, with nothing to read.
            termios modes{};
            m_hasHungUp = tcgetattr(STDIN_FILENO, &modes) != 0;
            m_mayHaveInput = !m_hasHungUp;
        }
        return ready != 0;
    }

    /// Nothing if there is input to read.
    std::optional<Event> sleepUntil(std::optional<Clock::time_point> deadline)
    {
        if (!awaitDescriptors(deadline, m_signals.descriptor())) {
            return Event{Event::Kind::Timeout};
        }
        if (m_hasHungUp) {
            return Event{Event::Kind::Closed};
        }
        return m_signals.take().transform([this](Signals::Request asked) { return obey(asked); });
    }

    Event obey(Signals::Request request)
    {
        if (request == Signals::Request::Suspend) {
            leave();
            m_signals.stop();
        }
        if (m_signals.isClosing()) {
            return {Event::Kind::Closed};
        }
        if (request != Signals::Request::Resize) {
            return resume();
        }
        if (!m_isShowingCopy) {
            takeNewSize();
        }
        return {Event::Kind::DisplayChanged};
    }

    Event resume()
    {
        m_isShowingCopy = false;
        reset_prog_mode(); // The shell changed the modes, even after a stop that was not seen.
        enter();
        return {Event::Kind::Resumed};
    }

    GlyphProbe m_probe; ///< First, since ncurses needs the locale.
    Signals m_signals;
    SCREEN* m_screen;
    std::optional<Painter> m_painter;
    Size m_size;
    bool m_isAnsi = false;
    bool m_hasTitle = false;      ///< After a stop that was not seen, it must not be pushed again.
    bool m_isShowingCopy = false; ///< On the shell's screen, where input comes a line at a time.
    bool m_mayHaveInput = false;
    bool m_hasHungUp = false;
};

} // namespace

Result<std::unique_ptr<Terminal>> openTerminal()
{
    if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
        return failure(msg::console::kNeedsTerminal);
    }
    auto terminal = std::make_unique<CursesTerminal>();
    if (!terminal->isUsable()) {
        return failure(msg::console::kUnusableTerminal(safeLine(environmentVariable("TERM"))));
    }
    return terminal;
}

} // namespace snake::console
