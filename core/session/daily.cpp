#include "core/session/daily.h"

#include "core/model/random.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake {
namespace {

using namespace std::chrono_literals;

// Every copy of the game must agree on each day, so these lists never change.

constexpr auto kMaps =
    std::to_array<std::string_view>({"classic", "citadel", "crossroads", "great-wall", "horizon",
                                     "pillars", "spiral", "taiji", "wormholes"});

struct Flavour {
    Mode playsLike;
    int foods;
    std::optional<Milliseconds> timeLimit;
};

constexpr auto kFlavours = std::to_array<Flavour>({
    {Mode::Classic, 1, std::nullopt},
    {Mode::Classic, 5, 90s},
    {Mode::Dash, 2, 2min},
    {Mode::Dash, 8, 1min},
    {Mode::Arcade, 1, std::nullopt},
    {Mode::Arcade, 3, 3min},
});

template <typename List>
const auto& pick(const List& list, Random& random)
{
    return list[static_cast<std::size_t>(random.below(static_cast<int>(list.size())))];
}

Mode modeThatPlaysLike(Pace pace)
{
    return std::ranges::find(kModes, pace,
                             [](const ModePreset& preset) { return preset.rules.pace; })
        ->mode;
}

} // namespace

DailyChallenge dailyChallenge(std::chrono::sys_days date)
{
    const std::int64_t day = date.time_since_epoch().count();
    Random random(static_cast<Seed>(day), Random::Stream::Daily);
    const Flavour& flavour = pick(kFlavours, random);
    DailyChallenge challenge{.mapId = pick(kMaps, random),
                             .rules = presetOf(flavour.playsLike).rules,
                             .seed = Seed{random.next()}};
    challenge.rules.foods = flavour.foods;
    challenge.rules.timeLimit = flavour.timeLimit;
    return challenge;
}

Text DailyChallenge::summary() const
{
    const Text foods = msg::kNumberOfFoods(rules.foods);
    const Text text = msg::kPair(nameOf(modeThatPlaysLike(rules.pace)), foods);
    return rules.timeLimit ? msg::kPair(text, clockText(*rules.timeLimit)) : text;
}

} // namespace snake
