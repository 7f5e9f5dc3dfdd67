#pragma once

#include "core/text/text.h"

/// What can go wrong with a file, and why.
namespace snake::msg::files {

inline constexpr Message kCannotRead{"Cannot read %1: %2", "无法读取 %1：%2"};
inline constexpr Message kCannotWrite{"Cannot write %1: %2", "无法写入 %1：%2"};
inline constexpr Message kCannotMakeFolder{"Cannot make the folder %1: %2",
                                           "无法创建文件夹 %1：%2"};
inline constexpr Message kCannotDelete{"Cannot delete %1: %2", "无法删除 %1：%2"};
inline constexpr Message kCannotMove{"Cannot move %1: %2", "无法移动 %1：%2"};

inline constexpr Message kMissing{"there is no such file or folder", "文件或文件夹不存在"};
inline constexpr Message kNotAllowed{"permission is denied", "没有权限"};
inline constexpr Message kReadOnly{"the disk is read-only", "磁盘是只读的"};
inline constexpr Message kDiskFull{"the disk is full", "磁盘空间不足"};
inline constexpr Message kIsFolder{"it is a folder", "这是一个文件夹"};
inline constexpr Message kNotFolder{"a file is where a folder should be",
                                    "本该是文件夹的位置上是一个文件"};
inline constexpr Message kNameTooLong{"the name is too long", "名称太长"};
inline constexpr Message kInUse{"another program is using it", "另一个程序正在使用它"};
inline constexpr Message kTooLarge{"it is larger than the limit of %1", "文件超过了 %1 的上限"};

} // namespace snake::msg::files
