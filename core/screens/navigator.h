#pragma once

#include "core/profile/active_game.h"
#include "core/profile/profile.h"
#include "core/screens/front_end.h"
#include "core/screens/pages/library_page.h"

#include <set>

namespace snake::screens {

/// Which table the high scores show. It outlasts the page, which so opens on the last game played.
struct ScoresPosition {
    std::optional<Way> way{}; ///< Otherwise that of the table.
    TableId table{};
    std::filesystem::path highlighted{};
    bool showsAll = false;
};

/// The stack of pages, and what each choice leads to. It has no clock and no widgets: a FrontEnd
/// shows the top page, and calls back what the player picks.
class Navigator {
public:
    /// Both outlive the navigator. Call start() next.
    Navigator(Profile& profile, FrontEnd& frontEnd) : m_profile(profile), m_frontEnd(frontEnd) {}

    /// Opens the home page, and over it `game` or `file`, or else the welcome on a first launch.
    void start(const std::optional<GameChoice>& game = {},
               const std::optional<std::filesystem::path>& file = {});

    /// Leaves every page, which keeps an open game, and tells the front end nothing.
    void stop();

    [[nodiscard]] Profile& profile() const { return m_profile; }
    [[nodiscard]] FrontEnd& frontEnd() const { return m_frontEnd; }
    [[nodiscard]] Dialogs& dialogs() const { return m_frontEnd.dialogs(); }
    /// The player's keys as their keyboard names them, in a game for `people`.
    [[nodiscard]] Keymap keys(int people = 1) const
    {
        return m_frontEnd.keyboardLayout().lettersOf(m_profile.settings().keymap, people);
    }

    [[nodiscard]] Page& top() const { return *m_pages.back(); }
    /// Goes up with each game that starts: see Menu::generation.
    [[nodiscard]] int generation() const { return m_generation; }
    [[nodiscard]] ScoresPosition& scoresPosition() { return m_scoresPosition; }
    /// The games that have scores, as far as they have been read since the last refresh().
    [[nodiscard]] ScoreCatalogue& scoreCatalogue();
    /// Likewise every finished game.
    [[nodiscard]] const GameCensus& census();
    /// Those for Continue. If there are many, only the latest few until the rest have been read.
    [[nodiscard]] std::vector<KeptGame> keptGames() const
    {
        return m_profile.keptGames(m_keptReach);
    }
    /// Moves within the high scores, and reads no more than the rows there.
    void browseScores(ScoresPosition position);
    [[nodiscard]] PlayerSlots& playerSlots() { return m_playerSlots; }

    /// Place::Game and Place::NewGame are those of Way::Play. Place::Library opens on the player's
    /// maps. Place::Replay needs watch(), and Place::Intake and Place::CopyTo need show().
    void go(Place place);
    void back();
    /// Opens the page on which a game of `way` is chosen.
    void go(Way way);
    void showDetails(Way way);
    void showScores(Way way);
    /// Goes home from a game that is kept, and makes it the thing to do next there.
    void leaveKeptGame();
    [[nodiscard]] bool hasJustLeftGame() const { return m_hasJustLeftGame; }
    /// Opens the library on a map, a pack or a level.
    void show(const LibraryItem& item);
    void showPack(const std::string& id) { show({.pack = id}); }
    /// A page that never changes.
    void show(Place place, FormSheet sheet);
    void show(Place place, Menu menu);

    /// Describes the top page again, and passes on the profile's notices.
    void refresh();
    void passOnNotices();

    /// As refresh(), and lists the maps again too, since another window may have saved one.
    void reload();

    /// Tells the player of a failure, and refreshes.
    template <typename T>
    void report(const Result<T>& result)
    {
        refresh();
        if (!result) {
            dialogs().warn(result.error());
        }
    }

