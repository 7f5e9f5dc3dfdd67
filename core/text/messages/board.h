#pragma once

#include "core/text/text.h"

/// The desktop edition's board, its banners and its themes.
namespace snake::msg::board {

inline constexpr Message kBoard{"Game board", "游戏区"};
inline constexpr Message kPanel{"Game figures", "游戏数据"};
inline constexpr Message kOverview{"Overview of the map", "地图概览"};
inline constexpr Message kStars{"%1 of 3 stars", "%1 颗星（共 3 颗）"};
inline constexpr Message kNewBest{"New best!", "新纪录！"};

inline constexpr Message kGoOn{"Go on", "继续"};
inline constexpr Message kNextRound{"Next round", "下一局"};
inline constexpr Message kNextLevel{"Next level", "下一关"};
inline constexpr Message kPlayAgain{"Play again", "再来一局"};
inline constexpr Message kWatchAgain{"Watch again", "再看一遍"};

inline constexpr Message kThemeIsNotJson{"The theme %1 is not JSON: %2",
                                         "主题 %1 不是有效的 JSON：%2"};
inline constexpr Message kThemeLacks{"The theme %1 has no valid \"%2\"", "主题 %1 缺少有效的“%2”"};

} // namespace snake::msg::board
