#include "ui/qt/editor/files/clipboard.h"

#include "core/formats/map/map_writer.h"
#include "core/formats/map_reader.h"
#include "ui/qt/editor/editor_document.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace snake::qt {

namespace {

/// Marks text that was copied as a part of a map, however much it may look like a whole one.
constexpr auto kSelectionFormat = "application/x-snake-selection";

} // namespace

Text copyToClipboard(const EditorDocument& document)
{
    const Tiles tiles = document.editor().selectedTiles();
    const bool isWhole = tiles.size() == document.map().size();
    auto* data = new QMimeData;
    data->setText(
        QString::fromStdString(isWhole ? writeMap(document.map()) : writeFragment(tiles)));
    if (!isWhole) {
        data->setData(kSelectionFormat, "1");
    }
    QGuiApplication::clipboard()->setMimeData(data);
    return isWhole ? message("Copied the whole map as text.")
                   : message("Copied the selection as text.");
}

Result<std::variant<Map, Tiles>> readClipboard(Size size)
{
    const QString text = QGuiApplication::clipboard()->text();
    if (text.isEmpty()) {
        return failure(message("The clipboard has no text to paste."));
    }
    const std::string bytes = text.toStdString();
    const Result<Map> whole = readDraft(bytes);
    const bool isRoomWithStart =
        whole && hasBorder(whole->tiles) && !startsOf(whole->tiles).empty()
        && !QGuiApplication::clipboard()->mimeData()->hasFormat(kSelectionFormat);
    if (whole
        && (isRoomWithStart || whole->info != MapInfo()
            || text.contains(u"snakemap", Qt::CaseInsensitive)
            || (whole->size().width >= size.width && whole->size().height >= size.height))) {
        return *whole;
    }
    const Result<Tiles> piece = readFragment(bytes);
    if (!piece) {
        return failure(message("That cannot be pasted. %1")(piece.error()));
    }
    return *piece;
}

} // namespace snake::qt
