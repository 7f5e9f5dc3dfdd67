#include "core/platform/files.h"
#include "core/platform/native.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <cstddef>
#include <cstring>
#include <vector>

#include <windows.h>

namespace snake {

std::filesystem::path pathFromUtf8(std::string_view utf8)
{
    const std::u16string units = toUtf16(utf8);
    return std::wstring(units.begin(), units.end());
}

std::string utf8Of(const std::filesystem::path& path)
{
    return toUtf8(std::u16string(path.native().begin(), path.native().end()));
}

std::filesystem::path absolutePath(const std::filesystem::path& path)
{
    const DWORD size = GetFullPathNameW(path.c_str(), 0, nullptr, nullptr);
    std::wstring full(size, L'\0');
    full.resize(GetFullPathNameW(path.c_str(), size, full.data(), nullptr));
    return full.empty() ? path : std::filesystem::path(full);
}

std::filesystem::path resolvedPath(const std::filesystem::path& path)
{
    return absolutePath(path);
}

std::vector<std::string> expandWildcards(const std::string& operand)
{
    // As in Windows' own commands, only the last name is a pattern. With no folder, npos + 1 is 0.
    const std::size_t name = operand.find_last_of("\\/:") + 1;
    if (operand.find_first_of("*?", name) == std::string::npos) {
        return {operand};
    }
    WIN32_FIND_DATAW found{};
    HANDLE search = FindFirstFileW(pathFromUtf8(operand).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) {
        return {operand};
    }
    std::vector<std::string> files;
    for (bool isFound = true; isFound; isFound = FindNextFileW(search, &found) != FALSE) {
        if (found.cFileName[0] != L'.') {
            files.push_back(operand.substr(0, name) + utf8Of(std::data(found.cFileName)));
        }
    }
    FindClose(search);
    std::ranges::sort(files);
    return files.empty() ? std::vector{operand} : files;
}

namespace native {
namespace {

/// Standard libraries differ in which Windows errors they match with std::errc.
std::error_code lastError()
{
    using enum std::errc;
    switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: return std::make_error_code(no_such_file_or_directory);
    case ERROR_ACCESS_DENIED: return std::make_error_code(permission_denied);
    case ERROR_FILE_EXISTS: return std::make_error_code(file_exists);
    case ERROR_WRITE_PROTECT: return std::make_error_code(read_only_file_system);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return std::make_error_code(no_space_on_device);
    case ERROR_FILENAME_EXCED_RANGE: return std::make_error_code(filename_too_long);
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return std::make_error_code(device_or_resource_busy);
    default: return {static_cast<int>(code), std::system_category()};
    }
}

using namespace std::chrono_literals;

/// How long another program, such as a virus scanner, may keep a file out of reach.
constexpr auto kWhileHeld = 2s;
/// A file that is being deleted is denied to all for a moment, but most denials are for good.
constexpr auto kWhileDenied = 250ms;

template <typename Call>
std::error_code withRetries(Call succeeds, std::chrono::milliseconds whileDenied = kWhileDenied)
{
    constexpr DWORD kWaitMs = 10;
    const auto start = std::chrono::steady_clock::now();
    while (!succeeds()) {
        const std::error_code error = lastError();
        const auto waited = std::chrono::steady_clock::now() - start;
        const bool mayPass = (error == std::errc::device_or_resource_busy && waited < kWhileHeld)
                             || (error == std::errc::permission_denied && waited < whileDenied);
        if (!mayPass) {
            return error;
        }
        Sleep(kWaitMs);
    }
    return {};
}

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Renames over a file that others have open, as POSIX does. Only NTFS can, from Windows 10 1607
/// on.
bool renameOverOpenFile(const std::filesystem::path& from, const std::filesystem::path& to)
{
    // MinGW's headers hide FileRenameInfoEx, which is 22.
    constexpr auto kRenameEx = std::bit_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    const std::wstring name = absolutePath(to).native();
    const std::size_t nameBytes = name.size() * sizeof(wchar_t);
    FILE_RENAME_INFO head{};
    head.Flags = FILE_RENAME_FLAG_REPLACE_IF_EXISTS | FILE_RENAME_FLAG_POSIX_SEMANTICS;
    head.FileNameLength = static_cast<DWORD>(nameBytes);
    std::vector<std::byte> request(sizeof(head) + nameBytes);
    std::memcpy(request.data(), &head, offsetof(FILE_RENAME_INFO, FileName));
    std::memcpy(&request[offsetof(FILE_RENAME_INFO, FileName)], name.data(), nameBytes);

    HANDLE file = CreateFileW(from.c_str(), DELETE, kShareAll, nullptr, OPEN_EXISTING, 0, nullptr);
    if (file == INVALID_HANDLE_VALUE) {
        return false;
    }
    const BOOL isRenamed = SetFileInformationByHandle(file, kRenameEx, request.data(),
                                                      static_cast<DWORD>(request.size()));
    CloseHandle(file);
    return isRenamed != FALSE;
}

/// On a failure, the last error is that of the plain rename, which every disk knows.
bool renameOver(const std::filesystem::path& from, const std::filesystem::path& to)
{
    if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) != FALSE) {
        return true;
    }
    const DWORD error = GetLastError();
    const bool isRenamed = error == ERROR_ACCESS_DENIED && renameOverOpenFile(from, to);
    SetLastError(error);
    return isRenamed;
}

