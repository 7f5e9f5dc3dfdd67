#include "core/library/pack_library.h"

#include "core/formats/pack/pack_revisions.h"
#include "core/library/embedded_files.h"
#include "core/library/map_library.h"
#include "core/platform/files.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <memory>
#include <ranges>

namespace snake {
namespace {

namespace fs = std::filesystem;
using Origin = LevelList::Origin;

/// Of maps that have had to be read already.
std::vector<MapSummary> listed(std::vector<MapReading> readings)
{
    std::vector<MapSummary> maps;
    maps.reserve(readings.size());
    for (MapReading& reading : readings) {
        maps.push_back(
            {.read = [kept = std::make_shared<MapReading>(std::move(reading))] { return *kept; }});
    }
    return maps;
}

Result<LevelList> outlined(std::string_view id, Origin origin, const Result<std::string>& bytes)
{
    if (!bytes) {
        return failure(bytes.error());
    }
    auto outline = outlinePack(*bytes);
    if (!outline) {
        return failure(outline.error().located(id));
    }
    if (outline->parts.empty() && !looksLikePack(*bytes)) {
        return failure(MapNote{message("This is not a pack of levels.")}.located(id));
    }
    if (outline->info.name.empty()) {
        outline->info.name = id;
    }
    std::vector<MapSummary> maps;
    for (int number = 1; PackPart& part : outline->parts) {
        maps.push_back({.read = [kept = std::make_shared<PackPart>(std::move(part)), number] {
            return readPackPart(*kept, number);
        }});
        ++number;
    }
    return LevelList(std::string(id), origin, std::move(outline->info), std::move(maps));
}

/// "Trio" becomes "Trio 2" in every language. A long name gives way, so that the number is seen.
PackInfo withNumber(const PackInfo& original, int number)
{
    const std::string suffix = ' ' + std::to_string(number);
    const auto withSuffix = [&](const std::string& name) {
        return safeLine(name, kLongestPackName - suffix.size()) + suffix;
    };
    PackInfo info = original;
    info.name = withSuffix(original.name);
    for (const auto& [code, name] : original.nameTranslations.entries()) {
        info.nameTranslations.set(code, withSuffix(name));
    }
    return info;
}

PackHeaders::Header headerOf(const LevelList& pack)
{
    const auto last = pack.entries().last(std::min<std::size_t>(1, pack.entries().size()));
    return {
        pack.id(), pack.info(), pack.name(), pack.size(),
        [levels = LevelList(pack.id(), pack.origin(), {}, {last.begin(), last.end()})]() mutable {
            return levels.size() > 0 ? levels.level(1).key : LevelKey();
        }};
}

Result<std::string> packBytesToSave(const Pack& pack)
{
    std::string bytes = writePack(pack);
    if (pack.maps.empty()) {
        return bytes;
    }
    Result<Pack> again = readPack(bytes).result();
    if (!again) {
        return failure(message("The pack was not saved: %1")(again.error()));
    }
    // Reading adds what a map lacks, such as a start, and the revision must be true of that.
    return isAltered(*again) ? writePack(identified(std::move(*again))) : bytes;
}

/// Searching a map for the key takes far less time than reading it as a map.
bool mayHaveGoal(std::string_view bytes)
{
    return bytes.contains('\0') || bytes.contains("ｇ") || bytes.contains("Ｇ")
           || ((bytes.contains('g') || bytes.contains('G'))
               && asciiLowered(bytes).contains("goal"));
}

} // namespace

PackReading readPackFile(const fs::path& file)
{
    const Result<std::string> bytes = readFile(file, kMaxPackBytes);
    return bytes ? readPack(*bytes)
                 : PackReading{.error = MapNote{.message = bytes.error(), .namesFile = true}};
}

bool isPackFile(const fs::path& file)
{
    return asciiLowered(utf8Of(file.extension())) == kPackExtension
           || looksLikePack(readFile(file, kMaxPackBytes).value_or(""));
}

Result<> savePackFile(const fs::path& file, const Pack& pack)
{
    const Result<std::string> bytes = packBytesToSave(pack);
    return bytes ? writeFile(file, *bytes) : failure(bytes.error());
}

/// A `.snakepack` goes by its stem, unless that could be another pack's id.
std::string packIdOf(const fs::path& file)
{
    const std::string stem = utf8Of(file.stem());
    const auto isReserved = [](std::string_view id) {
        return isBuiltInPack(id) || id == kLoosePackId;
    };
    const bool stemIsFree = utf8Of(file.extension()) == kPackExtension && !stem.contains('.')
                            && !isReserved(stem) && !pathExists(file.parent_path() / file.stem());
    const std::string name = stemIsFree ? stem : utf8Of(file.filename());
    return isReserved(name) ? '.' + name : name;
}

Result<LevelList> openOwnPack(const fs::path& file)
{
    return outlined(packIdOf(file), Origin::Added, readFile(file, kMaxPackBytes));
}

std::vector<std::string> builtInPackIds()
{
    std::vector<std::string> ids;
    for (const EmbeddedFile& file : embeddedPacks()) {
        ids.emplace(file.stem == kCampaignPackId ? ids.begin() : ids.end(), file.stem);
    }
    return ids;
}

bool isBuiltInPack(std::string_view id)
{
    return std::ranges::count(embeddedPacks(), id, &EmbeddedFile::stem) > 0;
}

std::optional<LevelList> builtInPack(std::string_view id)
{
    const std::span<const EmbeddedFile> files = embeddedPacks();
    const auto file = std::ranges::find(files, id, &EmbeddedFile::stem);
    if (file == files.end()) {
        return std::nullopt;
    }
    return outlined(id, Origin::BuiltIn, std::string(file->bytes)).value();
}

PackLibrary::PackLibrary(const fs::path& dataFolder) : m_folder(dataFolder / "packs") {}

std::vector<PackLibrary::Entry> PackLibrary::list() const
{
    std::vector<Entry> entries;
    for (const std::string& id : builtInPackIds()) {
        entries.push_back({id, openById(id)});
    }
    for (const fs::path& file : filesIn(m_folder)) {
        entries.push_back({packIdOf(file), openOwnPack(file)});
    }
    if (LevelList loose = looseLevels(); loose.size() > 0) {
        entries.push_back({std::string(kLoosePackId), std::move(loose)});
    }
    return entries;
}

std::optional<Text> PackLibrary::error() const
{
    const auto files = listFiles(m_folder);
    return files ? std::nullopt : std::optional(files.error());
}

Result<LevelList> PackLibrary::openById(std::string_view id) const
{
    if (id == kLoosePackId) {
        return looseLevels();
    }
    if (std::optional<LevelList> builtIn = builtInPack(id)) {
        return std::move(*builtIn);
    }
    const Result<fs::path> file = ownFile(id);
    return file ? openOwnPack(*file) : failure(file.error());
}

Result<LevelList> PackLibrary::open(std::string_view idOrPath) const
{
    if (idOrPath.empty()) {
        return openById(kCampaignPackId);
    }
    const fs::path file = pathFromUtf8(idOrPath);
    if (isBuiltInPack(idOrPath) || idOrPath == kLoosePackId || ownFile(idOrPath)
        || !pathExists(file)) {
        return openById(idOrPath);
    }
    PackReading reading = readPackFile(file);
    if (const Result<Pack> whole = reading.result(idOrPath); !whole) {
        return failure(whole.error());
    }
    if (reading.info.name.empty()) {
        reading.info.name = safeLine(utf8Of(file.stem()));
    }
    return LevelList(std::string(idOrPath), Origin::File, std::move(reading.info),
                     listed(std::move(reading.maps)));
}

Result<Pack> PackLibrary::find(std::string_view idOrPath) const
{
    Result<LevelList> pack = open(idOrPath);
    return pack ? pack->whole() : failure(pack.error());
}

Result<std::string> PackLibrary::add(const Pack& pack) const
{
    const Result<std::string> bytes = packBytesToSave(pack);
    if (const Result<> made = bytes ? makeFolder(m_folder) : failure(bytes.error()); !made) {
        return failure(made.error());
    }
    std::string base = asciiLowered(fileStemFor(pack.info.name));
    std::ranges::replace_if(base, [](char c) { return c == ' ' || c == '.'; }, '-');
    for (int number = 1;; ++number) {
        std::string id = number == 1 ? base : base + '-' + std::to_string(number);
        const fs::path file = m_folder / pathFromUtf8(id + std::string(kPackExtension));
        const Result<bool> created =
            packIdOf(file) == id && !pathExists(file) ? createFile(file, *bytes) : false;
        if (!created) {
            return failure(created.error());
        }
        if (*created) {
            return id;
        }
    }
}

Result<> PackLibrary::replace(std::string_view id, const Pack& pack) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? savePackFile(*file, pack) : failure(file.error());
}

