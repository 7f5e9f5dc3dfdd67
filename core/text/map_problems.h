#pragma once

// Moved: include this instead.
#include "core/text/names.h"
