#include "core/storage/level_records.h"

#include "core/formats/recording_reader.h"
#include "core/formats/recording_values.h"
#include "core/platform/files.h"
#include "core/storage/campaign.h"
#include "core/storage/notices.h"
#include "core/storage/open_pack.h"
#include "core/storage/stored_game.h"
#include "core/text/numbers.h"

namespace snake {
namespace {

LevelKey campaignKey(int level)
{
    static const std::vector<LevelKey> kKeys = [] {
        std::vector<LevelKey> keys;
        for (int number = kCampaignLevels.min; number <= kCampaignLevels.max; ++number) {
            keys.push_back(levelKeyOf(campaignLevel(number).value()));
        }
        return keys;
    }();
    return kKeys.at(static_cast<std::size_t>(level - kCampaignLevels.min));
}

} // namespace

LevelRecords::LevelRecords(std::filesystem::path folder, const std::vector<CampaignBest>& campaign,
                           Notices& notices)
    : m_folder(std::move(folder))
{
    for (const std::filesystem::path& file : recordingsIn(m_folder, notices)) {
        const std::string stem = utf8Of(file.stem());
        const std::size_t split = stem.find('_');
        const auto key = recording_values::HashDigits::read(stem.substr(0, split));
        if (const auto moves = parseNumber<Tick>(stem.substr(split + 1));
            key && moves > 0 && split != std::string::npos) {
            Quickest& best = m_quickest[LevelKey{std::to_underlying(*key)}];
            best = best.file.empty() || *moves < best.moves ? Quickest{*moves, file} : best;
        }
    }
    for (const CampaignBest& best : campaign) {
        m_campaign[campaignKey(best.level)] = best;
    }
}

LevelRecord LevelRecords::of(LevelKey key, std::optional<StarMoves> limits) const
{
    LevelRecord record;
    if (const auto best = m_quickest.find(key); best != m_quickest.end()) {
        record = {
            starsEarned({.stars = limits}, {.status = Status::Won, .ticks = best->second.moves}),
            best->second.moves};
    }
    if (const auto best = m_campaign.find(key); best != m_campaign.end()) {
        record.stars = std::max(record.stars, best->second.stars);
        const auto game =
            readRecordingSummary(readFile(best->second.file, kMaxRecordingBytes).value_or(""));
        if (game) {
            record.moves =
                std::min(game->outcome.ticks, record.moves.value_or(game->outcome.ticks));
        }
    }
    return record;
}

LevelRecord LevelRecords::of(OpenPack& pack, int number) const
{
    const auto& [reading, key] = pack.level(number);
    return reading.map ? of(key, reading.map->info.stars) : LevelRecord();
}

int LevelRecords::starsIn(OpenPack& pack) const
{
    int stars = 0;
    for (int number = 1; number <= pack.size(); ++number) {
        stars += pack.isRead(number) ? of(pack, number).stars : 0;
    }
    return stars;
}

int LevelRecords::nextLevelIn(OpenPack& pack) const
{
    int number = 1;
    for (; number < pack.size(); ++number) {
        const std::optional<Map>& map = pack.level(number).reading.map;
        if (map && map->info.goal && of(pack, number).stars == 0) {
            break;
        }
    }
    return number;
}

Result<> LevelRecords::note(const Recording& game, Notices& notices) const
{
    const LevelKey key = levelKeyOf(game.setup.map);
    const auto old = m_quickest.find(key);
    if (game.outcome.status != Status::Won
        || (old != m_quickest.end() && old->second.moves <= game.outcome.ticks)) {
        return {};
    }
    const std::string name = recording_values::HashDigits::write(Hash{std::to_underlying(key)})
                             + '_' + std::to_string(game.outcome.ticks)
                             + std::string(kRecordingExtension);
    Result<> saved = storeRecording(m_folder / pathFromUtf8(name), game);
    // A file that this build cannot read is not deleted. It stays, outranked.
    if (saved && old != m_quickest.end() && peekRecording(old->second.file, notices)) {
        notices.check(removeFile(old->second.file));
    }
    return saved;
}

} // namespace snake
