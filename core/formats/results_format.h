#pragma once

#include "core/model/recording.h"
#include "core/text/text.h"

namespace snake {

/// How someone passed a level, without the level itself.
struct LevelPass {
    int number = 1;   ///< In the pack, as it was.
    std::string name; ///< The level's.
    Hash key{};       ///< Its LevelKey.
    Seed seed{};      ///< If it was drawn at random.
    Gear gear{};
    Tick moves = 0;
    int hints = 0;
    std::vector<Press> presses{}; ///< With none by the rivals, their bots steer them again.

    friend bool operator==(const LevelPass&, const LevelPass&) = default;
};

/// One player's best on the levels of one pack. Nothing in it is proved until it has been played.
struct PackResults {
    std::string player;
    std::string packName;
    std::string packId{}; ///< Of its lineage, if it has one.
    std::vector<LevelPass> passes{};

    friend bool operator==(const PackResults&, const PackResults&) = default;
};

/// Results travel only as a code, so these two write and read that.
[[nodiscard]] std::string writeResultsCode(const PackResults& results);
[[nodiscard]] Result<PackResults> readResultsCode(std::string_view bytes);

} // namespace snake
