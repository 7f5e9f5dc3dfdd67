#include "ui/qt/common/prompts.h"

#include "core/formats/map_reader.h"
#include "core/formats/pack.h"
#include "core/formats/recording_reader.h"
#include "core/model/enum_table.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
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

struct FileFormat {
    Message name;
    std::string_view extension;
    std::string_view alsoOpens; ///< Patterns, with spaces between them.
};

/// The one list that every file dialog's filters are made from.
constexpr EnumTable<flow::FileType, FileFormat>
    kFileFormats({{flow::FileType::Map, {msg::kMaps, kMapExtension, "*.nsnake *.gnl *.txt"}},
                  {flow::FileType::Recording, {message("Snake games"), kRecordingExtension, ""}},
                  {flow::FileType::Pack, {msg::packs::kLevelPacks, kPackExtension, "*.txt"}}});

QString extensionOf(flow::FileType type)
{
    return QString::fromStdString(std::string(kFileFormats[type].extension));
}

QString filterFor(const Text& name, const QStringList& patterns)
{
    return translated(name) + " (" + patterns.join(u' ') + u')';
}

QString openingFilterFor(std::optional<flow::FileType> wanted)
{
    QStringList patterns;
    for (const flow::FileType type : kEnumerators<flow::FileType>) {
        if (wanted.value_or(type) == type) {
            patterns << u'*' + extensionOf(type)
                     << QString::fromStdString(std::string(kFileFormats[type].alsoOpens))
                            .split(u' ', Qt::SkipEmptyParts);
        }
    }
    patterns.removeDuplicates();
    return filterFor(wanted ? kFileFormats[*wanted].name : message("Maps, packs and games"),
                     patterns);
}

std::filesystem::path& lastFolderOf(const std::filesystem::path& firstFolder)
{
    static std::map<std::filesystem::path, std::filesystem::path> folders;
    return folders.try_emplace(firstFolder, firstFolder).first->second;
}

QFileDialog* makeFileDialog(QWidget* parent, const Text& title, const QString& filter,
                            const std::filesystem::path& firstFolder, const PathHandler& use)
{
    if (!firstFolder.empty()) {
        std::ignore = makeFolder(firstFolder); // If it fails, the dialog starts elsewhere.
    }
    auto* dialog = new QFileDialog(parent, translated(title), fromPath(lastFolderOf(firstFolder)));
    dialog->setNameFilters({filter, filterFor(message("All files"), {"*"})});
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, firstFolder, use] {
        const std::filesystem::path file = toPath(dialog->selectedFiles().value(0));
        lastFolderOf(firstFolder) = file.parent_path();
        use(file);
    });
    return dialog;
}

std::filesystem::path withExtension(const std::filesystem::path& file, const QString& extension)
{
    const QString name = fromPath(file);
    return name.endsWith(extension, Qt::CaseInsensitive) ? file : toPath(name + extension);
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

void askToOpen(QWidget* parent, const Text& title, std::optional<flow::FileType> type,
               const std::filesystem::path& firstFolder, const PathHandler& use)
{
    QFileDialog* dialog = makeFileDialog(parent, title, openingFilterFor(type), firstFolder, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openOnce(dialog);
}

void askToSave(QWidget* parent, const Text& title, flow::FileType type,
               const std::filesystem::path& firstFolder, const std::filesystem::path& suggestion,
               const PathHandler& use)
{
    // The dialog's own suffix is not added to "level1.5", and its own question would be about the
    // name as typed, not the file that is written.
    const auto save = [parent, type, use](const std::filesystem::path& typed) {
        const std::filesystem::path file = withExtension(typed, extensionOf(type));
        if (pathExists(file)) {
            confirm(parent, message("%1 already exists. Replace it?")(textOf(file)), msg::kReplace,
                    [use, file] { use(file); });
        } else {
            use(file);
        }
    };
    QFileDialog* dialog = makeFileDialog(
        parent, title, filterFor(kFileFormats[type].name, {u'*' + extensionOf(type)}), firstFolder,
        save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(fromPath(suggestion));
    openOnce(dialog);
}

} // namespace snake::qt
