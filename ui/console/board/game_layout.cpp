#include "ui/console/board/game_layout.h"

namespace snake::console {
namespace {

constexpr int kPanelWidth = 20;
constexpr int kPanelHeight = 22;
constexpr int kGap = 2;
constexpr int kBannerRows = 5;
constexpr int kNarrowestStage = 36;

/// A view that follows the head gives up columns to the panel only in a terminal this wide.
constexpr int kWidthForPanel = 72;

/// What these bring could not be told apart in half blocks, which have nothing but colour.
constexpr Twists kTwistsOfShapes{Twist::Warp, Twist::Poison, Twist::Keys, Twist::Gaps};

bool needsShapes(const Rules& rules)
{
    return rules.snakes > 1 || rules.isPuzzle()
           || (rules.twists.bits() & kTwistsOfShapes.bits()) != 0;
}

enum class PanelPlace : std::uint8_t { Beside, Above };

Size roomForBoard(Size screen, PanelPlace place)
{
    return place == PanelPlace::Beside ? Size{screen.width - kGap - kPanelWidth, screen.height}
                                       : Size{screen.width, screen.height - 1};
}

Size boardSizeOf(const GameLayout& layout)
{
    const Size field = screenSizeOf(layout.cells, layout.scale);
    return layout.isFramed ? Size{field.width + 2, field.height + 2} : field;
}

GameLayout placed(GameLayout layout, Size screen, PanelPlace place)
{
    const Rect area{0, 0, screen.width, screen.height};
    const Size board = boardSizeOf(layout);
    if (place == PanelPlace::Above) {
        const Rect block = area.centred({screen.width, 1 + board.height + kBannerRows});
        layout.stage = area.below(block.y + 1);
        layout.panel = block.row(0).centred({std::max(board.width, kSmallestTerminal.width), 1});
        layout.board = layout.stage.topmost(board.height).centred(board);
        return layout;
    }
    const int stageWidth =
        std::min(std::max(board.width, kNarrowestStage), roomForBoard(screen, place).width);
    const Rect block = area.centred(
        {stageWidth + kGap + kPanelWidth, std::max(board.height + kBannerRows, kPanelHeight)});
    layout.stage = {block.x, block.y, stageWidth, screen.height - block.y};
    layout.board = layout.stage.topmost(board.height).centred(board);
    layout.panel = block.after(stageWidth + kGap).topmost(std::max(board.height, kPanelHeight));
    return layout;
}

int followed(int start, int length, int head, int whole)
{
    const int margin = length / 3;
    return std::clamp(std::clamp(start, head - length + 1 + margin, head - margin), 0,
                      whole - length);
}

} // namespace

GameLayout layoutFor(const Display& display, const GameSetup& setup)
{
    const Size map = setup.map.size();
    GameLayout layout{.cells = map, .isFramed = !hasBorder(setup.map.tiles)};
    for (const Scale scale : {Scale::Cells, Scale::HalfBlocks}) {
        if (scale == Scale::HalfBlocks && (!showsHalfBlocks(display) || needsShapes(setup.rules))) {
            break;
        }
        layout.scale = scale;
        for (const PanelPlace place : {PanelPlace::Beside, PanelPlace::Above}) {
            const Size room = roomForBoard(display.size, place);
            const Size board = boardSizeOf(layout);
            if (board.width <= room.width && board.height <= room.height) {
                return placed(layout, display.size, place);
            }
        }
    }
    const PanelPlace place =
        display.size.width >= kWidthForPanel ? PanelPlace::Beside : PanelPlace::Above;
    const Size room = roomForBoard(display.size, place);
    const Size cells{std::min(map.width, (room.width - 2) / 2),
                     std::min(map.height, room.height - 2)};
    return placed({.cells = cells, .isFramed = true}, display.size, place);
}

Rect following(Rect view, Cell head, Size map)
{
    view.x = followed(view.x, view.width, head.x, map.width);
    view.y = followed(view.y, view.height, head.y, map.height);
    return view;
}

} // namespace snake::console
