// The Windows side of console_wine_test. It writes what it sees to the file `report`.
//
//   console_probe WAY DATA        plays the game in this console, and leaves it in that way:
//                                 quit, interrupt, ctrl-c or sign-out
//   console_probe font DATA       looks at the food in a console window whose font has no star
//   console_probe hold FILE       saves over a file that is held open, as by a virus scanner
//   console_probe launch DATA     opens the console edition, as the desktop does
//   console_probe --data-dir ...  stands in for the console edition

#include "core/platform/files.h"
#include "core/platform/launcher.h"
#include "core/platform/system.h"
#include "core/text/unicode.h"

#include <functional>
#include <thread>

#include <windows.h>

using namespace snake;

namespace {

constexpr DWORD kPatienceMs = 40'000;

bool report(const std::string& text)
{
    return writeFile("report", text).has_value();
}

/// The buffer that is being shown.
HANDLE openScreen()
{
    return CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                       nullptr, OPEN_EXISTING, 0, nullptr);
}

bool screenHas(std::wstring_view text)
{
    std::wstring cells(std::size_t{200} * 50, L' ');
    DWORD read = 0;
    HANDLE screen = openScreen();
    ReadConsoleOutputCharacterW(screen, cells.data(), static_cast<DWORD>(cells.size()), {}, &read);
    CloseHandle(screen);
    return cells.contains(text);
}

bool eventually(const std::function<bool()>& holds)
{
    constexpr DWORD kMomentMs = 50;
    for (DWORD waited = 0; waited < kPatienceMs && !holds(); waited += kMomentMs) {
        Sleep(kMomentMs);
    }
    return holds();
}

void send(const std::vector<INPUT_RECORD>& records)
{
    DWORD written = 0;
    WriteConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), records.data(),
                       static_cast<DWORD>(records.size()), &written);
}

void press(std::initializer_list<WORD> keys)
{
    std::vector<INPUT_RECORD> records;
    for (const WORD key : keys) {
        INPUT_RECORD record{.EventType = KEY_EVENT};
        record.Event.KeyEvent = {.bKeyDown = TRUE, .wRepeatCount = 1, .wVirtualKeyCode = key};
        records.push_back(record);
    }
    send(records);
}

DWORD inputMode()
{
    DWORD mode = 0;
    GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode);
    return mode;
}

/// Gives the game's buffer a window of so many columns, and says so as Windows would.
void resize(SHORT columns)
{
    HANDLE screen = openScreen();
    const SMALL_RECT window{0, 0, static_cast<SHORT>(columns - 1), 23};
    SetConsoleWindowInfo(screen, TRUE, &window);
    CloseHandle(screen);
    send({{.EventType = WINDOW_BUFFER_SIZE_EVENT}});
}

HANDLE startGame(const std::string& data)
{
    Command command = commandFor(Edition::Console, pathFromUtf8(data), Language::English).value();
    command.arguments.insert(command.arguments.end(),
                             {"--size", "20x12", "--wrap", "--seed", "19"});
    const std::u16string units = toUtf16(commandToCopy(command));
    std::wstring line(units.begin(), units.end());
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION process{};
    CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                   &process);
    return process.hProcess;
}

void pressCtrlC()
{
    INPUT_RECORD record{.EventType = KEY_EVENT};
    record.Event.KeyEvent = {.bKeyDown = TRUE,
                             .wRepeatCount = 1,
                             .wVirtualKeyCode = 'C',
                             .dwControlKeyState = LEFT_CTRL_PRESSED};
    send({record});
}

/// Does as Windows does: tells the game's window, and ends the game as soon as that answers.
void signOut(HANDLE game)
{
    HWND window = nullptr;
    eventually([&] {
        window = FindWindowW(L"SnakeSessionEnd", nullptr);
        return window != nullptr;
    });
    const auto reason = static_cast<LPARAM>(ENDSESSION_LOGOFF);
    if (SendMessageW(window, WM_QUERYENDSESSION, 0, reason) != FALSE) {
        SendMessageW(window, WM_ENDSESSION, TRUE, reason);
    }
    TerminateProcess(game, 1);
}

