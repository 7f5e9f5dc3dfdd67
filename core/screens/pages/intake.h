#pragma once

#include <filesystem>
#include <string_view>

namespace snake::screens {

class Navigator;

/// Tells a map, a pack, a recording and results apart, and opens a page that shows it and offers to
/// keep it. Nothing is saved until the player says so. Anything else gets a warning.
void takeInText(Navigator& navigator, std::string_view text);
void takeInFile(Navigator& navigator, const std::filesystem::path& file);

} // namespace snake::screens
