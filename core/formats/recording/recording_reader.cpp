#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/recording/recording_layout.h"
#include "core/formats/share_code.h"
#include "core/formats/text_reader.h"
#include "core/model/map_check.h"
#include "core/model/replayer.h"
#include "core/text/messages/maps.h"
#include "core/text/numbers.h"

#include <algorithm>

namespace snake {
namespace {

constexpr Message kUnplayableMap = message("its map cannot be played with these rules");
using namespace recording_layout;

bool isMarkerLine(std::string_view line, std::string_view marker)
{
    // A chat message may go on after the last line.
    line = trimmed(line);
    return asciiLowered(marker == kEndLine ? line.substr(0, marker.size()) : line) == marker;
}

/// Takes off all up to the end of the line `snakegame 1`, and returns the version on it. If no line
/// before the map has that alone, it may follow something else, such as a chat's time and sender.
std::optional<int> takeSignature(std::string_view& text)
{
    std::optional<int> stamped;
    std::string_view afterStamped;
    while (!text.empty()) {
        const std::string line = asciiLowered(trimmed(withPlainSpaces(takeLine(text))));
        if (stamped && line == kMapLine) {
            text = afterStamped;
            return stamped;
        }
        const std::size_t start = line.rfind(kSignature);
        const auto version = start == std::string::npos
                                 ? std::nullopt
                                 : parseNumber<int>(trimmed(
                                       std::string_view(line).substr(start + kSignature.size())));
        if (version >= 1 && start == 0) {
            return version;
        }
        if (version >= 1) {
            stamped = version;
            afterStamped = text;
        }
    }
    return std::nullopt;
}

/// Takes off all up to the end of the line `marker`, and returns what came before that line.
Result<std::string_view> takeUpTo(std::string_view& text, std::string_view marker)
{
    const std::string_view whole = text;
    while (!text.empty()) {
        const std::size_t before = whole.size() - text.size();
        if (isMarkerLine(takeLine(text), marker)) {
            return whole.substr(0, before);
        }
    }
    return failure(message("the recording is cut short: the line %1 is missing")(marker));
}

/// Takes off all up to the map.
Result<RecordingHeader> takeHeader(std::string_view& text)
{
    const std::string_view whole = text;
    const std::optional<int> version = takeSignature(text);
    if (!version) {
        return failure(trimmed(whole).empty() ? message("the file is empty")
                                              : message("this is not a recording of a Snake game"));
    }
    if (*version > kRecordingFormatVersion) {
        return failure(message("a later version of Snake wrote this (format %1)")(*version));
    }
    const int firstLine = lineNumberAt(whole, whole.size() - text.size());
    const auto lines = takeUpTo(text, kMapLine);
    if (!lines) {
        return failure(lines.error());
    }
    return readRecordingHeader(*lines, firstLine, *version);
}

/// The model plays a puzzle only by a puzzle's rules, and nothing else by them.
bool suit(const Rules& rules, const Map& map)
{
    if (!isPuzzle(map)) {
        return rules.foods > 0 && rules.pace != Pace::Steps;
    }
    return rules.isPuzzle() && rules.pace == map.info.pace && rules.snakes == 1
           && !rules.roundsToWin && rules.twists.isWithin(kPuzzleTwists);
}

Result<Map> takeMap(std::string_view& text, const Rules& rules)
{
    const auto lines = takeUpTo(text, kInputsLine);
    if (!lines) {
        return failure(lines.error());
    }
    // Not readMap(), which would mend a map, and so play another game than the recorded one.
    Result<Map> map = readDraft(*lines);
    if (!map) {
        return failure(message("its map is damaged: %1")(map.error()));
    }
    if (!kMapSide.contains(map->size().width) || !kMapSide.contains(map->size().height)) {
        return failure(kUnplayableMap);
    }
    if (const MapReport report = checkMap(*map);
        !report.isPlayable() || report.starts < rules.snakes || !suit(rules, *map)) {
        return failure(kUnplayableMap);
    }
    return map;
}

Result<std::vector<Press>> takeInputs(std::string_view& text, const Recording& recording)
{
    const auto lines = takeUpTo(text, kEndLine);
    if (!lines) {
        return failure(lines.error());
    }
    return readInputs(*lines, recording.setup.rules.snakes, recording.outcome.ticks);
}

RecordingFault faultOf(const DecodedText& decoded)
{
    std::string_view text = decoded.utf8;
    const std::optional<int> version = takeSignature(text);
    if (!version) {
        return kSignature.starts_with(trimmed(decoded.utf8)) ? RecordingFault::CutShort
                                                             : RecordingFault::Damaged;
    }
    if (*version > kRecordingFormatVersion) {
        return RecordingFault::NotUnderstood;
    }
    const auto header = takeUpTo(text, kMapLine);
    if (!header || !takeUpTo(text, kEndLine)) {
        return RecordingFault::CutShort;
    }
    return decoded.hadBadBytes || hasUnknownFields(*header, *version)
               ? RecordingFault::NotUnderstood
               : RecordingFault::Damaged;
}

/// The header, with the map and the presses filled in.
Result<RecordingHeader> parse(std::string_view bytes)
{
    if (const auto shared = readCode(bytes, CodeKind::Recording)) {
        return *shared ? parse(**shared) : failure(shared->error());
    }
    if (const auto fits = checkRecordingSize(bytes.size(), 0); !fits) {
        return failure(fits.error());
    }
    const DecodedText decoded = readText(bytes);
    if (decoded.hadBadBytes && faultOf(decoded) == RecordingFault::NotUnderstood) {
        return failure(
            message("line %1 is not UTF-8; save the file as UTF-8")(decoded.firstBadLine()));
    }
    std::string_view text = decoded.utf8;
    auto header = takeHeader(text);
    if (!header) {
        return failure(header.error());
    }
    Recording& recording = header->recording;
    if (const auto fits = checkRecordingSize(bytes.size(), recording.outcome.ticks); !fits) {
        return failure(fits.error());
    }
    auto map = takeMap(text, recording.setup.rules);
    if (!map) {
        return failure(map.error());
    }
    auto presses = takeInputs(text, recording);
    if (!presses) {
        return failure(presses.error());
    }
    if (takeSignature(text)) {
        return failure(message("a second game follows the first, and a file may hold only one"));
    }
    recording.setup.map = std::move(*map);
    recording.presses = std::move(*presses);
    return header;
}

Result<> playWithinRounds(Replayer& replayer)
{
    while (!replayer.atEnd()) {
        replayer.step();
        // A new round costs as much as the whole map, so ticks alone do not bound the work.
        if (replayer.game().round() > kMaxRecordingRounds) {
            return failure(
                plural("the match is longer than the limit of %1 round",
                       "the match is longer than the limit of %1 rounds")(kMaxRecordingRounds));
        }
    }
    return {};
}

Result<> proveByPlaying(const Recording& recording)
{
    Replayer replayer(recording);
    if (auto fits = playWithinRounds(replayer); !fits) {
        return fits;
    }
    replayer.finish();
    const Outcome played = outcomeOf(replayer.game());
    if (played.score != recording.outcome.score) {
        return failure(message("it claims a score of %1, but playing it gives %2")(
            recording.outcome.score, played.score));
    }
    return played == recording.outcome
               ? Result<>()
               : failure(message("playing it does not give the result that it claims"));
}

} // namespace

Result<> checkRecordingSize(std::size_t bytes, Tick ticks)
{
    if (ticks > kMaxRecordingTicks) {
        return failure(plural("the game is longer than the limit of %1 tick",
                              "the game is longer than the limit of %1 ticks")(kMaxRecordingTicks));
    }
    if (bytes > kMaxRecordingBytes) {
        return failure(message("the recording is larger than the limit of %1 MiB")(
            kMaxRecordingBytes / 1024 / 1024));
    }
    return {};
}

Result<> checkRecordingLimits(const Recording& recording, std::string_view text)
{
    // Games in play are saved often, so the slow checks are made only where they can fail.
    if (auto fits = checkRecordingSize(text.size(), recording.outcome.ticks); !fits) {
        return fits;
    }
    if (text.size() > kMaxMapBytes && writeMap(recording.setup.map).size() >= kMaxMapBytes - 1) {
        return failure(msg::maps::kFileTooLarge);
    }
    if (recording.setup.rules.roundsToWin && recording.outcome.ticks >= kMaxRecordingRounds) {
        Replayer replayer(recording);
        return playWithinRounds(replayer);
    }
    return {};
}

Result<Recording> readRecordingUnplayed(std::string_view bytes)
{
    Result<RecordingHeader> whole = parse(bytes);
    return whole ? Result<Recording>(std::move(whole->recording)) : failure(whole.error());
}

Result<Recording> readRecording(std::string_view bytes)
{
    Result<RecordingHeader> whole = parse(bytes);
    if (!whole) {
        return failure(whole.error());
    }
    if (checksumOf(whole->recording) != whole->checksum) {
        return failure(message("its map, rules or inputs have changed since it was recorded"));
    }
    if (const auto proof = proveByPlaying(whole->recording); !proof) {
        return failure(proof.error());
    }
    return std::move(whole->recording);
}

Result<RecordingSummary> readRecordingSummary(std::string_view text)
{
    const auto header = takeHeader(text);
    if (!header) {
        return failure(header.error());
    }
    return summaryOf(header->recording);
}

RecordingSummary summaryOf(const Recording& recording)
{
    return {recording.setup.mode, recording.outcome, recording.player,
            recording.date,       recording.hints,   recording.setup.rules.pace};
}

RecordingFault recordingFaultOf(std::string_view bytes)
{
    return faultOf(readText(bytes));
}

bool looksLikeRecording(std::string_view bytes)
{
    if (const std::optional<CodeKind> kind = kindOfCode(bytes)) {
        return kind == CodeKind::Recording;
    }
    const std::string decoded = readText(bytes).utf8;
    std::string_view text = decoded;
    return trimmed(text).starts_with(kSignature) || takeSignature(text);
}

} // namespace snake
