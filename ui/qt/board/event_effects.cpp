#include "ui/qt/board/event_effects.h"

#include "ui/qt/theme/theme.h"

#include <algorithm>

namespace snake::qt {

namespace {

struct EventLook {
    std::optional<Effect::Kind> effect;
    QColor (*colour)(const BoardColours&) = [](const BoardColours& colours) { return colours.ink; };
    bool reshapes = false;
};

constexpr EnumTable<GameEvent::Kind, EventLook> kEventLooks({
    {GameEvent::Kind::Ate,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.food; }}},
    {GameEvent::Kind::TookBonus,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.bonuses.front(); },
      true}},
    {GameEvent::Kind::Died, {.reshapes = true}},
    {GameEvent::Kind::TookKey,
     {Effect::Kind::Crumbs, [](const BoardColours& colours) { return colours.bonuses.front(); }}},
    {GameEvent::Kind::Warped,
     {Effect::Kind::Vortex, [](const BoardColours& colours) { return colours.portals.front(); }}},
    {GameEvent::Kind::Flipped, {.effect = Effect::Kind::Beacon, .reshapes = true}},
    {GameEvent::Kind::WallAdded, {Effect::Kind::Rise}},
    {GameEvent::Kind::Crossed, {}},
    {GameEvent::Kind::Blocked, {Effect::Kind::Ripple}},
});

} // namespace

std::vector<Effect> effectsOfEvents(const Game& game, const BoardColours& colours)
{
    std::vector<Effect> effects;
    for (const GameEvent& event : game.events()) {
        if (const EventLook& look = kEventLooks[event.kind]; look.effect) {
            effects.push_back(
                {.kind = *look.effect, .cell = event.cell, .colour = look.colour(colours)});
        }
    }
    return effects;
}

bool reshapesSnakes(const Game& game)
{
    return std::ranges::any_of(
        game.events(), [](const GameEvent& event) { return kEventLooks[event.kind].reshapes; });
}

} // namespace snake::qt
