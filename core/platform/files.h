#pragma once

#include "core/text/text.h"

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

/// Files, the same on every platform. Nothing here throws, and each error names its file.
namespace snake {

/// Never use path::string(), nor make a path from a std::string: both lose characters on Windows.
[[nodiscard]] std::filesystem::path pathFromUtf8(std::string_view utf8);
[[nodiscard]] std::string utf8Of(const std::filesystem::path& path);

/// The path as it is, if the system cannot tell. Use this and resolvedPath(), since in MinGW
/// fs::absolute() and fs::canonical() take `\\server\share` for a folder of the current drive.
[[nodiscard]] std::filesystem::path absolutePath(const std::filesystem::path& path);

/// Absolute, with no `.` or `..`, and on POSIX with no links. It need not exist.
[[nodiscard]] std::filesystem::path resolvedPath(const std::filesystem::path& path);

/// The files that an operand of the command line stands for, in order, or else the operand itself.
/// A Windows shell leaves `*` and `?` to the program; any other has expanded them already.
[[nodiscard]] std::vector<std::string> expandWildcards(const std::string& operand);

/// A file name, less its extension, that is close to `title` and legal on every platform: never
/// empty, hidden, too long or a device such as `con`, and with no separator. UTF-8.
[[nodiscard]] std::string fileStemFor(std::string_view title);

/// The path for a message: safe on one line, whatever is in it.
[[nodiscard]] Text textOf(const std::filesystem::path& path);

/// Whether anything is there: a file, a folder or a device.
[[nodiscard]] bool pathExists(const std::filesystem::path& path);

/// Whether it is certain that nothing is there. Inside a folder that cannot be read, both this and
/// pathExists() are false.
[[nodiscard]] bool isMissing(const std::filesystem::path& path);

/// False for anything but a file.
[[nodiscard]] bool isLargerThan(const std::filesystem::path& path, std::size_t bytes);

/// All the bytes of a file. One of more than `maxBytes` is refused without being read to its end.
[[nodiscard]] Result<std::string> readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Replaces or makes a file, in a folder that exists. Whatever fails, and whenever the program or
/// the machine stops, the file has its old content or the new. A link is written through.
[[nodiscard]] Result<> writeFile(const std::filesystem::path& path, std::string_view bytes);

/// Writes a new file, and returns false if the name is taken. Of several programs that try one name
/// at once, only one gets it.
[[nodiscard]] Result<bool> createFile(const std::filesystem::path& path, std::string_view bytes);

/// Makes a folder, and those above it, if they are missing.
[[nodiscard]] Result<> makeFolder(const std::filesystem::path& folder);

/// A file that is already gone is no error.
[[nodiscard]] Result<> removeFile(const std::filesystem::path& path);

/// Within one disk. Replaces any file at `to`.
[[nodiscard]] Result<> moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Sorted, and without those whose names start with a dot. A folder that is missing has none; one
/// that cannot be read is an error.
[[nodiscard]] Result<std::vector<std::filesystem::path>>
listFiles(const std::filesystem::path& folder);
[[nodiscard]] Result<std::vector<std::filesystem::path>>
listFolders(const std::filesystem::path& folder);

/// In UTF-8.
struct FolderNames {
    std::vector<std::string> files;
    std::vector<std::string> folders;
};

/// Both at once, as names and in no order. That is far quicker for a large folder.
[[nodiscard]] Result<FolderNames> listNames(const std::filesystem::path& folder);

/// As listFiles() and listFolders(), for a caller that has nobody to tell: a folder that cannot be
/// read has none.
[[nodiscard]] std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder);
[[nodiscard]] std::vector<std::filesystem::path> foldersIn(const std::filesystem::path& folder);

} // namespace snake
