#include "ui/qt/editor/editor_document.h"

#include "core/storage/map_library.h"
#include "core/text/messages/editor.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"

namespace snake::qt {

EditorDocument::EditorDocument(std::filesystem::path dataFolder) : m_model(std::move(dataFolder))
{
    m_draftDelay.setSingleShot(true);
    m_draftDelay.setInterval(200);
    connect(&m_draftDelay, &QTimer::timeout, this, &EditorDocument::writeDraft);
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
    if (m_checkedTiles != map().tiles) {
        m_checkedTiles = map().tiles;
        m_report = checkMap(m_checkedTiles);
        emit checked();
    }
    if (!m_draftDelay.isActive()) { // Not put off again, or steady drawing would never be kept.
        m_draftDelay.start();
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

Map asCopy(Map map)
{
    const QString name = translated(msg::editor::kCopyOf(nameOf(map.info)));
    return withOnlyName(std::move(map), name.toStdString());
}

} // namespace snake::qt
