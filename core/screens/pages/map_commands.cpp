#include "core/screens/pages/map_commands.h"

#include "core/library/map_file.h"
#include "core/library/pack_library.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/gallery.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <ranges>

namespace snake::screens {

namespace words = msg::gallery;

Text shownName(const MapSummary& map)
{
    constexpr std::size_t kLongestName = 60;
    return safeText(map.name, kLongestName);
}

Text captionOf(const MapSummary& map)
{
    if (map.error) {
        return message("Broken");
    }
    if (!map.isRead) {
        return words::kYours;
    }
    if (map.isField()) {
        return words::kBuiltIn;
    }
    const Message builtIn = map.isArena() ? message("Arena") : words::kBuiltIn;
    return msg::kPair(map.isBuiltIn() ? builtIn : words::kYours,
                      msg::kDimensions(map.size.width, map.size.height));
}

Text captionOf(const MapSummary& map, const LevelRecords& records)
{
    const LevelRecord record = records.of(map);
    if (!record.moves) {
        return captionOf(map);
    }
    std::string stars;
    for (int star = 0; star < kMostStars; ++star) {
        stars += star < record.stars ? "★" : "☆";
    }
    return msg::kPair(stars, plural("%1 move", "%1 moves")(*record.moves));
}

std::filesystem::path fileNameFor(std::string_view mapName)
{
    return pathFromUtf8(fileStemFor(mapName) + std::string(kMapExtension));
}

void MapCommands::duplicate(const MapSummary& map) const
{
    finishWithMap(m_library->duplicate(map.id));
}

void MapCommands::rename(const MapSummary& map) const
{
    const Language language = m_dialogs->shownLanguage();
    const auto use = [self = *this, map, language](const std::string& typed) {
        const std::string name = safeLine(trimmed(typed));
        if (name == map.name.in(language)) {
            return;
        }
        if (const Result<Map> whole = self.m_library->find(map.id)) {
            self.saveRenamed(map, self.m_library->withName(*whole, name, language));
        } else {
            self.finish(failure(whole.error()), map.id);
        }
    };
    m_dialogs->askForText(words::kRenameTitle, msg::editor::kMapName,
                          {.value = map.name.in(language), .set = use});
}

void MapCommands::saveRenamed(const MapSummary& original, const Map& renamed) const
{
    const auto replace = [self = *this, id = original.id, renamed] {
        self.finish(self.m_library->replace(id, renamed), id);
    };
    if (losesTextIfSaved(original.file)) {
        m_dialogs->askToReplace(
            msg::editor::kRewriteLosesText(textOf(original.file.filename())),
            [self = *this, renamed] { self.finishWithMap(self.m_library->add(renamed)); }, replace);
    } else {
        replace();
    }
}

void MapCommands::remove(const MapSummary& map) const
{
    m_dialogs->confirm(
        message("Delete “%1”? This cannot be undone.")(shownName(map)), msg::kDelete,
        [self = *this, id = map.id] { self.finish(self.m_library->remove(id), id); });
}

void MapCommands::exportMap(const MapSummary& map) const
{
    m_dialogs->askToSave(message("Export the map"), FileType::Map,
                         fileNameFor(map.name.in(m_dialogs->shownLanguage())),
                         [self = *this, id = map.id](const std::filesystem::path& file) {
                             self.finish(self.m_library->exportFile(id, file), id,
                                         msg::kExportedTo(textOf(file)));
                         });
}

void MapCommands::importMap() const
{
    m_dialogs->askToOpen(
        message("Import a map"), FileType::Map, [self = *this](const std::filesystem::path& file) {
            constexpr std::size_t kMostWarningsShown = 6;
            if (isPackFile(file)) {
                self.m_dialogs->warn(
                    message("This is a pack of levels. Import it under “Level packs”."));
                return;
            }
            const Result<MapLibrary::Import> imported = self.m_library->importFile(file);
            self.finishWithMap(imported ? Result<std::string>(imported->id)
                                        : failure(imported.error()));
            if (imported && !imported->warnings.empty()) {
                Text notes = message("The map was imported, with warnings:");
                for (const MapNote& note :
                     imported->warnings | std::views::take(kMostWarningsShown)) {
                    notes = words::kThenLine(notes, note.located());
                }
                self.m_dialogs->warn(notes);
            }
        });
}

void MapCommands::finishWithMap(const Result<std::string>& id, const Text& news) const
{
    m_done(id.value_or(""), id ? news : Text());
    if (!id) {
        m_dialogs->warn(id.error());
    }
}

void MapCommands::finish(const Result<>& result, const std::string& id, const Text& news) const
{
    finishWithMap(result ? Result<std::string>(id) : failure(result.error()), news);
}

} // namespace snake::screens
