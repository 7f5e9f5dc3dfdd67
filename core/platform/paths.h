#pragma once

#include <filesystem>
#include <string>
#include <vector>

/// What a path means on this system. Use these and not fs::absolute() or fs::canonical(), which in
/// MinGW take `\\server\share` for a folder of the current drive.
namespace snake {

/// The path as it is, if the system cannot tell.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

/// Absolute, with no `.` or `..`, and on POSIX with no links. It need not exist.
[[nodiscard]] std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// The files that an operand of the command line stands for, in order, or else the operand itself.
/// A Windows shell leaves `*` and `?` to the program; any other has expanded them already.
[[nodiscard]] std::vector<std::string> expandWildcards(const std::string& operand);

} // namespace snake
