// Any bytes are refused with a reason, or give no more steps than there are bytes.

#include "core/formats/recording/move_script.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto script = snake::readMoveScript({reinterpret_cast<const char*>(data), size});
    if (script ? script->size() > size : script.error().empty()) {
        std::abort();
    }
    const std::string steps = script.value_or("");
    for (std::string_view rest = steps; !rest.empty();) {
        if (snake::takeStep(rest).count < 0) {
            std::abort();
        }
    }
    return 0;
}
