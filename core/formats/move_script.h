#pragma once

// Moved: include this instead.
#include "core/formats/recording/move_script.h"
