#pragma once

#include "core/text/text.h"

#include <string>
#include <string_view>

namespace snake::cli {

/// Results go to standard output, in blocks; warnings and errors go to standard error at once.
class Printer {
public:
    explicit Printer(Language language) : m_language(language) {}

    [[nodiscard]] Language language() const { return m_language; }

    void print(std::string_view text);
    void printLine(const Text& text);
    void warn(const Text& warning);
    void complain(const Text& error);

    /// Returns whether all that was ever printed has been written.
    bool flush();

private:
    Language m_language;
    std::string m_pending;
    bool m_intact = true;
};

} // namespace snake::cli
