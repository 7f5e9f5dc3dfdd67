#pragma once

#include <csignal>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace snake::console {

/// Turns POSIX signals into input, and puts the terminal back if the program crashes. Make it
/// before ncurses starts, which then leaves the signals alone.
class Signals {
public:
    enum class Request : std::uint8_t { Close, Resize, Suspend, Continue };

    /// Notes the terminal's modes as they are now.
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// What a crash must write to the terminal.
    void setResetSequence(const std::string& bytes);

    /// Readable once take() has something.
    [[nodiscard]] int descriptor() const;
    [[nodiscard]] std::optional<Request> take() const;
    [[nodiscard]] bool isClosing() const;

    /// Stops the program, as Ctrl+Z does, and returns when it goes on.
    void stop();

private:
    void handle(int signal, void (*handler)(int), int flags);

    std::vector<std::pair<int, struct sigaction>> m_earlier;
};

} // namespace snake::console
