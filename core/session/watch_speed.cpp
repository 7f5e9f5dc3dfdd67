#include "core/session/watch_speed.h"

#include "core/text/messages/session.h"

#include <cstdlib>

namespace snake {

Session::Duration WatchSpeed::scale(Milliseconds interval) const
{
    const Session::Duration normal = interval;
    if (*this == flatOut()) {
        return {};
    }
    return m_doublings < 0 ? normal * factor() : normal / factor();
}

Text WatchSpeed::label() const
{
    if (*this == flatOut()) {
        return msg::kFlatOut;
    }
    return msg::kTimes((m_doublings < 0 ? "1/" : "") + std::to_string(factor()));
}

int WatchSpeed::factor() const
{
    return static_cast<int>(1U << static_cast<unsigned>(std::abs(m_doublings)));
}

} // namespace snake
