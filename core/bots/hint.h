#pragma once
#include "core/ai/search/greedy_bot.h"
