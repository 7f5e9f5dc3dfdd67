#pragma once

#include "core/text/text.h"

/// The desktop edition's menus, home screen and ways into a game.
namespace snake::msg::desktop {

inline constexpr Message kGameMenu{"&Game", "游戏(&G)"};
inline constexpr Message kMapsMenu{"&Maps", "地图(&M)"};
inline constexpr Message kScoresMenu{"&Scores", "成绩(&S)"};
inline constexpr Message kAsksMore{"%1…", "%1…"};
inline constexpr Message kHome{"Home", "主页"};
inline constexpr Message kOpen{"Open a map or a game", "打开地图或录像"};
inline constexpr Message kConsoleEdition{"Console edition", "控制台版"};
inline constexpr Message kGallery{"All maps", "地图库"};
inline constexpr Message kFullScreen{"Full screen", "全屏"};
inline constexpr Message kMuteSound{"Mute", "静音"};
inline constexpr Message kAbout{"About Snake", "关于贪吃蛇"};
inline constexpr Message kAboutText{
    "Snake %1, built with Qt %2\n\nYour scores, maps and settings are in:\n%3",
    "贪吃蛇 %1，基于 Qt %2\n\n你的成绩、地图和设置保存在：\n%3"};
inline constexpr Message kAnyFile{
    "Maps and games (*.snakemap *.snakegame *.nsnake *.gnl);;All files (*)",
    "地图和录像 (*.snakemap *.snakegame *.nsnake *.gnl);;所有文件 (*)"};
inline constexpr Message kNoDisplay{
    "There is no display to open a window on. Run snake-console to play in this terminal.",
    "没有可用的图形界面，无法打开窗口。可运行 snake-console 在终端里玩。"};

inline constexpr Message kNotices{"Notices", "通知"};
inline constexpr Message kMoreNotices{"%1 (%2 more)", "%1（还有 %2 条）"};
inline constexpr Message kCopied{"Copied", "已复制"};
inline constexpr Message kCommand{"Command", "命令"};
inline constexpr Message kRunThisCommand{
    "To open the console edition, paste this command into a terminal:",
    "把下面的命令粘贴到终端里，即可打开控制台版："};

inline constexpr Message kLetsPlay{"Let's play", "开始吧"};
inline constexpr Message kPlayHint{"Starts the game that you chose last.",
                                   "按上次的选择，立即开始一局。"};
inline constexpr Message kContinueHint{"Go on exactly where you left off.",
                                       "从上次离开的地方接着玩。"};
inline constexpr Message kKeptUnderContinue{"It is kept under Continue",
                                            "进度已保存在“继续游戏”里"};
inline constexpr Message kKeptGames{"%1 unfinished games", "%1 局未完成的游戏"};
inline constexpr Message kNothingKept{
    "There is no unfinished game. One that you leave is kept here.",
    "没有未完成的游戏。中途退出的游戏会保存在这里。"};
inline constexpr Message kFiveAreKept{
    "The five latest unfinished games are kept. One that you give up ranks with the score it had.",
    "最多保留最近五局未完成的游戏。放弃的游戏按当时的得分排名。"};
inline constexpr Message kGiveUp{"Give up", "放弃"};
inline constexpr Message kReallyGiveUp{"Give up this game? It ranks with the score it had.\n%1",
                                       "要放弃这局游戏吗？它将按当时的得分排名。\n%1"};

inline constexpr Message kChooseLevel{"Choose a level", "选择关卡"};
inline constexpr Message kMapPreview{"Preview of the map", "地图预览"};

inline constexpr Message kAutopilot{"Autopilot", "自动驾驶"};
inline constexpr Message kAutopilotHint{"Watch the autopilot fill any map, as fast as you like.",
                                        "看自动驾驶占满任意一张地图，速度由你定。"};

inline constexpr Message kGhostRace{"Ghost race", "影子赛"};
inline constexpr Message kGhostHint{
    "Race a recorded game: the same food, with its snake drawn faintly beside you.",
    "和一局录像比赛：食物相同，它的蛇会像影子一样出现在你身边。"};
inline constexpr Message kYourBestToday{"Your best today", "今天的最佳成绩"};
inline constexpr Message kNoGameToday{"Score in any ranked game today, then race it.",
                                      "今天先在计分模式里得分，就能和自己比赛。"};
inline constexpr Message kAnyRow{"A game from the high scores", "排行榜里的一局"};
inline constexpr Message kAnyRowHint{"Pick a row, then Race.", "选中一行，再点“挑战”。"};
inline constexpr Message kFriendsFile{"A friend's file", "朋友发来的录像"};
inline constexpr Message kFriendsFileHint{"Open a .snakegame that someone sent you.",
                                          "打开别人发给你的 .snakegame 文件。"};

inline constexpr Message kStreak{"%1-day streak", "连续 %1 天"};
inline constexpr Message kNoStreak{"Score today to start a streak", "今天得分，开启连续记录"};
inline constexpr Message kNotPlayedToday{"You have not played today's game yet.",
                                         "你还没有玩今天的挑战。"};
inline constexpr Message kCopyResult{"Copy result to share", "复制成绩去分享"};

inline constexpr Message kReplayPlay{"Play", "播放"};
inline constexpr Message kReplayPause{"Pause", "暂停"};
inline constexpr Message kStepBack{"One step back", "后退一步"};
inline constexpr Message kStepOn{"One step on", "前进一步"};
inline constexpr Message kPosition{"Position in the replay", "回放进度"};
inline constexpr Message kRetry{"Try saving again", "重试保存"};

} // namespace snake::msg::desktop