std::string playAndLeave(const std::string& way, const std::string& data)
{
    HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    SetConsoleMode(input, inputMode() | ENABLE_QUICK_EDIT_MODE | ENABLE_EXTENDED_FLAGS);
    const DWORD mode = inputMode();
    DWORD count = 0;
    WriteConsoleW(GetStdHandle(STD_OUTPUT_HANDLE), L"earlier text\r\n", 14, &count, nullptr);

    HANDLE game = startGame(data);
    if (!eventually([] { return screenHas(L"Press a direction"); })) {
        return "never ready";
    }
    press({VK_RIGHT});
    eventually([] { return !screenHas(L"0:00"); });
    std::string seen =
        (inputMode() & ENABLE_QUICK_EDIT_MODE) == 0 ? "QuickEdit off" : "QuickEdit on";
    seen += (inputMode() & ENABLE_PROCESSED_INPUT) == 0 ? "; Shift free" : "; Shift selects";

    resize(30);
    const bool shrank = eventually([] { return screenHas(L"too small"); });
    resize(80);
    const bool grew = eventually([] { return screenHas(L"Press a direction"); });
    seen += shrank && grew ? "; resize redrawn" : "; resize missed";

    if (way == "interrupt") {
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    } else if (way == "ctrl-c") {
        pressCtrlC();
    } else if (way == "sign-out") {
        signOut(game);
    } else {
        press({VK_ESCAPE, 'Q', 'X', 'Y'});
    }
    seen += WaitForSingleObject(game, kPatienceMs) == WAIT_OBJECT_0 ? "; ended" : "; still running";
    seen += inputMode() == mode ? "; modes restored" : "; modes changed";
    seen += screenHas(L"earlier text") ? "; screen restored" : "; screen lost";
    GetNumberOfConsoleInputEvents(input, &count);
    return seen + (count == 0 ? "; no keys left" : "; keys left");
}

std::string lookAtFood(const std::string& data)
{
    FreeConsole();
    AllocConsole();
    CONSOLE_FONT_INFOEX font{.cbSize = sizeof(CONSOLE_FONT_INFOEX),
                             .dwFontSize = {8, 15},
                             .FontWeight = FW_NORMAL,
                             .FaceName = L"Nimbus Mono PS"};
    SetCurrentConsoleFontEx(GetStdHandle(STD_OUTPUT_HANDLE), FALSE, &font);
    GetCurrentConsoleFontEx(GetStdHandle(STD_OUTPUT_HANDLE), FALSE, &font);
    if (!std::wstring_view(std::data(font.FaceName)).starts_with(L"Nimbus")) {
        return "this test needs fonts-urw-base35";
    }
    HANDLE game = startGame(data);
    eventually([] { return screenHas(L"Press a direction"); });
    const bool hasStandIn = screenHas(L"*") && !screenHas(L"★");
    TerminateProcess(game, 0);
    return hasStandIn ? "the food is *" : "the food has no stand-in";
}

/// First while it is held for a second, then while it is held for good.
std::string saveWhileHeld(const std::filesystem::path& file)
{
    const auto hold = [&] {
        return CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_ALWAYS, 0,
                           nullptr);
    };
    const std::jthread scanner([held = hold()] {
        Sleep(1000);
        CloseHandle(held);
    });
    const std::string seen = writeFile(file, "second") ? "saved" : "refused";
    hold();
    return seen + (writeFile(file, "third") ? "; saved" : "; refused");
}

std::string describeLaunch(const std::vector<std::string>& arguments)
{
    std::string seen;
    for (const std::string& argument : arguments) {
        seen += argument + '|';
    }
    DWORD mode = 0;
    const bool hasConsole = GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode) != FALSE;
    return seen
           + (hasConsole && !screenHas(L"the launcher's") ? "own console"
                                                          : "no console of its own");
}

bool launch(const std::string& data)
{
    DWORD written = 0;
    WriteConsoleW(GetStdHandle(STD_OUTPUT_HANDLE), L"the launcher's\r\n", 16, &written, nullptr);
    const Result<Command> command =
        commandFor(Edition::Console, pathFromUtf8(data), languageWithCode("zh").value());
    const Result<> started = command ? startInNewTerminal(*command) : failure(command.error());
    return started ? eventually([] { return pathExists("report"); })
                   : report(started.error().in(Language::English));
}

} // namespace

int main(int argc, char** argv)
{
    const std::vector<std::string> arguments = programArguments(argc, argv);
    if (arguments.size() != 2) {
        return report(describeLaunch(arguments)) ? 0 : 1;
    }
    if (arguments[0] == "launch") {
        return launch(arguments[1]) ? 0 : 1;
    }
    if (arguments[0] == "font") {
        return report(lookAtFood(arguments[1])) ? 0 : 1;
    }
    if (arguments[0] == "hold") {
        return report(saveWhileHeld(pathFromUtf8(arguments[1]))) ? 0 : 1;
    }
    return report(playAndLeave(arguments[0], arguments[1])) ? 0 : 1;
}
