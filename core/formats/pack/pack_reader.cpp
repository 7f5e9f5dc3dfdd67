#include "core/formats/pack/pack_reader.h"

#include "core/formats/map/end_marks.h"
#include "core/formats/map/map_header.h"
#include "core/formats/map/snakemap_parser.h"
#include "core/formats/pack/pack_revisions.h"
#include "core/formats/share_code.h"
#include "core/text/messages/maps.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <ranges>

namespace snake {
namespace {

/// A line `snakepack 1` or `snakemap 1`.
struct SignatureLine {
    bool isPack = false;
    std::string version;
    std::size_t begin = 0;
    int number = 0;
};

/// A pack is cut up as bytes, so that a bad one is found in the map that has it. Only UTF-16
/// needs a copy, which goes into `storage`.
std::string_view narrowed(std::string_view bytes, std::string& storage)
{
    if (!isUtf16(bytes)) {
        return bytes;
    }
    storage = decodeText(bytes).utf8;
    return storage;
}

/// As takeLine(), for any line end.
std::string_view takeRawLine(std::string_view& text)
{
    // A stretch at a time, since a text may have only one of the two.
    constexpr std::size_t kStretch = 512;
    std::size_t length = 0;
    for (std::size_t found = kStretch; found == kStretch; length += found) {
        const std::string_view stretch = text.substr(length, kStretch);
        const std::string_view first = stretch.substr(0, stretch.find('\n'));
        found = std::min(first.find('\r'), first.size());
    }
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return line;
}

std::string_view withoutQuoteMarks(std::string_view line)
{
    return line.substr(std::min(line.find_first_not_of("> \t"), line.size()));
}

/// Quick, and true of every signature line: it looks for "ake", or a full-width k.
bool mayBeSignature(std::string_view line)
{
    if (line.contains('k') || line.contains('K')) {
        return asciiLowered(line).contains("ake");
    }
    return line.contains("ｋ") || line.contains("Ｋ");
}

std::optional<SignatureLine> signatureIn(std::string_view line)
{
    if (!mayBeSignature(line)) {
        return std::nullopt;
    }
    const MapSource source(withoutQuoteMarks(line));
    for (const SourceLine& tidy : source.lines()) {
        for (const std::string_view signature : {kMapSignature, kPackSignature}) {
            if (auto version = versionIn(tidy, signature)) {
                return SignatureLine{signature == kPackSignature, std::move(*version)};
            }
        }
    }
    return std::nullopt;
}

/// Stops once there are too many for a pack. Of two alike with nothing between them, as when a chat
/// leaves the tag of a code fence, the second counts.
std::vector<SignatureLine> signaturesIn(std::string_view whole)
{
    std::vector<SignatureLine> found;
    bool isJustAfter = false;
    std::string_view rest = whole;
    for (int number = 1; !rest.empty() && std::ssize(found) <= kMaxPackMaps + 1; ++number) {
        const std::size_t begin = whole.size() - rest.size();
        const std::string_view line = takeRawLine(rest);
        std::optional<SignatureLine> signature = signatureIn(line);
        if (!signature) {
            isJustAfter = isJustAfter && withoutQuoteMarks(line).empty();
            continue;
        }
        const bool isRepeated = isJustAfter && found.back().isPack == signature->isPack;
        if (isRepeated) {
            found.pop_back();
        }
        isJustAfter = !isRepeated;
        signature->begin = begin;
        signature->number = number;
        found.push_back(std::move(*signature));
    }
    return found;
}

EndMarks endMarksIn(std::string_view text)
{
    EndMarks marks = EndMarks::ofPack();
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = takeRawLine(text);
        if (!line.contains(';') && !line.contains("；")) {
            continue;
        }
        const MapSource source(withoutQuoteMarks(line));
        for (SourceLine tidy : source.lines()) {
            tidy.number = number;
            marks.read(tidy);
        }
    }
    return marks;
}

std::vector<std::string> wordsOf(const std::string& text)
{
    std::vector<std::string> words;
    for (const auto word : std::views::split(text, ' ')) {
        if (!word.empty()) {
            words.emplace_back(std::string_view(word));
        }
    }
    return words;
}

/// The header is too short for readText() to see that it is quoted.
std::string unquotedHeader(std::string_view text)
{
    std::string plain;
    while (!text.empty()) {
        const std::string_view line = takeRawLine(text);
        const std::string_view body = withoutQuoteMarks(line);
        plain.append(line.size() - body.size(), ' ').append(body).append("\n");
    }
    return plain;
}

void readPackField(PackInfo& info, const HeaderLine& line)
{
    const std::string key = line.key.lowered();
    std::string value = toUtf8(line.value.typed);
    if (key == "name") {
        info.name = std::move(value);
    } else if (const std::optional<std::string> code = languageCodeIn(line.key, "name")) {
        info.nameTranslations.set(*code, value);
    } else if (key == "author") {
        info.author = std::move(value);
    } else if (key == kPackIdKey) {
        info.lineage.id = line.value.lowered();
    } else if (key == kPackRevisionsKey) {
        info.lineage.revisions = wordsOf(line.value.lowered());
    } else if (key == kPackEditedKey) {
        info.lineage.isEditedHere = true;
    } else {
        info.otherFields.push_back({toUtf8(line.key.text), std::move(value)});
    }
}

/// Reads all that comes before the first `snakemap` line. With no `snakepack` line that may be a
/// map, since a map need not give its version.
std::optional<MapNote> readPackHeader(PackOutline& outline, std::string_view text, bool isSigned)
{
    if (text.size() > kMaxMapBytes) {
        return MapNote{msg::maps::kFileTooLarge, 1};
    }
    const MapSource source(unquotedHeader(text));
    const SourceLines lines = source.lines();
    if (std::ranges::count_if(lines, isSnakemapRow) >= kMapSide.min) {
        if (isSigned) {
            return std::ranges::find_if(lines, isSnakemapRow)
                ->note(message("Each map of a pack starts with a line such as “snakemap 1”, and "
                               "this one has none."));
        }
        outline.parts.push_back({std::string(text)});
        return std::nullopt;
    }
    if (!isSigned && !lines.empty() && isSnakemapRow(lines.back())
        && lines.back().width() >= kMapSide.min && lines.back().text.contains(U'#')) {
        return MapNote{msg::maps::kFirstPartMissing}; // The last rows of a map.
    }
    bool isInside = false;
    bool inProse = false;
    for (const SourceLine& line : lines) {
        const std::optional<HeaderLine> field = splitHeader(line, U':');
        const bool isSignature = versionIn(line, kPackSignature) || versionIn(line);
        const bool wasInProse =
            std::exchange(inProse, !field && !isSignature && !line.text.starts_with(U';'));
        isInside = isInside || isSignature;
        if (field && !isSignature) {
            readPackField(outline.info, *field);
        } else if (inProse && isInside) {
            outline.warnings.push_back(noteOfIgnored(line));
        } else if (inProse && !wasInProse) {
            outline.warnings.push_back(line.noteAt(0, msg::maps::kProse));
        }
    }
    if (source.encodingNote()) {
        outline.warnings.push_back(*source.encodingNote());
    }
    return std::nullopt;
}

Text inMap(int number, const Text& note)
{
    return message("map %1: %2")(number, note);
}

} // namespace

