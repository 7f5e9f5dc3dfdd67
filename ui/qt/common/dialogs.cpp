#include "ui/qt/common/dialogs.h"

#include "core/formats/map_reader.h"
#include "core/formats/pack/pack.h"
#include "core/formats/recording/recording_format.h"
#include "core/model/enum_table.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/packs.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMessageBox>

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
constexpr EnumTable<screens::FileType, FileFormat>
    kFileFormats({{screens::FileType::Map, {msg::kMaps, kMapExtension, "*.nsnake *.gnl *.txt"}},
                  {screens::FileType::Recording, {message("Snake games"), kRecordingExtension, ""}},
                  {screens::FileType::Pack, {msg::packs::kLevelPacks, kPackExtension, "*.txt"}}});

QString extensionOf(screens::FileType type)
{
    return QString::fromStdString(std::string(kFileFormats[type].extension));
}

QString filterFor(const Text& name, const QStringList& patterns)
{
    return translated(name) + " (" + patterns.join(u' ') + u')';
}

QString openingFilterFor(std::optional<screens::FileType> wanted)
{
    QStringList patterns;
    for (const screens::FileType type : kEnumerators<screens::FileType>) {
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
                            const std::filesystem::path& firstFolder,
                            const screens::Dialogs::FileHandler& use)
{
    if (!firstFolder.empty()) {
        std::ignore = makeFolder(firstFolder); // If it fails, the dialog starts elsewhere.
    }
    auto* dialog = new QFileDialog(parent, translated(title), fromPath(lastFolderOf(firstFolder)));
    dialog->setNameFilters({filter, filterFor(message("All files"), {"*"})});
    dialog->setFileMode(QFileDialog::ExistingFile);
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

Language WidgetDialogs::shownLanguage() const
{
    return Translation::instance().language();
}

void WidgetDialogs::tell(const Text& news)
{
    showMessage(m_parent, QMessageBox::Information, news);
}

void WidgetDialogs::warn(const Text& problem)
{
    // A file that cannot be opened at launch comes before the window, so that warning waits.
    QMetaObject::invokeMethod(
        m_parent,
        [parent = m_parent, problem] { showMessage(parent, QMessageBox::Warning, problem); },
        m_parent->isVisible() ? Qt::DirectConnection : Qt::QueuedConnection);
}

void WidgetDialogs::confirm(const Text& question, const Text& action, const Answer& goAhead)
{
    QMessageBox* box = makeBox(m_parent, QMessageBox::Question, question);
    const QPushButton* yes = box->addButton(translated(action), QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(translated(msg::kCancel), QMessageBox::RejectRole));
    QObject::connect(yes, &QPushButton::clicked, m_parent, goAhead);
    openOnce(box);
}

void WidgetDialogs::ask(const Text& question, const Options& options)
{
    QMessageBox* box = makeBox(m_parent, QMessageBox::Question, question);
    const auto add = [&](const Option& option, QMessageBox::ButtonRole role) {
        QPushButton* button = box->addButton(translated(option.label), role);
        QObject::connect(box, &QDialog::finished, m_parent, [box, button, choose = option.choose] {
            if (box->clickedButton() == button) {
                choose();
            }
        });
        return button;
    };
    box->setDefaultButton(add(options.safe, QMessageBox::AcceptRole));
    add(options.destructive, QMessageBox::DestructiveRole);
    box->setEscapeButton(add(options.cancel, QMessageBox::RejectRole));
    openOnce(box);
}

void WidgetDialogs::askToReplace(const Text& question, const Answer& keepBoth,
                                 const Answer& replace)
{
    ask(question, {.safe = {msg::kKeepBoth, keepBoth},
                   .destructive = {msg::kReplace, replace},
                   .cancel = {msg::kCancel}});
}

void WidgetDialogs::askForText(const Text& action, const Text& label, const screens::Line& line)
{
    auto* dialog = new FormDialog(action == msg::kOk ? label : action, action, m_parent);
    auto* field = new QLineEdit(QString::fromStdString(line.value));
    field->setMaxLength(static_cast<int>(line.maxCharacters));
    field->setPlaceholderText(translated(line.placeholder));
    field->setMinimumWidth(260);
    field->selectAll();
    auto* row = new QFormLayout;
    row->setSpacing(8);
    dialog->body()->addLayout(row);
    addField(row, label, field);
    field->setFocus();

    const auto allow = [=] {
        dialog->setAcceptable(!field->text().trimmed().isEmpty() || !line.placeholder.empty());
    };
    allow();
    QObject::connect(field, &QLineEdit::textChanged, dialog, allow);
    QObject::connect(dialog, &QDialog::accepted, m_parent,
                     [=] { line.set(field->text().trimmed().toStdString()); });
    openOnce(dialog);
}

void WidgetDialogs::askToOpen(const Text& title, std::optional<screens::FileType> type,
                              const FileHandler& use)
{
    openOnce(makeFileDialog(m_parent, title, openingFilterFor(type),
                            firstFolderFor(type.value_or(screens::FileType::Map)), use));
}

void WidgetDialogs::askToSave(const Text& title, screens::FileType type,
                              const std::filesystem::path& suggestion, const FileHandler& use)
{
    // The dialog's own suffix is not added to "level1.5", and its own question would be about the
    // name as typed, not the file that is written.
    const auto save = [parent = m_parent, type, use](const std::filesystem::path& typed) {
        const std::filesystem::path file = withExtension(typed, extensionOf(type));
        if (pathExists(file)) {
            WidgetDialogs(parent).confirm(message("%1 already exists. Replace it?")(textOf(file)),
                                          msg::kReplace, [use, file] { use(file); });
        } else {
            use(file);
        }
    };
    const QString filter = filterFor(kFileFormats[type].name, {u'*' + extensionOf(type)});
    QFileDialog* dialog = makeFileDialog(m_parent, title, filter, firstFolderFor(type), save);
    dialog->setFileMode(QFileDialog::AnyFile);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    dialog->selectFile(fromPath(suggestion));
    openOnce(dialog);
}

std::filesystem::path WidgetDialogs::firstFolderFor(screens::FileType type) const
{
    return type == screens::FileType::Map ? m_mapsFolder : std::filesystem::path();
}

} // namespace snake::qt
