#pragma once

#include "core/text/text.h"

#include <array>

/// The console edition's own words.
namespace snake::msg::console {

inline constexpr Message kNeedsTerminal{
    "this game needs a terminal; to play without one, use snake-cli",
    "本游戏需要在终端中运行；没有终端时请使用 snake-cli"};
inline constexpr Message kUnusableTerminal{
    "the terminal type \"%1\" is unknown or cannot move its cursor; try TERM=xterm",
    "终端类型“%1”未知或无法移动光标；请试试 TERM=xterm"};
inline constexpr Message kTooSmall{"Terminal too small", "终端太小了"};
inline constexpr Message kSizeNeeded{"It needs %1 and has %2", "需要 %1，现在是 %2"};
inline constexpr Message kWidthByHeight{"%1x%2", "%1x%2"};
inline constexpr Message kNoChinese{"This terminal cannot show Chinese; it needs a UTF-8 locale.",
                                    "此终端无法显示中文，需要 UTF-8 区域设置。"};

// What keys do.
inline constexpr Message kMove{"Move", "移动"};
inline constexpr Message kChoose{"Choose", "选择"};
inline constexpr Message kChange{"Change", "更改"};
inline constexpr Message kScroll{"Scroll", "滚动"};
inline constexpr Message kYes{"Yes", "是"};
inline constexpr Message kNo{"No", "否"};
inline constexpr Message kBegin{"Begin", "开始"};
inline constexpr Message kNotice{"Notice", "提示"};

// The menus.
inline constexpr Message kTagline{"console edition", "贪吃蛇 · 控制台版"};
inline constexpr Message kDesktopEdition{"Desktop edition", "桌面版"};
inline constexpr Message kDesktopOpened{"The desktop edition is opening.", "正在打开桌面版。"};
inline constexpr Message kKeptCount{"%1 games", "%1 局"};
inline constexpr Message kRaceFile{"Race a recording", "挑战录像"};
inline constexpr Message kRaceFileHelp{
    "Race a friend's game on its own seed, with its ghost beside you.",
    "用同一个随机种子挑战朋友的录像，对方的影子与你同行。"};
inline constexpr Message kPathOfGame{"The path of a .snakegame file:", ".snakegame 文件的路径："};
inline constexpr Message kMapsOwnSize{"As the map", "随地图"};
inline constexpr Message kEmptyField{"Empty field", "空场地"};
inline constexpr Message kYourMap{"yours", "自制"};
inline constexpr Message kBrokenMap{"broken", "已损坏"};
inline constexpr Message kNoSuchMaps{"None of your maps has a goal. The desktop's editor sets one.",
                                     "你的地图都没有设置目标。可以在桌面版的编辑器里设置。"};
inline constexpr Message kOwnLevels{"Your levels", "自制关卡"};
inline constexpr Message kWorld{"World", "切换世界"};
inline constexpr Message kWorldTitle{"World %1 of %2: %3", "世界 %1/%2：%3"};
inline constexpr Message kNumbered{"%1  %2", "%1  %2"};
inline constexpr Message kStreak{"Streak: %1", "连续 %1 天"};
inline constexpr Message kCopyResult{"Copy the result", "复制成绩"};
inline constexpr Message kCopied{"Sent to the clipboard, if this terminal allows it.",
                                 "已发送到剪贴板（需终端支持）。"};

// The end of a game.
inline constexpr Message kEnterName{"Rank %1! Enter your name:", "第 %1 名！请输入名字："};
inline constexpr Message kNameKeys{"Enter to save, Esc to skip", "Enter 保存，Esc 跳过"};
inline constexpr Message kPressToRetry{"Press T to try saving again", "按 T 重新保存"};
inline constexpr Message kSaved{"Saved.", "已保存。"};
inline constexpr Message kPressToCopy{"Press C to copy", "按 C 复制"};
inline constexpr Message kReplay{"Replay", "回放"};

// High scores.
inline constexpr Message kNoScores{"No scores yet. Play a game, or import a friend's.",
                                   "还没有成绩。先玩一局，或导入朋友的录像吧。"};
inline constexpr Message kTable{"Table", "切换榜单"};
inline constexpr Message kSort{"Sort", "排序"};
inline constexpr Message kExport{"Export", "导出"};
inline constexpr Message kImport{"Import", "导入"};
inline constexpr Message kClear{"Clear", "清空"};
inline constexpr Message kSaveGameAs{"Save the game as:", "将录像保存为："};
inline constexpr Message kReplaceFile{"%1 exists. Replace it?", "%1 已存在，要替换吗？"};
inline constexpr Message kSavedAs{"Saved as %1", "已保存为 %1"};
inline constexpr Message kClearTable{"Delete every game of \"%1\"?", "要删除“%1”的全部成绩吗？"};
inline constexpr Message kUpTo{"up to %1", "最高 %1"};

// Settings.
inline constexpr Message kAskName{"The name to suggest for a high score:",
                                  "上榜时默认使用的名字："};
inline constexpr Message kSystemLanguage{"System", "跟随系统"};
inline constexpr Message kLook{"Look", "外观"};
inline constexpr Message kLookFallsBack{"This terminal cannot show that look, and uses ASCII.",
                                        "此终端无法显示该外观，已改用 ASCII。"};

/// In the order of Look.
inline constexpr std::array kLookNames{Message{"Shapes", "图形"}, Message{"Retro", "复古"},
                                       Message{"Blocks", "色块"}, Message{"ASCII", "ASCII"}};
inline constexpr Message kAskRestore{
    "Put the settings of both editions back to their defaults? Scores and maps stay.",
    "要把两个版本的设置都恢复为默认值吗？成绩和地图不受影响。"};
inline constexpr Message kSetKey{"Set", "设置"};
inline constexpr Message kSecondKey{"Second key", "第二按键"};
inline constexpr Message kUnbind{"Unbind", "清除"};
inline constexpr Message kKeyClash{"%1 is the key for \"%2\". Take it from there?",
                                   "%1 已用于“%2”，要改用在这里吗？"};

// The legend.
inline constexpr Message kWall{"wall", "墙"};
inline constexpr Message kYou{"you", "小蛇"};
inline constexpr Message kFood{"food", "食物"};
inline constexpr Message kPortal{"portal", "传送门"};
inline constexpr Message kBonus{"bonus", "道具"};

} // namespace snake::msg::console
