#pragma once

#include "core/text/text.h"

#include <array>

/// All that snake-cli says to people. Its JSON and CSV are never translated.
namespace snake::msg::cli {

inline constexpr Message kSummary{
    "Snake without a screen, for map makers, bot writers and bug reports.",
    "没有界面的贪吃蛇，供制作地图、编写机器人和报告问题使用。"};
inline constexpr Message kCommands{"Commands:", "命令："};
inline constexpr Message kMoreHelp{"snake-cli COMMAND --help lists a command's options.",
                                   "snake-cli 命令 --help 可列出该命令的选项。"};
inline constexpr Message kRunSummary{"Plays a script of key presses and ticks.",
                                     "按脚本中的按键和步数进行一局游戏。"};
inline constexpr Message kReplaySummary{"Plays a recording again, and checks its result.",
                                        "重放录像并核对结果。"};
inline constexpr Message kCheckSummary{"Reports on map files.", "检查地图文件。"};
inline constexpr Message kConvertSummary{"Writes any map as a clean .snakemap. OUT may be -.",
                                         "把任意地图写成规范的 .snakemap，OUT 可以是 -。"};
inline constexpr Message kMapsSummary{"Lists the built-in maps and your own.",
                                      "列出内置地图和你自己的地图。"};
inline constexpr Message kScoresSummary{"Lists the high scores, or enters recorded games.",
                                        "列出排行榜，或导入录像中的成绩。"};
inline constexpr Message kSolveSummary{"Has the autopilot play, and sums up its games.",
                                       "让自动驾驶来玩，并汇总结果。"};

inline constexpr Message kMovesHelp{
    "U D L R + - press a key, . is a tick, a number repeats; - reads stdin",
    "U D L R + - 为按键，. 为一步，数字表示重复；- 表示读标准输入"};
inline constexpr Message kJsonHelp{"print JSON", "输出 JSON"};
inline constexpr Message kTraceHelp{"print one JSON state a line, for every tick",
                                    "每步输出一行 JSON 状态"};
inline constexpr Message kRecordHelp{"write the game as a .snakegame",
                                     "把这局游戏保存为 .snakegame"};
inline constexpr Message kNameHelp{"the player's name in the recording", "录像中的玩家名字"};
inline constexpr Message kAllHelp{"every game, not the ten best of each table",
                                  "列出所有成绩，而不只是每榜前十"};
inline constexpr Message kCsvHelp{"print CSV", "输出 CSV"};
inline constexpr Message kGamesHelp{"how many, with seeds counting up from --seed; default 1",
                                    "局数，种子从 --seed 起递增，默认 1"};
inline constexpr Message kThreadsHelp{"default one for each core; the result is the same",
                                      "线程数，默认每核一个，不影响结果"};

inline constexpr Message kNoCommand{"a command is needed: %1; see --help",
                                    "需要一个命令：%1，请看 --help"};
inline constexpr Message kUnknownCommand{"unknown command '%1'; the commands are %2",
                                         "未知命令“%1”，可用的命令有 %2"};
inline constexpr Message kMissing{"%1 is needed; see --help", "缺少 %1，请看 --help"};
inline constexpr Message kForOneGame{"%1 is for one game only", "%1 只能用于单局游戏"};
inline constexpr Message kBadScriptCharacter{
    "the script has '%1' at character %2; it takes U D L R + - . and numbers",
    "脚本第 %2 个字符是“%1”，只能使用 U D L R + - . 和数字"};
inline constexpr Message kScriptEndsInNumber{"the script ends in a number, with nothing to repeat",
                                             "脚本以数字结尾，后面没有可重复的内容"};
inline constexpr Message kScriptTooLarge{"the script is larger than %1 MiB", "脚本超过了 %1 MiB"};
inline constexpr Message kScriptTooLong{"the script plays more than %1 ticks", "脚本超过了 %1 步"};
inline constexpr Message kCannotWriteOutput{"cannot write to standard output", "无法写入标准输出"};
inline constexpr Message kWarning{"warning: %1", "警告：%1"};

inline constexpr Message kStillRunning{"Still running", "进行中"};
inline constexpr Message kGameLine{"%1 · tick %2 · score %3 · length %4 · time %5",
                                   "%1 · 第 %2 步 · 得分 %3 · 长度 %4 · 时间 %5"};
inline constexpr Message kMapIsFine{
    "%1: ok · %2 · %3×%4 · starts %5 · portal pairs %6 · unreachable cells %7",
    "%1：正常 · %2 · %3×%4 · 起点 %5 个 · 传送门 %6 对 · 无法到达 %7 格"};
inline constexpr Message kMapIsRefused{"%1: refused", "%1：无法使用"};
inline constexpr Message kOwnMap{"%1 (your own)", "%1（自制）"};
inline constexpr Message kNoScores{"No scores yet.", "还没有成绩。"};
inline constexpr Message kScoreLine{"%1. %2 points · length %3 · %4 · %5 · %6",
                                    "%1. %2 分 · 长度 %3 · %4 · %5 · %6"};
inline constexpr Message kEntered{"%1: entered at rank %2", "%1：已导入，第 %2 名"};
inline constexpr Message kAlreadyEntered{"%1: already there, at rank %2", "%1：已在榜上，第 %2 名"};
inline constexpr Message kTrialLine{"Games %1 · won %2 · lost %3 · stalled %4 · mean fill %5 %",
                                    "共 %1 局 · 胜 %2 · 负 %3 · 停滞 %4 · 平均占满 %5%"};
inline constexpr Message kTimeUpCount{"out of time %1", "时间到 %1"};
inline constexpr Message kMeanMoves{"mean moves to win %1", "获胜平均 %1 步"};

} // namespace snake::msg::cli
