#pragma once

#include <string>

/// What ncurses knows of the terminal that it has opened, free of the macros of <term.h>.
namespace snake::console::terminfo {

[[nodiscard]] bool flag(const char* name);
[[nodiscard]] int number(const char* name);

/// A control sequence, which may take up to two numbers.
class Sequence {
public:
    explicit Sequence(const char* name);

    [[nodiscard]] bool exists() const { return !m_pattern.empty(); }

    /// Empty if the terminal has no such sequence.
    [[nodiscard]] const std::string& operator()() const { return m_pattern; }
    [[nodiscard]] std::string operator()(int first, int second = 0) const;

private:
    std::string m_pattern;
};

} // namespace snake::console::terminfo
