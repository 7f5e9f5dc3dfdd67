#include "ui/qt/editor/map_dialog.h"

#include "ui/qt/board/view/thumbnails.h"
#include "ui/qt/common/widgets.h"

#include <QLabel>
#include <QSpinBox>

namespace snake::qt {

MapDialog::MapDialog(const Text& title, const Text& action, QWidget* parent)
    : FormDialog(title, action, parent)
    , m_preview(new QLabel)
{
    nameAccessibly(m_preview, message("Preview"));
    addBesideForm(m_preview);
}

QSpinBox* MapDialog::addSide(const Text& label, int cells)
{
    auto* box = new QSpinBox;
    box->setRange(kMapSide.min, kMapSide.max);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setValue(cells);
    addField(form(), label, box);
    return box;
}

void MapDialog::showPreview(const Tiles& tiles)
{
    m_preview->setPixmap(mapThumbnail({.tiles = tiles}, {300, 256}, devicePixelRatioF()));
    adjustSize(); // Before it is shown, so that it is centred at its true size.
}

} // namespace snake::qt
