#include "core/model/twist.h"

#include <iterator>

namespace snake {

std::vector<Twist> Twists::list() const
{
    std::vector<Twist> twists;
    std::ranges::copy_if(kEnumerators<Twist>, std::back_inserter(twists),
                         [this](Twist twist) { return has(twist); });
    return twists;
}

} // namespace snake
