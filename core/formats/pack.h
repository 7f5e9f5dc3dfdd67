#pragma once

// Moved: include this instead.
#include "core/formats/pack/pack.h"
