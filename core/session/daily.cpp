#include "core/session/daily.h"

#include "core/model/random.h"
#include "core/text/dates.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake {
namespace {

using namespace std::chrono_literals;

// Every copy of the game must agree on each day, so these lists never change.

struct Venue {
    std::string_view mapId;
    int yield; ///< In percent: how readily points come here, where the food may be far or near.
};

constexpr auto kVenues = std::to_array<Venue>({
    {"classic", 80},
    {"citadel", 65},
    {"crossroads", 90},
    {"great-wall", 85},
    {"horizon", 110},
    {"pillars", 90},
    {"spiral", 55},
    {"taiji", 90},
    {"wormholes", 100},
});

struct Flavour {
    Mode playsLike;
    int foods;
    std::optional<Milliseconds> timeLimit;
    Points gold; ///< At a yield of 100.
};

constexpr auto kFlavours = std::to_array<Flavour>({
    {Mode::Classic, 1, std::nullopt, 1100},
    {Mode::Classic, 5, 90s, 1100},
    {Mode::Dash, 2, 2min, 66},
    {Mode::Dash, 8, 1min, 60},
    {Mode::Arcade, 1, std::nullopt, 2600},
    {Mode::Arcade, 3, 3min, 3800},
});

/// Down to two figures, which a player can keep in mind.
Points rounded(Points score)
{
    Points step = 1;
    while (score / step >= 100) {
        step *= 10;
    }
    return score - score % step;
}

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

Text nameOf(Medal medal)
{
    constexpr EnumTable<Medal, Message> kNames({{Medal::Bronze, message("medal", "Bronze")},
                                                {Medal::Silver, message("medal", "Silver")},
                                                {Medal::Gold, message("medal", "Gold")}});
    return kNames[medal];
}

Points MedalScores::of(Medal medal) const
{
    constexpr EnumTable<Medal, int> kParts(
        {{Medal::Bronze, 10}, {Medal::Silver, 2}, {Medal::Gold, 1}});
    return rounded(m_gold / kParts[medal]);
}

std::optional<Medal> MedalScores::wonBy(Points score) const
{
    std::optional<Medal> won;
    for (const Medal medal : kEnumerators<Medal>) {
        won = score >= of(medal) ? medal : won;
    }
    return won;
}

std::optional<Medal> MedalScores::nextAfter(Points score) const
{
    for (const Medal medal : kEnumerators<Medal>) {
        if (score < of(medal)) {
            return medal;
        }
    }
    return std::nullopt;
}

DailyChallenge dailyChallenge(std::chrono::sys_days date)
{
    const std::int64_t day = date.time_since_epoch().count();
    Random random(static_cast<Seed>(day), Random::Stream::Daily);
    const Flavour& flavour = pick(kFlavours, random);
    const Venue& venue = pick(kVenues, random);
    DailyChallenge challenge{.mapId = venue.mapId,
                             .rules = presetOf(flavour.playsLike).rules,
                             .seed = Seed{random.next()},
                             .medals = MedalScores(flavour.gold * venue.yield / 100)};
    challenge.rules.foods = flavour.foods;
    challenge.rules.timeLimit = flavour.timeLimit;
    return challenge;
}

std::optional<std::chrono::sys_days> dayOf(const GameSetup& setup)
{
    return presetOf(setup.mode).mapOrigin == MapOrigin::Date ? parseIsoDate(setup.challenge)
                                                             : std::nullopt;
}

std::optional<MedalScores> medalsOf(const GameSetup& setup)
{
    return dayOf(setup).transform(
        [](std::chrono::sys_days day) { return dailyChallenge(day).medals; });
}

Text DailyChallenge::summary() const
{
    const Text foods = msg::kNumberOfFoods(rules.foods);
    const Text text = msg::kPair(nameOf(modeThatPlaysLike(rules.pace)), foods);
    return rules.timeLimit ? msg::kPair(text, clockText(*rules.timeLimit)) : text;
}

} // namespace snake
