#pragma once

#include "core/platform/native.h"

#include <chrono>
#include <filesystem>
#include <optional>

namespace snake {

/// Says "mine" to other programs, and to other holders in this one, for as long as it lives. The
/// system ends the claim of a program that crashes.
class FileLock {
public:
    /// Nothing if another holder has the lock. Where no lock file can be made, as on a read-only
    /// disk, there is nothing to fight over, and the claim succeeds.
    [[nodiscard]] static std::optional<FileLock> claim(const std::filesystem::path& lockFile);

    /// The same, once the other holder has let go. It gives up after `timeout`, since that one may
    /// have been suspended.
    [[nodiscard]] static std::optional<FileLock> waitFor(const std::filesystem::path& lockFile,
                                                         std::chrono::milliseconds timeout);

    /// Takes the lock again if its file has been deleted, which would let others claim it.
    void renew();

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    FileLock() = default;

    std::filesystem::path m_file;
    std::optional<native::LockHandle> m_handle;
};

} // namespace snake
