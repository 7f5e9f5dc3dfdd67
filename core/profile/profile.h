#pragma once

#include "core/library/map_library.h"
#include "core/library/pack_library.h"
#include "core/library/recording_file.h"
#include "core/profile/kept_games.h"
#include "core/profile/progress.h"
#include "core/profile/scores/score_tables.h"
#include "core/profile/scores/statistics.h"
#include "core/profile/settings/settings_file.h"
#include "core/text/names.h"

#include <concepts>

namespace snake {

/// All that one data folder holds. Making a Profile reads the settings and nothing else; the rest
/// is read when asked for, so it always shows what another program has just saved. For one thread.
class Profile {
public:
    /// See dataFolder(). The folder is made when something is first saved.
    explicit Profile(std::filesystem::path folder);
    Profile(const Profile&) = delete;
    Profile& operator=(const Profile&) = delete;
    ~Profile();

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    [[nodiscard]] const Settings& settings() const { return m_settings.current(); }

    /// Saves the keys that differ. If that fails they still hold here, and a notice says so. If
    /// another program is saving just then, it does not wait: see flushSettings().
    void setSettings(Settings settings);

    /// `profile.changeSettings([](Settings& settings) { settings.muted = true; });`
    void changeSettings(const std::invocable<Settings&> auto& change)
    {
        Settings changed = settings();
        change(changed);
        setSettings(std::move(changed));
    }

    /// Takes in what another program has changed, as when the window gets the focus back.
    void reloadSettings();

    /// Saves a change that was put off because another program was saving, and waits for that one
    /// if need be. Such a change is also saved by the next one, by reloadSettings(), by a game's
    /// update() and by the destructor. Call this before the last takeNotices(), to hear of a
    /// failure.
    void flushSettings();

    /// Makes a game picked in a menu the usual one of its Way. A race or an autopilot's game is
    /// not remembered, and nor is a seed or a date.
    void rememberChoice(GameChoice choice);

    /// `option`, from `--lang`; otherwise the setting; otherwise the system's.
    [[nodiscard]] Language language(std::optional<Language> option = {}) const;

    [[nodiscard]] const MapLibrary& maps() const { return m_maps; }
    [[nodiscard]] const PackLibrary& packs() const { return m_packs; }
    [[nodiscard]] const ScoreTables& scores() const { return m_scores; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }

    /// Reads every finished game.
    [[nodiscard]] Statistics statistics() const { return statisticsOf(m_scores.allGames()); }

    /// Replays a friend's file and enters it. Refuses a game that does not come out as it says,
    /// has rules that its mode cannot have, or fails checkTableEntry(). A game that has a row
    /// already, even under another name or date, gets no second one.
    [[nodiscard]] Result<Placing> importGame(const std::filesystem::path& file);
    /// The same for one that readRecording() has given.
    [[nodiscard]] Result<Placing> importGame(const Recording& game);
    /// The same for one of many.
    [[nodiscard]] Result<Placing> importGame(const Recording& game, ImportRun& run);

    /// For Continue, the latest first. It changes nothing on the disk.
    [[nodiscard]] std::vector<KeptGame>
    keptGames(KeptGames::Reach reach = KeptGames::Reach::All) const;

    /// Why the kept games cannot be read, if so. Ask before saying that there are none.
    [[nodiscard]] std::optional<Text> keptGamesError() const { return m_kept.error(); }

    /// How many keptGames() has. It reads no more than a few of them.
    [[nodiscard]] std::size_t keptGameCount() const;

    /// Enters the results that could not be saved earlier, and sets damaged games aside.
    void tidyKeptGames(KeptGames::Reach reach = KeptGames::Reach::LatestFew);

    /// Gives up a kept game, which ranks with the score it had.
    [[nodiscard]] Result<> abandon(const KeptGame& game) { return endKeptGame(game.file); }

    /// What to tell the player since the last call: damaged files, and things not saved. Ask after
    /// start-up, after showing a table, and after a game has ended or been left.
    [[nodiscard]] std::vector<Text> takeNotices() { return m_notices.take(); }

private:
    friend class ActiveGame;

    /// Puts a finished game in its table, if it has one, and notes any progress. A game whose setup
    /// is not fair earns neither, and is kept only for the statistics.
    [[nodiscard]] Result<std::optional<Placing>> saveResult(const Recording& game, Arrival arrival);

    /// Takes a game from among the kept ones, and saves its result as it stands.
    [[nodiscard]] Result<> endKeptGame(const std::filesystem::path& file);

    /// Never waits, and costs nothing unless a change was put off.
    void retrySettings();
    void reportSettings(const Result<>& saved);

    std::filesystem::path m_folder;
    Notices m_notices;
    SettingsFile m_settings;
    MapLibrary m_maps;
    PackLibrary m_packs;
    ScoreTables m_scores;
    KeptGames m_kept;
    Progress m_progress;
};

} // namespace snake
