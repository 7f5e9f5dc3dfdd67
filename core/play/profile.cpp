#include "core/play/profile.h"

#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/play/fair_setup.h"
#include "core/text/messages/common.h"
#include "core/text/messages/recordings.h"
#include "core/text/messages/storage.h"
#include "core/text/names.h"

namespace snake {

Profile::Profile(std::filesystem::path folder)
    : m_folder(std::move(folder))
    , m_notices(m_folder)
    , m_settings(m_folder, m_notices)
    , m_maps(m_folder)
    , m_scores(m_folder, m_notices)
    , m_kept(m_folder, m_notices)
    , m_progress(m_folder, m_notices)
{
}

void Profile::setSettings(Settings settings)
{
    settings.playerName = tidyPlayerName(settings.playerName);
    if (const auto saved = m_settings.save(std::move(settings)); !saved) {
        m_notices.add(msg::storage::kSettingsNotSaved(saved.error()));
    }
}

void Profile::rememberChoice(GameChoice choice)
{
    if (choice.ghost.empty() && !choice.autopilot) {
        choice.seed.reset();
        choice.date.reset();
        changeSettings([&](Settings& settings) { settings.choice = choice; });
    }
}

GameChoice Profile::usualChoice() const
{
    GameChoice choice = settings().choice;
    if (choice.mode == Mode::Campaign) {
        choice.level = m_progress.campaign().nextLevel();
    }
    return choice;
}

Language Profile::language(std::optional<Language> option) const
{
    return option.value_or(settings().language.value_or(systemLanguage()));
}

Result<Placing> Profile::importGame(const std::filesystem::path& file)
{
    namespace words = msg::recordings;
    const Result<Recording> game = loadRecording(file);
    if (!game) {
        return failure(game.error());
    }
    if (const auto allowed = checkTableEntry(*game); !allowed) {
        return failure(msg::kInFile(textOf(file), allowed.error()));
    }
    if (!isFairSetup(game->setup, m_maps)) {
        return failure(msg::kInFile(textOf(file), words::kForeignRules(nameOf(game->setup.mode))));
    }
    return m_scores.enter(*game);
}

std::vector<KeptGame> Profile::keptGames()
{
    std::vector<KeptGame> kept;
    std::size_t waiting = 0; // A game that is being played pushes out no other.
    for (KeptGame& game : m_kept.list()) {
        const bool isRunning = game.outcome.status == Status::Running;
        if (!game.inUse && (!isRunning || ++waiting > kMaxKeptGames)) {
            const Result<> filed = abandon(game);
            if (filed || !pathExists(game.file)) {
                continue;
            }
            m_notices.addOnce(msg::storage::kResultNotSaved(filed.error()));
        }
        if (isRunning) {
            kept.push_back(std::move(game));
        }
    }
    return kept;
}

Result<> Profile::abandon(const KeptGame& game)
{
    auto opened = m_kept.open(game.file);
    if (!opened) {
        return failure(opened.error());
    }
    if (Status& status = opened->game.outcome.status; status == Status::Running) {
        status = Status::Abandoned;
    }
    const auto filed = file(opened->game);
    return filed ? opened->slot.clear() : failure(filed.error());
}

Result<std::optional<Placing>> Profile::file(const Recording& game)
{
    // Neither step waits on the other's success, and each can be repeated without harm.
    const Result<> noted = m_progress.note(game);
    std::optional<Placing> placing;
    if (checkTableEntry(game)) {
        const Result<Placing> entered = m_scores.enter(game);
        if (!entered) {
            return failure(entered.error());
        }
        placing = *entered;
    } else if (const auto added = m_scores.addUnranked(game); !added) {
        return failure(added.error());
    }
    if (!noted) {
        return failure(noted.error());
    }
    return placing;
}

} // namespace snake
