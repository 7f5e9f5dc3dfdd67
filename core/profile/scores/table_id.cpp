#include "core/profile/scores/table_id.h"

#include "core/formats/map/map_writer.h"
#include "core/formats/recording/recording_values.h"
#include "core/library/embedded_files.h"
#include "core/model/recording.h"
#include "core/session/game_choice.h"
#include "core/session/level.h"
#include "core/session/sprint.h"
#include "core/text/messages/common.h"
#include "core/text/names.h"

namespace snake {
namespace {

constexpr std::size_t kLongestNameInTitle = 40;

Text onOneLine(const Text& text)
{
    return safeText(text, kLongestNameInTitle);
}

/// Some built-in maps have open edges of their own, which is then no choice of the player's.
bool wasOpenedUp(const Tiles& tiles)
{
    if (hasBorder(tiles)) {
        return false;
    }
    const std::string grid = "\n\n" + writeFragment(tiles);
    return std::ranges::none_of(
        embeddedMaps(), [&](const EmbeddedFile& file) { return file.bytes.ends_with(grid); });
}

bool isLevel(const GameSetup& setup)
{
    return presetOf(setup.mode).mapOrigin == MapOrigin::Level;
}

Text chosenTwistsOf(const GameSetup& setup)
{
    return nameOf(isLevel(setup) ? twistsAddedToLevel(setup) : setup.rules.twists);
}

/// Where the player's choices differ from the mode's own.
std::vector<Text> differencesOf(const GameSetup& setup)
{
    const Rules& rules = setup.rules;
    const Rules& usual = presetOf(setup.mode).rules;
    std::vector<Text> differences;
    if (!rules.roundsToWin && wasOpenedUp(setup.map.tiles)) { // A match may move the starts.
        differences.emplace_back(message("open edges"));
    }
    if (rules.snakes != usual.snakes) {
        differences.push_back(plural("%1 snake", "%1 snakes")(rules.snakes));
    }
    if (rules.foods != usual.foods) {
        differences.push_back(msg::kNumberOfFoods(rules.foods));
    }
    if (rules.length != usual.length) {
        differences.push_back(message("length %1")(rules.length));
    }
    if (isSprint(setup.mode) && rules.gear != usual.gear) {
        differences.push_back(message("gear %1")(rules.gear.number()));
    }
    if (const Text twists = chosenTwistsOf(setup); !twists.empty()) {
        differences.push_back(twists);
    }
    return differences;
}

Text withDifferences(Text words, const GameSetup& setup)
{
    for (const Text& difference : differencesOf(setup)) {
        words = msg::kPair(words, difference);
    }
    return words;
}

Text withChosenTwists(const Text& words, const GameSetup& setup)
{
    const Text twists = chosenTwistsOf(setup);
    return twists.empty() ? words : msg::kPair(words, twists);
}

/// What stands for the pack of a level that is in none.
constexpr Message kSingleLevel = message("Single level");

} // namespace

TableId tableOf(const GameSetup& setup)
{
    GameSetup alike = setup;
    if (setup.rules.pace != Pace::Steady) {
        alike.rules.gear = Gear();
    }
    if (setup.seedOrigin == SeedOrigin::Random) {
        alike.seed = Seed{};
    }
    const Hash hash = Hasher().add(fingerprintOf(alike)).add(setup.seedOrigin).result();
    return {std::string(presetOf(setup.mode).id) + "-" + recording_values::HashDigits::write(hash)};
}

bool isOnKnownFood(const GameSetup& setup)
{
    const bool isSameForAll = presetOf(setup.mode).mapOrigin == MapOrigin::Date
                              || (isLevel(setup) && setup.map.info.seed) || setup.rules.isPuzzle();
    return !isSameForAll && setup.seedOrigin != SeedOrigin::Random;
}

GameSetup withUnknownFood(GameSetup setup)
{
    if (isOnKnownFood(setup)) {
        setup.seedOrigin = SeedOrigin::Random;
    }
    return setup;
}

TableId rankingOf(const GameSetup& setup)
{
    return tableOf(withUnknownFood(setup));
}

Text titleOf(const GameSetup& setup)
{
    const Text map = onOneLine(nameOf(setup.map.info));
    if (isLevel(setup)) {
        const std::optional<LevelRef> level = levelOf(setup);
        const Text place =
            level ? msg::kPair(onOneLine(level->packName), msg::kLevelNumber(level->number))
                  : Text(kSingleLevel);
        return withChosenTwists(msg::kPair(place, map), setup);
    }
    if (!setup.challenge.empty()) {
        return msg::kPair(msg::kPair(nameOf(setup.mode), onOneLine(Text(setup.challenge))), map);
    }
    const Text mode = isSprint(setup.mode) ? nameOfSprint(setup.rules.goal) : nameOf(setup.mode);
    const Text board = onOneLine(nameOfBoard(setup));
    return withDifferences(map == mode ? board : msg::kPair(mode, board), setup);
}

bool Caption::isLike(const Caption& other) const
{
    constexpr Language kAny = Language::English;
    return name.in(kAny) == other.name.in(kAny) && detail.in(kAny) == other.detail.in(kAny);
}

Caption captionOf(const GameSetup& setup)
{
    const Text map = onOneLine(nameOf(setup.map.info));
    if (isLevel(setup)) {
        const std::optional<LevelRef> level = levelOf(setup);
        return {level ? message("a level's number and name", "%1. %2")(level->number, map) : map,
                withChosenTwists(level ? onOneLine(level->packName) : Text(kSingleLevel), setup)};
    }
    const Text board = map == nameOf(Mode::Classic) ? Text(message("Classic board")) : map;
    if (!setup.challenge.empty()) {
        return {onOneLine(Text(setup.challenge)), board};
    }
    return {board,
            withDifferences(
                isSprint(setup.mode) ? nameOfSprint(setup.rules.goal) : nameOf(setup.mode), setup)};
}

Text nameOfBoard(const GameSetup& setup)
{
    const Text map = nameOf(setup.map.info);
    return map == nameOf(Mode::Classic) && setup.mode != Mode::Classic ? message("Classic board")
                                                                       : map;
}

} // namespace snake
