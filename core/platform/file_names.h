#pragma once

// Moved: include this instead.
#include "core/platform/files.h"
