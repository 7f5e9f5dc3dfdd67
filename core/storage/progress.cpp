#include "core/storage/progress.h"

#include "core/platform/files.h"
#include "core/session/game_choice.h"
#include "core/storage/campaign.h"
#include "core/storage/recording_file.h"
#include "core/text/dates.h"
#include "core/text/names.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <functional>

// The best game of each level and day is kept as `CHALLENGE_MARK.snakegame`, where the mark is the
// stars or the score. The name alone is the achievement, so even a damaged file cannot lose it.

namespace snake {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kCampaignFolder = "campaign";
constexpr std::string_view kLevelsFolder = "levels";
constexpr std::string_view kDailyFolder = "daily";
constexpr Limits kStars{1, 3};

struct Best {
    Points mark = 0;
    fs::path file;
};

using BestByChallenge = std::map<std::string, Best>;

BestByChallenge bestIn(const fs::path& folder, Notices& notices)
{
    BestByChallenge bests;
    for (const fs::path& file : recordingsIn(folder, notices)) {
        const std::string stem = utf8Of(file.stem());
        const std::size_t split = stem.find('_');
        if (const auto mark = parseNumber<Points>(stem.substr(split + 1));
            mark > 0 && split != std::string::npos) {
            Best& best = bests[stem.substr(0, split)];
            best = *mark > best.mark ? Best{*mark, file} : best;
        }
    }
    return bests;
}

std::vector<LevelRecords::CampaignBest> campaignBestsIn(const fs::path& progress, Notices& notices)
{
    std::vector<LevelRecords::CampaignBest> bests;
    for (const auto& [challenge, best] : bestIn(progress / kCampaignFolder, notices)) {
        const int level = parseNumber<int>(challenge).value_or(0);
        if (kCampaignLevels.contains(level) && kStars.contains(best.mark)) {
            bests.push_back({level, static_cast<int>(best.mark), best.file});
        }
    }
    return bests;
}

Result<> keepIfBetter(const fs::path& folder, const Recording& game, Points mark, Notices& notices)
{
    if (const auto error = folderError(folder)) { // There is no telling what a save would replace.
        return failure(*error);
    }
    const Best old = bestIn(folder, notices)[game.setup.challenge];
    if (mark <= old.mark) {
        return {};
    }
    const std::string name =
        game.setup.challenge + "_" + std::to_string(mark) + std::string(kRecordingExtension);
    Result<> saved = storeRecording(folder / pathFromUtf8(name), game);
    // A file that this build cannot read is not deleted. It stays, outranked.
    if (saved && !old.file.empty() && peekRecording(old.file, notices)) {
        notices.check(removeFile(old.file));
    }
    return saved;
}

} // namespace

int CampaignProgress::stars(int level) const
{
    const auto found = starsByLevel.find(level);
    return found == starsByLevel.end() ? 0 : found->second;
}

int CampaignProgress::totalStars() const
{
    int total = 0;
    for (const auto& [level, count] : starsByLevel) {
        total += count;
    }
    return total;
}

int CampaignProgress::nextLevel() const
{
    int level = kCampaignLevels.min;
    while (level < kCampaignLevels.max && stars(level) > 0) {
        ++level;
    }
    return level;
}

Progress::Progress(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "progress")
    , m_notices(notices)
{
}

std::optional<Text> Progress::error() const
{
    for (const std::string_view folder : {kCampaignFolder, kLevelsFolder, kDailyFolder}) {
        if (auto error = folderError(m_folder / folder)) {
            return error;
        }
    }
    return std::nullopt;
}

CampaignProgress Progress::campaign() const
{
    CampaignProgress progress;
    const LevelRecords records = levels();
    for (int level = kCampaignLevels.min; level <= kCampaignLevels.max; ++level) {
        if (const int stars = records.of(campaignLevel(level).value()).stars; stars > 0) {
            progress.starsByLevel[level] = stars;
        }
    }
    return progress;
}

LevelRecords Progress::levels() const
{
    return {m_folder / kLevelsFolder, campaignBestsIn(m_folder, m_notices), m_notices};
}

int Progress::dailyStreak(std::chrono::sys_days today) const
{
    const BestByChallenge played = bestIn(m_folder / kDailyFolder, m_notices);
    int streak = played.contains(isoDate(today)) ? 1 : 0;
    for (auto day = today - std::chrono::days(1); played.contains(isoDate(day));
         day -= std::chrono::days(1)) {
        ++streak;
    }
    return streak;
}

std::optional<StoredGame> Progress::dailyBest(std::chrono::sys_days date) const
{
    const fs::path file = bestIn(m_folder / kDailyFolder, m_notices)[isoDate(date)].file;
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
        const Text line = message("Snake daily %1 · score %2 · length %3 · %4")(
            isoDate(date), outcome.score, outcome.length, clockText(outcome.elapsed));
        const int streak = dailyStreak(date);
        return streak > 1 ? plural("%1 · %2 day running", "%1 · %2 days running")(line, streak)
                          : line;
    });
}

Result<> Progress::note(const Recording& game) const
{
    if (!isRanked(game.setup) || game.outcome.status == Status::Running
        || !twistsAddedToLevel(game.setup).empty()) {
        return {};
    }
    if (presetOf(game.setup.mode).mapOrigin == MapOrigin::Level) {
        const fs::path folder = m_folder / kLevelsFolder;
        return LevelRecords(folder, {}, m_notices).note(game, m_notices);
    }
    if (presetOf(game.setup.mode).mapOrigin == MapOrigin::Date
        && parseIsoDate(game.setup.challenge)) {
        return keepIfBetter(m_folder / kDailyFolder, game, game.outcome.score, m_notices);
    }
    return {};
}

} // namespace snake
