#pragma once

#include "core/text/text.h"

/// The desktop edition's high scores and statistics.
namespace snake::msg::desktop {

inline constexpr Message kTable{"Table", "榜单"};
inline constexpr Message kShowAll{"Show all %1", "显示全部 %1 局"};
inline constexpr Message kNoScoresYet{"No scores yet. Finish a game, and it will be here.",
                                      "还没有成绩。玩完一局就会显示在这里。"};
inline constexpr Message kRaceTip{"Play the same game, with this one as a ghost beside you",
                                  "玩同一局，让这条蛇作为影子和你比赛"};
inline constexpr Message kAddToScores{"Add to the high scores", "加入排行榜"};
inline constexpr Message kExportTitle{"Export the game", "导出录像"};
inline constexpr Message kImportTitle{"Import a game", "导入录像"};
inline constexpr Message kGameFiles{"Snake games (*.snakegame);;All files (*)",
                                    "贪吃蛇录像 (*.snakegame);;所有文件 (*)"};
inline constexpr Message kExported{"Exported to %1", "已导出到 %1"};
inline constexpr Message kImported{"Imported at rank %1.", "已导入，排第 %1 名。"};
inline constexpr Message kAlreadyImported{"That game is here already, at rank %1.",
                                          "这局已经在榜单里了，排第 %1 名。"};
inline constexpr Message kClearTable{"Clear table", "清空榜单"};
inline constexpr Message kReallyClear{"Delete every game in this table, for good?\n%1",
                                      "要永久删除这个榜单里的所有成绩吗？\n%1"};

inline constexpr Message kYouRank{"You rank number %1", "你排第 %1 名"};
inline constexpr Message kYourName{"Your name", "你的名字"};
inline constexpr Message kNameFirst{"First type your name below, and press Enter",
                                    "请先在下方输入名字，再按回车"};

inline constexpr Message kHowGamesEnded{"How games ended", "结束方式"};
inline constexpr Message kPlotLegend{"A dot for each game; the line is the best so far",
                                     "每个点是一局，折线是当时的最高分"};

} // namespace snake::msg::desktop
