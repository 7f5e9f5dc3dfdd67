#pragma once

#include "core/session/session.h"

namespace snake::test {

/// As an edition passes a key to a session.
inline Request pressKey(Session& session, GameKeys& keys, KeyPress press)
{
    const std::optional<PlayerAction> action = keys.actionOf(press, session.inputContext());
    return action ? session.perform(*action) : Request::None;
}

/// With the usual keys.
inline Request pressKey(Session& session, KeyPress press)
{
    GameKeys keys(session.game().setup());
    return pressKey(session, keys, press);
}

} // namespace snake::test
