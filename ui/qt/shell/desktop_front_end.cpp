#include "ui/qt/shell/desktop_front_end.h"

#include "core/platform/launcher.h"
#include "core/screens/pages/intake.h"
#include "core/text/messages/desktop.h"
#include "core/text/messages/widgets.h"
#include "ui/qt/common/dialogs.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/translation.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/library/library_view.h"
#include "ui/qt/pages/form_page_view.h"
#include "ui/qt/pages/game_views.h"
#include "ui/qt/pages/guide_view.h"
#include "ui/qt/pages/menu_view.h"
#include "ui/qt/scores/folder_watcher.h"
#include "ui/qt/scores/report_view.h"
#include "ui/qt/scores/scores_view.h"
#include "ui/qt/settings/preferences.h"
#include "ui/qt/settings/settings_dialog.h"
#include "ui/qt/shell/page_stack.h"
#include "ui/qt/theme/outfit.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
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

/// Opens the console edition in a terminal, on this data folder and in the current language. Where
/// there is no terminal, a dialog gives the command to copy.
void openConsoleEdition(const std::filesystem::path& dataFolder, QWidget* window)
{
    const Result<Command> command =
        commandFor(Edition::Console, dataFolder, Translation::instance().language());
    if (!command) {
        WidgetDialogs(window).warn(command.error());
    } else if (const Result<> started = startInNewTerminal(*command); !started) {
        showCommand(started.error(), QString::fromStdString(commandToCopy(*command)), window);
    }
}

} // namespace

DesktopFrontEnd::DesktopFrontEnd(Preferences& preferences, PageStack& pages, NoticeQueue& notices)
    : m_preferences(preferences)
    , m_pages(pages)
    , m_notices(notices)
    , m_dialogs(&pages, preferences.profile().maps().folder())
    , m_navigator(preferences.profile(), *this)
    , m_editor(preferences.profile())
{
    m_whenIdle.setSingleShot(true);
    connect(&m_whenIdle, &QTimer::timeout, this, [this] { m_navigator.readMoreMaps(); });
    connect(&preferences, &Preferences::changed, this, [this] { m_navigator.refresh(); });
    connect(&m_editor, &EditorHost::mapSaved, this, [this] {
        m_navigator.library().clearUndo();
        m_navigator.reload();
    });
    const auto comeForward = [this] {
        QWidget* window = m_pages.window();
        window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
        window->raise();
        window->activateWindow();
    };
    connect(&m_editor, &EditorHost::handedBack, this, comeForward);
    connect(&m_editor, &EditorHost::otherFileOpened, this,
            [=, this](const std::filesystem::path& file) {
                comeForward();
                screens::takeInFile(m_navigator, file);
            });
    connect(&m_editor, &EditorHost::otherTextPasted, this, [=, this](const std::string& text) {
        comeForward();
        screens::takeInText(m_navigator, text);
    });
}

void DesktopFrontEnd::open(screens::Tool tool)
{
    switch (tool) {
    case screens::Tool::MapEditor: m_editor.show(); break;
    case screens::Tool::OtherEdition:
        openConsoleEdition(m_preferences.profile().folder(), &m_pages);
        break;
    case screens::Tool::Quit: m_pages.window()->close(); break;
    case screens::Tool::Settings:
        auto* dialog = new SettingsDialog(m_navigator, m_preferences, &m_pages);
        connect(this, &DesktopFrontEnd::refreshed, dialog, &SettingsDialog::present);
        openOnce(dialog);
        keepReadingMaps();
        break;
    }
}

