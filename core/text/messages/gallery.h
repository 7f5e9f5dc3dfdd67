#pragma once

#include "core/text/text.h"

/// The gallery of maps.
namespace snake::msg::gallery {

inline constexpr Message kNewMap{"New map", "新建地图"};
inline constexpr Message kEdit{"Edit", "编辑"};
inline constexpr Message kDuplicate{"Duplicate", "复制"};
inline constexpr Message kRename{"Rename…", "重命名…"};

inline constexpr Message kBuiltIn{"Built in", "内置"};
inline constexpr Message kArena{"Arena", "对战场地"};
inline constexpr Message kYours{"Yours", "我的"};
inline constexpr Message kBroken{"Broken", "已损坏"};
inline constexpr Message kBy{"by %1", "作者：%1"};
inline constexpr Message kWraps{"edges wrap", "可穿越边界"};
inline constexpr Message kPortals{"portals", "有传送门"};
inline constexpr Message kStarts{"%1 starts", "%1 个起点"};
inline constexpr Message kGoal{"a level: eat %1", "关卡：吃 %1 个食物"};

inline constexpr Message kImportTitle{"Import a map", "导入地图"};
inline constexpr Message kExportTitle{"Export the map", "导出地图"};
inline constexpr Message kRenameTitle{"Rename", "重命名"};
inline constexpr Message kAskToDelete{"Delete “%1”? This cannot be undone.",
                                      "要删除“%1”吗？删除后无法恢复。"};
inline constexpr Message kExported{"Exported to %1.", "已导出到 %1。"};
inline constexpr Message kImportedWithWarnings{"The map was imported, with warnings:",
                                               "地图已导入，但有以下提示："};
inline constexpr Message kThenLine{"%1\n%2", "%1\n%2"};

} // namespace snake::msg::gallery
