#pragma once

#include "core/text/text.h"

/// Why one edition could not open the other.
namespace snake::msg::launcher {

inline constexpr Message kNotInstalled{"That edition is not installed: %1 is missing.",
                                       "没有安装该版本：找不到 %1。"};
inline constexpr Message kNoTerminal{"No terminal could be opened.", "无法打开终端。"};
inline constexpr Message kCannotStart{"Cannot start %1 (system error %2).",
                                      "无法启动 %1（系统错误 %2）。"};
inline constexpr Message kStoppedAtOnce{"%1 stopped as soon as it started.", "%1 刚启动就退出了。"};

} // namespace snake::msg::launcher