Text locatedInPack(MapNote note, int number, std::string_view file)
{
    note.message = inMap(number, note.message);
    return note.located(file);
}

Result<Pack> PackReading::result(std::string_view file) const
{
    if (error) {
        return failure(error->located(file));
    }
    Pack pack{info};
    for (const MapReading& reading : maps) {
        if (!reading.map) {
            return failure(locatedInPack(reading.errors.front(),
                                         static_cast<int>(pack.maps.size()) + 1, file));
        }
        pack.maps.push_back(*reading.map);
    }
    return pack;
}

std::vector<Text> PackReading::allWarnings(std::string_view file) const
{
    std::vector<Text> all;
    all.reserve(warnings.size());
    for (const MapNote& note : warnings) {
        all.push_back(note.located(file));
    }
    for (int number = 1; const MapReading& reading : maps) {
        for (const MapNote& note : reading.warnings) {
            all.push_back(locatedInPack(note, number, file));
        }
        ++number;
    }
    return all;
}

bool looksLikePack(std::string_view bytes)
{
    if (const std::optional<CodeKind> kind = kindOfCode(bytes)) {
        return kind == CodeKind::Pack;
    }
    std::string storage;
    const std::string_view text = narrowed(bytes.substr(0, kMaxPackBytes), storage);
    const std::vector<SignatureLine> signatures = signaturesIn(text);
    if (!signatures.empty() && signatures.front().isPack) {
        return true;
    }
    return std::ranges::count(signatures, false, &SignatureLine::isPack) > 1
           || endMarksIn(text).hasAny();
}

