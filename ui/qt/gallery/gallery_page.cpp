#include "ui/qt/gallery/gallery_page.h"

#include "core/profile/profile.h"
#include "core/screens/pages/sharing.h"
#include "core/text/messages/common.h"
#include "core/text/messages/gallery.h"
#include "core/text/messages/packs.h"
#include "ui/qt/common/paths.h"
#include "ui/qt/common/widgets.h"
#include "ui/qt/gallery/gallery_model.h"
#include "ui/qt/gallery/gallery_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPointer>

namespace snake::qt {
namespace {

namespace words = msg::gallery;

constexpr QKeyCombination kEditKey(Qt::ControlModifier, Qt::Key_E);

bool isEditKey(const QEvent& event)
{
    const auto* key = dynamic_cast<const QKeyEvent*>(&event);
    return key != nullptr && key->keyCombination() == kEditKey;
}

} // namespace

GalleryPage::GalleryPage(Profile& profile, QWidget* parent)
    : Page(msg::kMaps)
    , m_profile(profile)
    , m_dialogs(this, profile.maps().folder())
    , m_commands(profile.maps(), m_dialogs, std::bind_front(&GalleryPage::showOutcome, this))
    , m_model(new GalleryModel(profile.maps(), this))
    , m_view(new GalleryView(*m_model))
    , m_folderError(makeParagraph(Role::Error))
    , m_name(makeLabel(Role::Heading))
    , m_details(makeParagraph(Role::Muted))
{
    setParent(parent);
    QPushButton* bringIn = makeButton(msg::kImport);
    QPushButton* create = makeButton(message("New map"));
    connect(bringIn, &QPushButton::clicked, this, [this] { m_commands.importMap(); });
    connect(create, &QPushButton::clicked, this, &GalleryPage::newMapRequested);
    addToHeader(bringIn);
    addToHeader(create);

    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_details->setMinimumWidth(1);
    auto* about = new QVBoxLayout;
    about->setSpacing(2);
    about->addWidget(m_name);
    about->addWidget(m_details);
    body()->addWidget(m_folderError);
    body()->addWidget(m_view, 1);
    auto* aboutRow = new QHBoxLayout;
    aboutRow->setSpacing(6);
    aboutRow->addLayout(about, 1);
    body()->addLayout(aboutRow);
    addSharing(aboutRow);
    addCommands();

    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_view, &GalleryView::pickedChanged, this, &GalleryPage::showSelection);
    connect(m_view, &GalleryView::chosen, m_play, &QAction::trigger);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &GalleryPage::showSelection);
    keepTranslated(this, [this] { showSelection(); });
    setFirstFocus(m_view);
}

void GalleryPage::addCommands()
{
    const auto request = [this](void (GalleryPage::*signal)(const QString&)) {
        return [this, signal](const MapSummary& entry) {
            emit(this->*signal)(fromFileName(entry.id));
        };
    };
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    body()->addLayout(row);
    m_play = addCommand(row, msg::kPlay, {}, request(&GalleryPage::playRequested));
    setRole(row->itemAt(0)->widget(), Role::PrimaryButton);
    addCommand(row, msg::kWatchAutopilot, Qt::Key_F6, request(&GalleryPage::autopilotRequested));
    row->addStretch();
    m_edit = addCommand(row, words::kEdit, {}, request(&GalleryPage::editRequested));
    keepTranslated(this, [this] {
        m_edit->setText(translated(words::kEdit) + u'\t'
                        + QKeySequence(kEditKey).toString(QKeySequence::NativeText));
    });
    using screens::MapCommands;
    const auto run = [this](auto command) { return std::bind_front(command, m_commands); };
    addCommand(row, words::kDuplicate, Qt::CTRL | Qt::Key_D, run(&MapCommands::duplicate));
    m_rename = addCommand(row, words::kRename, Qt::Key_F2, run(&MapCommands::rename));
    addCommand(row, msg::kExport, {}, [this](const MapSummary& map) {
        share({map.id}, [this, map] { m_commands.exportMap(map); });
    });
    m_delete = addCommand(row, msg::kDelete, Qt::Key_Delete, run(&MapCommands::remove));
}

QAction* GalleryPage::addCommand(QHBoxLayout* row, const Text& name, const QKeySequence& key,
                                 const MapCommand& run)
{
    return m_view->addCommand(row, name, key, [this, run] {
        if (const MapSummary* entry = selected()) {
            run(MapSummary(*entry)); // A copy, since the command may read the list again.
        }
    });
}

