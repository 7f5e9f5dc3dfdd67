#pragma once

// Moved: include this instead.
#include "core/text/messages/session.h"
