#pragma once

// Moved: include this instead.
#include "core/platform/system.h"
