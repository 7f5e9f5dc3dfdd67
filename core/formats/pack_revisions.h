#pragma once

// Moved: include this instead.
#include "core/formats/pack/pack_revisions.h"
