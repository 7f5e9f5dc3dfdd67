#include "core/screens/hud/banners.h"

#include "core/profile/scores/table_id.h"
#include "core/screens/hud/key_hints.h"
#include "core/screens/hud/panel.h"
#include "core/screens/hud/puzzle_words.h"
#include "core/session/game_choice.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "core/text/messages/session.h"
#include "core/text/messages/twists.h"
#include "core/text/names.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace snake {
namespace {

Text wordsFor(Cause cause)
{
    switch (cause) {
    case Cause::Wall: return msg::kHitTheWall;
    case Cause::Self: return msg::kRanIntoYourself;
    case Cause::Snake: return msg::kRanIntoAnother;
    case Cause::Poison: return message("You ate poison");
    }
    std::unreachable();
}

using SnakeNamer = std::function<Text(SnakeId)>;

Text endTitle(const Game& game, const SnakeNamer& name)
{
    const bool isPerson = game.setup().people() > 0;
    if (const auto death = game.snake().death()) {
        if (!isPerson) {
            return message("The autopilot crashed");
        }
        const Item* hit = game.position().itemAt(death->cell);
        return hit != nullptr && hit->kind == Item::Kind::LockedFood
                   ? message("That food was still locked")
                   : crashOnPiece(game).value_or(wordsFor(death->cause));
    }
    if (game.status() == Status::Won) {
        return isPerson ? msg::kFilledTheBoard : message("The autopilot filled the board");
    }
    if (game.status() == Status::Beaten) {
        return message("%1 ate %2 first")(name(leadingRival(game)), *game.rules().goal);
    }
    if (!isPerson && game.rules().pace == Pace::Steps) {
        return message("The autopilot is stuck");
    }
    return game.status() == Status::TimeUp ? msg::kTimeIsUp : msg::kLeftTheGame;
}

Banner levelBanner(const Game& game)
{
    const MapInfo& level = game.setup().map.info;
    if (!twistsAddedToLevel(game.setup()).empty()) {
        return {.title = msg::kLevelPassed,
                .detail = plural("%1 move", "%1 moves")(game.ticks()),
                .facts = {message("Stars are for the level with no twists added")}};
    }
    const int stars = starsEarned(level, outcomeOf(game));
    Banner banner{.title = msg::kLevelPassed,
                  .detail = msg::kStarsInMoves(stars, game.ticks()),
                  .stars = stars,
                  .feat = Feat::Stars};
    if (level.stars && stars < 3) {
        const Tick limit = stars == 2 ? level.stars->threeStars : level.stars->twoStars;
        banner.facts = {plural("The next star needs %1 move or fewer",
                               "The next star needs %1 moves or fewer")(limit)};
    }
    return banner;
}

/// A single twist is explained, unless a level does that with its hint.
void addTwists(Banner& banner, const GameSetup& setup)
{
    const std::vector<Twist> twists = setup.rules.twists.list();
    if (twists.size() == 1 && setup.map.info.hint.empty()) {
        banner.facts.push_back(msg::kPair(nameOf(twists.front()), descriptionOf(twists.front())));
    } else if (!twists.empty()) {
        banner.facts.push_back(msg::kChosenTwists(nameOf(setup.rules.twists)));
    }
}

Text progressOf(const Outcome& outcome)
{
    return plural("%1 food in %2", "%1 foods in %2")(outcome.eaten, stopwatchText(outcome.elapsed));
}

Banner sprintReadyBanner(const Game& game)
{
    const std::optional<int> goal = game.rules().goal;
    return {.title = nameOfSprint(goal),
            .detail = goal ? message("Eat %1 as fast as you can")(*goal)
                           : message("Fill the board as fast as you can"),
            .prompt = msg::kPressToStart};
}

/// Gives a closing banner the sprint's time, in place of its score.
void addSprintResult(Banner& banner, const Game& game)
{
    const Text progress = progressOf({.elapsed = game.elapsed(), .eaten = game.tally().eaten});
    banner.detail = progress;
    banner.facts.clear();
    if (game.status() == Status::Won && game.rules().goal) {
        banner = {.title = message("Finished in %1")(stopwatchText(game.elapsed())),
                  .detail = msg::kNumberOfFoods(game.tally().eaten)};
    }
}

Text resultOfGhost(const Recording& ghost)
{
    if (isSprint(ghost.setup.mode)) {
        return progressOf(ghost.outcome);
    }
    if (const auto goal = ghost.setup.rules.goal) {
        return ghost.outcome.status == Status::Won
                   ? plural("%1 move", "%1 moves")(ghost.outcome.ticks)
                   : message("%1 of %2 eaten")(ghost.outcome.eaten, *goal);
    }
    return msg::kFinalScore(ghost.outcome.score);
}

Text roundTakenBy(const Text& winner)
{
    return winner == Text(msg::kYou) ? message("You take the round") : msg::kRoundTaken(winner);
}

Text matchTakenBy(const Text& winner)
{
    return winner == Text(msg::kYou) ? message("You win the match") : msg::kMatchTaken(winner);
}

Banner roundBanner(const Game& game, const SnakeNamer& name)
{
    const std::optional<SnakeId> winner = game.roundWinner();
    Banner banner{.title = winner ? roundTakenBy(name(*winner)) : msg::kRoundDrawn,
                  .prompt = msg::kPressForNextRound,
                  .isHeadline = true};
    if (std::ranges::count_if(game.position().snakes(), &Snake::alive) < 2) {
        banner.detail =
            winner ? message("Every other snake has crashed") : message("No snake is left");
        return banner;
    }
    const Text end =
        game.timeLeft() == Milliseconds(0) ? msg::kTimeIsUp : message("The board is full");
    banner.detail = msg::kPair(end, winner ? message("the longest snake wins")
                                           : message("the longest snakes are tied"));
    for (const Snake& snake : game.position().snakes()) {
        if (snake.alive()) {
            banner.facts.push_back(
                message("%1: length %2")(name(snake.id()), snake.length() + snake.growth()));
        }
    }
    return banner;
}

Banner endBanner(const Game& game, const SnakeNamer& name)
{
    if (const auto winner = game.roundWinner(); winner && game.status() != Status::Abandoned) {
        Banner banner = roundBanner(game, name);
        banner.title = matchTakenBy(name(*winner));
        banner.prompt = {};
        banner.feat = game.setup().controllerOf(*winner) == ControllerKind::Person
                          ? std::optional(Feat::WonMatch)
                          : std::nullopt;
        return banner;
    }
    const bool isWon = game.status() == Status::Won;
    const bool isTimed = isSprint(game.setup().mode);
    if (game.rules().goal && isWon && !isTimed) {
        return levelBanner(game);
    }
    Banner banner{.title = endTitle(game, name),
                  .detail = msg::kFinalScore(game.tally().score),
                  .feat = isWon ? std::optional(Feat::FilledBoard) : std::nullopt};
    if (isTimed) {
        addSprintResult(banner, game);
    } else if (const auto goal = game.rules().goal) {
        banner.detail = game.position().isExitOpen()
                            ? message("The exit was open")
                            : message("%1 of %2 eaten")(game.tally().eaten, *goal);
    }
    return banner;
}

struct Margin {
    std::int64_t lead = 0;
    Text words; ///< With no sign.
};

/// In a level or a sprint the quicker wins, or else the one who ate more. Any other race goes by
/// points.
Margin marginOver(const Outcome& ghost, const Game& game)
{
    const bool isTimed = isSprint(game.setup().mode);
    if (!isTimed && !game.rules().goal) {
        const Points points = game.tally().score - ghost.score;
        return {points, plural("%1 point", "%1 points")(std::abs(points))};
    }
    if (game.status() != Status::Won || ghost.status != Status::Won) {
        const int foods = game.tally().eaten - ghost.eaten;
        return {foods, msg::kNumberOfFoods(std::abs(foods))};
    }
    if (isTimed) {
        const Milliseconds saved = ghost.elapsed - game.elapsed();
        return {saved.count(), message("%1 s")(marginText(saved))};
    }
    const Tick moves = ghost.ticks - game.ticks();
    return {moves, plural("%1 move", "%1 moves")(std::abs(moves))};
}

Banner readyBanner(const Game& game)
{
    Banner banner{.title = msg::kReady, .prompt = msg::kPressToStart};
    if (game.rules().roundsToWin) {
        banner.title = msg::kRoundNumber(game.round());
    } else if (isSprint(game.setup().mode)) {
        banner = sprintReadyBanner(game);
    } else if (game.rules().goal) {
        const MapInfo& level = game.setup().map.info;
        banner.title = game.setup().challenge.empty()
                           ? nameOf(level)
                           : msg::kPair(headingOf(game.setup()), nameOf(level));
        banner.detail = aimOf(game);
        if (const Text hint = hintOf(level); !hint.empty()) {
            banner.facts = {hint};
        }
        if (game.rules().timeLimit) {
            banner.detail =
                msg::kPair(banner.detail, msg::kTimeLimit(clockText(*game.rules().timeLimit)));
        }
        if (level.stars && game.rules().pace != Pace::Steps) { // There the panel is in sight.
            banner.detail =
                msg::kPair(banner.detail, msg::kThreeStarsWithin(level.stars->threeStars));
        }
    }
    addTwists(banner, game.setup());
    return banner;
}

SnakeNamer namerOf(const Session& session)
{
    return std::bind_front(&Session::tagOf, &session);
}

void addBest(Banner& banner, const Game& game, Points best)
{
    const Points score = game.tally().score;
    if (score > best) {
        banner.detail = msg::kNewBest(score);
    }
    if (best == 0) {
        return; // To beat a best of nothing is no feat.
    }
    if (score > best) {
        banner.facts.push_back(message("You beat the old best by %1")(score - best));
        banner.feat = banner.feat.value_or(Feat::NewBest);
    } else {
        banner.facts.push_back(score == best ? message("You matched the best score")
                                             : message("%1 short of the best score")(best - score));
    }
}

void addRecord(Banner& banner, const Game& game, const LevelRecord& record)
{
    if (record.stars == 0) {
        return;
    }
    const Tick saved = game.status() == Status::Won ? record.moves.value_or(0) - game.ticks() : 0;
    banner.facts.push_back(
        saved > 0 ? plural("You beat your best by %1 move", "You beat your best by %1 moves")(saved)
                  : msg::packs::kYourBest(summaryOf(record)));
}

void addMedal(Banner& banner, const MedalScores& medals, Points score, std::optional<Medal> held)
{
    banner.medal = medals.wonBy(score);
    if (banner.medal) {
        banner.facts.insert(banner.facts.begin(), message("%1 won")(nameOf(*banner.medal)));
    }
    if (banner.medal > held) {
        banner.feat = Feat::Medal;
    }
    if (const std::optional<Medal> next = medals.nextAfter(score)) {
        banner.facts.push_back(message("%1 more for %2")(medals.of(*next) - score, nameOf(*next)));
    }
}

void addFinale(Banner& banner, const PackEnd& pack, const LevelRecord& record)
{
    const int stars = pack.starsElsewhere + std::max(record.stars, banner.stars.value_or(0));
    banner.title = message("The end of “%1”!")(pack.name);
    banner.feat = Feat::Finale;
    banner.isHeadline = true;
    banner.facts.insert(banner.facts.begin(),
                        {stars == pack.mostStars ? message("Every star is yours!")
                                                 : message("That was the last level!"),
                         msg::kStarCount(stars, pack.mostStars)});
}

void addHistory(Banner& banner, const Game& game, const SprintHistory& history)
{
    Text verdict;
    if (game.status() == Status::Won) {
        const std::optional<Milliseconds> lead = leadOver(history.best, game);
        const std::string margin = marginText(lead.value_or(Milliseconds(0)));
        switch (standingOf(lead)) {
        case Standing::None: verdict = message("Your first finish here"); break;
        case Standing::Level: verdict = message("Equal to your best"); break;
        case Standing::Behind: verdict = message("%1 behind your best")(margin); break;
        case Standing::Ahead:
            verdict = message("New best by %1")(margin);
            banner.feat = banner.feat.value_or(Feat::NewBest);
            break;
        }
    }
    const Text attempt = message("attempt %1")(history.attempt);
    if (verdict.empty() || !game.rules().goal) {
        banner.detail =
            msg::kPair(banner.detail, verdict.empty() ? attempt : msg::kPair(verdict, attempt));
    } else {
        banner.detail = msg::kPair(verdict, attempt);
    }
}

Text verdictOnRace(const Margin& margin, const std::optional<Text>& rival)
{
    if (margin.lead > 0) {
        return rival ? message("You beat %1 by %2")(*rival, margin.words)
                     : message("You beat the ghost by %1")(margin.words);
    }
    if (margin.lead < 0) {
        return rival ? message("%1 wins by %2")(*rival, margin.words)
                     : message("The ghost wins by %1")(margin.words);
    }
    return rival ? message("A tie with %1")(*rival) : message("A tie with the ghost");
}

/// Puts first who won the race, and by how much. Only a win is a feat.
void addRace(Banner& banner, const Game& game, const Recording& ghost)
{
    // The name alone may be the player's own.
    const Text name = nameOfGhost(ghost);
    const auto rival =
        name == msg::kGhost ? std::nullopt : std::optional(message("%1's ghost")(name));
    const Margin margin = marginOver(ghost.outcome, game);
    banner.detail = msg::kPair(banner.title, banner.detail);
    banner.feat = margin.lead > 0 ? std::optional(Feat::BeatGhost) : std::nullopt;
    banner.title = verdictOnRace(margin, rival);
    const bool isByPoints = !isSprint(game.setup().mode) && !game.rules().goal;
    banner.facts.insert(banner.facts.begin(),
                        isByPoints && rival
                            ? message("%1 scored %2")(*rival, ghost.outcome.score)
                            : msg::kPair(rival.value_or(name), resultOfGhost(ghost)));
}

Banner pausedBanner(const Session& session, Text prompt)
{
    return {.title = msg::kPaused,
            .detail =
                session.hidesBoard() ? message("The board is hidden until you go on") : Text(),
            .prompt = std::move(prompt),
            .isHeadline = session.phase() == Phase::Paused};
}

Banner steppingBanner(const Session& session, const Keymap& keys)
{
    Banner banner = readyBanner(session.game());
    banner.prompt = {};
    banner.narration = narrationOf(session.game());
    addAdvice(banner, session, keys);
    return banner;
}

Banner resultBanner(const Session& session)
{
    Banner banner = endBanner(session.game(), namerOf(session));
    if (const int hints = session.hintsTaken(); hints > 0) {
        banner.detail = msg::kPair(banner.detail, plural("with %1 hint", "with %1 hints")(hints));
    }
    return banner;
}

Banner waitingBanner(const Session& session)
{
    const Game& game = session.game();
    const bool hasMoved =
        game.rules().roundsToWin ? game.timeLeft() != game.rules().timeLimit : game.ticks() > 0;
    Banner banner = readyBanner(game);
    if (hasMoved) {
        banner = pausedBanner(session, isAnyPersonAlive(game) ? msg::kPressToGoOn
                                                              : message("Press Space to resume"));
    } else if (const Recording* ghost = session.targets().ghost) {
        const Text name = nameOfGhost(*ghost);
        const Text racing =
            name == msg::kGhost ? message("Racing the ghost") : message("Racing %1")(name);
        banner.facts.insert(banner.facts.begin(), msg::kPair(racing, resultOfGhost(*ghost)));
        if (isRanked(game.setup()) && isOnKnownFood(game.setup())) {
            banner.facts.emplace_back(message("The food is known, so this game takes no rank."));
        }
    }
    if (const std::optional<int> count = session.countdown()) {
        banner.prompt = message("Starting in %1")(*count);
    }
    return banner;
}

Banner closingBanner(const Session& session, const Keymap& keys)
{
    const Game& game = session.game();
    const Targets& targets = session.targets();
    Banner banner = resultBanner(session);
    // A race that was not won, or that takes no rank, is compared with its ghost alone.
    if (targets.ghost == nullptr || !(isDefeat(session) || isOnKnownFood(game.setup()))) {
        if (targets.best && !game.rules().goal) { // A level is about its stars.
            addBest(banner, game, *targets.best);
        }
        addRecord(banner, game, targets.record);
        if (targets.history) {
            addHistory(banner, game, *targets.history);
        }
    }
    if (targets.ghost != nullptr) {
        addRace(banner, game, *targets.ghost);
    }
    if (const auto medals = medalsOf(game.setup()); medals && isRanked(game.setup())) {
        addMedal(banner, *medals, game.tally().score, targets.medal);
    }
    if (targets.packEnd && banner.feat == Feat::Stars && game.setup().people() > 0) {
        addFinale(banner, *targets.packEnd, targets.record);
    }
    if (presetOf(game.setup().mode).rewindable && game.setup().people() > 0) {
        banner.detail =
            msg::kPair(banner.detail, msg::kHoldToRewind(firstKeyOf(keys, Action::Rewind)));
    }
    banner.prompt = session.leadsToNextLevel() ? msg::kNextLevel : msg::kPlayAgain;
    return banner;
}

std::optional<Banner> replayBanner(const Session& session)
{
    const Game& game = session.game();
    if (session.phase() == Phase::Over) {
        return Banner{.title = msg::kEndOfReplay, .detail = resultBanner(session).detail};
    }
    return game.isRoundOver()
               ? std::optional(Banner{.title = roundBanner(game, namerOf(session)).title})
               : std::nullopt;
}

} // namespace

