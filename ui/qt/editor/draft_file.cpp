#include "ui/qt/editor/draft_file.h"

#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "core/platform/files.h"

// A draft is a map whose first line is a comment: "; origin DIGEST PERCENT-ENCODED-PATH".

namespace snake::qt {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kFolder = "drafts";
constexpr std::string_view kOriginMark = "; origin ";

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
        if (const Result<Draft> read = draft ? draft->read() : Draft(); !read) {
            return read.error();
        }
    }
    return std::nullopt;
}

Result<Draft> DraftFile::read() const
{
    const Result<std::string> bytes = readFile(m_file, kMaxMapBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    const Result<Map> map = readDraft(*bytes);
    if (!map) {
        return failure(MapNote{map.error()}.located(utf8Of(m_file)));
    }
    Draft draft{.map = *map};
    if (bytes->starts_with(kOriginMark)) {
        const std::string line = bytes->substr(0, bytes->find('\n')).substr(kOriginMark.size());
        const QList<QByteArray> words = QByteArray::fromStdString(line).split(' ');
        draft.origin = {pathFromUtf8(QByteArray::fromPercentEncoding(words.value(1)).toStdString()),
                        words.value(0)};
    }
    return draft;
}

Result<> DraftFile::write(const Draft& draft) const
{
    const QByteArray path = QByteArray::fromStdString(utf8Of(draft.origin.file));
    const QByteArray origin = draft.origin.digest + ' ' + path.toPercentEncoding("/") + '\n';
    return writeFile(m_file, std::string(kOriginMark) + origin.toStdString() + writeMap(draft.map));
}

Result<> DraftFile::remove() const
{
    return removeFile(m_file);
}

} // namespace snake::qt
