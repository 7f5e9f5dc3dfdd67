#include "ui/console/terminal/terminfo.h"

#include <bit>
#include <cstdint>

#include <curses.h>
#include <term.h>

namespace snake::console::terminfo {

bool flag(const char* name)
{
    return tigetflag(name) > 0;
}

int number(const char* name)
{
    return tigetnum(name);
}

Sequence::Sequence(const char* name)
{
    const char* pattern = tigetstr(name);
    if (pattern != nullptr && std::bit_cast<std::intptr_t>(pattern) != -1) {
        m_pattern = pattern;
    }
    // A delay such as `$<5>` was for terminals made of hardware.
    for (std::size_t at = m_pattern.find("$<"); at != std::string::npos;
         at = m_pattern.find("$<")) {
        m_pattern.erase(at, std::min(m_pattern.find('>', at), m_pattern.size()) - at + 1);
    }
}

std::string Sequence::operator()(int first, int second) const
{
    const char* filled = exists() ? tiparm(m_pattern.c_str(), first, second) : nullptr;
    return filled != nullptr ? filled : "";
}

} // namespace snake::console::terminfo
