// How the data folder's costs grow with the games in it, beside simply reading those games' files.

#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/platform/system.h"
#include "core/profile/active_game.h"

#include <algorithm>
#include <functional>
#include <iomanip>
#include <iostream>

using namespace snake;
namespace fs = std::filesystem;

namespace {

constexpr std::array kSizes{0, 100, 1'000, 10'000};
constexpr int kSmallTable = 20;

GameChoice bigTable()
{
    return {.foods = 99};
}
GameChoice smallTable()
{
    return {.mode = Mode::Dash, .foods = 99};
}

GameSetup setupOf(const Profile& profile, const GameChoice& choice)
{
    return prepareGame(choice, profile.maps()).value().setup;
}

/// Games that run straight into the wall, each on a seed of its own.
std::vector<Recording> sampleGames(GameSetup setup)
{
    std::vector<Recording> games;
    for (std::uint64_t seed = 0; games.size() < 50; ++seed) {
        setup.seed = Seed{seed};
        Recorder recorder(setup);
        while (!recorder.game().isOver()) {
            recorder.tick();
        }
        if (recorder.game().tally().score > 0) {
            games.push_back(recorder.recording());
        }
    }
    return games;
}

void fill(const Profile& profile, const GameChoice& choice, int count)
{
    Notices notices(profile.folder());
    const GameArchive archive(profile.folder(), notices);
    std::vector<Recording> games = sampleGames(setupOf(profile, choice));
    for (int number = 0; number < count; ++number) {
        Recording& game = games[static_cast<std::size_t>(number) % games.size()];
        game.date = std::chrono::sys_seconds(std::chrono::hours(number));
        std::ignore = archive.add(game, Arrival::JustPlayed).value();
    }
}

/// Goes round and round an open field.
void keepLongGame(Profile& profile)
{
    const auto game =
        ActiveGame::start(profile, {.field = Size{40, 25}, .wrap = true, .seed = Seed{1}}).value();
    game->perform({Action::Right});
    for (int tick = 0; tick < 1'000'000; ++tick) {
        game->step();
    }
}

/// Each is a minute long.
void keepManyGames(Profile& profile, int count)
{
    Notices notices(profile.folder());
    const KeptGames kept(profile.folder(), notices);
    Recorder recorder(setupOf(profile, {.wrap = true}));
    while (recorder.game().elapsed() < std::chrono::minutes(1)) {
        recorder.tick();
    }
    for (int number = 0; number < count; ++number) {
        kept.newSlot().value().save(recorder.recording()).value();
    }
}

void startUp(Profile& profile)
{
    profile.tidyKeptGames();
    std::ignore = profile.keptGameCount();
}

/// The median, in milliseconds, each time with a new Profile as in a program that has just started.
double timeOf(const fs::path& folder, const std::function<void(Profile&)>& work)
{
    std::array<double, 9> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        Profile profile(folder);
        work(profile);
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
                   .count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

} // namespace

int main()
{
    const fs::path root =
        fs::temp_directory_path() / ("snake-bench-" + std::to_string(randomNumber()));
    const auto folderOf = [&](int size) { return root / std::to_string(size); };
    std::cout << std::left << std::setw(44) << "Milliseconds, by the games in one table"
              << std::right;
    for (const int size : kSizes) {
        Profile profile(folderOf(size));
        profile.setSettings({.playerName = "Ann"});
        fill(profile, bigTable(), size);
        fill(profile, smallTable(), kSmallTable);
        std::cout << std::setw(10) << size;
    }

    const TableId big = tableOf(setupOf(Profile(root), bigTable()));
    const TableId small = tableOf(setupOf(Profile(root), smallTable()));
    const auto report = [&](const char* what, const std::function<void(Profile&)>& work) {
        std::cout << '\n'
                  << std::left << std::setw(44) << what << std::right << std::fixed
                  << std::setprecision(2);
        for (const int size : kSizes) {
            std::cout << std::setw(10) << timeOf(folderOf(size), work);
        }
    };
    report("start up: settings and kept games", startUp);
    report("start a game of that table",
           [](Profile& profile) { std::ignore = ActiveGame::start(profile, bigTable()); });
    report("list the tables", [](Profile& profile) { std::ignore = profile.scores().tables(); });
    report("open another table, of 20 games",
           [&](Profile& profile) { std::ignore = profile.scores().rows(small); });
    report("open that table's top ten",
           [&](Profile& profile) { std::ignore = profile.scores().rows(big, kTopRanks); });
    report("open all of that table",
           [&](Profile& profile) { std::ignore = profile.scores().rows(big); });
    report("for comparison: only read its files", [&](Profile& profile) {
        for (const fs::path& file : filesIn(profile.folder() / "scores" / big.name)) {
            std::ignore = readFile(file, kMaxRecordingBytes);
        }
    });

    Profile player(root / "player");
    for (std::size_t game = 0; game < 5; ++game) {
        keepLongGame(player);
    }
    const auto reportOne = [](const char* what, double milliseconds) {
        std::cout << '\n'
                  << std::left << std::setw(44) << what << std::right << std::setw(10)
                  << milliseconds;
    };
    std::cout << '\n';
    reportOne("list five kept games of 1,000,000 ticks",
              timeOf(player.folder(), [](Profile& profile) { std::ignore = profile.keptGames(); }));
    Profile hoarder(root / "hoarder");
    keepManyGames(hoarder, 300);
    reportOne("list 300 kept games", timeOf(hoarder.folder(), [](Profile& profile) {
                  std::ignore = profile.keptGames();
              }));
    reportOne("start up with 300 kept games", timeOf(hoarder.folder(), startUp));
    {
        const std::optional<FileLock> other = FileLock::claim(player.folder() / ".settings.lock");
        reportOne("mute while another program holds the lock",
                  timeOf(player.folder(), [&](Profile&) {
                      player.changeSettings([](Settings& settings) { settings.muted = true; });
                  }));
    }
    player.flushSettings();
    std::cout << '\n';
    fs::remove_all(root);
}
