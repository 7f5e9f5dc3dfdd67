#include "core/storage/campaign.h"

#include "core/formats/map_reader.h"
#include "core/storage/embedded_files.h"
#include "core/text/messages/maps.h"

namespace snake {

static_assert(msg::maps::kWorlds.size() == kWorldCount);

std::vector<World> campaignWorlds()
{
    std::vector<World> worlds;
    int first = kCampaignLevels.min;
    for (const auto& [name, idea] : msg::maps::kWorlds) {
        worlds.push_back({name, idea, {first, first + kLevelsPerWorld - 1}});
        first += kLevelsPerWorld;
    }
    return worlds;
}

Result<Map> campaignLevel(int number)
{
    // Each file's name starts with its level's number, so they come in the order of play.
    const std::span<const EmbeddedFile> files = embeddedLevels();
    if (number < kCampaignLevels.min || number > std::ssize(files)) {
        return failure(message("There is no level %1: the campaign has levels 1 to %2.")(
            number, kCampaignLevels.max));
    }
    const EmbeddedFile& file = files[static_cast<std::size_t>(number - kCampaignLevels.min)];
    Result<Map> level = readMap(file.bytes).result(file.stem);
    if (level) {
        level->info.solution.clear();
    }
    return level;
}

} // namespace snake
