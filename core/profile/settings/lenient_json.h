#pragma once

#include <nlohmann/json_fwd.hpp>

#include <optional>
#include <string>
#include <string_view>

/// JSON that people edit.
namespace snake {

/// Reads a JSON object, which may have comments. If it is broken, returns the line of the first
/// error, and `object` has the members that are whole.
std::optional<int> readObjectLeniently(std::string_view text, nlohmann::json& object);

/// With each member on a line of its own, so that a slip on one line cannot hide another.
[[nodiscard]] std::string writeKeyPerLine(const nlohmann::json& object);

// Each changes the text of a valid object, and leaves its comments, order and layout alone.
void setMember(std::string& text, const std::string& key, const nlohmann::json& value);
void eraseMember(std::string& text, const std::string& key);

} // namespace snake
