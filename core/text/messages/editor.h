#pragma once

#include "core/text/text.h"

/// The map editor. In a menu's title, `&` marks the letter that opens it with Alt.
namespace snake::msg::editor {

inline constexpr Message kTitle{"%1[*] – Map editor", "%1[*] – 地图编辑器"};
inline constexpr Message kWithKey{"%1 (%2)", "%1（%2）"};
inline constexpr Message kCopyOf{"%1 (copy)", "%1（副本）"};

inline constexpr Message kFileMenu{"&File", "文件(&F)"};
inline constexpr Message kNew{"New…", "新建…"};
inline constexpr Message kOpen{"Open…", "打开…"};
inline constexpr Message kOpenRecent{"Open recent", "最近打开"};
inline constexpr Message kSaveAs{"Save as a file…", "另存为文件…"};

inline constexpr Message kEditMenu{"&Edit", "编辑(&E)"};
inline constexpr Message kUndo{"Undo", "撤销"};
inline constexpr Message kRedo{"Redo", "重做"};
inline constexpr Message kCut{"Cut", "剪切"};
inline constexpr Message kPaste{"Paste", "粘贴"};
inline constexpr Message kSelectAll{"Select all", "全选"};
inline constexpr Message kSelectNone{"Select nothing", "取消选择"};
inline constexpr Message kFlipLeftRight{"Flip left to right", "左右翻转"};
inline constexpr Message kFlipTopBottom{"Flip top to bottom", "上下翻转"};
inline constexpr Message kRotate{"Rotate clockwise", "顺时针旋转"};

inline constexpr Message kToolsMenu{"&Tools", "工具(&T)"};
inline constexpr Message kTools{"Tools", "工具"};
inline constexpr Message kCommands{"Commands", "命令"};
inline constexpr Message kBrush{"Brush", "画笔"};
inline constexpr Message kEraser{"Eraser", "橡皮"};
inline constexpr Message kLine{"Line", "直线"};
inline constexpr Message kRectangle{"Rectangle", "矩形"};
inline constexpr Message kFill{"Fill", "填充"};
inline constexpr Message kStart{"Start", "起点"};
inline constexpr Message kPortal{"Portal pair", "传送门"};
inline constexpr Message kFood{"Opening food", "初始食物"};
inline constexpr Message kSelect{"Select", "选择"};

inline constexpr Message kBrushHint{"Drag to draw walls. The right button erases.",
                                    "拖动画墙，右键擦除。"};
inline constexpr Message kEraserHint{"Drag to clear cells to floor.", "拖动把格子擦成空地。"};
inline constexpr Message kLineHint{"Drag from one end of a wall to the other.",
                                   "从墙的一端拖到另一端。"};
inline constexpr Message kRectangleHint{"Drag from corner to corner. With Ctrl it is solid.",
                                        "从一角拖到对角，按住 Ctrl 画实心矩形。"};
inline constexpr Message kFillHint{"Click floor to wall it in, or a wall to clear it.",
                                   "点击空地填成墙，点击墙则整片清除。"};
inline constexpr Message kStartHint{"Click to place, drag to aim. Ctrl adds another start.",
                                    "点击放置，拖动定方向，按住 Ctrl 添加更多起点。"};
inline constexpr Message kPortalHint{"Click each end, or drag from one to the other.",
                                     "分别点击两端，或从一端拖到另一端。"};
inline constexpr Message kFoodHint{"Click where food lies when the game starts.",
                                   "点击放置开局时就有的食物。"};
inline constexpr Message kSelectHint{"Drag to select, then drag to move. Ctrl moves a copy.",
                                     "拖动框选，再拖动即可移动，按住 Ctrl 拖出副本。"};

inline constexpr Message kMirrorLeftRight{"Mirror left and right", "左右对称绘制"};
inline constexpr Message kMirrorTopBottom{"Mirror top and bottom", "上下对称绘制"};
inline constexpr Message kMirrorFourWays{"Mirror four ways", "四向对称绘制"};

inline constexpr Message kMapMenu{"&Map", "地图(&M)"};
inline constexpr Message kResize{"Resize…", "调整大小…"};
inline constexpr Message kBorder{"Border", "围墙"};
inline constexpr Message kEditName{"Name and author", "名称和作者"};
inline constexpr Message kEditLevel{"Goal and stars", "目标和星级"};
inline constexpr Message kNextProblem{"Go to the next problem", "转到下一个问题"};
inline constexpr Message kPlayTest{"Play", "试玩"};
inline constexpr Message kAutopilotTest{"Test with the autopilot", "用自动驾驶测试"};

inline constexpr Message kZoomIn{"Zoom in", "放大"};
inline constexpr Message kZoomOut{"Zoom out", "缩小"};
inline constexpr Message kFit{"Fit the map", "显示整张地图"};
inline constexpr Message kGrid{"Grid", "网格线"};

inline constexpr Message kKeysHelp{"Mouse and keys", "鼠标和按键"};
inline constexpr Message kMouseGuide{
    "The left button draws and the right button erases. Shift and a click joins up to the last "
    "stroke. Ctrl and the wheel zooms; the middle button, or Space and a drag, pans.",
    "左键绘制，右键擦除。按住 Shift 点击，可与上一笔连成直线。Ctrl 加滚轮缩放；"
    "按住中键或空格键拖动可平移。"};
inline constexpr Message kKeyboardGuide{
    "The arrows move the cursor; Home, End, Page Up and Page Down take it to an edge. Enter is a "
    "click, and moving with Shift held is a drag. Ctrl and an arrow moves the selection. Delete "
    "erases, and Esc cancels.",
    "方向键移动光标，Home、End、Page Up、Page Down 跳到边缘。Enter 相当于点击，按住 Shift "
    "移动相当于拖动。Ctrl 加方向键移动选区。Delete 擦除，Esc 取消。"};

inline constexpr Message kCanvas{"Map drawing", "地图画布"};
inline constexpr Message kCellStatus{"Cell %1, %2", "位置 %1, %2"};
inline constexpr Message kSizeStatus{"Map %1×%2", "地图 %1×%2"};
inline constexpr Message kTooManyStarts{"A map has six starts at most.",
                                        "一张地图最多只能有 6 个起点。"};
inline constexpr Message kTooManyPortals{"A map has %1 pairs of portals at most.",
                                         "一张地图最多只能有 %1 对传送门。"};
inline constexpr Message kCopiedMap{"Copied the whole map as text.", "已把整张地图复制为文本。"};
inline constexpr Message kCopiedPiece{"Copied the selection as text.", "已把选区复制为文本。"};
inline constexpr Message kNothingToPaste{"The clipboard has no text to paste.",
                                         "剪贴板里没有可粘贴的文本。"};
inline constexpr Message kCannotPaste{"That cannot be pasted. %1", "无法粘贴。%1"};
inline constexpr Message kPlayingHint{"A test game: it is not saved or ranked. Esc goes back.",
                                      "试玩中：不保存，也不计入排行榜。按 Esc 返回编辑。"};
inline constexpr Message kCannotPlay{"The map cannot be played yet. %1", "这张地图还不能玩。%1"};

inline constexpr Message kDetails{"Details", "地图信息"};
inline constexpr Message kLevel{"Level", "关卡"};
inline constexpr Message kMapName{"Name", "名称"};
inline constexpr Message kChineseName{"In Chinese", "中文名称"};
inline constexpr Message kAuthor{"Author", "作者"};
inline constexpr Message kOptional{"Optional", "可不填"};
inline constexpr Message kGoal{"Foods to eat", "目标食物数"};
inline constexpr Message kSeed{"Seed", "种子"};
inline constexpr Message kThreeStars{"Moves, 3 stars", "三星步数"};
inline constexpr Message kTwoStars{"Moves, 2 stars", "二星步数"};
inline constexpr Message kRivals{"Rivals", "对手数量"};
inline constexpr Message kNone{"None", "无"};
inline constexpr Message kRandom{"Random", "随机"};

inline constexpr Message kChecks{"Checks", "检查"};
inline constexpr Message kNoProblems{"No problems found.", "没有发现问题。"};
inline constexpr Message kOneDeadEnd{"One cell is a dead end.", "有 1 格是死胡同。"};
inline constexpr Message kDeadEnds{"%1 cells are dead ends.", "有 %1 格是死胡同。"};
inline constexpr Message kDiedAt{"The autopilot died at %1, %2, on move %3.",
                                 "自动驾驶在第 %3 步死于位置 %1, %2。"};
inline constexpr Message kTrialProgress{"Autopilot's progress", "自动驾驶进度"};
inline constexpr Message kTrialResult{
    "It filled %1% of the map on average. Games: %2 won, %3 lost, %4 stuck.",
    "平均填满了地图的 %1%。胜 %2 局，负 %3 局，陷入僵局 %4 局。"};
inline constexpr Message kTrialCancelled{"Cancelled before a game had ended.",
                                         "已取消，还没有一局结束。"};

inline constexpr Message kNewTitle{"New map", "新建地图"};
inline constexpr Message kStartFrom{"Start from", "起始内容"};
inline constexpr Message kEmptyField{"Empty field", "空地"};
inline constexpr Message kMaze{"Random maze", "随机迷宫"};
inline constexpr Message kRooms{"Random rooms", "随机房间"};
inline constexpr Message kScatter{"Scattered walls", "随机障碍"};
inline constexpr Message kExistingMap{"An existing map", "现有地图"};
inline constexpr Message kShuffle{"Another", "换一个"};
inline constexpr Message kPreview{"Preview", "预览"};
inline constexpr Message kCreate{"Create", "创建"};

inline constexpr Message kResizeTitle{"Resize", "调整大小"};
inline constexpr Message kAnchor{"Keep in place", "固定位置"};
inline constexpr Message kTopLeft{"Top left", "左上"};
inline constexpr Message kTop{"Top", "上"};
inline constexpr Message kTopRight{"Top right", "右上"};
inline constexpr Message kLeft{"Left", "左"};
inline constexpr Message kMiddle{"Middle", "居中"};
inline constexpr Message kRight{"Right", "右"};
inline constexpr Message kBottomLeft{"Bottom left", "左下"};
inline constexpr Message kBottom{"Bottom", "下"};
inline constexpr Message kBottomRight{"Bottom right", "右下"};

inline constexpr Message kOpenTitle{"Open a map", "打开地图"};
inline constexpr Message kSaveTitle{"Save the map", "保存地图"};
inline constexpr Message kReadableMaps{"Maps (*.snakemap *.nsnake *.gnl *.txt);;All files (*)",
                                       "地图 (*.snakemap *.nsnake *.gnl *.txt);;所有文件 (*)"};
inline constexpr Message kSnakeMaps{"Snake maps (*.snakemap)", "贪吃蛇地图 (*.snakemap)"};
inline constexpr Message kAskToSave{"Save the changes to “%1”?", "要保存对“%1”的修改吗？"};
inline constexpr Message kDiscard{"Discard", "不保存"};
inline constexpr Message kNameTaken{"You already have a map called “%1”.",
                                    "你已经有一张名为“%1”的地图了。"};
inline constexpr Message kKeepBoth{"Keep both", "两张都保留"};
inline constexpr Message kReplace{"Replace", "替换"};
inline constexpr Message kSavedToLibrary{"Saved with your maps.", "已保存到你的地图库。"};
inline constexpr Message kSavedAs{"Saved as %1.", "已保存为 %1。"};
inline constexpr Message kChangedOnDisk{"Another program has changed this map's file.",
                                        "这张地图的文件已被其他程序修改。"};
inline constexpr Message kGoneFromDisk{"This map's file is gone. Save to bring it back.",
                                       "这张地图的文件已不存在，保存即可重新写入。"};
inline constexpr Message kAskToOverwrite{
    "Another program has changed this map's file. Replace those changes with yours?",
    "这张地图的文件已被其他程序修改。要用你的版本替换它吗？"};
inline constexpr Message kReload{"Reload", "重新载入"};
inline constexpr Message kMoreWarnings{"%1 (and %2 more)", "%1（另有 %2 条）"};

inline constexpr Message kAskToRestore{
    "“%1” was not saved when the editor last stopped. Restore it?",
    "编辑器上次退出时，“%1”还没有保存。要恢复吗？"};
inline constexpr Message kRestore{"Restore", "恢复"};
inline constexpr Message kDiscardDraft{"Discard", "丢弃"};
inline constexpr Message kLater{"Ask next time", "下次再说"};
inline constexpr Message kNoDraft{"Unsaved work would not survive a crash. %1",
                                  "如果程序意外退出，未保存的修改将会丢失。%1"};

} // namespace snake::msg::editor
