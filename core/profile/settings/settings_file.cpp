#include "core/profile/settings/settings_file.h"

#include "core/platform/file_lock.h"
#include "core/platform/files.h"
#include "core/profile/settings/settings.h"
#include "core/text/messages/files.h"
#include "core/text/messages/storage.h"

#include <utility>

namespace snake {
namespace {

namespace words = msg::storage;

constexpr std::string_view kSettingsFileName = "settings.json";
constexpr std::string_view kNoSettings = "{}";

/// Keeps two programs from writing at once, which would lose the change of one.
constexpr std::string_view kLockFileName = ".settings.lock";
constexpr std::chrono::seconds kLockTimeout(3);

Result<> writeSettings(const std::filesystem::path& file, std::string_view text)
{
    if (text.size() > kMaxSettingsBytes) {
        return failure(msg::files::kCannotWrite(textOf(file), words::kFileTooLarge));
    }
    return writeFile(file, text);
}

} // namespace

SettingsFile::SettingsFile(const std::filesystem::path& dataFolder, Notices& notices)
    : m_file(dataFolder / kSettingsFileName)
    , m_notices(notices)
{
    reload();
}

Settings SettingsFile::peek(const std::filesystem::path& dataFolder)
{
    return readSettings(readFile(dataFolder / kSettingsFileName, kMaxSettingsBytes).value_or(""))
        .settings;
}

Result<> SettingsFile::save(Settings settings)
{
    m_current = std::move(settings);
    m_isSavePending = false;
    if (m_current == m_saved) {
        return {};
    }
    if (auto made = makeFolder(m_file.parent_path()); !made) {
        return made;
    }
    const std::optional<FileLock> turn = FileLock::claim(m_file.parent_path() / kLockFileName);
    m_isSavePending = !turn;
    return turn ? write() : Result<>();
}

Result<> SettingsFile::flush()
{
    if (!std::exchange(m_isSavePending, false)) {
        return {};
    }
    const std::optional<FileLock> turn =
        FileLock::waitFor(m_file.parent_path() / kLockFileName, kLockTimeout);
    return write();
}

Result<> SettingsFile::write()
{
    const Result<Content> content = read();
    if (!content) {
        return failure(content.error());
    }
    if (!content->mayBeReplaced) {
        return content->mayBeReplaced;
    }
    Result<> written = writeSettings(m_file, updateSettings(content->bytes, m_saved, m_current));
    if (written) {
        m_saved = m_current;
    }
    return written;
}

void SettingsFile::reload()
{
    Result<Content> content = read();
    if (!content) {
        m_notices.addOnce(content.error());
        return;
    }
    m_current = m_current == m_saved
                    ? content->settings
                    : readSettings(updateSettings(content->bytes, m_saved, m_current)).settings;
    m_saved = std::move(content->settings);
}

Result<SettingsFile::Content> SettingsFile::read()
{
    if (isLargerThan(m_file, kMaxSettingsBytes)) {
        m_notices.setAside(m_file, words::kFileTooLarge);
    }
    if (isMissing(m_file)) {
        return Content{.bytes = std::string(kNoSettings)};
    }
    Result<std::string> bytes = readFile(m_file, kMaxSettingsBytes);
    if (!bytes) {
        return failure(bytes.error());
    }
    SettingsReading reading = readSettings(*bytes);
    for (const std::string& key : reading.badKeys) {
        m_notices.addOnce(message("%1: the value of “%2” is not valid, so the default is used.")(
            textOf(m_file), key));
    }
    Content content{.bytes = std::move(*bytes), .settings = std::move(reading.settings)};
    if (reading.isNotUnicode) {
        content.mayBeReplaced = failure(message(
            "%1, line %2, is not UTF-8. No setting is saved until you save the file as UTF-8.")(
            textOf(m_file), reading.faultLine));
        m_notices.addOnce(content.mayBeReplaced.error());
    } else if (reading.isDamaged) {
        // What was rescued is written back at once, so that the damage is reported only once.
        content.mayBeReplaced =
            m_notices.keepCopy(
                m_file, content.bytes,
                message("line %1 is not valid JSON; the settings that could be read still hold")(
                    reading.faultLine))
                ? writeSettings(m_file, updateSettings(content.bytes, {}, {}))
                : failure(
                      message("%1 is damaged, and no copy of it could be kept.")(textOf(m_file)));
    }
    return content;
}

} // namespace snake
