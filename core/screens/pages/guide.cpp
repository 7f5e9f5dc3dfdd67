#include "core/screens/pages/guide.h"

#include "core/model/arcade.h"
#include "core/screens/hud/key_hints.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/guide.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"

namespace snake {

namespace words = msg::guide;

namespace {

GuideFigure figure(const Illustration::Script& script, Text title, Text caption)
{
    return {Illustration(script), std::move(title), std::move(caption)};
}

std::vector<GuideFigure> aimFigures()
{
    return {figure({.rows = {"....>....", ".......*.", "........."}, .moves = "DR", .length = 6},
                   words::kEatTitle, words::kEat),
            figure({.rows = {"......#..", "....>.#.*", "......#.."}, .moves = "RR", .length = 5},
                   words::kCrashTitle, words::kCrash)};
}

std::vector<GuideFigure> mapFigures()
{
    return {figure({.rows = {"#########", "....*.>..", "#########"},
                    .moves = "RRRR",
                    .length = 5,
                    .showsEdges = true},
                   words::kEdgesTitle, words::kEdges),
            figure({.rows = {".........", "..>A.A..*", "........."}, .moves = "RR"},
                   words::kPortalsTitle, words::kPortals),
            figure({.rows = {".....>...", ".........", "........*"}, .moves = "DDLLU", .length = 7},
                   words::kOwnTailTitle, words::kOwnTail)};
}

std::vector<GuideFigure> pieceFigures()
{
    const auto piece = [](Illustration::Rows rows, std::string_view moves = {}) {
        return Illustration::Script{.rows = rows, .moves = moves, .length = 3};
    };
    return {figure(piece({".........", "..>.*..@.", "........."}), message("of a level", "Exit"),
                   message("It opens once the food is eaten.")),
            figure(piece({"......#..", "..>.a.1.*", "......#.."}), message("Key"),
                   message("Take every key with a door's mark to open that door.")),
            figure(piece({"......#..", "..>y..2.*", "......#.."}, "RR"), message("Plate"),
                   message("A door is open while all its plates are held down.")),
            figure(piece({".......#.", "..>o.z.3*", ".......#."}, "RR"), message("Box"),
                   message("Push it with your head. It can hold a plate down.")),
            figure(piece({".....#...", "..>..r..*", ".....#..."}), message("Arrow"),
                   message("You cannot go against it."))};
}

std::vector<GuideFigure> arcadeFigures()
{
    const auto bonus = [](Item::Kind kind) {
        return Illustration::Script{.rows = {".........", "....>..*.", "........."}, .item = kind};
    };
    return {figure({.rows = {"........*", "...>.*...", ".......*."}}, words::kMultiplierTitle,
                   words::kMultiplier(Arcade::kMaxMultiplier)),
            figure(bonus(Item::Kind::ExtraPoints), words::kExtraPointsTitle, words::kExtraPoints),
            figure(bonus(Item::Kind::SlowDown), words::kSlowDownTitle,
                   words::kSlowDown(Arcade::kSlowTicks)),
            figure(bonus(Item::Kind::Shrink), words::kShrinkTitle,
                   words::kShrink(Arcade::kShrinkCells))};
}

Illustration::Script scriptOf(Twist twist)
{
    using Kind = Item::Kind;
    const auto marked = [](Kind kind, Cell cell, std::optional<Cell> partner, int mark) {
        return Item{.kind = kind, .cell = cell, .partner = partner, .mark = mark};
    };
    switch (twist) {
    case Twist::Peaceful:
        return {
            .rows = {"*.......#", ".....>..#", "........#"}, .moves = "RULLDDRRRR", .length = 14};
    case Twist::Walls:
        return {.rows = {"........*", "..>*.....", "........."}, .moves = "R", .length = 3};
    case Twist::Warp:
        return {.rows = {".........", ".........", ".>......."},
                .moves = "RR",
                .things = {marked(Kind::WarpFood, {2, 2}, Cell{2, 0}, 2),
                           marked(Kind::WarpFood, {2, 0}, Cell{2, 2}, 2),
                           marked(Kind::WarpFood, {5, 1}, Cell{7, 1}, 1),
                           marked(Kind::WarpFood, {7, 1}, Cell{5, 1}, 1)}};
    case Twist::Poison:
        return {.rows = {".........", "...>...*.", "........."},
                .things = {{Kind::Poison, {5, 1}}}};
    case Twist::Keys:
        return {.rows = {".........", "...>.....", "........."},
                .things = {marked(Kind::Key, {5, 1}, Cell{7, 1}, 1),
                           marked(Kind::LockedFood, {7, 1}, std::nullopt, 1)}};
    case Twist::Gaps:
        return {.rows = {".........", ".....>...", "........*"}, .moves = "RULLDD", .length = 12};
    case Twist::Flip: return {.rows = {".........", "*.....>..", "......*.."}, .moves = "D"};
    case Twist::Dark: return {.rows = {"#########", ".>......*", "#########"}};
    }
    std::unreachable();
}

std::vector<GuideFigure> twistFigures()
{
    std::vector<GuideFigure> figures;
    std::ranges::transform(kEnumerators<Twist>, std::back_inserter(figures), figureOf);
    return figures;
}

} // namespace

GuideFigure figureOf(Twist twist)
{
    Illustration::Script script = scriptOf(twist);
    script.twists = {twist};
    return figure(script, nameOf(twist), descriptionOf(twist));
}

GuideSection welcomeGuide(const Keymap& keymap)
{
    return {words::kWelcome, {words::kAim}, usualKeyHints(keymap)};
}

std::vector<GuideSection> howToPlayGuide(const Keymap& keymap)
{
    std::vector<KeyHint> keys = usualKeyHints(keymap);
    keys.insert(keys.end() - 1, {firstKeyOf(keymap, Action::Restart), words::kRestartWhilePaused});

    std::vector<KeyHint> modes;
    modes.reserve(kModes.size());
    for (const Mode mode : kEnumerators<Mode>) {
        modes.push_back({nameOf(mode), descriptionOf(mode)});
    }
    return {
        {.heading = words::kAimHeading, .paragraphs = {words::kWinning}, .figures = aimFigures()},
        {msg::kKeys,
         {words::kQuickTurns, words::kGameIsKept,
          message("In the window you can also click beside the head, swipe, or use a gamepad.")},
         keys},
        {.heading = words::kMapsHeading, .figures = mapFigures()},
        {.heading = message("Puzzles"),
         .paragraphs = {message("Most puzzles wait for each move. %1 undoes one, %2 restarts, and "
                                "%3 gives a hint.")(firstKeyOf(keymap, Action::Rewind),
                                                    firstKeyOf(keymap, Action::Restart),
                                                    firstKeyOf(keymap, Action::Hint))},
         .figures = pieceFigures()},
        {.heading = words::kArcadeHeading,
         .paragraphs = {words::kBonuses(Arcade::kFoodsPerBonus)},
         .figures = arcadeFigures()},
        {.heading = msg::kTwists,
         .paragraphs = {message("Add any of these on the page of a new game. They combine, and "
                                "each combination has its own high scores. A key and its food, or "
                                "the two foods of a pair, have the same number.")},
         .figures = twistFigures()},
        {words::kModesHeading, {}, modes},
    };
}

} // namespace snake
