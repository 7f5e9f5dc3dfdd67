#include "core/text/map_problems.h"

#include "core/text/messages/maps.h"

namespace snake {

Text descriptionOf(const MapProblem& problem)
{
    using namespace msg::maps;
    using enum MapProblem::Kind;
    const std::string_view letter(&problem.letter, 1);
    switch (problem.kind) {
    case NoFloor: return message("The map has no floor.");
    case LonePortal:
        return message("Portal %1 has no twin: its letter must be there exactly twice.")(letter);
    case ExtraPortal:
        return plural("Portal %1 is there %2 time: its letter must be there exactly twice.",
                      "Portal %1 is there %2 times: its letter must be there exactly twice.")(
            letter, problem.count);
    case ExtraStart:
        return plural("The map has %1 start, and may have six at most.",
                      "The map has %1 starts, and may have six at most.")(problem.count);
    case NoStart: return message("The map has no start, so the game chooses one.");
    case UnreachableFloor:
        return plural("One cell of floor cannot be reached.",
                      "%1 cells of floor cannot be reached.")(problem.count);
    case StartCutOff: return message("This start cannot reach the first start.");
    case StartFacesWall: return kStartFacesWall;
    case StrandedFood:
        return plural("This opening food is in a dead end or out of reach, so it is left out.",
                      "%1 opening foods are in dead ends or out of reach, so they are left out.")(
            problem.count);
    case MostlyDeadEnds:
        return message("Most of the floor is dead ends, where a snake cannot turn round.");
    }
    std::unreachable();
}

} // namespace snake
