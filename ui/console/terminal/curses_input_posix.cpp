#include "ui/console/terminal/curses_input.h"

#include <array>
#include <cstdlib>

#include <curses.h>
#include <termios.h>
#include <unistd.h>

namespace snake::console {
namespace {

constexpr wint_t kEscape = 0x1B;

/// How long the rest of a sequence may take to follow its Esc.
constexpr int kSequenceMs = 40;
constexpr std::size_t kLongestSequence = 32;

/// Each gets a code of our own, since only some terminal descriptions have one.
constexpr int kFirstReportCode = KEY_MAX + 1000;
constexpr auto kReports =
    std::to_array<std::pair<const char*, Event::Kind>>({{"\x1B[I", Event::Kind::FocusGained},
                                                        {"\x1B[O", Event::Kind::FocusLost},
                                                        {"\x1B[200~", Event::Kind::PasteBegan},
                                                        {"\x1B[201~", Event::Kind::PasteEnded}});

Event keyEvent(Keystroke stroke)
{
    return {Event::Kind::Key, stroke};
}

std::optional<Key> keyWithCode(int code)
{
    switch (code) {
    case KEY_UP:
    case KEY_SR: return Key::Up;
    case KEY_DOWN:
    case KEY_SF: return Key::Down;
    case KEY_LEFT:
    case KEY_SLEFT: return Key::Left;
    case KEY_RIGHT:
    case KEY_SRIGHT: return Key::Right;
    case KEY_HOME: return Key::Home;
    case KEY_END: return Key::End;
    case KEY_PPAGE: return Key::PageUp;
    case KEY_NPAGE: return Key::PageDown;
    case KEY_IC: return Key::Insert;
    case KEY_DC: return Key::Delete;
    case KEY_BACKSPACE: return Key::Backspace;
    case KEY_ENTER: return Key::Enter;
    default: break;
    }
    if (code >= KEY_F(1) && code <= KEY_F(12)) {
        return static_cast<Key>(std::to_underlying(Key::F1) + code - KEY_F(1));
    }
    // An arrow with Ctrl or Alt has no fixed code, only a name such as kUP5.
    const char* name = keyname(code);
    for (const auto& [prefix, key] : {std::pair{"kUP", Key::Up},
                                      {"kDN", Key::Down},
                                      {"kLFT", Key::Left},
                                      {"kRIT", Key::Right}}) {
        if (name != nullptr && std::string_view(name).starts_with(prefix)) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<CursesInput> fromCode(int code)
{
    if (const auto report = static_cast<std::size_t>(code - kFirstReportCode);
        report < kReports.size()) {
        return Event{kReports[report].second};
    }
    if (const std::optional<Key> key = keyWithCode(code)) {
        return keyEvent({key});
    }
    return std::nullopt;
}

/// What follows `Esc [` or `Esc O`, up to its final character.
std::string readSequence()
{
    std::string sequence;
    wtimeout(stdscr, kSequenceMs);
    for (int byte = wgetch(stdscr); byte >= ' ' && byte <= '~'; byte = wgetch(stdscr)) {
        sequence += static_cast<char>(byte);
        if (byte >= '@' || sequence.size() == kLongestSequence) {
            break;
        }
    }
    wtimeout(stdscr, 0);
    return sequence;
}

/// Many terminals send arrows and F1 to F4 in a form that their description does not list.
std::optional<CursesInput> fromSequence(std::string_view sequence)
{
    if (const auto split = sequence.find(';'); sequence.ends_with('R') && split < sequence.size()) {
        const std::string column(sequence.substr(split + 1));
        return CursorReport{static_cast<int>(std::strtol(column.c_str(), nullptr, 10)) - 1};
    }
    constexpr std::string_view kFinals = "ABCDHFPQ";
    constexpr std::array kKeys{Key::Up,   Key::Down, Key::Right, Key::Left,
                               Key::Home, Key::End,  Key::F1,    Key::F2};
    const bool isKey =
        sequence.size() == 1 || sequence.starts_with("1;"); // With Shift or the like.
    if (isKey && kFinals.contains(sequence.back())) {
        return keyEvent({kKeys[kFinals.find(sequence.back())]});
    }
    return std::nullopt;
}

std::optional<CursesInput> afterEscape()
{
    const int next = wgetch(stdscr);
    if (next == '[' || next == 'O') {
        return fromSequence(readSequence());
    }
    if (next != ERR) {
        ungetch(next);
    }
    // Alt and a letter come as Esc and that letter.
    return next > ' ' && next < KEY_MIN ? std::nullopt : std::optional(keyEvent({Key::Escape}));
}

} // namespace

void prepareCursesInput()
{
    cbreak();
    noecho();
    nonl();
    // Or Ctrl+S would hold back all output, and the game with it.
    if (termios modes{}; tcgetattr(STDIN_FILENO, &modes) == 0) {
        modes.c_iflag &= ~tcflag_t{IXON};
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
        def_prog_mode();
    }
    keypad(stdscr, true);
    wtimeout(stdscr, 0);
    if (std::getenv("ESCDELAY") == nullptr) {
        set_escdelay(kSequenceMs);
    }
    for (int code = kFirstReportCode; const auto& [sequence, kind] : kReports) {
        define_key(sequence, 0);
        define_key(sequence, code++);
    }
}

std::optional<CursesInput> readCursesInput()
{
    wint_t value = 0;
    for (int kind = wget_wch(stdscr, &value); kind != ERR; kind = wget_wch(stdscr, &value)) {
        std::optional<CursesInput> input;
        if (kind == KEY_CODE_YES) {
            input = fromCode(static_cast<int>(value));
        } else if (value == kEscape) {
            input = afterEscape();
        } else {
            input = keyEvent(Keystroke::typing(static_cast<char32_t>(value)));
        }
        if (input) {
            return input;
        }
    }
    return std::nullopt;
}

} // namespace snake::console
