#include "ui/qt/editor/editor_document.h"

#include "core/editor/generators.h"
#include "core/storage/map_library.h"
#include "core/text/messages/editor.h"
#include "core/text/messages/maps.h"
#include "core/text/names.h"
#include "ui/qt/common/translation.h"

namespace snake::qt {

EditorDocument::EditorDocument(QObject* parent)
    : QObject(parent)
    , m_editor(Map{.tiles = editor::generate(editor::Layout::Empty, kNewMapSize, Seed{})})
{
    announce();
}

Map EditorDocument::mapAsPlayed() const
{
    Map played = map();
    if (const auto start = m_report.starts == 0 ? suggestedStart(played.tiles) : std::nullopt) {
        played.tiles[start->cell] = Tile::start(start->heading);
    }
    return played;
}

Text EditorDocument::name() const
{
    constexpr std::size_t kLongest = 60;
    const Text name = map().info.name.empty() ? Text(msg::maps::kUntitled) : nameOf(map().info);
    return safeText(name, kLongest);
}

void EditorDocument::reset(Map map)
{
    m_editor = editor::MapEditor(std::move(map));
    announce();
    emit replaced();
}

void EditorDocument::announce()
{
    if (m_checkedTiles != map().tiles) {
        m_checkedTiles = map().tiles;
        m_report = checkMap(m_checkedTiles);
        emit checked();
    }
    emit changed();
}

Map asCopy(Map map)
{
    const QString name = translated(msg::editor::kCopyOf(nameOf(map.info)));
    return withOnlyName(std::move(map), name.toStdString());
}

} // namespace snake::qt
