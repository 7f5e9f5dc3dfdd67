#pragma once

#include "core/storage/kept_games.h"
#include "core/storage/map_library.h"
#include "core/storage/player_name.h"
#include "core/storage/progress.h"
#include "core/storage/recording_file.h"
#include "core/storage/score_tables.h"
#include "core/storage/settings_file.h"
#include "core/storage/statistics.h"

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

    [[nodiscard]] const std::filesystem::path& folder() const { return m_folder; }

    [[nodiscard]] const Settings& settings() const { return m_settings.current(); }

    /// Saves the keys that differ. If that fails they still hold here, and a notice says so.
    void setSettings(Settings settings);

    /// `profile.changeSettings([](Settings& settings) { settings.muted = true; });`
    void changeSettings(const std::invocable<Settings&> auto& change)
    {
        Settings changed = settings();
        change(changed);
        setSettings(std::move(changed));
    }

    /// Takes in what another program has changed, as when the window gets the focus back.
    void reloadSettings() { m_settings.reload(); }

    /// Makes a game picked in a menu the one that Play starts. A race or an autopilot's game is
    /// not remembered, and nor is a seed or a date.
    void rememberChoice(GameChoice choice);

    /// The game that Play starts. In the campaign that is the first level not yet passed.
    [[nodiscard]] GameChoice usualChoice() const;

    /// `option`, from `--lang`; otherwise the setting; otherwise the system's.
    [[nodiscard]] Language language(std::optional<Language> option = {}) const;

    [[nodiscard]] const MapLibrary& maps() const { return m_maps; }
    [[nodiscard]] const ScoreTables& scores() const { return m_scores; }
    [[nodiscard]] const Progress& progress() const { return m_progress; }

    /// Reads every finished game.
    [[nodiscard]] Statistics statistics() const { return statisticsOf(m_scores.allGames()); }

    /// Replays a friend's file and enters it. Refuses a game that does not come out as it says,
    /// has rules that its mode cannot have, or fails checkTableEntry().
    [[nodiscard]] Result<Placing> importGame(const std::filesystem::path& file);

    /// For Continue, the latest first. Any past the fifth are filed as abandoned on the way.
    [[nodiscard]] std::vector<KeptGame> keptGames();

    /// Gives up a kept game, which ranks with the score it had.
    [[nodiscard]] Result<> abandon(const KeptGame& game);

    /// What to tell the player since the last call: damaged files, and things not saved. Ask after
    /// start-up, after showing a table, and after a game has ended or been left.
    [[nodiscard]] std::vector<Text> takeNotices() { return m_notices.take(); }

private:
    friend class ActiveGame;

    /// Puts a finished game in its table, if it has one, and notes any progress.
    [[nodiscard]] Result<std::optional<Placing>> file(const Recording& game);

    std::filesystem::path m_folder;
    Notices m_notices;
    SettingsFile m_settings;
    MapLibrary m_maps;
    ScoreTables m_scores;
    KeptGames m_kept;
    Progress m_progress;
};

} // namespace snake
