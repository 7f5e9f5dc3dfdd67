#include "core/editor/draft_file.h"

#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/platform/files.h"
#include "core/text/numbers.h"

#include <ranges>

// A draft is a map whose first line is a comment that says where it is saved:
//   ; origin DIGEST PATH            both are empty for a map with no file
//   ; pack ID IDENTITY ROW LEVEL-DIGEST...
//   ; new ID IDENTITY ROW LEVEL-DIGEST...   the same, for a map that is no edit of that level
// The words are percent-encoded.

namespace snake::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFolder = "drafts";
constexpr std::string_view kLevelMark = "; pack ";
constexpr std::string_view kAnotherMapMark = "; new ";

std::string percentEncoded(std::string_view text)
{
    constexpr std::string_view kDigits = "0123456789ABCDEF";
    std::string encoded;
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte > ' ' && byte <= '~' && byte != '%') {
            encoded += character;
        } else {
            encoded += {'%', kDigits[byte / 16], kDigits[byte % 16]};
        }
    }
    return encoded;
}

std::string percentDecoded(std::string_view text)
{
    std::string decoded;
    while (!text.empty()) {
        const auto byte = text.starts_with('%') && text.size() >= 3
                              ? parseNumber<int>(text.substr(1, 2), 16)
                              : std::nullopt;
        decoded += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

std::string lineOf(const LocatedMap& draft)
{
    if (const auto* place = std::get_if<InPack>(&draft.location)) {
        std::string line(draft.isAnotherMap ? kAnotherMapMark : kLevelMark);
        line += percentEncoded(place->packId) + ' ' + percentEncoded(place->identity) + ' '
                + std::to_string(place->row);
        for (const Hash level : place->levels) {
            line += ' ' + std::to_string(std::to_underlying(level));
        }
        return line;
    }
    const auto* own = std::get_if<InFile>(&draft.location);
    return own != nullptr ? "; origin " + own->digest + ' ' + percentEncoded(utf8Of(own->file))
                          : "; origin  ";
}

SaveLocation locationIn(std::string_view line)
{
    std::vector<std::string> words;
    for (const auto word : std::views::split(line, ' ')) {
        words.push_back(percentDecoded(std::string_view(word)));
    }
    if (line.starts_with("; origin ") && words.size() == 4 && !words[3].empty()) {
        return InFile{pathFromUtf8(words[3]), words[2]};
    }
    if ((line.starts_with(kLevelMark) || line.starts_with(kAnotherMapMark)) && words.size() >= 5) {
        InPack place{.packId = words[2],
                     .identity = words[3],
                     .row = parseNumber<std::size_t>(words[4]).value_or(0)};
        for (const std::string& digest : words | std::views::drop(5)) {
            place.levels.push_back(Hash{parseNumber<std::uint64_t>(digest).value_or(0)});
        }
        return place;
    }
    return InLibrary{};
}

} // namespace

DraftFile::DraftFile(fs::path file, FileLock lock)
    : m_file(std::move(file))
    , m_lock(std::move(lock))
{
}

std::optional<DraftFile> DraftFile::claim(const fs::path& file)
{
    auto lock = FileLock::claim(fs::path(file).replace_extension(".lock"));
    return lock ? std::optional(DraftFile(file, std::move(*lock))) : std::nullopt;
}

Result<DraftFile> DraftFile::claimNew(const fs::path& dataFolder)
{
    const fs::path folder = dataFolder / kFolder;
    if (const Result<> made = makeFolder(folder); !made) {
        return failure(made.error());
    }
    for (int number = 1;; ++number) {
        auto draft = claim(folder / (std::to_string(number) + std::string(kMapExtension)));
        if (draft && !pathExists(draft->m_file)) {
            return std::move(*draft);
        }
    }
}

std::optional<DraftFile> DraftFile::claimAbandoned(const fs::path& dataFolder)
{
    for (const fs::path& file : filesIn(dataFolder / kFolder)) {
        auto draft = file.extension() == kMapExtension ? claim(file) : std::nullopt;
        if (draft && draft->read()) {
            return draft;
        }
    }
    return std::nullopt;
}

std::optional<Text> DraftFile::firstError(const fs::path& dataFolder)
{
    const Result<std::vector<fs::path>> files = listFiles(dataFolder / kFolder);
    if (!files) {
        return files.error();
    }
    for (const fs::path& file : *files) {
        const auto draft = file.extension() == kMapExtension ? claim(file) : std::nullopt;
        if (const Result<LocatedMap> read = draft ? draft->read() : LocatedMap(); !read) {
            return read.error();
        }
    }
    return std::nullopt;
}

Result<LocatedMap> DraftFile::read() const
{
    const Result<std::string> bytes = readFile(m_file, kMaxMapBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    const Result<Map> map = readDraft(*bytes);
    if (!map) {
        return failure(MapNote{map.error()}.located(utf8Of(m_file)));
    }
    return LocatedMap{*map, locationIn(bytes->substr(0, bytes->find_first_of("\r\n"))),
                      bytes->starts_with(kAnotherMapMark)};
}

Result<> DraftFile::write(const LocatedMap& draft) const
{
    return writeFile(m_file, lineOf(draft) + '\n' + writeMap(draft.map));
}

Result<> DraftFile::remove() const
{
    return removeFile(m_file);
}

} // namespace snake::editor