void GalleryPage::addSharing(QHBoxLayout* row)
{
    const auto add = [&](const Text& name, const QKeySequence& key,
                         const std::function<void(std::vector<Map>)>& use) {
        m_sharing += m_view->addCommand(row, name, key, [this, use] {
            const QList<int> rows =
                m_view->picked().empty() ? QList{m_view->currentIndex().row()} : m_view->picked();
            std::vector<std::string> ids;
            for (const int picked : rows) {
                if (const MapSummary* entry = m_model->entryAt(m_model->index(picked))) {
                    ids.push_back(entry->id);
                }
            }
            share(ids, [this, ids, use] { withMaps(ids, use); });
        });
    };
    add(message("Make a pack"), {},
        [this](const std::vector<Map>& maps) { emit packRequested(maps); });
    add(msg::packs::kCopyForChat, QKeySequence::Copy, [this](std::vector<Map> maps) {
        screens::copyForChat(m_dialogs, std::move(maps),
                             [this](const Text& text) { copyToClipboard(text); });
    });
}

void GalleryPage::share(const std::vector<std::string>& ids, const std::function<void()>& send)
{
    // The player may leave this page while the map editor asks.
    m_beforeSharing(ids, [page = QPointer(this), send] {
        if (page) {
            send();
        }
    });
}

void GalleryPage::withMaps(const std::vector<std::string>& ids,
                           const std::function<void(std::vector<Map>)>& use)
{
    std::vector<Map> maps;
    for (const std::string& id : ids) {
        Result<Map> map = m_profile.maps().find(id);
        if (!map) {
            m_dialogs.warn(map.error());
            return;
        }
        maps.push_back(std::move(*map));
    }
    use(std::move(maps));
}

void GalleryPage::refresh()
{
    const std::string id = selected() != nullptr ? selected()->id : std::string();
    // At first the player's first map, if there is one.
    const int row = selected() != nullptr ? m_view->currentIndex().row() : int{kFieldMapIds.size()};
    m_model->setRecords(m_profile.progress().levels());
    m_model->reload();
    const QModelIndex same = m_model->indexOf(id);
    m_view->selectOnly(same.isValid() ? same
                                      : m_model->index(std::min(row, m_model->rowCount({}) - 1)));
}

void GalleryPage::select(const QString& map)
{
    if (m_model->rowCount({}) == 0) {
        refresh();
    }
    if (const QModelIndex index = m_model->indexOf(toFileName(map)); index.isValid()) {
        m_view->selectOnly(index);
    }
}

bool GalleryPage::event(QEvent* event)
{
    // The window has this shortcut too, for an empty editor. Qt fires neither of two that clash.
    if (event->type() == QEvent::ShortcutOverride && isEditKey(*event)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::KeyPress && isEditKey(*event)) {
        event->accept();
        m_edit->trigger();
        return true;
    }
    // The player may be back from another program. If no map has changed, their selection stays.
    if (event->type() == QEvent::WindowActivate && isVisible()) {
        m_model->setRecords(m_profile.progress().levels());
        m_view->viewport()->update();
        if (m_model->isOutdated()) {
            refresh();
        }
    }
    return Page::event(event);
}

void GalleryPage::showEvent(QShowEvent* event)
{
    Page::showEvent(event);
    refresh();
    m_model->setReading(true);
    m_view->setFocus();
}

void GalleryPage::hideEvent(QHideEvent* event)
{
    Page::hideEvent(event);
    m_model->setReading(false);
}

/// Ctrl and an arrow moves the current card away from the selected one.
QModelIndex GalleryPage::selectedIndex() const
{
    return m_view->picked().size() == 1 ? m_model->index(m_view->picked().front())
                                        : m_view->currentIndex();
}

const MapSummary* GalleryPage::selected() const
{
    return m_model->entryAt(selectedIndex());
}

void GalleryPage::showSelection()
{
    const MapSummary* entry = selected();
    if (entry == nullptr) {
        return;
    }
    m_folderError->setText(translated(m_model->error().value_or(Text())));
    m_folderError->setVisible(m_model->error().has_value());

    if (const qsizetype count = m_view->picked().size(); count > 1) {
        for (QAction* action : m_view->actions()) {
            action->setEnabled(m_sharing.contains(action));
        }
        m_name->setText(translated(plural("%1 map selected", "%1 maps selected")(count)));
        m_details->setText(translated(message("They go in the order of their numbers.")));
        setRole(m_details, Role::Muted);
        return;
    }
    m_model->load(selectedIndex());
    const bool isWhole = !entry->error;
    for (QAction* action : m_view->actions()) {
        // The editor can mend some broken maps, and says so of the rest.
        const bool takesBroken = action == m_edit || action == m_delete;
        const bool takesBuiltIn = action != m_rename && action != m_delete;
        action->setEnabled((isWhole || takesBroken) && (!entry->isBuiltIn() || takesBuiltIn));
    }
    m_name->setText(translated(screens::shownName(*entry)));
    m_details->setText(translated(m_model->detailsAt(selectedIndex())));
    setRole(m_details, isWhole ? Role::Muted : Role::Error);
}

void GalleryPage::showOutcome(const std::string& id, const Text& news)
{
    refresh();
    m_view->setFocus();
    select(fromFileName(id));
    showRemark(news);
}

} // namespace snake::qt
