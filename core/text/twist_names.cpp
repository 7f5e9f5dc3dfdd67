#include "core/text/twist_names.h"

#include "core/text/messages/twists.h"

namespace snake {

Text nameOf(Twist twist)
{
    return msg::kTwistWords[twist].name;
}

Text descriptionOf(Twist twist)
{
    return msg::kTwistWords[twist].description;
}

Text nameOf(Twists twists)
{
    Text names;
    for (const Twist twist : twists.list()) {
        names = names.empty() ? nameOf(twist) : message("twists", "%1 + %2")(names, nameOf(twist));
    }
    return names;
}

} // namespace snake
