#include "core/screens/hud/puzzle_words.h"

#include "core/model/pieces.h"
#include "core/screens/hud/key_hints.h"
#include "core/session/stepper.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"

namespace snake {
namespace {

constexpr EnumTable<Heading, Message> kHintedMoves({{Heading::Up, message("Hint: go up")},
                                                    {Heading::Right, message("Hint: go right")},
                                                    {Heading::Down, message("Hint: go down")},
                                                    {Heading::Left, message("Hint: go left")}});

Text nameOfWay(Heading heading)
{
    return nameOf(static_cast<Action>(heading));
}

Text nameOfWhatIsAt(const Position& position, Cell cell)
{
    if (position.occupant(cell)) {
        return message("on the board", "your body");
    }
    if (position.food().contains(cell)) {
        return message("on the board", "food");
    }
    const Tile tile = position.tileAt(cell);
    const int number = tile.hasColour() ? std::to_underlying(tile.colour()) + 1 : 0;
    const bool isOpen = isActive(position, cell);
    switch (tile.kind()) {
    case TileKind::Wall: return message("on the board", "wall");
    case TileKind::Portal: return message("on the board", "portal");
    case TileKind::Box: return message("on the board", "box");
    case TileKind::Exit: return isOpen ? message("open exit") : message("shut exit");
    case TileKind::Door:
        return (isOpen ? message("open door %1") : message("shut door %1"))(number);
    case TileKind::Key: return message("key %1")(number);
    case TileKind::Plate: return message("plate %1")(number);
    case TileKind::Arrow: return message("arrow %1")(nameOfWay(tile.heading()));
    default: return message("on the board", "floor");
    }
}

Text newsOf(const GameEvent& event, const Position& position)
{
    using enum GameEvent::Kind;
    switch (event.kind) {
    case Ate: return message("Food eaten");
    case TookKey: return message("Key taken");
    case PushedBox: return message("Box pushed");
    case PlateDown: return message("Plate down");
    case PlateUp: return message("Plate up");
    case Blocked: return message("Blocked");
    case DoorOpened:
    case DoorShut:
    case ExitOpened: return message("Now: %1")(nameOfWhatIsAt(position, event.cell));
    default: return {};
    }
}

Text aimOn(const Map& level, int foods)
{
    const bool hasExit = countOf(level.tiles, TileKind::Exit) > 0;
    if (hasExit && foods == 0) {
        return message("Reach the exit");
    }
    if (level.info.rivalsRace && level.info.rivals > 0) {
        return (hasExit ? message("Eat %1 before a rival does, then reach the exit")
                        : message("Eat %1 before a rival does"))(foods);
    }
    return (hasExit ? message("Eat %1, then reach the exit") : msg::kEatToPass)(foods);
}

} // namespace

Text aimOf(const Map& level)
{
    return aimOn(level, goalOf(level).value_or(0));
}

Text aimOf(const Game& game)
{
    return aimOn(game.setup().map, game.position().foodsToEat().value_or(0));
}

std::optional<Text> crashOnPiece(const Game& game)
{
    const std::optional<Death> death = game.snake().death();
    if (!death || death->cause != Cause::Wall || !game.rules().goal) {
        return std::nullopt;
    }
    const Position& position = game.position();
    const Tile hit = position.tileAt(death->cell);
    const Heading heading = game.snake().heading();
    if (isAgainstArrow(hit, heading)
        || isAgainstArrow(position.tileAt(game.snake().head()), heading)) {
        return message("You went against an arrow");
    }
    switch (hit.kind()) {
    case TileKind::Exit: return message("The exit was still shut");
    case TileKind::Door: return message("That door was shut");
    case TileKind::Box: return message("That box could not move");
    default: return std::nullopt;
    }
}

void addAdvice(Banner& banner, const Session& session, const Keymap& keys)
{
    const Stepper& stepper = *session.stepper();
    const auto say = [&banner](Text title, Text detail, Text prompt = {}) {
        banner.title = std::move(title);
        banner.detail = std::move(detail);
        banner.prompt = std::move(prompt);
    };
    const Text howToGoBack = message("Press %1 to undo, or %2 to restart")(
        firstKeyOf(keys, Action::Rewind), firstKeyOf(keys, Action::Restart));
    if (const std::optional<PuzzleHint>& hint = stepper.hint()) {
        switch (hint->kind) {
        case PuzzleHint::Kind::Move:
            say(kHintedMoves[hint->heading],
                plural("It can be done in %1 more move",
                       "It can be done in %1 more moves")(hint->moves));
            break;
        case PuzzleHint::Kind::GoBack:
            say(plural("Hint: undo %1 move", "Hint: undo %1 moves")(hint->moves),
                message("There is no solution from here"));
            break;
        case PuzzleHint::Kind::Unsolvable:
            say(message("No hint"), message("This puzzle has no solution"));
            break;
        case PuzzleHint::Kind::Unknown:
            say(message("No hint"), message("There are too many ways to try from here"));
            break;
        }
    } else if (stepper.keepsPlayerWaiting()) {
        say(message("Looking for a hint…"), banner.detail);
    } else if (session.game().isStuck()) {
        say(message("No way to move"), {}, howToGoBack);
    }
}

Text narrationOf(const Game& game)
{
    const Position& position = game.position();
    Text words = message("Move %1")(game.ticks());
    for (const GameEvent& event : game.events()) {
        if (const Text news = newsOf(event, position); !news.empty()) {
            words = msg::kPair(words, news);
        }
    }
    for (const Heading heading : kHeadings) {
        if (heading != opposite(game.snake().heading())) {
            const Cell next = wrapped(game.snake().head(), heading, position.board().size());
            words = msg::kPair(words, message("a way, and what lies there", "%1: %2")(
                                          nameOfWay(heading), nameOfWhatIsAt(position, next)));
        }
    }
    return words;
}

} // namespace snake
