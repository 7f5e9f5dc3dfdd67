#include "ui/qt/common/prompts.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace snake::qt {
namespace {

QMessageBox* makeBox(QWidget* parent, QMessageBox::Icon icon, const Text& text)
{
    auto* box = new QMessageBox(icon, translated(msg::kSnake), {}, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(translated(text));
    return box;
}

void showMessage(QWidget* parent, QMessageBox::Icon icon, const Text& text)
{
    QMessageBox* box = makeBox(parent, icon, text);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setDefaultButton(box->addButton(translated(msg::kOk), QMessageBox::AcceptRole));
    openOnce(box);
}

QFileDialog* makeFileDialog(QWidget* parent, const Text& title, const FileKind& kind,
                            const PathHandler& use)
{
    auto* dialog = new QFileDialog(parent, translated(title), {}, translated(kind.filter));
    dialog->setDefaultSuffix(QString::fromStdString(std::string(kind.extension)));
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [dialog, use] { use(toPath(dialog->selectedFiles().value(0))); });
    return dialog;
}

} // namespace

void openOnce(QDialog* dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void tell(QWidget* parent, const Text& news)
{
    showMessage(parent, QMessageBox::Information, news);
}

void warn(QWidget* parent, const Text& problem)
{
    showMessage(parent, QMessageBox::Warning, problem);
}

void confirm(QWidget* parent, const Text& question, const Text& action,
             const std::function<void()>& goAhead)
{
    QMessageBox* box = makeBox(parent, QMessageBox::Question, question);
    const QPushButton* yes = box->addButton(translated(action), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(translated(msg::kCancel), QMessageBox::RejectRole));
    QObject::connect(yes, &QPushButton::clicked, parent, goAhead);
    openOnce(box);
}

void askToOpen(QWidget* parent, const Text& title, const FileKind& kind, const PathHandler& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, kind, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openOnce(dialog);
}

void askToSave(QWidget* parent, const Text& title, const FileKind& kind,
               const std::filesystem::path& suggestion, const PathHandler& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, kind, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(fromPath(suggestion));
    openOnce(dialog);
}

} // namespace snake::qt
