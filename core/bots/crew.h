#pragma once
#include "core/ai/bot_controllers.h"
namespace snake {
using Crew = BotControllers;
}
