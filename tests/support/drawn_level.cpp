#include "tests/support/drawn_level.h"

#include "core/formats/map_reader.h"
#include "core/session/game_setup.h"

namespace snake::test {

std::string levelText(std::string_view header, const Rows& rows)
{
    std::string text = "snakemap 3\n" + std::string(header) + "\n\n";
    for (const std::string& row : rows) {
        text += row + '\n';
    }
    return text;
}

Map drawnLevel(std::string_view header, const Rows& rows)
{
    return readMap(levelText(header, rows), "").map.value();
}

std::string samplePuzzleText()
{
    return levelText("name: Sampler\nlength: 2\npace: steps\nstar-moves: 8 12",
                     {"##########", //
                      "#.>.ox####", //
                      "#...*1br2#", //
                      "#....###@#", //
                      "##########"});
}

GameSetup levelSetup(const Map& level)
{
    return setupOn(level, {.mode = Mode::Campaign}).value();
}

} // namespace snake::test
