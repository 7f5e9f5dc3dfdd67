#include "core/model/twists/twist_rules.h"

namespace snake {
namespace {

void crossAtGap(const Position& position, Move& move)
{
    if (move.death == Cause::Self && position.isGap(*move.target)) {
        move.death.reset();
    }
}

} // namespace

const TwistRule kGapsRule{.spare = crossAtGap};

} // namespace snake
