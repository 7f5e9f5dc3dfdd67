#pragma once

#include "core/editor/draft_file.h"
#include "core/editor/map_editor.h"

namespace snake::editor {

struct SaveRequest {
    /// Where a map goes that is no edit of the pack's level.
    enum class Placement : std::uint8_t { Ask, Over, After };

    SaveLocation to;
    bool mayRenumber = false; ///< A name that another map has becomes "Maze 2".
    bool mayDropText = false; ///< The file may lose what saving does not write, such as comments.
    Placement placement = Placement::Ask;
};

/// Why nothing was saved. Most are questions, and carry the request that each answer makes.
struct SaveRefusal {
    enum class Kind : std::uint8_t {
        Error,
        NeedsName,
        Confirm, ///< Answered by `yes`.
        Replace, ///< Answered by `yes` or by `keepBoth`.
    };

    Kind kind = Kind::Error;
    Text text{};
    SaveRequest yes{};
    SaveRequest keepBoth{.mayRenumber = true};
};

using SaveResult = std::expected<void, SaveRefusal>;

/// The map in the editor: its undo history, where it is saved, and the draft that holds its
/// unsaved work. It starts as an empty field.
class Document {
public:
    explicit Document(std::filesystem::path dataFolder);

    [[nodiscard]] MapEditor& editor() { return m_editor; }
    [[nodiscard]] const MapEditor& editor() const { return m_editor; }
    [[nodiscard]] const Map& map() const { return m_editor.map(); }
    [[nodiscard]] const SaveLocation& location() const { return m_location; }

    /// For a title or a question: never empty, and on one short line.
    [[nodiscard]] Text name() const;

    /// Empty unless it is saved in a file of its own.
    [[nodiscard]] std::filesystem::path file() const;
    /// Null unless it is a level of a pack.
    [[nodiscard]] const InPack* pack() const { return std::get_if<InPack>(&m_location); }
    /// Whether Save puts it among the player's maps.
    [[nodiscard]] bool isInLibrary() const;

    /// Starts on another map, with nothing to undo. Unsaved work is given up.
    void open(LocatedMap opened);
    /// The same, as an edit, so that undo brings back whatever was not saved.
    void reload(LocatedMap onDisk);

    /// Takes another map's content as one edit. The name and the rules that it lacks stay.
    /// Saving it over a pack's level then takes a question.
    void replaceContent(Map other);

    /// Replaces nothing that the request has not seen. Afterwards the document belongs there.
    [[nodiscard]] SaveResult save(const SaveRequest& request);

    /// The player has given up the unsaved work, so its draft goes.
    void abandonChanges();

    /// Returns whether the only change to its file is a new name, which the document then takes.
    bool followRename();

    /// Brings the draft up to date. With no unsaved work there is none.
    [[nodiscard]] Result<> writeDraft();
    /// Leaves the draft on disk for the next launch, and stops looking after it.
    void leaveDraft();
    /// Takes over a draft that was left behind, as unsaved work.
    [[nodiscard]] Result<> restore(DraftFile draft);

private:
    using Written = std::expected<SaveLocation, SaveRefusal>;

    [[nodiscard]] Written write(const InLibrary& library, const SaveRequest& request);
    [[nodiscard]] Written write(const InFile& target, const SaveRequest& request);
    [[nodiscard]] Written write(const InPack& place, const SaveRequest& request);
    [[nodiscard]] SaveResult ensureFreeName(const std::filesystem::path& file, SaveRequest request);
    [[nodiscard]] bool redrawsOriginal() const;
    void discardDraft();

    std::filesystem::path m_dataFolder;
    MapEditor m_editor;
    SaveLocation m_location;
    std::optional<Tiles> m_original; ///< As they were opened, until other cells are saved.
    std::optional<DraftFile> m_draft;
    std::optional<Map> m_drafted; ///< What the draft holds.
};

} // namespace snake::editor
