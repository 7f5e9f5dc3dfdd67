#include "ui/qt/common/widget_dialogs.h"

#include "core/text/messages/common.h"
#include "ui/qt/common/form_dialog.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"

#include <QFormLayout>
#include <QLineEdit>

namespace snake::qt {

Language WidgetDialogs::shownLanguage() const
{
    return Translation::instance().language();
}

void WidgetDialogs::warn(const Text& problem)
{
    // A file that cannot be opened at launch comes before the window, so that warning waits.
    QMetaObject::invokeMethod(
        m_parent, [parent = m_parent, problem] { qt::warn(parent, problem); },
        m_parent->isVisible() ? Qt::DirectConnection : Qt::QueuedConnection);
}

void WidgetDialogs::confirm(const Text& question, const Text& action, const Answer& goAhead)
{
    qt::confirm(m_parent, question, action, goAhead);
}

void WidgetDialogs::askToReplace(const Text& question, const Answer& keepBoth,
                                 const Answer& replace)
{
    ask(m_parent, question,
        {.safe = {msg::kKeepBoth, keepBoth},
         .destructive = {msg::kReplace, replace},
         .cancel = {msg::kCancel}});
}

void WidgetDialogs::askForText(const Text& action, const Text& label, const flow::Line& line)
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

void WidgetDialogs::askToOpen(const Text& title, flow::FileType type, const FileHandler& use)
{
    qt::askToOpen(m_parent, title, type, type == flow::FileType::Map ? m_mapsFolder : "", use);
}

void WidgetDialogs::askToSave(const Text& title, flow::FileType type,
                              const std::filesystem::path& suggestion, const FileHandler& use)
{
    qt::askToSave(m_parent, title, type, type == flow::FileType::Map ? m_mapsFolder : "",
                  suggestion, use);
}

} // namespace snake::qt
