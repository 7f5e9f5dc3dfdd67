#include "core/platform/files.h"

#include "core/platform/native.h"
#include "core/platform/system.h"
#include "core/text/messages/files.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>

namespace snake {
namespace {

namespace fs = std::filesystem;
namespace words = msg::files;

Text reasonFor(std::error_code error)
{
    static constexpr std::array<std::pair<std::errc, Message>, 11> kReasons{{
        {std::errc::no_such_file_or_directory, message("there is no such file or folder")},
        {std::errc::permission_denied, words::kNotAllowed},
        {std::errc::operation_not_permitted, words::kNotAllowed},
        {std::errc::read_only_file_system, message("the disk is read-only")},
        {std::errc::no_space_on_device, words::kDiskFull},
        {std::errc::file_too_large, words::kDiskFull},
        {std::errc::is_a_directory, words::kIsFolder},
        {std::errc::not_a_directory, words::kNotFolder},
        {std::errc::file_exists, words::kNotFolder},
        {std::errc::filename_too_long, message("the name is too long")},
        {std::errc::device_or_resource_busy, message("another program is using it")},
    }};
    for (const auto& [code, reason] : kReasons) {
        if (error == code) {
            return reason;
        }
    }
    return Text(safeLine(trimmed(error.message())));
}

Result<> resultOf(std::error_code error, const Message& what, const fs::path& path)
{
    return error ? failure(what(textOf(path), reasonFor(error))) : Result<>();
}

std::string sizeText(std::size_t bytes)
{
    constexpr std::size_t kKibibyte = 1024;
    if (bytes % (kKibibyte * kKibibyte) == 0) {
        return std::to_string(bytes / kKibibyte / kKibibyte) + " MiB";
    }
    return bytes % kKibibyte == 0 ? std::to_string(bytes / kKibibyte) + " KiB"
                                  : std::to_string(bytes) + " B";
}

/// Where a chain of links ends, even if nothing is there yet, which fs::canonical() refuses.
fs::path followLinks(fs::path path)
{
    constexpr int kMaxLinks = 40;
    for (int links = 0; links < kMaxLinks; ++links) {
        std::error_code notALink;
        const fs::path target = fs::read_symlink(path, notALink);
        if (notALink) {
            break;
        }
        path = path.parent_path() / target;
    }
    return path;
}

std::error_code writeBesideThenReplace(const fs::path& path, std::string_view bytes)
{
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (error == std::errc::too_many_symbolic_link_levels) {
        return error;
    }
    if (fs::is_directory(old)) {
        return std::make_error_code(std::errc::is_a_directory);
    }
    if (fs::is_other(old)) {
        return native::write(path, bytes); // A pipe or a device cannot be replaced.
    }
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none) {
        return std::make_error_code(std::errc::permission_denied);
    }
    const fs::path target = followLinks(path);
    const fs::path draft = target.parent_path() / ("." + std::to_string(randomNumber()) + ".tmp");
    std::error_code ignored; // Some disks keep no permissions, and a draft that stays is hidden.
    error = native::write(draft, bytes);
    if (!error) {
        if (fs::exists(old)) {
            fs::permissions(draft, old.permissions(), ignored);
        }
        error = native::replace(draft, target);
    }
    if (error) {
        fs::remove(draft, ignored);
    }
    return error;
}

Result<std::vector<native::Entry>> entriesIn(const fs::path& folder)
{
    auto entries = native::list(folder);
    std::error_code error = entries ? std::error_code() : entries.error();
    if (!error) {
        // A folder may give the names of its files, and yet let none of them be opened.
        std::ignore = fs::status(folder / ".", error);
    }
    // A link that leads nowhere, as to a disk that is not plugged in, is not an empty folder.
    std::error_code ignored;
    if (error
        && (error != std::errc::no_such_file_or_directory || fs::is_symlink(folder, ignored))) {
        return failure(words::kCannotRead(textOf(folder), reasonFor(error)));
    }
    std::vector<native::Entry> shown = std::move(entries).value_or(std::vector<native::Entry>());
    std::erase_if(shown, [](const native::Entry& entry) { return entry.name.starts_with('.'); });
    return shown;
}

Result<std::vector<fs::path>> pathsIn(const fs::path& folder, fs::file_type type)
{
    Result<std::vector<native::Entry>> entries = entriesIn(folder);
    if (!entries) {
        return failure(entries.error());
    }
    std::ranges::sort(*entries, {}, &native::Entry::name);
    std::vector<fs::path> paths;
    for (const auto& [name, isFolder] : *entries) {
        if (isFolder == (type == fs::file_type::directory)) {
            paths.push_back(folder / name);
        }
    }
    return paths;
}

bool isWindowsDevice(std::string_view stem)
{
    const std::string name = asciiLowered(trimmed(stem.substr(0, stem.find('.'))));
    const bool isPort = (name.starts_with("com") || name.starts_with("lpt"))
                        && toUtf32(name).size() == 4
                        && std::string_view("0123456789¹²³").contains(name.substr(3));
    return isPort || name == "con" || name == "prn" || name == "aux" || name == "nul"
           || name == "conin$" || name == "conout$";
}

} // namespace

