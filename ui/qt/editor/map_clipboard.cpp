#include "ui/qt/editor/map_clipboard.h"

#include "core/formats/map_reader.h"
#include "core/formats/map_writer.h"
#include "ui/qt/editor/editor_document.h"

#include <QClipboard>
#include <QGuiApplication>

namespace snake::qt {

Text copyToClipboard(const EditorDocument& document)
{
    const Tiles tiles = document.editor().selectedTiles();
    const bool isWhole = tiles.size() == document.map().size();
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(isWhole ? writeMap(document.map()) : writeFragment(tiles)));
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
    if (whole
        && (whole->info != MapInfo() || text.contains(u"snakemap", Qt::CaseInsensitive)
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
