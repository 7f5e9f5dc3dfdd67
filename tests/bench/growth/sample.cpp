#include "core/analysis/solution.h"
#include "core/editor/generators.h"
#include "core/formats/map/map_writer.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/library/prepare_game.h"
#include "core/model/recorder.h"
#include "core/profile/profile.h"
#include "core/profile/results.h"
#include "tests/bench/growth/growth.h"

#include <fstream>

namespace snake::bench {
namespace {

namespace fs = std::filesystem;

constexpr int kScores = 10'000;
constexpr int kMaps = 1'000;
constexpr int kPacks = 200;
constexpr int kUnfinishedGames = 200;
constexpr Size kLargestField{kFieldSide.max, kFieldSide.max};

/// With no wait for the disk, which would be most of the time of making a profile.
void put(const fs::path& file, std::string_view bytes)
{
    fs::create_directories(file.parent_path());
    std::ofstream(file) << bytes;
}

std::string repeated(std::string_view text, int times)
{
    std::string all;
    for (int count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

/// Runs straight into the wall, on the next seed that has food in the way.
Recording scoredGame(GameSetup& setup)
{
    while (true) {
        setup.seed = Seed{std::to_underlying(setup.seed) + 1};
        Recorder recorder(setup);
        while (!recorder.game().isOver()) {
            recorder.tick();
        }
        if (recorder.game().tally().score > 0) {
            return recorder.recording();
        }
    }
}

GameSetup setupFor(const GameChoice& choice, const Profile& profile)
{
    GameSetup setup = prepareGame(choice, profile.maps()).value().setup;
    setup.seed = Seed{};
    return setup;
}

/// So many in the table of the usual game, and as many again with a table each.
void addScores(Profile& profile, const Sample& sample)
{
    Notices notices(profile.folder());
    const GameArchive archive(profile.folder(), notices);
    const auto add = [&](GameSetup& setup, int number) {
        Recording game = scoredGame(setup);
        game.date = std::chrono::sys_seconds(std::chrono::hours(number));
        return archive.add(game, Arrival::JustPlayed).value().file;
    };
    const GameChoice usual{.foods = kFoodCount.max};
    profile.rememberChoice(usual);
    GameSetup same = setupFor(usual, profile);
    fs::create_directories(sample.folder() / "games");
    for (int number = 0; number < sample.share(kScores); ++number) {
        fs::create_hard_link(add(same, number), sample.folder() / "games" / std::to_string(number));
        const Size field =
            number % 200 == 0 ? kLargestField : Size{20 + number % 20, 15 + number / 20 % 10};
        GameSetup own = setupFor({.field = field, .foods = 50 + number / 200}, profile);
        add(own, number);
    }
}

/// Each is a minute long, and every tenth is on the largest map.
void addUnfinishedGames(const Profile& profile, int count)
{
    Notices notices(profile.folder());
    const KeptGames kept(profile.folder(), notices);
    for (int number = 1; number <= count; ++number) {
        const auto field = number % 10 == 0 ? std::optional(kLargestField) : std::nullopt;
        Recorder recorder(setupFor({.field = field, .wrap = true}, profile));
        while (recorder.game().elapsed() < std::chrono::minutes(1) && !recorder.game().isOver()) {
            recorder.tick();
        }
        kept.newSlot().value().save(recorder.recording()).value();
    }
}

Map mazeOf(Size size)
{
    return {.tiles = editor::generate(editor::Layout::Maze, size, Seed{1})};
}

/// Every tenth is of the largest size.
void addMaps(const Profile& profile, int count)
{
    const Map small = mazeOf(editor::kNewMapSize);
    const Map large = mazeOf({kMapSide.max, kMapSide.max});
    for (int number = 1; number <= count; ++number) {
        const std::string name = "maze-" + std::to_string(number);
        put(profile.maps().folder() / (name + ".snakemap"),
            writeMap(withOnlyName(number % 10 == 0 ? large : small, name)));
    }
}

/// Those of 40 levels, and one that at the heavy size has 500 and is nearly 16 MiB.
void addPacks(const Profile& profile, const Sample& sample)
{
    std::vector<Map> levels = profile.packs().find(kCampaignPackId).value().maps;
    for (Map& level : levels) {
        profile.progress().note(proofOf(level).value()).value();
        level.info.solution.clear();
    }
    for (int number = 1; number <= sample.share(kPacks); ++number) {
        const std::string name = "pack-" + std::to_string(number);
        for (Map& level : levels) {
            level.info.seed = Seed{static_cast<std::uint64_t>(number)};
        }
        const std::string text = writePack(identified({{.name = name}, levels}));
        put(profile.packs().folder() / (name + ".snakepack"), text);
        put(sample.folder() / "packs" / name, text);
        put(sample.folder() / "nameless" / name, writePack({{}, levels}));
    }
    Map large = mazeOf({180, 180});
    large.info.goal = 10;
    levels.assign(static_cast<std::size_t>(sample.share(kMaxPackMaps)), large);
    put(profile.packs().folder() / "long.snakepack", writePack({{.name = "Long"}, levels}));
}

/// A small pack whose levels each ask for the most work that one may.
std::string packOf(std::string_view level, int levels)
{
    return "snakepack 1\nname: Slow\n\n" + repeated(level, levels);
}

void addFiles(const Sample& sample)
{
    const Profile profile(sample.profile());
    LevelList campaign = builtInPack(kCampaignPackId).value();
    put(sample.folder() / "results", writeResultsCode(resultsOn(campaign, profile, "Bo").value()));
    const int levels = sample.share(kMaxPackMaps);
    put(sample.folder() / "false.snakepack",
        packOf("snakemap 2\ngoal: 3\nseed: 1\ntwists: peaceful\nsolution: 1000000.\n"
               "########\n#..>...#\n#......#\n########\n",
               levels));
    put(sample.folder() / "hard.snakepack",
        packOf("snakemap 3\npace: steps\n"
               "################\n#*.....*......*#\n#..o..*..o..*..#\n#.*..o..*..o...#\n"
               "#...>..*..o..*.#\n#.*..o...*..o..#\n#*...*....*...*#\n################\n",
               levels));
    put(sample.folder() / "map", writeMap(mazeOf({250, std::max(5, sample.share(200))})));
    // A snake of one cell cannot run into itself, and each lap turns twice.
    put(sample.folder() / "laps", repeated("D.R19.", sample.share(50'000)));
    put(sample.folder() / "keys", repeated("RRRRRRR.", sample.share(2 * 1024 * 1024)));
}

} // namespace

Sample::Sample(const fs::path& folder, int percent)
    : m_folder(folder / std::to_string(percent))
    , m_percent(percent)
{
    if (!fs::exists(profile())) {
        Profile made(profile());
        made.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
        addScores(made, *this);
        addUnfinishedGames(made, share(kUnfinishedGames));
        addMaps(made, share(kMaps));
        addPacks(made, *this);
    }
    addFiles(*this);
}

} // namespace snake::bench
