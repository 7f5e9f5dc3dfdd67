#pragma once

#include "core/formats/map_reader.h"
#include "core/model/map_check.h"
#include "core/profile/scores/score_tables.h"

#include <string>

// What the commands find, before it is printed for people or for programs.

namespace snake::cli {

struct MapCheck {
    std::string file;
    MapReading reading;
    MapReport report;           ///< Empty for a refused map.
    std::optional<int> level{}; ///< Its place, if the file is a pack.
};

struct PackRow {
    std::string id;
    std::string name; ///< As in its file.
    int levels = 0;
    int stars = 0;
    bool isBuiltIn = false;
};

struct ScoreRow {
    TableInfo table;
    int rank = 0;
    StoredGame game;
};

} // namespace snake::cli
