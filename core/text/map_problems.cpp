#include "core/text/map_problems.h"

#include "core/text/messages/maps.h"

namespace snake {

Text descriptionOf(const MapProblem& problem)
{
    using namespace msg::maps;
    using enum MapProblem::Kind;
    const std::string_view letter(&problem.letter, 1);
    switch (problem.kind) {
    case NoFloor: return kNoFloor;
    case LonePortal: return kLonePortal(letter);
    case ExtraPortal: return kExtraPortal(letter, problem.count);
    case ExtraStart: return kExtraStart(problem.count);
    case NoStart: return kNoStart;
    case UnreachableFloor: return kUnreachable(problem.count);
    case StartCutOff: return kStartCutOff;
    case StartFacesWall: return kStartFacesWall;
    case StrandedFood: return kStrandedFood(problem.count);
    case MostlyDeadEnds: return kMostlyDeadEnds;
    }
    std::unreachable();
}

} // namespace snake
