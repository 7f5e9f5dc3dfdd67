// Any bytes are refused with a reason, or give no more steps than there are bytes.

#include "core/formats/recording/move_script.h"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto script = snake::readMoveScript({reinterpret_cast<const char*>(data), size});
    const auto isNegative = [](snake::ScriptStep step) { return step.count < 0; };
    if (script ? script->size() > size || std::ranges::any_of(*script, isNegative)
               : script.error().empty()) {
        std::abort();
    }
    return 0;
}
