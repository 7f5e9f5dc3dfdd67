#pragma once

#include "ui/qt/common/prompts.h"

#include <string>

/// The questions that the editor and the gallery share. Each returns at once, like those of
/// prompts.h. A file dialog starts in `mapsFolder`, and after that where the last one ended.
namespace snake::qt {

void askToOpenMap(QWidget* parent, const Text& title, const std::filesystem::path& mapsFolder,
                  const PathHandler& use);

void askToSaveMap(QWidget* parent, const Text& title, const std::filesystem::path& mapsFolder,
                  const std::filesystem::path& suggestion, const PathHandler& use);

/// A safe file name for a map, with no folder.
[[nodiscard]] std::filesystem::path fileNameFor(const Text& mapName);

/// `use` gets a name that is not blank, in UTF-8.
void askForMapName(QWidget* parent, const Text& action, const std::string& suggestion,
                   const std::function<void(const std::string&)>& use);

/// Offers to keep both the map that is there and the new one, which is the default.
void askToReplaceMap(QWidget* parent, const Text& question, const std::function<void()>& keepBoth,
                     const std::function<void()>& replace);

} // namespace snake::qt
