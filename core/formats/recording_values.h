#pragma once

// Moved: include this instead.
#include "core/formats/recording/recording_values.h"
