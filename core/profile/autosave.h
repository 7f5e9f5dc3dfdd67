#pragma once

#include "core/model/game.h"
#include "core/profile/kept_games.h"

#include <future>
#include <optional>

namespace snake {

/// Keeps a copy of one running game on disk. Saves during play go on another thread, since waiting
/// for a slow disk would make the snake stumble.
class Autosave {
public:
    /// The most game time that a crash can cost.
    static constexpr Milliseconds kInterval{3000};

    /// For a new game. Its slot is made by the first save.
    Autosave(const KeptGames& kept, std::optional<Recording> ghost);

    /// For a game that is continued.
    Autosave(const KeptGames& kept, GameSlot slot, const Game& game,
             std::optional<Recording> ghost);

    /// A game in motion is saved every kInterval, and one that has come to a stand at once.
    [[nodiscard]] bool isDue(const Game& game, bool isInMotion) const;

    /// Returns before the game is written. A failure shows in takeFailure().
    void saveSoon(Recording game);

    /// A notice that a save in the background failed, or that the ghost was not saved. Only the
    /// first failure gives one.
    [[nodiscard]] std::optional<Text> takeFailure();

    [[nodiscard]] Result<> saveNow(const Recording& game);

    /// Deletes the copy.
    [[nodiscard]] Result<> discard();

private:
    [[nodiscard]] Result<> write(const Recording& game);
    [[nodiscard]] bool isBusy() const;
    void finishWriting();
    void noteFailure(Text notice);

    const KeptGames& m_kept;
    std::optional<Recording> m_ghost;
    Milliseconds m_savedAt{0}; ///< In game time.
    std::optional<Text> m_failure;
    bool m_hasFailed = false;

    // While a save is under way, only its thread touches these two.
    std::optional<GameSlot> m_slot;
    Result<> m_ghostSaved;

    std::future<Result<>> m_writing; ///< Last, so that destroying it waits while the rest lives.
};

} // namespace snake
