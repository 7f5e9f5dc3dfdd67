// How the library's costs grow with the maps and the packs in it.

#include "core/editor/generators.h"
#include "core/formats/map/map_writer.h"
#include "core/profile/profile.h"
#include "tests/bench/figures.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

#include <fstream>
#include <iostream>

using namespace snake;

namespace {

void fill(const Profile& profile, int maps, Size size, int packs)
{
    std::filesystem::create_directories(profile.maps().folder());
    Map maze{.tiles = editor::generate(editor::Layout::Maze, size, Seed{1})};
    for (int number = 0; number < maps; ++number) {
        maze.info.name = "Maze no. " + std::to_string(number);
        std::ofstream(profile.maps().folder() / (std::to_string(number) + ".snakemap"))
            << writeMap(maze);
    }
    Pack pack = profile.packs().find(kCampaignPackId).value();
    for (int number = 0; number < packs; ++number) {
        pack.info.name = "Pack " + std::to_string(number);
        std::ignore = profile.packs().add(pack).value();
    }
    const std::vector<Map> levels = pack.maps;
    for (pack.info.name = "Long"; std::ssize(pack.maps) < kMaxPackMaps;) {
        pack.maps.push_back(levels[pack.maps.size() % levels.size()]);
    }
    std::ignore = profile.packs().add(pack).value();
}

void measure(int maps, Size size, int packs)
{
    const QTemporaryDir folder;
    Profile profile(qt::toPath(folder.path()));
    profile.changeSettings([](Settings& settings) { settings.welcomeSeen = true; });
    fill(profile, maps, size, packs);
    qt::MainWindow window(profile, {});
    window.show();
    QCoreApplication::processEvents();
    screens::Navigator& navigator = window.navigator();

    std::cout << maps << " maps of " << size.width << 'x' << size.height << " and " << packs
              << " packs, to the first frame:\n";
    const auto time = [&](const char* what, const std::function<void()>& show) {
        navigator.go(screens::Place::Home);
        const double spent = bench::processorMilliseconds([&] {
            show();
            window.grab();
        });
        std::cout << "  " << what << ": " << bench::decimal(spent, 0) << " ms\n";
    };
    time("the campaign", [&] { navigator.go(Way::Levels); });
    time("your maps", [&] { navigator.go(screens::Place::Library); });
    time("a pack of 500 levels", [&] { navigator.showPack("long"); });
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    measure(10, {30, 22}, 2);
    measure(1'000, {30, 22}, 200);
    measure(1'000, {255, 255}, 200);
}
