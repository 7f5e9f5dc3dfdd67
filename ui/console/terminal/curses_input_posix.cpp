#include "ui/console/terminal/curses_input.h"

#include <array>
#include <cstdlib>

#include <curses.h>

namespace snake::console {
namespace {

constexpr wint_t kEscape = 0x1B;

/// How long the rest of a sequence may take to follow its Esc.
constexpr int kSequenceMs = 40;
constexpr std::size_t kLongestSequence = 32;

/// Codes of our own, since only some terminal descriptions have any for focus.
constexpr int kFocusGained = KEY_MAX + 1000;
constexpr int kFocusLost = kFocusGained + 1;

Event keyEvent(Keystroke stroke)
{
    return {Event::Kind::Key, stroke};
}

std::optional<Key> keyWithCode(int code)
{
    switch (code) {
    case KEY_UP: return Key::Up;
    case KEY_DOWN: return Key::Down;
    case KEY_LEFT: return Key::Left;
    case KEY_RIGHT: return Key::Right;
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
    return std::nullopt;
}

std::optional<CursesInput> fromCode(int code)
{
    if (code == kFocusGained || code == kFocusLost) {
        return Event{code == kFocusGained ? Event::Kind::FocusGained : Event::Kind::FocusLost};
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
    if (sequence.size() == 1 && kFinals.contains(sequence.front())) {
        return keyEvent({kKeys[kFinals.find(sequence.front())]});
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
    return keyEvent({Key::Escape});
}

} // namespace

void prepareCursesInput()
{
    cbreak();
    noecho();
    nonl();
    keypad(stdscr, true);
    wtimeout(stdscr, 0);
    if (std::getenv("ESCDELAY") == nullptr) {
        set_escdelay(kSequenceMs);
    }
    for (const auto& [sequence, code] :
         {std::pair{"\x1B[I", kFocusGained}, std::pair{"\x1B[O", kFocusLost}}) {
        define_key(sequence, 0);
        define_key(sequence, code);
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
