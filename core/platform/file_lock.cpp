#include "core/platform/file_lock.h"

#include <thread>
#include <utility>

namespace snake {

std::optional<FileLock> FileLock::claim(const std::filesystem::path& lockFile)
{
    FileLock lock;
    lock.m_file = lockFile;
    if (const auto handle = native::lock(lockFile)) {
        lock.m_handle = *handle;
    } else if (handle.error() == std::errc::device_or_resource_busy) {
        return std::nullopt;
    }
    return lock;
}

std::optional<FileLock> FileLock::waitFor(const std::filesystem::path& lockFile,
                                          std::chrono::milliseconds timeout)
{
    constexpr std::chrono::milliseconds kPause(5);
    for (; timeout.count() > 0; timeout -= kPause) {
        if (std::optional<FileLock> lock = claim(lockFile)) {
            return lock;
        }
        std::this_thread::sleep_for(kPause);
    }
    return std::nullopt;
}

void FileLock::renew()
{
    // While the claim holds, this fails as it would for any other holder.
    if (const auto handle = native::lock(m_file)) {
        if (const auto old = std::exchange(m_handle, *handle)) {
            native::unlock(*old, m_file);
        }
    }
}

FileLock::FileLock(FileLock&& other) noexcept
    : m_file(std::move(other.m_file))
    , m_handle(std::exchange(other.m_handle, std::nullopt))
{
}

FileLock& FileLock::operator=(FileLock&& other) noexcept
{
    std::swap(m_file, other.m_file);
    std::swap(m_handle, other.m_handle);
    return *this;
}

FileLock::~FileLock()
{
    if (m_handle) {
        native::unlock(*m_handle, m_file);
    }
}

} // namespace snake
