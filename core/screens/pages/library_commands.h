#pragma once

#include "core/library/library_editor.h"
#include "core/screens/descriptions.h"

/// What can be done in the library. No change asks first, since each can be undone.
namespace snake::screens {

class Navigator;
struct LibraryShelf;

/// A map or a level, as the library shows it.
struct ShownMap {
    LibraryItem item;
    MapSummary summary;
    bool isOwn = false; ///< Not built in.
};

inline constexpr Key kEditKey = Key::F4;
inline constexpr Key kUndoKey = keyFor('U');
inline constexpr Key kEarlierKey = keyFor('-');
inline constexpr Key kLaterKey = keyFor('+');

[[nodiscard]] std::vector<Button> libraryButtons(Navigator& navigator);
[[nodiscard]] Button undoButton(Navigator& navigator);

[[nodiscard]] std::vector<Button> mapShelfButtons(Navigator& navigator);
[[nodiscard]] std::vector<Button> packButtons(Navigator& navigator, const std::string& id,
                                              const Result<LevelList>& pack);
[[nodiscard]] std::vector<Button> binButtons(Navigator& navigator,
                                             const std::vector<BinEntry>& entries);

[[nodiscard]] std::vector<Button> mapButtons(Navigator& navigator, const ShownMap& map);
/// `levels` is how many its pack has.
[[nodiscard]] std::vector<Button> levelButtons(Navigator& navigator, const ShownMap& level,
                                               int levels);
[[nodiscard]] std::vector<Button> binEntryButtons(Navigator& navigator, const BinEntry& entry,
                                                  const Text& name);
[[nodiscard]] Button newLevelButton(Navigator& navigator, const std::string& pack);

void moveLevelTo(Navigator& navigator, const LibraryItem& level, int row);
/// Copies `map` to the shelf, or puts it in the bin. Empty if the shelf would not take it.
[[nodiscard]] std::function<void()> dropCommand(Navigator& navigator, const ShownMap& map,
                                                const LibraryShelf& shelf);

/// Shows what was changed and says `news`, or else says why nothing was.
void showChange(Navigator& navigator, const LibraryEditor::Changed& changed, const Text& news = {});

} // namespace snake::screens
