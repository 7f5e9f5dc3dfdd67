#include "core/session/level.h"

#include "core/model/recording.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"
#include "core/text/numbers.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {

void applyLevelRules(GameSetup& setup)
{
    const MapInfo& level = setup.map.info;
    Rules& rules = setup.rules;
    rules.goal = goalOf(setup.map);
    rules.pace = level.pace;
    rules.gear = level.gear.value_or(rules.gear);
    rules.length = level.length.value_or(rules.length);
    rules.foods = isPuzzle(setup.map) ? 0 : level.foods.value_or(rules.foods);
    rules.timeLimit = level.pace == Pace::Steps ? std::nullopt : level.timeLimit;
    rules.twists = level.twists;
    rules.snakes = 1 + std::clamp(level.rivals, 0, kMaxSnakes - 1);
    rules.rivalsRace = level.rivalsRace && rules.snakes > 1;
    std::fill_n(setup.controllers.begin() + 1, rules.snakes - 1,
                level.rivalStrength.value_or(ControllerKind::EasyBot));
    if (level.seed || rules.isPuzzle()) {
        setup.seed = level.seed.value_or(Seed{0});
        setup.seedOrigin = SeedOrigin::Chosen;
    }
}

bool setsItsOwnGear(const GameSetup& setup)
{
    return presetOf(setup.mode).mapOrigin == MapOrigin::Level && setup.map.info.gear;
}

std::optional<World> campaignWorld(int number)
{
    constexpr int kLevelsInWorld = kCampaignLevels.max / static_cast<int>(enumCount<World>());
    return kCampaignLevels.contains(number)
               ? std::optional(static_cast<World>((number - 1) / kLevelsInWorld))
               : std::nullopt;
}

std::optional<World> worldOf(const GameSetup& setup)
{
    const std::optional<LevelRef> level = levelOf(setup);
    return level && level->isInCampaign() ? campaignWorld(level->number) : setup.map.info.world;
}

// Stars are stored under this hash, so it must never change for a level that can be played today.
LevelKey levelKeyOf(const Map& level)
{
    GameSetup setup{.mode = Mode::Campaign, .map = level, .rules = presetOf(Mode::Campaign).rules};
    applyLevelRules(setup);
    return LevelKey{
        std::to_underlying(Hasher().add(fingerprintOf(setup)).add(setup.seedOrigin).result())};
}

Text summaryOf(const LevelRecord& record)
{
    if (record.stars == 0) {
        return {};
    }
    return record.moves ? msg::kStarsInMoves(record.stars, *record.moves)
                        : msg::kStarCount(record.stars, kMostStars);
}

/// Stored games have their pack's name in English and in this language, and their checksums hold
/// both.
constexpr std::string_view kSecondNameCode = "zh";

std::string challengeOf(const LevelRef& level)
{
    std::string challenge = std::to_string(level.number);
    if (level.isInCampaign()) {
        return challenge;
    }
    const std::string& english = level.packName.in(Language::English);
    const std::string& chinese = level.packName.in(languageWithCode(kSecondNameCode).value());
    return challenge + '/' + level.pack + '/' + english
           + (chinese == english ? "" : '\t' + chinese);
}

std::optional<LevelRef> levelOf(const GameSetup& setup)
{
    std::string_view rest = setup.challenge;
    const auto takeUpTo = [&rest](char separator) {
        const std::string_view taken = rest.substr(0, rest.find(separator));
        rest.remove_prefix(std::min(taken.size() + 1, rest.size()));
        return std::string(taken);
    };
    const std::optional<int> number = parseNumber<int>(takeUpTo('/'));
    if (presetOf(setup.mode).mapOrigin != MapOrigin::Level || !number) {
        return std::nullopt;
    }
    if (rest.empty()) {
        return LevelRef{std::string(kCampaignPackId), *number, nameOf(Mode::Campaign)};
    }
    LevelRef level{takeUpTo('/'), *number};
    const std::string english = takeUpTo('\t');
    level.packName = nameOf(english, {{std::string(kSecondNameCode), std::string(rest)}});
    return level;
}

} // namespace snake
