#include "core/profile/scores/stored_game.h"

#include "core/formats/recording/recording_format.h"
#include "core/library/recording_file.h"
#include "core/platform/files.h"
#include "core/profile/notices.h"
#include "core/session/game_choice.h"
#include "core/session/sprint.h"
#include "core/text/messages/session.h"
#include "core/text/messages/storage.h"

namespace snake {
namespace {

namespace fs = std::filesystem;
namespace words = msg::storage;

std::vector<fs::path> onlyRecordings(std::vector<fs::path> files)
{
    const fs::path extension = pathFromUtf8(kRecordingExtension);
    std::erase_if(files,
                  [&](const auto& file) { return !file.native().ends_with(extension.native()); });
    return files;
}

/// Names a file that is there but cannot be opened. One that is too large counts as damaged.
std::optional<std::string> bytesOf(const fs::path& file, Notices& notices)
{
    Result<std::string> bytes = readFile(file, kMaxRecordingBytes);
    if (bytes) {
        return std::move(*bytes);
    }
    if (!isMissing(file) && !isLargerThan(file, kMaxRecordingBytes)) {
        notices.addOnce(bytes.error());
    }
    return std::nullopt;
}

/// Why a file that was refused must stay where it is. Nothing if it is damaged.
std::optional<Text> reasonToLeave(const fs::path& file, std::string_view bytes, const Text& refusal)
{
    // Some programs make a file at its full size, all zeros, before they fill it.
    const bool isBlank = bytes.find_first_not_of('\0') == std::string_view::npos;
    switch (isBlank ? RecordingFault::CutShort : recordingFaultOf(bytes)) {
    case RecordingFault::CutShort:
        return message(
            "%1 is empty or cut short. It may still be arriving, so it has been left as it is.")(
            textOf(file));
    case RecordingFault::NotUnderstood:
        return message("This version cannot read %1 (%2). It has been left as it is.")(textOf(file),
                                                                                       refusal);
    case RecordingFault::Damaged: break;
    }
    return std::nullopt;
}

} // namespace

std::strong_ordering operator<=>(SortKey a, SortKey b)
{
    if (a.unit != b.unit) {
        return a.unit <=> b.unit;
    }
    const bool isLessBetter = a.unit == SortKey::Unit::Moves || a.unit == SortKey::Unit::Time;
    return isLessBetter ? b.amount <=> a.amount : a.amount <=> b.amount;
}

SortKey sortKeyOf(const RecordingSummary& game)
{
    using enum SortKey::Unit;
    const Outcome& outcome = game.outcome;
    if (isSprint(game.mode)) {
        return {Time, outcome.elapsed.count()};
    }
    if (presetOf(game.mode).mapOrigin != MapOrigin::Level) {
        return {Score, outcome.score};
    }
    return outcome.status == Status::Won ? SortKey{Moves, outcome.ticks}
                                         : SortKey{Foods, outcome.eaten};
}

Text shortResultOf(SortKey key)
{
    switch (key.unit) {
    case SortKey::Unit::Score: return Text(key.amount);
    case SortKey::Unit::Foods:
        return message("a level that was not passed, in a narrow column", "Failed");
    case SortKey::Unit::Moves: return plural("%1 move", "%1 moves")(key.amount);
    case SortKey::Unit::Time: return Text(stopwatchText(Milliseconds(key.amount)));
    }
    std::unreachable();
}

Text resultOf(const RecordingSummary& game)
{
    const SortKey key = sortKeyOf(game);
    if (key.unit == SortKey::Unit::Foods) {
        return plural("Failed after %1 food", "Failed after %1 foods")(key.amount);
    }
    return key.unit == SortKey::Unit::Score ? msg::kFinalScore(key.amount) : shortResultOf(key);
}

std::vector<fs::path> recordingsIn(const fs::path& folder)
{
    return onlyRecordings(filesIn(folder));
}

std::vector<fs::path> recordingsIn(const fs::path& folder, Notices& notices)
{
    Result<std::vector<fs::path>> files = listFiles(folder);
    if (!files) {
        notices.addOnce(files.error());
        return {};
    }
    return onlyRecordings(std::move(*files));
}

std::optional<Text> folderError(const fs::path& folder)
{
    const Result<FolderNames> names = listNames(folder);
    return names ? std::nullopt : std::optional(names.error());
}

Result<> storeRecording(const fs::path& file, const Recording& game)
{
    const Result<> made = makeFolder(file.parent_path());
    return made ? saveRecording(file, game) : made;
}

std::optional<LoadedGame> loadWithBytes(const fs::path& file, Notices& notices)
{
    std::optional<std::string> bytes = bytesOf(file, notices);
    if (!bytes) {
        if (isLargerThan(file, kMaxRecordingBytes)) {
            notices.setAside(file, words::kFileTooLarge);
        }
        return std::nullopt;
    }
    Result<Recording> game = readRecording(*bytes);
    if (game) {
        return LoadedGame{std::move(*bytes), std::move(*game)};
    }
    if (const auto reason = reasonToLeave(file, *bytes, game.error())) {
        notices.addOnce(*reason);
    } else {
        notices.setAside(file, game.error());
    }
    return std::nullopt;
}

std::optional<Recording> loadOrSetAside(const fs::path& file, Notices& notices)
{
    std::optional<LoadedGame> loaded = loadWithBytes(file, notices);
    return loaded ? std::optional(std::move(loaded->game)) : std::nullopt;
}

std::optional<Recording> RecordingPeeker::peek(const fs::path& file)
{
    const std::optional<std::string> bytes = bytesOf(file, m_notices);
    if (!bytes) {
        return std::nullopt;
    }
    if (const auto known = m_parsed.find(file);
        known != m_parsed.end() && known->second.bytes == *bytes) {
        return known->second.game;
    }
    Result<Recording> game = readRecordingUnplayed(*bytes);
    if (game && writeRecording(*game) != *bytes) {
        game = readRecording(*bytes);
    }
    if (game) {
        m_parsed.insert_or_assign(file, LoadedGame{*bytes, *game});
        return std::move(*game);
    }
    if (const auto reason = reasonToLeave(file, *bytes, game.error())) {
        m_notices.addOnce(*reason);
    }
    return std::nullopt;
}

} // namespace snake
