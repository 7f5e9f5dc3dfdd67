#pragma once

#include "core/text/text.h"

#include <array>

/// The panel and the banners of a game being played or watched.
namespace snake::msg {

inline constexpr Message kBest{"Best", "最高分"};
inline constexpr Message kFoodPoints{"Per food", "每个食物"};
inline constexpr Message kSpeed{"Speed", "速度"};
inline constexpr Message kGearSpeed{"Gear %1", "%1 挡"};
inline constexpr Message kIntervalSpeed{"%1 ms", "%1 毫秒"};
inline constexpr Message kWalking{"Normal", "正常"};
inline constexpr Message kDashing{"Dashing", "冲刺中"};
inline constexpr Message kSlowed{"Slowed %1", "减速 %1"};
inline constexpr Message kTimeLeft{"Time left", "剩余时间"};
inline constexpr Message kGoal{"Goal", "目标"};
inline constexpr Message kMoves{"Moves", "步数"};
inline constexpr Message kOutOf{"%1 / %2", "%1 / %2"};
inline constexpr Message kMultiplier{"Multiplier", "倍率"};
inline constexpr Message kTimes{"x%1", "x%1"};
inline constexpr Message kRound{"Round", "局数"};
inline constexpr Message kGhost{"Ghost", "影子"};
inline constexpr Message kWatchSpeed{"Playback", "播放速度"};
inline constexpr Message kFlatOut{"Max", "最快"};
inline constexpr Message kNumberedPlayer{"Player %1", "玩家 %1"};
inline constexpr Message kNumberedBot{"Bot %1", "电脑 %1"};

/// In the order of Bonus::Kind.
inline constexpr std::array kBonusNames{Message{"Extra points", "加分"},
                                        Message{"Slow down", "减速"}, Message{"Shrink", "缩短"}};

inline constexpr Message kReady{"Ready", "准备"};
inline constexpr Message kRoundNumber{"Round %1", "第 %1 局"};
inline constexpr Message kPressToStart{"Press a direction to start", "按方向键开始"};
inline constexpr Message kEatToPass{"Eat %1 to pass", "吃到 %1 个食物即可过关"};
inline constexpr Message kThreeStarsWithin{"three stars within %1 moves", "%1 步内得三星"};
inline constexpr Message kPaused{"Paused", "已暂停"};
inline constexpr Message kPressToResume{"%1 to go on, %2 to restart", "按 %1 继续，按 %2 重新开始"};
inline constexpr Message kRoundTaken{"%1 takes the round", "%1 赢下本局"};
inline constexpr Message kRoundDrawn{"The round is a draw", "本局平局"};
inline constexpr Message kPressForNextRound{"Space for the next round", "按空格进入下一局"};
inline constexpr Message kMatchTaken{"%1 wins the match", "%1 赢得比赛"};

inline constexpr Message kHitTheWall{"You hit the wall", "你撞墙了"};
inline constexpr Message kRanIntoYourself{"You ran into yourself", "你撞到了自己"};
inline constexpr Message kRanIntoAnother{"You ran into another snake", "你撞到了别的蛇"};
inline constexpr Message kFilledTheBoard{"You filled the board", "你赢了"};
inline constexpr Message kLevelPassed{"Level passed", "过关！"};
inline constexpr Message kTimeIsUp{"Time is up", "时间到"};
inline constexpr Message kLeftTheGame{"You left the game", "正常退出"};
inline constexpr Message kFinalScore{"Score %1", "得分 %1"};
inline constexpr Message kNewBest{"New best: %1", "新纪录：%1"};
inline constexpr Message kStarsInMoves{"%1 of 3 stars in %2 moves", "%2 步，获得 %1 颗星"};
inline constexpr Message kHoldToRewind{"hold %1 to rewind", "按住 %1 倒带"};
inline constexpr Message kPlayAgain{"Play again? (Y/N)", "再来一局吗？(Y/N)"};
inline constexpr Message kNextLevel{"Next level? (Y/N)", "进入下一关吗？(Y/N)"};
inline constexpr Message kEndOfReplay{"End of the replay", "回放结束"};

} // namespace snake::msg
