#pragma once

#include "core/text/text.h"

/// Words that the desktop edition's main window and its editor share.
namespace snake::msg {

inline constexpr Message kViewMenu{"&View", "视图(&V)"};
inline constexpr Message kHelpMenu{"&Help", "帮助(&H)"};
inline constexpr Message kMapEditor{"Map editor", "地图编辑器"};

inline constexpr Message kStart{"Start", "开始"};
inline constexpr Message kSave{"Save", "保存"};
inline constexpr Message kCopy{"Copy", "复制"};
inline constexpr Message kImport{"Import…", "导入…"};
inline constexpr Message kExport{"Export…", "导出…"};
inline constexpr Message kDismiss{"Dismiss", "知道了"};
inline constexpr Message kClose{"Close", "关闭"};

inline constexpr Message kWidth{"Width", "宽度"};
inline constexpr Message kHeight{"Height", "高度"};
inline constexpr Message kDimensions{"%1×%2", "%1×%2"};

} // namespace snake::msg
