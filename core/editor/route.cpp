#include "core/editor/route.h"

#include "core/model/replayer.h"

namespace snake::editor {

Route routeOf(const Recording& game)
{
    Route route;
    for (Replayer replayer(game); !replayer.atEnd();) {
        const Game& played = replayer.game();
        const Cell from = played.snake().head();
        replayer.step();
        const Cell to = played.snake().head();
        route.steps.push_back({from, played.snake().heading(), to});
        if (played.tally().eaten > std::ssize(route.foods)) {
            route.foods.push_back(to);
        }
    }
    return route;
}

} // namespace snake::editor
