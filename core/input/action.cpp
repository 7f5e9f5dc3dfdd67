#include "core/input/action.h"

#include "core/text/messages/common.h"
#include "core/text/messages/keys.h"

#include <utility>

namespace snake {

Text nameOf(Action action)
{
    switch (action) {
    case Action::Up: return message("up");
    case Action::Right: return message("right");
    case Action::Down: return message("down");
    case Action::Left: return message("left");
    case Action::Faster: return message("Faster");
    case Action::Slower: return message("Slower");
    case Action::Pause: return message("Pause");
    case Action::Restart: return message("Restart");
    case Action::Rewind: return message("Rewind");
    case Action::Hint: return message("Hint");
    case Action::Mute: return message("Mute");
    case Action::Accept: return msg::kOk;
    case Action::Leave: return msg::kMenu;
    case Action::Watch: return msg::kWatch;
    case Action::SkipBack:
    case Action::SkipOn:
    case Action::ToStart:
    case Action::ToEnd: return msg::kSkip;
    }
    std::unreachable();
}

} // namespace snake
