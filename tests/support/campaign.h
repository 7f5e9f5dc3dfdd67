#pragma once

#include "core/storage/campaign.h"
