#include "ui/qt/common/map_prompts.h"

#include "core/formats/map_reader.h"
#include "core/platform/file_names.h"
#include "core/platform/files.h"
#include "core/text/messages/common.h"
#include "core/text/messages/editor.h"
#include "core/text/unicode.h"
#include "ui/qt/common/form_dialog.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QLineEdit>

namespace snake::qt {

namespace fs = std::filesystem;
namespace words = msg::editor;

void askToOpenMap(QWidget* parent, const Text& title, const fs::path& mapsFolder,
                  const PathHandler& use)
{
    askToOpen(parent, title, {words::kReadableMaps, {}, mapsFolder}, use);
}

void askToSaveMap(QWidget* parent, const Text& title, const fs::path& mapsFolder,
                  const fs::path& suggestion, const PathHandler& use)
{
    askToSave(parent, title, {words::kSnakeMaps, kMapExtension.substr(1), mapsFolder}, suggestion,
              use);
}

fs::path fileNameFor(const Text& mapName)
{
    return pathFromUtf8(fileStemFor(translated(mapName).toStdString())
                        + std::string(kMapExtension));
}

void askForMapName(QWidget* parent, const Text& action, const std::string& suggestion,
                   const std::function<void(const std::string&)>& use)
{
    auto* dialog = new FormDialog(action, action, parent);
    auto* field = new QLineEdit(QString::fromStdString(suggestion));
    field->setMinimumWidth(260);
    field->selectAll();
    addField(dialog->form(), words::kMapName, field);
    field->setFocus();

    const auto name = [field] { return safeLine(field->text().trimmed().toStdString()); };
    const auto allow = [dialog, name] { dialog->setAcceptable(!name().empty()); };
    allow();
    QObject::connect(field, &QLineEdit::textChanged, dialog, allow);
    QObject::connect(dialog, &QDialog::accepted, parent, [use, name] { use(name()); });
    openOnce(dialog);
}

void askToReplaceMap(QWidget* parent, const Text& question, const std::function<void()>& keepBoth,
                     const std::function<void()>& replace)
{
    ask(parent, question,
        {.safe = {words::kKeepBoth, keepBoth},
         .destructive = {words::kReplace, replace},
         .cancel = {msg::kCancel}});
}

} // namespace snake::qt
