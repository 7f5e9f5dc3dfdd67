#include "core/session/banners.h"

#include "core/model/recording.h"
#include "core/session/panel.h"
#include "core/text/messages/common.h"
#include "core/text/messages/session.h"
#include "core/text/names.h"

namespace snake {
namespace {

Text wordsFor(Cause cause)
{
    switch (cause) {
    case Cause::Wall: return msg::kHitTheWall;
    case Cause::Self: return msg::kRanIntoYourself;
    case Cause::Snake: return msg::kRanIntoAnother;
    }
    std::unreachable();
}

Text endTitle(const Game& game)
{
    if (const auto death = game.snake().death()) {
        return wordsFor(death->cause);
    }
    if (game.status() == Status::Won) {
        return msg::kFilledTheBoard;
    }
    return game.status() == Status::TimeUp ? msg::kTimeIsUp : msg::kLeftTheGame;
}

Text standings(const Game& game)
{
    std::string wins;
    for (const Snake& snake : game.position().snakes()) {
        wins += (wins.empty() ? "" : " : ") + std::to_string(game.tally(snake.id()).roundsWon);
    }
    return Text(wins);
}

} // namespace

Banner readyBanner(const Game& game)
{
    Banner banner{.title = msg::kReady, .prompt = msg::kPressToStart};
    if (game.rules().roundsToWin) {
        banner.title = msg::kRoundNumber(game.round());
    } else if (const auto goal = game.rules().goal) {
        const MapInfo& level = game.setup().map.info;
        banner.title = nameOf(level);
        banner.detail = msg::kEatToPass(*goal);
        if (level.stars) {
            banner.detail =
                msg::kPair(banner.detail, msg::kThreeStarsWithin(level.stars->threeStars));
        }
    }
    return banner;
}

Banner roundBanner(const Game& game)
{
    const std::optional<SnakeId> winner = game.roundWinner();
    return {.title =
                winner ? msg::kRoundTaken(nameOfSnake(game.setup(), *winner)) : msg::kRoundDrawn,
            .detail = standings(game),
            .prompt = msg::kPressForNextRound};
}

Banner endBanner(const Game& game)
{
    if (const auto winner = game.roundWinner(); winner && game.status() != Status::Abandoned) {
        return {.title = msg::kMatchTaken(nameOfSnake(game.setup(), *winner)),
                .detail = standings(game)};
    }
    if (game.rules().goal && game.status() == Status::Won) {
        const int stars = starsEarned(game.setup().map.info, outcomeOf(game));
        return {.title = msg::kLevelPassed,
                .detail = msg::kStarsInMoves(stars, game.ticks()),
                .stars = stars};
    }
    return {.title = endTitle(game), .detail = msg::kFinalScore(game.tally().score)};
}

} // namespace snake
