#include "ui/qt/editor/questions.h"

#include "core/text/messages/editor.h"
#include "core/text/unicode.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/editor/form_dialog.h"

#include "core/text/messages/widgets.h"
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>

namespace snake::qt {

void ask(QWidget* parent, const Text& question, const Answers& answers)
{
    auto* box = new QMessageBox(QMessageBox::Question, translated(msg::kMapEditor), {},
                                QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(translated(question));
    const auto add = [&](const Answer& answer, QMessageBox::ButtonRole role) {
        QPushButton* button = box->addButton(translated(answer.label), role);
        QObject::connect(box, &QDialog::finished, parent, [box, button, act = answer.act] {
            if (box->clickedButton() == button) {
                act();
            }
        });
        return button;
    };
    box->setDefaultButton(add(answers.safe, QMessageBox::AcceptRole));
    add(answers.destructive, QMessageBox::DestructiveRole);
    box->setEscapeButton(add(answers.cancel, QMessageBox::RejectRole));
    openOnce(box);
}

void askForMapName(QWidget* parent, const Text& action, const std::string& suggestion,
                   const std::function<void(const std::string&)>& use)
{
    auto* dialog = new FormDialog(action, action, parent);
    auto* field = new QLineEdit(QString::fromStdString(suggestion));
    field->setMinimumWidth(260);
    field->selectAll();
    addField(dialog->form(), msg::editor::kMapName, field);
    field->setFocus();

    const auto name = [field] { return safeLine(field->text().trimmed().toStdString()); };
    const auto allow = [dialog, name] { dialog->setAcceptable(!name().empty()); };
    allow();
    QObject::connect(field, &QLineEdit::textChanged, dialog, allow);
    QObject::connect(dialog, &QDialog::accepted, parent, [use, name] { use(name()); });
    openOnce(dialog);
}

} // namespace snake::qt