Result<BinEntry> PackLibrary::update(std::string_view id, const Pack& pack) const
{
    const Result<fs::path> file = ownFile(id);
    const auto save = [&] { return savePackFile(*file, pack); };
    return file ? bin().keepBefore(BinEntry::Kind::Pack, *file, save) : failure(file.error());
}

Result<BinEntry> PackLibrary::remove(std::string_view id) const
{
    const Result<fs::path> file = ownFile(id);
    return file ? bin().moveIn(BinEntry::Kind::Pack, *file) : failure(file.error());
}

Result<fs::path> PackLibrary::ownFile(std::string_view id) const
{
    // An id is only ever compared with what the folder holds, so none can lead out of it.
    for (const fs::path& file : filesIn(m_folder)) {
        if (id.contains(utf8Of(file.stem())) && packIdOf(file) == id) {
            return file;
        }
    }
    if (isBuiltInPack(id) || id == kLoosePackId) {
        return failure(message("This pack cannot be changed. Make a copy of it."));
    }
    return failure(
        error().value_or(message("There is no pack and no file called “%1”.")(safeLine(id))));
}

LevelList PackLibrary::looseLevels() const
{
    std::vector<MapReading> levels;
    for (const fs::path& file : filesIn(MapLibrary(m_folder.parent_path()).folder())) {
        const std::string bytes = readFile(file, kMaxMapBytes).value_or("");
        if (std::ssize(levels) == kMaxPackMaps || !mayHaveGoal(bytes)) {
            continue;
        }
        if (MapReading reading = readMap(bytes, utf8Of(file.stem()));
            reading.map && isLevel(*reading.map)) {
            levels.push_back(std::move(reading));
        }
    }
    return {std::string(kLoosePackId),
            Origin::Loose,
            {.name = "Your levels"},
            listed(std::move(levels))};
}

