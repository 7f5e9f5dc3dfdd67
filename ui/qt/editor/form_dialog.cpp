#include "ui/qt/editor/form_dialog.h"

#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "ui/qt/board/thumbnails.h"
#include "ui/qt/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QSpinBox>

namespace snake::qt {

FormDialog::FormDialog(const Text& title, const Text& action, QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_preview(new QLabel)
    , m_accept(makeButton(action))
{
    bindText(this, &QWidget::setWindowTitle, title);
    nameAccessibly(m_preview, msg::editor::kPreview);
    m_preview->hide();

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(msg::kCancel), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->addLayout(m_form);
    row->addWidget(m_preview);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(18);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(row);
    column->addWidget(buttons);
    m_form->setSpacing(8);
    m_accept->setDefault(true);
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_accept->setEnabled(acceptable);
}

QSpinBox* FormDialog::addSide(const Text& label, int cells)
{
    auto* box = new QSpinBox;
    box->setRange(kMapSide.min, kMapSide.max);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    box->setValue(cells);
    addField(m_form, label, box);
    return box;
}

void FormDialog::showPreview(const Tiles& tiles)
{
    m_preview->setPixmap(mapThumbnail(tiles, {300, 256}, devicePixelRatioF()));
    m_preview->show();
    adjustSize(); // Before it is shown, so that it is centred at its true size.
}

} // namespace snake::qt
