#include "ui/qt/board/sprites/scenery.h"

#include "core/session/level.h"
#include "ui/qt/theme/appearance.h"

namespace snake::qt {

const Theme& Scenery::theme() const
{
    const Appearance& appearance = Appearance::instance();
    Outfit outfit = appearance.outfit();
    if (!hasPlayersSnake) {
        outfit.snake = Skin::Emerald;
    }
    const auto index = world.transform([](World each) { return static_cast<std::size_t>(each); });
    return dressedTheme(appearance.theme(), index, outfit);
}

Scenery sceneryOf(const GameSetup& setup)
{
    return {.world = worldOf(setup), .hasPlayersSnake = !setup.rules.roundsToWin};
}

} // namespace snake::qt
