#include "core/formats/share_code.h"

#include "core/formats/map_reader.h"
#include "core/formats/pack/pack.h"
#include "core/formats/recording/recording_format.h"
#include "core/formats/share/compression.h"
#include "core/formats/share/envelope.h"
#include "core/model/enum_table.h"
#include "core/text/unicode.h"

#include <algorithm>

namespace snake {
namespace {

struct CodeType {
    char letter = 0;
    std::string_view firstWord;
    std::size_t mostBytes = 0;
    Message misplaced;
};

constexpr EnumTable<CodeKind, CodeType> kCodeTypes({
    {CodeKind::Map,
     {'M', "snakemap ", kMaxMapBytes,
      message("This is the code of a map, which cannot be used here.")}},
    {CodeKind::Pack,
     {'P', "snakepack ", kMaxPackBytes,
      message("This is the code of a pack of levels, which cannot be used here.")}},
    {CodeKind::Recording,
     {'G', "snakegame ", kMaxRecordingBytes,
      message("This is the code of a recorded game, which cannot be used here.")}},
    {CodeKind::Results,
     {'R', "snakeresults ", kMaxRecordingBytes,
      message("This is the code of someone's results, which cannot be used here.")}},
});

std::optional<CodeKind> kindIn(const Envelope& envelope)
{
    for (const CodeKind kind : kEnumerators<CodeKind>) {
        if (kCodeTypes[kind].letter == envelope.label) {
            return kind;
        }
    }
    return std::nullopt;
}

Result<std::string> textIn(const Envelope& envelope, CodeKind wanted)
{
    const std::optional<CodeKind> kind = kindIn(envelope);
    if (!kind) {
        return failure(kCodeIsNewer);
    }
    const CodeType& type = kCodeTypes[*kind];
    const bool isPackOfOne = kind == CodeKind::Map && wanted == CodeKind::Pack;
    if (kind != wanted && !isPackOfOne) {
        return failure(type.misplaced);
    }
    auto text = decompressed(envelope.contents(), type.mostBytes);
    if (!text && text.error() == CompressionFault::TooLarge) {
        return failure(
            message("The code unpacks to more than the limit of %1 MiB.")(type.mostBytes >> 20U));
    }
    // With that first line the text is plain, so no code can hold another.
    if (!text || !text->starts_with(type.firstWord) || !isPlainText(*text)) {
        return failure(kCodeIsDamaged);
    }
    return std::move(*text);
}

} // namespace

std::string writeCode(CodeKind kind, std::string_view text)
{
    return sealed(kCodeTypes[kind].letter, compressed(decodeText(text).utf8));
}

std::optional<CodeKind> kindOfCode(std::string_view bytes)
{
    const std::optional<Result<Envelope>> found = findEnvelope(bytes);
    return found && *found ? kindIn(**found) : std::nullopt;
}

std::optional<Result<std::string>> readCode(std::string_view bytes, CodeKind wanted)
{
    return findEnvelope(bytes).transform([wanted](const Result<Envelope>& found) {
        return found ? textIn(*found, wanted) : failure(found.error());
    });
}

} // namespace snake
