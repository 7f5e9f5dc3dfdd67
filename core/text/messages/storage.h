#pragma once

#include "core/text/text.h"

#include <array>

/// The words about the data folder and what is in it.
namespace snake::msg::storage {

inline constexpr Message kUnnamedPlayer{"Player", "玩家"};

inline constexpr Message kSetAside{"%1 is damaged (%2). It has been kept as %3",
                                   "%1 已损坏（%2）。该文件已保留为 %3"};
inline constexpr Message kLeftInPlace{"%1 is damaged (%2). It has been left as it is.",
                                      "%1 已损坏（%2）。该文件保持原样。"};
inline constexpr Message kNotJson{
    "it is not a whole JSON object; the settings that could be read still hold",
    "不是完整的 JSON 对象；能读出的设置仍然有效"};
inline constexpr Message kFileTooLarge{"it is far too large", "文件过大"};
inline constexpr Message kBadSetting{"%1: the value of “%2” is not valid, so the default is used.",
                                     "%1：“%2”的值无效，已改用默认值。"};
inline constexpr Message kWouldOverwrite{"%1 is damaged, and no copy of it could be kept.",
                                         "%1 已损坏，而且无法为它保留副本。"};

inline constexpr Message kSettingsNotSaved{"The settings were not saved. %1", "设置未能保存。%1"};
inline constexpr Message kGameNotKept{"The game was not saved, so it cannot be continued later. %1",
                                      "这局游戏未能保存，之后将无法继续。%1"};
inline constexpr Message kAutosaveFailed{"The game in progress is not being saved. %1",
                                         "进行中的游戏无法自动保存。%1"};
inline constexpr Message kResultNotSaved{"The result of the game was not saved. %1",
                                         "这局游戏的成绩未能保存。%1"};
inline constexpr Message kNameNotSaved{"The name was not saved. %1", "名字未能保存。%1"};

inline constexpr Message kOpenElsewhere{"This game is open in another window or terminal.",
                                        "这局游戏正在另一个窗口或终端中进行。"};
inline constexpr Message kOpenElsewhereBrief{"Open in another program", "已在另一个程序中打开"};
inline constexpr Message kNoLongerKept{"This game is no longer there to continue.",
                                       "这局游戏已经不在了，无法继续。"};
inline constexpr Message kKeptDetail{"Score %1 · %2 · %3", "%1 分 · %2 · %3"};

inline constexpr Message kWrapping{"open edges", "可穿越边界"};
inline constexpr Message kStartLength{"length %1", "初始长度 %1"};
inline constexpr Message kSeed{"seed %1", "种子 %1"};
inline constexpr Message kSnakes{"%1 snakes", "%1 条蛇"};
inline constexpr Message kOlderTable{"%1 (earlier version %2)", "%1（旧版 %2）"};

inline constexpr Message kShareLine{"Snake daily %1 · score %2 · length %3 · %4",
                                    "贪吃蛇每日挑战 %1 · %2 分 · 长度 %3 · %4"};
inline constexpr Message kShareStreak{"%1 · %2 days running", "%1 · 连续 %2 天"};

inline constexpr Message kGames{"Games", "对局数"};
inline constexpr Message kFoodEaten{"Food eaten", "吃到的食物"};
inline constexpr Message kTimePlayed{"Time played", "游戏时长"};
inline constexpr Message kBestScore{"Best score", "最高得分"};
inline constexpr Message kLongestSnake{"Longest snake", "最长的蛇"};

/// In the order of Statistics::endings.
inline constexpr std::array kEndings{
    Message{"Hit a wall", "撞墙"},
    Message{"Ran into yourself", "撞到自己"},
    Message{"Hit another snake", "撞到别的蛇"},
    Message{"Won", "获胜"},
    Message{"Out of time", "时间到"},
    Message{"Abandoned", "中途放弃"},
};

} // namespace snake::msg::storage