class OpenFile {
public:
    OpenFile(const std::filesystem::path& path, DWORD access, DWORD creation)
    {
        m_error = withRetries([&] {
            m_handle = CreateFileW(path.c_str(), access, kShareAll, nullptr, creation,
                                   FILE_ATTRIBUTE_NORMAL, nullptr);
            return m_handle != INVALID_HANDLE_VALUE;
        });
    }
    OpenFile(const OpenFile&) = delete;
    OpenFile& operator=(const OpenFile&) = delete;
    ~OpenFile()
    {
        if (!m_error) {
            CloseHandle(m_handle);
        }
    }

    [[nodiscard]] std::error_code error() const { return m_error; }
    [[nodiscard]] HANDLE handle() const { return m_handle; }

private:
    HANDLE m_handle = nullptr;
    std::error_code m_error;
};

} // namespace

std::expected<std::string, std::error_code> read(const std::filesystem::path& path,
                                                 std::size_t maxBytes)
{
    const OpenFile file(path, GENERIC_READ, OPEN_EXISTING);
    if (file.error()) {
        return std::unexpected(file.error());
    }
    constexpr DWORD kBlockSize = 16'384;
    std::string bytes;
    std::array<char, kBlockSize> block{};
    for (DWORD count = 1; count > 0 && bytes.size() <= maxBytes;) {
        if (ReadFile(file.handle(), block.data(), kBlockSize, &count, nullptr) == FALSE
            && GetLastError() != ERROR_BROKEN_PIPE) {
            return std::unexpected(lastError());
        }
        bytes.append(block.data(), count);
    }
    return bytes;
}

std::expected<std::vector<Entry>, std::error_code> list(const std::filesystem::path& folder)
{
    std::vector<Entry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error);
         !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        std::error_code gone; // An entry may be deleted while the folder is read.
        if (const bool isFile = entry->is_regular_file(gone); isFile || entry->is_directory(gone)) {
            entries.push_back({entry->path().filename().native(), !isFile});
        }
    }
    if (error) {
        return std::unexpected(error);
    }
    return entries;
}

std::error_code write(const std::filesystem::path& path, std::string_view bytes)
{
    const OpenFile file(path, GENERIC_WRITE, CREATE_ALWAYS);
    if (file.error()) {
        return file.error();
    }
    for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
        const auto size = static_cast<DWORD>(bytes.size());
        if (WriteFile(file.handle(), bytes.data(), size, &count, nullptr) == FALSE) {
            return lastError();
        }
    }
    const bool flushed =
        GetFileType(file.handle()) != FILE_TYPE_DISK || FlushFileBuffers(file.handle()) != FALSE;
    return flushed ? std::error_code() : lastError();
}

std::error_code create(const std::filesystem::path& path)
{
    return OpenFile(path, GENERIC_WRITE, CREATE_NEW).error();
}

std::error_code replace(const std::filesystem::path& from, const std::filesystem::path& to)
{
    // Here a file that is held is reported as denied.
    return withRetries([&] { return renameOver(from, to); }, kWhileHeld);
}

std::error_code remove(const std::filesystem::path& path)
{
    return withRetries([&] { return DeleteFileW(path.c_str()) != FALSE; });
}

std::expected<LockHandle, std::error_code> lock(const std::filesystem::path& path)
{
    // Sharing nothing is the lock, and Windows lets go of it however the program ends.
    HANDLE handle = INVALID_HANDLE_VALUE;
    const std::error_code error = withRetries([&] {
        handle = CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, 0, nullptr, OPEN_ALWAYS,
                             FILE_FLAG_DELETE_ON_CLOSE, nullptr);
        return handle != INVALID_HANDLE_VALUE || GetLastError() == ERROR_SHARING_VIOLATION;
    });
    if (handle == INVALID_HANDLE_VALUE) {
        return std::unexpected(error ? error
                                     : std::make_error_code(std::errc::device_or_resource_busy));
    }
    return std::bit_cast<LockHandle>(handle);
}

void unlock(LockHandle handle, const std::filesystem::path& /*path*/)
{
    CloseHandle(std::bit_cast<HANDLE>(handle));
}

} // namespace native
} // namespace snake
