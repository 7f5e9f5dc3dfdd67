#include "ui/qt/editor/editor_document.h"

#include "core/library/map_library.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"

namespace snake::qt {

EditorDocument::EditorDocument(std::filesystem::path dataFolder) : m_model(std::move(dataFolder))
{
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(200);
    connect(&m_draftDelay, &QTimer::timeout, this, &EditorDocument::writeDraft);

    // Another editor may save in several steps; only the outcome matters.
    m_lookDelay.setSingleShot(true);
    m_lookDelay.setInterval(150);
    connect(&m_lookDelay, &QTimer::timeout, this, &EditorDocument::lookAtFile);
    const auto lookSoon = [this] { m_lookDelay.start(); };
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, lookSoon);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, lookSoon);
    announce();
}

EditorDocument::~EditorDocument()
{
    std::ignore = m_model.writeDraft(); // Nobody is left to tell of a failure.
}

Map EditorDocument::mapAsPlayed() const
{
    Map played = map();
    if (const auto start = m_report.starts == 0 ? suggestedStart(played.tiles) : std::nullopt) {
        played.tiles[start->cell] = Tile::start(start->heading);
    }
    return played;
}

void EditorDocument::open(editor::LocatedMap opened)
{
    apply(&editor::Document::open, std::move(opened));
    emit replaced();
}

Result<> EditorDocument::restore(editor::DraftFile draft)
{
    Result<> restored = apply(&editor::Document::restore, std::move(draft));
    emit replaced();
    return restored;
}

void EditorDocument::announce()
{
    if (m_checked != map()) {
        m_checked = map();
        m_report = checkMap(m_checked);
        emit checked();
    }
    if (!m_draftDelay.isActive()) { // Not put off again, or steady drawing would never be kept.
        m_draftDelay.start();
    }
    const auto* own = std::get_if<editor::InFile>(&m_model.location());
    if (const editor::InFile file = own != nullptr ? *own : editor::InFile(); file != m_watched) {
        m_watched = file;
        m_digestOnDisk = file.digest;
        m_lookDelay.start();
    }
    emit changed();
}

void EditorDocument::writeDraft()
{
    const Result<> written = m_model.writeDraft();
    if (!std::exchange(m_isDraftFailing, !written) && !written) {
        emit draftFailed(written.error());
    }
}

void EditorDocument::lookAtFile()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.empty()) {
        m_watcher.removePaths(watched);
    }
    if (m_watched.file.empty()) {
        return;
    }
    // A file that is replaced is a new file to the system, and only its folder sees it arrive.
    m_watcher.addPaths({fromPath(m_watched.file), fromPath(m_watched.file.parent_path())});
    const std::string digest = editor::InFile::of(m_watched.file).digest;
    if (std::exchange(m_digestOnDisk, digest) != digest) {
        emit changedOnDisk(m_watched.state());
    }
}

Map asCopy(Map map)
{
    const QString name = translated(msg::editor::kCopyOf(nameOf(map.info)));
    return withOnlyName(std::move(map), name.toStdString());
}

} // namespace snake::qt
