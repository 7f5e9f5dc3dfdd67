#include "ui/qt/board/scenery.h"

#include "core/model/setup.h"
#include "core/storage/campaign.h"
#include "core/text/numbers.h"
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
        world = static_cast<std::size_t>((*level - 1) / kLevelsPerWorld);
    }
    return dressedTheme(appearance.theme(), world, outfit);
}

Scenery sceneryOf(const GameSetup& setup)
{
    return {.level = presetOf(setup.mode).mapOrigin == MapOrigin::Level
                         ? parseNumber<int>(setup.challenge)
                         : std::nullopt,
            .hasPlayersSnake = !setup.rules.roundsToWin};
}

} // namespace snake::qt
