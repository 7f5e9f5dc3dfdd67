#include "core/profile/profile.h"

#include "core/library/prepare_game.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/text/messages/common.h"
#include "core/text/messages/storage.h"

namespace snake {

namespace {

Result<> checkImport(const Recording& game, const MapLibrary& maps)
{
    const Result<> fits = checkTableEntry(game);
    return fits ? checkFairSetup(game.setup, maps) : fits;
}

} // namespace

Profile::Profile(std::filesystem::path folder)
    : m_folder(std::move(folder))
    , m_notices(m_folder)
    , m_settings(m_folder, m_notices)
    , m_maps(m_folder)
    , m_packs(m_folder)
    , m_scores(m_folder, m_notices)
    , m_kept(m_folder, m_notices)
    , m_progress(m_folder, m_notices)
{
}

Profile::~Profile()
{
    flushSettings();
}

void Profile::setSettings(Settings settings)
{
    settings.playerName = tidyPlayerName(settings.playerName);
    reportSettings(m_settings.save(std::move(settings)));
}

void Profile::reloadSettings()
{
    retrySettings();
    m_settings.reload();
}

void Profile::flushSettings()
{
    reportSettings(m_settings.flush());
}

void Profile::retrySettings()
{
    if (m_settings.isSavePending()) {
        reportSettings(m_settings.save(settings()));
    }
}

void Profile::reportSettings(const Result<>& saved)
{
    if (!saved) {
        m_notices.add(message("The settings were not saved. %1")(saved.error()));
    }
}

void Profile::rememberChoice(GameChoice choice)
{
    if (choice.ghost.empty() && !choice.autopilot) {
        choice.seed.reset();
        choice.date.reset();
        changeSettings([&](Settings& settings) { settings.remember(choice); });
    }
}

Language Profile::language(std::optional<Language> option) const
{
    return option.value_or(settings().language.value_or(systemLanguage()));
}

Result<Placing> Profile::importGame(const std::filesystem::path& file)
{
    const Result<Recording> game = loadRecording(file);
    if (!game) {
        return failure(game.error());
    }
    const Result<> allowed = checkImport(*game, m_maps);
    return allowed ? m_scores.enter(*game, Arrival::Copied)
                   : failure(msg::kInFile(textOf(file), allowed.error()));
}

Result<Placing> Profile::importGame(const Recording& game)
{
    ImportRun run;
    return importGame(game, run);
}

Result<Placing> Profile::importGame(const Recording& game, ImportRun& run)
{
    const Result<> allowed = checkImport(game, m_maps);
    return allowed ? m_scores.enterCopy(game, run) : failure(allowed.error());
}

std::vector<KeptGame> Profile::keptGames(KeptGames::Reach reach) const
{
    std::vector<KeptGame> games = m_kept.list(reach);
    std::erase_if(games,
                  [](const KeptGame& game) { return game.outcome.status != Status::Running; });
    return games;
}

std::size_t Profile::keptGameCount() const
{
    const std::size_t rough = m_kept.roughCount();
    return rough > KeptGames::kFew ? rough : keptGames().size();
}

void Profile::tidyKeptGames(KeptGames::Reach reach)
{
    for (const std::filesystem::path& file : m_kept.tidy(reach)) {
        const Result<> ended = endKeptGame(file);
        if (!ended && pathExists(file)) { // Otherwise another program was quicker.
            m_notices.addOnce(msg::storage::kResultNotSaved(ended.error()));
        }
    }
}

Result<> Profile::endKeptGame(const std::filesystem::path& file)
{
    auto opened = m_kept.open(file);
    if (!opened) {
        return failure(opened.error());
    }
    if (Status& status = opened->game.outcome.status; status == Status::Running) {
        status = Status::Abandoned;
    }
    const auto saved =
        saveResult(opened->game, opened->slot.isCopiedIn() ? Arrival::Copied : Arrival::Repeated);
    return saved ? opened->slot.clear() : failure(saved.error());
}

Result<std::optional<Placing>> Profile::saveResult(const Recording& game, Arrival arrival)
{
    if (isSprint(game.setup.mode) && game.outcome.status == Status::Abandoned) {
        return std::optional<Placing>(); // It counts as an attempt, and no more.
    }
    const bool canEarn = isRanked(game.setup) && checkFairSetup(game.setup, m_maps);

    // Neither step waits on the other's success.
    const Result<> noted = canEarn ? m_progress.note(game) : Result<>();
    std::optional<Placing> placing;
    if (canEarn && checkTableEntry(game)) {
        const Result<Placing> entered = m_scores.enter(game, arrival);
        if (!entered) {
            return failure(entered.error());
        }
        placing = *entered;
    } else if (const auto added = m_scores.addUnranked(game, arrival); !added) {
        return failure(added.error());
    }
    if (!noted) {
        return failure(noted.error());
    }
    return placing;
}

} // namespace snake
