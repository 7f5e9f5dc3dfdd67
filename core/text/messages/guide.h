#pragma once

#include "core/text/text.h"

/// The welcome and "How to play".
namespace snake::msg::guide {

inline constexpr Message kWelcome{"Welcome to Snake", "欢迎来到贪吃蛇"};
inline constexpr Message kAimHeading{"The aim", "目标"};
inline constexpr Message kAim{"Steer to the food to grow and score. Do not hit a wall or yourself.",
                              "控制小蛇吃到食物，就能变长并得分。别撞墙，也别撞到自己。"};
inline constexpr Message kWinning{"Fill the whole board and you win.",
                                  "让小蛇占满整张地图，你就赢了。"};

inline constexpr Message kRestartWhilePaused{"Restart, while paused", "暂停时重新开始"};
inline constexpr Message kQuickTurns{
    "Quick turns are queued, up to three, so two fast presses make a tight U-turn.",
    "连按的转向会排队，最多三个；快速连按两下就能原地掉头。"};
inline constexpr Message kGameIsKept{"Leaving a game keeps it under Continue.",
                                     "中途退出的游戏会保存在“继续游戏”里。"};

inline constexpr Message kMapsHeading{"On the map", "地图"};
inline constexpr Message kEdges{"An edge with no wall leads to the opposite edge.",
                                "没有墙的边缘通向对面的边缘。"};
inline constexpr Message kPortals{
    "Portals come in pairs: go into one and you come out beyond the other, heading the same way.",
    "传送门成对出现：从一个进去，会沿原方向从另一个出来。"};
inline constexpr Message kOwnTail{"Following your own tail is safe.",
                                  "紧跟着自己的尾巴走是安全的。"};

inline constexpr Message kModesHeading{"Modes", "模式"};

} // namespace snake::msg::guide
