#pragma once

#include "core/model/item.h"
#include "core/text/text.h"

#include <array>

/// The panel and the banners of a game being played or watched.
namespace snake::msg {

inline constexpr Message kBest = message("Best");
inline constexpr Message kFoodPoints = message("Per food");
inline constexpr Message kSpeed = message("Speed");
inline constexpr Message kGearSpeed = message("Gear %1");
inline constexpr Message kWalking = message("Normal");
inline constexpr Message kDashing = message("Dashing");
inline constexpr Message kTimeLeft = message("Time left");
inline constexpr Message kGoal = message("Goal");
inline constexpr Message kMoves = message("Moves");
inline constexpr Message kOutOf = message("%1 / %2");
inline constexpr Message kMultiplier = message("Multiplier");
inline constexpr Message kTimes = message("x%1");
inline constexpr Message kRound = message("Round");
inline constexpr Message kGhost = message("Ghost");
inline constexpr Message kWatchSpeed = message("Playback");
inline constexpr Message kFlatOut = message("Max");
inline constexpr Message kYou = message("You");
inline constexpr Message kNumberedPlayer = message("Player %1");
inline constexpr Message kNumberedBot = message("Bot %1");

/// By bonusIndexOf().
inline constexpr std::array<Message, kBonusKinds.size()> kBonusNames{
    message("Extra points"), message("Slow down"), message("Shrink")};

inline constexpr Message kReady = message("Ready");
inline constexpr Message kRoundNumber = message("Round %1");
inline constexpr Message kPressToStart = message("Press a direction to start");
inline constexpr Message kEatToPass = message("Eat %1 to clear the level");
inline constexpr Message kTimeLimit = message("time limit %1");
inline constexpr Message kThreeStarsWithin =
    plural("three stars within %1 move", "three stars within %1 moves");
inline constexpr Message kPressToGoOn = message("Press a direction to resume");
inline constexpr Message kYouAreOut = message("You are out");
inline constexpr Message kPaused = message("Paused");
inline constexpr Message kPressToResume = message("Press %1 to resume, or %2 to restart");
inline constexpr Message kRoundTaken = message("%1 takes the round");
inline constexpr Message kRoundDrawn = message("The round is a draw");
inline constexpr Message kPressForNextRound = message("Press Space for the next round");
inline constexpr Message kMatchTaken = message("%1 wins the match");

inline constexpr Message kHitTheWall = message("You hit the wall");
inline constexpr Message kRanIntoYourself = message("You ran into yourself");
inline constexpr Message kRanIntoAnother = message("You ran into another snake");
inline constexpr Message kFilledTheBoard = message("You filled the board");
inline constexpr Message kLevelPassed = message("Level passed");
inline constexpr Message kTimeIsUp = message("Time is up");
inline constexpr Message kLeftTheGame = message("You left the game");
inline constexpr Message kFinalScore = message("Score %1");
inline constexpr Message kNewBest = message("New best: %1");
inline constexpr Message kStarsInMoves =
    plural("%1 of 3 stars in %2 move", "%1 of 3 stars in %2 moves").countedBy(2);
inline constexpr Message kHoldToRewind = message("hold %1 to rewind");
inline constexpr Message kPlayAgain = message("Play again? (Y/N)");
inline constexpr Message kNextLevel = message("Next level? (Y/N)");
inline constexpr Message kEndOfReplay = message("End of the replay");

inline constexpr Message kBestTimes = message("Best times");

} // namespace snake::msg
