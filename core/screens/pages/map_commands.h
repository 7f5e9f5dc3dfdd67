#pragma once

#include "core/library/map_library.h"
#include "core/profile/progress.h"
#include "core/screens/dialogs.h"

namespace snake::screens {

/// What can be done to the files in a list of maps, with the questions that each must ask.
class MapCommands {
public:
    /// Called after each command, with the id of the map to select and any news of it.
    using Done = std::function<void(const std::string& id, const Text& news)>;

    /// `library` and `dialogs` outlive every question; this object need not.
    MapCommands(const MapLibrary& library, Dialogs& dialogs, Done done)
        : m_library(&library)
        , m_dialogs(&dialogs)
        , m_done(std::move(done))
    {
    }

    void duplicate(const MapSummary& map) const;
    void rename(const MapSummary& map) const;
    void remove(const MapSummary& map) const;
    void exportMap(const MapSummary& map) const;
    void importMap() const;

private:
    void saveRenamed(const MapSummary& original, const Map& renamed) const;
    void finishWithMap(const Result<std::string>& id, const Text& news = {}) const;
    void finish(const Result<>& result, const std::string& id, const Text& news = {}) const;

    const MapLibrary* m_library;
    Dialogs* m_dialogs;
    Done m_done;
};

/// On one line of a sensible length, whatever the file says.
[[nodiscard]] Text shownName(const MapSummary& map);

/// Whose map it is, and its size.
[[nodiscard]] Text captionOf(const MapSummary& map);
/// The same, or for a level that has been passed, its stars and best moves.
[[nodiscard]] Text captionOf(const MapSummary& map, const LevelRecords& records);

/// A safe file name for a map, with no folder.
[[nodiscard]] std::filesystem::path fileNameFor(std::string_view mapName);

} // namespace snake::screens