PackHeaders::PackHeaders(const PackLibrary& library) : m_library(&library)
{
    for (const std::string& id : builtInPackIds()) {
        m_builtIn.push_back(headerOf(builtInPack(id).value()));
    }
    update();
}

void PackHeaders::update()
{
    std::map<fs::path, Header> known = std::exchange(m_own, {});
    const fs::path& folder = m_library->folder();
    const FolderNames names = listNames(folder).value_or(FolderNames());
    for (const std::string& name : names.files) {
        const fs::path file = pathFromUtf8(name);
        if (auto header = known.extract(file)) {
            m_own.insert(std::move(header));
        } else if (const Result<LevelList> pack = openOwnPack(folder / file)) {
            m_own.emplace(file, headerOf(*pack));
        }
    }
}

void PackHeaders::forget(std::string_view id)
{
    std::erase_if(m_own, [&](const auto& entry) { return entry.second.id == id; });
}

PackInfo PackHeaders::withFreeName(const PackInfo& info, std::string_view exceptId) const
{
    const auto isTaken = [&](const Text& name) {
        const auto hasIt = [&](const Header& other) {
            return other.id != exceptId && std::ranges::any_of(kLanguages, [&](Language language) {
                       return other.name.in(language) == name.in(language);
                   });
        };
        return std::ranges::any_of(m_builtIn, hasIt)
               || std::ranges::any_of(m_own | std::views::values, hasIt);
    };
    PackInfo named = info;
    for (int number = 2; isTaken(nameOf(named)); ++number) {
        named = withNumber(info, number);
    }
    return named;
}

} // namespace snake
