#pragma once

// Moved: include this instead.
#include "core/formats/map/map_writer.h"
