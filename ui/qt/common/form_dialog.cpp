#include "ui/qt/common/form_dialog.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace snake::qt {

FormDialog::FormDialog(const Text& title, const Text& action, QWidget* parent)
    : QDialog(parent)
    , m_form(new QFormLayout)
    , m_row(new QHBoxLayout)
    , m_accept(makeButton(action))
{
    bindText(this, &QWidget::setWindowTitle, title);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(msg::kCancel), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    m_row->addLayout(m_form);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(18);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(m_row);
    column->addWidget(buttons);
    m_form->setSpacing(8);
    m_accept->setDefault(true);
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_accept->setEnabled(acceptable);
}

void FormDialog::addBesideForm(QWidget* widget)
{
    m_row->addWidget(widget);
}

} // namespace snake::qt
