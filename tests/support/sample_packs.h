#pragma once

#include <string>

namespace snake::test {

/// A level that going straight on passes in `goal` moves, up to five. It has three stars in five.
inline std::string laneLevel(const std::string& name, int goal, const std::string& moreKeys = {})
{
    return (moreKeys.empty() ? "snakemap 1\nname: " : "snakemap 2\nname: ") + name
           + "\ngoal: " + std::to_string(goal) + "\nseed: 7\nstar-moves: 5 9\n" + moreKeys
           + "\n"
             "############\n"
             "#...>*****.#\n"
             "#..........#\n"
             "#.........<#\n"
             "############\n";
}

/// Clean, with two levels that are proved and one that is not.
inline std::string threeRooms()
{
    return "snakepack 1\nname: Three rooms\nauthor: 青竹\n\n"
           + laneLevel("First", 1, "hint: Go on\nhint-zh: 直走\nsolution: 9.\n") + '\n'
           + laneLevel("Second", 2, "gear: 7\nsolution: 2.\n") + '\n' + laneLevel("Third", 3);
}

} // namespace snake::test
