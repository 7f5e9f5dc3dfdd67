#pragma once

#include "core/storage/settings.h"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// The text of `settings.json`; see docs/data.md.
namespace snake {

inline constexpr int kSettingsFormatVersion = 1;
inline constexpr std::size_t kMaxSettingsBytes = std::size_t{256} * 1024;

struct SettingsReading {
    Settings settings;
    std::vector<std::string> badKeys; ///< Those whose values were replaced by the defaults.
    bool isDamaged = false;           ///< It is not JSON, and `settings` is what could be rescued.
    bool isNotUnicode =
        false;         ///< Values with such bytes are left out, so it must not be written over.
    int faultLine = 0; ///< Of either fault.
};

/// Takes any bytes at all.
[[nodiscard]] SettingsReading readSettings(std::string_view bytes);

/// `bytes` with the keys in which `after` differs from `before` set anew, and all else as it was
/// typed. Of a damaged file, all that can be read is written out afresh.
[[nodiscard]] std::string updateSettings(std::string_view bytes, const Settings& before,
                                         const Settings& after);

} // namespace snake
