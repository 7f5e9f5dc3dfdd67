#include "core/model/twists/twist_rules.h"

namespace snake {
namespace {

void crossOrWait(const Position& /*position*/, Move& move)
{
    if (move.death == Cause::Self) {
        move.death.reset();
    } else if (move.death) {
        move = {.waits = true};
    }
}

} // namespace

const TwistRule kPeacefulRule{.spare = crossOrWait};

} // namespace snake
