#include "ui/console/widgets/logo.h"

#include "ui/console/board/scene_drawing.h"

namespace snake::console {
namespace {

/// The name, underlined by a snake on its way to a food. Each mark is half a row high.
constexpr auto kLogo = std::to_array<std::string_view>({
    " OOOOOO  OO    OO   OOOOO   OO   OO  OOOOOOO",
    "OO       OOO   OO  OO   OO  OO  OO   OO     ",
    "OO       OOOO  OO  OO   OO  OO OO    OO     ",
    " OOOOO   OO OO OO  OOOOOOO  OOOO     OOOOO  ",
    "     oo  oo  oooo  oo   oo  oo oo    oo     ",
    "     oo  oo   ooo  oo   oo  oo  oo   oo     ",
    "oooooo   oo    oo  oo   oo  oo   oo  ooooooo",
    "                                            ",
    "      ooooooo     ooooooo     ooooooOO    **",
    "ooooooo     ooooooo     ooooooo     OO    **",
});
constexpr Size kLogoSize{static_cast<int>(kLogo.front().size()), static_cast<int>(kLogo.size())};

Piece pieceOf(char mark)
{
    switch (mark) {
    case 'O': return {Piece::Kind::Head};
    case 'o': return {Piece::Kind::Body};
    case '*': return {Piece::Kind::Item};
    default: return {};
    }
}

} // namespace

int logoRowsWithin(const Canvas& canvas, Size room)
{
    const Size size = screenSizeOf(kLogoSize, Scale::HalfBlocks);
    const bool fits = size.width <= room.width && size.height <= room.height;
    return fits && showsHalfBlocks(canvas.display()) ? size.height : 0;
}

void drawLogo(Canvas& canvas, Rect rect)
{
    Scene scene(kLogoSize);
    for (const Cell cell : scene.cells()) {
        scene[cell] =
            pieceOf(kLogo[static_cast<std::size_t>(cell.y)][static_cast<std::size_t>(cell.x)]);
    }
    const Rect place = rect.centred(screenSizeOf(kLogoSize, Scale::HalfBlocks));
    drawScene(canvas, place.corner(), scene, Scale::HalfBlocks, Look::Blocks);
}

} // namespace snake::console
