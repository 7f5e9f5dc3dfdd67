#pragma once

#include "core/text/text.h"

#include <array>

/// What is wrong with a map or its file, and the worlds of the campaign.
namespace snake::msg::maps {

inline constexpr Message kAtLine{"line %1", "第 %1 行"};
inline constexpr Message kAtColumn{"line %1, column %2", "第 %1 行第 %2 列"};
inline constexpr Message kFileAndPlace{"%1, %2", "%1，%2"};

inline constexpr Message kNoFloor{"The map has no floor.", "地图上没有空地。"};
inline constexpr Message kLonePortal{
    "Portal %1 has no twin: its letter must be there exactly twice.",
    "传送门 %1 没有配对：同一个字母必须正好出现两次。"};
inline constexpr Message kExtraPortal{
    "Portal %1 is there %2 times: its letter must be there exactly twice.",
    "传送门 %1 出现了 %2 次：同一个字母必须正好出现两次。"};
inline constexpr Message kExtraStart{"The map has %1 starts, and may have six at most.",
                                     "地图有 %1 个起点，最多只能有 6 个。"};
inline constexpr Message kNoStart{"The map has no start, so the game chooses one.",
                                  "地图没有起点，游戏会自动选一个。"};
inline constexpr Message kOneUnreachable{"One cell of floor cannot be reached.",
                                         "有 1 格空地无法到达。"};
inline constexpr Message kUnreachable{"%1 cells of floor cannot be reached.",
                                      "有 %1 格空地无法到达。"};
inline constexpr Message kStartCutOff{"This start cannot reach the first start.",
                                      "这个起点与第一个起点不连通。"};
inline constexpr Message kStartFacesWall{"This start faces a wall.", "这个起点正对着墙。"};
inline constexpr Message kOneStrandedFood{
    "This opening food is in a dead end or out of reach, so it is left out.",
    "这个初始食物在死胡同里或无法到达，不会出现。"};
inline constexpr Message kStrandedFood{
    "%1 opening foods are in dead ends or out of reach, so they are left out.",
    "有 %1 个初始食物在死胡同里或无法到达，不会出现。"};
inline constexpr Message kMostlyDeadEnds{
    "Most of the floor is dead ends, where a snake cannot turn round.",
    "大部分空地是死胡同，蛇进去就无法掉头。"};

inline constexpr Message kFileTooLarge{"The file is larger than 1 MiB, the limit for a map.",
                                       "文件超过了地图的大小上限 1 MiB。"};
inline constexpr Message kNewerVersion{
    "This map is in version %1 of the format, and this program knows only version %2. "
    "Open it in a newer Snake.",
    "这张地图使用第 %1 版格式，本程序只支持第 %2 版，请用新版贪吃蛇打开。"};
inline constexpr Message kNoGrid{"There is no grid: no rows of # for wall and . for floor.",
                                 "没有找到地图网格（用 # 表示墙、. 表示空地的若干行）。"};
inline constexpr Message kWrongSize{"The grid is %1×%2, but each side must be %3 to %4 cells.",
                                    "网格大小为 %1×%2，但每边必须是 %3 到 %4 格。"};
inline constexpr Message kQuotedCharacter{"“%1”", "“%1”"};
inline constexpr Message kNumberedCharacter{"“%1” (U+%2)", "“%1”（U+%2）"};
inline constexpr Message kTabCharacter{"(a tab)", "（制表符）"};
inline constexpr Message kUnknownCharacter{
    "Unknown character %1 in the grid. Use # . * ^ v < > or a capital letter.",
    "网格中有无法识别的字符 %1。请使用 # . * ^ v < > 或大写字母。"};
inline constexpr Message kShortRow{"This row has %1 cells, not %2, so it is padded with floor.",
                                   "这一行只有 %1 格而不是 %2 格，已用空地补齐。"};
inline constexpr Message kProse{"This text is neither a header nor a row, so it is ignored.",
                                "这段文字既不是文件头也不是网格，已忽略。"};
inline constexpr Message kNotUtf8{
    "This line is not UTF-8, so some of its text may be wrong. Save the file as UTF-8.",
    "这一行不是 UTF-8 编码，部分文字可能有误。请把文件另存为 UTF-8。"};

inline constexpr Message kRepeatedKey{"“%1” is given more than once; the last one counts.",
                                      "“%1”出现了不止一次，以最后一次为准。"};
inline constexpr Message kBadGoal{"The goal is not a positive whole number, so it is ignored.",
                                  "目标（goal）不是正整数，已忽略。"};
inline constexpr Message kBadSeed{
    "The seed is not a whole number from 0 to 18446744073709551615, so it is ignored.",
    "种子（seed）不是 0 到 18446744073709551615 之间的整数，已忽略。"};
inline constexpr Message kBadStarMoves{
    "star-moves is not two positive whole numbers, such as “120 160”, so it is ignored.",
    "星级步数（star-moves）不是两个正整数（如“120 160”），已忽略。"};
inline constexpr Message kBadRivals{"rivals is not a number from 0 to 5, so it is ignored.",
                                    "对手数量（rivals）不是 0 到 5 之间的整数，已忽略。"};
inline constexpr Message kTooFewStartsForRivals{
    "The player and the rivals need %1 starts, but the map has %2.",
    "玩家和对手共需要 %1 个起点，但地图上只有 %2 个。"};

inline constexpr Message kNsnakeWithoutEnd{
    "This nSnake level has a line “start” but no line “end” after its grid.",
    "这个 nSnake 关卡有“start”行，但网格之后缺少“end”行。"};
inline constexpr Message kNsnakeHeadInWall{
    "The level starts inside a wall, so the game chooses another start.",
    "关卡的起点在墙里，游戏会另选一个。"};
inline constexpr Message kUnknownNibblesCharacter{
    "Unknown character %1 in this GNOME Nibbles level.",
    "这个 GNOME Nibbles 关卡中有无法识别的字符 %1。"};
inline constexpr Message kRandomWarp{"Warp Q leads to a random place, so it becomes floor.",
                                     "传送点 Q 通往随机位置，已改为空地。"};
inline constexpr Message kOneWayWarp{"Warp %1 is not a two-way warp, so it becomes floor.",
                                     "传送点 %1 不是双向的，已改为空地。"};
inline constexpr Message kCrampedWarp{"Warp %1 has no room for 2×2 cells, so it becomes floor.",
                                      "传送点 %1 处放不下 2×2 格，已改为空地。"};
inline constexpr Message kNoLettersForWarp{
    "No portal letters are left for warp %1, so it becomes floor.",
    "传送门字母已用完，传送点 %1 已改为空地。"};

inline constexpr Message kUntitled{"Untitled", "未命名"};
inline constexpr Message kNoSuchMap{"There is no map or file called “%1”.",
                                    "找不到名为“%1”的地图或文件。"};
inline constexpr Message kBuiltInIsFixed{"A built-in map cannot be changed. Make a copy of it.",
                                         "内置地图不能修改，请先复制一份。"};
inline constexpr Message kNameIsEmpty{"A map needs a name.", "地图名称不能为空。"};
inline constexpr Message kNotSaved{"The map was not saved, as it could not be opened again. %1",
                                   "地图未保存，因为保存后将无法再打开。%1"};
inline constexpr Message kNoSuchLevel{"There is no level %1: the campaign has levels 1 to %2.",
                                      "没有第 %1 关：闯关模式只有第 1 到 %2 关。"};

struct WorldWords {
    Message name;
    Message idea;
};

/// In the order of play.
inline constexpr std::array kWorlds{
    WorldWords{{"The Walled Garden", "围墙花园"},
               {"Walls: look ahead, and take the short way round.", "墙壁：看清前路，绕近道。"}},
    WorldWords{{"The Open Sea", "无边之海"},
               {"Wrapping: leave by one edge and come in by the other.",
                "穿越边界：从一边出去，从对面回来。"}},
    WorldWords{{"The Star Gates", "星际之门"},
               {"Portals: go in at one and come out of its twin.",
                "传送门：从一扇门进去，从与它配对的门出来。"}},
    WorldWords{{"The Old Town", "老城深巷"},
               {"Narrow ways: know the way out before you go in.", "窄路：进去之前先想好出路。"}},
    WorldWords{{"The Snake Pit", "群蛇之谷"},
               {"Rivals: other snakes want your food.", "对手：别的蛇会来抢你的食物。"}},
};

} // namespace snake::msg::maps
