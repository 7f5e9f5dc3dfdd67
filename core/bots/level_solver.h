#pragma once
#include "core/ai/solver/level_solver.h"
