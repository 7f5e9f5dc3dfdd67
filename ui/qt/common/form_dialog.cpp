#include "ui/qt/common/form_dialog.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>

namespace snake::qt {

FormDialog::FormDialog(const Text& title, const Text& action, QWidget* parent)
    : QDialog(parent)
    , m_body(new QHBoxLayout)
    , m_accept(makeButton(action))
{
    bindText(this, &QWidget::setWindowTitle, title);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_accept, QDialogButtonBox::AcceptRole);
    buttons->addButton(makeButton(msg::kCancel), QDialogButtonBox::RejectRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->setSpacing(18);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addLayout(m_body);
    column->addWidget(buttons);
    m_accept->setDefault(true);
}

void FormDialog::setAcceptable(bool acceptable)
{
    m_accept->setEnabled(acceptable);
}

} // namespace snake::qt
