#include "core/model/arcade.h"

#include "core/model/food.h"

#include <algorithm>

namespace snake {
namespace {

constexpr Milliseconds kOpeningInterval{170};
constexpr Milliseconds kShortestInterval{60};
constexpr Milliseconds kGainPerCell{2};
constexpr int kBonusWorthInFoods = 5;

} // namespace

// Two random cells are a third of width + height apart on average, so a direct route usually keeps
// the multiplier and a detour loses it.
Arcade::Arcade(Seed seed, Size mapSize, int startLength)
    : m_seed(seed)
    , m_startLength(startLength)
    , m_comboWindow((mapSize.width + mapSize.height) / 2)
    , m_bonusLifetime((mapSize.width + mapSize.height) * 3 / 4)
{
}

Milliseconds Arcade::interval(int length) const
{
    const int grown = std::max(0, length - m_startLength);
    const Milliseconds normal =
        std::max(kShortestInterval, kOpeningInterval - kGainPerCell * grown);
    return m_slowTicksLeft > 0 ? normal * 3 / 2 : normal;
}

Points Arcade::takeBonus(Position& position, Item::Kind kind)
{
    position.setBonus(std::nullopt);
    if (kind == Item::Kind::ExtraPoints) {
        return kBonusWorthInFoods * foodPoints();
    }
    if (kind == Item::Kind::SlowDown) {
        m_slowTicksLeft = kSlowTicks + 1; // This tick's endTick() is still to come.
    } else {
        const int length = position.snake(kFirstSnake).length();
        position.shorten(kFirstSnake, std::max(m_startLength, length - kShrinkCells));
    }
    return foodPoints();
}

void Arcade::endTick(Position& position, int eaten)
{
    m_slowTicksLeft = std::max(0, m_slowTicksLeft - 1);
    if (std::optional<Item> bonus = position.bonus()) {
        --bonus->ticksLeft;
        const bool lasts = bonus->ticksLeft > 0 && !position.occupant(bonus->cell);
        position.setBonus(lasts ? bonus : std::nullopt);
    }
    if (std::exchange(m_eaten, eaten) != eaten) {
        m_multiplier = std::min(kMaxMultiplier, m_multiplier + 1);
        m_comboTicksLeft = m_comboWindow;
        offerBonus(position);
    } else if (m_comboTicksLeft > 1) {
        --m_comboTicksLeft;
    } else {
        m_comboTicksLeft = 0;
        m_multiplier = 1;
    }
}

void Arcade::offerBonus(Position& position) const
{
    if (m_eaten % kFoodsPerBonus != 0 || position.bonus() || position.freeCells().empty()) {
        return;
    }
    Random random(m_seed, Random::Stream::Bonus, static_cast<std::uint64_t>(m_eaten));
    const auto kind = kBonusKinds[static_cast<std::size_t>(random.below(int{kBonusKinds.size()}))];
    position.setBonus(Item{kind, drawFreeCell(position, random), m_bonusLifetime, m_bonusLifetime});
}

} // namespace snake
