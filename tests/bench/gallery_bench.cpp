// How the gallery's costs grow with the maps in it, beside simply reading those maps.

#include "core/editor/generators.h"
#include "core/play/profile.h"
#include "core/storage/map_file.h"
#include "tests/bench/figures.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/gallery/gallery_page.h"
#include "ui/qt/theme/appearance.h"

#include <QApplication>
#include <QTemporaryDir>

#include <iostream>

#include <malloc.h>

using namespace snake;

namespace {

void addMazes(const std::filesystem::path& folder, int count)
{
    std::filesystem::create_directories(folder);
    for (int number = 0; number < count; ++number) {
        const Map maze{
            .tiles = editor::generate(editor::Layout::Maze, {30, 22}, static_cast<Seed>(number))};
        saveMapFile(folder / (std::to_string(number) + ".snakemap"), maze).value();
    }
}

double megabytesInUse()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

void measure(int maps)
{
    const QTemporaryDir folder;
    Profile profile(qt::toPath(folder.path()));
    addMazes(profile.maps().folder(), maps);
    const double reading =
        bench::processorMilliseconds([&] { std::ignore = profile.maps().list(); });

    const double before = megabytesInUse();
    qt::GalleryPage page(profile);
    page.resize(960, 700);
    const double opening = bench::processorMilliseconds([&] {
        page.show();
        page.grab();
    });
    std::cout << std::setw(6) << maps << " maps: opens in " << bench::decimal(opening, 0)
              << " ms, of which reading them takes " << bench::decimal(reading, 0)
              << " ms, and holds " << bench::decimal(megabytesInUse() - before, 1) << " MB\n";
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    qt::Appearance::instance().setThemeId("dark");
    for (const int maps : {10, 100, 1'000, 10'000}) {
        measure(maps);
    }
}
