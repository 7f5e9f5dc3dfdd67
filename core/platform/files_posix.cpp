#include "core/platform/files.h"
#include "core/platform/native.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <utility>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace snake {

std::filesystem::path pathFromUtf8(std::string_view utf8)
{
    return utf8;
}

std::string utf8Of(const std::filesystem::path& path)
{
    return path.native();
}

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    return error ? path : absolute;
}

std::filesystem::path resolvedPath(const std::filesystem::path& path)
{
    std::error_code error;
    const std::filesystem::path resolved =
        std::filesystem::weakly_canonical(absolutePath(path), error);
    return error ? path : resolved;
}

std::vector<std::string> expandWildcards(const std::string& operand)
{
    return {operand};
}

namespace native {
namespace {

std::error_code lastError()
{
    return {errno == EDQUOT ? ENOSPC : errno, std::generic_category()};
}

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, int flags)
        : m_descriptor(::open(path.c_str(), flags | O_CLOEXEC | O_NOCTTY, 0666))
    {
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile()
    {
        if (isOpen()) {
            ::close(m_descriptor);
        }
    }

    [[nodiscard]] bool isOpen() const { return m_descriptor >= 0; }
    [[nodiscard]] int descriptor() const { return m_descriptor; }
    int release() { return std::exchange(m_descriptor, -1); }

private:
    int m_descriptor;
};

bool isStillAt(int descriptor, const std::filesystem::path& path)
{
    struct stat held{};
    struct stat named{};
    return ::fstat(descriptor, &held) == 0 && ::stat(path.c_str(), &named) == 0
           && held.st_ino == named.st_ino;
}

} // namespace

std::expected<std::string, std::error_code> read(const std::filesystem::path& path,
                                                 std::size_t maxBytes)
{
    const OpenFile file(path, O_RDONLY);
    if (!file.isOpen()) {
        return std::unexpected(lastError());
    }
    std::string bytes;
    if (struct stat known{}; ::fstat(file.descriptor(), &known) == 0) {
        bytes.reserve(std::min(static_cast<std::size_t>(known.st_size), maxBytes));
    }
    std::array<char, 16'384> block{};
    while (bytes.size() <= maxBytes) {
        const ssize_t count = ::read(file.descriptor(), block.data(), block.size());
        if (count > 0) {
            bytes.append(block.data(), static_cast<std::size_t>(count));
        } else if (count == 0) {
            break;
        } else if (errno != EINTR) {
            return std::unexpected(lastError());
        }
    }
    return bytes;
}

// Not std::filesystem, whose whole path for each entry takes longer than reading the folder.
std::expected<std::vector<Entry>, std::error_code> list(const std::filesystem::path& folder)
{
    const std::unique_ptr<DIR, int (*)(DIR*)> open(::opendir(folder.c_str()), ::closedir);
    if (!open) {
        return std::unexpected(lastError());
    }
    std::vector<Entry> entries;
    for (errno = 0; const dirent* entry = ::readdir(open.get()); errno = 0) {
        mode_t type = entry->d_type;
        if (struct stat target{};
            (type == DT_LNK || type == DT_UNKNOWN)
            && ::fstatat(::dirfd(open.get()), entry->d_name, &target, 0) == 0) {
            type = IFTODT(target.st_mode);
        }
        if (type == DT_REG || type == DT_DIR) {
            entries.push_back({entry->d_name, type == DT_DIR});
        }
    }
    if (errno != 0) {
        return std::unexpected(lastError());
    }
    return entries;
}

std::error_code write(const std::filesystem::path& path, std::string_view bytes)
{
    std::signal(SIGXFSZ,
                SIG_IGN); // A limit on file size must be an error, not the end of the game.
    const OpenFile file(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file.isOpen()) {
        return lastError();
    }
    while (!bytes.empty()) {
        const ssize_t count = ::write(file.descriptor(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            return lastError();
        }
    }
    // A pipe or a terminal has nothing to flush, and says so.
    const bool flushed = ::fsync(file.descriptor()) == 0 || errno == EINVAL || errno == ENOTSUP;
    return flushed ? std::error_code() : lastError();
}

std::error_code create(const std::filesystem::path& path)
{
    const OpenFile file(path, O_WRONLY | O_CREAT | O_EXCL);
    return file.isOpen() ? std::error_code() : lastError();
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to)
{
    return std::rename(from.c_str(), to.c_str()) == 0 ? std::error_code() : lastError();
}

std::error_code remove(const std::filesystem::path& path)
{
    return ::unlink(path.c_str()) == 0 ? std::error_code() : lastError();
}

std::expected<LockHandle, std::error_code> lock(const std::filesystem::path& path)
{
    OpenFile file(path, O_RDWR | O_CREAT);
    if (!file.isOpen()) {
        return std::unexpected(lastError());
    }
    const bool locked = ::flock(file.descriptor(), LOCK_EX | LOCK_NB) == 0;
    if (!locked && errno != EWOULDBLOCK) {
        return std::unexpected(lastError());
    }
    // The last holder may have deleted the file since it was opened here.
    if (!locked || !isStillAt(file.descriptor(), path)) {
        return std::unexpected(std::make_error_code(std::errc::device_or_resource_busy));
    }
    return LockHandle{file.release()};
}

void unlock(LockHandle handle, const std::filesystem::path& path)
{
    const int descriptor = static_cast<int>(handle);
    if (isStillAt(descriptor, path)) { // Otherwise the file at `path` is a later holder's.
        ::unlink(path.c_str());
    }
    ::close(descriptor);
}

} // namespace native
} // namespace snake
