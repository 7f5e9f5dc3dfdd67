#pragma once

#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/model/game.h"

#include <cstdlib>

namespace snake::fuzz {

/// Aborts unless `bytes` are refused with a reason, or give a map that plays and saves as it is.
inline void checkMapPromises(std::string_view bytes)
{
    const MapReading reading = readMap(bytes, "fuzz");
    if (reading.map.has_value() != reading.errors.empty()) {
        std::abort();
    }
    if (reading.map) {
        Game({.map = *reading.map}).tick();
        const std::string written = writeMap(*reading.map);
        if (written.size() <= kMaxMapBytes && readMap(written).map != reading.map) {
            std::abort();
        }
    }
}

} // namespace snake::fuzz
