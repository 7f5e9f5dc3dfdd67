#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>

/// JSON that people edit.
namespace snake {

/// Returns whether `bytes`, in any encoding and perhaps with comments, are a JSON object. If not,
/// `object` gets each `"key": value` that can still be made out.
bool readObjectLeniently(std::string_view bytes, nlohmann::json& object);

/// With each member on a line of its own, so that a slip on one line cannot hide another.
[[nodiscard]] std::string writeKeyPerLine(const nlohmann::json& object);

} // namespace snake
