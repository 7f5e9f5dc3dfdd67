#pragma once

#include <filesystem>

class QWidget;

namespace snake::qt {

/// Opens the console edition in a terminal, on this data folder and in the current language. Where
/// there is no terminal, a dialog gives the command to copy.
void openConsoleEdition(const std::filesystem::path& dataFolder, QWidget* window);

} // namespace snake::qt
