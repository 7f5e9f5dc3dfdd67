#include "ui/qt/shell/console_edition.h"

#include "core/platform/launcher.h"
#include "ui/qt/common/prompts.h"
#include "ui/qt/common/widgets.h"

#include "core/text/messages/widgets.h"
#include <QBoxLayout>
#include <QDialog>
#include <QPlainTextEdit>

namespace snake::qt {
namespace {

void showCommand(const Text& reason, const QString& command, QWidget* window)
{
    auto* dialog = new QDialog(window);
    bindText(dialog, &QWidget::setWindowTitle, msg::kConsoleEdition);

    auto* field = new QPlainTextEdit(command);
    field->setReadOnly(true);
    field->setTabChangesFocus(true);
    field->setFixedHeight(5 * field->fontMetrics().lineSpacing());
    nameAccessibly(field, message("Command"));

    QPushButton* copy = makeCopyButton(msg::kCopy, [command] { return command; });
    QPushButton* close = makeButton(msg::kClose);
    setRole(copy, Role::PrimaryButton);
    QObject::connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(copy);
    buttons->addWidget(close);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(makeParagraph(reason));
    column->addWidget(
        makeParagraph(message("To open the console edition, paste this command into a terminal:")));
    column->addWidget(field);
    column->addLayout(buttons);
    dialog->setMinimumWidth(520);
    copy->setFocus();
    openOnce(dialog);
}

} // namespace

void openConsoleEdition(const std::filesystem::path& dataFolder, QWidget* window)
{
    const Result<Command> command =
        commandFor(Edition::Console, dataFolder, Translation::instance().language());
    if (!command) {
        warn(window, command.error());
    } else if (const Result<> started = startInNewTerminal(*command); !started) {
        showCommand(started.error(), QString::fromStdString(commandToCopy(*command)), window);
    }
}

} // namespace snake::qt