std::expected<PackOutline, MapNote> outlinePack(std::string_view bytes)
{
    if (const auto shared = readCode(bytes, CodeKind::Pack)) {
        return *shared ? outlinePack(**shared) : std::unexpected(MapNote{shared->error()});
    }
    if (bytes.size() > kMaxPackBytes) {
        return std::unexpected(
            MapNote{message("The pack is larger than the limit of %1 MiB.")(kMaxPackBytes >> 20U)});
    }
    std::string storage;
    const std::string_view text = narrowed(bytes, storage);
    const std::vector<SignatureLine> signatures = signaturesIn(text);
    const bool isSigned = !signatures.empty() && signatures.front().isPack;
    if (isSigned && isUnknownVersion(signatures.front().version, kPackFormatVersion)) {
        return std::unexpected(MapNote{
            message("This pack is in version %1 of the format, and this program knows only version "
                    "%2. Open it in a newer Snake.")(
                safeLine(signatures.front().version, kLongestVersionShown), kPackFormatVersion),
            signatures.front().number});
    }
    const std::span<const SignatureLine> maps = std::span(signatures).subspan(isSigned ? 1 : 0);
    const EndMarks marks = endMarksIn(text);
    if (const auto missing = marks.missingPart(static_cast<int>(maps.size()), isSigned);
        missing && std::ssize(maps) <= kMaxPackMaps) {
        return std::unexpected(*missing);
    }
    PackOutline outline{.hasEndMarks = marks.hasAny()};
    const std::string_view header = text.substr(0, maps.empty() ? text.size() : maps.front().begin);
    if (const std::optional<MapNote> error = readPackHeader(outline, header, isSigned)) {
        return std::unexpected(*error);
    }
    for (std::size_t index = 0; index < maps.size(); ++index) {
        const SignatureLine& first = maps[index];
        const std::size_t size =
            (index + 1 < maps.size() ? maps[index + 1].begin : text.size()) - first.begin;
        const int number = static_cast<int>(outline.parts.size()) + 1;
        if (first.isPack) {
            return std::unexpected(MapNote{
                message("A second pack starts here, and a file may hold only one."), first.number});
        }
        if (number > kMaxPackMaps) {
            return std::unexpected(
                MapNote{message("The pack has more maps than the limit of %1.")(kMaxPackMaps),
                        first.number});
        }
        if (size > kMaxMapBytes) {
            return std::unexpected(MapNote{inMap(number, msg::maps::kFileTooLarge), first.number});
        }
        outline.parts.push_back({std::string(text.substr(first.begin, size)), first.number});
    }
    return outline;
}

MapReading readPackPart(const PackPart& part, int number)
{
    MapReading reading = readMap(part.text, "Level " + std::to_string(number));
    std::erase(reading.warnings, MapNote{msg::maps::kLoneFence}); // Its twin is in another part.
    const auto inFile = [&](std::optional<int> line) {
        return line.value_or(1) + part.firstLine - 1;
    };
    for (std::vector<MapNote>* notes : {&reading.warnings, &reading.errors}) {
        for (MapNote& note : *notes) {
            note.line = inFile(note.line);
        }
    }
    reading.solutionLine = reading.solutionLine.transform(inFile);
    return reading;
}

PackReading readPack(std::string_view bytes)
{
    if (const auto shared = readCode(bytes, CodeKind::Pack)) {
        return *shared ? readPack(**shared) : PackReading{.error = MapNote{shared->error()}};
    }
    auto outline = outlinePack(bytes);
    if (!outline) {
        return {.error = outline.error()};
    }
    if (!outline->hasEndMarks && hasLoneFence(bytes)) {
        return {.error = MapNote{msg::maps::kLoneFence}};
    }
    if (outline->parts.empty()) {
        const auto encoding =
            std::ranges::find(outline->warnings, Text(msg::maps::kNotUtf8), &MapNote::message);
        return {.error = encoding != outline->warnings.end()
                             ? *encoding
                             : MapNote{message("The pack has no maps.")}};
    }
    PackReading reading{.info = std::move(outline->info), .warnings = std::move(outline->warnings)};
    for (int number = 1; const PackPart& part : outline->parts) {
        reading.maps.push_back(readPackPart(part, number++));
    }
    if (MapReading& last = reading.maps.back(); last.lacksRows && !outline->hasEndMarks) {
        Text& error = last.errors.front().message;
        error = message("two sentences", "%1 %2")(message("The text may be cut short."), error);
    }
    if (const Result<Pack> pack = reading.result(); pack && isAltered(*pack)) {
        reading.warnings.push_back({message("The levels are not as Snake wrote them: they were "
                                            "edited since, or a chat has changed them.")});
    }
    return reading;
}

} // namespace snake
