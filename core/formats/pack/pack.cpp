#include "core/formats/pack/pack.h"

#include "core/formats/map/end_marks.h"
#include "core/formats/map/map_header.h"
#include "core/formats/map/map_writer.h"
#include "core/text/names.h"

namespace snake {
namespace {

void addLineage(std::vector<HeaderField>& fields, const PackLineage& lineage)
{
    std::string revisions;
    for (const std::string& revision : lineage.revisions) {
        revisions.append(revision).append(" ");
    }
    if (!lineage.id.empty()) {
        fields.push_back({std::string(kPackIdKey), lineage.id});
    }
    if (!revisions.empty()) {
        fields.push_back({std::string(kPackRevisionsKey), revisions});
    }
    if (lineage.isEditedHere) {
        fields.push_back({std::string(kPackEditedKey), "here"});
    }
}

} // namespace

Text nameOf(const PackInfo& pack)
{
    constexpr std::size_t kLongestName = 40;
    return safeText(nameOf(pack.name, pack.nameTranslations), kLongestName);
}

std::string writePack(const Pack& pack)
{
    const PackInfo& info = pack.info;
    std::vector<HeaderField> fields = headerFieldsOf(
        {.name = info.name, .nameTranslations = info.nameTranslations, .author = info.author});
    fields.insert(fields.end(), info.otherFields.begin(), info.otherFields.end());
    addLineage(fields, info.lineage);
    const std::string header = writeHeader(kPackSignature, kPackFormatVersion, fields);
    std::string maps;
    for (const Map& map : pack.maps) {
        maps.append("\n").append(writeMap(map));
    }
    if (info.lineage.id.empty()) {
        return header + maps;
    }
    const EndMarks marks = EndMarks::ofPack();
    const int count = static_cast<int>(pack.maps.size());
    return header + marks.startLine(count) + maps + '\n' + marks.endLine(count);
}

} // namespace snake
