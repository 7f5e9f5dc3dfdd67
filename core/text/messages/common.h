#pragma once

#include "core/text/text.h"

/// Words that many screens of both editions share.
namespace snake::msg {

inline constexpr Message kSnake{"Snake", "贪吃蛇"};

inline constexpr Message kPlay{"Play", "开始游戏"};
inline constexpr Message kContinue{"Continue", "继续游戏"};
inline constexpr Message kNewGame{"New game", "新游戏"};
inline constexpr Message kHighScores{"High scores", "排行榜"};
inline constexpr Message kStatistics{"Statistics", "统计"};
inline constexpr Message kSettings{"Settings", "设置"};
inline constexpr Message kHowToPlay{"How to play", "玩法说明"};
inline constexpr Message kQuit{"Quit", "退出"};
inline constexpr Message kWatch{"Watch", "观看回放"};
inline constexpr Message kWatchAutopilot{"Watch the autopilot", "观看自动驾驶"};
inline constexpr Message kRace{"Race", "挑战"};
inline constexpr Message kRaceYourBest{"Race your best", "挑战今日最佳"};
inline constexpr Message kBack{"Back", "返回"};

inline constexpr Message kMode{"Mode", "模式"};
inline constexpr Message kMap{"Map", "地图"};
inline constexpr Message kMaps{"Maps", "地图库"};
inline constexpr Message kSize{"Size", "大小"};
inline constexpr Message kFoods{"Foods", "食物数量"};
inline constexpr Message kWrapEdges{"Wrap round the edges", "穿越边界"};
inline constexpr Message kStartingGear{"Starting gear", "起始挡位"};
inline constexpr Message kPlayers{"Players", "玩家人数"};
inline constexpr Message kBots{"Bots", "电脑数量"};
inline constexpr Message kBotStrength{"Bot strength", "电脑难度"};
inline constexpr Message kOneFood{"1 food", "1 个食物"};
inline constexpr Message kManyFoods{"%1 foods", "%1 个食物"};
inline constexpr Message kLevelNumber{"Level %1", "第 %1 关"};
inline constexpr Message kStarCount{"%1 / %2 stars", "%1 / %2 颗星"};

inline constexpr Message kPlayerName{"Player name", "玩家名字"};
inline constexpr Message kLanguage{"Language", "语言"};
inline constexpr Message kKeys{"Keys", "按键"};
inline constexpr Message kPressAKey{"Press a key", "请按键"};
inline constexpr Message kRestoreDefaults{"Restore defaults", "恢复默认"};

inline constexpr Message kRank{"Rank", "名次"};
inline constexpr Message kName{"Name", "名字"};
inline constexpr Message kScore{"Score", "得分"};
inline constexpr Message kLength{"Length", "长度"};
inline constexpr Message kTime{"Time", "时间"};
inline constexpr Message kDate{"Date", "日期"};
inline constexpr Message kScoresOverTime{"Scores over time", "得分走势"};
inline constexpr Message kAskToDeleteGame{"Delete the game in which %1 scored %2?",
                                          "要删除 %1 得 %2 分的这一局吗？"};

inline constexpr Message kOn{"On", "开"};
inline constexpr Message kOff{"Off", "关"};
inline constexpr Message kOk{"OK", "确定"};
inline constexpr Message kCancel{"Cancel", "取消"};
inline constexpr Message kDelete{"Delete", "删除"};

/// Joins two short facts on one line.
inline constexpr Message kPair{"%1 · %2", "%1 · %2"};

/// A place in a file, or a file, and what is wrong there.
inline constexpr Message kInFile{"%1: %2", "%1：%2"};

} // namespace snake::msg
