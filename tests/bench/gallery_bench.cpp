// How the gallery's costs grow with the maps in it.

#include "core/editor/generators.h"
#include "core/formats/map/map_writer.h"
#include "core/profile/profile.h"
#include "tests/bench/figures.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/gallery/gallery_page.h"
#include "ui/qt/theme/appearance.h"

#include <QAbstractListModel>
#include <QApplication>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <fstream>
#include <iostream>

#include <malloc.h>

using namespace snake;

namespace {

void addMazes(const std::filesystem::path& folder, int count, Size size)
{
    std::filesystem::create_directories(folder);
    Map maze{.tiles = editor::generate(editor::Layout::Maze, size, Seed{1})};
    for (int number = 0; number < count; ++number) {
        maze.info.name = "Maze no. " + std::to_string(number);
        std::ofstream(folder / (std::to_string(number) + ".snakemap")) << writeMap(maze);
    }
}

double megabytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void measure(int maps, Size size)
{
    const QTemporaryDir folder;
    Profile profile(qt::toPath(folder.path()));
    const MapLibrary& library = profile.maps();
    addMazes(library.folder(), maps, size);

    const double before = megabytesInUse();
    qt::GalleryPage page(profile);
    page.resize(960, 700);
    const double opening = bench::processorMilliseconds([&] {
        page.show();
        page.grab();
    });
    double filling = 0;
    double longestWait = 0;
    const QTimer& reader = *page.findChild<QAbstractListModel*>()->findChild<QTimer*>();
    while (reader.isActive()) {
        const double wait = bench::processorMilliseconds([] { QCoreApplication::processEvents(); });
        filling += wait;
        longestWait = std::max(longestWait, wait);
    }
    std::cout << std::setw(6) << maps << " maps of " << size.width << 'x' << size.height
              << ": on screen in " << bench::decimal(opening, 0) << " ms, all read in "
              << bench::decimal(filling, 0) << " ms with waits of at most "
              << bench::decimal(longestWait, 0) << " ms, holding "
              << bench::decimal(megabytesInUse() - before, 1) << " MB\n       ";

    const auto time = [](const char* what, auto work) {
        std::cout << ' ' << what << ' '
                  << bench::decimal(bench::processorMilliseconds([&] { std::ignore = work(); }), 0)
                  << " ms;";
    };
    const Map map = library.find("0").value();
    time("save as new", [&] { return library.ownMapNamed("New") ? "" : library.add(map).value(); });
    time("rename",
         [&] { return library.replace("0", library.withName(map, "New", Language::English)); });
    time("duplicate", [&] { return library.duplicate("1"); });
    time("import", [&] { return library.importFile(library.fileOf("2").value()); });
    time("look for a missing map", [&] { return library.find("missing"); });
    std::cout << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    qt::Appearance::instance().setThemeId("dark");
    for (const int maps : {10, 100, 1'000, 10'000}) {
        measure(maps, {30, 22});
    }
    measure(1'000, {255, 255});
}
