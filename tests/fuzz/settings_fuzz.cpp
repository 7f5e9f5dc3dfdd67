// Any bytes give some settings, and a save keeps all of them that it does not change.

#include "core/profile/settings/settings.h"

#include <cstdint>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    using namespace snake;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const Settings before = readSettings(bytes).settings;
    Settings after = before;
    after.muted = !after.muted;
    const SettingsReading saved = readSettings(updateSettings(bytes, before, after));
    if (saved.isDamaged || saved.settings != after) {
        std::abort();
    }
    return 0;
}