std::vector<screens::Shelf> DesktopFrontEnd::outfitShelves()
{
    using screens::Shelf;
    const auto setting = [this](std::string Settings::* member, std::string_view id) {
        return [this, member, id] {
            Settings settings = m_preferences.current();
            settings.*member = id;
            m_preferences.save(settings);
        };
    };
    const Outfit worn =
        outfitWithIds(m_preferences.current().snakeSkin, m_preferences.current().fruit);
    Shelf snakes{message("Your snake")};
    const int earned = m_navigator.profile().progress().campaignStars();
    for (const Skin skin : kEnumerators<Skin>) {
        const auto& [id, name, stars] = kSkins[skin];
        Shelf::Option option{name, skin, skin == worn.snake, setting(&Settings::snakeSkin, id)};
        if (earned < stars && !option.isChosen) {
            option.choose = [] {};
            option.help = plural("Locked until you have %1 star in the campaign",
                                 "Locked until you have %1 stars in the campaign")(stars);
            option.starsNeeded = stars;
        }
        snakes.options.push_back(std::move(option));
    }
    Shelf fruits{message("Your fruit"),
                 {{message("fruit", "Usual"),
                   {},
                   !worn.fruit,
                   setting(&Settings::fruit, ""),
                   message("Each world's own")}}};
    for (const auto& [fruit, name] : kFruitOptions) {
        const std::string_view id = kFruitIds[fruit];
        fruits.options.push_back({name, Shelf::Fruits{1, std::string(id)}, fruit == worn.fruit,
                                  setting(&Settings::fruit, id)});
    }
    return {snakes, fruits};
}

void DesktopFrontEnd::edit(const LibraryItem& item)
{
    if (const Result<> opened = m_editor.edit(item); !opened) {
        m_dialogs.warn(opened.error());
    }
}

void DesktopFrontEnd::afterSaving(const LibraryItem& item, const screens::Dialogs::Answer& next)
{
    m_editor.afterSaving(item, next);
}

template <typename View, typename FlowPage>
View* DesktopFrontEnd::addView(const std::shared_ptr<FlowPage>& page)
{
    auto* view = new View(page);
    if constexpr (std::derived_from<View, GamePage>) {
        connect(view, &GamePage::requested, this, [this](Request request) {
            if (request == Request::ToggleMute) {
                m_preferences.toggleMute();
            }
        });
    } else {
        connect(view, &Page::backRequested, this, [this] { m_navigator.back(); });
    }
    m_pages.add(*page, view, [view] { view->present(); });
    return view;
}

void DesktopFrontEnd::add(std::shared_ptr<screens::MenuPage> page)
{
    addView<MenuView>(page);
}

void DesktopFrontEnd::add(std::shared_ptr<screens::LibraryPage> page)
{
    connect(addView<LibraryView>(page), &LibraryView::painted, this,
            &DesktopFrontEnd::keepReadingMaps);
}

void DesktopFrontEnd::add(std::shared_ptr<screens::FormPage> page)
{
    addView<FormPageView>(page);
}

void DesktopFrontEnd::add(std::shared_ptr<screens::ScoresPage> page)
{
    auto* view = addView<ScoresView>(page);
    connect(new FolderWatcher(m_navigator.profile().scores().folder(), view),
            &FolderWatcher::changed, this, [this, view] {
                if (view->isVisible()) {
                    m_navigator.refresh();
                }
            });
}

void DesktopFrontEnd::add(std::shared_ptr<screens::ReportPage> page)
{
    addView<ReportView>(page);
}

void DesktopFrontEnd::add(std::shared_ptr<screens::GuidePage> page)
{
    connect(addView<GuideView>(page), &GuideView::playRequested, this,
            [this] { m_navigator.go(screens::Place::Game); });
}

void DesktopFrontEnd::add(std::shared_ptr<screens::PlayPage> page)
{
    addView<PlayView>(page);
}

void DesktopFrontEnd::add(std::shared_ptr<screens::ReplayPage> page)
{
    addView<ReplayView>(page);
}

void DesktopFrontEnd::remove(const screens::Page& page)
{
    m_pages.remove(page);
}

void DesktopFrontEnd::showTop()
{
    m_pages.showTop();
    emit refreshed();
    keepReadingMaps();
}

void DesktopFrontEnd::keepReadingMaps()
{
    // It is not stopped when painting has read the rest, since the totals are still to be shown.
    if (m_navigator.isReadingMaps()) {
        m_whenIdle.start(0);
    }
}

void DesktopFrontEnd::remark(const Text& news)
{
    if (auto* page = qobject_cast<Page*>(m_pages.top())) {
        page->showRemark(news);
    } else {
        notify(news);
    }
}

void DesktopFrontEnd::notify(const Text& notice)
{
    m_notices.post(notice);
}

void DesktopFrontEnd::paste(const std::function<void(const std::string&)>& use)
{
    use(QGuiApplication::clipboard()->text().toStdString());
}

void DesktopFrontEnd::copy(const Text& text)
{
    QGuiApplication::clipboard()->setText(translated(text));
}

} // namespace snake::qt
