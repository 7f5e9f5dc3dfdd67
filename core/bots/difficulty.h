#pragma once
#include "core/ai/solver/difficulty.h"
