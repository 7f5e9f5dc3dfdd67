#include "core/storage/game_archive.h"

#include "core/formats/recording_values.h"
#include "core/formats/recording_writer.h"
#include "core/platform/files.h"
#include "core/storage/recording_file.h"
#include "core/storage/table_id.h"
#include "core/text/dates.h"
#include "core/text/messages/recordings.h"
#include "core/text/numbers.h"

#include <algorithm>
#include <limits>

namespace snake {
namespace {

namespace fs = std::filesystem;

std::string fileNameFor(const RecordingSummary& game, std::string_view folder,
                        std::string_view bytes)
{
    std::string date = isoTime(game.date);
    std::erase_if(date, [](char character) { return character == '-' || character == ':'; });
    const Hash hash = Hasher().add(folder).add(bytes).result();
    return std::to_string(game.outcome.score) + "_" + date + "_"
           + recording_values::HashDigits::write(hash) + std::string(kRecordingExtension);
}

GameArchive::Listed listed(fs::path file)
{
    const std::string name = utf8Of(file.filename());
    const std::size_t split = std::min(name.find('_'), name.size());
    const auto score = parseNumber<Points>(std::string_view(name).substr(0, split));
    return {std::move(file), score.value_or(std::numeric_limits<Points>::max()),
            name.substr(split)};
}

struct IntactFile {
    std::string bytes;
    RecordingSummary summary;
};

/// Nothing unless the file is byte for byte what its name says.
std::optional<IntactFile> readIntact(const fs::path& file)
{
    auto bytes = readFile(file, kMaxRecordingBytes);
    if (!bytes) {
        return std::nullopt;
    }
    auto summary = readRecordingSummary(*bytes);
    const std::string folder = utf8Of(file.parent_path().filename());
    if (!summary || utf8Of(file.filename()) != fileNameFor(*summary, folder, *bytes)) {
        return std::nullopt;
    }
    return IntactFile{std::move(*bytes), std::move(*summary)};
}

} // namespace

Result<> checkTableEntry(const Recording& game)
{
    namespace words = msg::recordings;
    if (!isRanked(game.setup)) {
        return failure(presetOf(game.setup.mode).ranked ? words::kByAutopilot : words::kUnranked);
    }
    if (game.outcome.status == Status::Running) {
        return failure(words::kStillRunning);
    }
    return game.outcome.score > 0 ? Result<>() : failure(words::kNoScore);
}

GameArchive::GameArchive(const fs::path& dataFolder, Notices& notices)
    : m_folder(dataFolder / "scores")
    , m_notices(notices)
{
}

std::vector<std::string> GameArchive::folders() const
{
    std::vector<std::string> names;
    for (const fs::path& folder : foldersIn(m_folder)) {
        names.push_back(utf8Of(folder.filename()));
    }
    return names;
}

std::vector<GameArchive::Listed> GameArchive::list(std::string_view folder) const
{
    std::vector<Listed> games;
    for (fs::path& file : recordingsIn(m_folder / pathFromUtf8(folder))) {
        games.push_back(listed(std::move(file)));
    }
    std::ranges::sort(games, [](const Listed& a, const Listed& b) {
        return a.score != b.score ? a.score > b.score : a.date < b.date;
    });
    return games;
}

std::optional<StoredGame> GameArchive::summary(const fs::path& file) const
{
    if (auto intact = readIntact(file)) {
        return StoredGame{std::move(intact->summary), file};
    }
    return adopt(file);
}

std::optional<Recording> GameArchive::recording(const fs::path& file) const
{
    if (const auto intact = readIntact(file)) {
        if (auto game = readRecordingUnplayed(intact->bytes)) {
            return std::move(*game);
        }
    }
    const std::optional<StoredGame> adopted = adopt(file);
    return adopted ? loadOrSetAside(adopted->file, m_notices) : std::nullopt;
}

Result<GameArchive::Added> GameArchive::add(const Recording& game) const
{
    const fs::path file = fileFor(game);
    if (readIntact(file)) {
        return Added{file, false};
    }
    if (pathExists(file)) {
        std::ignore = adopt(file); // Whatever became of it, it is not to be written over.
    }
    const Result<> saved = storeRecording(file, game);
    return saved ? Result<Added>(Added{file, true}) : failure(saved.error());
}

Result<fs::path> GameArchive::replace(const fs::path& file, const Recording& game) const
{
    const fs::path target = fileFor(game);
    Result<> done = makeFolder(target.parent_path());
    if (done) {
        done = saveRecording(file, game);
    }
    if (done && target != file) {
        done = moveFile(file, target);
    }
    // Another program that met the file half way may have moved it already.
    const bool isThere = done || (!pathExists(file) && readIntact(target));
    return isThere ? Result<fs::path>(target) : failure(done.error());
}

fs::path GameArchive::fileFor(const Recording& game) const
{
    const std::string folder =
        checkTableEntry(game) ? tableOf(game.setup).name : std::string(kUnrankedFolder);
    return m_folder / pathFromUtf8(folder)
           / pathFromUtf8(fileNameFor(summaryOf(game), folder, writeRecording(game)));
}

std::optional<StoredGame> GameArchive::adopt(const fs::path& file) const
{
    const std::optional<Recording> game = loadOrSetAside(file, m_notices);
    if (!game) {
        return std::nullopt;
    }
    const bool belongsHere = fileFor(*game).parent_path() == file.parent_path();
    const fs::path place = replace(file, *game).value_or(file);
    return belongsHere ? std::optional(StoredGame{summaryOf(*game), place}) : std::nullopt;
}

} // namespace snake
