#include "ui/console/widgets/page.h"

#include "core/text/messages/common.h"
#include "ui/console/board/scene_drawing.h"

#include <ranges>

namespace snake::console {
namespace {

constexpr Size kLargestPage{100, 32};
constexpr int kHintGap = 3;

/// Where each hint starts, as a column and a row, when they flow over rows of `width`.
std::vector<Cell> flow(const Canvas& canvas, std::span<const KeyHint> hints, int width)
{
    std::vector<Cell> starts;
    Cell next;
    for (const KeyHint& hint : hints) {
        const int columns = canvas.columnsOf(hint.keys) + 1 + canvas.columnsOf(hint.action);
        if (next.x > 0 && next.x + columns > width) {
            next = {0, next.y + 1};
        }
        starts.push_back(next);
        next.x += columns + kHintGap;
    }
    return starts;
}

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

Rect pageArea(const Canvas& canvas)
{
    return canvas.area().inset(1, 0).centred(kLargestPage);
}

Rect drawPage(Canvas& canvas, const Text& title, std::span<const KeyHint> hints)
{
    const Rect page = drawFooter(canvas, hints);
    const int name = canvas.write(page, msg::kSnake, style::kTitle);
    canvas.write(page.after(name + 1), Text("/"), style::kFaint);
    canvas.write(page.after(name + 3), title, style::kStrong);
    canvas.fill(page.row(1), U'─', style::kFaint);
    constexpr int kRoomy = 16;
    return page.below(2).inset(0, page.height >= kRoomy ? 1 : 0);
}

Rect drawFooter(Canvas& canvas, std::span<const KeyHint> hints)
{
    const Rect page = pageArea(canvas);
    const std::vector<Cell> starts = flow(canvas, hints, page.width);
    const int rows = starts.empty() ? 1 : starts.back().y + 1;
    const Rect footer = page.below(page.height - rows);
    for (std::size_t i = 0; i < hints.size(); ++i) {
        const Rect place = footer.below(starts[i].y).after(starts[i].x);
        const int keys = canvas.write(place, hints[i].keys, style::kKey);
        canvas.write(place.after(keys + 1), hints[i].action, style::kFaint);
    }
    canvas.fill(page.row(-rows - 1), U'─', style::kFaint);
    return page.topmost(page.height - rows - 1);
}

void drawRemarks(Canvas& canvas, std::span<const Text> remarks)
{
    constexpr Style kRemark{Colour::Black, Colour::Yellow};
    Rect room = pageArea(canvas);
    room = room.topmost(room.height - 1);
    for (const Text& remark : std::views::reverse(remarks)) {
        const int above =
            std::max(0, room.height - static_cast<int>(canvas.wrap(remark, room.width - 2).size()));
        canvas.fill(room.below(above), U' ', kRemark);
        canvas.writeWrapped(room.below(above).inset(1, 0), remark, kRemark, Align::Centre);
        room = room.topmost(above);
    }
}

void drawBar(Canvas& canvas, Rect row, PanelRow::Meter meter)
{
    const int step = canvas.display().charset.shown(U'■').columns;
    const std::int64_t slots = row.width / step;
    const std::int64_t whole = std::max<std::int64_t>(1, meter.whole);
    const std::int64_t filled = (meter.value * slots + whole - 1) / whole;
    for (int slot = 0; slot < slots; ++slot) {
        canvas.put({row.x + slot * step, row.y}, slot < filled ? U'■' : U'─',
                   slot < filled ? style::kAccent : style::kFaint);
    }
}

KeyHint hint(Key key, Text action)
{
    return {labelOf(key), std::move(action)};
}

void addHints(std::vector<KeyHint>& hints, std::span<const screens::Button> buttons)
{
    for (const screens::Button& button : buttons) {
        hints.push_back(hint(button.key, button.label));
    }
}

KeyHint upDownHint(Text action)
{
    return {Text("↑ ↓"), std::move(action)};
}

KeyHint leftRightHint(Text action)
{
    return {Text("← →"), std::move(action)};
}

Text starsText(int stars)
{
    std::string text;
    for (int star = 0; star < 3; ++star) {
        text += star < stars ? "★" : "☆";
    }
    return Text(text);
}

Text sizeText(Size size)
{
    return message("%1x%2")(size.width, size.height);
}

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
