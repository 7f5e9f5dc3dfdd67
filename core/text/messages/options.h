#pragma once

#include "core/text/text.h"

/// The options that all three programs share, and what can be wrong with a choice of game.
namespace snake::msg::options {

inline constexpr Message kUsage{"Usage: %1", "用法：%1"};
inline constexpr Message kOptions{"Options:", "选项："};
inline constexpr Message kDesktopSummary{
    "Plays Snake in a window. FILE is a map or a recording to open.",
    "在窗口中玩贪吃蛇。FILE 是要打开的地图或录像。"};
inline constexpr Message kConsoleSummary{
    "Plays Snake in the terminal. FILE is a map or a recording to open.",
    "在终端中玩贪吃蛇。FILE 是要打开的地图或录像。"};

inline constexpr Message kModeHelp{
    "classic (default), dash, arcade, timed, campaign, versus, daily, practice",
    "classic（默认）、dash、arcade、timed、campaign、versus、daily、practice"};
inline constexpr Message kMapHelp{"a built-in map, one of your own, or a file",
                                  "内置地图、你自己的地图或地图文件"};
inline constexpr Message kSizeHelp{"an empty field with a floor of W×H, each 4 to 254",
                                   "W×H 的空场地，边长 4 到 254"};
inline constexpr Message kWrapHelp{"leave out the outer wall, so that the edges wrap",
                                   "去掉最外圈的墙，可以穿越边界"};
inline constexpr Message kFoodsHelp{"food on the board at once, 1 to 99",
                                    "同时出现的食物数量，1 到 99"};
inline constexpr Message kLengthHelp{"length at the start, 1 to 65536", "起始长度，1 到 65536"};
inline constexpr Message kGearHelp{"the starting gear, 1 (slowest) to 11; default 5",
                                   "起始挡位，1（最慢）到 11，默认 5"};
inline constexpr Message kSeedHelp{"0 to 18446744073709551615; random if left out",
                                   "0 到 18446744073709551615，省略则随机"};
inline constexpr Message kLevelHelp{"the campaign's level, 1 (default) to 40",
                                    "闯关模式的关卡，1（默认）到 40"};
inline constexpr Message kDateHelp{"the day of the daily challenge; default today, in UTC",
                                   "每日挑战的日期，默认为今天（UTC）"};
inline constexpr Message kPlayersHelp{"people in versus, 1 (default) to 4",
                                      "对战人数，1（默认）到 4"};
inline constexpr Message kBotsHelp{"bots in versus, 0 to 5; default 1 if you play alone",
                                   "对战中电脑的数量，0 到 5，单人时默认 1"};
inline constexpr Message kStrengthHelp{"of the bots: easy, normal (default) or hard",
                                       "电脑的水平：easy、normal（默认）或 hard"};
inline constexpr Message kGhostHelp{"race a recording, on its own map, rules and seed",
                                    "与录像比赛，沿用它的地图、规则和种子"};
inline constexpr Message kAutopilotHelp{"watch the autopilot play", "观看自动驾驶"};
inline constexpr Message kLanguageHelp{"the language; otherwise the setting, or the system's",
                                       "界面语言，省略则按设置或系统语言"};
inline constexpr Message kDataFolderHelp{"where scores, maps and settings live",
                                         "存放成绩、地图和设置的文件夹"};
inline constexpr Message kHelpHelp{"show this help", "显示本帮助"};
inline constexpr Message kVersionHelp{"show the version", "显示版本"};

inline constexpr Message kUnknownOption{"unknown option %1; see --help",
                                        "未知选项 %1，请看 --help"};
inline constexpr Message kNeedsValue{"%1 needs a value", "%1 需要一个值"};
inline constexpr Message kTakesNoValue{"%1 takes no value", "%1 不接受值"};
inline constexpr Message kUnexpectedArgument{"unexpected argument '%1'; see --help",
                                             "多余的参数“%1”，请看 --help"};
inline constexpr Message kExclude{"%1 and %2 cannot be used together", "%1 和 %2 不能同时使用"};
inline constexpr Message kOnlyInMode{"%1 is only for --mode %2", "%1 只能用于 --mode %2"};
inline constexpr Message kNotInMode{"%1 cannot be used with --mode %2", "%1 不能用于 --mode %2"};
inline constexpr Message kBadNumber{"%1 must be a whole number from %2 to %3, not '%4'",
                                    "%1 必须是 %2 到 %3 的整数，不能是“%4”"};
inline constexpr Message kBadSize{"--size must be WxH, each from %1 to %2, not '%3'",
                                  "--size 必须写成 宽x高，边长 %1 到 %2，不能是“%3”"};
inline constexpr Message kBadWord{"%1 must be one of %2, not '%3'",
                                  "%1 必须是 %2 之一，不能是“%3”"};
inline constexpr Message kBadDate{"--date must be a date such as 2026-12-25, not '%1'",
                                  "--date 必须是形如 2026-12-25 的日期，不能是“%1”"};

inline constexpr Message kWrongSnakeCount{"Versus takes 2 to %1 snakes, not %2",
                                          "对战需要 2 到 %1 条蛇，不能是 %2 条"};
inline constexpr Message kTooFewStarts{"%1 snakes need as many starts, and the map \"%2\" has %3",
                                       "%1 条蛇需要同样多的起点，而地图“%2”只有 %3 个"};
inline constexpr Message kNoGoal{"The map \"%1\" has no goal, so it cannot be played as a level",
                                 "地图“%1”没有设定目标，不能作为关卡"};
inline constexpr Message kGhostOfMatch{"A versus match cannot be raced", "对战录像不能用作影子"};

} // namespace snake::msg::options