    // If the game cannot be had, each of these tells the player why and changes nothing.
    bool play(const GameChoice& choice);
    /// A game that is not kept, so that leaving it comes back to this page.
    void tryOut(const GameChoice& choice);
    void playAgain(const GameSetup& setup);
    void resume(const KeptGame& kept);
    void race(const std::filesystem::path& file);
    void watch(const std::filesystem::path& file);
    void watch(Recording recording, std::vector<Button> buttons = {});
    void race(Recording ghost);
    /// With a button to race it.
    void watchToRace(const Recording& recording);

    /// What `way` starts in this edition.
    [[nodiscard]] GameChoice choiceFor(Way way) const;
    /// Remembers a choice, and shows it.
    void change(const GameChoice& choice);
    /// Starts a game picked in a menu, and remembers it.
    void choose(const GameChoice& choice);

    /// Watches a recording, makes a map ready to play, or offers to add a pack.
    void open(const std::filesystem::path& file);

    /// Enters a friend's game, and shows it in its table.
    void importGame(const std::filesystem::path& file);
    /// What follows Profile::importGame().
    void showImported(const Result<Placing>& placing);

    /// Makes the high scores open on this game.
    void notePlacing(const Placing& placing);

    /// Remembers a game that ranked before the player had given any name.
    void noteUnnamedGame(const std::filesystem::path& file) { m_unnamedGames.insert(file); }

    /// Gives those games the name that the player has just given.
    void nameEarlierGames();

    /// It outlasts the library's page, and so do the changes that it can undo.
    [[nodiscard]] LibraryEditor& library() { return m_library; }
    [[nodiscard]] LibraryPosition& libraryPosition() { return m_libraryPosition; }
    /// The shelf to which a map was last copied.
    [[nodiscard]] LibraryShelf& libraryDestination() { return m_libraryDestination; }
    /// Null unless the top page is the library, open on one of the player's packs.
    [[nodiscard]] const LevelList* ownPackOnShow();
    /// The id of the pack that was played last, or of the campaign if that one has gone.
    [[nodiscard]] std::string lastPack() const;

    /// The maps and packs, as far as they have been read since the page was turned.
    [[nodiscard]] MapCatalogue& catalogue() { return m_catalogue; }
    /// As they stood then.
    [[nodiscard]] const LevelRecords& records();
    /// Likewise what friendsOn() gives for a level whose map has been read.
    [[nodiscard]] const std::vector<StoredGame>& friendsOn(const MapSummary& level);

    /// While this holds, call readMoreMaps() whenever there is nothing else to do.
    [[nodiscard]] bool isReadingMaps() const;
    void readMoreMaps();

private:
    template <typename PageClass>
    void push(std::shared_ptr<PageClass> page);
    template <typename Describe>
    void push(Place place, Describe describe);

    void showTop();
    void playUsualGame();
    void showGame(std::unique_ptr<ActiveGame> game);
    void closeWhere(const std::function<bool(Place)>& isUnwanted);

    Profile& m_profile;
    FrontEnd& m_frontEnd;
    std::vector<std::shared_ptr<Page>> m_pages;
    MapCatalogue m_catalogue{m_profile.maps(), m_profile.packs()};
    std::optional<LevelRecords> m_records;
    std::map<LevelKey, std::vector<StoredGame>> m_friends;
    std::optional<ScoreCatalogue> m_scores;
    std::optional<GameCensus> m_census;
    KeptGames::Reach m_keptReach = KeptGames::Reach::All;
    ScoresPosition m_scoresPosition;
    PlayerSlots m_playerSlots;
    std::set<std::filesystem::path> m_unnamedGames;
    LibraryEditor m_library{m_profile.folder()};
    LibraryPosition m_libraryPosition;
    LibraryShelf m_libraryDestination;
    int m_generation = 0;
    bool m_hasJustLeftGame = false;
};

/// What opening a map plays: its level if it has a goal, and otherwise the rules of `play`.
[[nodiscard]] GameChoice choiceForMap(const Profile& profile, const GameChoice& play,
                                      const std::string& idOrPath);

} // namespace snake::screens
