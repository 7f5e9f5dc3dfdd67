#include "core/profile/autosave.h"

#include <utility>

namespace snake {

Autosave::Autosave(const KeptGames& kept, std::optional<Recording> ghost)
    : m_kept(kept)
    , m_ghost(std::move(ghost))
{
}

Autosave::Autosave(const KeptGames& kept, GameSlot slot, const Game& game,
                   std::optional<Recording> ghost)
    : m_kept(kept)
    , m_ghost(std::move(ghost))
    , m_savedAt(game.elapsed())
    , m_slot(std::move(slot))
{
}

bool Autosave::isDue(const Game& game, bool isInMotion) const
{
    const Milliseconds unsaved = game.elapsed() - m_savedAt; // Less than none after a rewind.
    if (game.rules().pace == Pace::Steps) { // Any move may be the last for a long while.
        return unsaved != Milliseconds(0) && !isBusy();
    }
    return isInMotion ? std::chrono::abs(unsaved) >= kInterval && !isBusy()
                      : unsaved > Milliseconds(0);
}

void Autosave::saveSoon(Recording game)
{
    finishWriting();
    m_savedAt = game.outcome.elapsed;
    m_writing =
        std::async(std::launch::async, [this, game = std::move(game)] { return write(game); });
}

std::optional<Text> Autosave::takeFailure()
{
    if (!isBusy()) {
        finishWriting();
    }
    return std::exchange(m_failure, std::nullopt);
}

Result<> Autosave::saveNow(const Recording& game)
{
    finishWriting();
    return write(game);
}

Result<> Autosave::discard()
{
    finishWriting();
    return m_slot ? m_slot->clear() : Result<>();
}

Result<> Autosave::write(const Recording& game)
{
    if (!m_slot) {
        Result<GameSlot> slot = m_kept.newSlot();
        if (!slot) {
            return failure(slot.error());
        }
        m_slot = std::move(*slot);
    }
    Result<> saved = m_slot->save(game);
    if (saved && m_ghost) {
        m_ghostSaved = m_slot->saveGhost(*m_ghost);
    }
    return saved;
}

bool Autosave::isBusy() const
{
    return m_writing.valid() && m_writing.wait_for(Milliseconds(0)) != std::future_status::ready;
}

void Autosave::finishWriting()
{
    if (m_writing.valid()) {
        if (const Result<> saved = m_writing.get(); !saved) {
            noteFailure(message("The game in progress is not being saved. %1")(saved.error()));
        }
    }
    if (!m_ghostSaved) {
        noteFailure(message("The ghost was not saved with the game. %1")(m_ghostSaved.error()));
    }
}

void Autosave::noteFailure(Text notice)
{
    if (!std::exchange(m_hasFailed, true)) {
        m_failure = std::move(notice);
    }
}

} // namespace snake