Text textOf(const fs::path& path)
{
    return Text(safeLine(utf8Of(path)));
}

std::string fileStemFor(std::string_view title)
{
    constexpr std::size_t kMaxCharacters = 48; // At four bytes each, well within any file system's.
    std::u32string stem = toUtf32(title);
    stem.erase(0, stem.find_first_not_of(U". "));
    stem.resize(std::min(stem.size(), kMaxCharacters));
    stem.erase(stem.find_last_not_of(U". ") + 1);
    std::ranges::replace_if(
        stem,
        [](char32_t character) {
            return isControl(character) || std::u32string_view(U"<>:\"/\\|?*").contains(character);
        },
        U'_');
    const std::string utf8 = toUtf8(stem);
    return utf8.empty() || isWindowsDevice(utf8) ? "_" + utf8 : utf8;
}

bool pathExists(const fs::path& path)
{
    std::error_code ignored;
    return fs::exists(path, ignored);
}

bool isMissing(const fs::path& path)
{
    std::error_code ignored;
    return fs::status(path, ignored).type() == fs::file_type::not_found;
}

bool isLargerThan(const fs::path& path, std::size_t bytes)
{
    std::error_code error;
    return fs::file_size(path, error) > bytes && !error;
}

Result<std::string> readFile(const fs::path& path, std::size_t maxBytes)
{
    auto bytes = native::read(path, maxBytes);
    if (!bytes) {
        std::error_code ignored;
        const Text reason =
            fs::is_directory(path, ignored) ? words::kIsFolder : reasonFor(bytes.error());
        return failure(words::kCannotRead(textOf(path), reason));
    }
    if (bytes->size() > maxBytes) {
        return failure(words::kCannotRead(
            textOf(path), message("it is larger than the limit of %1")(sizeText(maxBytes))));
    }
    return std::move(*bytes);
}

Result<> writeFile(const fs::path& path, std::string_view bytes)
{
    return resultOf(writeBesideThenReplace(path, bytes), words::kCannotWrite, path);
}

Result<bool> createFile(const fs::path& path, std::string_view bytes)
{
    // An empty file holds the name until the whole content takes its place.
    std::error_code error = native::create(path);
    if (error == std::errc::file_exists) {
        return false;
    }
    if (!error) {
        error = writeBesideThenReplace(path, bytes);
        if (error) {
            std::ignore = native::remove(path);
        }
    }
    const Result<> written = resultOf(error, words::kCannotWrite, path);
    return written ? Result<bool>(true) : failure(written.error());
}

Result<> makeFolder(const fs::path& folder)
{
    std::error_code error;
    fs::create_directories(folder, error);
    return resultOf(error, message("Cannot make the folder %1: %2"), folder);
}

Result<> removeFile(const fs::path& path)
{
    const std::error_code error = native::remove(path);
    return error == std::errc::no_such_file_or_directory
               ? Result<>()
               : resultOf(error, message("Cannot delete %1: %2"), path);
}

Result<> moveFile(const fs::path& from, const fs::path& to)
{
    return resultOf(native::replace(from, to), message("Cannot move %1: %2"), from);
}

Result<std::vector<fs::path>> listFiles(const fs::path& folder)
{
    return pathsIn(folder, fs::file_type::regular);
}

Result<std::vector<fs::path>> listFolders(const fs::path& folder)
{
    return pathsIn(folder, fs::file_type::directory);
}

Result<FolderNames> listNames(const fs::path& folder)
{
    Result<std::vector<native::Entry>> entries = entriesIn(folder);
    if (!entries) {
        return failure(entries.error());
    }
    FolderNames names;
    for (const auto& [name, isFolder] : *entries) {
        (isFolder ? names.folders : names.files).push_back(utf8Of(name));
    }
    return names;
}

std::vector<fs::path> filesIn(const fs::path& folder)
{
    return listFiles(folder).value_or(std::vector<fs::path>());
}

std::vector<fs::path> foldersIn(const fs::path& folder)
{
    return listFolders(folder).value_or(std::vector<fs::path>());
}

} // namespace snake
