#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// The calls that each platform makes in its own way, for core/platform alone.
namespace snake::native {

/// Stops once it has more than `maxBytes`.
[[nodiscard]] std::expected<std::string, std::error_code> read(const std::filesystem::path& path,
                                                               std::size_t maxBytes);

struct Entry {
    std::filesystem::path::string_type name;
    bool isFolder = false;
};

/// The files and the folders, with links followed, in no order.
[[nodiscard]] std::expected<std::vector<Entry>, std::error_code>
list(const std::filesystem::path& folder);

/// Writes in place, and waits until the bytes are on the disk.
[[nodiscard]] std::error_code write(const std::filesystem::path& path, std::string_view bytes);

/// Makes an empty file, or fails with `file_exists` if the name is taken.
[[nodiscard]] std::error_code create(const std::filesystem::path& path);

/// Renames in one step, over any file at `to`.
[[nodiscard]] std::error_code replace(const std::filesystem::path& from,
                                      const std::filesystem::path& to);

[[nodiscard]] std::error_code remove(const std::filesystem::path& path);

/// A file descriptor or a HANDLE.
enum class LockHandle : std::intptr_t {};

/// Makes the file and holds it, or fails with `device_or_resource_busy` if another holder has it.
[[nodiscard]] std::expected<LockHandle, std::error_code> lock(const std::filesystem::path& path);

/// Deletes the file too.
void unlock(LockHandle handle, const std::filesystem::path& path);

/// The file of the running program, with links followed. Empty if the system will not say.
[[nodiscard]] std::filesystem::path runningProgram();

} // namespace snake::native
