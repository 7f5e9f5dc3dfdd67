#include "ui/cli/printer.h"

#include "core/platform/standard_streams.h"
#include "core/text/messages/cli.h"
#include "core/text/unicode.h"

namespace snake::cli {
namespace {

constexpr std::size_t kBlockBytes = 16'384;

} // namespace

void Printer::print(std::string_view text)
{
    m_pending += text;
    if (m_pending.size() >= kBlockBytes) {
        flush();
    }
}

// Lines for people may hold names and paths, which must not reach a terminal as controls.

void Printer::printLine(const Text& text)
{
    print(safeLine(text.in(m_language)) + '\n');
}

void Printer::warn(const Text& warning)
{
    complain(msg::cli::kWarning(warning));
}

void Printer::complain(const Text& error)
{
    flush();
    writeTo(Stream::Error, "snake-cli: " + safeLine(error.in(m_language)) + '\n');
}

bool Printer::flush()
{
    if (!m_pending.empty()) {
        m_intact = writeTo(Stream::Output, m_pending) && m_intact;
        m_pending.clear();
    }
    return m_intact;
}

} // namespace snake::cli
