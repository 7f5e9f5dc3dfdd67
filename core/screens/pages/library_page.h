#pragma once

#include "core/library/pack_review.h"
#include "core/screens/page.h"
#include "core/screens/pages/library_commands.h"

namespace snake::screens {

class Navigator;

struct LibraryShelf {
    enum class Kind : std::uint8_t { Pack, BuiltInMaps, OwnMaps, Bin };

    Kind kind = Kind::OwnMaps;
    std::string pack{}; ///< Its id.

    friend bool operator==(const LibraryShelf&, const LibraryShelf&) = default;
};

/// What is selected in the library.
struct LibraryPosition {
    LibraryShelf shelf;
    std::optional<int> row{}; ///< With none, the level to play next.
    std::string map{};        ///< The id of a map, which counts before `row`.
};

/// A shelf, or one thing on a shelf.
struct LibraryCard {
    enum class Tone : std::uint8_t { Plain, Warning, Error };

    Text name;
    Text caption{}; ///< A few words.
    Tone tone = Tone::Plain;
    std::optional<int> stars{};
    std::shared_ptr<const Map> map{}; ///< With none, the icon is its picture.
    Icon icon = Icon::File;
    std::optional<int> number{};
    std::optional<World> world{}; ///< In place of the map's own.
};

/// Cards of which one is selected.
struct CardList {
    struct Heading {
        int before = 0; ///< The row of the first card under it.
        Text name;
        Text note{};

        friend bool operator==(const Heading&, const Heading&) = default;
    };

    int size = 0;
    int current = 0;
    std::vector<Heading> headings{};
    /// It may read a file, so ask just for what is in sight.
    std::function<LibraryCard(int)> cardAt{};
    std::function<void(int)> select{};

    /// What the buttons act on, such as "Level" or "Pack". Their keys count while the list has the
    /// focus, so a key does to a pack what it does to a level.
    Text subject{};
    std::vector<Button> buttons{}; ///< The most used come first.
};

struct Library {
    LibraryShelf shelf;
    Text title{};
    Text tally{};
    Text hint{};
    CardList shelves{};

    CardList cards{};
    bool lastCardAdds = false; ///< That one stands for its button, and for nothing on the shelf.
    Text whenEmpty{};
    Text name{};               ///< Of the selected card.
    std::vector<Text> facts{}; ///< About it, a line each.

    std::vector<Button> buttons{}; ///< These bring something new into the library.
    std::optional<Button> undo{};

    /// Moves the selected level to a row. Empty where the order is fixed.
    std::function<void(int)> moveTo{};
    /// What dropping the selected card on the shelf in a row does. It gives nothing if that shelf
    /// would not take it.
    std::function<std::function<void()>(int)> dropOn{};
};

/// Every map and pack, shelf by shelf: see Navigator::libraryPosition(). While it shows a pack of
/// the player's making, it gives the levels the solutions and the stars that they lack.
class LibraryPage final : public Page {
public:
    /// How often an edition calls advance().
    static constexpr Milliseconds kPollInterval{100};

    explicit LibraryPage(Navigator& navigator) : Page(Place::Library), m_navigator(navigator) {}

    [[nodiscard]] const Library& description() const { return m_description; }
    void refresh() override;
    void close() override { rest(); }

    /// While this holds, call advance() now and then.
    [[nodiscard]] bool isProving() const { return m_review.isRunning() || m_hasProofs; }
    void advance(Milliseconds wait = {});
    /// Call it when another page covers this one, so that no game is held up. It lasts until the
    /// next refresh().
    void rest();

private:
    void describeShelves();
    void describeMaps();
    void describePack();
    void describeLevel(LevelList& pack, int row);
    void describeBin();
    void select(int size, int usualRow = 0);

    [[nodiscard]] LibraryCard levelCard(int row) const;
    [[nodiscard]] std::optional<MapInfo> completed(LevelKey key, const MapInfo& level) const;

    Navigator& m_navigator;
    Library m_description;
    std::optional<ShownMap> m_selected;
    PackReview m_review;
    bool m_hasProofs = false; ///< That are still to be stored.
    bool m_canStore = true;
    int m_nextLevel = 0;
    int m_generation = 0;
};

} // namespace snake::screens
