#pragma once

#include "core/text/text.h"

/// Why a `.snakegame` is refused. Each follows the name of the file.
namespace snake::msg::recordings {

inline constexpr Message kEmpty{"the file is empty", "文件是空的"};
inline constexpr Message kNotRecording{"this is not a recording of a Snake game",
                                       "这不是贪吃蛇的对局录像"};
inline constexpr Message kNewer{"a later version of Snake wrote this (format %1)",
                                "这是由更新版本的贪吃蛇保存的（格式 %1）"};
inline constexpr Message kCutShort{"the recording is cut short: the line %1 is missing",
                                   "录像不完整：缺少 %1 这一行"};
inline constexpr Message kTextAfterEnd{
    "a second game follows the first, and a file may hold only one",
    "文件里有不止一局游戏，每个文件只能保存一局"};
inline constexpr Message kNotField{"line %1 is not of the form “key: value”",
                                   "第 %1 行不是“键: 值”的形式"};
inline constexpr Message kFieldTwice{"line %1 gives “%2” a second time", "第 %1 行重复给出了“%2”"};
inline constexpr Message kFieldMissing{"the line “%1” is missing", "缺少“%1”这一行"};
inline constexpr Message kBadValue{"line %1: “%2” cannot be “%3”", "第 %1 行：“%2”不能是“%3”"};
inline constexpr Message kBadMap{"its map is damaged: %1", "其中的地图已损坏：%1"};
inline constexpr Message kUnplayableMap{"its map cannot be played with these rules",
                                        "其中的地图无法按这些规则进行游戏"};
inline constexpr Message kBadInputs{"its inputs are damaged at “%1”", "按键记录在“%1”处已损坏"};
inline constexpr Message kChanged{"its map, rules or inputs have changed since it was recorded",
                                  "其中的地图、规则或按键记录在录制之后被改动过"};
inline constexpr Message kWrongScore{"it claims a score of %1, but playing it gives %2",
                                     "录像声称得了 %1 分，但回放的结果是 %2 分"};
inline constexpr Message kWrongOutcome{"playing it does not give the result that it claims",
                                       "回放的结果与录像所记录的不符"};

inline constexpr Message kTooLarge{"the recording is larger than the limit of %1 MiB",
                                   "录像超过了 %1 MiB 的上限"};
inline constexpr Message kTooManyTicks{"the game is longer than the limit of %1 ticks",
                                       "对局超过了 %1 步的上限"};
inline constexpr Message kTooManyRounds{"the match is longer than the limit of %1 rounds",
                                        "比赛超过了 %1 回合的上限"};

inline constexpr Message kUnranked{"games of this kind are not ranked", "这类对局不计入排行榜"};
inline constexpr Message kByAutopilot{"the autopilot’s games are not ranked",
                                      "自动驾驶的对局不计入排行榜"};
inline constexpr Message kStillRunning{"the game is not finished", "这局游戏还没有结束"};
inline constexpr Message kNoScore{"the game scored nothing", "这局游戏没有得分"};
inline constexpr Message kForeignRules{"its map or rules are not those of the mode “%1”",
                                       "它的地图或规则不符合“%1”模式"};

} // namespace snake::msg::recordings
