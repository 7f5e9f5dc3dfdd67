#include "core/profile/progress.h"

#include "core/formats/recording/recording_values.h"
#include "core/library/pack_library.h"
#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/session/game_choice.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"
#include "core/text/numbers.h"

#include <algorithm>

// The best game of each level and day is kept as `CHALLENGE_MARK.snakegame`. The name alone is the
// achievement, so even a damaged file cannot lose it.

namespace snake {
namespace {

namespace fs = std::filesystem;
using recording_values::HashDigits;

struct Folder {
    std::string_view name;
    bool isLessBetter = false;

    [[nodiscard]] bool prefers(std::int64_t mark, std::int64_t other) const
    {
        return isLessBetter ? mark < other : mark > other;
    }
};

constexpr Folder kLevels{"levels", true}; ///< A LevelKey, and the moves.
constexpr Folder kDaily{"daily"};         ///< A date, and the score.
/// The number of a campaign level, and its stars. Versions 1.0 and 1.1 wrote these.
constexpr Folder kOldCampaign{"campaign"};

struct Best {
    std::int64_t mark = 0;
    fs::path file;
};

using BestByChallenge = std::map<std::string, Best>;

BestByChallenge bestIn(const fs::path& progress, Folder folder, Notices& notices)
{
    BestByChallenge bests;
    for (const fs::path& file : recordingsIn(progress / folder.name, notices)) {
        const std::string stem = utf8Of(file.stem());
        const std::size_t split = stem.find('_');
        if (const auto mark = parseNumber<std::int64_t>(stem.substr(split + 1));
            mark > 0 && split != std::string::npos) {
            Best& best = bests[stem.substr(0, split)];
            best = best.file.empty() || folder.prefers(*mark, best.mark) ? Best{*mark, file} : best;
        }
    }
    return bests;
}

const LevelList& campaignLevels()
{
    static const LevelList kCampaign = [] {
        LevelList campaign = builtInPack(kCampaignPackId).value();
        campaign.readAll();
        return campaign;
    }();
    return kCampaign;
}

LevelKey keyOfCampaignLevel(int number)
{
    return campaignLevels().entries()[static_cast<std::size_t>(number - 1)].key;
}

} // namespace

LevelRecord LevelRecords::of(LevelKey key, const MapInfo& level) const
{
    const auto found = m_stored.find(key);
    LevelRecord record = found == m_stored.end() ? LevelRecord() : found->second;
    if (record.moves) {
        record.stars = std::max(
            record.stars, starsEarned(level, {.status = Status::Won, .ticks = *record.moves}));
    }
    return record;
}

int LevelRecords::starsIn(const LevelList& pack) const
{
    int stars = 0;
    for (const MapSummary& level : pack.entries()) {
        stars += of(level).stars;
    }
    return stars;
}

int LevelRecords::nextLevelIn(LevelList& pack) const
{
    int number = 1;
    while (number < pack.size()
           && (!pack.level(number).isLevel() || of(pack.level(number)).stars > 0)) {
        ++number;
    }
    return number;
}

std::optional<fs::path> LevelRecords::bestPassOf(LevelKey level) const
{
    const auto found = m_passes.find(level);
    return found == m_passes.end() ? std::nullopt : std::optional(found->second);
}

Progress::Progress(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "progress")
    , m_notices(notices)
{
}

std::optional<Text> Progress::error() const
{
    for (const Folder folder : {kOldCampaign, kLevels, kDaily}) {
        if (auto error = folderError(m_folder / folder.name)) {
            return error;
        }
    }
    return std::nullopt;
}

LevelRecords Progress::levels() const
{
    LevelRecords records;
    for (const auto& [challenge, best] : bestIn(m_folder, kLevels, m_notices)) {
        if (const auto key = HashDigits::read(challenge)) {
            const LevelKey level{std::to_underlying(*key)};
            records.m_stored[level].moves = best.mark;
            records.m_passes[level] = best.file;
        }
    }
    for (const auto& [challenge, best] : bestIn(m_folder, kOldCampaign, m_notices)) {
        const int number = parseNumber<int>(challenge).value_or(0);
        if (!kCampaignLevels.contains(number) || best.mark > kMostStars) {
            continue;
        }
        LevelRecord& record = records.m_stored[keyOfCampaignLevel(number)];
        record.stars = static_cast<int>(best.mark);
        if (const auto game =
                readRecordingSummary(readFile(best.file, kMaxRecordingBytes).value_or(""));
            game && (!record.moves || game->outcome.ticks < *record.moves)) {
            record.moves = game->outcome.ticks;
            records.m_passes[keyOfCampaignLevel(number)] = best.file;
        }
    }
    return records;
}

int Progress::campaignStars() const
{
    return levels().starsIn(campaignLevels());
}

std::map<std::chrono::sys_days, Points> Progress::dailyScores() const
{
    std::map<std::chrono::sys_days, Points> scores;
    for (const auto& [challenge, best] : bestIn(m_folder, kDaily, m_notices)) {
        if (const auto date = parseIsoDate(challenge)) {
            scores[*date] = best.mark;
        }
    }
    return scores;
}

std::optional<Medal> Progress::dailyMedal(std::chrono::sys_days date) const
{
    return dailyChallenge(date).medals.wonBy(dailyScores()[date]);
}

int Progress::dailyStreak(std::chrono::sys_days today) const
{
    const auto played = dailyScores();
    int streak = played.contains(today) ? 1 : 0;
    for (auto day = today - std::chrono::days(1); played.contains(day);
         day -= std::chrono::days(1)) {
        ++streak;
    }
    return streak;
}

std::optional<StoredGame> Progress::dailyBest(std::chrono::sys_days date) const
{
    const fs::path file = bestIn(m_folder, kDaily, m_notices)[isoDate(date)].file;
    if (file.empty()) {
        return std::nullopt;
    }
    const Result<Recording> game = loadRecording(file);
    if (!game) {
        m_notices.addOnce(game.error()); // It stays where it is, for the streak.
        return std::nullopt;
    }
    return StoredGame{summaryOf(*game), file};
}

std::optional<Text> Progress::dailyShareLine(std::chrono::sys_days date) const
{
    return dailyBest(date).transform([&](const StoredGame& best) {
        const Outcome& outcome = best.outcome;
        Text line = message("Snake daily %1 · score %2 · length %3 · %4")(
            isoDate(date), outcome.score, outcome.length, clockText(outcome.elapsed));
        if (const std::optional<Medal> medal = dailyMedal(date)) {
            line = msg::kPair(line, nameOf(*medal));
        }
        const int streak = dailyStreak(date);
        return streak > 1 ? plural("%1 · %2 day running", "%1 · %2 days running")(line, streak)
                          : line;
    });
}

Result<> Progress::note(const Recording& game) const
{
    const auto keepIfBetter = [&](Folder folder, const std::string& challenge,
                                  std::int64_t mark) -> Result<> {
        const fs::path place = m_folder / folder.name;
        if (const auto error = folderError(place)) { // There is no telling what a save replaces.
            return failure(*error);
        }
        const Best old = bestIn(m_folder, folder, m_notices)[challenge];
        if (mark <= 0 || (!old.file.empty() && !folder.prefers(mark, old.mark))) {
            return {};
        }
        const std::string name =
            challenge + "_" + std::to_string(mark) + std::string(kRecordingExtension);
        Result<> saved = storeRecording(place / pathFromUtf8(name), game);
        // A file that this build cannot read is not deleted. It stays, outranked.
        if (saved && !old.file.empty() && RecordingPeeker(m_notices).peek(old.file)) {
            m_notices.check(removeFile(old.file));
        }
        return saved;
    };
    if (!isRanked(game.setup) || game.outcome.status == Status::Running
        || !twistsAddedToLevel(game.setup).empty()) {
        return {};
    }
    const MapOrigin origin = presetOf(game.setup.mode).mapOrigin;
    if (origin == MapOrigin::Level && game.outcome.status == Status::Won) {
        const Hash key{std::to_underlying(levelKeyOf(game.setup.map))};
        return keepIfBetter(kLevels, HashDigits::write(key), game.outcome.ticks);
    }
    if (dayOf(game.setup)) {
        return keepIfBetter(kDaily, game.setup.challenge, game.outcome.score);
    }
    return {};
}

} // namespace snake
