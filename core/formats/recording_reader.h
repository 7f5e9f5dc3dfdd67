#pragma once

// Moved: include this instead.
#include "core/formats/recording/recording_format.h"