std::optional<Banner> bannerOf(const Session& session, const Keymap& keys)
{
    if (session.isReplay()) {
        return replayBanner(session);
    }
    switch (session.phase()) {
    case Phase::Running: break;
    case Phase::Ready: return waitingBanner(session);
    case Phase::Paused:
        return pausedBanner(session, session.isPausedBy(PauseReason::Player)
                                         ? msg::kPressToResume(firstKeyOf(keys, Action::Pause),
                                                               firstKeyOf(keys, Action::Restart))
                                         : Text());
    case Phase::RoundOver: return roundBanner(session.game(), namerOf(session));
    case Phase::Over: return closingBanner(session, keys);
    }
    if (session.stepper() != nullptr) {
        return steppingBanner(session, keys);
    }
    if (session.inputContext() == InputContext::Waiting) {
        return Banner{.title = msg::kYouAreOut,
                      .prompt = message("Space skips to the end of the round")};
    }
    return std::nullopt;
}

Text endingOf(const Game& game)
{
    return endBanner(game, std::bind_front(nameOfSnake, std::cref(game.setup()))).title;
}

bool isNewBest(const Session& session)
{
    const Targets& targets = session.targets();
    const Game& game = session.game();
    const Points rival = targets.ghost != nullptr ? targets.ghost->outcome.score : 0;
    return targets.best && !game.rules().goal
           && game.tally().score > std::max(*targets.best, rival);
}

bool isDefeat(const Session& session)
{
    const Game& game = session.game();
    const Recording* ghost = session.targets().ghost;
    return (game.rules().goal && game.status() != Status::Won)
           || (ghost != nullptr && marginOver(ghost->outcome, game).lead <= 0);
}

Text nameOfGhost(const Recording& ghost)
{
    constexpr std::size_t kLongest = 12;
    return trimmed(ghost.player).empty() ? msg::kGhost
                                         : Text(safeLine(trimmed(ghost.player), kLongest));
}

} // namespace snake
