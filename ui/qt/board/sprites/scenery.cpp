#include "ui/qt/board/sprites/scenery.h"

#include "core/library/pack_library.h"
#include "core/session/level.h"
#include "ui/qt/theme/appearance.h"

namespace snake::qt {

const Theme& Scenery::theme() const
{
    const Appearance& appearance = Appearance::instance();
    Outfit outfit = appearance.outfit();
    if (!hasPlayersSnake) {
        outfit.snake = kFirstSnake;
    }
    std::optional<std::size_t> world;
    if (level && kCampaignLevels.contains(*level)) {
        static const std::vector<Chapter> kWorlds = builtInPack(kCampaignPackId).value().chapters();
        world = std::ranges::count_if(
            kWorlds, [&](const Chapter& earlier) { return earlier.levels.max < *level; });
    }
    return dressedTheme(appearance.theme(), world, outfit);
}

Scenery sceneryOf(const GameSetup& setup)
{
    const std::optional<LevelRef> level = levelOf(setup);
    return {.level = level && level->isInCampaign() ? std::optional(level->number) : std::nullopt,
            .hasPlayersSnake = !setup.rules.roundsToWin};
}

} // namespace snake::qt
