#include "ui/qt/common/prompts.h"

#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include <map>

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

std::filesystem::path& lastFolderOf(const FileKind& kind)
{
    static std::map<std::filesystem::path, std::filesystem::path> folders;
    return folders.try_emplace(kind.firstFolder, kind.firstFolder).first->second;
}

QFileDialog* makeFileDialog(QWidget* parent, const Text& title, const FileKind& kind,
                            const PathHandler& use)
{
    if (!kind.firstFolder.empty()) {
        std::ignore = makeFolder(kind.firstFolder); // If it fails, the dialog starts elsewhere.
    }
    auto* dialog = new QFileDialog(parent, translated(title), fromPath(lastFolderOf(kind)),
                                   translated(kind.filter));
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, kind, use] {
        const std::filesystem::path file = toPath(dialog->selectedFiles().value(0));
        lastFolderOf(kind) = file.parent_path();
        use(file);
    });
    return dialog;
}

std::filesystem::path withExtension(const std::filesystem::path& file, std::string_view extension)
{
    const QString name = fromPath(file);
    const QString ending = u'.' + QString::fromStdString(std::string(extension));
    return extension.empty() || name.endsWith(ending, Qt::CaseInsensitive) ? file
                                                                           : toPath(name + ending);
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

void ask(QWidget* parent, const Text& question, const Answers& answers)
{
    QMessageBox* box = makeBox(parent, QMessageBox::Question, question);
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

void askToOpen(QWidget* parent, const Text& title, const FileKind& kind, const PathHandler& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, kind, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openOnce(dialog);
}

void askToSave(QWidget* parent, const Text& title, const FileKind& kind,
               const std::filesystem::path& suggestion, const PathHandler& use)
{
    // The dialog's own suffix is not added to "level1.5", and its own question would be about the
    // name as typed, not the file that is written.
    const auto save = [parent, kind, use](const std::filesystem::path& typed) {
        const std::filesystem::path file = withExtension(typed, kind.extension);
        if (pathExists(file)) {
            confirm(parent, message("%1 already exists. Replace it?")(textOf(file)), msg::kReplace,
                    [use, file] { use(file); });
        } else {
            use(file);
        }
    };
    QFileDialog* dialog = makeFileDialog(parent, title, kind, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(fromPath(suggestion));
    openOnce(dialog);
}

} // namespace snake::qt
