#pragma once

#include "core/input/keymap.h"
#include "core/platform/system.h"
#include "core/screens/dialogs.h"
#include "core/screens/page.h"

#include <memory>

namespace snake {
struct LibraryItem;
}

namespace snake::screens {

class LibraryPage;
class PlayPage;
class ReplayPage;

/// What each edition opens in its own way, outside the pages.
enum class Tool : std::uint8_t { Settings, MapEditor, OtherEdition, Quit };

/// All that the pages ask of an edition.
class FrontEnd {
public:
    FrontEnd() = default;
    FrontEnd(const FrontEnd&) = delete;
    FrontEnd& operator=(const FrontEnd&) = delete;
    virtual ~FrontEnd() = default;

    [[nodiscard]] virtual Edition edition() const = 0;
    [[nodiscard]] virtual Dialogs& dialogs() = 0;
    [[nodiscard]] virtual KeyboardLayout keyboardLayout() const { return {}; }
    /// A terminal may show nothing but ASCII.
    [[nodiscard]] virtual bool showsEveryScript() const { return true; }
    /// If so, a page may be shown a moment before its last detail is known.
    [[nodiscard]] virtual bool redrawsCheaply() const { return false; }
    [[nodiscard]] virtual bool offers(Tool tool) const = 0;
    virtual void open(Tool tool) = 0;
    /// The snakes and fruits to choose from, in an edition that has them.
    [[nodiscard]] virtual std::vector<Shelf> outfitShelves() { return {}; }
    /// For an edition that offers Tool::MapEditor. A pack with no level gets a new one, and an
    /// empty item is a new map.
    virtual void edit(const LibraryItem& /*item*/) {}
    /// Runs `next`, but first offers to save the map, or a level of the pack, if that has unsaved
    /// changes in the map editor.
    virtual void afterSaving(const LibraryItem& /*item*/, const Dialogs::Answer& next) { next(); }

    /// Each puts a page on top of the others. It has no description until showTop().
    virtual void add(std::shared_ptr<MenuPage> page) = 0;
    virtual void add(std::shared_ptr<FormPage> page) = 0;
    virtual void add(std::shared_ptr<ScoresPage> page) = 0;
    virtual void add(std::shared_ptr<ReportPage> page) = 0;
    virtual void add(std::shared_ptr<GuidePage> page) = 0;
    virtual void add(std::shared_ptr<LibraryPage> page) = 0;
    virtual void add(std::shared_ptr<PlayPage> page) = 0;
    virtual void add(std::shared_ptr<ReplayPage> page) = 0;
    virtual void remove(const Page& page) = 0;

    /// Another page is on top, or the top one has changed.
    virtual void showTop() = 0;

    /// A passing word about what has just happened.
    virtual void remark(const Text& news) = 0;

    /// Something about the data folder that must be read, though not in the middle of a game.
    virtual void notify(const Text& notice) = 0;

    /// Puts `text` on the clipboard, or shows it for the player to copy.
    virtual void copy(const Text& text) = 0;
    /// Gives `use` the clipboard's text, or asks the player to paste it.
    virtual void paste(const std::function<void(const std::string&)>& use) = 0;
};

} // namespace snake::screens
